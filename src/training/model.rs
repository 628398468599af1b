//! The network in floating point, with its gradients. `engine::network::forward` is its twin in integers.
//!
//! Everything here is inlined into one function, which is compiled for the processor's vector instructions.

use super::{
    dense::{Dense, Transposed},
    follow_ups::FollowUps,
    rows::{self, AlignedRows, Row, ZERO, add_products, add_rows, add_scaled, clamp, dot, through_clamp},
    sample::Sample,
};
use crate::engine::network::layout::*;

/// The policy's and the draw's shares of the loss. They matter only where the outputs share weights.
pub(super) const POLICY_WEIGHT: f32 = 0.12;
pub(super) const DRAW_WEIGHT: f32 = 0.1;
/// The policy's first look has a loss of its own, since it must pick the likely moves unaided.
pub(super) const FIRST_LOOK_WEIGHT: f32 = 0.03;
const POINT_LIMITS: [f32; 2] = [POINT_RANGE[0] as f32 / ONE as f32, POINT_RANGE[1] as f32 / ONE as f32];
const MOST: f32 = MAX_ACTIVATION as f32 / ONE as f32;
const SIGNED: [f32; 2] = [-MOST, MOST];
const POSITIVE: [f32; 2] = [0.0, MOST];

/// Sums over some samples.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Losses {
    pub positions: f64,
    /// Cross-entropy, less the labels' own entropy, so that a perfect fit is 0.
    pub value: f64,
    /// The samples that have a result, which the draw loss is summed over.
    pub results: f64,
    pub draw: f64,
    pub choices: f64,
    pub policy: f64,
    pub first_look: f64,
    pub hits: f64,
}

/// One sample's activations, aligned so that each row fills one cache line.
#[derive(Default)]
#[repr(align(64))]
pub(super) struct Pass {
    /// [`POINT`] rows for each.
    points: AlignedRows,
    regions: [[Row; POINT]; REGIONS],
    locals: [[Row; LOCAL]; REGIONS],
    whole: [Row; POINT + LOCAL],
    hidden: [Row; HIDDEN],
    context: [Row; CONTEXT],
    pub logit: f32,
    pub draw_logit: f32,
    /// Each move's own features.
    features: Vec<[Row; 1]>,
    follow_ups: FollowUps,
    /// The places of the moves that get a second look.
    likely: Vec<usize>,
    /// Each move's probability after the first look, and after the second.
    first_shares: Vec<f32>,
    pub shares: Vec<f32>,
    /// Room for the gradient of each point.
    of_points: AlignedRows,
}

/// The rows that a sample's variant and threat state choose.
impl Sample {
    fn local_layer(&self, region: usize) -> Dense {
        let kind = REGION_KINDS[region];
        Dense { weights: LOCAL_WEIGHTS.at(self.variant, kind), bias: LOCAL_BIAS.at(self.variant, kind) }
    }

    fn hidden_layer(&self) -> Dense {
        Dense { weights: HIDDEN_WEIGHTS.at(self.variant, 0), bias: HIDDEN_BIAS.at(self.variant, self.threat_state) }
    }

    fn context_layer(&self) -> Dense {
        Dense { weights: CONTEXT_WEIGHTS.at(self.variant, 0), bias: CONTEXT_BIAS.at(self.variant, 0) }
    }

    /// The weights of the value and of the draw, in the order of their biases' lanes.
    fn output_rows(&self) -> [usize; 2] {
        [VALUE.at(self.variant, self.threat_state), DRAW.at(self.variant, 0)]
    }

    fn draw_label(&self) -> Option<f32> {
        self.drawn.map(|drawn| if drawn { 1.0 } else { 0.0 })
    }
}

fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

fn divergence(label: f32, logit: f32) -> f64 {
    let term = |label: f32, guess: f32| label * (label.max(1e-9) / guess.max(1e-9)).ln();
    f64::from(term(label, sigmoid(logit)) + term(1.0 - label, sigmoid(-logit)))
}

/// Turns logits into probabilities.
#[inline(always)]
fn softmax(logits: &mut [f32]) {
    let top = logits.iter().copied().fold(f32::MIN, f32::max);
    let mut total = 0.0;
    for logit in logits.iter_mut() {
        *logit = (*logit - top).max(-30.0).exp();
        total += *logit;
    }
    for share in logits {
        *share /= total;
    }
}

/// The gradient of the cross-entropy by one move's logit. The move to learn is the first.
#[inline(always)]
fn policy_error(shares: &[f32], index: usize) -> f32 {
    if index == 0 { shares[0] - 1.0 } else { shares[index] }
}

impl Pass {
    #[inline(always)]
    pub fn forward(&mut self, weights: &[Row], sample: &Sample) {
        self.embed(weights, sample);
        self.whole = Default::default();
        for (index, region) in self.regions.iter_mut().enumerate() {
            add_rows(&mut self.whole, region, 1.0);
            *region = clamp(*region, SIGNED);
            self.locals[index] = clamp(sample.local_layer(index).forward(weights, region), POSITIVE);
            add_rows(&mut self.whole[POINT..], &self.locals[index], 1.0);
        }
        self.whole = clamp(self.whole, SIGNED);
        self.hidden = clamp(sample.hidden_layer().forward(weights, &self.whole), POSITIVE);
        let biases = weights[OUTPUT_BIAS.at(sample.variant, 0)];
        let [value, draw] = sample.output_rows();
        self.logit = biases[0] + dot(&self.hidden, &weights[value..]);
        self.draw_logit = biases[1] + dot(&self.hidden, &weights[draw..]);
        self.first_look(weights, sample);
        self.second_look(weights, sample);
        softmax(&mut self.first_shares);
        softmax(&mut self.shares);
    }

    #[inline(always)]
    fn embed(&mut self, weights: &[Row], sample: &Sample) {
        self.regions = Default::default();
        self.points.reset(POINT * sample.points.len());
        for (point, vector) in sample.points.iter().zip(self.points.as_chunks_mut().0) {
            let mut sums = [ZERO; POINT];
            for (view, terms) in sums.as_chunks_mut::<VIEW>().0.iter_mut().zip(&point.views) {
                for &first in terms {
                    add_rows(view, &weights[first as usize..][..VIEW], 1.0);
                }
            }
            *vector = clamp(sums, POINT_LIMITS);
            add_rows(&mut self.regions[point.region as usize], vector, 1.0);
        }
    }

    /// Leaves logits in `first_shares`.
    #[inline(always)]
    fn first_look(&mut self, weights: &[Row], sample: &Sample) {
        self.context = clamp(sample.context_layer().forward(weights, &self.hidden), SIGNED);
        self.features.clear();
        self.first_shares.clear();
        let (points, _) = self.points.as_chunks::<POINT>();
        for candidate in &sample.moves {
            let mut sum = ZERO;
            for &row in &candidate.rows {
                add_scaled(&mut sum, &weights[row as usize], 1.0);
            }
            let features = clamp([sum], POSITIVE);
            let mut products = ZERO;
            add_products(&mut products, &features, &self.context);
            add_products(&mut products, &points[candidate.point as usize], &self.context[1..]);
            self.features.push(features);
            self.first_shares.push(rows::total(products));
        }
    }

    /// Leaves logits in `shares`.
    #[inline(always)]
    fn second_look(&mut self, weights: &[Row], sample: &Sample) {
        self.follow_ups = FollowUps::new(sample);
        self.shares.clone_from(&self.first_shares);
        let top = self.shares.iter().copied().fold(f32::MIN, f32::max);
        self.likely.clear();
        self.likely.extend((0..self.shares.len()).filter(|&index| self.shares[index] > top - LIKELY_WITHIN));
        for &index in &self.likely {
            self.shares[index] += self.follow_ups.forward(weights, &self.points, &sample.moves[index]);
        }
    }

    #[inline(always)]
    pub fn score(&self, sample: &Sample, losses: &mut Losses) {
        losses.positions += 1.0;
        losses.value += divergence(sample.expectation, self.logit);
        if let Some(label) = sample.draw_label() {
            losses.results += 1.0;
            losses.draw += divergence(label, self.draw_logit);
        }
        if let Some((&best, others)) = self.shares.split_first() {
            losses.choices += 1.0;
            losses.policy -= f64::from(best.ln());
            losses.first_look -= f64::from(self.first_shares[0].ln());
            if others.iter().all(|&other| other < best) {
                losses.hits += 1.0;
            }
        }
    }

    /// Adds the gradient of the weighted sum of the losses.
    #[inline(always)]
    pub fn backward(&mut self, weights: &[Row], transposed: &Transposed, sample: &Sample, gradients: &mut [Row]) {
        let of_context = through_clamp(self.back_from_moves(weights, sample, gradients), &self.context, SIGNED);
        let mut of_hidden = sample.context_layer().backward(transposed, gradients, &self.hidden, &of_context);
        let value_error = sigmoid(self.logit) - sample.expectation;
        let draw_error = sample.draw_label().map_or(0.0, |label| DRAW_WEIGHT * (sigmoid(self.draw_logit) - label));
        for (lane, (first, error)) in sample.output_rows().into_iter().zip([value_error, draw_error]).enumerate() {
            gradients[OUTPUT_BIAS.at(sample.variant, 0)][lane] += error;
            add_rows(&mut gradients[first..], &self.hidden, error);
            add_rows(&mut of_hidden, &weights[first..], error);
        }
        let of_hidden = through_clamp(of_hidden, &self.hidden, POSITIVE);
        let of_whole = sample.hidden_layer().backward(transposed, gradients, &self.whole, &of_hidden);
        let of_whole = through_clamp(of_whole, &self.whole, SIGNED);

        let mut of_regions = [[ZERO; POINT]; REGIONS];
        for (index, region) in self.regions.iter().enumerate() {
            let of_local = through_clamp(std::array::from_fn(|i| of_whole[POINT + i]), &self.locals[index], POSITIVE);
            let of_region = sample.local_layer(index).backward(transposed, gradients, region, &of_local);
            of_regions[index] = through_clamp(of_region, region, SIGNED);
            add_rows(&mut of_regions[index], &of_whole, 1.0);
        }
        let (vectors, _) = self.points.as_chunks::<POINT>();
        let (of_vectors, _) = self.of_points.as_chunks_mut::<POINT>();
        for ((point, vector), of_vector) in sample.points.iter().zip(vectors).zip(of_vectors) {
            add_rows(of_vector, &of_regions[point.region as usize], 1.0);
            let of_sums = through_clamp(*of_vector, vector, POINT_LIMITS);
            for (of_view, terms) in of_sums.as_chunks::<VIEW>().0.iter().zip(&point.views) {
                for &first in terms {
                    add_rows(&mut gradients[first as usize..][..VIEW], of_view, 1.0);
                }
            }
        }
    }

    /// Starts the points' gradients with the policy's part, and gives the context's.
    #[inline(always)]
    fn back_from_moves(&mut self, weights: &[Row], sample: &Sample, gradients: &mut [Row]) -> [Row; CONTEXT] {
        self.of_points.reset(self.points.len());
        for &index in &self.likely {
            let error = POLICY_WEIGHT * policy_error(&self.shares, index);
            let points = (&self.points[..], &mut self.of_points[..]);
            self.follow_ups.backward((weights, gradients), points, &sample.moves[index], error);
        }
        let (points, _) = self.points.as_chunks::<POINT>();
        let (of_points, _) = self.of_points.as_chunks_mut::<POINT>();
        let mut of_context = [ZERO; CONTEXT];
        for (index, (candidate, features)) in sample.moves.iter().zip(&self.features).enumerate() {
            let first_error = FIRST_LOOK_WEIGHT * policy_error(&self.first_shares, index);
            let error = first_error + POLICY_WEIGHT * policy_error(&self.shares, index);
            // Most moves are all but ruled out, and their part is too small to matter.
            if error.abs() > POLICY_WEIGHT * 1e-4 {
                let point = candidate.point as usize;
                add_rows(&mut of_context, features, error);
                add_rows(&mut of_context[1..], &points[point], error);
                add_rows(&mut of_points[point], &self.context[1..], error);
                let [of_sum] = through_clamp([self.context[0]], features, POSITIVE);
                for &row in &candidate.rows {
                    add_scaled(&mut gradients[row as usize], &of_sum, error);
                }
            }
        }
        of_context
    }
}
