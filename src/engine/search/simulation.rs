//! Proves a position by the attacking moves that won a similar one, its model. Every defence is still tried, so a poor
//! model can only waste time. Most defences change nothing that matters, and this refutes them without the network.

use super::{
    params::PLY,
    table::{Bound, Entry},
    worker::Worker,
};
use crate::engine::{
    grid::{Cell, CellSet},
    score::{MAX_EVAL, MAX_PLY, Score, is_loss, is_win, win_at},
};

/// A simulation gives up after so many nodes.
const MOST_NODES: u64 = 20_000;

/// How a position's key differs from its model's. The same move on both boards leaves that as it is.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Model(u64);

impl Model {
    pub const ITSELF: Self = Self(0);

    pub fn between(key: u64, model_key: u64) -> Self {
        Self(key ^ model_key)
    }

    fn key_for(self, key: u64) -> u64 {
        key ^ self.0
    }
}

impl Worker<'_> {
    /// The score of the mover's win, if the model's moves give one.
    pub(super) fn simulate(&mut self, model: Model) -> Option<Score> {
        let last_node = self.nodes + MOST_NODES;
        Simulation { worker: self, last_node }.attack(model)
    }

    /// The move that won the model of this position.
    pub(super) fn winning_move_in(&self, model: Model) -> Option<Cell> {
        let entry = self.probe_key(model.key_for(self.position.key()))?;
        (entry.is_proof() && is_win(entry.score)).then_some(entry.cell)
    }

    /// The model of the position before the opponent's four, as one for the position after the mover's `block`.
    pub(super) fn model_without_four(&self, block: Cell, model: Model) -> Model {
        let before_four = self.position.key_at(self.position.ply().saturating_sub(1));
        Model::between(self.position.key_after(block), model.key_for(before_four))
    }

    pub(super) fn proved_score(&self) -> Option<Score> {
        self.probe().filter(Entry::is_proof).map(|entry| entry.score)
    }

    pub(super) fn store_proof(&self, cell: Cell, score: Score) {
        let eval = score.clamp(-MAX_EVAL, MAX_EVAL);
        self.store(Entry { cell, score, eval, depth: 8 * PLY, bound: Bound::Exact });
    }
}

/// Its methods give the attacker's score, if that is a win.
struct Simulation<'w, 'a> {
    worker: &'w mut Worker<'a>,
    last_node: u64,
}

impl Simulation<'_, '_> {
    fn attack(&mut self, model: Model) -> Option<Score> {
        let worker = &mut *self.worker;
        if let Some(score) = worker.position.verdict().or_else(|| worker.proved_score()) {
            return is_win(score).then_some(score);
        }
        if worker.stopped || worker.nodes >= self.last_node || worker.position.ply() + 4 >= MAX_PLY {
            return None;
        }
        let copied = worker.winning_move_in(model);
        if worker.position.faces_four() {
            return worker.position.blocks().into_iter().find_map(|block| {
                let model = if copied == Some(block) { model } else { self.worker.model_without_four(block, model) };
                self.attack_with(block, model)
            });
        }
        if let Some(cell) = copied
            && worker.position.is_legal(cell)
            && let Some(score) = self.attack_with(cell, model)
        {
            return Some(score);
        }
        self.worker.win_by_fours().map(|(_, score)| score)
    }

    fn attack_with(&mut self, cell: Cell, model: Model) -> Option<Score> {
        self.worker.make(cell);
        let score = self.against_every_defence(model);
        self.worker.position.unmake();
        self.worker.store_proof(cell, score?);
        score
    }

    fn against_every_defence(&mut self, model: Model) -> Option<Score> {
        let position = &self.worker.position;
        if let Some(score) = position.verdict() {
            return is_loss(score).then_some(-score);
        }
        if position.faces_four() {
            let blocks = position.blocks().into_iter().collect();
            return self.against(&blocks, model, Score::MAX);
        }
        if let Some(zone) = self.worker.threat_zone() {
            let elsewhere = win_at(self.worker.position.ply() + usize::from(zone.plies));
            return self.against(&zone.cells, model, elsewhere);
        }
        self.worker.position.pass();
        let after_pass = self.attack(model);
        self.worker.position.unmake();
        self.against(&self.worker.position.vacant(), model, after_pass?)
    }

    /// The attacker's slowest win, given its score against the moves that are not among the `defences`.
    fn against(&mut self, defences: &CellSet, model: Model, elsewhere: Score) -> Option<Score> {
        let model_after_pass = model.key_for(self.worker.position.key_after_pass());
        let mut slowest = elsewhere;
        for cell in defences.iter() {
            if !self.worker.position.is_legal(cell) {
                continue;
            }
            self.worker.make(cell);
            let keeps_model = self.worker.position.faces_four() || self.worker.winning_move_in(model).is_some();
            let like_a_pass = Model::between(self.worker.position.key(), model_after_pass);
            let score = self.attack(if keeps_model { model } else { like_a_pass });
            self.worker.position.unmake();
            slowest = slowest.min(score?);
        }
        Some(slowest)
    }
}
