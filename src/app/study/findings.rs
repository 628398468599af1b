//! What an analysis has found so far.

use crate::{engine::Analysis, protocol::Fault, rules::Point};

#[derive(Debug)]
pub(crate) enum Findings {
    Lines(Analysis),
    /// A guest engine gives a move and no score.
    Guest {
        point: Point,
        message: String,
    },
    GuestFailed(Fault),
}
