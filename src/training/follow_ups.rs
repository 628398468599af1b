//! The policy's second look at a move, in floating point. `engine::network::policy` is its twin in integers.

use super::{
    rows::{self, Row, ZERO, add_products, add_scaled},
    sample::{MoveFeatures, Sample},
};
use crate::engine::{grid::Grid, network::layout::*};

/// The rows of a point's vector that are read: the first of the mover's view, and of the enemy's.
const ROWS_READ: [usize; FOLLOW_UP_ROWS] = [0, VIEW];

/// Each cell's place among a sample's points, if it has one.
pub(super) struct FollowUps(Grid<Option<u16>>);

impl Default for FollowUps {
    fn default() -> Self {
        Self(Grid::filled(None))
    }
}

impl FollowUps {
    #[inline(always)]
    pub fn new(sample: &Sample) -> Self {
        let mut places = Grid::filled(None);
        for (place, point) in (0..).zip(&sample.points) {
            places[point.cell] = Some(place);
        }
        Self(places)
    }

    /// What they add to the logit of `candidate`. `points` has [`POINT`] rows for each of the sample's points.
    #[inline(always)]
    pub fn forward(&self, weights: &[Row], points: &[Row], candidate: &MoveFeatures) -> f32 {
        let mut products = [ZERO; FOLLOW_UP_ROWS];
        self.each_term(
            candidate,
            #[inline(always)]
            |view, weight, input| add_products(&mut products[view], &weights[weight..=weight], &points[input..]),
        );
        products.into_iter().map(rows::total).sum()
    }

    /// Adds to the weights' `gradients` and to those of the points, given the gradient of the logit.
    #[inline(always)]
    pub fn backward(
        &self,
        (weights, gradients): (&[Row], &mut [Row]),
        (points, of_points): (&[Row], &mut [Row]),
        candidate: &MoveFeatures,
        of_logit: f32,
    ) {
        self.each_term(
            candidate,
            #[inline(always)]
            |_, weight, input| {
                add_scaled(&mut gradients[weight], &points[input], of_logit);
                add_scaled(&mut of_points[input], &weights[weight], of_logit);
            },
        );
    }

    /// Visits each product that the second look sums: its view, its row of weights, and its row of the points.
    #[inline(always)]
    fn each_term(&self, candidate: &MoveFeatures, mut visit: impl FnMut(usize, usize, usize)) {
        for (direction, &first_weight) in candidate.follow_up_weights.iter().enumerate() {
            for (index, distance) in (0..FOLLOW_UP_REACH).zip(1..) {
                let weight = first_weight as usize + index * FOLLOW_UP_ROWS;
                for steps in [distance, -distance] {
                    let Some(place) = self.0[candidate.cell.step(direction, steps)] else { continue };
                    for (view, row) in ROWS_READ.into_iter().enumerate() {
                        visit(view, weight + view, usize::from(place) * POINT + row);
                    }
                }
            }
        }
    }
}
