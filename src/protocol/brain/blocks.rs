//! The points that Yixin-Board's user has told the engine not to play.

use std::collections::HashSet;

use crate::{engine::Problem, rules::Point};

const MOST_PATHS: usize = 10_000;

#[derive(Default)]
pub(super) struct Blocks {
    pub points: HashSet<Point>,
    /// Each is the moves of a game, of which the last is not to be played after the others.
    pub paths: HashSet<Vec<Point>>,
}

impl Blocks {
    pub fn add_path(&mut self, path: Vec<Point>) -> Result<(), String> {
        if self.paths.len() == MOST_PATHS {
            return Err(format!("no more than {MOST_PATHS} paths can be blocked"));
        }
        self.paths.insert(path);
        Ok(())
    }

    /// The points that are left after `moves`, or `None` if none is blocked.
    pub fn open_points(&self, problem: &Problem, moves: &[Point]) -> Option<Vec<Point>> {
        let ends_here = self.paths.iter().filter_map(|path| path.split_last()).filter(|(_, before)| *before == moves);
        let blocked: HashSet<Point> = ends_here.map(|(last, _)| last).chain(&self.points).copied().collect();
        let is_any_blocked = problem.board.vacant().any(|point| blocked.contains(&point));
        is_any_blocked.then(|| problem.board.vacant().filter(|point| !blocked.contains(point)).collect())
    }
}
