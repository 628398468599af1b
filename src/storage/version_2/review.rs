//! `reviews/KEY.ron`. It has what the searches found, and no grades or words: those are worked out when it is opened.

use serde::{Deserialize, Serialize};

use crate::{
    app::KeptReview,
    coach::{self, Evidence, OpeningEvidence},
    rules::{Action, Point},
};

#[derive(Serialize, Deserialize)]
pub(in crate::storage) struct Review {
    version: u32,
    key: u64,
    findings: Vec<Finding>,
}

#[derive(Serialize, Deserialize)]
enum Finding {
    Move {
        best: Vec<Point>,
        best_chance: f32,
        chance: f32,
        reply: Option<Point>,
        win: Option<Proof>,
        loss: Option<Proof>,
        was_lost: bool,
        is_avoidable: bool,
    },
    Opening {
        played: Action,
        best: Action,
        best_chance: f32,
        chance: f32,
        black_chance: f32,
    },
    AfterFive,
}

#[derive(Serialize, Deserialize)]
struct Proof {
    line: Vec<Point>,
    by_fours: bool,
    moves: u16,
}

impl From<coach::Proof> for Proof {
    fn from(coach::Proof { line, by_fours, moves }: coach::Proof) -> Self {
        Self { line, by_fours, moves: moves.try_into().unwrap_or(u16::MAX) }
    }
}

impl From<Proof> for coach::Proof {
    fn from(Proof { line, by_fours, moves }: Proof) -> Self {
        Self { line, by_fours, moves: moves.into() }
    }
}

impl From<coach::Finding> for Finding {
    fn from(finding: coach::Finding) -> Self {
        match finding {
            coach::Finding::Move(Evidence { best, best_chance, chance, reply, win, loss, was_lost, is_avoidable }) => {
                let win = win.map(Proof::from);
                let loss = loss.map(Proof::from);
                Self::Move { best, best_chance, chance, reply, win, loss, was_lost, is_avoidable }
            }
            coach::Finding::Opening(OpeningEvidence { played, best, best_chance, chance, black_chance }) => {
                Self::Opening { played, best, best_chance, chance, black_chance }
            }
            coach::Finding::AfterFive => Self::AfterFive,
        }
    }
}

impl From<Finding> for coach::Finding {
    fn from(stored: Finding) -> Self {
        match stored {
            Finding::Move { best, best_chance, chance, reply, win, loss, was_lost, is_avoidable } => {
                let win = win.map(coach::Proof::from);
                let loss = loss.map(coach::Proof::from);
                Self::Move(Evidence { best, best_chance, chance, reply, win, loss, was_lost, is_avoidable })
            }
            Finding::Opening { played, best, best_chance, chance, black_chance } => {
                Self::Opening(OpeningEvidence { played, best, best_chance, chance, black_chance })
            }
            Finding::AfterFive => Self::AfterFive,
        }
    }
}

impl From<&KeptReview> for Review {
    fn from(review: &KeptReview) -> Self {
        Self { version: 2, key: review.key, findings: review.findings.iter().cloned().map(Finding::from).collect() }
    }
}

impl From<Review> for KeptReview {
    fn from(stored: Review) -> Self {
        Self { key: stored.key, findings: stored.findings.into_iter().map(coach::Finding::from).collect() }
    }
}
