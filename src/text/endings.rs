//! How a game's result is told.

use super::{Text, tr};
use crate::{app::forbidden_block, rules::State};

impl Text {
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
