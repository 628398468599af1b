//! AdamW over the parts of the weights.

use super::{
    parts::{PARTS, Tie, belongs_to, first_parts, parts_to_add_to, ties},
    rows::{Row, ZERO, add_scaled},
};
use crate::{
    engine::network::{LANES, layout::*},
    rules::Rule,
};

/// How much of Adam's first and second moments is kept at each step.
const BETA_1: f32 = 0.9;
const BETA_2: f32 = 0.999;
/// Pulls a weight's own part towards zero, and so the weight towards its relatives and its base.
const DECAY: f32 = 0.05;

/// All that a checkpoint needs of an optimiser.
pub(super) struct State {
    pub steps: u64,
    /// The weights that the parts are added to.
    pub base: Vec<Row>,
    pub parts: Vec<Row>,
    /// Adam's two moments of each part's gradient.
    pub means: Vec<Row>,
    pub squares: Vec<Row>,
}

impl State {
    pub fn new(base: Option<Vec<Row>>, seed: u64) -> Self {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let parts = match &base {
            Some(base) => parts_to_add_to(base, rng),
            None => first_parts(rng),
        };
        let base = base.unwrap_or_else(|| vec![ZERO; ROWS]);
        Self { steps: 0, base, parts, means: vec![ZERO; PARTS], squares: vec![ZERO; PARTS] }
    }
}

pub(super) struct Optimiser {
    pub state: State,
    ties: Vec<Tie>,
    /// The parts that may change.
    free: Vec<usize>,
    gradients: Vec<Row>,
}

impl Optimiser {
    pub fn new(state: State) -> Self {
        Self { state, ties: ties(), free: (0..PARTS).collect(), gradients: vec![ZERO; PARTS] }
    }

    /// From now on, changes only what no other rule uses.
    pub fn keep_to(&mut self, rule: Rule) {
        self.free.retain(|&part| belongs_to(rule, part));
    }

    /// Sums the parts into the network's weights.
    #[inline(always)]
    pub fn weights(&self, weights: &mut [Row]) {
        weights.copy_from_slice(&self.state.base);
        for tie in &self.ties {
            add_scaled(&mut weights[tie.row], &self.state.parts[tie.part], 1.0);
        }
    }

    #[inline(always)]
    pub fn step(&mut self, gradients: &[Row], rate: f32) {
        self.gradients.fill(ZERO);
        for tie in &self.ties {
            add_scaled(&mut self.gradients[tie.part], &gradients[tie.row], 1.0);
        }
        let State { steps, parts, means, squares, .. } = &mut self.state;
        *steps = steps.saturating_add(1);
        let bias_correction = |beta: f32| 1.0 - beta.powi((*steps).min(1 << 20) as i32);
        let step_size = rate * bias_correction(BETA_2).sqrt() / bias_correction(BETA_1);
        for &index in &self.free {
            let part = &mut parts[index];
            let mean = &mut means[index];
            let square = &mut squares[index];
            let gradient = &self.gradients[index];
            let is_shared = index >= ROWS;
            let decay = if is_shared { DECAY / 10.0 } else { DECAY };
            // A variant's layers see few samples in a batch, so their own parts move more slowly.
            let pace = if (VALUE.start..ROWS).contains(&index) { 0.25 } else { 1.0 };
            let keep = 1.0 - rate * decay;
            for lane in 0..LANES {
                // The tiny terms keep unused moments from sinking into slow subnormal numbers.
                mean[lane] = BETA_1 * mean[lane] + (1.0 - BETA_1) * gradient[lane] + 1e-20;
                square[lane] = BETA_2 * square[lane] + (1.0 - BETA_2) * gradient[lane] * gradient[lane] + 1e-20;
                part[lane] = keep * part[lane] - pace * step_size * mean[lane] / (square[lane].sqrt() + 1e-3);
            }
        }
    }
}
