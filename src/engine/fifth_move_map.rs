//! A value for every distinct fifth move, or for each one that is offered, which deepens for as long as it may.

use std::{
    cmp::Reverse,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, Instant},
};

use super::{
    Limits, Problem, Searcher, ValuedMove,
    score::{MAX_EVAL, Score, is_decided},
};
use crate::rules::{Point, Symmetry};

/// Taraguchi-10 has Black offer so many.
const OFFERED: usize = 10;
/// The nodes for each move in the first round. Each round has three times those of the last.
const FIRST_ROUND: u64 = 600;
/// So many of the best moves, and of the most even ones, may yet be marked. They get most of the nodes.
const CLOSE_TO_BEST: usize = OFFERED + 6;
const CLOSE_TO_EVEN: usize = 4;
const SHARE_OF_THE_REST: u64 = 20;
const NODES_BETWEEN_REPORTS: u64 = 200_000;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct FifthMoveSurvey {
    /// Black is to move.
    pub problem: Problem,
    /// Only these are valued, if there are any.
    pub offers: Vec<Point>,
    /// No search starts after this time, or after so many nodes in all. The first round is always finished.
    pub time: Option<Duration>,
    pub nodes: Option<u64>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct FifthMove {
    pub point: Point,
    /// The other points that are alike by a symmetry of the stones, and so cannot be offered beside it.
    pub twins: Vec<Point>,
    /// It is no proof, so it is never that of a win or a loss.
    pub black_score: Score,
    nodes: u64,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct FifthMoveMap {
    /// Black's best first.
    pub moves: Vec<FifthMove>,
    pub nodes: u64,
}

impl FifthMoveMap {
    /// Those that Black would offer in Taraguchi-10.
    pub fn best_ten(&self) -> &[FifthMove] {
        &self.moves[..OFFERED.min(self.moves.len())]
    }

    /// The one that White would keep of the best ten.
    pub fn tenth_best(&self) -> Option<&FifthMove> {
        self.moves.get(OFFERED - 1)
    }

    pub fn most_even(&self) -> Option<&FifthMove> {
        self.moves.iter().min_by_key(|fifth| fifth.black_score.abs())
    }

    /// The points to search in a round, each with its nodes.
    fn round(&self, nodes: u64) -> Vec<(Point, u64)> {
        let mut distances: Vec<Score> = self.moves.iter().map(|fifth| fifth.black_score.abs()).collect();
        distances.sort_unstable();
        let even = distances.get(CLOSE_TO_EVEN).copied().unwrap_or(MAX_EVAL);
        let mut round = Vec::new();
        for (rank, fifth) in self.moves.iter().enumerate() {
            let is_close = rank < CLOSE_TO_BEST || fifth.black_score.abs() < even;
            let share = if is_close { nodes } else { (nodes / SHARE_OF_THE_REST).max(FIRST_ROUND) };
            if share > fifth.nodes {
                round.push((fifth.point, share));
            }
        }
        round
    }

    fn take(&mut self, valued: ValuedMove, nodes: u64) {
        if let Some(fifth) = self.moves.iter_mut().find(|fifth| fifth.point == valued.point) {
            fifth.black_score = valued.black_score.clamp(-MAX_EVAL, MAX_EVAL);
            // A deeper search would not change its mind.
            fifth.nodes = if is_decided(valued.black_score) { u64::MAX } else { nodes };
        }
        self.moves.sort_by_key(|fifth| Reverse(fifth.black_score));
    }
}

impl Searcher {
    /// It reports only maps in which every move has a value.
    pub fn map_fifth_moves(
        &mut self,
        survey: &FifthMoveSurvey,
        stop: &AtomicBool,
        report: &mut dyn FnMut(&FifthMoveMap),
    ) -> FifthMoveMap {
        let started = Instant::now();
        let mut map = FifthMoveMap { moves: self.unvalued_moves(survey), nodes: 0 };
        let mut reported_at = 0;
        let mut round_nodes = FIRST_ROUND;
        while map.moves.iter().any(|fifth| fifth.nodes < u64::MAX) {
            let is_first_round = round_nodes == FIRST_ROUND;
            for (point, nodes) in map.round(round_nodes) {
                let is_spent = survey.time.is_some_and(|time| started.elapsed() >= time)
                    || survey.nodes.is_some_and(|most| map.nodes >= most);
                if is_spent && !is_first_round {
                    return map;
                }
                let analysis = self.search(&survey.problem.after(point), &Limits::judge(nodes), stop);
                if stop.load(Relaxed) {
                    return map;
                }
                map.take(ValuedMove { point, black_score: -analysis.score() }, nodes);
                map.nodes += analysis.nodes;
                if !is_first_round && map.nodes >= reported_at + NODES_BETWEEN_REPORTS {
                    report(&map);
                    reported_at = map.nodes;
                }
            }
            report(&map);
            let Some(more) = round_nodes.checked_mul(3) else { break };
            round_nodes = more;
        }
        map
    }

    fn unvalued_moves(&self, survey: &FifthMoveSurvey) -> Vec<FifthMove> {
        let board = &survey.problem.board;
        let unvalued = |point, twins| FifthMove { point, twins, black_score: 0, nodes: 0 };
        if !survey.offers.is_empty() {
            let mut offers: Vec<Point> =
                survey.offers.iter().copied().filter(|&offer| board.is_vacant(offer)).collect();
            offers.sort();
            offers.dedup();
            return offers.into_iter().map(|offer| unvalued(offer, Vec::new())).collect();
        }
        let with_twins = |point| {
            let mut alike: Vec<Point> = board.vacant().filter(|&other| Symmetry::alike(board, point, other)).collect();
            // The highest and then the furthest right stands for all, which keeps the map on one side of a mirror.
            alike.sort_by_key(|twin| Reverse((twin.row(), twin.column())));
            let twins = alike.split_off(1);
            unvalued(alike[0], twins)
        };
        self.distinct_offers(&survey.problem, &[], usize::MAX).into_iter().map(with_twins).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::tests::{NEVER, after},
        rules::Rule,
    };

    fn survey(moves: &str, offers: &[&str], nodes: u64) -> FifthMoveSurvey {
        let offers = offers.iter().map(|name| name.parse().unwrap()).collect();
        FifthMoveSurvey { problem: after(Rule::Renju, moves), offers, time: None, nodes: Some(nodes) }
    }

    #[test]
    fn every_point_is_on_the_map_once_as_a_move_or_a_twin() {
        for (moves, distinct) in [("h8h9j10i9", 221), ("h8h9f6i8", 117)] {
            let survey = survey(moves, &[], 1);
            let map = Searcher::default().map_fifth_moves(&survey, &NEVER, &mut |_| {});
            assert_eq!(map.moves.len(), distinct);
            assert_eq!(map.moves.iter().map(|fifth| 1 + fifth.twins.len()).sum::<usize>(), 221);
            assert!(map.moves.is_sorted_by_key(|fifth| -fifth.black_score));
            assert!(map.moves[0].point.distance(Point::centre(15)) <= 3);
            assert_eq!(map.tenth_best(), map.best_ten().last());
            assert!(map.most_even().unwrap().black_score.abs() < 100);
        }
    }

    #[test]
    fn only_the_offers_are_valued_and_ever_more_deeply() {
        let mut reported = Vec::new();
        let survey = survey("h8h9j10i9", &["a1", "g9", "h8"], 20_000);
        let map = Searcher::default().map_fifth_moves(&survey, &NEVER, &mut |map| reported.push(map.nodes));
        assert_eq!(map.moves.iter().map(|fifth| fifth.point.to_string()).collect::<Vec<_>>(), ["g9", "a1"]);
        assert!(reported.len() >= 3 && reported.is_sorted());
    }
}
