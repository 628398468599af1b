//! An exercise on the board: a step of the lesson, a puzzle, or one of the player's own mistakes.

use super::{Card, HintStep, Progress, ProgressChange};
use crate::{
    coach::{Answer, Goal, Hint, LESSON, Puzzle},
    engine::Problem,
    rules::{Board, Forbidden, Point, Refusal},
    thinker::Question,
};

/// A list of exercises.
#[derive(Debug, Clone)]
pub(crate) enum Course {
    Lesson,
    Puzzles,
    /// `from_review` says where to go back to.
    Mistakes {
        cards: Vec<Card>,
        from_review: bool,
    },
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum PracticeStatus {
    Trying,
    Checking,
    /// The opponent's answer to the last try. It is a proof if `loses`.
    Wrong {
        line: Vec<Point>,
        loses: bool,
    },
    Solved,
}

#[derive(Debug, Clone)]
pub(crate) enum PracticeCommand {
    /// Starts the exercise with this index.
    Start(Course, usize),
    Try(Point),
    TryAgain,
    Hint,
    Next,
    Leave,
}

/// What came of choosing a point.
pub(super) enum Tried {
    Ignored,
    Refused(Refusal),
    /// The task is to find a forbidden point, and this is none.
    NotForbidden,
    Checking,
    Solved,
}

#[derive(Debug)]
pub(crate) struct Practice {
    course: Course,
    index: usize,
    /// With none, the task is to find a forbidden point.
    goal: Option<Goal>,
    /// Where the player is to move.
    problem: Problem,
    /// The move that is being judged, or has been.
    tried: Option<Point>,
    status: PracticeStatus,
    /// No wrong try and no hint so far.
    is_clean: bool,
    /// The player has already found a move of this win.
    is_under_way: bool,
    hint_step: Option<HintStep>,
    hint: Option<Hint>,
}

impl Course {
    pub fn len(&self) -> usize {
        match self {
            Self::Lesson => LESSON.len(),
            Self::Puzzles => Puzzle::all().len(),
            Self::Mistakes { cards, .. } => cards.len(),
        }
    }

    fn exercise(&self, index: usize) -> Option<(Problem, Option<Goal>)> {
        match self {
            Self::Lesson => LESSON.get(index).map(|step| (step.problem(), step.goal)),
            Self::Puzzles => Puzzle::all().get(index).map(|puzzle| (puzzle.problem(), Some(puzzle.kind.goal()))),
            Self::Mistakes { cards, .. } => {
                let setup = &cards.get(index)?.position;
                let board = Board::with_stones(setup.size, &setup.black, &setup.white).ok()?;
                Some((Problem::new(board, setup.rule, setup.to_move), Some(Goal::Improve)))
            }
        }
    }
}

impl Practice {
    /// `None` if the course has no such exercise.
    pub(super) fn new(course: Course, index: usize) -> Option<Self> {
        let (problem, goal) = course.exercise(index)?;
        Some(Self {
            course,
            index,
            goal,
            problem,
            tried: None,
            status: PracticeStatus::Trying,
            is_clean: true,
            is_under_way: false,
            hint_step: None,
            hint: None,
        })
    }

    pub fn course(&self) -> &Course {
        &self.course
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    pub fn tried(&self) -> Option<Point> {
        self.tried
    }

    pub fn status(&self) -> &PracticeStatus {
        &self.status
    }

    pub fn is_under_way(&self) -> bool {
        self.is_under_way
    }

    pub fn seeks_forbidden(&self) -> bool {
        self.goal.is_none()
    }

    /// The hint, and how much of it is told.
    pub fn hint(&self) -> Option<(&Hint, HintStep)> {
        self.hint.as_ref().zip(self.hint_step)
    }

    pub fn may_hint(&self) -> bool {
        self.status != PracticeStatus::Solved && self.hint_step != Some(HintStep::Move)
    }

    /// The position with the try on it.
    pub fn shown(&self) -> Problem {
        match self.tried {
            Some(point) if !self.seeks_forbidden() => self.problem.after(point),
            _ => self.problem.clone(),
        }
    }

    /// The exercise to go on to. Among puzzles it is the next of the same kind that is not solved.
    pub fn next_index(&self, progress: &Progress) -> Option<usize> {
        let Course::Puzzles = self.course else {
            return Some(self.index + 1).filter(|&index| index < self.course.len());
        };
        let same_kind = Puzzle::range_of(Puzzle::all()[self.index].kind);
        let mut in_turn = (self.index + 1..same_kind.end).chain(same_kind.start..self.index);
        in_turn.find(|&index| !progress.solved.contains(&Puzzle::all()[index].id))
    }

    pub(super) fn try_point(&mut self, point: Point) -> Tried {
        match self.status {
            PracticeStatus::Trying => {}
            PracticeStatus::Checking | PracticeStatus::Solved => return Tried::Ignored,
            PracticeStatus::Wrong { .. } => {
                self.try_again();
                return Tried::Ignored;
            }
        }
        if !self.problem.board.is_vacant(point) {
            return Tried::Refused(Refusal::Occupied);
        }
        let is_restricted = self.problem.rule.restricts(self.problem.to_move);
        let forbidden = Forbidden::at(&self.problem.board, point).filter(|_| is_restricted);
        match (self.goal, forbidden) {
            (None, None) => Tried::NotForbidden,
            (Some(_), Some(reason)) => Tried::Refused(Refusal::Forbidden(reason)),
            (None, Some(_)) => {
                self.tried = Some(point);
                self.status = PracticeStatus::Solved;
                Tried::Solved
            }
            (Some(_), None) => {
                self.tried = Some(point);
                self.status = PracticeStatus::Checking;
                self.take_hint(None);
                Tried::Checking
            }
        }
    }

    pub(super) fn try_again(&mut self) {
        self.tried = None;
        self.status = PracticeStatus::Trying;
    }

    /// First the area, then the move.
    pub(super) fn ask_hint(&mut self) {
        if self.may_hint() {
            self.try_again();
            self.is_clean = false;
            self.hint_step = Some(if self.hint_step.is_none() { HintStep::Area } else { HintStep::Move });
        }
    }

    pub(super) fn question(&self) -> Option<Question> {
        if self.status == PracticeStatus::Checking {
            return Some(Question::Attempt { problem: self.problem.clone(), goal: self.goal?, point: self.tried? });
        }
        let awaits_hint = self.hint_step.is_some() && self.hint.is_none();
        awaits_hint.then(|| Question::PracticeHint(self.problem.clone()))
    }

    pub(super) fn take_hint(&mut self, mut hint: Option<Hint>) {
        match &mut hint {
            None => self.hint_step = None,
            Some(hint) if self.seeks_forbidden() => {
                hint.line = Forbidden::all(&self.problem.board).into_iter().map(|(point, _)| point).collect();
            }
            Some(_) => {}
        }
        self.hint = hint;
    }

    pub(super) fn take_answer(&mut self, answer: Answer) {
        match answer {
            Answer::Reply(reply) => {
                self.problem = self.shown().after(reply);
                self.is_under_way = true;
                self.try_again();
            }
            Answer::Refuted { line, loses } => {
                self.status = PracticeStatus::Wrong { line, loses };
                self.is_clean = false;
            }
            Answer::Solved => self.status = PracticeStatus::Solved,
        }
    }

    /// What solving this exercise adds to the player's progress.
    pub(super) fn achievement(&self, today: i64) -> Option<ProgressChange> {
        match &self.course {
            Course::Lesson => None,
            Course::Puzzles => Some(ProgressChange::Solved(Puzzle::all()[self.index].id)),
            Course::Mistakes { cards, .. } => {
                let position = cards[self.index].position.clone();
                Some(ProgressChange::Answered { position, is_right: self.is_clean, today })
            }
        }
    }
}
