//! `progress.ron`, which now also has clean solves, the course and the player's mistakes.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{app, rules::Point, storage::version_1::Setup};

#[derive(Serialize, Deserialize)]
pub(in crate::storage) struct Progress {
    version: u32,
    solved: BTreeSet<u32>,
    clean: BTreeSet<u32>,
    #[serde(default)]
    helped: BTreeSet<u32>,
    deck: Vec<Card>,
    learnt: BTreeSet<String>,
    /// The newest last.
    slips: Vec<Slip>,
}

#[derive(Serialize, Deserialize)]
pub(in crate::storage) struct Card {
    position: Setup,
    mistake: Point,
    #[serde(default)]
    last_move: Option<Point>,
    streak: u8,
    /// In days since 1970.
    due: i64,
}

impl Card {
    /// `None` unless it is of a mistake in a game.
    pub fn of(card: &app::Card) -> Option<Self> {
        let app::Card { lesson: app::Lesson::Improve(mistake), last_move, streak, due, .. } = *card else {
            return None;
        };
        Some(Self { position: (&card.position).into(), mistake, last_move, streak, due })
    }
}

impl From<Card> for app::Card {
    fn from(Card { position, mistake, last_move, streak, due }: Card) -> Self {
        Self { last_move, streak, due, ..Self::new(position.into(), mistake) }
    }
}

#[derive(Serialize, Deserialize)]
pub(in crate::storage) struct Slip {
    id: u64,
    kind: String,
}

impl From<&app::Slip> for Slip {
    fn from(slip: &app::Slip) -> Self {
        Self { id: slip.id, kind: slip.kind.to_string() }
    }
}

impl Slip {
    /// `None` for a kind of mistake that this version does not have.
    pub fn known(self) -> Option<app::Slip> {
        Some(app::Slip { id: self.id, kind: self.kind.parse().ok()? })
    }
}

impl From<Progress> for app::Progress {
    fn from(stored: Progress) -> Self {
        Self {
            solved: stored.solved,
            clean: stored.clean,
            helped: stored.helped,
            deck: stored.deck.into_iter().map(app::Card::from).collect(),
            learnt: stored.learnt,
            slips: stored.slips.into_iter().filter_map(Slip::known).collect(),
            ..Self::default()
        }
    }
}
