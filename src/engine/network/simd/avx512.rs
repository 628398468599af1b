//! The operations in AVX-512, with one register for a vector.

use std::{arch::x86_64::*, mem::transmute};

use super::{
    avx2::Avx2,
    operations::{Row, Simd, Vector},
};
use crate::engine::network::layout::WEIGHT_SHIFT;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Avx512(());

impl Avx512 {
    /// Asking for VNNI also leaves out the first processors with AVX-512, which slow their clocks for it.
    pub(super) fn detect() -> Option<Self> {
        Avx2::detect()?;
        let has_words = is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vl");
        (has_words && is_x86_feature_detected!("avx512vnni")).then_some(Self(()))
    }

    #[inline]
    pub(super) fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx512bw,avx512vl,avx512vnni,bmi1,bmi2")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` exists only once these instructions have been detected.
        unsafe { enabled(work) }
    }
}

impl Simd for Avx512 {
    type Narrow = __m512i;
    type Wide = __m512i;

    intrinsics! {
        fn load(from: &Vector) -> __m512i { transmute::<Vector, __m512i>(*from) }
        fn store(value: __m512i) -> Vector { transmute::<__m512i, Vector>(value) }
        fn add(a: __m512i, b: __m512i) -> __m512i { _mm512_add_epi16(a, b) }
        fn add_saturating(a: __m512i, b: __m512i) -> __m512i { _mm512_adds_epi16(a, b) }
        fn sub(a: __m512i, b: __m512i) -> __m512i { _mm512_sub_epi16(a, b) }
        fn clamp(value: __m512i, low: i16, high: i16) -> __m512i {
            _mm512_min_epi16(_mm512_max_epi16(value, _mm512_set1_epi16(low)), _mm512_set1_epi16(high))
        }
        fn repeat_pair(pair: [i16; 2]) -> __m512i { _mm512_set1_epi32(bytemuck::cast(pair)) }
        fn zero() -> __m512i { _mm512_setzero_si512() }
        fn multiply_add(sum: __m512i, a: __m512i, b: __m512i) -> __m512i { _mm512_dpwssd_epi32(sum, a, b) }
        fn sums_to_row(sums: __m512i) -> Row {
            bytemuck::cast(_mm512_cvtsepi32_epi16(_mm512_srai_epi32::<{ WEIGHT_SHIFT as u32 }>(sums)))
        }
        fn total(sums: __m512i) -> i32 { _mm512_reduce_add_epi32(sums) }
    }
}
