//! The moves that continuous fours decide. The main search is slow to see a long or scattered run of them.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Instant,
};

use super::Inquiry;
use crate::{
    engine::{Effort, Line, Problem, Verdict, score::win_at, solve_by_fours},
    rules::Point,
};

const NODES_FOR_POSITION: u64 = 50_000;
const NODES_FOR_EACH_MOVE: u64 = 1_000;

/// A win for the mover, and if the opponent threatens one, a loss for each of the `moves` that lets it be.
pub(super) fn decided_lines(inquiry: &Inquiry, moves: &[Point], stop: &AtomicBool) -> Vec<Line> {
    let problem = &inquiry.problem;
    let started = Instant::now();
    let win_in = |problem: &Problem, nodes| {
        let time = inquiry.allowance.time.map(|time| (time / 4).saturating_sub(started.elapsed()));
        if stop.load(Relaxed) {
            return None;
        }
        match solve_by_fours(problem, Effort::within(time, Some(nodes), stop)).verdict {
            Verdict::Win(line) => Some(line),
            Verdict::NoWin | Verdict::Unknown => None,
        }
    };
    let mut lines = Vec::new();
    if let Some(line) = win_in(problem, NODES_FOR_POSITION) {
        let score = win_at(plies_to_five(problem, &line));
        lines.extend(problem.mirror_images(&line).map(|moves| Line { score, moves }));
    }
    if win_in(&problem.passed(), NODES_FOR_POSITION).is_some() {
        for &first in moves.iter().filter(|&&first| !problem.makes_five(first)) {
            if let Some(reply) = win_in(&problem.after(first), NODES_FOR_EACH_MOVE) {
                let moves = [vec![first], reply].concat();
                lines.push(Line { score: -win_at(plies_to_five(problem, &moves)), moves });
            }
        }
    }
    lines
}

/// A line that ends in a four that may not be blocked has its five still to come.
pub(super) fn plies_to_five(start: &Problem, line: &[Point]) -> usize {
    let Some((&last, before)) = line.split_last() else { return 0 };
    if start.after_all(before).makes_five(last) { line.len() } else { line.len() + 2 }
}
