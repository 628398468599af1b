//! The engine's side of the protocol, with what Yixin-Board adds to it.

mod answering;
mod blocks;
mod command;
mod info;
mod moves;
mod openings;
mod reports;
mod state;
mod stones;

pub(crate) use state::Brain;
