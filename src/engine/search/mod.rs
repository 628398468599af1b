//! The search: alpha-beta over threats, guided by the network, on as many threads as it is given.

mod analysis;
mod best_first;
mod leaf;
mod limits;
mod memory;
mod node;
mod ordering;
mod pacing;
mod params;
mod picker;
mod proof_graph;
mod ranking;
mod root;
mod searcher;
mod short_wins;
mod table;
#[cfg(test)]
mod tests;
mod worker;

pub(crate) use analysis::{Analysis, Line};
pub(crate) use limits::{Budget, Limits, Noise};
pub(crate) use params::{Dial, Params};
pub(crate) use searcher::Searcher;
