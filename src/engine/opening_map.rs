//! A value for every distinct fifth move, or for each one that is offered, which deepens for as long as it may.
//!
//! With White to move, the same map is of the fourth moves.

use std::{
    cmp::Reverse,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, Instant},
};

use super::{
    Limits, Problem, Searcher, ValuedMove,
    score::{MAX_EVAL, Score, for_colour, is_decided},
};
use crate::rules::{Colour, Point, Symmetry, Zone};

/// Taraguchi-10 has Black offer so many.
const OFFERED: usize = 10;
/// So many of the most even fourth moves are picked out.
const EVEN_FOURTH_MOVES: usize = 5;
/// The nodes for each move in the first round. Each round has three times those of the last.
const FIRST_ROUND: u64 = 600;
/// So many of the best moves, and of the most even ones, may yet be marked. They get most of the nodes.
const CLOSE_TO_BEST: usize = OFFERED + 6;
const CLOSE_TO_EVEN: usize = EVEN_FOURTH_MOVES + 3;
const SHARE_OF_THE_REST: u64 = 20;
const NODES_BETWEEN_REPORTS: u64 = 200_000;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct OpeningSurvey {
    pub problem: Problem,
    /// Only these are valued, if there are any.
    pub offers: Vec<Point>,
    /// No search starts after this time, or after so many nodes in all. The first round is always finished.
    pub time: Option<Duration>,
    pub nodes: Option<u64>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct MappedMove {
    pub point: Point,
    /// The other points that are alike by a symmetry of the stones, and so cannot be offered beside it.
    pub twins: Vec<Point>,
    /// It is no proof, so it is never that of a win or a loss.
    pub black_score: Score,
    /// Whether Taraguchi-10 allows it before a swap.
    is_in_zone: bool,
    nodes: u64,
}

/// How far the search has got. Each round goes over the moves again, more deeply.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct MapProgress {
    pub round: usize,
    pub searched: usize,
    pub to_search: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct OpeningMap {
    pub mover: Colour,
    /// The mover's best first.
    pub moves: Vec<MappedMove>,
    pub nodes: u64,
    pub progress: MapProgress,
}

impl OpeningMap {
    /// The ten fifth moves that Black would offer in Taraguchi-10, or the most even fourth moves.
    pub fn picked(&self) -> Vec<&MappedMove> {
        match self.mover {
            Colour::Black => self.moves.iter().take(OFFERED).collect(),
            Colour::White => self.evenest(EVEN_FOURTH_MOVES),
        }
    }

    /// The fifth move that White would keep of the best ten.
    pub fn tenth_best(&self) -> Option<&MappedMove> {
        self.moves.get(OFFERED - 1).filter(|_| self.mover == Colour::Black)
    }

    /// Of those that Taraguchi-10 allows before a swap.
    pub fn most_even(&self) -> Option<&MappedMove> {
        self.evenest(1).pop()
    }

    fn evenest(&self, count: usize) -> Vec<&MappedMove> {
        let mut allowed: Vec<&MappedMove> = self.moves.iter().filter(|fifth| fifth.is_in_zone).collect();
        allowed.sort_by_key(|fifth| fifth.black_score.abs());
        allowed.truncate(count);
        allowed
    }

    /// The points to search in a round, each with its nodes.
    fn round(&self, nodes: u64) -> Vec<(Point, u64)> {
        let even = self.evenest(CLOSE_TO_EVEN);
        let mut round = Vec::new();
        for (rank, fifth) in self.moves.iter().enumerate() {
            let is_close = rank < CLOSE_TO_BEST || even.contains(&fifth);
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
        self.moves.sort_by_key(|fifth| -for_colour(self.mover, fifth.black_score));
    }
}

impl Searcher {
    /// It reports only maps in which every move has a value.
    pub fn map_opening(
        &mut self,
        survey: &OpeningSurvey,
        stop: &AtomicBool,
        report: &mut dyn FnMut(&OpeningMap),
    ) -> OpeningMap {
        let started = Instant::now();
        let mover = survey.problem.to_move;
        let mut map =
            OpeningMap { mover, moves: self.unvalued_moves(survey), nodes: 0, progress: MapProgress::default() };
        let mut reported_at = 0;
        let mut round_nodes = FIRST_ROUND;
        while map.moves.iter().any(|fifth| fifth.nodes < u64::MAX) {
            let is_first_round = round_nodes == FIRST_ROUND;
            let round = map.round(round_nodes);
            let mut progress = MapProgress { round: map.progress.round + 1, searched: 0, to_search: round.len() };
            for (point, nodes) in round {
                let is_spent = survey.time.is_some_and(|time| started.elapsed() >= time)
                    || survey.nodes.is_some_and(|most| map.nodes >= most);
                if is_spent && !is_first_round {
                    return map;
                }
                let analysis = self.search(&survey.problem.after(point), &Limits::judge(nodes), stop);
                if stop.load(Relaxed) {
                    return map;
                }
                let black_score = for_colour(!mover, analysis.score());
                map.take(ValuedMove { point, black_score }, nodes);
                progress.searched += 1;
                map.progress = progress;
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

    fn unvalued_moves(&self, survey: &OpeningSurvey) -> Vec<MappedMove> {
        let board = &survey.problem.board;
        let zone = Zone::Within(if survey.problem.to_move == Colour::Black { 9 } else { 7 });
        let is_in_zone = |point| zone.contains(point, board.size());
        let unvalued =
            |point, twins| MappedMove { point, twins, black_score: 0, is_in_zone: is_in_zone(point), nodes: 0 };
        if !survey.offers.is_empty() {
            let mut offers: Vec<Point> =
                survey.offers.iter().copied().filter(|&offer| board.is_vacant(offer)).collect();
            offers.sort();
            offers.dedup();
            return offers.into_iter().map(|offer| unvalued(offer, Vec::new())).collect();
        }
        let with_twins = |point| {
            let mut alike: Vec<Point> = board.vacant().filter(|&other| Symmetry::alike(board, point, other)).collect();
            // One in the zone stands for all: the highest and then the furthest right, to keep to one side of a mirror.
            alike.sort_by_key(|&twin| Reverse((is_in_zone(twin), twin.row(), twin.column())));
            let twins = alike.split_off(1);
            unvalued(alike[0], twins)
        };
        self.distinct_offers(&survey.problem, &[], usize::MAX).into_iter().map(with_twins).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{engine::tests::after, rules::Rule, testing::NEVER};

    fn survey(moves: &str, offers: &[&str], nodes: u64) -> OpeningSurvey {
        let offers = offers.iter().map(|name| name.parse().unwrap()).collect();
        OpeningSurvey { problem: after(Rule::Renju, moves), offers, time: None, nodes: Some(nodes) }
    }

    #[test]
    fn every_point_is_on_the_map_once_as_a_move_or_a_twin() {
        for (moves, distinct) in [("h8h9j10i9", 221), ("h8h9f6i8", 117)] {
            let survey = survey(moves, &[], 1);
            let map = Searcher::default().map_opening(&survey, &NEVER, &mut |_| {});
            assert_eq!(map.moves.len(), distinct);
            assert_eq!(map.moves.iter().map(|fifth| 1 + fifth.twins.len()).sum::<usize>(), 221);
            assert!(map.moves.is_sorted_by_key(|fifth| -fifth.black_score));
            assert!(map.moves[0].point.distance(Point::centre(15)) <= 3);
            assert_eq!(map.tenth_best(), map.picked().last().copied());
            assert!(map.most_even().unwrap().black_score.abs() < 100);
        }
    }

    #[test]
    fn fourth_moves_come_with_whites_best_first_and_the_even_ones_within_the_zone() {
        let mut map = Searcher::default().map_opening(&survey("h8h9h6", &[], 1), &NEVER, &mut |_| {});
        assert_eq!(map.progress, MapProgress { round: 1, searched: 117, to_search: 117 });
        assert!(map.moves.is_sorted_by_key(|fourth| fourth.black_score));
        assert!(map.moves[0].point.distance(Point::centre(15)) <= 2);
        assert_eq!(map.tenth_best(), None);
        map.take(ValuedMove { point: "o15".parse().unwrap(), black_score: 0 }, 1);
        assert_eq!(map.picked().len(), EVEN_FOURTH_MOVES);
        assert!(map.picked().contains(&map.most_even().unwrap()));
        assert!(map.picked().iter().all(|fourth| fourth.point.distance(Point::centre(15)) <= 3));
    }

    #[test]
    fn only_the_offers_are_valued_and_ever_more_deeply() {
        let mut reported = Vec::new();
        let survey = survey("h8h9j10i9", &["a1", "g9", "h8"], 20_000);
        let map = Searcher::default().map_opening(&survey, &NEVER, &mut |map| reported.push(map.nodes));
        assert_eq!(map.moves.iter().map(|fifth| fifth.point.to_string()).collect::<Vec<_>>(), ["g9", "a1"]);
        assert!(reported.len() >= 3 && reported.is_sorted());
    }
}
