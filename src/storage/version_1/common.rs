//! The parts that several documents share.

use serde::{Deserialize, Serialize};

use crate::{
    app::Occupant,
    rules::{self, BySeat, Colour, Opening, Point, Rule, UnknownName},
};

pub(super) const VERSION: u32 = 1;

/// Written as its name, such as `level3`.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(super) struct Player(Occupant);

impl From<Player> for String {
    fn from(player: Player) -> Self {
        player.0.to_string()
    }
}

impl TryFrom<String> for Player {
    type Error = UnknownName;

    fn try_from(name: String) -> Result<Self, UnknownName> {
        name.parse().map(Self)
    }
}

/// By seat.
pub(super) type Players = [Player; 2];

pub(super) fn players(occupants: BySeat<Occupant>) -> Players {
    occupants.0.map(Player)
}

pub(super) fn occupants(players: Players) -> BySeat<Occupant> {
    BySeat(players.map(|player| player.0))
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::storage) enum TimeControl {
    Off,
    PerMove { seconds: u32 },
    Total { seconds: u32, increment: u32 },
}

impl From<rules::TimeControl> for TimeControl {
    fn from(control: rules::TimeControl) -> Self {
        match control {
            rules::TimeControl::None => Self::Off,
            rules::TimeControl::PerMove { seconds } => Self::PerMove { seconds },
            rules::TimeControl::Total { seconds, increment } => Self::Total { seconds, increment },
        }
    }
}

impl From<TimeControl> for rules::TimeControl {
    fn from(control: TimeControl) -> Self {
        match control {
            TimeControl::Off => Self::None,
            TimeControl::PerMove { seconds } => Self::PerMove { seconds },
            TimeControl::Total { seconds, increment } => Self::Total { seconds, increment },
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(in crate::storage) struct Setup {
    size: u8,
    rule: Rule,
    opening: Opening,
    black: Vec<Point>,
    white: Vec<Point>,
    to_move: Colour,
}

impl From<&rules::Setup> for Setup {
    fn from(setup: &rules::Setup) -> Self {
        let rules::Setup { size, rule, opening, black, white, to_move } = setup.clone();
        Self { size, rule, opening, black, white, to_move }
    }
}

impl From<Setup> for rules::Setup {
    fn from(Setup { size, rule, opening, black, white, to_move }: Setup) -> Self {
        Self { size, rule, opening, black, white, to_move }
    }
}
