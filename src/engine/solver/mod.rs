//! Proves wins. A claimed win has been played out against every defence.

mod effort;
mod exhaustive;
mod fours;
mod proof_tree;
mod prove;
mod replay;
mod turns;

pub(crate) use effort::{Effort, Resources, Solution, Verdict};
pub(crate) use proof_tree::ProofTree;
pub(crate) use prove::solve_by_fours;
