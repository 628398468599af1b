//! Runs another Gomocup engine as a child process. Nothing that it does can hang or crash the host.

mod analyst;
#[cfg(all(test, unix))]
mod analyst_tests;
mod conversation;
mod fault;
mod hosting;
#[cfg(all(test, unix))]
mod mock;
mod order;
mod process;
mod reported_lines;
#[cfg(all(test, unix))]
mod tests;

pub(crate) use analyst::{GuestAnalyst, GuestOpinion};
pub(crate) use conversation::Pace;
pub(crate) use fault::Fault;
pub(crate) use hosting::Guest;
pub(crate) use process::Program;
