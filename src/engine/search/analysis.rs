//! What a search reports.

use std::time::Duration;

use crate::{engine::score::Score, rules::Point};

/// A move, what is expected to follow, and the score for the mover.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Line {
    pub score: Score,
    /// Never empty.
    pub moves: Vec<Point>,
}

/// What a search has found.
#[derive(Debug, Clone, Default)]
pub(crate) struct Analysis {
    /// The best first. Empty only when the mover has no legal move.
    pub lines: Vec<Line>,
    /// The share of games from this position that end drawn, at the network's first glance.
    pub draw_share: Option<f32>,
    pub depth: u32,
    pub nodes: u64,
    pub elapsed: Duration,
    /// The lines to some of the positions that were evaluated, if the limits asked for them.
    pub sampled_lines: Vec<Vec<Point>>,
}

impl Analysis {
    pub fn best(&self) -> Option<Point> {
        self.lines.first()?.moves.first().copied()
    }

    pub fn score(&self) -> Score {
        self.lines.first().map_or(0, |line| line.score)
    }

    pub fn nodes_a_second(&self) -> u64 {
        (self.nodes as f64 / self.elapsed.as_secs_f64().max(1e-6)) as u64
    }
}
