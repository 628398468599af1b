//! The computer players, and how each chooses.

mod blindness;
mod classic;
mod computer;
mod glance;
mod levels;
mod openings;
mod player;
#[cfg(test)]
mod tests;
mod turn;

pub(crate) use computer::{Computer, Thinking};
pub(crate) use levels::Level;
pub(crate) use player::Player;
