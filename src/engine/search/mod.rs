//! The search: alpha-beta over threats, guided by the network, on as many threads as it is given.

mod analysis;
mod leaf;
mod limits;
mod node;
mod ordering;
mod params;
mod picker;
mod root;
mod searcher;
mod table;
mod worker;

pub(crate) use analysis::{Analysis, Line};
pub(crate) use limits::{Budget, Limits, Noise};
pub(crate) use searcher::Searcher;
