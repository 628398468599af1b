//! The puzzles in chapters of about a dozen, by theme and rule, each from the easiest to the hardest.

use std::sync::LazyLock;

use strum::IntoEnumIterator;

use super::{Puzzle, PuzzleKind};
use crate::rules::Rule;

const CHAPTER_LENGTH: usize = 12;

/// From the easiest to the hardest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum PuzzleTheme {
    /// An open four, or two fours.
    #[default]
    Finish,
    /// The one block of a three that holds.
    Block,
    DoubleThree,
    FourThree,
    Defence,
    Fours,
    Threes,
    Quiet,
    Trap,
}

impl Puzzle {
    pub fn theme(&self) -> PuzzleTheme {
        match (self.kind, self.length) {
            (PuzzleKind::Fours, ..=2) => PuzzleTheme::Finish,
            (PuzzleKind::Fours, 3) => PuzzleTheme::FourThree,
            (PuzzleKind::Fours, _) => PuzzleTheme::Fours,
            (PuzzleKind::Threes, ..=3) => PuzzleTheme::DoubleThree,
            (PuzzleKind::Threes, _) => PuzzleTheme::Threes,
            (PuzzleKind::Quiet, _) => PuzzleTheme::Quiet,
            (PuzzleKind::Defence, ..=2) => PuzzleTheme::Block,
            (PuzzleKind::Defence, _) => PuzzleTheme::Defence,
            (PuzzleKind::Trap, _) => PuzzleTheme::Trap,
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct PuzzleChapter {
    pub theme: PuzzleTheme,
    pub rule: Rule,
    /// Within its theme, from 1.
    pub number: usize,
    pub puzzles: Vec<&'static Puzzle>,
}

impl PuzzleChapter {
    /// Freestyle comes before renju.
    pub fn of(theme: PuzzleTheme) -> impl Iterator<Item = &'static Self> + Clone {
        static BOOK: LazyLock<Vec<PuzzleChapter>> = LazyLock::new(|| PuzzleTheme::iter().flat_map(chapters).collect());
        BOOK.iter().filter(move |chapter| chapter.theme == theme)
    }
}

fn chapters(theme: PuzzleTheme) -> Vec<PuzzleChapter> {
    let mut chapters = Vec::new();
    for rule in Rule::OFFERED {
        let mut left: Vec<_> = Puzzle::all().iter().filter(|each| each.theme() == theme && each.rule == rule).collect();
        left.sort_by_key(|puzzle| puzzle.rating());
        let count = ((left.len() + CHAPTER_LENGTH / 2) / CHAPTER_LENGTH).max(left.len().min(1));
        for chapters_left in (1..=count).rev() {
            let puzzles = left.drain(..left.len() / chapters_left).collect();
            chapters.push(PuzzleChapter { theme, rule, number: chapters.len() + 1, puzzles });
        }
    }
    chapters
}
