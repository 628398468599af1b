//! A record's position as a problem. It is here because neither the engine nor the records know of the other.

use crate::{engine::Problem, records::View, rules::Rule};

impl Problem {
    /// The position at a node of a record.
    pub fn at(rule: Rule, view: &View) -> Self {
        Self::new(view.board.clone(), rule, view.to_move).reached_by(&view.moves)
    }
}
