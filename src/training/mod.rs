//! Making a network: self-play, its data, and fitting.

mod curves;
mod fit;
mod labels;
mod model;
mod optimiser;
mod sample;
mod selfplay;
mod shard;
pub(crate) mod teacher;
#[cfg(test)]
mod tests;
mod tuning;

pub(crate) use curves::draw_curves;
pub(crate) use fit::{Epoch, Fit, Schedule};
pub(crate) use sample::Dataset;
pub(crate) use selfplay::{SelfPlay, even_opening};
pub(crate) use shard::{PlayedGame, PlayedMove, read_shard, write_shard};
pub(crate) use tuning::Tuning;
