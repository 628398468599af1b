//! Inference in integers. `training::model` is its twin in floating point.
//!
//! Each empty point adds a clipped vector to its region's sum. A small layer reads each region, a second reads
//! the whole board with the regions' answers, and from that come the value and a context that weighs the moves.

use super::{
    Network,
    features::{Geometry, variant},
    layout::*,
    simd::{LANES, Simd, Task, Vector},
};
use crate::{
    engine::{
        grid::Cell,
        position::Position,
        score::{LOGIT, Rated, Score},
        shape::Shape,
        sums::{SumStack, Terms},
    },
    rules::{ByColour, Colour},
};

/// Each region's sum, in each colour's view.
pub(in crate::engine) type Accumulator = [ByColour<[Vector; VIEW]>; REGIONS];

/// A network, set up for one rule and board size.
pub(in crate::engine) struct Inference<'a> {
    network: &'a Network,
    geometry: Geometry,
    restricted: ByColour<bool>,
}

impl<'a> Inference<'a> {
    pub fn new(network: &'a Network, position: &Position) -> Self {
        let restricted = ByColour(Colour::BOTH.map(|colour| position.rule().restricts(colour)));
        Self { network, geometry: Geometry::new(position.size()), restricted }
    }

    #[inline]
    pub fn value(&self, position: &Position, stack: &mut SumStack<Accumulator>) -> Score {
        self.network.backend.run(Value { inference: self, position, stack })
    }

    #[inline]
    pub fn rate(&self, position: &Position, stack: &mut SumStack<Accumulator>, moves: &mut [Rated]) {
        self.network.backend.run(Policy { inference: self, position, stack, moves });
    }
}

struct Value<'a> {
    inference: &'a Inference<'a>,
    position: &'a Position,
    stack: &'a mut SumStack<Accumulator>,
}

impl Task for Value<'_> {
    type Output = Score;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> Score {
        let pass = Pass { simd, inference: self.inference, rows: &self.inference.network.rows };
        let hidden = pass.hidden(self.position, self.stack);
        let variant = variant(self.position);
        let mut sum = simd.zero();
        for (i, row) in hidden.iter().enumerate() {
            sum = simd.multiply_add(sum, simd.load(row), pass.row(VALUE.start + variant * HIDDEN + i));
        }
        let bias = i32::from(pass.rows[VALUE_BIAS.start + variant].0[0]);
        let logit = (simd.total(sum) >> WEIGHT_SHIFT) + bias;
        logit * LOGIT as i32 / i32::from(ONE)
    }
}

struct Policy<'a> {
    inference: &'a Inference<'a>,
    position: &'a Position,
    stack: &'a mut SumStack<Accumulator>,
    moves: &'a mut [Rated],
}

impl Task for Policy<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Self { inference, position, stack, moves } = self;
        let pass = Pass { simd, inference, rows: &inference.network.rows };
        let hidden = pass.hidden(position, stack);
        let context = pass.dense(&hidden, CONTEXT.start, CONTEXT_BIAS.start + variant(position));
        let context = simd.clamp(context, -MAX_ACTIVATION, MAX_ACTIVATION);
        let own = position.to_move();
        let recent = position.recent();
        for rated in moves {
            let codes = pass.code_rows(position.shapes(rated.cell));
            let mut sum = simd.add(pass.row(codes[own] + OWN_POLICY), pass.row(codes[!own] + ENEMY_POLICY));
            for row in inference.geometry.placement_rows(position, own, recent, rated.cell) {
                sum = simd.add(sum, pass.row(row));
            }
            let features = simd.clamp(sum, 0, MAX_ACTIVATION);
            let logit = simd.total(simd.multiply_add(simd.zero(), features, context)) >> ONE.ilog2();
            let rating = (logit * LOGIT as i32) >> ONE.ilog2();
            rated.rating = rating.clamp(-12_000, 12_000) as i16;
        }
    }
}

/// The steps that the value and the policy share. Loops stand in for closures, which might not be inlined
/// into the function that has the vector instructions enabled.
struct Pass<'a, S> {
    simd: S,
    inference: &'a Inference<'a>,
    rows: &'a [Vector; ROWS],
}

impl<S: Simd> Pass<'_, S> {
    #[inline(always)]
    fn row(&self, index: usize) -> S::Narrow {
        self.simd.load(&self.rows[index])
    }

    #[inline(always)]
    fn code_rows(&self, shapes: ByColour<Shape>) -> ByColour<usize> {
        let ByColour([black, white]) = shapes;
        ByColour([code_row(self.inference.restricted[Colour::Black], black.code()), code_row(false, white.code())])
    }

    #[inline(always)]
    fn point(&self, codes: ByColour<usize>, viewer: Colour, i: usize) -> S::Narrow {
        let sum = self.simd.add(self.row(codes[viewer] + i), self.row(codes[!viewer] + VIEW + i));
        self.simd.clamp(sum, POINT_RANGE[0], POINT_RANGE[1])
    }

    #[inline(always)]
    fn hidden(&self, position: &Position, stack: &mut SumStack<Accumulator>) -> [Vector; HIDDEN] {
        let simd = self.simd;
        let own = position.to_move();
        let mut whole = [simd.load(&Vector::default()); POINT + 1];
        let mut input = [Vector::default(); POINT + 1];
        for region in stack.catch_up(position, self) {
            for i in 0..POINT {
                let sum = simd.load(if i < VIEW { &region[own][i] } else { &region[!own][i - VIEW] });
                whole[i] = simd.add_saturating(whole[i], sum);
                input[i] = simd.store(simd.clamp(sum, -MAX_ACTIVATION, MAX_ACTIVATION));
            }
            let local = self.dense(&input[..POINT], LOCAL.start, LOCAL_BIAS.start);
            whole[POINT] = simd.add_saturating(whole[POINT], simd.clamp(local, 0, MAX_ACTIVATION));
        }
        for (input, sum) in input.iter_mut().zip(whole) {
            *input = simd.store(simd.clamp(sum, -MAX_ACTIVATION, MAX_ACTIVATION));
        }
        let mut hidden = [Vector::default(); HIDDEN];
        for (i, output) in hidden.iter_mut().enumerate() {
            let weights = HIDDEN_WEIGHTS.start + i * (POINT + 1) * LANES;
            let sum = self.dense(&input, weights, HIDDEN_BIAS.start + variant(position) * HIDDEN + i);
            *output = simd.store(simd.clamp(sum, 0, MAX_ACTIVATION));
        }
        hidden
    }

    /// Sixteen outputs of a dense layer, whose rows [`Network::quantise`] has interleaved in pairs.
    #[inline(always)]
    fn dense(&self, input: &[Vector], weights: usize, bias: usize) -> S::Narrow {
        let simd = self.simd;
        let mut low = simd.zero();
        let mut high = simd.zero();
        for (i, vector) in input.iter().enumerate() {
            for (j, &pair) in vector.0.as_chunks().0.iter().enumerate() {
                let pair = simd.repeat_pair(pair);
                let row = weights + i * LANES + 2 * j;
                low = simd.multiply_add(low, pair, self.row(row));
                high = simd.multiply_add(high, pair, self.row(row + 1));
            }
        }
        simd.add_saturating(simd.narrow::<WEIGHT_SHIFT>(low, high), self.row(bias))
    }
}

impl<S: Simd> Terms<Accumulator> for Pass<'_, S> {
    #[inline(always)]
    fn replace(&self, sums: &mut Accumulator, cell: Cell, before: ByColour<Shape>, after: ByColour<Shape>) {
        let simd = self.simd;
        let region = &mut sums[self.inference.geometry.region(cell)];
        let before = self.code_rows(before);
        let after = self.code_rows(after);
        for viewer in Colour::BOTH {
            for (i, sum) in region[viewer].iter_mut().enumerate() {
                let change = simd.sub(self.point(after, viewer, i), self.point(before, viewer, i));
                *sum = simd.store(simd.add(simd.load(sum), change));
            }
        }
    }
}
