//! A shape with its name and its stones: what a move makes, or what stands on the board.

use super::row::{Row, ShapeKind, rows_of, rows_through};
use crate::{
    engine::Problem,
    rules::{Colour, Point},
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Shape {
    pub kind: ShapeKind,
    pub colour: Colour,
    /// The stones of each of its lines, in order. Those of a move's shape include the move.
    pub rows: Vec<Vec<Point>>,
    /// The move that makes it; or, for one that stands on the board, a point on which it grows.
    pub point: Point,
}

impl Shape {
    /// The most that the mover makes by playing `point`. A move that is not allowed makes nothing.
    pub fn made_by(problem: &Problem, point: Point) -> Option<Self> {
        let colour = problem.to_move;
        if !problem.board.is_vacant(point) {
            return None;
        }
        let rows = rows_through(&problem.after(point).board, problem.rule, point);
        let those = |is_wanted: &dyn Fn(ShapeKind) -> bool| -> Vec<&Row> {
            rows.iter().filter(|row| is_wanted(row.kind)).collect()
        };
        let strongest = rows.iter().max_by_key(|row| row.kind)?;
        let fours = those(&ShapeKind::is_four);
        let threes = those(&ShapeKind::is_three);
        let twos = those(&|kind| kind == ShapeKind::Two);
        let (kind, parts) = match (&fours[..], &threes[..]) {
            _ if strongest.kind >= ShapeKind::OpenFour => (strongest.kind, vec![strongest]),
            ([_, _, ..], _) => (ShapeKind::DoubleFour, fours),
            ([four], [three, ..]) => (ShapeKind::FourThree, vec![*four, *three]),
            ([], [_, _, ..]) => (ShapeKind::DoubleThree, threes),
            ([], []) if twos.len() > 1 => (ShapeKind::TwoTwos, twos),
            _ => (strongest.kind, vec![strongest]),
        };
        let rows = parts.into_iter().map(|row| row.stones.clone()).collect();
        problem.forbids(point).is_none().then_some(Self { kind, colour, rows, point })
    }

    /// The rows that one colour has on the board, the strongest first.
    pub fn standing(problem: &Problem, colour: Colour) -> Vec<Self> {
        let shape = |row: Row| Self { kind: row.kind, colour, rows: vec![row.stones], point: row.next };
        rows_of(&problem.board, problem.rule, colour).into_iter().map(shape).collect()
    }

    /// The threes and fours that the mover has to answer, the strongest first.
    pub fn faced(problem: &Problem) -> Vec<Self> {
        let mut shapes = Self::standing(problem, !problem.to_move);
        shapes.retain(|shape| shape.kind.is_forcing());
        shapes
    }

    /// Whether the mover's stone on `point` keeps this row of the opponent's from growing as it could.
    pub fn is_blocked_by(&self, problem: &Problem, point: Point) -> bool {
        let board = problem.after(point).board;
        let is_left = |row: &Row| self.rows.contains(&row.stones) && row.kind >= self.kind;
        !self.stones().into_iter().flat_map(|stone| rows_through(&board, problem.rule, stone)).any(|row| is_left(&row))
    }

    /// The empty points on which the mover would block this row of the opponent's.
    pub(super) fn blocks(&self, problem: &Problem) -> Vec<Point> {
        let is_block = |&point: &Point| point.distance(self.point) <= 5 && self.is_blocked_by(problem, point);
        problem.board.vacant().filter(is_block).collect()
    }

    /// Each once, in order.
    pub fn stones(&self) -> Vec<Point> {
        let mut stones = self.rows.concat();
        stones.sort_unstable();
        stones.dedup();
        stones
    }
}
