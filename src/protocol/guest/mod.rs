//! Runs another Gomocup engine as a child process. Nothing that it does can hang or crash the host.

mod conversation;
mod fault;
mod hosting;
mod order;
mod process;
#[cfg(all(test, unix))]
mod tests;

pub(crate) use conversation::Pace;
pub(crate) use fault::Fault;
pub(crate) use hosting::Guest;
pub(crate) use process::Program;
