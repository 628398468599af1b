//! Rates moves in two looks. The first weighs each move's own features and its point's vector by the context. The
//! second is only for the likely moves, and adds their follow-ups: the vectors of the points along their four lines.
//!
//! As in [`super::forward`], loops stand in for closures.

use super::{
    accumulator::Accumulator,
    features::{Geometry, follow_up_weights},
    layout::*,
    simd::{LANES, Row, Simd, Vector},
    weights::Weights,
};
use crate::engine::{
    grid::{Cell, bits},
    position::Position,
    score::{LOGIT, Rated, Score},
};

/// Ratings keep within this of the first move's, so that the difference of any two fits in 16 bits.
const MOST_RATING: Score = 12_000;
/// The likely moves are found among so many at a time.
const BATCH: usize = u64::BITS as usize;

pub(super) struct Policy<'a, S> {
    pub simd: S,
    pub weights: Weights<'a>,
    pub geometry: &'a Geometry,
    /// Up to date with the position.
    pub accumulator: &'a Accumulator,
    pub position: &'a Position,
}

impl<S: Simd> Policy<'_, S> {
    #[inline(always)]
    pub fn rate(&self, context: [Row; CONTEXT], moves: &mut [Rated]) {
        let top = self.first_look(context, moves);
        let unlikely = top - (LIKELY_WITHIN * LOGIT) as Score;
        for batch in moves.chunks_mut(BATCH) {
            // A branch for each move would often be mispredicted.
            let mut likely = 0_u64;
            for (index, rated) in batch.iter().enumerate() {
                likely |= u64::from(Score::from(rated.rating) > unlikely) << index;
            }
            for index in bits(likely) {
                let rated = &mut batch[index];
                rated.rating = narrow(Score::from(rated.rating) + self.follow_ups(rated.cell));
            }
        }
    }

    /// Gives the highest rating.
    #[inline(always)]
    fn first_look(&self, context: [Row; CONTEXT], moves: &mut [Rated]) -> Score {
        let Self { simd, weights, position, .. } = *self;
        let [for_features, own_first, own_second, enemy_first, enemy_second] = context;
        let for_features = simd.load(&Vector([for_features, Row::default()]));
        let for_own_view = simd.load(&Vector([own_first, own_second]));
        let for_enemy_view = simd.load(&Vector([enemy_first, enemy_second]));
        let own = position.to_move();
        let recent = position.recent();
        // Training does not care how far all the logits drift together, but a rating has only 16 bits.
        let mut first_rating = None;
        let mut top = 0;
        for rated in moves {
            let mut sum = Row::default();
            for row in self.geometry.policy_rows(position, recent, rated.cell) {
                let row = weights.row(row);
                for lane in 0..LANES {
                    sum[lane] = sum[lane].wrapping_add(row[lane]);
                }
            }
            let features = simd.clamp(simd.load(&Vector([sum, Row::default()])), 0, MAX_ACTIVATION);
            let point = self.accumulator.point(rated.cell);
            let mut products = simd.multiply_add(simd.zero(), features, for_features);
            products = simd.multiply_add(products, simd.load(&point[own]), for_own_view);
            products = simd.multiply_add(products, simd.load(&point[!own]), for_enemy_view);
            let rating = self.rating(products);
            rated.rating = narrow(rating - *first_rating.get_or_insert(rating));
            top = top.max(rated.rating);
        }
        top.into()
    }

    #[inline(always)]
    fn follow_ups(&self, cell: Cell) -> Score {
        let simd = self.simd;
        let mut products = simd.zero();
        for (direction, first_row) in follow_up_weights(self.position, cell).into_iter().enumerate() {
            for (distance, weights) in (1..).zip(self.weights.vectors(first_row, FOLLOW_UP_REACH)) {
                let ahead = self.first_rows(cell.step(direction, distance));
                let behind = self.first_rows(cell.step(direction, -distance));
                products = simd.multiply_add(products, simd.add(ahead, behind), simd.load(weights));
            }
        }
        self.rating(products)
    }

    /// The first row of the mover's view of a point, and of the enemy's. The second rows would double the work.
    #[inline(always)]
    fn first_rows(&self, cell: Cell) -> S::Narrow {
        let own = self.position.to_move();
        let views = self.accumulator.point(cell);
        self.simd.load(&Vector([views[own].0[0], views[!own].0[0]]))
    }

    #[inline(always)]
    fn rating(&self, products: S::Wide) -> Score {
        let logit = self.simd.total(products) >> ONE.ilog2();
        (logit * LOGIT as Score) >> ONE.ilog2()
    }
}

#[inline(always)]
fn narrow(rating: Score) -> i16 {
    rating.clamp(-MOST_RATING, MOST_RATING) as i16
}
