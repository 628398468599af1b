//! A proved win as a teacher would tell it: how it starts, what carries it on, and the shape that ends it.

use super::{Proof, Shape, ShapeKind, proof::moves_to_win};
use crate::{
    engine::Problem,
    rules::{Colour, Forbidden, Point},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Method {
    /// The first move makes this shape, which one block cannot stop.
    AtOnce(ShapeKind),
    /// It ends in a four whose only block is this point, which is forbidden to Black.
    Trap(Point, Forbidden),
    Fours,
    /// Threes and fours.
    Threats,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Plan {
    pub colour: Colour,
    pub method: Method,
    /// What the first move makes.
    pub start: Option<Shape>,
    /// The shape that decides it.
    pub finish: Option<Shape>,
    pub proof: Proof,
}

impl Plan {
    /// `proof` is the mover's.
    pub fn of(problem: &Problem, proof: &Proof) -> Self {
        let colour = problem.to_move;
        let made = winners_shapes(problem, &proof.line);
        let end = problem.after_all(&proof.line);
        let start = made.first().cloned().flatten();
        let last = made.last().cloned().flatten();
        let trap = last.as_ref().filter(|last| last.kind != ShapeKind::Five).and_then(|_| forbidden_block(&end));
        let finish = if trap.is_some() { last } else { deciding_shape(&made) };
        let method = match (trap, &finish) {
            (Some((point, why)), _) => Method::Trap(point, why),
            (None, Some(finish)) if start.as_ref() == Some(finish) => Method::AtOnce(finish.kind),
            _ if proof.by_fours => Method::Fours,
            _ => Method::Threats,
        };
        Self { colour, method, start, finish, proof: proof.clone() }
    }

    /// The plan in a win that has been played out.
    pub fn of_line(problem: &Problem, line: &[Point]) -> Self {
        let is_four = |shape: &Option<Shape>| shape.as_ref().is_some_and(|shape| shape.kind.has_four());
        let by_fours = winners_shapes(problem, line).iter().all(is_four);
        Self::of(problem, &Proof { line: line.to_vec(), by_fours, moves: moves_to_win(line) })
    }

    pub fn first(&self) -> Point {
        self.proof.line[0]
    }

    /// Whether the first move makes neither a three nor a four.
    pub fn starts_quietly(&self) -> bool {
        self.start.as_ref().is_none_or(|shape| !shape.kind.is_forcing())
    }

    /// How many of the winner's moves one must see ahead. Fours that only put off the end do not count.
    pub fn depth(&self) -> usize {
        match self.method {
            Method::AtOnce(ShapeKind::Five) => 1,
            Method::AtOnce(ShapeKind::OpenFour | ShapeKind::DoubleFour) => 2,
            Method::AtOnce(_) => 3,
            Method::Trap(..) => self.proof.moves + 1,
            Method::Fours | Method::Threats => self.proof.moves,
        }
    }

    /// The rows that it starts and ends with. Some of their stones are still to be played.
    pub fn rows(&self) -> Vec<Vec<Point>> {
        let mut rows = Vec::new();
        for row in self.start.iter().chain(&self.finish).flat_map(|shape| &shape.rows) {
            if !rows.contains(row) {
                rows.push(row.clone());
            }
        }
        rows
    }
}

/// What each of the first mover's moves in a line makes.
fn winners_shapes(problem: &Problem, line: &[Point]) -> Vec<Option<Shape>> {
    let mut so_far = problem.clone();
    let mut made = Vec::new();
    for &point in line {
        if so_far.to_move == problem.to_move {
            made.push(Shape::made_by(&so_far, point));
        }
        so_far.play(point);
    }
    made
}

/// The point on which the mover would have to block a four, if it is forbidden.
fn forbidden_block(problem: &Problem) -> Option<(Point, Forbidden)> {
    let why = |four: Shape| Some((four.point, problem.forbids(four.point)?));
    Shape::faced(problem).into_iter().filter(|shape| shape.kind.is_four()).find_map(why)
}

/// The double threat near the end of a win. The open four and the five only follow from it.
fn deciding_shape(made: &[Option<Shape>]) -> Option<Shape> {
    let last_moves = || made.iter().rev().take(3).flatten();
    let of_kind = |kind: ShapeKind| last_moves().find(|shape| shape.kind == kind);
    let is_double = |shape: &&Shape| matches!(shape.kind, ShapeKind::DoubleThree | ShapeKind::FourThree);
    // The defender's fours may come between a double three and the five.
    let double = || made.iter().rev().take(5).flatten().find(is_double);
    let shape = of_kind(ShapeKind::DoubleFour).or_else(double);
    shape.or_else(|| of_kind(ShapeKind::OpenFour)).or_else(|| of_kind(ShapeKind::Five)).cloned()
}
