//! `progress.ron`.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::common::Setup;
use crate::{app, rules::Point};

#[derive(Serialize, Deserialize)]
pub(in crate::storage) struct Progress {
    version: u32,
    solved: BTreeSet<u32>,
    deck: Vec<Card>,
}

#[derive(Serialize, Deserialize)]
struct Card {
    position: Setup,
    mistake: Point,
    streak: u8,
    /// In days since 1970.
    due: i64,
}

impl From<Card> for app::Card {
    fn from(Card { position, mistake, streak, due }: Card) -> Self {
        Self { streak, due, ..Self::new(position.into(), mistake) }
    }
}

/// This version did not note whether a puzzle was solved with help, so none counts as clean.
impl From<Progress> for app::Progress {
    fn from(stored: Progress) -> Self {
        Self { solved: stored.solved, deck: stored.deck.into_iter().map(app::Card::from).collect(), ..Self::default() }
    }
}
