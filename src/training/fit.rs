//! The training loop and its checkpoints.

use serde::{Deserialize, Serialize};

use super::{
    Dataset,
    model::{Losses, Pass, Row, ZERO},
    optimiser::{Optimiser, StateError},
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

impl Schedule {
    /// The learning rate once this share of the training is done. It starts with a short ramp.
    fn rate_at(self, done: f32) -> f32 {
        let warm_up = done * 50.0 + 0.05;
        let cosine = 0.5 + 0.5 * (done * std::f32::consts::PI).cos();
        self.rate * warm_up.min(cosine)
    }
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

#[derive(Debug, thiserror::Error)]
pub(crate) enum CheckpointError {
    #[error("this is not a checkpoint of a version that this program reads")]
    NotACheckpoint,
    #[error("the checkpoint is damaged: its history cannot be read")]
    History,
    #[error("the checkpoint is damaged, or from another version: {0}")]
    State(#[from] StateError),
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
        let mut weights = vec![ZERO; ROWS];
        let mut gradients = vec![ZERO; ROWS];
        let mut pass = Pass::default();
        let mut losses = Losses::default();
        let batches = order.chunks(schedule.batch);
        let count = batches.len() as f32;
        for (index, batch) in batches.enumerate() {
            let done = (self.history.len() as f32 + index as f32 / count) / schedule.epochs as f32;
            let rate = schedule.rate_at(done);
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
        let weights = self.weights();
        let mut pass = Pass::default();
        let mut losses = Losses::default();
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
        let history = serde_json::to_vec(&self.history).unwrap_or_default();
        [MAGIC, &history, b"\n", &self.optimiser.to_bytes()].concat()
    }

    pub fn resume(checkpoint: &[u8]) -> Result<Self, CheckpointError> {
        let body = checkpoint.strip_prefix(MAGIC).ok_or(CheckpointError::NotACheckpoint)?;
        let line_end = body.iter().position(|&byte| byte == b'\n').ok_or(CheckpointError::History)?;
        let history = serde_json::from_slice(&body[..line_end]).map_err(|_| CheckpointError::History)?;
        let optimiser = Optimiser::from_bytes(&body[line_end + 1..])?;
        Ok(Self { optimiser, history })
    }
}
