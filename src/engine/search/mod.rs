//! The search: alpha-beta over threats, guided by the network, on as many threads as it is given.

mod agenda;
mod analysis;
mod attack;
mod best_first;
mod claims;
mod leaf;
mod limits;
mod memory;
mod node;
mod ordering;
mod pacing;
mod params;
mod picker;
mod proof_graph;
mod proof_moves;
mod proof_style;
#[cfg(test)]
mod proof_tests;
mod ranking;
mod root;
mod searcher;
mod short_wins;
mod shortlist;
mod simulation;
mod table;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod thread_tests;
mod threat_zone;
mod worker;

pub(crate) use analysis::{Analysis, Line};
pub(crate) use limits::{Budget, Limits, Noise};
pub(crate) use params::{Dial, Params};
pub(super) use proof_graph::ProofGraph;
pub(crate) use searcher::Searcher;
