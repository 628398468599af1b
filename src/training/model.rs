//! The network in floating point, with its gradients. `engine::network::forward` is its twin in integers.
//!
//! Everything here is inlined into one function, which is compiled for the processor's vector instructions.

use super::sample::{PointFeatures, Sample};
use crate::engine::network::{LANES, layout::*};

pub(super) type Row = [f32; LANES];
pub(super) const ZERO: Row = [0.0; LANES];

/// The policy's share of the loss. It matters only where the two heads share weights.
pub(super) const POLICY_WEIGHT: f32 = 0.05;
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
    pub choices: f64,
    pub policy: f64,
    pub hits: f64,
}

#[inline(always)]
pub(super) fn add_scaled(sum: &mut Row, row: &Row, scale: f32) {
    for lane in 0..LANES {
        sum[lane] += row[lane] * scale;
    }
}

#[inline(always)]
fn dot(a: &Row, b: &Row) -> f32 {
    let mut eight = [0.0; 8];
    for lane in 0..8 {
        eight[lane] = a[lane] * b[lane] + a[lane + 8] * b[lane + 8];
    }
    ((eight[0] + eight[4]) + (eight[2] + eight[6])) + ((eight[1] + eight[5]) + (eight[3] + eight[7]))
}

#[inline(always)]
fn clamp(mut row: Row, [low, high]: [f32; 2]) -> Row {
    for lane in &mut row {
        *lane = if *lane > low { *lane } else { low };
        *lane = if *lane < high { *lane } else { high };
    }
    row
}

/// The part of `gradient` that passes back through the clamp that gave `output`.
#[inline(always)]
fn through_clamp(mut gradient: Row, output: &Row, [low, high]: [f32; 2]) -> Row {
    for lane in 0..LANES {
        let is_inside = output[lane] > low && output[lane] < high;
        gradient[lane] = if is_inside { gradient[lane] } else { 0.0 };
    }
    gradient
}

#[inline(always)]
fn dense(weights: &[Row], input: &[Row], first: usize, bias: usize) -> Row {
    let mut sum = weights[bias];
    for (&x, row) in input.as_flattened().iter().zip(&weights[first..]) {
        add_scaled(&mut sum, row, x);
    }
    sum
}

/// The two rows that make row `i` of a point's vector: the mover's view, then the enemy's.
#[inline(always)]
fn point_rows(point: &PointFeatures, i: usize) -> [usize; 2] {
    let own = usize::from(point.own_row);
    let enemy = usize::from(point.enemy_row);
    if i < VIEW { [own + i, enemy + VIEW + i] } else { [enemy + i - VIEW, own + i] }
}

#[inline(always)]
fn point_vector(weights: &[Row], rows: [usize; 2]) -> Row {
    let mut sum = weights[rows[0]];
    add_scaled(&mut sum, &weights[rows[1]], 1.0);
    clamp(sum, POINT_LIMITS)
}

/// One sample's activations.
#[derive(Default)]
pub(super) struct Pass {
    regions: [[Row; POINT]; REGIONS],
    locals: [Row; REGIONS],
    whole: [Row; POINT + 1],
    hidden: [Row; HIDDEN],
    context: Row,
    pub logit: f32,
    /// Each move's features and its probability.
    pub moves: Vec<(Row, f32)>,
}

impl Pass {
    #[inline(always)]
    pub fn forward(&mut self, weights: &[Row], sample: &Sample) {
        self.regions = Default::default();
        self.whole = Default::default();
        for point in &sample.points {
            let region = &mut self.regions[usize::from(point.region)];
            for (i, sum) in region.iter_mut().enumerate() {
                add_scaled(sum, &point_vector(weights, point_rows(point, i)), 1.0);
            }
        }
        for (region, local) in self.regions.iter_mut().zip(&mut self.locals) {
            for (sum, whole) in region.iter_mut().zip(&mut self.whole) {
                add_scaled(whole, sum, 1.0);
                *sum = clamp(*sum, SIGNED);
            }
            *local = clamp(dense(weights, region, LOCAL.start, LOCAL_BIAS.start), POSITIVE);
            add_scaled(&mut self.whole[POINT], local, 1.0);
        }
        for sum in &mut self.whole {
            *sum = clamp(*sum, SIGNED);
        }
        self.logit = weights[VALUE_BIAS.start + sample.variant][0];
        for i in 0..HIDDEN {
            let first = HIDDEN_WEIGHTS.start + i * (POINT + 1) * LANES;
            let variant_row = sample.variant * HIDDEN + i;
            self.hidden[i] = clamp(dense(weights, &self.whole, first, HIDDEN_BIAS.start + variant_row), POSITIVE);
            self.logit += dot(&self.hidden[i], &weights[VALUE.start + variant_row]);
        }

        self.context = clamp(dense(weights, &self.hidden, CONTEXT.start, CONTEXT_BIAS.start + sample.variant), SIGNED);
        self.moves.clear();
        let mut top = f32::MIN;
        for rows in &sample.moves {
            let mut sum = ZERO;
            for &row in rows {
                add_scaled(&mut sum, &weights[usize::from(row)], 1.0);
            }
            let features = clamp(sum, POSITIVE);
            let logit = dot(&features, &self.context);
            top = top.max(logit);
            self.moves.push((features, logit));
        }
        let mut total = 0.0;
        for (_, logit) in &mut self.moves {
            *logit = (*logit - top).max(-30.0).exp();
            total += *logit;
        }
        for (_, share) in &mut self.moves {
            *share /= total;
        }
    }

    fn chance(&self) -> f32 {
        1.0 / (1.0 + (-self.logit).exp())
    }

    #[inline(always)]
    pub fn score(&self, sample: &Sample, losses: &mut Losses) {
        let divergence = |label: f32, guess: f32| label * (label.max(1e-9) / guess.max(1e-9)).ln();
        losses.positions += 1.0;
        let chance = self.chance();
        losses.value += f64::from(divergence(sample.value, chance) + divergence(1.0 - sample.value, 1.0 - chance));
        if let Some(&(_, best)) = self.moves.first() {
            losses.choices += 1.0;
            losses.policy -= f64::from(best.ln());
            if self.moves[1..].iter().all(|&(_, other)| other < best) {
                losses.hits += 1.0;
            }
        }
    }

    /// Adds the gradient of the value loss plus [`POLICY_WEIGHT`] times the policy loss.
    #[inline(always)]
    pub fn backward(&self, weights: &[Row], sample: &Sample, gradients: &mut [Row]) {
        let mut back = Backward { weights, gradients };
        let mut context = ZERO;
        for (index, (rows, (features, share))) in sample.moves.iter().zip(&self.moves).enumerate() {
            let label = if index == 0 { 1.0 } else { 0.0 };
            let error = POLICY_WEIGHT * (share - label);
            // Most moves are all but ruled out, and their part is too small to matter.
            if error.abs() > POLICY_WEIGHT * 1e-4 {
                add_scaled(&mut context, features, error);
                let gradient = through_clamp(self.context, features, POSITIVE);
                for &row in rows {
                    add_scaled(&mut back.gradients[usize::from(row)], &gradient, error);
                }
            }
        }
        let mut hidden = [ZERO; HIDDEN];
        let context = through_clamp(context, &self.context, SIGNED);
        back.dense(&self.hidden, CONTEXT.start, CONTEXT_BIAS.start + sample.variant, &context, &mut hidden);

        let error = self.chance() - sample.value;
        back.gradients[VALUE_BIAS.start + sample.variant][0] += error;
        let mut whole = [ZERO; POINT + 1];
        for (i, gradient) in hidden.iter_mut().enumerate() {
            let first = HIDDEN_WEIGHTS.start + i * (POINT + 1) * LANES;
            let variant_row = sample.variant * HIDDEN + i;
            add_scaled(&mut back.gradients[VALUE.start + variant_row], &self.hidden[i], error);
            add_scaled(gradient, &weights[VALUE.start + variant_row], error);
            let unclamped = through_clamp(*gradient, &self.hidden[i], POSITIVE);
            back.dense(&self.whole, first, HIDDEN_BIAS.start + variant_row, &unclamped, &mut whole);
        }
        for (gradient, sum) in whole.iter_mut().zip(&self.whole) {
            *gradient = through_clamp(*gradient, sum, SIGNED);
        }
        let mut regions = [[ZERO; POINT]; REGIONS];
        for ((gradients, sums), local) in regions.iter_mut().zip(&self.regions).zip(&self.locals) {
            let unclamped = through_clamp(whole[POINT], local, POSITIVE);
            back.dense(sums, LOCAL.start, LOCAL_BIAS.start, &unclamped, gradients);
            for i in 0..POINT {
                gradients[i] = through_clamp(gradients[i], &sums[i], SIGNED);
                add_scaled(&mut gradients[i], &whole[i], 1.0);
            }
        }
        for point in &sample.points {
            for (i, &gradient) in regions[usize::from(point.region)].iter().enumerate() {
                let rows = point_rows(point, i);
                let gradient = through_clamp(gradient, &point_vector(weights, rows), POINT_LIMITS);
                add_scaled(&mut back.gradients[rows[0]], &gradient, 1.0);
                add_scaled(&mut back.gradients[rows[1]], &gradient, 1.0);
            }
        }
    }
}

struct Backward<'a> {
    weights: &'a [Row],
    gradients: &'a mut [Row],
}

impl Backward<'_> {
    #[inline(always)]
    fn dense(&mut self, input: &[Row], first: usize, bias: usize, output: &Row, to_input: &mut [Row]) {
        add_scaled(&mut self.gradients[bias], output, 1.0);
        let rows = self.weights[first..].iter().zip(&mut self.gradients[first..]);
        let inputs = input.as_flattened().iter().zip(to_input.as_flattened_mut());
        for ((&x, to_input), (weights, gradient)) in inputs.zip(rows) {
            add_scaled(gradient, output, x);
            *to_input += dot(weights, output);
        }
    }
}
