//! The operations in NEON, with four registers for a vector.

use std::{arch::aarch64::*, array::from_fn};

use super::operations::{Row, Simd, Vector};
use crate::engine::network::layout::WEIGHT_SHIFT;

type Narrow = [int16x8_t; 4];
type Wide = [int32x4_t; 4];

#[derive(Debug, Clone, Copy)]
pub(crate) struct Neon(());

impl Neon {
    pub(super) fn detect() -> Option<Self> {
        std::arch::is_aarch64_feature_detected!("neon").then_some(Self(()))
    }
}

impl Simd for Neon {
    type Narrow = Narrow;
    type Wide = Wide;

    #[inline(always)]
    fn load(self, from: &Vector) -> Narrow {
        bytemuck::cast(*from)
    }

    #[inline(always)]
    fn store(self, value: Narrow) -> Vector {
        bytemuck::cast(value)
    }

    intrinsics! {
        fn add(a: Narrow, b: Narrow) -> Narrow { from_fn(|i| vaddq_s16(a[i], b[i])) }
        fn add_saturating(a: Narrow, b: Narrow) -> Narrow { from_fn(|i| vqaddq_s16(a[i], b[i])) }
        fn sub(a: Narrow, b: Narrow) -> Narrow { from_fn(|i| vsubq_s16(a[i], b[i])) }
        fn clamp(value: Narrow, low: i16, high: i16) -> Narrow {
            value.map(|quarter| vminq_s16(vmaxq_s16(quarter, vdupq_n_s16(low)), vdupq_n_s16(high)))
        }
        fn repeat_pair(pair: [i16; 2]) -> Narrow {
            [vreinterpretq_s16_s32(vdupq_n_s32(bytemuck::cast(pair))); 4]
        }
        fn zero() -> Wide { [vdupq_n_s32(0); 4] }
        fn multiply_add(sum: Wide, a: Narrow, b: Narrow) -> Wide {
            from_fn(|i| {
                let low = vmull_s16(vget_low_s16(a[i]), vget_low_s16(b[i]));
                vaddq_s32(sum[i], vpaddq_s32(low, vmull_high_s16(a[i], b[i])))
            })
        }
        fn sums_to_row(sums: Wide) -> Row { bytemuck::cast(sums.map(|quarter| vqshrn_n_s32::<WEIGHT_SHIFT>(quarter))) }
        fn total(sums: Wide) -> i32 { vaddvq_s32(vaddq_s32(vaddq_s32(sums[0], sums[1]), vaddq_s32(sums[2], sums[3]))) }
    }
}
