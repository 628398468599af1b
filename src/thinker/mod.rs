//! Takes questions and gives answers, both as data. It owns the searchers and the guest engine.

mod answering;
mod guest_engine;
mod question;
#[cfg(test)]
mod tests;

pub(crate) use answering::Thinker;
pub(crate) use question::{Answer, Exercise, Mover, Question, Timing};
