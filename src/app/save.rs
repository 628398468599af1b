//! A game with who plays it and their clocks: all that a slot holds.

use jiff::Timestamp;

use super::{GameChoices, GameResult, Occupant, Seating};
use crate::{
    records::Record,
    rules::{BySeat, Clocks, Colour, Game, Seat, State, TimeControl},
};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Save {
    /// The same through saving, loading and undoing, so that a game is counted and kept once.
    pub id: u64,
    pub started_at: Timestamp,
    pub saved_at: Timestamp,
    pub occupants: BySeat<Occupant>,
    pub time_control: TimeControl,
    /// As they stand now, part-way through a turn.
    pub clocks: Option<Clocks>,
    /// The coach looks at each move of a person's.
    pub coached: bool,
    /// A person has had a hint, seen threats, or taken a move back.
    pub helped: bool,
    pub game: Game,
}

impl Save {
    pub fn new(game: Game, choices: &GameChoices, id: u64, started_at: Timestamp) -> Self {
        let mut save = Self {
            id,
            started_at,
            saved_at: started_at,
            occupants: choices.occupants,
            time_control: choices.time_control,
            clocks: None,
            coached: choices.coached,
            helped: false,
            game,
        };
        save.reset_clocks();
        save
    }

    pub fn state(&self) -> &State {
        self.game.state()
    }

    /// Who must act, unless the game is over.
    pub fn actor(&self) -> Option<Occupant> {
        let state = self.state();
        state.outcome().is_none().then(|| self.occupants[state.actor()])
    }

    pub fn has_person(&self) -> bool {
        self.occupants.0.contains(&Occupant::Person)
    }

    pub fn result(&self) -> Option<GameResult> {
        let winner = self.state().outcome()?.winner.map(|colour| self.state().seat(colour));
        Some(GameResult { id: self.id, occupants: self.occupants, winner, helped: self.helped })
    }

    /// A copy with everything that was undone done again.
    pub fn redone(&self) -> Self {
        let mut save = self.clone();
        save.game.go_to(usize::MAX);
        save
    }

    /// A person's game with all that was undone, if it has begun and not ended.
    pub fn unfinished(&self) -> Option<Self> {
        let whole = self.redone();
        let has_begun = whole.state().moves().len() > 1;
        (has_begun && whole.has_person() && whole.actor().is_some()).then_some(whole)
    }

    /// Whether this has every action of `other`, counting those that can be redone.
    pub fn holds(&self, other: &Self) -> bool {
        self.game.setup() == other.game.setup() && self.game.entries().starts_with(other.game.entries())
    }

    /// The game as a record, with each name under the colour that its seat holds now.
    pub fn record(&self, names: &BySeat<String>, date: jiff::civil::Date) -> Record {
        let mut record = Record::of_game(&self.game, self.time_control);
        record.details.black.clone_from(&names[self.state().seat(Colour::Black)]);
        record.details.white.clone_from(&names[self.state().seat(Colour::White)]);
        record.details.date = date.to_string();
        record
    }

    /// The names where no language is chosen.
    pub fn plain_names(&self) -> BySeat<String> {
        BySeat::from_fn(|seat: Seat| self.occupants[seat].to_string())
    }

    pub(super) fn seated(mut self, seating: Seating) -> Self {
        for colour in Colour::BOTH {
            if let Some(occupant) = seating[colour] {
                let seat = self.state().seat(colour);
                self.occupants[seat] = occupant;
            }
        }
        self
    }

    /// Sets the clocks to what the last action left.
    pub(super) fn reset_clocks(&mut self) {
        let last = self.game.history().last().and_then(|entry| entry.clocks);
        self.clocks = self.time_control.start().map(|start| last.unwrap_or(start));
    }
}
