//! Turning, mirroring and shifting a board, or a whole record.

use super::{Notes, Record, Step, sgf};
use crate::rules::{Action, Board, Point, Symmetry};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Transform {
    /// About the board's centre.
    Turn(Symmetry),
    Shift {
        right: i32,
        up: i32,
    },
}

/// What is on this point would be pushed off the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct OffBoard(pub Point);

impl Transform {
    pub(super) fn point(self, point: Point, size: u8) -> Result<Point, OffBoard> {
        match self {
            Self::Turn(symmetry) => Ok(symmetry.point(point, size)),
            Self::Shift { right, up } => {
                let is_on_board = |image: &Point| image.column().max(image.row()) < size.into();
                point.step((right, up), 1).filter(is_on_board).ok_or(OffBoard(point))
            }
        }
    }

    pub fn board(self, board: &Board) -> Result<Board, OffBoard> {
        let mut image = board.clone();
        for point in board.points() {
            image.set(point, None);
        }
        for (point, colour) in board.stones() {
            image.set(self.point(point, board.size())?, Some(colour));
        }
        Ok(image)
    }

    pub(super) fn step(self, step: Step, size: u8) -> Result<Step, OffBoard> {
        let action = match step.action {
            Action::Place(point) => Action::Place(self.point(point, size)?),
            Action::Offer(point) => Action::Offer(self.point(point, size)?),
            other => other,
        };
        Ok(Step { action, ..step })
    }

    fn notes(self, notes: &mut Notes, size: u8) -> Result<(), OffBoard> {
        let labels = notes.labels.iter_mut().map(|(point, _)| point);
        let symbols = notes.symbols.iter_mut().map(|(point, _)| point);
        let corners = notes.fills.iter_mut().flat_map(|fill| &mut fill.0);
        for point in labels.chain(symbols).chain(corners) {
            *point = self.point(*point, size)?;
        }
        for (name, values) in &mut notes.other {
            for value in values {
                sgf::move_points(name, value, size, |point| self.point(point, size))?;
            }
        }
        Ok(())
    }
}

impl Record {
    /// With every variation, set-up stone, offer, label and symbol moved. Each node keeps its id.
    pub fn transformed(&self, transform: Transform) -> Result<Self, OffBoard> {
        let mut image = self.clone();
        for id in self.walk() {
            if let Some(step) = self.step(id) {
                image.set_step(id, transform.step(step, self.size())?);
            }
            let notes = self.notes(id);
            if notes.has_marked_points() || !notes.fills.is_empty() || !notes.other.is_empty() {
                transform.notes(image.notes_mut(id), self.size())?;
            }
        }
        Ok(image)
    }
}
