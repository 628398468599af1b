//! The computer's choices under an opening rule. Where the other player may still swap, the aim is an even game.

use std::time::Instant;

use super::{Computer, Thinking};
use crate::{
    engine::{
        Budget, Limits, OfferOutcome, Problem,
        score::{MAX_EVAL, Score, for_colour},
    },
    rules::{Action, Decision, Opening, Point, State},
};

/// A step in an opening, and the score that it leaves for the colour that moves next.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Step {
    pub action: Action,
    pub score: Score,
}

/// A score this near zero is as good as even.
const EVEN: Score = 25;

impl Computer {
    /// The move among `only` that leaves the other side nearest to the score `aim`. `None` if none is legal.
    pub fn balance(
        &mut self,
        problem: &Problem,
        only: &[Point],
        aim: Score,
        nodes: u64,
        thinking: Thinking,
    ) -> Option<Point> {
        let points = self.promising(problem, &only.iter().map(|&point| point.into()).collect());
        let mut opener =
            Opener { computer: self, problem: problem.clone(), allowance: Allowance::from_now(nodes, thinking) };
        (!points.is_empty()).then(|| opener.balance(points, aim).0)
    }

    /// Takes the present step of an opening rule, in about `nodes` nodes.
    pub fn open(&mut self, state: &State, nodes: u64, thinking: Thinking) -> Step {
        let mut opener =
            Opener { computer: self, problem: state.into(), allowance: Allowance::from_now(nodes, thinking) };
        let holds_mover = state.colour(state.actor()) == state.to_move();
        let take_better_side = |score: Score| Step {
            action: if (score >= 0) == holds_mover { Action::Keep } else { Action::Swap },
            score,
        };
        let for_mover = |black: Score| for_colour(state.to_move(), black);
        match state.decision() {
            Decision::Place(_) if state.is_before_offers() => {
                let OfferOutcome { fourth, black_score: score } = opener.outcome_of_offering(state.declared().into());
                Step { action: Action::Place(fourth.unwrap_or_else(|| state.allowed_points()[0])), score }
            }
            Decision::Place(_) => opener.place(state),
            Decision::Swap if state.declared() > 0 => {
                take_better_side(for_mover(opener.outcome_of_offering(state.declared().into()).black_score))
            }
            Decision::Swap => take_better_side(opener.judge(None, 1)),
            Decision::SwapOrAddTwo => match opener.judge(None, 1) {
                score if score.abs() < EVEN && opener.computer.rng.bool() => Step { action: Action::AddTwo, score },
                score => take_better_side(score),
            },
            // Short of ten good moves it is better to swap: the other player then has to make the game even.
            Decision::SwapOrOfferTen => match opener.outcome_of_offering(10).black_score {
                score if score > 0 => Step { action: Action::OfferTen, score },
                score => Step { action: Action::Swap, score },
            },
            Decision::Declare => {
                let outcomes = opener.outcomes_of_offering(Opening::MOST_DECLARED.into());
                let scores = outcomes.iter().map(|outcome| outcome.black_score);
                let (count, score) = (1..).zip(scores).min_by_key(|(_, score)| score.abs()).unwrap_or((1, 0));
                Step { action: Action::Declare(count), score: for_mover(score) }
            }
            Decision::Offer => opener.offer(state),
            Decision::Pick => {
                let (point, score) = opener.closest(state.offers().to_vec(), MAX_EVAL, 1)[0];
                Step { action: Action::Place(point), score }
            }
        }
    }
}

/// The nodes and the time that one step may take.
struct Allowance<'a> {
    nodes: u64,
    thinking: Thinking<'a>,
    started: Instant,
}

impl<'a> Allowance<'a> {
    fn from_now(nodes: u64, thinking: Thinking<'a>) -> Self {
        Self { nodes, thinking, started: Instant::now() }
    }

    /// One of `parts` equal shares.
    fn share(&self, parts: usize) -> Limits {
        let time = self.thinking.time.map(|budget| {
            let share = budget.limit / parts as u32;
            let left = budget.limit.saturating_sub(self.started.elapsed());
            Budget::exactly(share.min(left))
        });
        Limits { time, ..Limits::judge(self.nodes / parts as u64) }
    }

    fn is_out_of_time(&self) -> bool {
        self.thinking.time.is_some_and(|budget| self.started.elapsed() >= budget.limit)
    }
}

struct Opener<'a> {
    computer: &'a mut Computer,
    problem: Problem,
    allowance: Allowance<'a>,
}

impl Opener<'_> {
    /// The mover's score, now or after `point`.
    fn judge(&mut self, point: Option<Point>, parts: usize) -> Score {
        let mut problem = self.problem.clone();
        if let Some(point) = point {
            problem.play(point);
        }
        let limits = self.allowance.share(parts);
        self.computer.searcher.search(&problem, &limits, self.allowance.thinking.stop).score()
    }

    /// What comes of offering one fifth move, two, and so on up to `most`.
    fn outcomes_of_offering(&mut self, most: usize) -> Vec<OfferOutcome> {
        let share = |parts| self.allowance.share(parts);
        self.computer.searcher.outcomes_of_offering(&self.problem, most, &share, self.allowance.thinking.stop)
    }

    fn outcome_of_offering(&mut self, count: usize) -> OfferOutcome {
        self.outcomes_of_offering(count).pop().unwrap_or_default()
    }

    /// Any one of the best moves that complete the offers. In order of merit, the last would be the one to keep.
    fn offer(&mut self, state: &State) -> Step {
        let missing = usize::from(state.declared()).saturating_sub(state.offers().len());
        let limits = self.allowance.share(if missing > 1 { 2 } else { 4 });
        let stop = self.allowance.thinking.stop;
        let best = self.computer.searcher.best_to_add(&self.problem, state.offers(), missing, limits, stop);
        match self.computer.rng.choice(best) {
            Some(fifth) => Step { action: Action::Offer(fifth.point), score: -fifth.black_score },
            None => Step { action: Action::Offer(state.allowed_points()[0]), score: 0 },
        }
    }

    /// The points with the scores that they leave, those nearest to `aim` first. Never empty if `points` is not.
    fn closest(&mut self, points: Vec<Point>, aim: Score, parts: usize) -> Vec<(Point, Score)> {
        let parts = parts * points.len();
        let mut scored = Vec::new();
        for point in points {
            scored.push((point, self.judge(Some(point), parts)));
            if self.allowance.is_out_of_time() {
                break;
            }
        }
        scored.sort_by_key(|&(_, score)| (score.min(MAX_EVAL) - aim).abs());
        scored
    }

    fn place(&mut self, state: &State) -> Step {
        let mut points = state.allowed_points();
        self.computer.rng.shuffle(&mut points);
        let mut after = state.clone();
        let places_again =
            after.apply(Action::Place(points[0])).is_ok() && matches!(after.decision(), Decision::Place(_));
        if places_again {
            let is_near = |point: &Point| state.moves().iter().any(|stone| stone.distance(*point) <= 2);
            // Any start will do, as a later stone evens it out; stones far apart or on the rim make dull games.
            let size = state.board().size();
            let inland = |point: &Point| point.distance(Point::centre(size)) + 2 <= size / 2;
            let point = points.iter().find(|point| inland(point) && (state.moves().is_empty() || is_near(point)));
            return Step { action: Action::Place(*point.unwrap_or(&points[0])), score: 0 };
        }
        let (point, score) = self.balance(points, 0);
        Step { action: Action::Place(point), score }
    }

    /// The point that leaves the score nearest to `aim`, and that score. There must be some points.
    fn balance(&mut self, mut points: Vec<Point>, aim: Score) -> (Point, Score) {
        points.sort_by_key(|&point| !self.problem.board.stones().any(|(stone, _)| stone.distance(point) <= 4));
        points.truncate(if self.allowance.nodes < 500_000 { 40 } else { 80 });
        for keep in [10, 3] {
            points = self.closest(points, aim, 3).into_iter().take(keep).map(|(point, _)| point).collect();
        }
        self.closest(points, aim, 3)[0]
    }
}
