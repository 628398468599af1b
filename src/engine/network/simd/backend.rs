//! Chooses the instructions when the program runs, and compiles work for each set.

#[cfg(target_arch = "aarch64")]
use super::neon::Neon;
#[cfg(target_arch = "x86_64")]
use super::{avx2::Avx2, avx512::Avx512};
use super::{operations::Simd, scalar::Scalar};

/// The instructions in use.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Backend {
    Scalar,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
    #[cfg(target_arch = "aarch64")]
    Neon(Neon),
}

impl Backend {
    /// Each one that this processor has, the fastest last.
    pub fn available() -> Vec<Self> {
        let mut backends = vec![Self::Scalar];
        #[cfg(target_arch = "x86_64")]
        backends.extend(Avx2::detect().map(Self::Avx2));
        #[cfg(target_arch = "x86_64")]
        backends.extend(Avx512::detect().map(Self::Avx512));
        #[cfg(target_arch = "aarch64")]
        backends.extend(Neon::detect().map(Self::Neon));
        backends
    }

    pub fn fastest() -> Self {
        Self::available().pop().unwrap_or(Self::Scalar)
    }

    /// Runs `task`, compiled for these instructions.
    #[inline]
    pub(in crate::engine::network) fn run<T: Task>(self, task: T) -> T::Output {
        match self {
            Self::Scalar => task.run(Scalar),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(simd) => simd.enable(
                #[inline(always)]
                || task.run(simd),
            ),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(simd) => simd.enable(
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
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(simd) => simd.enable(work),
            _ => work(),
        }
    }
}

/// Work that is written once for every backend. `run` must be `#[inline(always)]`.
pub(in crate::engine::network) trait Task {
    type Output;
    fn run<S: Simd>(self, simd: S) -> Self::Output;
}
