//! The operations in plain integers, for any processor.

use std::array::from_fn;

use super::operations::{LANES, Row, Simd, Vector};
use crate::engine::network::layout::WEIGHT_SHIFT;

#[derive(Clone, Copy)]
pub(super) struct Scalar;

impl Simd for Scalar {
    type Narrow = [i16; 2 * LANES];
    type Wide = [i32; LANES];

    #[inline]
    fn load(self, from: &Vector) -> Self::Narrow {
        bytemuck::cast(*from)
    }

    #[inline]
    fn store(self, value: Self::Narrow) -> Vector {
        bytemuck::cast(value)
    }

    #[inline]
    fn add(self, a: Self::Narrow, b: Self::Narrow) -> Self::Narrow {
        from_fn(|i| a[i].wrapping_add(b[i]))
    }

    #[inline]
    fn add_saturating(self, a: Self::Narrow, b: Self::Narrow) -> Self::Narrow {
        from_fn(|i| a[i].saturating_add(b[i]))
    }

    #[inline]
    fn sub(self, a: Self::Narrow, b: Self::Narrow) -> Self::Narrow {
        from_fn(|i| a[i].wrapping_sub(b[i]))
    }

    #[inline]
    fn clamp(self, value: Self::Narrow, low: i16, high: i16) -> Self::Narrow {
        value.map(|lane| lane.max(low).min(high))
    }

    #[inline]
    fn repeat_pair(self, pair: [i16; 2]) -> Self::Narrow {
        from_fn(|i| pair[i % 2])
    }

    #[inline]
    fn zero(self) -> Self::Wide {
        [0; LANES]
    }

    #[inline]
    fn multiply_add(self, sum: Self::Wide, a: Self::Narrow, b: Self::Narrow) -> Self::Wide {
        let product = |i: usize| i32::from(a[i]) * i32::from(b[i]);
        from_fn(|i| sum[i].wrapping_add(product(2 * i)).wrapping_add(product(2 * i + 1)))
    }

    #[inline]
    fn sums_to_row(self, sums: Self::Wide) -> Row {
        sums.map(|sum| (sum >> WEIGHT_SHIFT).clamp(i16::MIN.into(), i16::MAX.into()) as i16)
    }

    #[inline]
    fn total(self, sums: Self::Wide) -> i32 {
        sums.into_iter().fold(0, i32::wrapping_add)
    }
}
