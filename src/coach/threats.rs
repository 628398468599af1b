//! The fours and open threes on a board.

use crate::{
    engine::{Problem, patterns::Class, position::Position},
    rules::{Colour, Point},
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
    let (position, board) = (Position::new(problem), &problem.board);
    let mut lines = Vec::new();
    for (point, colour) in board.vacant().flat_map(|point| Colour::BOTH.map(|colour| (point, colour))) {
        for (direction, class) in position.classes(point.into(), colour).into_iter().enumerate() {
            let is_four = class == Class::Five;
            if is_four || (class == Class::OpenFour && !position.is_forbidden(point.into(), colour)) {
                let at = |steps: i32| crate::engine::grid::Cell::from(point).step(direction, steps).point();
                let run =
                    |sign: i32| (1..=5).map_while(move |i| at(sign * i).filter(|&p| board.get(p) == Some(colour)));
                let stones: Vec<Point> = run(-1).chain(run(1)).collect();
                let ends = stones.iter().min().zip(stones.iter().max()).filter(|_| stones.len() >= 3);
                lines.extend(ends.map(|(&first, &last)| ThreatLine { colour, is_four, ends: [first, last] }));
            }
        }
    }
    lines.sort_unstable();
    lines.dedup();
    lines
}
