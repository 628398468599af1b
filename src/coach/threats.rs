//! The fours and open threes on a board.

use crate::{
    engine::{Problem, grid::Cell, patterns::Class, position::Position},
    rules::{Board, Colour, Point},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ThreatLine {
    pub colour: Colour,
    /// Otherwise it is an open three.
    pub is_four: bool,
    /// The outermost stones.
    pub ends: [Point; 2],
}

/// A three that could grow only on a forbidden point is none.
pub(crate) fn threats(problem: &Problem) -> Vec<ThreatLine> {
    let position = Position::new(problem);
    let mut lines = Vec::new();
    for point in problem.board.vacant() {
        let cell = Cell::from(point);
        for colour in Colour::BOTH {
            for (direction, class) in position.classes(cell, colour).into_iter().enumerate() {
                let is_four = class == Class::Five;
                let is_three = class == Class::OpenFour && !position.is_forbidden(cell, colour);
                if (is_four || is_three)
                    && let Some(ends) = outermost_stones(&problem.board, cell, direction, colour)
                {
                    lines.push(ThreatLine { colour, is_four, ends });
                }
            }
        }
    }
    lines.sort_unstable();
    lines.dedup();
    lines
}

/// The ends of the row that a stone on `cell` would join, if it has three stones or more.
fn outermost_stones(board: &Board, cell: Cell, direction: usize, colour: Colour) -> Option<[Point; 2]> {
    let mut stones = Vec::new();
    for sign in [-1, 1] {
        for steps in 1..=5 {
            match cell.step(direction, sign * steps).point() {
                Some(point) if board.get(point) == Some(colour) => stones.push(point),
                _ => break,
            }
        }
    }
    stones.sort_unstable();
    match stones[..] {
        [first, _, .., last] => Some([first, last]),
        _ => None,
    }
}
