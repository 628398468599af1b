//! The point that the arrow keys move, and the first of the two clicks that a move may take.

use crate::rules::Point;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Cursor {
    /// `None` is the centre.
    at: Option<Point>,
    /// The keys were used last, and not the pointer.
    pub is_shown: bool,
    /// Clicked once, where a move takes two clicks.
    pub unconfirmed: Option<Point>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum CursorCommand {
    ShowAt(Point),
    Hide,
}

impl Cursor {
    pub fn point(&self, size: u8) -> Point {
        self.at.filter(|&point| is_on_board(point, size)).unwrap_or(Point::centre(size))
    }

    /// Where a step would take it. It stops at the edge.
    pub fn after_step(&self, direction: (i32, i32), size: u8) -> Point {
        let from = self.point(size);
        from.step(direction, 1).filter(|&point| is_on_board(point, size)).unwrap_or(from)
    }

    pub(super) fn apply(&mut self, command: CursorCommand) {
        match command {
            CursorCommand::ShowAt(point) => *self = Self { at: Some(point), is_shown: true, unconfirmed: None },
            CursorCommand::Hide => self.is_shown = false,
        }
    }

    /// It says whether the click chooses the point.
    pub(super) fn click(&mut self, point: Point, needs_two: bool) -> bool {
        let is_sure = !needs_two || self.unconfirmed == Some(point);
        let unconfirmed = if is_sure { None } else { Some(point) };
        *self = Self { at: Some(point), is_shown: false, unconfirmed };
        is_sure
    }
}

fn is_on_board(point: Point, size: u8) -> bool {
    point.column().max(point.row()) < size.into()
}
