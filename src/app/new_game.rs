//! The choices that start a game.

use super::Occupant;
use crate::{
    engine::Level,
    rules::{ByColour, BySeat, Colour, Game, Opening, Rule, Seat, Setup, TimeControl},
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct GameChoices {
    pub occupants: BySeat<Occupant>,
    pub size: u8,
    pub rule: Rule,
    pub opening: Opening,
    pub time_control: TimeControl,
    pub coached: bool,
}

impl Default for GameChoices {
    fn default() -> Self {
        Self {
            occupants: BySeat([Occupant::Person, Occupant::of_level(Level::DEFAULT)]),
            size: 15,
            rule: Rule::default(),
            opening: Opening::Free,
            time_control: TimeControl::None,
            coached: false,
        }
    }
}

impl GameChoices {
    /// A board too small for the opening rule does without it.
    pub fn game(&self) -> Game {
        let opening = if self.size < Opening::MIN_SIZE { Opening::Free } else { self.opening };
        Game::new(Setup { opening, ..Setup::new(self.size, self.rule) }).unwrap_or_default()
    }

    pub fn swap_sides(&mut self) {
        self.occupants.0.reverse();
    }
}

/// What the new-game dialog shows.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct NewGameForm {
    pub choices: GameChoices,
    /// Whether the rule, the board and the clock are shown.
    pub is_unfolded: bool,
    /// Between two people the coach is off unless it is asked for, whatever the choices remember.
    coaches_two_people: bool,
    /// A game to play on from, which settles the board and the rules, with the clock that it was played with.
    from: Option<Box<(Game, TimeControl)>>,
}

impl NewGameForm {
    pub(super) fn new(choices: GameChoices) -> Self {
        // A clock must not come as a surprise.
        Self { choices, is_unfolded: choices.time_control != TimeControl::None, coaches_two_people: false, from: None }
    }

    pub(super) fn playing_on(mut choices: GameChoices, game: Game, time_control: TimeControl) -> Self {
        choices.time_control = time_control;
        // The person takes the side that is to move.
        if !choices.occupants[game.state().actor()].is_person() {
            choices.swap_sides();
        }
        Self { from: Some(Box::new((game, time_control))), ..Self::new(choices) }
    }

    pub fn is_coached(&self) -> bool {
        if self.is_between_people() { self.coaches_two_people } else { self.choices.coached }
    }

    pub fn set_coached(&mut self, coached: bool) {
        if self.is_between_people() {
            self.coaches_two_people = coached;
        } else {
            self.choices.coached = coached;
        }
    }

    fn is_between_people(&self) -> bool {
        self.choices.occupants.0 == [Occupant::Person; 2]
    }

    pub fn plays_on(&self) -> bool {
        self.from.is_some()
    }

    /// The seat that holds each colour when play begins.
    pub fn seats(&self) -> ByColour<Seat> {
        match self.from.as_deref() {
            Some((game, _)) => ByColour::from_fn(|colour: Colour| game.state().seat(colour)),
            None => ByColour(Seat::BOTH),
        }
    }

    pub(super) fn game(&self) -> Game {
        let Some((game, recorded_clock)) = self.from.as_deref() else { return self.choices.game() };
        let mut game = game.clone();
        if self.choices.time_control != *recorded_clock {
            game.drop_clocks();
        }
        game
    }
}
