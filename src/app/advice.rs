//! The coach at the board: hints, the offer to take a bad move back, and the computer's answer to a draw offer.

use crate::{
    coach::{Hint, Judgement},
    engine::Problem,
    rules::{Point, Seat, State},
    thinker::Question,
};

/// How much of a hint is told. Each press tells more.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum HintStep {
    Theme,
    Area,
    Move,
    Line,
}

impl HintStep {
    pub(super) fn after(told: Option<Self>) -> Self {
        match told {
            None => Self::Theme,
            Some(Self::Theme) => Self::Area,
            Some(Self::Area) => Self::Move,
            Some(Self::Move | Self::Line) => Self::Line,
        }
    }
}

/// All of it is about the present position, and goes when that does.
#[derive(Debug, Default)]
pub(crate) struct Advice {
    pub hint_step: Option<HintStep>,
    /// `None` until it has been worked out.
    pub hint: Option<Hint>,
    /// A move that the coach offers back.
    pub offer: Option<Judgement>,
    /// The move that the coach is looking at, with the position before it.
    pub(super) checking: Option<(Problem, Point)>,
    /// The seat of the program that has been offered a draw.
    pub(super) draw_offered_to: Option<Seat>,
}

impl Advice {
    /// The computer and the clock wait for the coach.
    pub(super) fn holds_play(&self) -> bool {
        self.checking.is_some() || self.offer.is_some()
    }

    pub(super) fn questions(&self, state: &State) -> Vec<Question> {
        let mut questions = Vec::new();
        if self.hint_step.is_some() && self.hint.is_none() {
            questions.push(Question::GameHint(state.clone()));
        }
        if let Some((before, played)) = &self.checking {
            questions.push(Question::Judge { before: before.clone(), played: *played });
        }
        if self.draw_offered_to.is_some() {
            questions.push(Question::Chance(state.into()));
        }
        questions
    }
}

/// The computer takes a draw when it is worse off, and in a long game also when it is level.
pub(super) fn accepts_draw(own_chance: f32, stones: usize) -> bool {
    match stones {
        ..10 => false,
        10..40 => own_chance < 0.35,
        _ => own_chance < 0.58,
    }
}
