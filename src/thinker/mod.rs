//! Takes questions and gives answers, both as data. It owns the searchers and the guests.

mod answering;
mod guests;
mod question;
#[cfg(test)]
mod tests;

pub(crate) use answering::Thinker;
pub(crate) use question::{Answer, Exercise, Mover, Question, Timing};
