//! Moves with the engine's values, on their way into the record.

use crate::{
    records::{NodeId, Record, Step},
    rules::Point,
};

/// A move from the position on the board.
#[derive(Debug, Clone)]
pub(crate) struct NotedMove {
    pub point: Point,
    /// A record that has one of these has the move.
    pub twins: Vec<Point>,
    /// Its value and its rank, in the player's language.
    pub note: String,
    /// If not, it only gets its note where the record has it already.
    pub is_to_add: bool,
}

impl NotedMove {
    pub(super) fn write(&self, record: &mut Record, node: NodeId) {
        let is_this_move = |point| point == self.point || self.twins.contains(&point);
        let mut children: Vec<NodeId> =
            record.children(node).filter(|&child| record.point(child).is_some_and(is_this_move)).collect();
        if children.is_empty() && self.is_to_add {
            let view = record.view(node);
            if view.board.is_vacant(self.point) {
                children.push(record.follow(node, Step::stone(view.to_move, self.point)));
            }
        }
        for child in children {
            record.notes_mut(child).set_value_note(&self.note);
        }
    }
}
