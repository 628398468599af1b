//! AdamW over factored weights.
//!
//! Most codes are rare, and renju and caro have fewer games than freestyle. So each weight is trained as a sum:
//! a part of its own, and parts that it shares with its relatives. Inference sees only the sums.

use super::model::{Row, ZERO, add_scaled};
use crate::engine::{
    network::{LANES, layout::*},
    shape::classes_by_code,
};

const CLASSES: usize = 16;
/// Shared parts follow the weights' own: one for each class in each table, then one for all variants.
const CLASS_PARTS: usize = ROWS;
const VARIANT_PARTS: usize = CLASS_PARTS + 2 * CLASSES * CODE_ROWS;
const PARTS: usize = VARIANT_PARTS + 2 * HIDDEN + 2;

/// How much of Adam's first and second moments is kept at each step.
const BETA_1: f32 = 0.9;
const BETA_2: f32 = 0.999;
/// Pulls a weight's own part towards zero, and so the weight towards its relatives.
const DECAY: f32 = 0.05;

/// Why saved bytes are not an optimiser's state.
#[derive(Debug, thiserror::Error)]
pub(crate) enum StateError {
    #[error("it holds the wrong number of weights")]
    Length,
    #[error("it holds a number that is not finite")]
    NotFinite,
}

pub(super) struct Optimiser {
    parts: Vec<Row>,
    /// Adam's two moments of each part's gradient.
    means: Vec<Row>,
    squares: Vec<Row>,
    steps: u64,
    /// Each weight row with a part that it includes.
    ties: Vec<(u32, u32)>,
    gradients: Vec<Row>,
}

impl Optimiser {
    pub fn new(seed: u64) -> Self {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut parts = vec![ZERO; PARTS];
        let mut scatter = |rows: std::ops::Range<usize>, mean: f32, spread: f32| {
            parts[rows].as_flattened_mut().fill_with(|| mean + spread * (2.0 * rng.f32() - 1.0));
        };
        scatter(CLASS_PARTS..CLASS_PARTS + CLASSES * CODE_ROWS, 0.003, 0.02);
        scatter(OFFSET, 0.1, 0.1);
        scatter(LOCAL.start..CONTEXT.start, 0.0, 0.15);
        scatter(CONTEXT, 0.0, 0.05);
        scatter(VARIANT_PARTS..PARTS, 0.0, 0.2);
        scatter(PARTS - 2..PARTS - 1, 0.0, 1.0);
        Self {
            parts,
            means: vec![ZERO; PARTS],
            squares: vec![ZERO; PARTS],
            steps: 0,
            ties: ties(),
            gradients: vec![ZERO; PARTS],
        }
    }

    /// Sums the parts into the network's weights.
    #[inline(always)]
    pub fn weights(&self, weights: &mut [Row]) {
        weights.fill(ZERO);
        for &(row, part) in &self.ties {
            add_scaled(&mut weights[row as usize], &self.parts[part as usize], 1.0);
        }
    }

    #[inline(always)]
    pub fn step(&mut self, gradients: &[Row], rate: f32) {
        self.gradients.fill(ZERO);
        for &(row, part) in &self.ties {
            add_scaled(&mut self.gradients[part as usize], &gradients[row as usize], 1.0);
        }
        self.steps += 1;
        let bias_correction = |beta: f32| 1.0 - beta.powi(self.steps.min(1 << 20) as i32);
        let step_size = rate * bias_correction(BETA_2).sqrt() / bias_correction(BETA_1);
        for index in 0..PARTS {
            let part = &mut self.parts[index];
            let mean = &mut self.means[index];
            let square = &mut self.squares[index];
            let gradient = &self.gradients[index];
            let decay = if index < EDGE.start { DECAY } else { DECAY / 10.0 };
            let keep = 1.0 - rate * decay;
            for lane in 0..LANES {
                // The tiny terms keep unused moments from sinking into slow subnormal numbers.
                mean[lane] = BETA_1 * mean[lane] + (1.0 - BETA_1) * gradient[lane] + 1e-20;
                square[lane] = BETA_2 * square[lane] + (1.0 - BETA_2) * gradient[lane] * gradient[lane] + 1e-20;
                part[lane] = keep * part[lane] - step_size * mean[lane] / (square[lane].sqrt() + 1e-3);
            }
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = self.steps.to_le_bytes().to_vec();
        for rows in [&self.parts, &self.means, &self.squares] {
            for number in rows.as_flattened() {
                bytes.extend(number.to_le_bytes());
            }
        }
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, StateError> {
        let (steps, rest) = bytes.split_first_chunk().ok_or(StateError::Length)?;
        if rest.len() != 3 * PARTS * size_of::<Row>() {
            return Err(StateError::Length);
        }
        let (numbers, _) = rest.as_chunks();
        let mut optimiser = Self { steps: u64::from_le_bytes(*steps), ..Self::new(0) };
        let tables = [&mut optimiser.parts, &mut optimiser.means, &mut optimiser.squares];
        let slots = tables.into_iter().flat_map(|rows| rows.as_flattened_mut());
        for (slot, number) in slots.zip(numbers) {
            *slot = f32::from_le_bytes(*number);
            if !slot.is_finite() {
                return Err(StateError::NotFinite);
            }
        }
        Ok(optimiser)
    }
}

fn ties() -> Vec<(u32, u32)> {
    let mut ties = Vec::new();
    for (code, classes) in classes_by_code().into_iter().enumerate() {
        // Code 0 adds nothing to the value, so that empty space, and with it the board's size, does not count.
        let first_row = if code == 0 { POINT } else { 0 };
        for i in first_row..CODE_ROWS {
            // Black's rows in renju include everybody else's parts as well as their own.
            for (restricted, restricted_part) in [(false, false), (true, false), (true, true)] {
                let row = code_row(restricted, code) + i;
                ties.push((row, code_row(restricted_part, code) + i));
                let first_class = if restricted_part { CLASSES } else { 0 };
                for class in classes {
                    ties.push((row, CLASS_PARTS + (first_class + class as usize) * CODE_ROWS + i));
                }
            }
        }
    }
    ties.extend((EMBEDDING.end..ROWS).map(|row| (row, row)));
    let mut part = VARIANT_PARTS;
    for section in [HIDDEN_BIAS, VALUE, CONTEXT_BIAS, VALUE_BIAS] {
        let width = section.len() / VARIANTS;
        ties.extend(section.enumerate().map(|(i, row)| (row, part + i % width)));
        part += width;
    }
    ties.into_iter().map(|(row, part)| (row as u32, part as u32)).collect()
}
