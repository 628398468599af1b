//! Version 2's layout was today's without the weights of the follow-ups. With those at zero, today's network computes
//! just the same.

use super::{
    layout::{self as now, FOLLOW_UP},
    simd::LANES,
};

pub(crate) const ROWS: usize = now::ROWS - (FOLLOW_UP.end - FOLLOW_UP.start);

/// The same rows in today's layout. Any that follow the network's move along with them.
pub(crate) fn widen<T: Copy + Default>(old: &[[T; LANES]]) -> Vec<[T; LANES]> {
    let (before, after) = old.split_at(FOLLOW_UP.start);
    let follow_ups = vec![[T::default(); LANES]; FOLLOW_UP.len()];
    [before, &follow_ups, after].concat()
}
