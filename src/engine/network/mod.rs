//! The neural evaluation and policy.

mod accumulator;
pub(crate) mod features;
mod file;
mod forward;
mod layers;
pub(crate) mod layout;
mod policy;
mod prediction;
mod simd;
mod surroundings;
pub(crate) mod version_1;
pub(crate) mod version_2;
mod weights;

pub(super) use forward::Inference;
pub(crate) use prediction::Prediction;
pub(crate) use simd::{Backend, LANES};
pub(crate) use surroundings::lines_with_stones;
pub(crate) use weights::Network;
