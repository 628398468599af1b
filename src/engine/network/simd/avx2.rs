//! The operations in AVX2, with two registers for a vector.

use std::arch::x86_64::*;

use super::operations::{Row, Simd, Vector};
use crate::engine::network::layout::WEIGHT_SHIFT;

type Halves = [__m256i; 2];

#[derive(Debug, Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        let has_bit_operations = is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2");
        (is_x86_feature_detected!("avx2") && has_bit_operations).then_some(Self(()))
    }

    #[inline]
    pub(super) fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` exists only once these instructions have been detected.
        unsafe { enabled(work) }
    }
}

impl Simd for Avx2 {
    type Narrow = Halves;
    type Wide = Halves;

    #[inline(always)]
    fn load(self, from: &Vector) -> Halves {
        bytemuck::cast(*from)
    }

    #[inline(always)]
    fn store(self, value: Halves) -> Vector {
        bytemuck::cast(value)
    }

    intrinsics! {
        fn add(a: Halves, b: Halves) -> Halves { [_mm256_add_epi16(a[0], b[0]), _mm256_add_epi16(a[1], b[1])] }
        fn add_saturating(a: Halves, b: Halves) -> Halves {
            [_mm256_adds_epi16(a[0], b[0]), _mm256_adds_epi16(a[1], b[1])]
        }
        fn sub(a: Halves, b: Halves) -> Halves { [_mm256_sub_epi16(a[0], b[0]), _mm256_sub_epi16(a[1], b[1])] }
        fn clamp(value: Halves, low: i16, high: i16) -> Halves {
            let low = _mm256_set1_epi16(low);
            let high = _mm256_set1_epi16(high);
            let first = _mm256_min_epi16(_mm256_max_epi16(value[0], low), high);
            let second = _mm256_min_epi16(_mm256_max_epi16(value[1], low), high);
            [first, second]
        }
        fn repeat_pair(pair: [i16; 2]) -> Halves { [_mm256_set1_epi32(bytemuck::cast(pair)); 2] }
        fn zero() -> Halves { [_mm256_setzero_si256(); 2] }
        fn multiply_add(sum: Halves, a: Halves, b: Halves) -> Halves {
            let first = _mm256_add_epi32(sum[0], _mm256_madd_epi16(a[0], b[0]));
            let second = _mm256_add_epi32(sum[1], _mm256_madd_epi16(a[1], b[1]));
            [first, second]
        }
        fn sums_to_row(sums: Halves) -> Row {
            let first = _mm256_srai_epi32::<WEIGHT_SHIFT>(sums[0]);
            let second = _mm256_srai_epi32::<WEIGHT_SHIFT>(sums[1]);
            bytemuck::cast(_mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packs_epi32(first, second)))
        }
        fn total(sums: Halves) -> i32 {
            let eight = _mm256_add_epi32(sums[0], sums[1]);
            let four = _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256::<1>(eight));
            let two = _mm_add_epi32(four, _mm_shuffle_epi32::<0b01_00_11_10>(four));
            _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
        }
    }
}
