//! `progress.ron`, which now has a part for each profile, with its first attempt at each puzzle.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::missed_line::MissedLine;
use crate::{
    app::{self, ProfileId, ProgressByProfile},
    storage::version_2::{Card, Slip},
};

#[derive(Serialize, Deserialize)]
pub(in crate::storage) struct Progress {
    version: u32,
    profiles: Vec<OfProfile>,
}

#[derive(Serialize, Deserialize)]
struct OfProfile {
    profile: u64,
    solved: BTreeSet<u32>,
    /// In days since 1970, by puzzle.
    solved_on: BTreeMap<u32, i64>,
    clean: BTreeSet<u32>,
    helped: BTreeSet<u32>,
    /// The newest last.
    attempts: Vec<Attempt>,
    deck: Vec<Card>,
    /// The deck's cards from drills.
    #[serde(default)]
    missed_lines: Vec<MissedLine>,
    learnt: BTreeSet<String>,
    /// The newest last.
    slips: Vec<Slip>,
}

#[derive(Serialize, Deserialize)]
struct Attempt {
    puzzle: u32,
    rating: u32,
    clean: bool,
    at: Timestamp,
    /// In days since 1970.
    day: i64,
}

impl OfProfile {
    fn new(profile: ProfileId, progress: &app::Progress) -> Self {
        let attempt = |&app::Attempt { puzzle, rating, is_clean, at, day }: &app::Attempt| Attempt {
            puzzle,
            rating,
            clean: is_clean,
            at,
            day,
        };
        Self {
            profile: profile.0,
            solved: progress.solved.clone(),
            solved_on: progress.solved_on.clone(),
            clean: progress.clean.clone(),
            helped: progress.helped.clone(),
            attempts: progress.attempts.all().iter().map(attempt).collect(),
            deck: progress.deck.iter().filter_map(Card::of).collect(),
            missed_lines: progress.deck.iter().filter_map(MissedLine::of).collect(),
            learnt: progress.learnt.clone(),
            slips: progress.slips.iter().map(Slip::from).collect(),
        }
    }
}

impl From<OfProfile> for app::Progress {
    fn from(stored: OfProfile) -> Self {
        let attempt =
            |Attempt { puzzle, rating, clean, at, day }| app::Attempt { puzzle, rating, is_clean: clean, at, day };
        let mistakes = stored.deck.into_iter().map(app::Card::from);
        Self {
            solved: stored.solved,
            solved_on: stored.solved_on,
            clean: stored.clean,
            helped: stored.helped,
            attempts: stored.attempts.into_iter().map(attempt).collect(),
            deck: mistakes.chain(stored.missed_lines.into_iter().map(app::Card::from)).collect(),
            learnt: stored.learnt,
            slips: stored.slips.into_iter().filter_map(Slip::known).collect(),
        }
    }
}

impl From<&ProgressByProfile> for Progress {
    fn from(all: &ProgressByProfile) -> Self {
        let profiles = all.0.iter().map(|(&profile, progress)| OfProfile::new(profile, progress)).collect();
        Self { version: 3, profiles }
    }
}

impl From<Progress> for ProgressByProfile {
    fn from(stored: Progress) -> Self {
        Self(stored.profiles.into_iter().map(|part| (ProfileId(part.profile), part.into())).collect())
    }
}
