//! A search of a few dozen evaluations that improves on the teacher's policy, after Danihelka and others,
//! "Policy improvement by planning with Gumbel" (2022). Every expectation here is Black's.

use super::Answer;
use crate::{
    engine::grid::{Cell, CellSet},
    rules::Colour,
};

/// How many logits of policy one logit of searched expectation is worth.
const TRUST: f32 = 3.0;

pub(super) struct Edge {
    pub cell: Cell,
    logit: f32,
    visits: u32,
    /// The sum of the expectations that came back through this move.
    total: f32,
    /// The position after the move and any forced blocks, once it has been evaluated.
    pub child: Option<Box<Node>>,
}

pub(super) struct Node {
    mover: Colour,
    first_impression: f32,
    /// The likeliest first. Never empty.
    pub edges: Vec<Edge>,
}

/// Turns the mover's expectation into Black's, or Black's into the mover's.
pub(super) fn seen_by(mover: Colour, expectation: f32) -> f32 {
    match mover {
        Colour::Black => expectation,
        Colour::White => 1.0 - expectation,
    }
}

impl Edge {
    pub fn record(&mut self, expectation: f32) {
        self.visits += 1;
        self.total += expectation;
    }

    fn mean(&self) -> Option<f32> {
        (self.visits > 0).then(|| self.total / self.visits as f32)
    }
}

impl Node {
    pub fn new(mover: Colour, candidates: &CellSet, answer: Answer) -> Self {
        let edge = |cell| Edge { cell, logit: answer.logit(cell), visits: 0, total: 0.0, child: None };
        let mut edges: Vec<Edge> = candidates.iter().map(edge).collect();
        edges.sort_unstable_by(|a, b| b.logit.total_cmp(&a.logit));
        Self { mover, first_impression: seen_by(mover, answer.expectation()), edges }
    }

    pub fn first_impression(&self) -> f32 {
        self.first_impression
    }

    /// Each move's logit, raised or lowered by what the search found.
    pub fn merits(&self) -> Vec<f32> {
        let bonus = |expectation: f32| {
            let tempered = 0.02 + 0.96 * seen_by(self.mover, expectation);
            TRUST * (tempered / (1.0 - tempered)).ln()
        };
        // An untried move is taken to be as good as the tried ones are on average.
        let visits = self.visits() as f32;
        let priors = softmax(self.edges.iter().map(|edge| edge.logit).collect());
        let untried = bonus((self.first_impression + visits * self.weighted_mean(&priors)) / (1.0 + visits));
        self.edges.iter().map(|edge| edge.logit + edge.mean().map_or(untried, bonus)).collect()
    }

    pub fn improved_policy(&self) -> Vec<f32> {
        softmax(self.merits())
    }

    /// The mean expectation of the tried moves.
    pub fn weighted_mean(&self, weights: &[f32]) -> f32 {
        // This keeps the mean defined when nothing has been tried.
        let mut total_weight = 1e-12;
        let mut total = total_weight * self.first_impression;
        for (edge, weight) in self.edges.iter().zip(weights) {
            if let Some(mean) = edge.mean() {
                total += weight * mean;
                total_weight += weight;
            }
        }
        total / total_weight
    }

    /// The move whose share of the visits lags furthest behind the improved policy.
    pub fn most_neglected(&self) -> usize {
        let visits = self.visits() as f32;
        let policy = self.improved_policy();
        let lag = |index: usize| policy[index] - self.edges[index].visits as f32 / (1.0 + visits);
        (0..policy.len()).max_by(|&a, &b| lag(a).total_cmp(&lag(b))).unwrap_or(0)
    }

    fn visits(&self) -> u32 {
        self.edges.iter().map(|edge| edge.visits).sum()
    }
}

pub(super) fn softmax(mut logits: Vec<f32>) -> Vec<f32> {
    let top = logits.iter().copied().fold(f32::MIN, f32::max);
    for logit in &mut logits {
        *logit = (*logit - top).max(-25.0).exp();
    }
    let total: f32 = logits.iter().sum();
    for share in &mut logits {
        *share /= total;
    }
    logits
}

/// Sequential halving: each round gives fewer of the root's moves more visits.
pub(super) struct Halving {
    /// Added to each move's merit.
    noise: Vec<f32>,
    /// The moves still in the running, by index.
    contenders: Vec<usize>,
    rounds_started: usize,
    visits_due: Vec<usize>,
}

impl Halving {
    /// How many moves each round keeps, and the visits for each.
    const ROUNDS: [(usize, usize); 3] = [(6, 1), (3, 2), (2, 4)];

    /// With Gumbel noise from `rng`, the winner is a sample from the improved policy rather than its best move.
    pub fn new(root: &Node, rng: Option<&mut fastrand::Rng>) -> Self {
        let mut noise = vec![0.0; root.edges.len()];
        if let Some(rng) = rng {
            noise.fill_with(|| -(-rng.f32().max(1e-9).ln()).ln());
        }
        Self { contenders: (0..noise.len()).collect(), noise, rounds_started: 0, visits_due: Vec::new() }
    }

    /// The next move to visit, until the rounds are over.
    pub fn next_visit(&mut self, root: &Node) -> Option<usize> {
        if self.visits_due.is_empty() {
            let &(kept, visits) = Self::ROUNDS.get(self.rounds_started)?;
            self.rounds_started += 1;
            self.rank(root);
            self.contenders.truncate(kept);
            self.visits_due = self.contenders.repeat(visits);
        }
        self.visits_due.pop()
    }

    pub fn winner(&mut self, root: &Node) -> usize {
        self.rank(root);
        self.contenders[0]
    }

    fn rank(&mut self, root: &Node) {
        let merits = root.merits();
        let merit = |index: usize| merits[index] + self.noise[index];
        self.contenders.sort_by(|&a, &b| merit(b).total_cmp(&merit(a)));
    }
}
