//! The time, which the application is told and never looks up.

use std::time::Duration;

use jiff::Timestamp;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Moment {
    /// Since the program started. It never runs backwards.
    pub running: Duration,
    pub timestamp: Timestamp,
    /// Days since 1970, by the local calendar.
    pub today: i64,
}
