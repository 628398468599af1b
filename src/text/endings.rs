//! How a game's result is told.

use super::{Text, tr};
use crate::{
    app::forbidden_block,
    rules::{Colour, Ending, Outcome, State},
};

impl Text {
    pub fn result(&self, winner: Option<Colour>) -> String {
        match winner {
            Some(colour) => tr!(self, "result-wins.colour", colour = self.colour_word(colour)),
            None => tr!(self, "result-draw"),
        }
    }

    fn ending(&self, outcome: &Outcome) -> String {
        let loser = self.colour_word(!outcome.winner.unwrap_or_default());
        match &outcome.ending {
            Ending::Five(row) => {
                tr!(self, "ending-five", from = self.point(row[0]), to = self.point(row[row.len() - 1]))
            }
            Ending::Resignation => tr!(self, "ending-resignation", loser),
            Ending::Time => tr!(self, "ending-time", loser),
            Ending::FullBoard => tr!(self, "ending-full"),
            Ending::Passes => tr!(self, "ending-passes"),
            Ending::Agreement => tr!(self, "ending-agreement"),
        }
    }

    /// What ended a game and after how many moves, with any forbidden point that decided it.
    pub fn how_it_ended(&self, state: &State) -> String {
        let Some(outcome) = state.outcome() else { return String::new() };
        let facts = format!("{} · {}", self.ending(outcome), tr!(self, "move-count", count = state.moves().len()));
        match forbidden_block(state) {
            Some((point, why)) => {
                let trap = tr!(self, "ending-trap", point = self.point(point), why = why.to_string());
                format!("{facts}\n{trap}")
            }
            None => facts,
        }
    }
}
