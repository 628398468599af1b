//! Positions from inside the search tree. Nearly all that the network is asked about follow moves that nobody would
//! play, so games alone teach it too little of them.

use std::sync::atomic::AtomicBool;

use super::played_game::Detour;
use crate::{
    engine::{Analysis, Limits, Problem, Searcher, position::Position, score::Score},
    rules::Point,
};

/// No detour leaves from a position whose score is further than this from even.
const LOPSIDED: Score = 600;
/// A longer line is so far from the game that no search would get there.
const LONGEST: usize = 40;

/// Where detours turn off: a position of a game, and the search that has just been made of it.
pub(super) struct Turning<'a> {
    pub index: usize,
    pub problem: &'a Problem,
    pub analysis: &'a Analysis,
}

impl Turning<'_> {
    /// Searches up to `count` positions. Each is from the tree of the one before, while that is still in the balance,
    /// which reaches as far as a long search does.
    pub fn detours(&self, searcher: &mut Searcher, count: u32, nodes: u64, rng: &mut fastrand::Rng) -> Vec<Detour> {
        let never = AtomicBool::new(false);
        let limits = Limits { wants_sampled_lines: true, ..Limits::judge(nodes) };
        let mut detours: Vec<Detour> = Vec::new();
        let mut from_the_game = lines_onward(&[], self.analysis);
        let mut from_the_last = Vec::new();
        while detours.len() < count as usize {
            let lines = if from_the_last.is_empty() { &mut from_the_game } else { &mut from_the_last };
            if lines.is_empty() {
                break;
            }
            let line = lines.swap_remove(rng.usize(..lines.len()));
            let problem = self.problem.after_all(&line);
            if Position::new(&problem).has_quick_win_by_fours() {
                continue;
            }
            let analysis = searcher.search(&problem, &limits, &never);
            from_the_last = lines_onward(&line, &analysis);
            if let Some(best) = analysis.best() {
                detours.push(Detour { turning: self.index, line, best, score: analysis.score() });
            }
        }
        detours
    }
}

/// The lines that `analysis` sampled, each put after the `start` that led to its position.
fn lines_onward(start: &[Point], analysis: &Analysis) -> Vec<Vec<Point>> {
    if analysis.score().abs() > LOPSIDED {
        return Vec::new();
    }
    let lines = analysis.sampled_lines.iter().map(|line| [start, line].concat());
    lines.filter(|line| line.len() <= LONGEST).collect()
}
