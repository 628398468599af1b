//! What the new-game dialog shows, and how its choices bear on each other.

use super::{DistantForm, GameChoices, GameKind, Name, NameError, Occupant};
use crate::{
    engine::Level,
    rules::{ByColour, BySeat, Colour, Game, Opening, Seat, TimeControl},
};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct NewGameForm {
    pub choices: GameChoices,
    /// Whether the rule, the board and the clock are shown in place of the players.
    pub is_unfolded: bool,
    /// Of two people, as far as they are typed. Either may be empty.
    pub names: BySeat<String>,
    /// The length of a series between two people.
    pub best_of: Option<u8>,
    pub distant: Box<DistantForm>,
    is_distant: bool,
    /// The program to go back to from another kind of game.
    last_opponent: Occupant,
    /// Between two people the coach is off unless it is asked for, whatever the choices remember.
    coaches_two_people: bool,
    from: Option<Box<GameToPlayOn>>,
}

/// It settles the board and the rules.
#[derive(Debug, Clone, PartialEq)]
struct GameToPlayOn {
    game: Game,
    /// The one that it was played with.
    time_control: TimeControl,
    /// The same stones under an opening rule that the player has chosen in place of the game's own.
    reopened: Option<Game>,
}

impl NewGameForm {
    pub(super) fn new(choices: GameChoices) -> Self {
        Self {
            choices,
            is_unfolded: false,
            names: BySeat::default(),
            best_of: None,
            distant: Box::default(),
            is_distant: false,
            last_opponent: Occupant::of_level(Level::WEAKEST),
            coaches_two_people: false,
            from: None,
        }
    }

    /// With the opponent to offer, if the choices have none.
    pub(super) fn suggesting(self, level: Level) -> Self {
        Self { last_opponent: Occupant::of_level(level), ..self }
    }

    pub(super) fn playing_on(mut self, game: Game, time_control: TimeControl) -> Self {
        self.choices.time_control = time_control;
        self.choices.random_colours = false;
        self.from = Some(Box::new(GameToPlayOn { game, time_control, reopened: None }));
        self.seat_person_to_act();
        self
    }

    fn seat_person_to_act(&mut self) {
        if !self.choices.occupants[self.game().state().actor()].is_person() {
            self.swap_sides();
        }
    }

    /// The opening rules under which the game can be played on: its own, and any that could have led to its stones.
    pub fn openings_to_play_on(&self) -> Vec<Opening> {
        let Some(GameToPlayOn { game, .. }) = self.from.as_deref() else { return Vec::new() };
        let fits = |&opening: &Opening| opening == game.setup().opening || game.under_opening(opening).is_some();
        Opening::ALL.into_iter().filter(fits).collect()
    }

    pub fn play_on_under(&mut self, opening: Opening) {
        let Some(from) = &mut self.from else { return };
        from.reopened = from.game.under_opening(opening).filter(|_| opening != from.game.setup().opening);
        self.seat_person_to_act();
    }

    pub fn kind(&self) -> GameKind {
        if self.is_distant { GameKind::Distant } else { self.choices.kind() }
    }

    /// Whether the player is to take up a distant friend's game, on that friend's conditions.
    pub fn joins(&self) -> bool {
        self.is_distant && self.distant.joins
    }

    pub(super) fn is_looking(&self) -> bool {
        self.joins() && self.distant.is_looking
    }

    pub fn set_kind(&mut self, kind: GameKind) {
        self.last_opponent = self.opponent();
        self.is_distant = kind == GameKind::Distant;
        match kind {
            GameKind::Distant => {}
            _ if kind == self.choices.kind() => {}
            GameKind::AgainstComputer => self.choices = self.choices.against(self.last_opponent),
            GameKind::TwoPlayers => self.choices.occupants = BySeat([Occupant::Person; 2]),
            GameKind::Watching => self.choices.occupants = BySeat([self.last_opponent; 2]),
        }
    }

    /// The program that a person would play against.
    pub fn opponent(&self) -> Occupant {
        self.choices.lone_person().map_or(self.last_opponent, |seat| self.choices.occupants[!seat])
    }

    /// That of a person against a program. `None` leaves it to chance.
    pub fn own_colour(&self) -> Option<Colour> {
        let own = self.choices.lone_person().filter(|_| !self.choices.random_colours)?;
        Colour::BOTH.into_iter().find(|&colour| self.seats()[colour] == own)
    }

    pub fn set_own_colour(&mut self, colour: Option<Colour>) {
        self.choices.random_colours = colour.is_none();
        if self.own_colour() != colour {
            self.swap_sides();
        }
    }

    pub fn swap_sides(&mut self) {
        self.choices.occupants.0.reverse();
        self.names.0.reverse();
    }

    /// Why the game cannot start with the names that are typed.
    pub fn name_error(&self) -> Option<NameError> {
        match self.names.0.each_ref().map(|typed| Name::new(typed)) {
            _ if self.is_distant => self.distant.name_error(),
            _ if self.choices.kind() != GameKind::TwoPlayers => None,
            [Err(NameError::TooLong), _] | [_, Err(NameError::TooLong)] => Some(NameError::TooLong),
            [Ok(first), Ok(second)] if first.is_like(&second) => Some(NameError::Taken),
            _ => None,
        }
    }

    pub fn is_coached(&self) -> bool {
        if self.choices.kind() == GameKind::TwoPlayers { self.coaches_two_people } else { self.choices.coached }
    }

    pub fn set_coached(&mut self, coached: bool) {
        if self.choices.kind() == GameKind::TwoPlayers {
            self.coaches_two_people = coached;
        } else {
            self.choices.coached = coached;
        }
    }

    pub fn plays_on(&self) -> bool {
        self.from.is_some()
    }

    /// The seat that holds each colour when play begins.
    pub fn seats(&self) -> ByColour<Seat> {
        let game = self.game();
        ByColour::from_fn(|colour: Colour| game.state().seat(colour))
    }

    pub fn game(&self) -> Game {
        let Some(from) = &self.from else { return self.choices.game() };
        let mut game = from.reopened.as_ref().unwrap_or(&from.game).clone();
        if self.choices.time_control != from.time_control {
            game.drop_clocks();
        }
        game
    }
}
