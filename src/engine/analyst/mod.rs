//! Answers what a player asks about a position: the best moves, every defence, a win, or the opponent's threat.

mod answering;
mod by_fours;
mod inquiry;
mod proof;
#[cfg(test)]
mod tests;

pub(crate) use answering::{Analyst, Insight};
pub(crate) use inquiry::{Allowance, Inquiry, MoveFilter, Restriction, Topic};
pub(crate) use proof::{Proof, ProofOutcome};
