//! What a move does on the board: what it stops, and what it builds.

use super::{Plan, Shape, ShapeKind};
use crate::{
    engine::{Problem, position::Position, shape::Threat},
    rules::Point,
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Deed {
    Makes(Shape),
    /// The mover could make this next.
    Prepares(Shape),
    /// This row of the opponent's stood on the board.
    Blocks(Shape),
    /// The opponent could have made this, and now cannot.
    Prevents(Shape),
}

impl Deed {
    pub fn shape(&self) -> &Shape {
        let (Self::Makes(shape) | Self::Prepares(shape) | Self::Blocks(shape) | Self::Prevents(shape)) = self;
        shape
    }

    pub fn verb(&self) -> &'static str {
        match self {
            Self::Makes(_) => "makes",
            Self::Prepares(_) => "prepares",
            Self::Blocks(_) => "blocks",
            Self::Prevents(_) => "prevents",
        }
    }

    pub fn is_defence(&self) -> bool {
        matches!(self, Self::Blocks(_) | Self::Prevents(_))
    }

    /// Orders deeds by how much they matter.
    fn weight(&self) -> u8 {
        match self {
            Self::Blocks(shape) if shape.kind.is_four() => 9,
            Self::Makes(shape) if shape.kind >= ShapeKind::FourThree => 8,
            Self::Blocks(shape) if shape.kind.is_three() => 7,
            Self::Makes(shape) if shape.kind.is_forcing() => 6,
            Self::Prevents(shape) if shape.kind.is_decisive() => 5,
            Self::Prepares(_) => 4,
            Self::Makes(shape) if shape.kind == ShapeKind::TwoTwos => 3,
            Self::Blocks(_) => 2,
            Self::Makes(_) => 1,
            Self::Prevents(_) => 0,
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Purpose {
    /// An attack, a defence, both or neither. The one that matters more comes first.
    pub deeds: Vec<Deed>,
    /// There are stones, and none is within two points of the move.
    pub is_remote: bool,
    /// The move is next to a stone of the opponent's.
    pub is_in_contact: bool,
    /// The other blocks of the same three, each with the win that it allows. Only exercises search for them.
    pub failing_blocks: Vec<(Point, Plan)>,
}

impl Purpose {
    pub fn of(problem: &Problem, point: Point) -> Self {
        let attack = attack(problem, point);
        let has_won = attack.as_ref().is_some_and(|deed| deed.shape().kind == ShapeKind::Five);
        let defence = if has_won { None } else { defence(problem, point) };
        let mut deeds: Vec<Deed> = defence.into_iter().chain(attack).collect();
        deeds.sort_by_key(|deed| std::cmp::Reverse(deed.weight()));
        // Beside a three or a four a two is not worth a mention, nor beside anything are twos that were never made.
        if let [first, second] = &deeds[..]
            && (second.weight() == 0 || (first.shape().kind.is_forcing() && !second.shape().kind.is_forcing()))
        {
            deeds.pop();
        }
        let is_in_contact = problem.board.stones_of(!problem.to_move).iter().any(|stone| stone.distance(point) == 1);
        let nearest = problem.board.stones().map(|(stone, _)| stone.distance(point)).min();
        Self {
            deeds,
            is_remote: nearest.is_some_and(|distance| distance > 2),
            is_in_contact,
            failing_blocks: Vec::new(),
        }
    }

    pub(super) fn making(shape: Shape) -> Self {
        Self { deeds: vec![Deed::Makes(shape)], ..Self::default() }
    }

    pub fn main(&self) -> Option<&Deed> {
        self.deeds.first()
    }

    /// Whether it is away from the other stones, and does no more there than make or block twos.
    pub fn is_out_of_play(&self) -> bool {
        self.is_remote && self.deeds.iter().all(|deed| !deed.shape().kind.is_forcing())
    }

    /// Whether its shapes alone would make it seem the weaker move.
    pub fn seems_less_than(&self, other: &Self) -> bool {
        let weights = |purpose: &Self| purpose.deeds.iter().map(Deed::weight).collect::<Vec<_>>();
        weights(self) < weights(other)
    }

    /// The three or the four that it blocks.
    pub fn blocked(&self) -> Option<&Shape> {
        self.deeds.iter().find_map(|deed| match deed {
            Deed::Blocks(shape) if shape.kind.is_forcing() => Some(shape),
            _ => None,
        })
    }

    pub fn made(&self) -> Option<&Shape> {
        self.deeds.iter().find_map(|deed| if let Deed::Makes(shape) = deed { Some(shape) } else { None })
    }

    /// The four that it makes, if that is simply blocked and the move stops nothing urgent.
    pub fn lone_four(&self) -> Option<&Shape> {
        let stops_threat = self.deeds.iter().any(|deed| deed.is_defence() && deed.shape().kind.is_forcing());
        self.made().filter(|shape| shape.kind == ShapeKind::Four && !stops_threat)
    }

    pub fn rows(&self) -> Vec<Vec<Point>> {
        self.deeds.iter().flat_map(|deed| deed.shape().rows.clone()).collect()
    }
}

fn attack(problem: &Problem, point: Point) -> Option<Deed> {
    let made = Shape::made_by(problem, point);
    if made.as_ref().is_some_and(|shape| shape.kind.is_forcing()) {
        return made.map(Deed::Makes);
    }
    let next = double_threats(&problem.after(point).passed());
    let prepared = next.into_iter().find(|shape| shape.stones().contains(&point));
    prepared.map(Deed::Prepares).or(made.map(Deed::Makes))
}

fn defence(problem: &Problem, point: Point) -> Option<Deed> {
    let mut blocked = Shape::standing(problem, !problem.to_move);
    blocked.retain(|shape| shape.is_blocked_by(problem, point));
    if let Some(threat) = blocked.iter().find(|shape| shape.kind.is_forcing()) {
        return Some(Deed::Blocks(threat.clone()));
    }
    let after = problem.after(point);
    let is_gone = |shape: &Shape| Shape::made_by(&after, shape.point).is_none_or(|left| !left.kind.is_decisive());
    if let Some(double) = double_threats(&problem.passed()).into_iter().find(is_gone) {
        return Some(Deed::Prevents(double));
    }
    // A stone on the end of a two leaves it no room for an open three on that side.
    let on_the_spot = Shape::made_by(&problem.passed(), point);
    let is_cramped = |two: &Shape| on_the_spot.as_ref().is_some_and(|shape| holds(shape, two));
    let mut twos = Shape::standing(problem, !problem.to_move);
    twos.retain(|two| two.kind == ShapeKind::Two && (blocked.contains(two) || is_cramped(two)));
    match &twos[..] {
        [first, second, ..] => {
            let rows = [first.rows.clone(), second.rows.clone()].concat();
            Some(Deed::Blocks(Shape { kind: ShapeKind::TwoTwos, rows, ..first.clone() }))
        }
        [two] => Some(Deed::Blocks(two.clone())),
        [] => {
            let two_twos = on_the_spot.filter(|shape| shape.kind == ShapeKind::TwoTwos);
            blocked.into_iter().next().map(Deed::Blocks).or(two_twos.map(Deed::Prevents))
        }
    }
}

/// Whether one of the rows of `whole` has every stone of `part`.
fn holds(whole: &Shape, part: &Shape) -> bool {
    whole.rows.iter().any(|row| part.stones().iter().all(|stone| row.contains(stone)))
}

/// The double fours, four-threes and double threes that the mover could make, the strongest first.
fn double_threats(problem: &Problem) -> Vec<Shape> {
    let position = Position::new(problem);
    let mut shapes = Vec::new();
    for threat in [Threat::OpenFour, Threat::FourThree, Threat::DoubleThree] {
        let points = position.cells(problem.to_move, threat).iter().filter_map(|cell| cell.point());
        shapes.extend(points.filter_map(|point| Shape::made_by(problem, point)));
    }
    shapes.retain(|shape| shape.kind.is_decisive() && shape.rows.len() > 1);
    shapes
}
