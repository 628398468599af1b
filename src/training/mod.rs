//! Making a network: self-play, its data, and fitting.

mod checkpoint;
mod curves;
mod dataset;
mod dense;
mod detours;
mod fit;
#[cfg(test)]
mod fixture_tests;
mod follow_ups;
mod labels;
mod measures;
mod model;
mod optimiser;
mod parts;
mod played_game;
#[cfg(test)]
mod prover_tests;
mod rows;
mod sample;
mod selfplay;
mod shard;
#[cfg(test)]
mod tests;
mod tuning;

pub(crate) use curves::draw_curves;
pub(crate) use dataset::Dataset;
pub(crate) use fit::{Fit, Schedule};
pub(crate) use labels::Learner;
pub(crate) use measures::{Epoch, Measures};
pub(crate) use played_game::{PlayedGame, PlayedMove};
pub(crate) use selfplay::{SelfPlay, even_opening};
pub(crate) use shard::{read_shard, write_shard};
pub(crate) use tuning::Tuning;
