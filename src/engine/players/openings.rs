//! The computer's choices under an opening rule. Where the other player may still swap, the aim is an even game.

use std::time::Instant;

use super::{Computer, Thinking};
use crate::{
    engine::{
        Budget, Limits, Problem,
        score::{MAX_EVAL, Score},
    },
    rules::{Action, Decision, Opening, Point, State, Symmetry},
};

/// A step in an opening, and the score that it leaves for the colour that moves next.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Step {
    pub action: Action,
    pub score: Score,
}

/// A score this near zero is as good as even.
const EVEN: Score = 25;

/// The points that may be chosen at this step.
pub(super) fn allowed_points(state: &State) -> Vec<Point> {
    state.board().vacant().filter(|&point| state.check(state.action_at(point)).is_ok()).collect()
}

impl Computer {
    /// Takes the present step of an opening rule, in about `nodes` nodes.
    pub fn open(&mut self, state: &State, nodes: u64, thinking: Thinking) -> Step {
        let mut opener = Opener { computer: self, problem: state.into(), nodes, thinking, started: Instant::now() };
        let holds_mover = state.colour(state.actor()) == state.to_move();
        let take_better_side = |score: Score| Step {
            action: if (score >= 0) == holds_mover { Action::Keep } else { Action::Swap },
            score,
        };
        match state.decision() {
            Decision::Place(_) => opener.place(state),
            Decision::Swap if state.moves().len() == 4 && state.declared() > 0 => {
                take_better_side(opener.worst_fifth_move(state.declared().into()))
            }
            Decision::Swap => take_better_side(opener.judge(None, 1)),
            Decision::SwapOrAddTwo => match opener.judge(None, 1) {
                score if score.abs() < EVEN && opener.computer.rng.bool() => Step { action: Action::AddTwo, score },
                score => take_better_side(score),
            },
            // Short of ten good moves it is better to swap: the other player then has to make the game even.
            Decision::SwapOrOfferTen => match opener.worst_fifth_move(10) {
                score if score > 0 => Step { action: Action::OfferTen, score },
                score => Step { action: Action::Swap, score },
            },
            Decision::Declare => {
                let scores = opener.fifth_moves(Opening::MOST_DECLARED.into());
                let (count, score) = (1..).zip(scores).min_by_key(|(_, score)| score.abs()).unwrap_or((1, 0));
                Step { action: Action::Declare(count), score }
            }
            Decision::Offer => {
                let (point, score) = opener.rank(allowed_points(state), 1, 4)[0];
                Step { action: Action::Offer(point), score: -score }
            }
            Decision::Pick => {
                let (point, score) = opener.closest(state.offers().to_vec(), MAX_EVAL, 1)[0];
                Step { action: Action::Place(point), score }
            }
        }
    }
}

struct Opener<'a> {
    computer: &'a mut Computer,
    problem: Problem,
    nodes: u64,
    thinking: Thinking<'a>,
    started: Instant,
}

impl Opener<'_> {
    /// One of `parts` equal shares of the step's nodes and time.
    fn limits(&self, parts: usize) -> Limits {
        let time = self.thinking.time.map(|budget| {
            let share = budget.limit / parts as u32;
            let left = budget.limit.saturating_sub(self.started.elapsed());
            Budget::exactly(share.min(left))
        });
        Limits { time, ..Limits::judge(self.nodes / parts as u64) }
    }

    /// The mover's score, now or after `point`.
    fn judge(&mut self, point: Option<Point>, parts: usize) -> Score {
        let mut problem = self.problem.clone();
        if let Some(point) = point {
            problem.play(point);
        }
        let limits = self.limits(parts);
        self.computer.searcher.search(&problem, &limits, self.thinking.stop).score()
    }

    fn rank(&mut self, only: Vec<Point>, lines: usize, parts: usize) -> Vec<(Point, Score)> {
        let limits = Limits { only, lines, ..self.limits(parts) };
        let analysis = self.computer.searcher.search(&self.problem, &limits, self.thinking.stop);
        analysis.lines.iter().map(|line| (line.moves[0], line.score)).collect()
    }

    /// Black's scores for the best `count` fifth moves that are not alike.
    fn fifth_moves(&mut self, count: usize) -> Vec<Score> {
        let board = &self.problem.board;
        let mut distinct: Vec<Point> = Vec::new();
        for point in self.computer.promising(&self.problem, &board.vacant().map(Into::into).collect()) {
            if distinct.len() < 30 && !distinct.iter().any(|&other| Symmetry::alike(board, point, other)) {
                distinct.push(point);
            }
        }
        self.rank(distinct, count, 1).into_iter().map(|(_, score)| score).collect()
    }

    /// Black's score if White picks from the best `count` fifth moves.
    fn worst_fifth_move(&mut self, count: usize) -> Score {
        self.fifth_moves(count).last().copied().unwrap_or(0)
    }

    /// The points with the scores that they leave, those nearest to `aim` first. Never empty if `points` is not.
    fn closest(&mut self, points: Vec<Point>, aim: Score, parts: usize) -> Vec<(Point, Score)> {
        let parts = parts * points.len();
        let mut scored = Vec::new();
        for point in points {
            scored.push((point, self.judge(Some(point), parts)));
            if self.thinking.time.is_some_and(|budget| self.started.elapsed() >= budget.limit) {
                break;
            }
        }
        scored.sort_by_key(|&(_, score)| (score.min(MAX_EVAL) - aim).abs());
        scored
    }

    fn place(&mut self, state: &State) -> Step {
        let mut points = allowed_points(state);
        self.computer.rng.shuffle(&mut points);
        let mut after = state.clone();
        let places_again =
            after.apply(Action::Place(points[0])).is_ok() && matches!(after.decision(), Decision::Place(_));
        let near = |point: &Point, reach: u8| state.moves().iter().any(|stone| stone.distance(*point) <= reach);
        if places_again {
            // Any start will do, as a later stone evens it out; stones far apart or on the rim make dull games.
            let size = state.board().size();
            let inland = |point: &Point| point.distance(Point::centre(size)) + 2 <= size / 2;
            let point = points.iter().find(|point| inland(point) && (state.moves().is_empty() || near(point, 2)));
            return Step { action: Action::Place(*point.unwrap_or(&points[0])), score: 0 };
        }
        points.sort_by_key(|point| !near(point, 4));
        points.truncate(if self.nodes < 500_000 { 40 } else { 80 });
        for keep in [10, 3] {
            points = self.closest(points, 0, 3).into_iter().take(keep).map(|(point, _)| point).collect();
        }
        let (point, score) = self.closest(points, 0, 3)[0];
        Step { action: Action::Place(point), score }
    }
}
