//! The neural evaluation and policy.

pub(crate) mod features;
mod forward;
pub(crate) mod layout;
mod simd;
mod weights;

pub(super) use forward::{Accumulator, Inference};
pub(crate) use simd::{Backend, LANES};
pub(crate) use weights::Network;
