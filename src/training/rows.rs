//! Arithmetic on rows of sixteen floats, written so that the compiler vectorises it.

use std::ops::{Deref, DerefMut};

use crate::engine::network::LANES;

pub(super) type Row = [f32; LANES];
pub(super) const ZERO: Row = [0.0; LANES];

/// Rows that each fill one cache line. In a plain `Vec` they would straddle two.
#[derive(Default)]
pub(super) struct AlignedRows(Vec<CacheLine>);

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
struct CacheLine(Row);

impl AlignedRows {
    pub fn zeroed(count: usize) -> Self {
        Self(vec![CacheLine(ZERO); count])
    }

    /// Starts again with so many rows of zeros.
    pub fn reset(&mut self, count: usize) {
        self.0.clear();
        self.0.resize(count, CacheLine(ZERO));
    }
}

impl Deref for AlignedRows {
    type Target = [Row];

    #[inline(always)]
    fn deref(&self) -> &[Row] {
        bytemuck::cast_slice(&self.0)
    }
}

impl DerefMut for AlignedRows {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [Row] {
        bytemuck::cast_slice_mut(&mut self.0)
    }
}

#[inline(always)]
pub(super) fn add_scaled(sum: &mut Row, row: &Row, scale: f32) {
    let row = *row;
    let mut result = *sum;
    for lane in 0..LANES {
        result[lane] += row[lane] * scale;
    }
    *sum = result;
    // Or the compiler may vectorise the caller's loop over rows instead, which is several times slower.
    std::hint::black_box(());
}

#[inline(always)]
pub(super) fn add_rows(sums: &mut [Row], rows: &[Row], scale: f32) {
    for (sum, row) in sums.iter_mut().zip(rows) {
        add_scaled(sum, row, scale);
    }
}

/// Adds the lanes of `a` times those of `b`, over as many rows as the shorter has.
#[inline(always)]
pub(super) fn add_products(sum: &mut Row, a: &[Row], b: &[Row]) {
    for (&a, &b) in a.iter().zip(b) {
        let mut products = ZERO;
        for lane in 0..LANES {
            products[lane] = a[lane] * b[lane];
        }
        add_scaled(sum, &products, 1.0);
    }
}

#[inline(always)]
pub(super) fn total(row: Row) -> f32 {
    // Or the compiler splits all the work that led here into single numbers.
    let row = std::hint::black_box(row);
    let eight: [f32; 8] = std::array::from_fn(|i| row[i] + row[i + 8]);
    let four: [f32; 4] = std::array::from_fn(|i| eight[i] + eight[i + 4]);
    (four[0] + four[2]) + (four[1] + four[3])
}

/// Over as many rows as the shorter has.
#[inline(always)]
pub(super) fn dot(a: &[Row], b: &[Row]) -> f32 {
    let mut products = ZERO;
    add_products(&mut products, a, b);
    total(products)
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
