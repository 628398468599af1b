//! Lines of play.

use crate::{engine::Problem, rules::Point};

/// A forced win.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Proof {
    /// Both sides' moves, the winner's first. Never empty.
    pub line: Vec<Point>,
    /// Every move of the winner's is a four.
    pub by_fours: bool,
    /// The winner's moves against any defence, which may be more than in the line. The five counts, but a win that
    /// ends on a forbidden block stops short of it.
    pub moves: usize,
}

/// Moves to show, with the position that they start from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Continuation {
    pub start: Problem,
    pub moves: Vec<Point>,
}

/// How many moves the winner makes in a line of both sides' moves that starts with the winner's.
pub(super) fn moves_to_win(line: &[Point]) -> usize {
    line.len().div_ceil(2)
}

/// All of a win, or the first few moves of any other line.
pub(super) fn worth_showing(line: &[Point], is_win: bool) -> Vec<Point> {
    let length = if is_win { line.len() } else { line.len().min(5) };
    line[..length].to_vec()
}
