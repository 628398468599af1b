//! Judges positions and moves for the search, with a network or without, catching up on moves only when asked.

use super::{
    classical,
    grid::Cell,
    network::{Accumulator, Network, Reader},
    position::Position,
    score::{MAX_EVAL, MAX_PLY, Score},
    shape::Shape,
};
use crate::rules::ByColour;

/// A move and how promising it looks, in the units of a score.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Rated {
    pub cell: Cell,
    pub rating: i16,
}

/// Running sums for each ply of the line being searched, each marked with the key of the position it is for.
pub(super) struct Stack<T>(Vec<(u64, T)>);

/// A sum over the empty points.
pub(super) trait Sums<T> {
    fn replace(&self, sums: &mut T, cell: Cell, before: ByColour<Shape>, after: ByColour<Shape>);
}

impl<T: Copy + Default> Stack<T> {
    fn new() -> Self {
        Self(vec![(0, T::default()); MAX_PLY + 1])
    }

    /// Most nodes are never evaluated, so the work is put off until one is.
    #[inline(always)]
    pub fn catch_up(&mut self, position: &Position, terms: &impl Sums<T>) -> &T {
        let now = position.ply();
        match (0..=now).rev().find(|&ply| self.0[ply].0 == position.key_at(ply)) {
            Some(known) => {
                for ply in known + 1..=now {
                    self.0.copy_within(ply - 1..ply, ply);
                    let (key, sums) = &mut self.0[ply];
                    *key = position.key_at(ply);
                    for change in position.changes_at(ply) {
                        terms.replace(sums, change.cell, change.before.shapes.split(), change.after.split());
                    }
                }
            }
            None => {
                self.0[now] = (position.key(), T::default());
                for cell in position.vacant().iter() {
                    terms.replace(&mut self.0[now].1, cell, ByColour::default(), position.shapes(cell));
                }
            }
        }
        &self.0[now].1
    }
}

struct Classical;

impl Sums<ByColour<i32>> for Classical {
    #[inline]
    fn replace(&self, sums: &mut ByColour<i32>, _: Cell, before: ByColour<Shape>, after: ByColour<Shape>) {
        let [before, after] = [before, after].map(|shapes| classical::worth(shapes.0.map(Shape::code)));
        sums.0 = [0, 1].map(|colour| sums.0[colour] + after[colour] - before[colour]);
    }
}

#[expect(clippy::large_enum_variant, reason = "a search has one, and a box would lengthen every evaluation")]
enum Kind<'a> {
    Classical(Stack<ByColour<i32>>),
    Neural(Reader<'a>, Stack<Accumulator>),
}

pub(crate) struct Evaluator<'a>(Kind<'a>);

impl<'a> Evaluator<'a> {
    /// An evaluator for `position` and those that follow from it.
    pub fn new(network: Option<&'a Network>, position: &Position) -> Self {
        let mut evaluator = Self(match network {
            Some(network) => Kind::Neural(Reader::new(network, position), Stack::new()),
            None => Kind::Classical(Stack::new()),
        });
        evaluator.value(position);
        evaluator
    }

    #[inline]
    pub fn value(&mut self, position: &Position) -> Score {
        let value = match &mut self.0 {
            Kind::Neural(reader, stack) => reader.value(position, stack),
            Kind::Classical(stack) => {
                let sums = stack.catch_up(position, &Classical);
                classical::value(sums[position.to_move()], sums[!position.to_move()])
            }
        };
        value.clamp(-MAX_EVAL, MAX_EVAL)
    }

    /// Fills in each move's rating. Only the differences between ratings mean anything.
    pub fn rate(&mut self, position: &Position, moves: &mut [Rated]) {
        match &mut self.0 {
            Kind::Neural(reader, stack) => reader.rate(position, stack, moves),
            Kind::Classical(_) => {
                moves.iter_mut().for_each(|rated| rated.rating = classical::preference(position, rated.cell) as i16);
            }
        }
    }

    /// The legal moves among `cells`, the most promising first.
    pub fn ranked(&mut self, position: &Position, cells: impl Iterator<Item = Cell>) -> Vec<Rated> {
        let mut moves: Vec<Rated> =
            cells.filter(|&cell| position.is_legal(cell)).map(|cell| Rated { cell, rating: 0 }).collect();
        self.rate(position, &mut moves);
        moves.sort_by_key(|rated| -i32::from(rated.rating));
        moves
    }
}
