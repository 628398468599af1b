//! The lesson for a beginner: eight small positions.

use super::Goal;
use crate::{
    engine::Problem,
    records::read_opening,
    rules::{Board, Colour, Rule},
};

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct LessonStep {
    /// Its texts are `lesson-NAME`, with the attributes `title` and `done`.
    pub name: &'static str,
    /// With none, the task is to find a forbidden point.
    pub goal: Option<Goal>,
    rule: Rule,
    to_move: Colour,
    black: &'static str,
    white: &'static str,
}

const fn step(name: &'static str, goal: Goal, black: &'static str, white: &'static str) -> LessonStep {
    LessonStep { name, goal: Some(goal), rule: Rule::Freestyle, to_move: Colour::Black, black, white }
}

pub(crate) const LESSON: [LessonStep; 8] = [
    step("five", Goal::Win, "d6 e6 f6 g6", "c6 e5 f7 g4"),
    step("four", Goal::Block, "c3 e6 g5 f8", "d4 e5 f6 g7"),
    step("open-four", Goal::Win, "e6 f6 g6", "e4 f4 g8"),
    step("open-three", Goal::Block, "f5 g7 e8", "e6 f6 g6"),
    step("double-three", Goal::Win, "d6 e6 f7 f8", "e7 g9 c4 h4"),
    step("four-three", Goal::Win, "c6 d6 e6 f7 f8", "b6 d3 e3 h4 e7"),
    LessonStep { goal: None, rule: Rule::Renju, ..step("forbidden", Goal::Win, "d6 e6 f7 f8", "e7 g9 c4 h4") },
    LessonStep {
        rule: Rule::Renju,
        to_move: Colour::White,
        ..step("trap", Goal::Win, "d6 e6 f7 f8 k1", "j2 i3 h4 e9")
    },
];

impl LessonStep {
    const SIZE: u8 = 11;

    pub fn problem(&self) -> Problem {
        let black = read_opening(self.black, Self::SIZE).unwrap_or_default();
        let white = read_opening(self.white, Self::SIZE).unwrap_or_default();
        let board = Board::with_stones(Self::SIZE, &black, &white).expect("the lesson's stones are apart");
        Problem::new(board, self.rule, self.to_move)
    }
}
