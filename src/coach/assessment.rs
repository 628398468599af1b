//! The coach's searches: the chances in a position, and the wins that can be proved.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::proof::{Proof, moves_to_win};
use crate::{
    engine::{
        Analysis, Effort, Limits, Problem, Searcher, Verdict,
        score::{MAX_EVAL, is_loss, is_win, win_chance},
        solve_by_fours,
    },
    rules::Point,
};

/// What the coach makes of a position, for the side to move.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Assessment {
    /// The expected result, from 0 to 1.
    pub chance: f32,
    /// The best move and what should follow. Empty if no move is legal.
    pub line: Vec<Point>,
    pub win: Option<Proof>,
}

pub(crate) struct Coach<'a> {
    pub(super) searcher: &'a mut Searcher,
    pub(super) stop: &'a AtomicBool,
    /// For one search. A judgement takes a few.
    pub(super) nodes: u64,
}

impl<'a> Coach<'a> {
    pub const NODES: u64 = 150_000;

    /// Once `stop` is raised, every answer is meaningless.
    pub fn new(searcher: &'a mut Searcher, stop: &'a AtomicBool) -> Self {
        Self { searcher, stop, nodes: Self::NODES }
    }

    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// The same coach for a while, with searches of another length.
    pub(super) fn spending(&mut self, nodes: u64) -> Coach<'_> {
        Coach { searcher: self.searcher, stop: self.stop, nodes }
    }

    pub fn assess(&mut self, problem: &Problem) -> Assessment {
        let won = |proof: Proof| Assessment { chance: 1.0, line: proof.line.clone(), win: Some(proof) };
        let by_fours = self.win_by_fours(problem);
        if let Some(proof) = by_fours.clone().filter(|proof| proof.moves <= 3) {
            return won(proof);
        }
        let analysis = self.searcher.search(problem, &Limits::judge(self.nodes), self.stop);
        let by_search = if is_win(analysis.score()) { self.win_by_search(problem) } else { None };
        // Fours are the easier proof to follow, unless they take much longer, or a double three does it.
        let difficulty = |proof: &Proof| if proof.by_fours || proof.moves <= 3 { proof.moves } else { proof.moves + 3 };
        if let Some(proof) = by_fours.into_iter().chain(by_search).min_by_key(difficulty) {
            return won(proof);
        }
        let chance = win_chance(analysis.score().clamp(-MAX_EVAL, MAX_EVAL));
        Assessment { chance, line: best_line(analysis), win: None }
    }

    pub(super) fn win_by_fours(&self, problem: &Problem) -> Option<Proof> {
        let Verdict::Win(line) = solve_by_fours(problem, Effort::nodes(self.nodes / 8, self.stop)).verdict else {
            return None;
        };
        Some(Proof { moves: moves_to_win(&line), line, by_fours: true })
    }

    pub(super) fn win_by_search(&mut self, problem: &Problem) -> Option<Proof> {
        let solution = self.searcher.solve(problem, Effort::nodes(2 * self.nodes, self.stop));
        let Verdict::Win(line) = solution.verdict else { return None };
        // The solver tries fours first, but a line of fours from the search may have had other branches.
        let by_fours = self.win_by_fours(problem).is_some_and(|proof| proof.line == line);
        let mut moves = moves_to_win(&line);
        if !by_fours && let Some(plies) = solution.most_plies {
            moves = moves.max((plies as usize).div_ceil(2));
        }
        Some(Proof { line, by_fours, moves })
    }

    /// The mover's win. The solver is asked even where the search sees none.
    pub(super) fn any_win(&mut self, problem: &Problem) -> Option<Proof> {
        self.assess(problem).win.or_else(|| self.win_by_search(problem))
    }

    /// The win that the opponent would have if the mover passed, if a short look finds one.
    pub(super) fn threat(&mut self, problem: &Problem) -> Option<Proof> {
        self.spending(self.nodes / 10).assess(&problem.passed()).win
    }

    /// The mover's longest defence, if every move is proved to lose. It is empty if no move is legal.
    pub(super) fn prove_loss(&mut self, problem: &Problem, nodes: u64) -> Option<Vec<Point>> {
        let limits = Limits { proof: true, ..Limits::judge(nodes) };
        let analysis = self.searcher.search(problem, &limits, self.stop);
        is_loss(analysis.score()).then(|| best_line(analysis))
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.stop.load(Relaxed)
    }
}

/// Empty if no move is legal.
fn best_line(analysis: Analysis) -> Vec<Point> {
    analysis.lines.into_iter().next().map_or(Vec::new(), |line| line.moves)
}
