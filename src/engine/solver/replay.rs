//! Checks a winning line by the rules alone, with none of the engine's tables.

use crate::{engine::Problem, rules::Point};

/// Whether every move is legal, and the line ends in the first mover's five or in a four that may not be blocked.
pub(super) fn ends_in_a_win(start: &Problem, line: &[Point]) -> bool {
    let mut problem = start.clone();
    for (index, &point) in line.iter().enumerate() {
        if !problem.is_legal(point) {
            return false;
        }
        if problem.makes_five(point) {
            return problem.to_move == start.to_move && index + 1 == line.len();
        }
        problem.play(point);
    }
    let threats = fives(&problem.passed());
    let is_trapped = !threats.is_empty() && threats.iter().all(|&point| !problem.is_legal(point));
    problem.to_move != start.to_move && is_trapped && fives(&problem).is_empty()
}

fn fives(problem: &Problem) -> Vec<Point> {
    problem.board.vacant().filter(|&point| problem.makes_five(point)).collect()
}
