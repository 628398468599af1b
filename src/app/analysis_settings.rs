//! How much an analysis shows, and how much of the computer it may take.

use std::time::Duration;

use crate::engine::Allowance;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct AnalysisSettings {
    /// `None` is every move.
    pub lines: Option<u32>,
    /// `None` leaves one core free.
    pub threads: Option<u32>,
    pub megabytes: u32,
    /// For one position. `None` has no limit.
    pub seconds: Option<u32>,
}

impl Default for AnalysisSettings {
    fn default() -> Self {
        Self { lines: Some(4), threads: None, megabytes: 32, seconds: Some(120) }
    }
}

impl AnalysisSettings {
    /// Brings numbers that were typed into a file back into range.
    pub fn checked(self) -> Self {
        Self {
            lines: self.lines.map(|lines| lines.max(1)),
            threads: self.threads.map(|threads| threads.max(1)),
            megabytes: self.megabytes.clamp(1, Allowance::MOST_MEGABYTES),
            seconds: self.seconds.map(|seconds| seconds.max(1)),
        }
    }

    pub(super) fn line_count(self) -> usize {
        self.lines.map_or(usize::MAX, |lines| lines as usize)
    }

    pub(super) fn allowance(self) -> Allowance {
        Allowance {
            time: self.seconds.map(|seconds| Duration::from_secs(seconds.into())),
            nodes: None,
            threads: self.threads.map(|threads| threads as usize),
            megabytes: self.megabytes as usize,
        }
    }
}
