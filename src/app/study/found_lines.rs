//! Lines that the engine has found, on their way into the record.

use crate::{
    app::Ghost,
    records::{NodeId, Record, Step},
    rules::{Action, Colour, Point},
};

/// Lines from the position on the board.
#[derive(Debug, Clone)]
pub(crate) struct FoundLines {
    /// If this is not the side to move, they follow a pass.
    pub first: Colour,
    pub lines: Vec<Vec<Point>>,
}

impl FoundLines {
    /// Whether they would add a move under `node`. Lines that were found for other stones add none.
    pub(in crate::app) fn are_new(&self, record: &Record, node: NodeId) -> bool {
        let view = record.view(node);
        let child = |parent, step| record.children(parent).find(|&child| record.step(child) == Some(step));
        let is_new = |line: &Vec<Point>| self.steps(line, view.to_move).try_fold(node, child).is_none();
        self.lines.iter().flatten().all(|&point| view.board.is_vacant(point)) && self.lines.iter().any(is_new)
    }

    pub(super) fn write(&self, record: &mut Record, node: NodeId) {
        let to_move = record.view(node).to_move;
        for line in &self.lines {
            self.steps(line, to_move).fold(node, |parent, step| record.follow(parent, step));
        }
    }

    fn steps(&self, line: &[Point], to_move: Colour) -> impl Iterator<Item = Step> {
        let pass = (self.first != to_move).then_some(Step { colour: to_move, action: Action::Pass });
        pass.into_iter().chain(Ghost::of_line(line, self.first).map(|ghost| Step::stone(ghost.colour, ghost.point)))
    }
}
