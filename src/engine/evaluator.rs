//! Judges positions and moves for the search, with a network or without, catching up on moves only when asked.

use super::{
    classical::{self, Classical},
    grid::Cell,
    network::{Inference, Network, Prediction},
    position::Position,
    score::{MAX_EVAL, Rated, Score, expectation},
};

#[expect(clippy::large_enum_variant, reason = "a search has one, and a box would lengthen every evaluation")]
enum Kind<'a> {
    Classical(Classical),
    Neural(Inference<'a>),
}

pub(crate) struct Evaluator<'a>(Kind<'a>);

impl<'a> Evaluator<'a> {
    /// An evaluator for `position` and those that follow from it.
    pub fn new(network: Option<&'a Network>, position: &Position) -> Self {
        Self::predicting(Prediction::Outcome, network, position)
    }

    /// The same with a network that has been trained for the `prediction`.
    pub fn predicting(prediction: Prediction, network: Option<&'a Network>, position: &Position) -> Self {
        let mut evaluator = Self(match network {
            Some(network) => Kind::Neural(Inference::new(network, prediction, position)),
            None => Kind::Classical(Classical::new()),
        });
        evaluator.value(position);
        evaluator
    }

    #[inline]
    pub fn value(&mut self, position: &Position) -> Score {
        let value = match &mut self.0 {
            Kind::Neural(inference) => inference.value(position),
            Kind::Classical(classical) => classical.value(position),
        };
        value.clamp(-MAX_EVAL, MAX_EVAL)
    }

    /// Follows the moves up to `position`, so that each position after it need not follow them all again.
    #[inline]
    pub fn catch_up(&mut self, position: &Position) {
        if let Kind::Neural(inference) = &mut self.0 {
            inference.catch_up(position);
        }
    }

    /// The share of games from here that end drawn. Only a network has an opinion.
    pub fn draw_share(&mut self, position: &Position) -> Option<f32> {
        match &mut self.0 {
            Kind::Neural(inference) => Some(expectation(inference.draw(position))),
            Kind::Classical(_) => None,
        }
    }

    /// Fills in each move's rating. Only the differences between the ratings of one call mean anything.
    pub fn rate(&mut self, position: &Position, moves: &mut [Rated]) {
        match &mut self.0 {
            Kind::Neural(inference) => inference.rate(position, moves),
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
