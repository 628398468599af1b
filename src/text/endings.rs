//! How a game's result is told.

use super::{Text, tr};
use crate::app::Save;

impl Text {
    /// A finished game's result, from the person's side if they played a program.
    pub fn save_result(&self, save: &Save) -> Option<String> {
        let state = save.state();
        let winner = state.outcome()?.winner;
        let is_person = |colour| save.occupants[state.seat(colour)].is_person();
        Some(match winner {
            Some(colour) if is_person(colour) && !is_person(!colour) => tr!(self, "result-you-won"),
            Some(colour) if is_person(!colour) && !is_person(colour) => tr!(self, "result-you-lost"),
            _ => self.result(winner),
        })
    }
}
