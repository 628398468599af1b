//! The training loop.

use super::{
    Dataset, Epoch, Measures,
    checkpoint::{self, CheckpointError},
    dense::Transposed,
    model::{Losses, Pass},
    optimiser::{Optimiser, State},
    rows::{AlignedRows, Row, ZERO},
};
use crate::{
    engine::{
        Network,
        hashing::mix,
        network::{Backend, layout::ROWS},
    },
    rules::Rule,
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

pub(crate) struct Fit {
    optimiser: Optimiser,
    pub history: Vec<Epoch>,
}

impl Fit {
    /// Starts from the network `start`, or else from random weights.
    pub fn new(start: Option<&Network>, seed: u64) -> Self {
        Self { optimiser: Optimiser::new(State::new(start.map(Network::to_floats), seed)), history: Vec::new() }
    }

    /// From now on, changes only the weights that no other rule uses.
    pub fn keep_to(&mut self, rule: Rule) {
        self.optimiser.keep_to(rule);
    }

    /// Passes over the training positions once, telling `progress` how many each batch held.
    pub fn epoch(&mut self, data: &Dataset, schedule: Schedule, progress: &mut dyn FnMut(usize)) -> Epoch {
        let mut weights = AlignedRows::zeroed(ROWS);
        let mut gradients = AlignedRows::zeroed(ROWS);
        let mut pass = Pass::default();
        let mut losses = Losses::default();
        let (positions, _) = data.sizes();
        let epochs_done = self.history.len();
        data.each_batch(schedule.batch, mix(mix(schedule.seed) ^ epochs_done as u64), |batch| {
            let share_of_epoch = (losses.positions / positions as f64).min(1.0) as f32;
            let done = (epochs_done as f32 + share_of_epoch) / schedule.epochs as f32;
            let rate = schedule.rate_at(done);
            Backend::fastest().vectorise(
                #[inline(always)]
                || {
                    self.optimiser.weights(&mut weights);
                    let transposed = Transposed::new(&weights);
                    gradients.fill(ZERO);
                    for sample in batch {
                        pass.forward(&weights, sample);
                        pass.score(sample, &mut losses);
                        pass.backward(&weights, &transposed, sample, &mut gradients);
                    }
                    self.optimiser.step(&gradients, rate);
                },
            );
            progress(batch.len());
        });
        let epoch = Epoch { training: losses.into(), validation: self.validate(data) };
        self.history.push(epoch);
        epoch
    }

    pub fn validate(&self, data: &Dataset) -> Measures {
        let weights = self.weights();
        let mut pass = Pass::default();
        let mut losses = Losses::default();
        data.each_held_out(|sample| {
            pass.forward(&weights, sample);
            pass.score(sample, &mut losses);
        });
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

    pub fn checkpoint(&self) -> Vec<u8> {
        checkpoint::write(&self.history, &self.optimiser.state)
    }

    pub fn resume(bytes: &[u8]) -> Result<Self, CheckpointError> {
        let (history, state) = checkpoint::read(bytes)?;
        Ok(Self { optimiser: Optimiser::new(state), history })
    }
}
