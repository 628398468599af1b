//! An exercise on the board: a step of the lesson, a puzzle, or one of the player's own mistakes.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::{
    Step,
    audio::Effect,
    board::{Explain, PointChosen},
    job::Job,
    shell::{Screen, Shell},
    store::{DataFolder, Stored},
    words,
};
use crate::{
    coach::{Answer, Coach, Goal, Hint, LESSON, Puzzle},
    engine::{Problem, Searcher},
    rules::{Board, Forbidden, Point, Refusal},
    storage::{Card, Progress},
};

/// A list of exercises.
#[derive(Clone)]
pub(super) enum Course {
    Lesson,
    Puzzles,
    /// `from_review` says where to go back to.
    Mistakes {
        cards: Vec<Card>,
        from_review: bool,
    },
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

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Status {
    Trying,
    Checking,
    /// The opponent's answer to the last try. It is a proof if `loses`.
    Wrong {
        line: Vec<Point>,
        loses: bool,
    },
    Solved,
}

#[derive(Resource)]
pub(super) struct Practice {
    pub course: Course,
    pub index: usize,
    /// With none, the task is to find a forbidden point.
    goal: Option<Goal>,
    /// Where the player is to move.
    pub problem: Problem,
    /// The move that is being judged, or has been.
    pub tried: Option<Point>,
    pub status: Status,
    /// No wrong try and no hint so far.
    is_clean: bool,
    /// The player has already found a move of this win.
    pub is_under_way: bool,
    pub hint: Option<Hint>,
    pub hint_steps: u8,
    judging: Option<Job<Answer>>,
    hinting: Option<Job<Option<Hint>>>,
}

#[derive(Event)]
pub(super) struct Practise(pub Course, pub usize);

impl Practice {
    pub const HINT_STEPS: u8 = 2;

    /// The position with the try on it.
    pub fn shown(&self) -> Problem {
        self.tried
            .filter(|_| self.goal.is_some())
            .map_or_else(|| self.problem.clone(), |point| self.problem.after(point))
    }

    pub fn seeks_forbidden(&self) -> bool {
        self.goal.is_none()
    }

    pub fn try_again(&mut self) {
        (self.tried, self.status) = (None, Status::Trying);
    }

    /// First the area, then the move.
    pub fn ask_hint(&mut self) {
        self.try_again();
        (self.is_clean, self.hint_steps, self.judging) = (false, self.hint_steps.min(Self::HINT_STEPS - 1) + 1, None);
        if self.hint_steps == 1 {
            let (problem, goal) = (self.problem.clone(), self.goal);
            self.hinting = Some(Job::start(move |worker| {
                let hint = Coach::new(&mut Searcher::default(), &worker.stop).hint(&problem)?;
                let forbidden = Forbidden::all(&problem.board).into_iter().map(|(point, _)| point);
                Some(if goal.is_some() { hint } else { Hint { line: forbidden.collect(), ..hint } })
            }));
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin)
        .add_systems(Update, (attempt, collect).chain().in_set(Step::Ask).run_if(resource_exists::<Practice>));
}

fn begin(
    event: On<Practise>,
    mut progress: ResMut<Stored<Progress>>,
    home: Res<DataFolder>,
    mut commands: Commands,
    mut shell: Shell,
) {
    let Practise(course, index) = event.event();
    let Some((problem, goal)) = course.exercise(*index) else { return shell.go(Screen::Title) };
    if let (Course::Mistakes { cards, from_review: true }, 0) = (course, index) {
        let add = |progress: &mut Progress| cards.iter().for_each(|card| progress.add(card.clone()));
        progress.update(&home, &mut shell, add);
    }
    commands.insert_resource(Practice {
        course: course.clone(),
        index: *index,
        goal,
        problem,
        tried: None,
        status: Status::Trying,
        is_clean: true,
        is_under_way: false,
        hint: None,
        hint_steps: 0,
        judging: None,
        hinting: None,
    });
    shell.go(Screen::Practice);
}

fn attempt(
    mut chosen: MessageReader<PointChosen>,
    screen: Res<State<Screen>>,
    mut practice: ResMut<Practice>,
    mut shell: Shell,
) {
    for &PointChosen(point) in chosen.read().filter(|_| *screen.get() == Screen::Practice) {
        let (problem, text) = (practice.problem.clone(), shell.text());
        let forbidden = problem.rule.restricts(problem.to_move).then(|| Forbidden::at(&problem.board, point)).flatten();
        match (&practice.status, practice.goal, forbidden) {
            (Status::Wrong { .. }, ..) => practice.try_again(),
            (Status::Checking | Status::Solved, ..) => {}
            _ if !problem.board.is_vacant(point) => shell.send(Explain(point, words::refusal(text, Refusal::Occupied))),
            (_, None, None) => shell.send(Explain(point, crate::text::tr!(text, "lesson-allowed"))),
            (_, None, Some(_)) => {
                (practice.tried, practice.status) = (Some(point), Status::Solved);
                shell.sound(Effect::Right);
            }
            (_, _, Some(reason)) => shell.send(Explain(point, words::refusal(text, Refusal::Forbidden(reason)))),
            (_, Some(goal), None) => {
                (practice.tried, practice.status, practice.hinting) = (Some(point), Status::Checking, None);
                (practice.hint, practice.hint_steps) = (None, 0);
                shell.sound(Effect::Stone);
                let earliest = Instant::now() + Duration::from_millis(350);
                practice.judging = Some(Job::start(move |worker| {
                    let answer = Coach::new(&mut Searcher::default(), &worker.stop).answer(&problem, goal, point);
                    worker.rest_until(earliest);
                    answer
                }));
            }
        }
    }
}

fn collect(
    mut practice: ResMut<Practice>,
    mut progress: ResMut<Stored<Progress>>,
    home: Res<DataFolder>,
    mut shell: Shell,
) {
    if let Some(hint) = shell.finish(&mut practice.hinting) {
        practice.hint = hint.ok().flatten();
    }
    match shell.finish(&mut practice.judging) {
        Some(Ok(Answer::Reply(reply))) => {
            practice.problem = practice.shown().after(reply);
            practice.is_under_way = true;
            practice.try_again();
            shell.sound(Effect::Stone);
        }
        Some(Ok(Answer::Refuted { line, loses })) => {
            (practice.status, practice.is_clean) = (Status::Wrong { line, loses }, false);
            shell.sound(Effect::Refuse);
        }
        Some(Ok(Answer::Solved)) => {
            practice.status = Status::Solved;
            shell.sound(Effect::Right);
            progress.update(&home, &mut shell, |progress| match &practice.course {
                Course::Lesson => {}
                Course::Puzzles => _ = progress.solved.insert(Puzzle::all()[practice.index].id),
                Course::Mistakes { cards, .. } => {
                    progress.answer(&cards[practice.index].position, practice.is_clean, Progress::today())
                }
            });
        }
        Some(Err(_)) => practice.try_again(),
        None => {}
    }
}
