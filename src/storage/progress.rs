//! Solved puzzles, and the deck of the player's own mistakes.

use std::collections::BTreeSet;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Document, Kept, document::Version};
use crate::rules::{Point, Setup};

const VERSION: u32 = 1;

/// Days until a card returns, by how many times in a row it has been answered.
const INTERVALS: [i64; 7] = [0, 1, 3, 7, 16, 35, 90];

/// A position in which the player went wrong.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Card {
    pub position: Setup,
    pub mistake: Point,
    streak: u8,
    /// In days since 1970.
    due: i64,
}

impl Card {
    /// It is due at once.
    pub fn new(position: Setup, mistake: Point) -> Self {
        Self { position, mistake, streak: 0, due: 0 }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    version: Version<VERSION>,
    /// By the ids in the puzzle file.
    pub solved: BTreeSet<u32>,
    deck: Vec<Card>,
}

impl Document for Progress {
    const VERSION: u32 = VERSION;
}

impl Kept for Progress {
    const FILE: &str = "progress.ron";
}

impl Progress {
    /// Days since 1970, by the local calendar.
    pub fn today() -> i64 {
        let now = Timestamp::now();
        (now.as_second() + i64::from(jiff::tz::TimeZone::system().to_offset(now).seconds())).div_euclid(86_400)
    }

    /// Puts a card in the deck, unless its position is there.
    pub fn add(&mut self, new: Card) {
        if self.deck.iter().all(|card| card.position != new.position) {
            self.deck.push(new);
        }
    }

    pub fn deck_size(&self) -> usize {
        self.deck.len()
    }

    pub fn due(&self, today: i64) -> impl Iterator<Item = &Card> {
        self.deck.iter().filter(move |card| card.due <= today)
    }

    /// A card that is due moves on to its next interval if it was answered, and otherwise starts again tomorrow.
    pub fn answer(&mut self, position: &Setup, right: bool, today: i64) {
        if let Some(card) = self.deck.iter_mut().find(|card| card.position == *position && card.due <= today) {
            card.streak = if right { card.streak.min(INTERVALS.len() as u8 - 2) + 1 } else { 0 };
            card.due = today + INTERVALS[usize::from(card.streak)].max(1);
        }
    }
}
