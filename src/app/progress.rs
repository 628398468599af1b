//! What the player has learnt: the course, solved puzzles, weak spots and the deck of their own mistakes.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    sync::LazyLock,
};

use super::{Attempt, Attempts, Card, ProfileId, Rating, RatingHistory};
use crate::{
    coach::{COURSE, Chapter, MistakeKind, PuzzleChapter, PuzzleTheme},
    rules::Setup,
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

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Progress {
    /// By the ids in the puzzle file.
    pub solved: BTreeSet<u32>,
    /// The day on which each was first solved. Earlier versions kept none.
    pub solved_on: BTreeMap<u32, i64>,
    /// Those that were solved with no help and no wrong try.
    pub clean: BTreeSet<u32>,
    /// Those that have had help or a wrong try since they were last solved.
    pub helped: BTreeSet<u32>,
    pub attempts: Attempts,
    pub deck: Vec<Card>,
    /// The exercises of the course that have been done, by their names.
    pub learnt: BTreeSet<String>,
    /// The newest last.
    pub slips: Vec<Slip>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct ProgressByProfile(pub BTreeMap<ProfileId, Progress>);

/// One change. Making it twice does no harm.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum ProgressChange {
    Solved(Attempt),
    /// A puzzle has had help or a wrong try.
    Helped(Attempt),
    Learnt(String),
    Slipped(Vec<Slip>),
    /// Puts a card in the deck, unless its position is there.
    AddCard(Card),
    /// Puts a card from a drill in the deck, in place of any of the same position.
    MissedLine(Card),
    /// A card that is due moves on to its next interval if it was right, and otherwise starts again tomorrow.
    Answered {
        position: Setup,
        is_right: bool,
        today: i64,
    },
}

impl ProgressByProfile {
    /// All that was learnt before there were profiles.
    pub fn of_first(progress: Progress) -> Self {
        Self([(ProfileId::FIRST, progress)].into())
    }

    pub fn of(&self, profile: ProfileId) -> &Progress {
        static NONE: LazyLock<Progress> = LazyLock::new(Progress::default);
        self.0.get(&profile).unwrap_or(&NONE)
    }

    pub fn apply(&mut self, profile: ProfileId, change: &ProgressChange) {
        self.0.entry(profile).or_default().apply(change);
    }

    pub fn remove(&mut self, profile: ProfileId) {
        self.0.remove(&profile);
    }
}

impl Progress {
    pub fn puzzle_rating(&self) -> &RatingHistory {
        self.attempts.rating()
    }

    /// As it stood when a day began.
    pub fn puzzle_rating_before(&self, day: i64) -> Rating {
        self.attempts.rating_before(day)
    }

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

    /// Only the first attempt at a puzzle moves the rating.
    fn rate(&mut self, attempt: Attempt) {
        if !self.solved.contains(&attempt.puzzle) && !self.helped.contains(&attempt.puzzle) {
            self.attempts.add(attempt);
        }
    }

    pub fn apply(&mut self, change: &ProgressChange) {
        match change {
            ProgressChange::Solved(attempt) => {
                self.rate(*attempt);
                if self.solved.insert(attempt.puzzle) {
                    self.solved_on.insert(attempt.puzzle, attempt.day);
                }
                self.helped.remove(&attempt.puzzle);
                if attempt.is_clean {
                    self.clean.insert(attempt.puzzle);
                }
            }
            ProgressChange::Helped(attempt) => {
                self.rate(*attempt);
                self.helped.insert(attempt.puzzle);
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
            ProgressChange::MissedLine(new) => {
                self.deck.retain(|card| !card.is_like(new));
                self.deck.push(new.clone());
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
