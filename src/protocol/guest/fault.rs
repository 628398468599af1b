//! How a guest can fail to give a move.

use std::io;

use crate::rules::{Point, Refusal};

#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("could not be started: {0}")]
    Start(io::Error),
    #[error("exited")]
    Exited,
    #[error("gave no answer in time")]
    Silent,
    #[error("answered `{0}`")]
    Rubbish(String),
    #[error("played {0}, but {1}")]
    Illegal(Point, Refusal),
    #[error("was called off")]
    Cancelled,
}

impl Fault {
    /// It quotes only the start of a long line.
    pub(super) fn rubbish(line: &str) -> Self {
        Self::Rubbish(line.chars().take(120).collect())
    }
}
