//! Who sits in a seat.

use std::{fmt, str::FromStr};

use super::GuestName;
use crate::{
    engine::{Level, Player},
    rules::{ByColour, BySeat, Seat, UnknownName},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Occupant {
    Person,
    Computer(Player),
    /// An outside engine that the settings know by this name.
    Guest(GuestName),
}

/// Who takes over each colour of a game that is opened. `None` leaves it as it is.
pub(crate) type Seating = ByColour<Option<Occupant>>;

/// The seat of a person who plays against a program.
pub(super) fn lone_person(occupants: BySeat<Occupant>) -> Option<Seat> {
    Seat::BOTH.into_iter().find(|&seat| occupants[seat].is_person() && !occupants[!seat].is_person())
}

impl Occupant {
    /// All but the guests.
    pub fn built_in() -> impl Iterator<Item = Self> {
        [Self::Person].into_iter().chain(Player::all().map(Self::Computer))
    }

    pub fn of_level(level: Level) -> Self {
        Self::Computer(Player::Level(level))
    }

    pub fn is_person(self) -> bool {
        self == Self::Person
    }

    /// Only the built-in players have been measured.
    pub fn rating(self) -> Option<u32> {
        if let Self::Computer(player) = self { Some(player.rating()) } else { None }
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Computer(Player::Level(level)) => Some(level),
            _ => None,
        }
    }
}

impl fmt::Display for Occupant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person => f.pad("human"),
            Self::Computer(player) => player.fmt(f),
            Self::Guest(name) if name.is_empty() => f.pad("guest"),
            Self::Guest(name) => f.pad(&format!("guest:{name}")),
        }
    }
}

impl FromStr for Occupant {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        if let Some(guest) = name.strip_prefix("guest:").and_then(|guest| GuestName::new(guest).ok()) {
            return Ok(Self::Guest(guest));
        }
        let all: Vec<Self> = Self::built_in().chain([Self::Guest(GuestName::default())]).collect();
        UnknownName::find("player", name, &all)
    }
}
