//! The choices that start a game.

use super::{Occupant, occupant::lone_person};
use crate::{
    engine::Level,
    rules::{BySeat, Game, Opening, Rule, Seat, Setup, TimeControl},
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct GameChoices {
    pub occupants: BySeat<Occupant>,
    /// Chance decides who has which seat.
    pub random_colours: bool,
    pub size: u8,
    pub rule: Rule,
    pub opening: Opening,
    pub time_control: TimeControl,
    pub coached: bool,
}

/// Who plays whom.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum GameKind {
    AgainstComputer,
    TwoPlayers,
    /// Two programs play.
    Watching,
    /// A friend plays at another computer.
    Distant,
}

impl Default for GameChoices {
    fn default() -> Self {
        Self {
            occupants: BySeat([Occupant::Person, Occupant::of_level(Level::WEAKEST)]),
            random_colours: false,
            size: 15,
            rule: Rule::default(),
            opening: Opening::Free,
            time_control: TimeControl::None,
            coached: false,
        }
    }
}

impl GameChoices {
    pub(super) fn between_people() -> Self {
        Self { occupants: BySeat([Occupant::Person; 2]), ..Self::default() }
    }

    /// With what the command line has named.
    pub(super) fn with(self, rule: Option<Rule>, size: Option<u8>) -> Self {
        Self { rule: rule.unwrap_or(self.rule), size: size.unwrap_or(self.size), ..self }
    }

    /// A board too small for the opening rule does without it.
    pub fn game(&self) -> Game {
        let opening = if self.size < Opening::MIN_SIZE { Opening::Free } else { self.opening };
        Game::new(Setup { opening, ..Setup::new(self.size, self.rule) }).unwrap_or_default()
    }

    pub fn kind(&self) -> GameKind {
        match self.occupants.0.map(Occupant::is_person) {
            [true, true] => GameKind::TwoPlayers,
            [false, false] => GameKind::Watching,
            _ => GameKind::AgainstComputer,
        }
    }

    /// The seat of a person who plays against a program.
    pub fn lone_person(&self) -> Option<Seat> {
        lone_person(self.occupants)
    }

    /// The same conditions for a person against this program.
    pub fn against(mut self, opponent: Occupant) -> Self {
        let own = self.lone_person().unwrap_or(Seat::First);
        self.occupants[own] = Occupant::Person;
        self.occupants[!own] = opponent;
        self
    }
}
