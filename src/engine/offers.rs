//! The searches behind offering fifth moves, which the computer players, the coach and the book share.

use std::sync::atomic::AtomicBool;

use super::{
    Limits, Line, Problem, Searcher,
    evaluator::Evaluator,
    position::Position,
    score::{Score, for_colour},
};
use crate::rules::{Board, Colour, Point, Symmetry};

/// The best few moves are looked for among so many that the network likes.
const CANDIDATES: usize = 32;

/// A move, and Black's score after it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct ValuedMove {
    pub point: Point,
    pub black_score: Score,
}

impl ValuedMove {
    pub fn score_for(self, colour: Colour) -> Score {
        for_colour(colour, self.black_score)
    }

    /// Whether `point` is this move, or the same by a symmetry of the stones.
    pub fn is_alike(self, board: &Board, point: Point) -> bool {
        Symmetry::alike(board, self.point, point)
    }
}

/// How Black stands once White has kept the weakest of some number of fifth moves.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct OfferOutcome {
    /// White's best fourth move, if that is still to be played.
    pub fourth: Option<Point>,
    pub black_score: Score,
}

impl Searcher {
    /// How many of White's fourth moves are tried against a number of offers. The move that leaves Black the fewest
    /// good answers is often not among the few that do best against Black's one best answer.
    pub(super) const FOURTH_MOVES: usize = 8;

    /// The legal moves, the most promising first. None is alike by symmetry to another, or to one of `taken`.
    pub(super) fn distinct_offers(&self, problem: &Problem, taken: &[Point], most: usize) -> Vec<Point> {
        let position = Position::new(problem);
        let ranked = Evaluator::new(self.network(), &position).ranked(&position, position.vacant().iter());
        let mut distinct: Vec<Point> = Vec::new();
        for point in ranked.into_iter().filter_map(|rated| rated.cell.point()) {
            let is_alike = |&other: &Point| Symmetry::alike(&problem.board, point, other);
            if distinct.len() < most && !distinct.iter().chain(taken).any(is_alike) {
                distinct.push(point);
            }
        }
        distinct
    }

    /// The mover's best `count` moves that are not alike, the best first. A search that is cut short has fewer.
    pub fn best_distinct(
        &mut self,
        problem: &Problem,
        count: usize,
        limits: Limits,
        stop: &AtomicBool,
    ) -> Vec<ValuedMove> {
        self.best_to_add(problem, &[], count, limits, stop)
    }

    /// The same, among the moves that may be offered beside those in `offered`.
    pub(super) fn best_to_add(
        &mut self,
        problem: &Problem,
        offered: &[Point],
        count: usize,
        limits: Limits,
        stop: &AtomicBool,
    ) -> Vec<ValuedMove> {
        let limits = Limits { only: self.distinct_offers(problem, offered, CANDIDATES), lines: count.max(1), ..limits };
        let valued =
            |line: &Line| ValuedMove { point: line.moves[0], black_score: for_colour(problem.to_move, line.score) };
        self.search(problem, &limits, stop).lines.iter().map(valued).collect()
    }

    /// What comes of offering one fifth move, two, and so on up to `most`. Before move 4, White makes the best of each.
    ///
    /// `share(n)` gives the limits for one of `n` searches that share the effort.
    pub fn outcomes_of_offering(
        &mut self,
        problem: &Problem,
        most: usize,
        share: &dyn Fn(usize) -> Limits,
        stop: &AtomicBool,
    ) -> Vec<OfferOutcome> {
        if problem.to_move == Colour::Black {
            let fifths = self.best_distinct(problem, most, share(1), stop);
            return fifths.iter().map(|fifth| OfferOutcome { fourth: None, black_score: fifth.black_score }).collect();
        }
        let searches = Self::FOURTH_MOVES + 1;
        let mut outcomes = vec![OfferOutcome::default(); most];
        for fourth in self.best_distinct(problem, Self::FOURTH_MOVES, share(searches), stop) {
            let fifths = self.best_distinct(&problem.after(fourth.point), most, share(searches), stop);
            for (index, outcome) in outcomes.iter_mut().enumerate() {
                let black_score = fifths.get(index).or(fifths.last()).map_or(0, |fifth| fifth.black_score);
                if outcome.fourth.is_none() || black_score < outcome.black_score {
                    *outcome = OfferOutcome { fourth: Some(fourth.point), black_score };
                }
            }
        }
        outcomes
    }
}
