//! Judges positions and moves for the search, with a network or without, catching up on moves only when asked.

use super::{
    classical,
    grid::Cell,
    network::{Accumulator, Inference, Network},
    position::Position,
    score::{MAX_EVAL, Rated, Score},
    shape::Shape,
    sums::{SumStack, Terms},
};
use crate::rules::{ByColour, Colour};

struct Classical;

impl Terms<ByColour<i32>> for Classical {
    #[inline]
    fn replace(&self, sums: &mut ByColour<i32>, _: Cell, before: ByColour<Shape>, after: ByColour<Shape>) {
        for colour in Colour::BOTH {
            sums[colour] += classical::worth(after[colour]) - classical::worth(before[colour]);
        }
    }
}

#[expect(clippy::large_enum_variant, reason = "a search has one, and a box would lengthen every evaluation")]
enum Kind<'a> {
    Classical(SumStack<ByColour<i32>>),
    Neural(Inference<'a>, SumStack<Accumulator>),
}

pub(crate) struct Evaluator<'a>(Kind<'a>);

impl<'a> Evaluator<'a> {
    /// An evaluator for `position` and those that follow from it.
    pub fn new(network: Option<&'a Network>, position: &Position) -> Self {
        let mut evaluator = Self(match network {
            Some(network) => Kind::Neural(Inference::new(network, position), SumStack::new()),
            None => Kind::Classical(SumStack::new()),
        });
        evaluator.value(position);
        evaluator
    }

    #[inline]
    pub fn value(&mut self, position: &Position) -> Score {
        let value = match &mut self.0 {
            Kind::Neural(inference, stack) => inference.value(position, stack),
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
            Kind::Neural(inference, stack) => inference.rate(position, stack, moves),
            Kind::Classical(_) => {
                for rated in moves {
                    rated.rating = classical::preference(position, rated.cell) as i16;
                }
            }
        }
    }

    /// The legal moves among `cells`, the most promising first.
    pub fn ranked(&mut self, position: &Position, cells: impl Iterator<Item = Cell>) -> Vec<Rated> {
        let legal = cells.filter(|&cell| position.is_legal(cell));
        let mut moves: Vec<Rated> = legal.map(|cell| Rated { cell, rating: 0 }).collect();
        self.rate(position, &mut moves);
        moves.sort_by_key(|rated| -i32::from(rated.rating));
        moves
    }
}
