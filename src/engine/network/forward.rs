//! Inference in integers. `training::model` is its twin in floating point.
//!
//! Each empty point adds a clipped vector to its region's sum. A small layer reads each region, a second reads
//! the whole board with the regions' answers, and from that come the value, the share of draws, and a context that
//! weighs the moves.
//!
//! Loops stand in for closures, which might not be inlined into the function that has the vector instructions enabled.

use super::{
    Network,
    accumulator::{Accumulator, Embedder, Views},
    features::{Geometry, threat_state, variant},
    layout::*,
    simd::{LANES, Simd, Task, Vector},
};
use crate::{
    engine::{
        position::Position,
        score::{LOGIT, Rated, Score},
    },
    rules::Colour,
};

/// A network, set up for one rule and board size, with what it remembers of the line being searched.
pub(in crate::engine) struct Inference<'a> {
    network: &'a Network,
    geometry: Geometry,
    accumulator: Accumulator,
}

impl<'a> Inference<'a> {
    pub fn new(network: &'a Network, position: &Position) -> Self {
        Self { network, geometry: Geometry::new(position.rule(), position.size()), accumulator: Accumulator::new() }
    }

    #[inline]
    pub fn value(&mut self, position: &Position) -> Score {
        let weights = VALUE.at(variant(position), threat_state(position));
        self.network.backend.run(Output { inference: self, position, weights, bias_lane: 0 })
    }

    /// The logit of a draw, in the units of a score.
    pub fn draw(&mut self, position: &Position) -> Score {
        let weights = DRAW.at(variant(position), 0);
        self.network.backend.run(Output { inference: self, position, weights, bias_lane: 1 })
    }

    #[inline]
    pub fn rate(&mut self, position: &Position, moves: &mut [Rated]) {
        self.network.backend.run(Policy { inference: self, position, moves });
    }

    #[inline(always)]
    fn hidden<S: Simd>(&mut self, simd: S, position: &Position) -> [Vector; HIDDEN] {
        let rows = self.network.rows();
        let frame = self.accumulator.catch_up(&Embedder { simd, geometry: &self.geometry, rows }, position);
        if let Some(hidden) = frame.hidden {
            return hidden;
        }
        *frame.hidden.insert(Layers { simd, rows }.hidden(position, &frame.regions))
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
        let rows = self.inference.network.rows();
        let hidden = self.inference.hidden(simd, self.position);
        let mut sum = simd.zero();
        for (activations, weights) in hidden.iter().zip(&rows[self.weights..]) {
            sum = simd.multiply_add(sum, simd.load(activations), simd.load(weights));
        }
        let bias = rows[OUTPUT_BIAS.at(variant(self.position), 0)].0[self.bias_lane];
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
        let rows = inference.network.rows();
        let hidden = inference.hidden(simd, position);
        let weights = CONTEXT_WEIGHTS.at(variant(position), 0);
        let bias = CONTEXT_BIAS.at(variant(position), 0);
        let context: [_; CONTEXT] = Layers { simd, rows }.dense(&hidden, weights, bias, -MAX_ACTIVATION);
        let own = position.to_move();
        let recent = position.recent();
        // Training does not care how far all the logits drift together, but a rating has only 16 bits.
        let mut first_rating = None;
        for rated in moves {
            let mut sum = simd.load(&Vector::default());
            for row in inference.geometry.policy_rows(position, recent, rated.cell) {
                sum = simd.add(sum, simd.load(&rows[row]));
            }
            let mut products = simd.multiply_add(simd.zero(), simd.clamp(sum, 0, MAX_ACTIVATION), context[0]);
            let point = inference.accumulator.point(rated.cell);
            for i in 0..POINT {
                products = simd.multiply_add(products, simd.load(row_of(point, own, i)), context[1 + i]);
            }
            let logit = simd.total(products) >> ONE.ilog2();
            let rating = (logit * LOGIT as i32) >> ONE.ilog2();
            rated.rating = (rating - *first_rating.get_or_insert(rating)).clamp(-12_000, 12_000) as i16;
        }
    }
}

/// The mover's view comes first, and then the enemy's.
#[inline(always)]
fn row_of(views: &Views, mover: Colour, i: usize) -> &Vector {
    if i < VIEW { &views.0[mover][i] } else { &views.0[!mover][i - VIEW] }
}

struct Layers<'a, S> {
    simd: S,
    rows: &'a [Vector; ROWS],
}

impl<S: Simd> Layers<'_, S> {
    #[inline(always)]
    fn hidden(&self, position: &Position, regions: &[Views; REGIONS]) -> [Vector; HIDDEN] {
        let simd = self.simd;
        let variant = variant(position);
        let mut whole = [simd.load(&Vector::default()); POINT + LOCAL];
        let mut inputs = [[Vector::default(); POINT]; REGIONS];
        for (region, input) in regions.iter().zip(&mut inputs) {
            for i in 0..POINT {
                let sum = simd.load(row_of(region, position.to_move(), i));
                whole[i] = simd.add_saturating(whole[i], sum);
                input[i] = simd.store(simd.clamp(sum, -MAX_ACTIVATION, MAX_ACTIVATION));
            }
        }
        for (input, kind) in inputs.iter().zip(REGION_KINDS) {
            let local: [_; LOCAL] = self.dense(input, LOCAL_WEIGHTS.at(variant, kind), LOCAL_BIAS.at(variant, kind), 0);
            for (sum, row) in whole[POINT..].iter_mut().zip(local) {
                *sum = simd.add_saturating(*sum, row);
            }
        }
        let mut input = [Vector::default(); POINT + LOCAL];
        for (input, sum) in input.iter_mut().zip(whole) {
            *input = simd.store(simd.clamp(sum, -MAX_ACTIVATION, MAX_ACTIVATION));
        }
        let bias = HIDDEN_BIAS.at(variant, threat_state(position));
        let sums: [_; HIDDEN] = self.dense(&input, HIDDEN_WEIGHTS.at(variant, 0), bias, 0);
        let mut hidden = [Vector::default(); HIDDEN];
        for (output, sum) in hidden.iter_mut().zip(sums) {
            *output = simd.store(sum);
        }
        hidden
    }

    /// A dense layer, whose rows [`Network`] has interleaved in pairs. No output is below `least`.
    #[inline(always)]
    fn dense<const INPUTS: usize, const OUTPUTS: usize>(
        &self,
        input: &[Vector; INPUTS],
        weights: usize,
        bias: usize,
        least: i16,
    ) -> [S::Narrow; OUTPUTS] {
        let simd = self.simd;
        let weights = &self.rows[weights..weights + OUTPUTS * INPUTS * LANES];
        let mut low = [simd.zero(); OUTPUTS];
        let mut high = [simd.zero(); OUTPUTS];
        for (i, vector) in input.iter().enumerate() {
            for (j, &pair) in vector.0.as_chunks().0.iter().enumerate() {
                let pair = simd.repeat_pair(pair);
                for output in 0..OUTPUTS {
                    let row = (output * INPUTS + i) * LANES + 2 * j;
                    low[output] = simd.multiply_add(low[output], pair, simd.load(&weights[row]));
                    high[output] = simd.multiply_add(high[output], pair, simd.load(&weights[row + 1]));
                }
            }
        }
        let mut outputs = [simd.load(&Vector::default()); OUTPUTS];
        for (i, output) in outputs.iter_mut().enumerate() {
            let sum =
                simd.add_saturating(simd.narrow::<WEIGHT_SHIFT>(low[i], high[i]), simd.load(&self.rows[bias + i]));
            *output = simd.clamp(sum, least, MAX_ACTIVATION);
        }
        outputs
    }
}
