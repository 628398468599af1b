//! Where each weight of the network lives. Training and inference share this map.
//!
//! Weights come in rows of sixteen. A dense layer has, for each group of sixteen outputs, one row for each input.

use std::ops::Range;

use super::simd::LANES;
use crate::engine::shape::CODES;

/// Freestyle, standard, renju for each colour, and caro.
pub(crate) const VARIANTS: usize = 5;
/// Unordered pairs of distances from 0 to 5.
pub(super) const OFFSETS: usize = 21;
/// Unordered pairs of distances from 0 to 4.
const EDGES: usize = 15;
/// Ways to fill eight neighbours, apart from symmetry.
pub(super) const RINGS: usize = 954;

/// Rows in one colour's view of a point. Two fit the data a little better, and play no better at equal time.
pub(crate) const VIEW: usize = 1;
/// Rows in both views.
pub(crate) const POINT: usize = 2 * VIEW;
/// Rows in the hidden layer.
pub(crate) const HIDDEN: usize = 2;
/// The board is pooled in a 3×3 grid.
pub(crate) const REGIONS: usize = 9;

/// Rows for each code: its part in its owner's view, in the other view, and in the policy as own and as enemy.
pub(crate) const CODE_ROWS: usize = POINT + 2;
pub(crate) const OWN_POLICY: usize = POINT;
pub(crate) const ENEMY_POLICY: usize = POINT + 1;

const fn after(previous: Range<usize>, rows: usize) -> Range<usize> {
    previous.end..previous.end + rows
}

/// One table for Black in renju, after one for everybody else.
pub(crate) const EMBEDDING: Range<usize> = 0..2 * CODES * CODE_ROWS;
/// Offsets from the last two moves, the ring of neighbours, and the distance from the edges.
pub(crate) const OFFSET: Range<usize> = after(EMBEDDING, 2 * OFFSETS);
pub(crate) const RING: Range<usize> = after(OFFSET, RINGS);
pub(crate) const EDGE: Range<usize> = after(RING, EDGES);

pub(crate) const LOCAL_BIAS: Range<usize> = after(EDGE, 1);
pub(crate) const HIDDEN_BIAS: Range<usize> = after(LOCAL_BIAS, VARIANTS * HIDDEN);
pub(crate) const CONTEXT_BIAS: Range<usize> = after(HIDDEN_BIAS, VARIANTS);
/// Only the first lane counts.
pub(crate) const VALUE_BIAS: Range<usize> = after(CONTEXT_BIAS, VARIANTS);

pub(crate) const VALUE: Range<usize> = after(VALUE_BIAS, VARIANTS * HIDDEN);
pub(crate) const LOCAL: Range<usize> = after(VALUE, POINT * LANES);
pub(crate) const HIDDEN_WEIGHTS: Range<usize> = after(LOCAL, HIDDEN * (POINT + 1) * LANES);
pub(crate) const CONTEXT: Range<usize> = after(HIDDEN_WEIGHTS, HIDDEN * LANES);
pub(crate) const ROWS: usize = CONTEXT.end;

/// The integer that stands for 1 in an activation, an embedding or a bias.
pub(crate) const ONE: i16 = 256;
/// Weights from [`VALUE`] on are scaled by two to this power.
pub(crate) const WEIGHT_SHIFT: i32 = 10;
/// These bounds keep every sum within its integer type.
pub(crate) const MAX_WEIGHT: f32 = 4.0;
pub(crate) const POINT_RANGE: [i16; 2] = [0, ONE * 3 / 2];
pub(crate) const MAX_ACTIVATION: i16 = 32 * ONE;

/// The first row of a code.
#[inline]
pub(crate) fn code_row(restricted: bool, code: usize) -> usize {
    let table_start = if restricted { CODES } else { 0 };
    (table_start + code) * CODE_ROWS
}
