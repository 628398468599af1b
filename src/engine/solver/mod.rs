//! Proves wins. A claimed win has been played out against every defence.

mod effort;
mod exhaustive;
mod fours;
mod prove;
mod replay;

pub(crate) use effort::{Effort, Solution, Verdict};
pub(crate) use prove::solve_by_fours;
