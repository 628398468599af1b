//! Arithmetic on rows of sixteen floats, written so that the compiler vectorises it.

use crate::engine::network::LANES;

pub(super) type Row = [f32; LANES];
pub(super) const ZERO: Row = [0.0; LANES];

#[inline(always)]
pub(super) fn add_scaled(sum: &mut Row, row: &Row, scale: f32) {
    for lane in 0..LANES {
        sum[lane] += row[lane] * scale;
    }
}

#[inline(always)]
pub(super) fn add_rows(sums: &mut [Row], rows: &[Row], scale: f32) {
    for (sum, row) in sums.iter_mut().zip(rows) {
        add_scaled(sum, row, scale);
    }
}

/// Over as many rows as the shorter has.
#[inline(always)]
pub(super) fn dot(a: &[Row], b: &[Row]) -> f32 {
    let mut eight = [0.0; 8];
    for (a, b) in a.iter().zip(b) {
        for lane in 0..8 {
            eight[lane] += a[lane] * b[lane] + a[lane + 8] * b[lane + 8];
        }
    }
    ((eight[0] + eight[4]) + (eight[2] + eight[6])) + ((eight[1] + eight[5]) + (eight[3] + eight[7]))
}

#[inline(always)]
pub(super) fn clamp<const N: usize>(mut rows: [Row; N], [low, high]: [f32; 2]) -> [Row; N] {
    for lane in rows.as_flattened_mut() {
        *lane = if *lane > low { *lane } else { low };
        *lane = if *lane < high { *lane } else { high };
    }
    rows
}

/// The part of `gradient` that passes back through the clamp that gave `output`.
#[inline(always)]
pub(super) fn through_clamp<const N: usize>(
    mut gradient: [Row; N],
    output: &[Row; N],
    [low, high]: [f32; 2],
) -> [Row; N] {
    for (lane, &output) in gradient.as_flattened_mut().iter_mut().zip(output.as_flattened()) {
        *lane = if output > low && output < high { *lane } else { 0.0 };
    }
    gradient
}

/// Where a dense layer's rows start.
#[derive(Clone, Copy)]
pub(super) struct Dense {
    pub weights: usize,
    pub bias: usize,
}

impl Dense {
    #[inline(always)]
    pub fn forward<const N: usize>(self, weights: &[Row], input: &[Row]) -> [Row; N] {
        let input = input.as_flattened();
        let mut sums = [ZERO; N];
        for (output, sum) in sums.iter_mut().enumerate() {
            *sum = weights[self.bias + output];
            for (&x, row) in input.iter().zip(&weights[self.weights + output * input.len()..]) {
                add_scaled(sum, row, x);
            }
        }
        sums
    }

    /// Adds to the weights' `gradients`, and gives the gradient of the input.
    #[inline(always)]
    pub fn backward<const N: usize>(
        self,
        weights: &[Row],
        gradients: &mut [Row],
        input: &[Row; N],
        of_outputs: &[Row],
    ) -> [Row; N] {
        let mut of_input = [ZERO; N];
        add_rows(&mut gradients[self.bias..], of_outputs, 1.0);
        for (output, of_output) in of_outputs.iter().enumerate() {
            let first = self.weights + output * N * LANES;
            let rows = weights[first..].iter().zip(&mut gradients[first..]);
            let inputs = input.as_flattened().iter().zip(of_input.as_flattened_mut());
            for ((&x, of_x), (&row, gradient)) in inputs.zip(rows) {
                add_scaled(gradient, of_output, x);
                *of_x += dot(&[row], &[*of_output]);
            }
        }
        of_input
    }
}
