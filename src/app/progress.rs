//! What the player has learnt: the course, solved puzzles, weak spots and the deck of their own mistakes.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use crate::{
    coach::{COURSE, Chapter, MistakeKind, PuzzleChapter, PuzzleTheme},
    rules::{Point, Setup},
};

/// Days until a card returns, by how many times in a row it has been answered.
const INTERVALS: [i64; 7] = [1, 1, 3, 7, 16, 35, 90];
const LONGEST_STREAK: u8 = INTERVALS.len() as u8 - 1;
/// Older mistakes are forgotten, so that a weak spot can be outgrown.
const MOST_SLIPS: usize = 100;

/// A mistake in one of the player's games.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Slip {
    /// Of the position and the move, so that it counts once however often it is reviewed.
    pub id: u64,
    pub kind: MistakeKind,
}

/// A position in which the player went wrong.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Card {
    pub position: Setup,
    pub mistake: Point,
    /// The opponent's move before the mistake, where it is known.
    pub last_move: Option<Point>,
    pub streak: u8,
    /// In days since 1970.
    pub due: i64,
}

impl Card {
    /// It is due at once.
    pub fn new(position: Setup, mistake: Point) -> Self {
        Self { position, mistake, last_move: None, streak: 0, due: 0 }
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Progress {
    /// By the ids in the puzzle file.
    pub solved: BTreeSet<u32>,
    /// Those of them that were solved with no help and no wrong try.
    pub clean: BTreeSet<u32>,
    /// Those that have had help or a wrong try since they were last solved.
    pub helped: BTreeSet<u32>,
    pub deck: Vec<Card>,
    /// The exercises of the course that have been done, by their names.
    pub learnt: BTreeSet<String>,
    /// The newest last.
    pub slips: Vec<Slip>,
}

/// One change. Making it twice does no harm.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum ProgressChange {
    Solved {
        id: u32,
        is_clean: bool,
    },
    /// The puzzle with this id has had help or a wrong try.
    Helped(u32),
    Learnt(String),
    Slipped(Vec<Slip>),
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

    /// How many of a chapter's exercises have been done.
    pub fn done_in(&self, chapter: &Chapter) -> usize {
        chapter.exercises().filter(|&index| self.learnt.contains(&chapter.step_name(index))).count()
    }

    pub fn has_finished(&self, chapter: &Chapter) -> bool {
        self.done_in(chapter) == chapter.exercises().count()
    }

    pub fn next_chapter(&self) -> Option<&'static Chapter> {
        COURSE.iter().find(|chapter| !self.has_finished(chapter))
    }

    /// In order, each with its place in its chapter.
    pub fn unsolved(&self, theme: PuzzleTheme) -> impl Iterator<Item = (&'static PuzzleChapter, usize)> {
        let places = |chapter: &'static PuzzleChapter| (0..chapter.puzzles.len()).map(move |index| (chapter, index));
        let is_open = |&(chapter, index): &(&PuzzleChapter, usize)| !self.solved.contains(&chapter.puzzles[index].id);
        PuzzleChapter::of(theme).flat_map(places).filter(is_open)
    }

    /// The kinds of mistake that have been made more than once, and how often. The commonest come first, and of
    /// those the simplest.
    pub fn weak_spots(&self) -> Vec<(MistakeKind, usize)> {
        let mut counts = BTreeMap::new();
        for slip in &self.slips {
            *counts.entry(slip.kind).or_insert(0) += 1;
        }
        let mut spots: Vec<_> = counts.into_iter().filter(|&(_, count)| count > 1).collect();
        spots.sort_by_key(|&(_, count)| Reverse(count));
        spots
    }

    pub fn apply(&mut self, change: &ProgressChange) {
        match change {
            ProgressChange::Solved { id, is_clean } => {
                self.solved.insert(*id);
                self.helped.remove(id);
                if *is_clean {
                    self.clean.insert(*id);
                }
            }
            ProgressChange::Helped(id) => {
                self.helped.insert(*id);
            }
            ProgressChange::Learnt(exercise) => {
                self.learnt.insert(exercise.clone());
            }
            ProgressChange::Slipped(slips) => {
                self.slips.retain(|known| slips.iter().all(|slip| slip.id != known.id));
                self.slips.extend(slips);
                self.slips.drain(..self.slips.len().saturating_sub(MOST_SLIPS));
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
