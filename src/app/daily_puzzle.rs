//! Today's puzzle. It is worked out from the day and from the progress before that day, so it holds until midnight.

use strum::IntoEnumIterator;

use super::Progress;
use crate::{
    coach::{Puzzle, PuzzleChapter, PuzzleTheme},
    rules::Rule,
};

/// The day picks among this many puzzles, so that one that is too hard does not stay for ever.
const CHOICES: usize = 30;
/// Below this puzzle rating a renju puzzle comes only when the others are solved, since it needs the forbidden moves.
const RENJU_FROM: u32 = 1000;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct DailyPuzzle {
    pub chapter: &'static PuzzleChapter,
    pub index: usize,
    pub is_solved: bool,
}

impl DailyPuzzle {
    /// One that was unsolved when `day` began, if there was any, and near the player's puzzle rating.
    pub fn of(progress: &Progress, day: i64) -> Self {
        let rating = progress.puzzle_rating_before(day).value;
        let mut all = Vec::new();
        for chapter in PuzzleTheme::iter().flat_map(PuzzleChapter::of) {
            for (index, puzzle) in chapter.puzzles.iter().enumerate() {
                all.push(Self { chapter, index, is_solved: progress.solved.contains(&puzzle.id) });
            }
        }
        let was_solved = |daily: &Self| daily.is_solved && progress.solved_on.get(&daily.puzzle().id) != Some(&day);
        if !all.iter().all(was_solved) {
            all.retain(|daily| !was_solved(daily));
        }
        all.sort_by_cached_key(|daily| {
            let needs_renju = daily.chapter.rule == Rule::Renju && rating < RENJU_FROM;
            (needs_renju, daily.puzzle().rating().abs_diff(rating as usize))
        });
        all.truncate(CHOICES);
        all[day.rem_euclid(all.len() as i64) as usize]
    }

    pub fn puzzle(&self) -> &'static Puzzle {
        self.chapter.puzzles[self.index]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_beginner_gets_an_easy_freestyle_puzzle_and_another_each_day() {
        let month: Vec<_> = (20_000..20_030).map(|day| DailyPuzzle::of(&Progress::default(), day).puzzle()).collect();
        assert!(month.iter().all(|puzzle| puzzle.rule == Rule::Freestyle && puzzle.rating() < 800));
        assert_eq!(month.iter().map(|puzzle| puzzle.id).collect::<BTreeSet<_>>().len(), 30);
    }

    #[test]
    fn a_solved_puzzle_comes_only_when_no_other_is_left() {
        let mut progress = Progress::default();
        progress.solved.extend(Puzzle::all()[1..].iter().map(|puzzle| puzzle.id));
        for day in [-1, 0, 20_000] {
            assert_eq!(DailyPuzzle::of(&progress, day).puzzle(), &Puzzle::all()[0]);
        }
        progress.solved.insert(Puzzle::all()[0].id);
        assert!(DailyPuzzle::of(&progress, 20_000).is_solved);
    }
}
