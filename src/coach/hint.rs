//! A hint: what the position is about, where to look, the move, and what follows.

use super::Coach;
use crate::{
    engine::{Computer, Problem, Thinking, position::Position, score::win_chance, shape::Threat},
    rules::{Action, Colour, Decision, Point, State},
};

/// What a position is about, from the mover's side.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Theme {
    Five,
    Win {
        by_fours: bool,
        moves: usize,
    },
    FacesFour,
    FacesThree,
    FacesFourThree,
    FacesDoubleThree,
    FacesFours,
    Lost,
    /// Nothing is urgent. The mover's win chance.
    Quiet(f32),
    /// A step of an opening rule, with Black's win chance after it.
    Opening(Decision, f32),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Hint {
    pub theme: Theme,
    pub action: Action,
    /// Starts with the move. It is a proof if the theme is a win.
    pub line: Vec<Point>,
}

impl Hint {
    /// The corner nearest `a1` of a 4×4 area that holds the move, and not always in the same place.
    pub fn area(&self, size: u8) -> Option<Point> {
        let point = *self.line.first()?;
        let start = |at: i32, salt: i32| (at - (at + salt) % 4).clamp(0, i32::from(size) - 4);
        Point::new(start(point.column(), point.row()), start(point.row(), 3 * point.column() + 1))
    }

    /// The computer's own choice at a step of an opening rule.
    pub fn in_opening(computer: &mut Computer, state: &State, thinking: Thinking) -> Self {
        let step = computer.open(state, 6 * Coach::NODES, thinking);
        let point = if let Action::Place(point) | Action::Offer(point) = step.action { Some(point) } else { None };
        let next = if point.is_some() { !state.to_move() } else { state.to_move() };
        let chance = win_chance(if next == Colour::Black { step.score } else { -step.score });
        Self { theme: Theme::Opening(state.decision(), chance), action: step.action, line: point.into_iter().collect() }
    }
}

impl Coach<'_> {
    /// `None` if no move is legal.
    pub fn hint(&mut self, problem: &Problem) -> Option<Hint> {
        let (position, enemy) = (Position::new(problem), !problem.to_move);
        let mut assessment = self.assess(problem);
        let could = |threat| position.cells(enemy, threat).iter().any(|cell| !position.is_forbidden(cell, enemy));
        let theme = match &assessment.win {
            Some(proof) if problem.makes_five(proof.line[0]) => Theme::Five,
            Some(proof) => Theme::Win { by_fours: proof.by_fours, moves: proof.moves },
            None if could(Threat::Five) && !position.blocks().is_empty() => Theme::FacesFour,
            None if assessment.chance < 0.01 && self.lost(problem, self.nodes).is_some() => Theme::Lost,
            None if could(Threat::OpenFour) => Theme::FacesThree,
            None if could(Threat::FourThree) => Theme::FacesFourThree,
            None if self.win_by_fours(&problem.passed()).is_some() => Theme::FacesFours,
            None if could(Threat::DoubleThree) => Theme::FacesDoubleThree,
            None => Theme::Quiet(assessment.chance),
        };
        if assessment.win.is_none() {
            assessment.line.truncate(5);
        }
        Some(Hint { theme, action: Action::Place(*assessment.line.first()?), line: assessment.line })
    }
}
