//! An exercise on the board: a step of the course, a puzzle, or one of the player's own mistakes.

use super::{Attempt, HintStep, Lesson, Moment, ProgressChange, Recall, Series};
use crate::{
    coach::{Answer, Continuation, Goal, Hint, Judgement, Plan, Purpose, Puzzle, Refutation, Task},
    engine::Problem,
    rules::{Point, Refusal},
    thinker::{Exercise, Question},
};

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum PracticeStatus {
    /// A page of the course, with nothing to solve.
    Reading,
    Trying,
    Checking,
    /// The wrong answer to a question has no refutation.
    Wrong(Option<Refutation>),
    Solved(Solution),
    /// The player has asked for the solution. It is the hint's line, once that is known.
    GivenUp,
}

/// Why the player's answer works.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Solution {
    Win(Box<Plan>),
    Move(Point, Purpose),
    /// It is what the position was about, but not the best move.
    Passable(Box<Judgement>),
    Choice,
}

#[derive(Debug, Clone)]
pub(crate) enum PracticeCommand {
    /// Starts the exercise with this index.
    Start(Series, usize),
    Try(Point),
    /// Answers a question.
    Choose(usize),
    TryAgain,
    /// Takes back all the moves of a win.
    StartOver,
    Hint,
    ShowSolution,
    /// Opens the position in the analysis.
    Analyse,
    Previous,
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
    /// The status already says whether it is right.
    Judged,
}

#[derive(Debug)]
pub(crate) struct Practice {
    series: Series,
    index: usize,
    task: Task,
    start: Problem,
    /// The moves of a win so far, with the replies to them.
    played: Vec<Point>,
    /// The move that is being judged, or has been.
    tried: Option<Point>,
    status: PracticeStatus,
    /// No wrong try and no help so far.
    is_clean: bool,
    hint_step: Option<HintStep>,
    hint: Option<Hint>,
}

impl Practice {
    /// `None` if the series has no such exercise.
    pub(super) fn new(series: Series, index: usize) -> Option<Self> {
        let (start, task) = series.exercise(index)?;
        Some(Self {
            series,
            index,
            task,
            start,
            played: Vec::new(),
            tried: None,
            status: if task == Task::Read { PracticeStatus::Reading } else { PracticeStatus::Trying },
            is_clean: true,
            hint_step: None,
            hint: None,
        })
    }

    pub fn series(&self) -> &Series {
        &self.series
    }

    pub fn index(&self) -> usize {
        self.index
    }

    fn puzzle(&self) -> Option<&'static Puzzle> {
        let Series::Puzzles(chapter) = &self.series else { return None };
        Some(chapter.puzzles[self.index])
    }

    pub(super) fn puzzle_id(&self) -> Option<u32> {
        Some(self.puzzle()?.id)
    }

    /// How it has gone so far, if this is a puzzle.
    pub(super) fn attempt(&self, now: Moment) -> Option<Attempt> {
        Some(self.attempt_at(self.puzzle()?, now))
    }

    fn attempt_at(&self, puzzle: &Puzzle, now: Moment) -> Attempt {
        let rating = puzzle.rating() as u32;
        Attempt { puzzle: puzzle.id, rating, is_clean: self.is_clean, at: now.timestamp, day: now.today }
    }

    pub fn task(&self) -> Task {
        self.task
    }

    pub fn goal(&self) -> Option<Goal> {
        if let Task::Play(goal) = self.task { Some(goal) } else { None }
    }

    /// What is asked, if this is a card from a drill.
    pub fn recall(&self) -> Option<&Recall> {
        let Series::Mistakes { cards, .. } = &self.series else { return None };
        if let Lesson::Recall(recall) = &cards[self.index].lesson { Some(recall) } else { None }
    }

    /// Whether the answer is a point on the board.
    pub fn asks_for_point(&self) -> bool {
        matches!(self.task, Task::Play(_) | Task::Recall)
    }

    /// Where the player is to move.
    pub fn problem(&self) -> Problem {
        self.played.iter().fold(self.start.clone(), |problem, &point| problem.after(point))
    }

    pub fn tried(&self) -> Option<Point> {
        self.tried
    }

    pub fn status(&self) -> &PracticeStatus {
        &self.status
    }

    pub fn is_clean(&self) -> bool {
        self.is_clean
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.status, PracticeStatus::Solved(_))
    }

    /// Whether the player has already found a move of this win.
    pub fn is_under_way(&self) -> bool {
        !self.played.is_empty()
    }

    /// Whether the player's win is going to take more moves than the puzzle's own, which its task describes.
    pub fn has_strayed(&self) -> bool {
        let Some(puzzle) = self.puzzle().filter(|_| self.is_under_way()) else { return false };
        let problem = self.problem();
        let has_five = problem.board.vacant().any(|point| problem.makes_five(point));
        let fewest_left = if has_five { 1 } else { 2 };
        self.played.len() / 2 + fewest_left > puzzle.length
    }

    pub fn seeks_forbidden(&self) -> bool {
        self.goal() == Some(Goal::FindForbidden)
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    /// How much of the hint is told.
    pub fn hint_step(&self) -> Option<HintStep> {
        self.hint_step
    }

    pub fn may_hint(&self) -> bool {
        let last = if self.goal().is_some() { HintStep::Move } else { HintStep::Theme };
        self.awaits_answer() && self.task != Task::Recall && self.hint_step != Some(last)
    }

    pub fn may_show_solution(&self) -> bool {
        self.asks_for_point() && self.awaits_answer()
    }

    fn awaits_answer(&self) -> bool {
        matches!(self.status, PracticeStatus::Trying | PracticeStatus::Wrong(_))
    }

    /// The position with the try on it.
    pub fn shown(&self) -> Problem {
        match self.tried {
            Some(point) if !self.seeks_forbidden() && (self.task != Task::Recall || self.is_solved()) => {
                self.problem().after(point)
            }
            _ => self.problem(),
        }
    }

    /// The moves that belong to what the panel says: the refutation of a try, or the solution.
    pub fn line(&self) -> Option<Continuation> {
        match &self.status {
            PracticeStatus::Wrong(refutation) => refutation.as_ref()?.line(&self.shown()),
            PracticeStatus::GivenUp if !self.seeks_forbidden() => {
                Some(Continuation { start: self.problem(), moves: self.hint.as_ref()?.line.clone() })
            }
            _ => None,
        }
    }

    pub(super) fn try_point(&mut self, point: Point) -> Tried {
        match self.status {
            _ if self.task == Task::Recall && !self.is_solved() => return self.try_to_recall(point),
            PracticeStatus::Trying if self.goal().is_some() => {}
            PracticeStatus::Wrong(_) | PracticeStatus::GivenUp => {
                self.try_again();
                return Tried::Ignored;
            }
            _ => return Tried::Ignored,
        }
        let problem = self.problem();
        if !problem.board.is_vacant(point) {
            return Tried::Refused(Refusal::Occupied);
        }
        match problem.forbids(point) {
            None if self.seeks_forbidden() => Tried::NotForbidden,
            Some(reason) if !self.seeks_forbidden() => Tried::Refused(Refusal::Forbidden(reason)),
            _ => {
                self.tried = Some(point);
                self.status = PracticeStatus::Checking;
                self.take_hint(None);
                Tried::Checking
            }
        }
    }

    fn try_to_recall(&mut self, point: Point) -> Tried {
        let Some(recall) = self.recall() else { return Tried::Ignored };
        if let Some(refusal) = recall.refuses(&self.start, point) {
            return Tried::Refused(refusal);
        }
        if recall.is_right(&self.start.board, point) {
            self.status = PracticeStatus::Solved(Solution::Choice);
        } else if recall.was_found(&self.start.board, point) {
            return Tried::Ignored;
        } else {
            self.fail(None);
        }
        self.tried = Some(point);
        Tried::Judged
    }

    pub(super) fn choose(&mut self, answer: usize) {
        match self.task {
            Task::Choose(right) if right == answer => self.status = PracticeStatus::Solved(Solution::Choice),
            Task::Choose(_) => self.fail(None),
            Task::Read | Task::Play(_) | Task::Recall => {}
        }
    }

    pub(super) fn try_again(&mut self) {
        if self.status == PracticeStatus::GivenUp {
            self.hint_step = None;
        }
        if self.status != PracticeStatus::Reading && !self.is_solved() {
            self.tried = None;
            self.status = PracticeStatus::Trying;
        }
    }

    pub(super) fn start_over(&mut self) {
        if self.is_under_way() && !self.is_solved() {
            self.played.clear();
            self.take_hint(None);
            self.try_again();
        }
    }

    /// First in words, then the area, then the move.
    pub(super) fn ask_hint(&mut self) {
        if self.may_hint() {
            self.try_again();
            self.take_help();
            self.hint_step = Some(HintStep::after(self.hint_step));
        }
    }

    pub(super) fn give_up(&mut self) {
        if self.may_show_solution() {
            self.try_again();
            self.take_help();
            self.hint_step = Some(HintStep::Move);
            self.status = PracticeStatus::GivenUp;
        }
    }

    pub(super) fn take_help(&mut self) {
        if !self.is_solved() {
            self.is_clean = false;
        }
    }

    pub(super) fn question(&self) -> Option<Question> {
        let exercise = || Some(Exercise { problem: self.problem(), goal: self.goal()?, known: self.known_win() });
        if self.status == PracticeStatus::Checking {
            return Some(Question::Attempt(exercise()?, self.tried?));
        }
        let awaits_hint = self.hint_step.is_some() && self.hint.is_none();
        if awaits_hint { exercise().map(Question::PracticeHint) } else { None }
    }

    /// The rest of the puzzle's stored solution, while the player keeps to it.
    fn known_win(&self) -> Vec<Point> {
        let Some(puzzle) = self.puzzle() else { return Vec::new() };
        puzzle.solution.strip_prefix(&self.played[..]).unwrap_or_default().to_vec()
    }

    pub(super) fn take_hint(&mut self, hint: Option<Hint>) {
        if hint.is_none() {
            self.hint_step = None;
            if self.status == PracticeStatus::GivenUp {
                self.try_again();
            }
        }
        self.hint = hint;
    }

    pub(super) fn take_answer(&mut self, answer: Answer) {
        let Some(tried) = self.tried else { return };
        match answer {
            Answer::Reply(reply) => {
                self.played.extend([tried, reply]);
                self.try_again();
            }
            Answer::Passable(judgement) => self.status = PracticeStatus::Solved(Solution::Passable(judgement)),
            Answer::Refuted(refutation) => self.fail(Some(refutation)),
            Answer::Solved(_) if self.goal() == Some(Goal::Win) => {
                let plan = Plan::of_line(&self.start, &[&self.played[..], &[tried]].concat());
                self.status = PracticeStatus::Solved(Solution::Win(Box::new(plan)));
            }
            Answer::Solved(purpose) => self.status = PracticeStatus::Solved(Solution::Move(tried, purpose)),
        }
    }

    fn fail(&mut self, refutation: Option<Refutation>) {
        self.status = PracticeStatus::Wrong(refutation);
        self.is_clean = false;
    }

    /// What solving this exercise adds to the player's progress.
    pub(super) fn achievement(&self, now: Moment) -> ProgressChange {
        match &self.series {
            Series::Course(chapter) => ProgressChange::Learnt(chapter.step_name(self.index)),
            Series::Puzzles(chapter) => ProgressChange::Solved(self.attempt_at(chapter.puzzles[self.index], now)),
            Series::Mistakes { cards, .. } => {
                let position = cards[self.index].position.clone();
                ProgressChange::Answered { position, is_right: self.is_clean, today: now.today }
            }
        }
    }
}
