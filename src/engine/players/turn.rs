//! The computer's turn in a game, which is either a move or a step of an opening rule.

use super::{Computer, Player, Thinking, openings::allowed_points};
use crate::rules::{Action, Decision, State, Zone};

impl Computer {
    /// The player's next action in a game that is not over.
    pub fn act(&mut self, player: Player, state: &State, thinking: Thinking) -> Action {
        let only = match state.decision() {
            Decision::Place(Zone::Anywhere) if !state.swap_ahead() => Vec::new(),
            Decision::Place(_) if !state.swap_ahead() => allowed_points(state),
            _ => return self.open(state, player.opening_nodes(), thinking).action,
        };
        match self.choose(player, &state.into(), &only, thinking) {
            Some(point) => Action::Place(point),
            // Only in renju can a board with room leave no legal point.
            None => Action::Pass,
        }
    }
}
