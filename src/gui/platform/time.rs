//! The system's clocks.

use std::{sync::LazyLock, time::Instant};

use jiff::{Timestamp, tz::TimeZone};

use crate::app::Moment;

pub(in crate::gui) fn now() -> Moment {
    static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);
    let seconds = Timestamp::now().as_second();
    let timestamp = Timestamp::from_second(seconds).unwrap_or_default();
    let local_seconds = seconds + i64::from(TimeZone::system().to_offset(timestamp).seconds());
    Moment { running: STARTED.elapsed(), timestamp, today: local_seconds.div_euclid(86_400) }
}
