//! Glicko-2, on the scale of the levels' ratings. A rating is never stored: it follows from what has been played.

use jiff::Timestamp;
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period},
};

/// A newcomer is taken to be a match for the weakest level, with all the doubt that the system allows.
const START: Glicko2Rating = Glicko2Rating { rating: 400.0, deviation: 350.0, volatility: 0.06 };
const LOWEST: f64 = 100.0;
/// A rating with a greater deviation is provisional.
const SETTLED: f64 = 130.0;
/// An opponent's rating was measured against programs, and a puzzle's is an estimate.
const OPPONENT_DEVIATION: f64 = 60.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Rating {
    pub value: u32,
    /// It rests on few games.
    pub is_provisional: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct RatingPoint {
    /// The first release kept no dates.
    pub at: Option<Timestamp>,
    pub rating: Rating,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct RatingChange {
    pub before: Rating,
    pub after: Rating,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct RatingHistory {
    estimate: Glicko2Rating,
    points: Vec<RatingPoint>,
}

impl From<Glicko2Rating> for Rating {
    fn from(estimate: Glicko2Rating) -> Self {
        Self { value: estimate.rating.round() as u32, is_provisional: estimate.deviation > SETTLED }
    }
}

impl RatingChange {
    /// The rating before it was a guess that the player has never seen.
    pub fn is_first(self) -> bool {
        self.before == START.into()
    }

    pub fn difference(self) -> i32 {
        self.after.value.cast_signed() - self.before.value.cast_signed()
    }
}

impl Default for RatingHistory {
    fn default() -> Self {
        Self { estimate: START, points: Vec::new() }
    }
}

impl RatingHistory {
    pub fn now(&self) -> Rating {
        self.estimate.into()
    }

    pub fn is_empty(&self) -> bool {
        self.points.is_empty()
    }

    /// The rating after each game, the oldest first.
    pub fn points(&self) -> &[RatingPoint] {
        &self.points
    }

    /// The rating after the first `count` games.
    pub(super) fn after(&self, count: usize) -> Rating {
        self.points[..count].last().map_or(START.into(), |point| point.rating)
    }

    /// Each game is a rating period of its own.
    pub(super) fn rate(&mut self, opponent: u32, outcome: Outcomes, at: Option<Timestamp>) -> RatingChange {
        /// Beyond this gap a result is as good as certain, and a greater one could overflow.
        const WIDEST_GAP: f64 = 2500.0;
        let before = self.now();
        let own = self.estimate.rating;
        let rating = f64::from(opponent).clamp(own - WIDEST_GAP, own + WIDEST_GAP);
        let opponent = Glicko2Rating { rating, deviation: OPPONENT_DEVIATION, ..START };
        let estimate = glicko2_rating_period(&self.estimate, &[(opponent, outcome)], &Glicko2Config::new());
        self.estimate = Glicko2Rating {
            rating: estimate.rating.max(LOWEST),
            deviation: estimate.deviation.min(START.deviation),
            volatility: estimate.volatility.min(2.0 * START.volatility),
        };
        self.points.push(RatingPoint { at, rating: self.now() });
        RatingChange { before, after: self.now() }
    }
}
