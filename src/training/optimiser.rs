//! AdamW over factored weights.
//!
//! Most codes are rare, and renju and caro have fewer games than freestyle. So each weight is trained as a sum:
//! a part of its own, and parts that it shares with its relatives. Inference sees only the sums.

use super::model::{Row, ZERO, add_scaled};
use crate::engine::{
    network::{LANES, features::VARIANTS, layout::*},
    shape::classes_by_code,
};

const CLASSES: usize = 16;
/// Shared parts follow the weights' own: one for each class in each table, then one for all variants.
const CLASS_PARTS: usize = ROWS;
const VARIANT_PARTS: usize = CLASS_PARTS + 2 * CLASSES * CODE_ROWS;
const PARTS: usize = VARIANT_PARTS + 2 * HIDDEN + 2;

const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.999;
/// Pulls a weight's own part towards zero, and so the weight towards its relatives.
const DECAY: f32 = 0.05;

pub(super) struct Optimiser {
    /// The parts, then Adam's two moments of each.
    state: [Vec<Row>; 3],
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
            state: [parts, vec![ZERO; PARTS], vec![ZERO; PARTS]],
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
            add_scaled(&mut weights[row as usize], &self.state[0][part as usize], 1.0);
        }
    }

    #[inline(always)]
    pub fn step(&mut self, gradients: &[Row], rate: f32) {
        self.gradients.fill(ZERO);
        for &(row, part) in &self.ties {
            add_scaled(&mut self.gradients[part as usize], &gradients[row as usize], 1.0);
        }
        self.steps += 1;
        let warm = |decay: f32| 1.0 - decay.powi(self.steps.min(1 << 20) as i32);
        let stride = rate * warm(MEMORY).sqrt() / warm(MOMENTUM);
        let [parts, means, squares] = &mut self.state;
        for (index, (((part, mean), square), gradient)) in
            parts.iter_mut().zip(means).zip(squares).zip(&self.gradients).enumerate()
        {
            let keep = 1.0 - rate * if index < EDGE.start { DECAY } else { DECAY / 10.0 };
            for lane in 0..LANES {
                // The tiny terms keep unused moments from sinking into slow subnormal numbers.
                mean[lane] = MOMENTUM * mean[lane] + (1.0 - MOMENTUM) * gradient[lane] + 1e-20;
                square[lane] = MEMORY * square[lane] + (1.0 - MEMORY) * gradient[lane] * gradient[lane] + 1e-20;
                part[lane] = keep * part[lane] - stride * mean[lane] / (square[lane].sqrt() + 1e-3);
            }
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let numbers = self.state.iter().flat_map(|rows| rows.as_flattened()).flat_map(|number| number.to_le_bytes());
        self.steps.to_le_bytes().into_iter().chain(numbers).collect()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (steps, numbers) = bytes.split_first_chunk().filter(|(_, rest)| rest.len() == 3 * PARTS * LANES * 4)?;
        let mut optimiser = Self { steps: u64::from_le_bytes(*steps), ..Self::new(0) };
        let slots = optimiser.state.iter_mut().flat_map(|rows| rows.as_flattened_mut());
        for (slot, number) in slots.zip(numbers.as_chunks().0) {
            *slot = Some(f32::from_le_bytes(*number)).filter(|number| number.is_finite())?;
        }
        Some(optimiser)
    }
}

fn ties() -> Vec<(u32, u32)> {
    let mut ties = Vec::new();
    for (code, classes) in classes_by_code().into_iter().enumerate() {
        // Code 0 adds nothing to the value, so that empty space, and with it the board's size, does not count.
        for i in if code == 0 { POINT } else { 0 }..CODE_ROWS {
            for (restricted, table) in [(false, false), (true, false), (true, true)] {
                let row = code_row(restricted, code) + i;
                ties.push((row, code_row(table, code) + i));
                let class_part = |class| CLASS_PARTS + (usize::from(table) * CLASSES + class as usize) * CODE_ROWS + i;
                ties.extend(classes.map(|class| (row, class_part(class))));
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
