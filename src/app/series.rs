//! A list of exercises: a chapter of the course, a chapter of puzzles, or some of the player's own mistakes.

use super::{Card, Lesson, Progress};
use crate::{
    coach::{Chapter, Goal, PuzzleChapter, Task},
    engine::Problem,
};

#[derive(Debug, Clone)]
pub(crate) enum Series {
    Course(&'static Chapter),
    Puzzles(&'static PuzzleChapter),
    /// `from_review` says where to go back to.
    Mistakes {
        cards: Vec<Card>,
        from_review: bool,
    },
}

impl Series {
    pub fn len(&self) -> usize {
        match self {
            Self::Course(chapter) => chapter.steps.len(),
            Self::Puzzles(chapter) => chapter.puzzles.len(),
            Self::Mistakes { cards, .. } => cards.len(),
        }
    }

    pub(super) fn exercise(&self, index: usize) -> Option<(Problem, Task)> {
        match self {
            Self::Course(chapter) => chapter.steps.get(index).map(|step| (step.problem(), step.task)),
            Self::Puzzles(chapter) => {
                let puzzle = chapter.puzzles.get(index)?;
                Some((puzzle.problem(), Task::Play(puzzle.kind.goal())))
            }
            Self::Mistakes { cards, .. } => {
                let card = cards.get(index)?;
                let Card { position, last_move, .. } = card;
                let board = card.board()?;
                let task = match &card.lesson {
                    Lesson::Improve(mistake) => {
                        board.is_vacant(*mistake).then_some(Task::Play(Goal::Improve(*mistake)))?
                    }
                    Lesson::Recall(recall) => recall.fits(&board).then_some(Task::Recall)?,
                };
                let last_move = last_move.filter(|&point| board.get(point) == Some(!position.to_move));
                let problem =
                    Problem { recent: [last_move, None], ..Problem::new(board, position.rule, position.to_move) };
                Some((problem, task))
            }
        }
    }

    /// What comes after the exercise at `index`. Among puzzles it is the next of the theme that is not solved.
    pub fn after(&self, index: usize, progress: &Progress) -> Option<(Self, usize)> {
        match self {
            Self::Puzzles(own) => {
                let is_later =
                    |&(chapter, place): &(&PuzzleChapter, usize)| (chapter.number, place) > (own.number, index);
                let (chapter, place) = progress.unsolved(own.theme).find(is_later)?;
                Some((Self::Puzzles(chapter), place))
            }
            _ if index + 1 < self.len() => Some((self.clone(), index + 1)),
            Self::Course(chapter) => chapter.next().map(|next| (Self::Course(next), 0)),
            Self::Mistakes { .. } => None,
        }
    }
}
