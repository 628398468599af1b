//! The computer's turn in a game, which is either a move or a step of an opening rule.

use super::{Computer, Level, Player, Thinking};
use crate::{
    engine::Book,
    rules::{Action, Decision, State, Zone},
};

const GUEST_OPENING_NODES: u64 = 1_000_000;

impl Computer {
    /// The player's next action in a game that is not over.
    pub fn act(&mut self, player: Player, state: &State, thinking: Thinking) -> Action {
        self.act_within(player, player.opening_nodes(), state, thinking)
    }

    /// A step on behalf of an outside engine, whose protocol has no words for it.
    pub fn act_for_guest(&mut self, state: &State, thinking: Thinking) -> Action {
        self.act_within(Player::Level(Level::TOP), GUEST_OPENING_NODES, state, thinking)
    }

    fn act_within(&mut self, player: Player, opening_nodes: u64, state: &State, thinking: Thinking) -> Action {
        if player.knows_the_book()
            && let Some(action) = Book::embedded().advise(state, &mut self.rng)
        {
            return action;
        }
        let only = match state.decision() {
            _ if state.is_before_offers() => return self.open(state, opening_nodes, thinking).action,
            Decision::Place(Zone::Anywhere) if !state.swap_ahead() => Vec::new(),
            Decision::Place(_) if !state.swap_ahead() => state.allowed_points(),
            _ => return self.open(state, opening_nodes, thinking).action,
        };
        match self.choose(player, &state.into(), &only, thinking) {
            Some(point) => Action::Place(point),
            // Only in renju can a board with room leave no legal point.
            None => Action::Pass,
        }
    }
}
