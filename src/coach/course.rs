//! The course: short chapters, each with pages to read and then exercises.
//!
//! A chapter's title is the message `course-NAME`, and its steps are `course-NAME-1` and on. An exercise has the
//! attributes `hint` and `done`, and a question also `first` and `second` for its two answers.

use super::{Goal, ShapeKind};
use crate::{
    engine::Problem,
    records::read_opening,
    rules::{Board, Colour, Point, Rule},
};

const SIZE: u8 = 11;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Part {
    Basics,
    /// Renju and the opening rules, which a casual player can do without.
    Tournament,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Chapter {
    /// Progress is stored under it.
    pub name: &'static str,
    pub part: Part,
    pub steps: &'static [Step],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Task {
    Read,
    Play(Goal),
    /// Pick one of two answers. This one is right, counting from 0.
    Choose(usize),
    /// Play a move from memory. It takes no search to judge.
    Recall,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub task: Task,
    rule: Rule,
    to_move: Colour,
    black: &'static str,
    white: &'static str,
    /// The rows to outline, with commas between them.
    outlined: &'static str,
    /// The points that the text calls A, B and so on.
    lettered: &'static str,
}

const fn step(task: Task, black: &'static str, white: &'static str) -> Step {
    Step { task, rule: Rule::Freestyle, to_move: Colour::Black, black, white, outlined: "", lettered: "" }
}

const fn page(black: &'static str, white: &'static str, outlined: &'static str, lettered: &'static str) -> Step {
    Step { outlined, lettered, ..step(Task::Read, black, white) }
}

const fn play(goal: Goal, black: &'static str, white: &'static str) -> Step {
    step(Task::Play(goal), black, white)
}

const fn make(kind: ShapeKind, black: &'static str, white: &'static str) -> Step {
    play(Goal::Make(kind), black, white)
}

const fn renju(to_move: Colour, step: Step) -> Step {
    Step { rule: Rule::Renju, to_move, ..step }
}

const fn basics(name: &'static str, steps: &'static [Step]) -> Chapter {
    Chapter { name, part: Part::Basics, steps }
}

const fn tournament(name: &'static str, steps: &'static [Step]) -> Chapter {
    Chapter { name, part: Part::Tournament, steps }
}

#[rustfmt::skip]
pub(crate) static COURSE: [Chapter; 15] = [
    basics("five", &[
        page("d6 e6 f6 g6 h6", "e5 f7 g5 e7", "d6 h6", ""),
        make(ShapeKind::Five, "d6 e6 f6 g6", "c6 e5 f7 g4"),
        make(ShapeKind::Five, "d4 e5 g7 h8", "c3 e6 g6 f8"),
        make(ShapeKind::Five, "h4 g5 f6 d8 f7 f8", "i3 f9 g7 e5 g6 d6"),
    ]),
    basics("four", &[
        page("c3 e6 g5 f8", "d4 e5 f6 g7", "d4 g7", "h8"),
        play(Goal::Block, "c6 f5 e8 g8", "d6 e6 f6 g6"),
        play(Goal::Block, "e4 g5 g7 f8", "f3 f4 f6 f7"),
        make(ShapeKind::Five, "c8 d8 e8 f8 c4", "b8 d4 e4 f4 g4"),
    ]),
    basics("open-four", &[
        page("e6 f6 g6 h6", "e5 g7 f4", "e6 h6", "d6 i6"),
        page("d6 e6 f6 g6 g7 g8 g9", "c6 g10 e4 f8 i7 d8", "d6 g6, g6 g9", "h6 g5"),
        make(ShapeKind::OpenFour, "e6 f6 g6", "e4 f4 g8"),
        make(ShapeKind::OpenFour, "e5 f6 g7", "c3 e7 g5"),
        make(ShapeKind::DoubleFour, "c4 d4 e4 f5 f6 f7", "b4 f8 d6 h5 g7 e2"),
    ]),
    basics("open-three", &[
        page("d8 f3 h9 c4 i3 g10", "e5 f5 g5 e8 f8 g8", "e5 g5", "d5 h5"),
        play(Goal::Block, "f5 g7 e8", "e6 f6 g6"),
        play(Goal::Block, "c3 e6 f6 d8 i8 h2", "d3 e3 f3 h6 g7 f8"),
        make(ShapeKind::OpenFour, "d4 e5 f6", "f9 g9 h9"),
    ]),
    basics("split-three", &[
        page("e8 f4 h8", "d6 e6 g6", "d6 g6", "f6 c6 h6"),
        make(ShapeKind::OpenFour, "d4 f6 g7", "e7 g5 h6"),
        play(Goal::Block, "e5 g6 d8", "f4 f6 f7"),
        play(Goal::Block, "e5 g7 h7 f9", "d8 e7 g5 h8"),
    ]),
    basics("twos", &[
        page("e4 f4 e8 g8", "d6 h6 i3 c9", "e4 f4, e8 g8", ""),
        page("e6 g6 g8", "f7 h4", "e6 g6, g6 g8", ""),
        make(ShapeKind::OpenThree, "e5 f6", "e6 g5"),
        make(ShapeKind::TwoTwos, "e6 h7", "f6 g7"),
    ]),
    basics("double-three", &[
        page("d6 e6 f6 f7 f8", "e7 g9 c4 h4", "d6 f6, f6 f8", ""),
        play(Goal::Win, "d7 e7 f6 f5", "e6 g4 c9 h9"),
        play(Goal::Win, "d4 e5 h4 g5", "f5 f4 c7 i8"),
        play(Goal::Defend, "e7 g9 c5 h5", "d6 e6 f7 f8"),
    ]),
    basics("four-three", &[
        page("c6 d6 e6 f6 f7 f8", "b6 d3 e3 h4 e7", "c6 f6, f6 f8", "g6"),
        play(Goal::Win, "d4 e5 f6 h7 i7", "c3 e6 g5 f8 i9"),
        play(Goal::Win, "f3 f4 f5 g6 h5", "f2 e4 g4 d6 i8"),
        play(Goal::Defend, "b6 d5 e7 h5 g9", "c6 d6 e6 f7 f8"),
    ]),
    basics("which-side", &[
        page("g7 f5 i8 e8 j4", "e6 f6 g6 h7 h8", "e6 g6, h7 h8", "h6 d6"),
        play(Goal::Defend, "g5 e6 h3 h7 c3", "f7 f6 f5 g4 h4"),
        play(Goal::Defend, "f7 g6 e5 i9 d6", "e7 f6 g5 e8 f8"),
    ]),
    basics("fours", &[
        page("g8 f7 f5 f6 e8 g5", "i6 g7 i8 f4 c8 i7", "f5 f7", "f8 d8"),
        play(Goal::Win, "c3 d4 e5 g6 h6 i7 i8 h9", "b2 e6 g5 h7 j7 f8 e8 d8"),
        play(Goal::Win, "h4 g7 e8 f6 f4 e5 h5", "f8 g8 f7 e6 g5 d4 f9"),
    ]),
    basics("threes", &[
        page("d6 e6 f7 g8 h8", "e7 d5 g5 i9 c9", "d6 e6", "f6 f8"),
        play(Goal::Win, "d7 e6 g8 f8", "i5 e7 d6 h7"),
        play(Goal::Win, "h6 g8 g6 e5", "f7 e8 e7 f5"),
    ]),
    basics("initiative", &[
        page("d6 e6 f6 h8", "e5 g7 f8", "d6 f6", ""),
        page("d6 e6 f6 h8", "c6 e5 g7 f8", "d6 f6", "g6"),
        play(Goal::Win, "c7 d7 e7 f8 f9 i5", "b7 e3 f3 g3 e8 h8"),
        play(Goal::Win, "h7 h8 i7 j8 c9", "e6 f6 g6 i8 j7"),
    ]),
    tournament("forbidden", &[
        renju(Colour::Black, page("d6 e6 f7 f8", "e7 g9 c4 h4", "d6 e6, f7 f8", "f6")),
        renju(Colour::Black, play(Goal::FindForbidden, "d4 e5 h4 g5", "f5 f4 c7 i8")),
        renju(Colour::Black, play(Goal::FindForbidden, "c4 d4 e4 f5 f6 f7", "b4 f8 d6 h5 g7 e5")),
        renju(Colour::Black, play(Goal::FindForbidden, "c6 d6 e6 g6 h6", "d5 e7 g8 h4 b9")),
    ]),
    tournament("traps", &[
        renju(Colour::White, page("d6 e6 f7 f8 j2", "i3 h4 g5 e7 c9", "i3 e7", "f6")),
        renju(Colour::White, play(Goal::Win, "d6 e6 f7 f8 k1", "j2 i3 h4 e9")),
        renju(Colour::White, play(Goal::Win, "c4 d4 e4 f5 f6 f7 k9", "b4 f8 h6 i7 j8 e5")),
    ]),
    tournament("openings", &[
        page("f6 g8", "g6", "", ""),
        renju(Colour::Black, page("f6 f5", "f7 g7", "", "e7 h7 e6")),
        step(Task::Choose(0), "f6 g6", "a11"),
        renju(Colour::White, step(Task::Choose(1), "f6", "")),
        renju(Colour::White, Step { lettered: "e7 b2", ..step(Task::Choose(1), "f6 f5", "f7 g7") }),
    ]),
];

impl Chapter {
    pub fn named(name: &str) -> Option<&'static Self> {
        COURSE.iter().find(|chapter| chapter.name == name)
    }

    /// From 1.
    pub fn number(&self) -> usize {
        COURSE.iter().take_while(|chapter| chapter.name != self.name).count() + 1
    }

    /// The next one in the same part.
    pub fn next(&self) -> Option<&'static Self> {
        COURSE.get(self.number()).filter(|next| next.part == self.part)
    }

    /// What a step's texts and its progress go by.
    pub fn step_name(&self, index: usize) -> String {
        format!("{}-{}", self.name, index + 1)
    }

    /// The places of the steps that are more than a page to read.
    pub fn exercises(&self) -> impl Iterator<Item = usize> {
        (0..self.steps.len()).filter(|&index| self.steps[index].task != Task::Read)
    }
}

impl Step {
    pub fn problem(&self) -> Problem {
        let board = Board::with_stones(SIZE, &points(self.black), &points(self.white));
        Problem::new(board.expect("the course's stones are apart"), self.rule, self.to_move)
    }

    pub fn outlined(&self) -> Vec<Vec<Point>> {
        self.outlined.split_terminator(',').map(points).collect()
    }

    pub fn lettered(&self) -> Vec<Point> {
        points(self.lettered)
    }
}

fn points(names: &str) -> Vec<Point> {
    read_opening(names.trim(), SIZE).unwrap_or_default()
}
