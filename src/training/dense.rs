//! A dense layer in floating point, forwards and backwards.

use super::rows::{AlignedRows, Row, ZERO, add_rows, add_scaled};
use crate::engine::network::{LANES, layout::LOCAL_WEIGHTS};

/// Where a dense layer's rows start.
#[derive(Clone, Copy)]
pub(super) struct Dense {
    pub weights: usize,
    pub bias: usize,
}

/// The dense layers' weights, with each square of sixteen rows transposed. Going backwards then adds whole rows, as
/// going forwards does, and never has to total the lanes of one.
pub(super) struct Transposed(AlignedRows);

impl Transposed {
    pub fn new(weights: &[Row]) -> Self {
        let weights = &weights[LOCAL_WEIGHTS.start..];
        let mut rows = AlignedRows::zeroed(weights.len());
        for (index, row) in rows.iter_mut().enumerate() {
            let square = &weights[index - index % LANES..];
            *row = std::array::from_fn(|lane| square[lane][index % LANES]);
        }
        Self(rows)
    }
}

impl Dense {
    #[inline(always)]
    pub fn forward<const N: usize>(self, weights: &[Row], input: &[Row]) -> [Row; N] {
        let input = input.as_flattened();
        let mut sums: [Row; N] = std::array::from_fn(|output| weights[self.bias + output]);
        let weights = &weights[self.weights..][..N * input.len()];
        for (index, &x) in input.iter().enumerate() {
            for (output, sum) in sums.iter_mut().enumerate() {
                add_scaled(sum, &weights[output * input.len() + index], x);
            }
        }
        sums
    }

    /// Adds to the weights' `gradients`, and gives the gradient of the input.
    #[inline(always)]
    pub fn backward<const N: usize>(
        self,
        transposed: &Transposed,
        gradients: &mut [Row],
        input: &[Row; N],
        of_outputs: &[Row],
    ) -> [Row; N] {
        let mut of_input = [ZERO; N];
        add_rows(&mut gradients[self.bias..], of_outputs, 1.0);
        for (output, of_output) in of_outputs.iter().enumerate() {
            let first = self.weights + output * N * LANES;
            for (gradient, &x) in gradients[first..].iter_mut().zip(input.as_flattened()) {
                add_scaled(gradient, of_output, x);
            }
            let squares = &transposed.0[first - LOCAL_WEIGHTS.start..][..N * LANES];
            for (lane, &of_lane) in of_output.iter().enumerate() {
                for (row, of_row) in of_input.iter_mut().enumerate() {
                    add_scaled(of_row, &squares[row * LANES + lane], of_lane);
                }
            }
        }
        of_input
    }
}
