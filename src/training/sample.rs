//! What the network sees of a position, and what it should answer.

use super::labels::Label;
use crate::engine::{
    grid::Cell,
    network::{
        features::{Geometry, POLICY_TERMS, VIEW_TERMS, follow_up_weights, threat_state},
        layout::ROWS,
    },
    position::Position,
};

/// The number of a row of weights.
pub(super) type RowNumber = u32;
const _: () = assert!(ROWS <= RowNumber::MAX as usize);

pub(super) struct Sample {
    pub variant: usize,
    pub threat_state: usize,
    /// The mover's expected result, from 0 to 1.
    pub expectation: f32,
    pub drawn: Option<bool>,
    /// Every empty point that can add to a region.
    pub points: Vec<PointFeatures>,
    /// The candidates, the best first. Empty if there is no move to learn.
    pub moves: Vec<MoveFeatures>,
}

pub(super) struct PointFeatures {
    pub cell: Cell,
    /// The first row of each term, in the mover's view and then in the enemy's.
    pub views: [[RowNumber; VIEW_TERMS]; 2],
    pub region: u32,
}

pub(super) struct MoveFeatures {
    pub cell: Cell,
    pub rows: [RowNumber; POLICY_TERMS],
    /// The first row for each line.
    pub follow_up_weights: [RowNumber; 4],
    /// Its place among the sample's points.
    pub point: u32,
}

impl Sample {
    pub fn new(position: &Position, geometry: &Geometry, label: &Label) -> Self {
        let mover = position.to_move();
        let candidates = position.legal_candidates();
        let best = label.best.filter(|&best| candidates.contains(best));
        let mut cells = position.in_sight_of_a_stone();
        cells |= &candidates;
        let mut points = Vec::with_capacity(cells.iter().count());
        let mut moves = Vec::with_capacity(if best.is_some() { candidates.iter().count() } else { 0 });
        for cell in cells.iter() {
            if best.is_some() && candidates.contains(cell) {
                moves.push(MoveFeatures::new(position, geometry, cell, points.len()));
            }
            if best == Some(cell) {
                let last = moves.len() - 1;
                moves.swap(0, last);
            }
            let rows = geometry.view_rows(position, cell);
            let views = [rows[mover], rows[!mover]].map(|terms| terms.map(|row| row as RowNumber));
            points.push(PointFeatures { cell, views, region: geometry.region(cell) as u32 });
        }
        Self {
            variant: label.prediction.variants(position.rule())[mover],
            threat_state: threat_state(position),
            expectation: label.expectation,
            drawn: label.drawn,
            points,
            moves,
        }
    }
}

impl MoveFeatures {
    fn new(position: &Position, geometry: &Geometry, cell: Cell, point: usize) -> Self {
        Self {
            cell,
            rows: geometry.policy_rows(position, position.recent(), cell).map(|row| row as RowNumber),
            follow_up_weights: follow_up_weights(position, cell).map(|row| row as RowNumber),
            point: point as u32,
        }
    }
}
