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
        let start = |at: i32, salt: i32| {
            let offset = (at + salt) % 4;
            (at - offset).clamp(0, i32::from(size) - 4)
        };
        let column = start(point.column(), point.row());
        let row = start(point.row(), 3 * point.column() + 1);
        Point::new(column, row)
    }

    /// The computer's own choice at a step of an opening rule.
    pub fn in_opening(computer: &mut Computer, state: &State, thinking: Thinking) -> Self {
        let step = computer.open(state, 6 * Coach::NODES, thinking);
        let line = match step.action {
            Action::Place(point) | Action::Offer(point) => vec![point],
            _ => Vec::new(),
        };
        let next = if line.is_empty() { state.to_move() } else { !state.to_move() };
        let chance = win_chance(if next == Colour::Black { step.score } else { -step.score });
        Self { theme: Theme::Opening(state.decision(), chance), action: step.action, line }
    }
}

impl Coach<'_> {
    /// `None` if no move is legal.
    pub fn hint(&mut self, problem: &Problem) -> Option<Hint> {
        let position = Position::new(problem);
        let enemy = !problem.to_move;
        let mut assessment = self.assess(problem);
        let enemy_can_make =
            |threat| position.cells(enemy, threat).iter().any(|cell| !position.is_forbidden(cell, enemy));
        let theme = match &assessment.win {
            Some(proof) if problem.makes_five(proof.line[0]) => Theme::Five,
            Some(proof) => Theme::Win { by_fours: proof.by_fours, moves: proof.moves },
            None if enemy_can_make(Threat::Five) && !position.blocks().is_empty() => Theme::FacesFour,
            None if assessment.chance < 0.01 && self.prove_loss(problem, self.nodes).is_some() => Theme::Lost,
            None if enemy_can_make(Threat::OpenFour) => Theme::FacesThree,
            None if enemy_can_make(Threat::FourThree) => Theme::FacesFourThree,
            None if self.win_by_fours(&problem.passed()).is_some() => Theme::FacesFours,
            None if enemy_can_make(Threat::DoubleThree) => Theme::FacesDoubleThree,
            None => Theme::Quiet(assessment.chance),
        };
        if assessment.win.is_none() {
            assessment.line.truncate(5);
        }
        let best = *assessment.line.first()?;
        Some(Hint { theme, action: Action::Place(best), line: assessment.line })
    }
}
