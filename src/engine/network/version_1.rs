//! The layout of version 1's networks, and where each of its weights goes in today's.
//!
//! It had one row for each view, no lines or rings in the views, no draw output, no second look at moves, and one set
//! of dense layers for all variants. Today's network computes just the same when the weights that it lacked are
//! zero.

use std::ops::Range;

use super::{layout as now, simd::LANES};
use crate::engine::shape::CODES;

const fn after(previous: Range<usize>, rows: usize) -> Range<usize> {
    previous.end..previous.end + rows
}

pub(crate) const VARIANTS: usize = 5;
pub(crate) const CODE_ROWS: usize = 4;
const HIDDEN: usize = 2;

pub(crate) const CODE: Range<usize> = 0..2 * CODES * CODE_ROWS;
const PLACEMENT: Range<usize> = after(CODE, 2 * 21 + 954 + 15);
const LOCAL_BIAS: Range<usize> = after(PLACEMENT, 1);
pub(crate) const HIDDEN_BIAS: Range<usize> = after(LOCAL_BIAS, VARIANTS * HIDDEN);
pub(crate) const CONTEXT_BIAS: Range<usize> = after(HIDDEN_BIAS, VARIANTS);
pub(crate) const VALUE_BIAS: Range<usize> = after(CONTEXT_BIAS, VARIANTS);
pub(crate) const VALUE: Range<usize> = after(VALUE_BIAS, VARIANTS * HIDDEN);
pub(super) const LOCAL: Range<usize> = after(VALUE, 2 * LANES);
const HIDDEN_WEIGHTS: Range<usize> = after(LOCAL, HIDDEN * 3 * LANES);
const CONTEXT: Range<usize> = after(HIDDEN_WEIGHTS, HIDDEN * LANES);
pub(crate) const ROWS: usize = CONTEXT.end;

/// The logit of a draw in any position: about one game in twenty.
pub(crate) const DRAW_BIAS: i16 = -3;

/// Where the rows of the two views, and the row after them, are now.
const INPUT_ROWS: [usize; 3] = [0, now::VIEW, now::POINT];

/// The same network in today's layout. `draw_bias` is [`DRAW_BIAS`] in the units of the weights.
pub(crate) fn widen<T: Copy + Default>(old: &[[T; LANES]], draw_bias: T) -> Vec<[T; LANES]> {
    let mut new = vec![[T::default(); LANES]; now::ROWS];
    let mut copy = |from: usize, to: usize, rows: usize| new[to..to + rows].copy_from_slice(&old[from..from + rows]);
    for code in 0..2 * CODES {
        for (i, row) in [0, now::VIEW, now::OWN_POLICY, now::ENEMY_POLICY].into_iter().enumerate() {
            copy(code * CODE_ROWS + i, code * now::CODE_ROWS + row, 1);
        }
    }
    copy(PLACEMENT.start, now::POLICY_OFFSET.start, PLACEMENT.len());
    for variant in 0..VARIANTS {
        for kind in 0..now::LOCAL_WEIGHTS.kinds {
            copy(LOCAL_BIAS.start, now::LOCAL_BIAS.at(variant, kind), 1);
            for (i, row) in INPUT_ROWS[..2].iter().enumerate() {
                copy(LOCAL.start + i * LANES, now::LOCAL_WEIGHTS.at(variant, kind) + row * LANES, LANES);
            }
        }
        for output in 0..HIDDEN {
            let first = now::HIDDEN_WEIGHTS.at(variant, 0) + output * (now::POINT + now::LOCAL) * LANES;
            for (i, row) in INPUT_ROWS.iter().enumerate() {
                copy(HIDDEN_WEIGHTS.start + (3 * output + i) * LANES, first + row * LANES, LANES);
            }
        }
        for state in 0..now::THREAT_STATES {
            copy(HIDDEN_BIAS.start + variant * HIDDEN, now::HIDDEN_BIAS.at(variant, state), HIDDEN);
            copy(VALUE.start + variant * HIDDEN, now::VALUE.at(variant, state), HIDDEN);
        }
        copy(CONTEXT.start, now::CONTEXT_WEIGHTS.at(variant, 0), CONTEXT.len());
        copy(CONTEXT_BIAS.start + variant, now::CONTEXT_BIAS.at(variant, 0), 1);
        copy(VALUE_BIAS.start + variant, now::OUTPUT_BIAS.at(variant, 0), 1);
    }
    for row in now::OUTPUT_BIAS.rows() {
        new[row][1] = draw_bias;
    }
    new
}
