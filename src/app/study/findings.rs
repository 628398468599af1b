//! What an analysis has found so far.

use crate::{
    engine::{Analysis, OpeningMap, Proof},
    protocol::Fault,
    rules::Point,
};

#[derive(Debug)]
pub(crate) enum Findings {
    /// One line stands for all of a move's twins.
    Lines(Analysis),
    Proof(Proof),
    OpeningMap(OpeningMap),
    /// From a guest that gives a move and no score.
    Guest {
        point: Point,
        message: String,
    },
    GuestFailed(Fault),
}
