//! What comes of asking for a win.

use crate::{engine::solver::ProofTree, rules::Colour};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Proof {
    /// Who moves first in its lines. For a threat that is not the side to move.
    pub attacker: Colour,
    pub outcome: ProofOutcome,
    pub nodes: u64,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum ProofOutcome {
    Win {
        /// The attacker's moves up to the five, against the slowest defence that is known.
        moves: u32,
        tree: ProofTree,
    },
    /// The search was exhausted.
    NoWin,
    Unknown,
}
