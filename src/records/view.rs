//! The board at a node of a record.

use super::{NodeId, Record};
use crate::rules::{Action, Board, Colour, Point};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct View {
    pub board: Board,
    pub to_move: Colour,
    /// The stones played so far, in order.
    pub moves: Vec<Point>,
    /// The first five that was made or set up, and its colour.
    pub five: Option<(Colour, Vec<Point>)>,
}

impl Record {
    pub fn view(&self, id: NodeId) -> View {
        let mut view = self.blank_view();
        for id in self.path(id) {
            self.advance(&mut view, id);
        }
        view
    }

    /// The board before the root.
    pub fn blank_view(&self) -> View {
        let board = Board::new(self.size()).expect("a record's size was checked when it was made");
        View { board, to_move: Colour::Black, moves: Vec::new(), five: None }
    }

    /// Takes the view of a node's parent to that of the node.
    pub fn advance(&self, view: &mut View, id: NodeId) {
        let notes = self.notes(id);
        if !notes.fills.is_empty() {
            for (point, stone) in notes.set_up() {
                view.board.set(point, stone);
            }
            view.moves.clear();
            let five_through = |(point, colour)| Some((colour, self.rule.five(&view.board, point, colour)?));
            view.five = view.board.stones().find_map(five_through);
            // Where the file does not say who moves, its next move does, and failing that the count of stones.
            let next = self.line_from(id).take(3).find_map(|id| self.step(id)).map(|step| step.colour);
            view.to_move = next.unwrap_or_else(|| Colour::after(view.board.stones().count()));
        }
        if let Some(step) = self.step(id).filter(|step| step.is_move()) {
            view.to_move = !step.colour;
            if let Some(point) = step.point() {
                view.board.set(point, Some(step.colour));
                view.moves.push(point);
                if view.five.is_none() {
                    view.five = self.rule.five(&view.board, point, step.colour).map(|row| (step.colour, row));
                }
            }
        }
        view.to_move = notes.to_move.unwrap_or(view.to_move);
    }

    pub fn end(&self) -> NodeId {
        self.line_from(NodeId::ROOT).last().unwrap_or_default()
    }

    /// Whether this is the last node of a game with a recorded result, and comes after the last move.
    pub fn is_ending(&self, id: NodeId) -> bool {
        let only_ends = match self.step(id) {
            Some(step) => matches!(step.action, Action::Resign(_) | Action::AgreeDraw | Action::Timeout),
            None => id != NodeId::ROOT && self.notes(id).fills.is_empty(),
        };
        only_ends && self.details.result.is_some() && id == self.end()
    }

    /// Ends the main line after `last` with an empty node, so that the moves which follow `last` are variations.
    pub fn end_after(&mut self, last: NodeId) {
        let ending = self.add(last, None);
        self.promote(ending);
    }

    /// The recorded result, or else what the board shows. The inner `None` is a draw.
    pub fn winner(&self) -> Option<Option<Colour>> {
        if let Some(score) = &self.details.result {
            return Some(score.winner);
        }
        let view = self.view(self.end());
        match view.five {
            Some((colour, _)) => Some(Some(colour)),
            None if self.ends_on_forbidden_point(&view) => Some(Some(Colour::White)),
            None if view.board.is_full() => Some(None),
            None => None,
        }
    }

    fn ends_on_forbidden_point(&self, end: &View) -> bool {
        let Some((last, colour)) = end.moves.last().and_then(|&last| Some((last, end.board.get(last)?))) else {
            return false;
        };
        let mut before = end.board.clone();
        before.set(last, None);
        self.rule.forbids(&before, last, colour).is_some()
    }
}
