//! When something happened, as a person would say it.

use jiff::{Timestamp, civil::DateTime, tz::TimeZone};

use super::{Text, tr};

impl Text {
    /// By the local clock. The further it lies from `now`, the less exact it is.
    pub fn when(&self, then: Timestamp, now: Timestamp) -> String {
        let zone = TimeZone::system();
        self.local_time(zone.to_datetime(then), zone.to_datetime(now))
    }

    /// By the local calendar.
    pub fn date(&self, then: Timestamp) -> String {
        self.local_date(TimeZone::system().to_datetime(then))
    }

    fn month(&self, then: DateTime) -> String {
        let months = tr!(self, "months");
        months.split_whitespace().nth(then.month() as usize - 1).unwrap_or_default().to_owned()
    }

    fn local_date(&self, then: DateTime) -> String {
        tr!(self, "when-other-year", year = then.year().to_string(), month = self.month(then), day = then.day())
    }

    fn local_time(&self, then: DateTime, now: DateTime) -> String {
        let time = then.strftime("%H:%M").to_string();
        if then.date() == now.date() {
            tr!(self, "when-today", time)
        } else if now.date().yesterday().is_ok_and(|yesterday| yesterday == then.date()) {
            tr!(self, "when-yesterday", time)
        } else if then.year() == now.year() {
            tr!(self, "when-this-year", month = self.month(then), day = then.day(), time)
        } else {
            self.local_date(then)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Language;

    #[test]
    fn a_time_is_told_by_how_long_ago_it_was() {
        let now = "2026-03-01T00:10".parse().unwrap();
        for (then, english, chinese) in [
            ("2026-03-01T00:05", "Today 00:05", "今天 00:05"),
            ("2026-02-28T23:50", "Yesterday 23:50", "昨天 23:50"),
            ("2026-01-09T08:00", "9 Jan, 08:00", "1月9日 08:00"),
            ("2025-12-31T08:00", "31 Dec 2025", "2025年12月31日"),
        ] {
            assert_eq!(Text::of(Language::ENGLISH).local_time(then.parse().unwrap(), now), english);
            assert_eq!(Text::of(Language::CHINESE).local_time(then.parse().unwrap(), now), chinese);
        }
    }
}
