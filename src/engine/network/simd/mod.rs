//! The few vector operations that the network needs, for AVX-512, AVX2, NEON and in plain integers.
//! All wrap and saturate alike, so their results are identical.

/// Defines methods whose bodies are intrinsics.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
macro_rules! intrinsics {
    ($(fn $name:ident ($($argument:ident: $type:ty),*) -> $output:ty $body:block)*) => {$(
        #[inline(always)]
        fn $name(self, $($argument: $type),*) -> $output {
            // SAFETY: `self` exists only once its instructions have been detected. No body follows a pointer,
            // and any bits are a valid vector.
            unsafe { $body }
        }
    )*};
}

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod backend;
#[cfg(target_arch = "aarch64")]
mod neon;
mod operations;
mod scalar;

pub(crate) use backend::Backend;
pub(super) use backend::Task;
pub(crate) use operations::LANES;
pub(super) use operations::{Row, Simd, Vector};
