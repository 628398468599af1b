//! Where each weight of the network lives. Training and inference share this map.
//!
//! Weights come in rows of sixteen. A dense layer has, for each row of outputs, one row of weights for each input.

use std::ops::Range;

use super::simd::LANES;
use crate::engine::shape::CODES;

/// Sets of dense layers. The [`super::Prediction`], the rule and the mover choose one.
pub(crate) const VARIANTS: usize = 5;
pub(crate) const THREAT_STATES: usize = 8;
/// What a stone can make along one line.
pub(crate) const CLASSES: usize = 16;
/// Unordered pairs of distances from 0 to 5.
pub(crate) const OFFSETS: usize = 21;
/// Unordered pairs of distances from 0 to 4.
const EDGES: usize = 15;
/// Ways to fill eight neighbours, apart from symmetry.
pub(crate) const RINGS: usize = 954;
/// Ways to fill four points each way along a line, apart from symmetry.
pub(crate) const LINES: usize = 7381;

/// Rows in one colour's view of a point.
pub(crate) const VIEW: usize = 2;
/// Rows in both views.
pub(crate) const POINT: usize = 2 * VIEW;
/// Rows in the layer that reads a region.
pub(crate) const LOCAL: usize = 1;
/// Rows in the layer that reads the whole board.
pub(crate) const HIDDEN: usize = 2;
/// Rows in the context that weighs a move: one for the policy's own features, then one for each row of the point.
pub(crate) const CONTEXT: usize = 1 + POINT;

/// A move gets a second look if the first puts it within so many logits of the best.
pub(crate) const LIKELY_WITHIN: f32 = 4.0;
/// The second look reads the points so far from the move along each line, and so many rows of each.
pub(crate) const FOLLOW_UP_REACH: usize = 4;
pub(crate) const FOLLOW_UP_ROWS: usize = 2;
/// Rows of weights for the follow-ups along one line, nearest first.
pub(crate) const FOLLOW_UP_SET: usize = FOLLOW_UP_REACH * FOLLOW_UP_ROWS;

/// The board is pooled in a 3×3 grid. Corners share a layer, edges share another, and the centre has a third.
pub(crate) const REGION_KINDS: [usize; REGIONS] = [0, 1, 0, 1, 2, 1, 0, 1, 0];
pub(crate) const REGIONS: usize = 9;

/// Rows for each code: its part in its owner's view, in the other view, and in the policy as own and as enemy.
pub(crate) const CODE_ROWS: usize = POINT + 2;
pub(crate) const OWN_POLICY: usize = POINT;
pub(crate) const ENEMY_POLICY: usize = POINT + 1;

const fn after(previous: Range<usize>, rows: usize) -> Range<usize> {
    previous.end..previous.end + rows
}

/// One table for Black in renju, after one for everybody else.
pub(crate) const CODE: Range<usize> = 0..2 * CODES * CODE_ROWS;
/// What the stones along each line, and those round the point, add to a view.
pub(crate) const LINE: Range<usize> = after(CODE, LINES * VIEW);
pub(crate) const RING: Range<usize> = after(LINE, RINGS * VIEW);
/// For the policy's second look: a set for each class that a move makes along a line, with each that it stops there.
pub(crate) const FOLLOW_UP: Range<usize> = after(RING, CLASSES * CLASSES * FOLLOW_UP_SET);
/// For its first: offsets from the last two moves, the ring of neighbours, and the distance from the edges.
pub(crate) const POLICY_OFFSET: Range<usize> = after(FOLLOW_UP, 2 * OFFSETS);
pub(crate) const POLICY_RING: Range<usize> = after(POLICY_OFFSET, RINGS);
pub(crate) const POLICY_EDGE: Range<usize> = after(POLICY_RING, EDGES);

/// Rows that each variant has for itself, in a set for each kind of region or threat state.
#[derive(Clone, Copy)]
pub(crate) struct Section {
    pub start: usize,
    pub kinds: usize,
    /// Rows in a set.
    pub width: usize,
}

impl Section {
    #[inline(always)]
    pub const fn at(self, variant: usize, kind: usize) -> usize {
        self.start + (variant * self.kinds + kind) * self.width
    }

    pub const fn rows(self) -> Range<usize> {
        self.start..self.at(VARIANTS, 0)
    }

    const fn then(self, kinds: usize, width: usize) -> Self {
        Self { start: self.rows().end, kinds, width }
    }
}

pub(crate) const LOCAL_BIAS: Section = Section { start: POLICY_EDGE.end, kinds: 3, width: LOCAL };
pub(crate) const HIDDEN_BIAS: Section = LOCAL_BIAS.then(THREAT_STATES, HIDDEN);
pub(crate) const CONTEXT_BIAS: Section = HIDDEN_BIAS.then(1, CONTEXT);
/// The first lane is the value's, and the second the draw's.
pub(crate) const OUTPUT_BIAS: Section = CONTEXT_BIAS.then(1, 1);

pub(crate) const VALUE: Section = OUTPUT_BIAS.then(THREAT_STATES, HIDDEN);
pub(crate) const DRAW: Section = VALUE.then(1, HIDDEN);
pub(crate) const LOCAL_WEIGHTS: Section = DRAW.then(3, LOCAL * POINT * LANES);
pub(crate) const HIDDEN_WEIGHTS: Section = LOCAL_WEIGHTS.then(1, HIDDEN * (POINT + LOCAL) * LANES);
pub(crate) const CONTEXT_WEIGHTS: Section = HIDDEN_WEIGHTS.then(1, CONTEXT * HIDDEN * LANES);
pub(crate) const ROWS: usize = CONTEXT_WEIGHTS.rows().end;

// Inference reads these two rows at a time, from an even one.
const _: () = {
    let starts = LINE.start | RING.start | FOLLOW_UP.start | VALUE.start | DRAW.start | LOCAL_WEIGHTS.start;
    assert!((starts | CODE_ROWS | VIEW | HIDDEN).is_multiple_of(2));
};

pub(crate) const SECTIONS: [Section; 9] =
    [LOCAL_BIAS, HIDDEN_BIAS, CONTEXT_BIAS, OUTPUT_BIAS, VALUE, DRAW, LOCAL_WEIGHTS, HIDDEN_WEIGHTS, CONTEXT_WEIGHTS];

/// The integer that stands for 1 in an activation, an embedding or a bias.
pub(crate) const ONE: i16 = 256;
/// Weights from [`VALUE`] on are scaled by two to this power.
pub(crate) const WEIGHT_SHIFT: i32 = 10;
/// These bounds keep every sum within its integer type.
pub(crate) const MAX_WEIGHT: f32 = 4.0;
pub(crate) const POINT_RANGE: [i16; 2] = [0, ONE * 3 / 2];
pub(crate) const MAX_ACTIVATION: i16 = 32 * ONE;
