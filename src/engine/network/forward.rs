//! Inference in integers. `training::model` is its twin in floating point.
//!
//! Each empty point adds a clipped vector to its region's sum. A small layer reads each region, a second reads
//! the whole board with the regions' answers, and from that come the value, the share of draws, and a context that
//! weighs the moves.
//!
//! Loops stand in for closures, which might not be inlined into the function that has the vector instructions enabled.

use super::{
    Network, Prediction,
    accumulator::{Accumulator, Embedder, Frame},
    features::{Geometry, threat_state},
    layers::Layers,
    layout::*,
    simd::{Backend, LANES, Row, Simd, Task, Vector},
    weights::Weights,
};
use crate::{
    engine::{
        position::Position,
        score::{LOGIT, Rated, Score},
    },
    rules::ByColour,
};

/// A network, set up for one rule and board size, with what it remembers of the line being searched.
pub(in crate::engine) struct Inference<'a> {
    weights: Weights<'a>,
    backend: Backend,
    geometry: Geometry,
    variants: ByColour<usize>,
    accumulator: Accumulator,
}

impl<'a> Inference<'a> {
    pub fn new(network: &'a Network, prediction: Prediction, position: &Position) -> Self {
        Self {
            weights: network.weights(),
            backend: network.backend,
            geometry: Geometry::new(position.rule(), position.size()),
            variants: prediction.variants(position.rule()),
            accumulator: Accumulator::new(),
        }
    }

    #[inline]
    pub fn value(&mut self, position: &Position) -> Score {
        let weights = VALUE.at(self.variant(position), threat_state(position));
        self.backend.run(Output { inference: self, position, weights, bias_lane: 0 })
    }

    /// The logit of a draw, in the units of a score.
    pub fn draw(&mut self, position: &Position) -> Score {
        let weights = DRAW.at(self.variant(position), 0);
        self.backend.run(Output { inference: self, position, weights, bias_lane: 1 })
    }

    #[inline]
    pub fn rate(&mut self, position: &Position, moves: &mut [Rated]) {
        self.backend.run(Policy { inference: self, position, moves });
    }

    /// Brings the points' vectors up to `position`, and works out nothing from them.
    #[inline]
    pub fn catch_up(&mut self, position: &Position) {
        self.backend.run(CatchUp { inference: self, position });
    }

    #[inline(always)]
    fn variant(&self, position: &Position) -> usize {
        self.variants[position.to_move()]
    }

    #[inline(always)]
    fn frame<S: Simd>(&mut self, simd: S, position: &Position) -> &mut Frame {
        let embedder = Embedder { simd, geometry: &self.geometry, weights: self.weights };
        self.accumulator.catch_up(&embedder, position)
    }

    #[inline(always)]
    fn hidden<S: Simd>(&mut self, simd: S, position: &Position) -> Vector {
        let layers = Layers { simd, weights: self.weights, variant: self.variant(position) };
        let frame = self.frame(simd, position);
        if let Some(hidden) = frame.hidden {
            return hidden;
        }
        *frame.hidden.insert(layers.hidden(position, &frame.regions))
    }
}

struct CatchUp<'a, 'n> {
    inference: &'a mut Inference<'n>,
    position: &'a Position,
}

impl Task for CatchUp<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        self.inference.frame(simd, self.position);
    }
}

/// One number that is read from the hidden layer.
struct Output<'a, 'n> {
    inference: &'a mut Inference<'n>,
    position: &'a Position,
    weights: usize,
    bias_lane: usize,
}

impl Task for Output<'_, '_> {
    type Output = Score;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> Score {
        let weights = self.inference.weights;
        let hidden = self.inference.hidden(simd, self.position);
        let sum = simd.multiply_add(simd.zero(), simd.load(&hidden), simd.load(weights.vector(self.weights)));
        let bias = weights.row(OUTPUT_BIAS.at(self.inference.variant(self.position), 0))[self.bias_lane];
        let logit = (simd.total(sum) >> WEIGHT_SHIFT) + i32::from(bias);
        logit * LOGIT as i32 / i32::from(ONE)
    }
}

struct Policy<'a, 'n> {
    inference: &'a mut Inference<'n>,
    position: &'a Position,
    moves: &'a mut [Rated],
}

impl Task for Policy<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Self { inference, position, moves } = self;
        let weights = inference.weights;
        let hidden = inference.hidden(simd, position);
        let [for_features, own_first, own_second, enemy_first, enemy_second] =
            Layers { simd, weights, variant: inference.variant(position) }.context(&hidden);
        let for_features = simd.load(&Vector([for_features, Row::default()]));
        let for_own_view = simd.load(&Vector([own_first, own_second]));
        let for_enemy_view = simd.load(&Vector([enemy_first, enemy_second]));
        let own = position.to_move();
        let recent = position.recent();
        // Training does not care how far all the logits drift together, but a rating has only 16 bits.
        let mut first_rating = None;
        for rated in moves {
            let mut sum = Row::default();
            for row in inference.geometry.policy_rows(position, recent, rated.cell) {
                let row = weights.row(row);
                for lane in 0..LANES {
                    sum[lane] = sum[lane].wrapping_add(row[lane]);
                }
            }
            let features = simd.clamp(simd.load(&Vector([sum, Row::default()])), 0, MAX_ACTIVATION);
            let point = inference.accumulator.point(rated.cell);
            let mut products = simd.multiply_add(simd.zero(), features, for_features);
            products = simd.multiply_add(products, simd.load(&point[own]), for_own_view);
            products = simd.multiply_add(products, simd.load(&point[!own]), for_enemy_view);
            let logit = simd.total(products) >> ONE.ilog2();
            let rating = (logit * LOGIT as i32) >> ONE.ilog2();
            rated.rating = (rating - *first_rating.get_or_insert(rating)).clamp(-12_000, 12_000) as i16;
        }
    }
}
