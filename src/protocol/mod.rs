//! The Gomocup protocol, as an engine and as the host of other engines.

mod arena;
mod brain;
mod guest;
mod rating;
mod syntax;

pub(crate) use arena::{Contestant, GameResult, Match};
pub(crate) use brain::Brain;
pub(crate) use guest::{Fault, Guest, GuestAnalyst, GuestOpinion, Pace, Program};
pub(crate) use rating::{Sprt, Tally};
