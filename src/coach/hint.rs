//! A hint: what the position is about, where to look, the move, and what follows.

use super::{Coach, OpeningReason, Plan, Purpose, Shape, ShapeKind, proof::worth_showing};
use crate::{
    engine::{
        Computer, Problem, Thinking,
        score::{for_colour, win_chance},
    },
    rules::{Action, Colour, Forbidden, Point, State},
};

/// A threat that is deeper than this is no more urgent, to a person, than what else is on the board.
const URGENT: usize = 6;
/// Below this chance, what the opponent is building matters more than the mover's own lines.
const BEHIND: f32 = 0.3;

/// What a position is about, from the mover's side.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Theme {
    Win(Plan),
    /// A three or a four of the opponent's.
    Faces(Shape),
    /// A four of the opponent's, whose block is forbidden for this reason.
    Trapped(Shape, Forbidden),
    /// The opponent would win like this, if it were their move.
    Threatened(Plan),
    /// The opponent is ahead, and would like to play this point, to this purpose.
    Behind(Point, Purpose),
    /// Nothing is urgent, so the purpose of the move is the theme.
    Quiet,
    /// A step of an opening rule, with Black's win chance after it.
    Opening(OpeningReason, f32),
    /// The opening rule allows the stone on one point only.
    OnlyPoint,
    /// The move is forbidden to Black, and the task is to find it. With the lines that forbid it.
    Forbidden(Vec<Vec<Point>>),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Hint {
    pub theme: Theme,
    pub mover: Colour,
    /// Every move is proved to lose.
    pub is_lost: bool,
    pub action: Action,
    /// What the move does.
    pub purpose: Purpose,
    /// Starts with the move. It is a proof if the theme is a win.
    pub line: Vec<Point>,
}

impl Hint {
    /// For a move that is known without a search.
    pub(super) fn of_move(problem: &Problem, point: Point, theme: Theme) -> Self {
        let purpose = Purpose::of(problem, point);
        Self { theme, mover: problem.to_move, is_lost: false, action: Action::Place(point), purpose, line: vec![point] }
    }

    /// For a win that is known. `None` if the line is empty.
    pub fn along(problem: &Problem, known: &[Point]) -> Option<Self> {
        let &first = known.first()?;
        Some(Self { line: known.to_vec(), ..Self::of_move(problem, first, Theme::Win(Plan::of_line(problem, known))) })
    }

    /// The rows that the theme speaks of. They may hold points that have no stone yet.
    pub fn rows(&self) -> Vec<Vec<Point>> {
        match &self.theme {
            Theme::Win(plan) | Theme::Threatened(plan) => plan.rows(),
            Theme::Faces(shape) | Theme::Trapped(shape, _) => shape.rows.clone(),
            Theme::Behind(_, purpose) => purpose.rows(),
            Theme::Quiet => self.purpose.rows(),
            Theme::Forbidden(rows) => rows.clone(),
            Theme::Opening(..) | Theme::OnlyPoint => Vec::new(),
        }
    }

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
        let reason = OpeningReason::of(state);
        // A swap that decides nothing needs no long search.
        let nodes = if reason == OpeningReason::MoreSwaps { Coach::NODES / 10 } else { 6 * Coach::NODES };
        let step = computer.open(state, nodes, thinking);
        let line = Vec::from_iter(step.action.point());
        let mover = state.to_move();
        let next = if line.is_empty() { mover } else { !mover };
        let chance = win_chance(for_colour(next, step.score));
        let is_only_point = reason == OpeningReason::EarlyStone && state.allowed_points().len() == 1;
        let theme = if is_only_point { Theme::OnlyPoint } else { Theme::Opening(reason, chance) };
        Self { theme, mover, is_lost: false, action: step.action, purpose: Purpose::default(), line }
    }
}

impl Coach<'_> {
    /// `None` if no move is legal.
    pub fn hint(&mut self, problem: &Problem) -> Option<Hint> {
        let assessment = self.assess(problem);
        let best = *assessment.line.first()?;
        let win = assessment.win.as_ref().map(|proof| Plan::of(problem, proof));
        let is_lost = win.is_none() && assessment.chance < 0.01 && self.prove_loss(problem, self.nodes).is_some();
        let faced = Shape::faced(problem).into_iter().find(|shape| shape.kind < ShapeKind::Five);
        let line = worth_showing(&assessment.line, win.is_some());
        let theme = match (win, faced) {
            // A block is the simpler thing to say, even where it starts a long win.
            (Some(plan), Some(shape)) if plan.depth() > 3 && shape.is_blocked_by(problem, best) => Theme::Faces(shape),
            (Some(plan), _) => Theme::Win(plan),
            (None, Some(shape)) => match problem.forbids(shape.point) {
                Some(why) if shape.kind == ShapeKind::Four => Theme::Trapped(shape, why),
                _ => Theme::Faces(shape),
            },
            (None, None) => self.unforced_theme(problem, assessment.chance),
        };
        Some(Hint { is_lost, line, ..Hint::of_move(problem, best, theme) })
    }

    /// For a position with no three or four to answer.
    fn unforced_theme(&mut self, problem: &Problem, chance: f32) -> Theme {
        let passed = problem.passed();
        let threat = self.threat(problem).map(|proof| Plan::of(&passed, &proof));
        if let Some(plan) = threat.clone().filter(|plan| plan.depth() <= URGENT) {
            return Theme::Threatened(plan);
        }
        if chance >= BEHIND {
            return Theme::Quiet;
        }
        let wanted = threat.map(|plan| plan.first()).or_else(|| self.assess(&passed).line.first().copied());
        let Some(point) = wanted else { return Theme::Quiet };
        let mut purpose = Purpose::of(&passed, point);
        purpose.deeds.retain(|deed| !deed.is_defence());
        if purpose.deeds.is_empty() { Theme::Quiet } else { Theme::Behind(point, purpose) }
    }
}
