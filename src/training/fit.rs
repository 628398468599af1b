//! The training loop and its checkpoints.

use serde::{Deserialize, Serialize};

use super::{
    Dataset,
    model::{Losses, Pass, Row, ZERO},
    optimiser::Optimiser,
    sample::Sample,
};
use crate::engine::{
    Network,
    network::{Backend, layout::ROWS},
    position::mix,
};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Schedule {
    pub epochs: usize,
    pub batch: usize,
    /// The highest learning rate. It falls to nothing along half a cosine.
    pub rate: f32,
    pub seed: u64,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Measures {
    pub value_loss: f64,
    pub policy_loss: f64,
    /// How often the policy's first choice is the labelled move.
    pub accuracy: f64,
}

impl From<Losses> for Measures {
    fn from(sums: Losses) -> Self {
        let choices = sums.choices.max(1.0);
        Self {
            value_loss: sums.value / sums.positions.max(1.0),
            policy_loss: sums.policy / choices,
            accuracy: sums.hits / choices,
        }
    }
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Epoch {
    pub training: Measures,
    pub validation: Measures,
}

pub(crate) struct Fit {
    optimiser: Optimiser,
    pub history: Vec<Epoch>,
}

const MAGIC: &[u8] = b"TENGENCK\x01";

impl Fit {
    pub fn new(seed: u64) -> Self {
        Self { optimiser: Optimiser::new(seed), history: Vec::new() }
    }

    /// Passes over the training positions once, telling `progress` how many each batch held.
    pub fn epoch(&mut self, data: &Dataset, schedule: Schedule, progress: &mut dyn FnMut(usize)) -> Epoch {
        let mut order: Vec<&Sample> = data.training.iter().collect();
        fastrand::Rng::with_seed(mix(schedule.seed) ^ self.history.len() as u64).shuffle(&mut order);
        let (mut weights, mut gradients) = (vec![ZERO; ROWS], vec![ZERO; ROWS]);
        let (mut pass, mut losses) = (Pass::default(), Losses::default());
        let batches = order.chunks(schedule.batch);
        let count = batches.len() as f32;
        for (index, batch) in batches.enumerate() {
            let done = (self.history.len() as f32 + index as f32 / count) / schedule.epochs as f32;
            let rate = schedule.rate * (done * 50.0 + 0.05).min(0.5 + 0.5 * (done * std::f32::consts::PI).cos());
            Backend::fastest().vectorise(
                #[inline(always)]
                || {
                    self.optimiser.weights(&mut weights);
                    gradients.fill(ZERO);
                    for sample in batch {
                        pass.forward(&weights, sample);
                        pass.score(sample, &mut losses);
                        pass.backward(&weights, sample, &mut gradients);
                    }
                    self.optimiser.step(&gradients, rate);
                },
            );
            progress(batch.len());
        }
        let epoch = Epoch { training: losses.into(), validation: self.validate(data) };
        self.history.push(epoch);
        epoch
    }

    pub fn validate(&self, data: &Dataset) -> Measures {
        let (weights, mut pass, mut losses) = (self.weights(), Pass::default(), Losses::default());
        for sample in &data.validation {
            pass.forward(&weights, sample);
            pass.score(sample, &mut losses);
        }
        losses.into()
    }

    pub fn network(&self) -> Network {
        Network::quantise(&self.weights())
    }

    pub(super) fn weights(&self) -> Vec<Row> {
        let mut weights = vec![ZERO; ROWS];
        self.optimiser.weights(&mut weights);
        weights
    }

    /// The magic, the history as one line of JSON, and the optimiser's state.
    pub fn checkpoint(&self) -> Vec<u8> {
        [MAGIC, &serde_json::to_vec(&self.history).unwrap_or_default(), b"\n", &self.optimiser.to_bytes()].concat()
    }

    pub fn resume(checkpoint: &[u8]) -> Option<Self> {
        let mut parts = checkpoint.strip_prefix(MAGIC)?.splitn(2, |&byte| byte == b'\n');
        Some(Self {
            history: serde_json::from_slice(parts.next()?).ok()?,
            optimiser: Optimiser::from_bytes(parts.next()?)?,
        })
    }
}
