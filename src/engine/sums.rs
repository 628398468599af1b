//! An evaluation's sums over the empty points, brought up to date only when they are asked for.

use super::{grid::Cell, position::Position, score::MAX_PLY, shape::Shape};
use crate::rules::ByColour;

/// What each empty point adds to sums of type `T`.
pub(super) trait Terms<T> {
    fn replace(&self, sums: &mut T, cell: Cell, before: ByColour<Shape>, after: ByColour<Shape>);
}

/// Running sums for each ply of the line being searched.
pub(super) struct SumStack<T>(Vec<Keyed<T>>);

#[derive(Clone, Copy, Default)]
struct Keyed<T> {
    /// The key of the position that the sums are for.
    key: u64,
    sums: T,
}

impl<T: Copy + Default> SumStack<T> {
    pub fn new() -> Self {
        Self(vec![Keyed::default(); MAX_PLY + 1])
    }

    /// Most nodes are never evaluated, so the work is put off until one is.
    #[inline(always)]
    pub fn catch_up(&mut self, position: &Position, terms: &impl Terms<T>) -> &T {
        let now = position.ply();
        let last_known = (0..=now).rev().find(|&ply| self.0[ply].key == position.key_at(ply));
        match last_known {
            Some(known) => {
                for ply in known + 1..=now {
                    self.0.copy_within(ply - 1..ply, ply);
                    let entry = &mut self.0[ply];
                    entry.key = position.key_at(ply);
                    for change in position.changes_at(ply) {
                        terms.replace(&mut entry.sums, change.cell, change.before.shapes.split(), change.after.split());
                    }
                }
            }
            None => {
                self.0[now] = Keyed { key: position.key(), sums: T::default() };
                for cell in position.vacant().iter() {
                    terms.replace(&mut self.0[now].sums, cell, ByColour::default(), position.shapes(cell));
                }
            }
        }
        &self.0[now].sums
    }
}
