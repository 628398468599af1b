//! Solved puzzles, and the deck of the player's own mistakes.

use std::collections::BTreeSet;

use crate::rules::{Point, Setup};

/// Days until a card returns, by how many times in a row it has been answered.
const INTERVALS: [i64; 7] = [1, 1, 3, 7, 16, 35, 90];
const LONGEST_STREAK: u8 = INTERVALS.len() as u8 - 1;

/// A position in which the player went wrong.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Card {
    pub position: Setup,
    pub mistake: Point,
    pub streak: u8,
    /// In days since 1970.
    pub due: i64,
}

impl Card {
    /// It is due at once.
    pub fn new(position: Setup, mistake: Point) -> Self {
        Self { position, mistake, streak: 0, due: 0 }
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Progress {
    /// By the ids in the puzzle file.
    pub solved: BTreeSet<u32>,
    pub deck: Vec<Card>,
}

/// One change. Making it twice does no harm.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum ProgressChange {
    Solved(u32),
    /// Puts a card in the deck, unless its position is there.
    AddCard(Card),
    /// A card that is due moves on to its next interval if it was right, and otherwise starts again tomorrow.
    Answered {
        position: Setup,
        is_right: bool,
        today: i64,
    },
}

impl Progress {
    pub fn due(&self, today: i64) -> impl Iterator<Item = &Card> {
        self.deck.iter().filter(move |card| card.due <= today)
    }

    pub fn apply(&mut self, change: &ProgressChange) {
        match change {
            ProgressChange::Solved(id) => {
                self.solved.insert(*id);
            }
            ProgressChange::AddCard(new) => {
                if self.deck.iter().all(|card| card.position != new.position) {
                    self.deck.push(new.clone());
                }
            }
            ProgressChange::Answered { position, is_right, today } => {
                let is_it = |card: &&mut Card| card.position == *position && card.due <= *today;
                if let Some(card) = self.deck.iter_mut().find(is_it) {
                    card.streak = if *is_right { card.streak.saturating_add(1).min(LONGEST_STREAK) } else { 0 };
                    card.due = today + INTERVALS[usize::from(card.streak)];
                }
            }
        }
    }
}
