//! Inference in integers. `training::model` is its twin in floating point.
//!
//! Each empty point adds a clipped vector to its region's sum. A small layer reads each region, a second reads
//! the whole board with the regions' answers, and from that come the value, the share of draws, and a context that
//! [`super::policy`] weighs the moves by.
//!
//! Loops stand in for closures, which might not be inlined into the function that has the vector instructions enabled.

use super::{
    Network, Prediction,
    accumulator::{Accumulator, Embedder, Frame},
    features::{Geometry, threat_state},
    layers::Layers,
    layout::*,
    policy::Policy,
    simd::{Backend, Simd, Task, Vector},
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
        self.backend.run(Rate { inference: self, position, moves });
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

struct Rate<'a, 'n> {
    inference: &'a mut Inference<'n>,
    position: &'a Position,
    moves: &'a mut [Rated],
}

impl Task for Rate<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Self { inference, position, moves } = self;
        let hidden = inference.hidden(simd, position);
        let Inference { weights, ref geometry, ref accumulator, .. } = *inference;
        let context = Layers { simd, weights, variant: inference.variant(position) }.context(&hidden);
        Policy { simd, weights, geometry, accumulator, position }.rate(context, moves);
    }
}
