//! `progress.ron`.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::common::{Setup, VERSION};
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

impl From<&app::Progress> for Progress {
    fn from(progress: &app::Progress) -> Self {
        let card = |card: &app::Card| Card {
            position: (&card.position).into(),
            mistake: card.mistake,
            streak: card.streak,
            due: card.due,
        };
        Self { version: VERSION, solved: progress.solved.clone(), deck: progress.deck.iter().map(card).collect() }
    }
}

impl From<Progress> for app::Progress {
    fn from(stored: Progress) -> Self {
        let card =
            |Card { position, mistake, streak, due }| app::Card { position: position.into(), mistake, streak, due };
        Self { solved: stored.solved, deck: stored.deck.into_iter().map(card).collect() }
    }
}
