//! A player's first attempt at each puzzle, and the rating that follows from them.

use jiff::Timestamp;
use skillratings::Outcomes;

use super::{Rating, RatingHistory};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Attempt {
    pub puzzle: u32,
    /// The puzzle's, as it was then.
    pub rating: u32,
    /// It was solved with no help and no wrong try.
    pub is_clean: bool,
    pub at: Timestamp,
    /// In days since 1970.
    pub day: i64,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Attempts {
    all: Vec<Attempt>,
    rating: RatingHistory,
}

impl Attempts {
    /// The newest last.
    pub fn all(&self) -> &[Attempt] {
        &self.all
    }

    pub(super) fn rating(&self) -> &RatingHistory {
        &self.rating
    }

    pub(super) fn rating_before(&self, day: i64) -> Rating {
        self.rating.after(self.all.iter().take_while(|attempt| attempt.day < day).count())
    }

    pub(super) fn add(&mut self, attempt: Attempt) {
        let outcome = if attempt.is_clean { Outcomes::WIN } else { Outcomes::LOSS };
        self.rating.rate(attempt.rating, outcome, Some(attempt.at));
        self.all.push(attempt);
    }
}

impl FromIterator<Attempt> for Attempts {
    fn from_iter<I: IntoIterator<Item = Attempt>>(all: I) -> Self {
        let mut attempts = Self::default();
        for attempt in all {
            attempts.add(attempt);
        }
        attempts
    }
}
