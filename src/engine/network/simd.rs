//! The few vector operations that the network needs, for AVX2, for NEON and in plain integers.
//! All three wrap and saturate alike, so their results are identical.

pub(crate) const LANES: usize = 16;

#[derive(Debug, Clone, Copy, PartialEq, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(32))]
pub(crate) struct Vector(pub [i16; LANES]);

/// A value of an implementing type is proof that the processor has its instructions.
pub(super) trait Simd: Copy {
    /// Sixteen `i16`.
    type Narrow: Copy;
    /// Eight `i32`.
    type Wide: Copy;

    fn load(self, from: &Vector) -> Self::Narrow;
    fn store(self, value: Self::Narrow) -> Vector;
    fn add(self, a: Self::Narrow, b: Self::Narrow) -> Self::Narrow;
    fn add_saturating(self, a: Self::Narrow, b: Self::Narrow) -> Self::Narrow;
    fn sub(self, a: Self::Narrow, b: Self::Narrow) -> Self::Narrow;
    fn clamp(self, value: Self::Narrow, low: i16, high: i16) -> Self::Narrow;
    /// The same two numbers eight times over.
    fn repeat_pair(self, pair: [i16; 2]) -> Self::Narrow;
    fn zero(self) -> Self::Wide;
    /// Multiplies lane by lane, and adds each neighbouring pair of products to `sum`.
    fn multiply_add(self, sum: Self::Wide, a: Self::Narrow, b: Self::Narrow) -> Self::Wide;
    /// Shifts sixteen sums right and narrows them with saturation.
    fn narrow<const SHIFT: i32>(self, low: Self::Wide, high: Self::Wide) -> Self::Narrow;
    fn total(self, sum: Self::Wide) -> i32;
}

/// The instructions in use.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Backend {
    Scalar,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(target_arch = "aarch64")]
    Neon(Neon),
}

impl Backend {
    pub fn fastest() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            return Self::Avx2(Avx2(()));
        }
        #[cfg(target_arch = "aarch64")]
        if std::arch::is_aarch64_feature_detected!("neon") {
            return Self::Neon(Neon(()));
        }
        Self::Scalar
    }

    /// Runs `task`, compiled for these instructions.
    #[inline]
    pub(super) fn run<T: Task>(self, task: T) -> T::Output {
        match self {
            Self::Scalar => task.run(Scalar),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(simd) => simd.enable(
                #[inline(always)]
                || task.run(simd),
            ),
            #[cfg(target_arch = "aarch64")]
            Self::Neon(simd) => task.run(simd),
        }
    }

    /// Lets the compiler vectorise plain loops that are inlined into `work`.
    #[inline]
    pub fn vectorise<R>(self, work: impl FnOnce() -> R) -> R {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(simd) => simd.enable(work),
            _ => work(),
        }
    }
}

/// Work that is written once for every backend. `run` must be `#[inline(always)]`.
pub(super) trait Task {
    type Output;
    fn run<S: Simd>(self, simd: S) -> Self::Output;
}

#[derive(Clone, Copy)]
struct Scalar;

impl Simd for Scalar {
    type Narrow = [i16; LANES];
    type Wide = [i32; LANES / 2];

    #[inline]
    fn load(self, from: &Vector) -> Self::Narrow {
        from.0
    }
    #[inline]
    fn store(self, value: Self::Narrow) -> Vector {
        Vector(value)
    }
    #[inline]
    fn add(self, a: Self::Narrow, b: Self::Narrow) -> Self::Narrow {
        std::array::from_fn(|i| a[i].wrapping_add(b[i]))
    }
    #[inline]
    fn add_saturating(self, a: Self::Narrow, b: Self::Narrow) -> Self::Narrow {
        std::array::from_fn(|i| a[i].saturating_add(b[i]))
    }
    #[inline]
    fn sub(self, a: Self::Narrow, b: Self::Narrow) -> Self::Narrow {
        std::array::from_fn(|i| a[i].wrapping_sub(b[i]))
    }
    #[inline]
    fn clamp(self, value: Self::Narrow, low: i16, high: i16) -> Self::Narrow {
        value.map(|lane| lane.max(low).min(high))
    }
    #[inline]
    fn repeat_pair(self, pair: [i16; 2]) -> Self::Narrow {
        std::array::from_fn(|i| pair[i % 2])
    }
    #[inline]
    fn zero(self) -> Self::Wide {
        [0; LANES / 2]
    }
    #[inline]
    fn multiply_add(self, sum: Self::Wide, a: Self::Narrow, b: Self::Narrow) -> Self::Wide {
        let product = |i: usize| i32::from(a[i]) * i32::from(b[i]);
        std::array::from_fn(|i| sum[i].wrapping_add(product(2 * i)).wrapping_add(product(2 * i + 1)))
    }
    #[inline]
    fn narrow<const SHIFT: i32>(self, low: Self::Wide, high: Self::Wide) -> Self::Narrow {
        std::array::from_fn(|i| {
            let sum = if i < LANES / 2 { low[i] } else { high[i - LANES / 2] };
            (sum >> SHIFT).clamp(i16::MIN.into(), i16::MAX.into()) as i16
        })
    }
    #[inline]
    fn total(self, sum: Self::Wide) -> i32 {
        sum.into_iter().fold(0, i32::wrapping_add)
    }
}

#[cfg(target_arch = "x86_64")]
#[derive(Debug, Clone, Copy)]
pub(crate) struct Avx2(());

#[cfg(target_arch = "aarch64")]
#[derive(Debug, Clone, Copy)]
pub(crate) struct Neon(());

/// Defines methods whose bodies are intrinsics.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
macro_rules! intrinsics {
    ($(fn $name:ident $(<const $shift:ident>)? ($($argument:ident: $type:ty),*) -> $output:ty $body:block)*) => {$(
        #[inline(always)]
        fn $name $(<const $shift: i32>)? (self, $($argument: $type),*) -> $output {
            // SAFETY: `self` exists only once its instructions have been detected. No body touches memory.
            unsafe { $body }
        }
    )*};
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use super::{Avx2, Simd, Vector};

    impl Avx2 {
        #[inline]
        pub(super) fn enable<R>(self, work: impl FnOnce() -> R) -> R {
            #[target_feature(enable = "avx2")]
            fn enabled<R>(work: impl FnOnce() -> R) -> R {
                work()
            }
            // SAFETY: `self` exists only once AVX2 has been detected.
            unsafe { enabled(work) }
        }
    }

    impl Simd for Avx2 {
        type Narrow = __m256i;
        type Wide = __m256i;

        #[inline(always)]
        fn load(self, from: &Vector) -> __m256i {
            bytemuck::cast(from.0)
        }

        #[inline(always)]
        fn store(self, value: __m256i) -> Vector {
            Vector(bytemuck::cast(value))
        }

        intrinsics! {
            fn add(a: __m256i, b: __m256i) -> __m256i { _mm256_add_epi16(a, b) }
            fn add_saturating(a: __m256i, b: __m256i) -> __m256i { _mm256_adds_epi16(a, b) }
            fn sub(a: __m256i, b: __m256i) -> __m256i { _mm256_sub_epi16(a, b) }
            fn clamp(value: __m256i, low: i16, high: i16) -> __m256i {
                _mm256_min_epi16(_mm256_max_epi16(value, _mm256_set1_epi16(low)), _mm256_set1_epi16(high))
            }
            fn repeat_pair(pair: [i16; 2]) -> __m256i { _mm256_set1_epi32(bytemuck::cast(pair)) }
            fn zero() -> __m256i { _mm256_setzero_si256() }
            fn multiply_add(sum: __m256i, a: __m256i, b: __m256i) -> __m256i {
                _mm256_add_epi32(sum, _mm256_madd_epi16(a, b))
            }
            fn narrow<const SHIFT>(low: __m256i, high: __m256i) -> __m256i {
                let packed = _mm256_packs_epi32(_mm256_srai_epi32::<SHIFT>(low), _mm256_srai_epi32::<SHIFT>(high));
                _mm256_permute4x64_epi64::<0b11_01_10_00>(packed)
            }
            fn total(sum: __m256i) -> i32 {
                let four = _mm_add_epi32(_mm256_castsi256_si128(sum), _mm256_extracti128_si256::<1>(sum));
                let two = _mm_add_epi32(four, _mm_shuffle_epi32::<0b01_00_11_10>(four));
                _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
            }
        }
    }
}

#[cfg(target_arch = "aarch64")]
mod neon {
    use std::arch::aarch64::*;

    use super::{Neon, Simd, Vector};

    type Narrow = [int16x8_t; 2];
    type Wide = [int32x4_t; 2];

    impl Simd for Neon {
        type Narrow = Narrow;
        type Wide = Wide;

        #[inline(always)]
        fn load(self, from: &Vector) -> Narrow {
            bytemuck::cast(from.0)
        }

        #[inline(always)]
        fn store(self, value: Narrow) -> Vector {
            Vector(bytemuck::cast(value))
        }

        intrinsics! {
            fn add(a: Narrow, b: Narrow) -> Narrow { [0, 1].map(|i| vaddq_s16(a[i], b[i])) }
            fn add_saturating(a: Narrow, b: Narrow) -> Narrow { [0, 1].map(|i| vqaddq_s16(a[i], b[i])) }
            fn sub(a: Narrow, b: Narrow) -> Narrow { [0, 1].map(|i| vsubq_s16(a[i], b[i])) }
            fn clamp(value: Narrow, low: i16, high: i16) -> Narrow {
                value.map(|half| vminq_s16(vmaxq_s16(half, vdupq_n_s16(low)), vdupq_n_s16(high)))
            }
            fn repeat_pair(pair: [i16; 2]) -> Narrow {
                [vreinterpretq_s16_s32(vdupq_n_s32(bytemuck::cast(pair))); 2]
            }
            fn zero() -> Wide { [vdupq_n_s32(0); 2] }
            fn multiply_add(sum: Wide, a: Narrow, b: Narrow) -> Wide {
                [0, 1].map(|i| {
                    let low = vmull_s16(vget_low_s16(a[i]), vget_low_s16(b[i]));
                    vaddq_s32(sum[i], vpaddq_s32(low, vmull_high_s16(a[i], b[i])))
                })
            }
            fn narrow<const SHIFT>(low: Wide, high: Wide) -> Narrow {
                [low, high].map(|sums| vcombine_s16(vqshrn_n_s32::<SHIFT>(sums[0]), vqshrn_n_s32::<SHIFT>(sums[1])))
            }
            fn total(sum: Wide) -> i32 { vaddvq_s32(vaddq_s32(sum[0], sum[1])) }
        }
    }
}
