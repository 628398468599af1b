//! Figures that are written alike in every language.

use std::time::Duration;

use crate::engine::score::{Score, win_chance};

/// A chance in whole percent. Only a certainty reads as 0 or 100.
pub(crate) fn percent(chance: f32) -> u8 {
    let rounded = (100.0 * chance).round() as u8;
    if chance <= 0.0 || chance >= 1.0 { rounded } else { rounded.clamp(1, 99) }
}

/// The same for an estimate, which never reads as a certainty.
pub(super) fn unproved_percent(chance: f32) -> u8 {
    percent(chance).clamp(1, 99)
}

/// The chance that a score gives, as an estimate.
pub(crate) fn percent_of_score(score: Score) -> u8 {
    unproved_percent(win_chance(score))
}

/// A count in at most four characters.
pub(crate) fn short_count(count: usize) -> String {
    match count {
        0..1000 => count.to_string(),
        1000..10_000 => format!("{}.{}k", count / 1000, count / 100 % 10),
        10_000..1_000_000 => format!("{}k", count / 1000),
        _ => format!("{}M", count / 1_000_000),
    }
}

pub(crate) fn board_size(size: u8) -> String {
    format!("{size}×{size}")
}

/// It shows 0:00 only once no time is left.
pub(crate) fn clock_reading(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_count_never_rounds_up_or_outgrows_a_point() {
        let counts = [7, 999, 1000, 9999, 10_000, 160_000, 2_500_000].map(short_count);
        assert_eq!(counts, ["7", "999", "1.0k", "9.9k", "10k", "160k", "2M"]);
    }
}
