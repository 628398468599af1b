//! Which of the player's moves in a repertoire are still to be asked for.

use std::collections::HashSet;

use super::repertoire::{Branches, Repertoire};
use crate::rules::{Colour, KeyedPosition, Point};

/// A move or an offer of the player's: the key of its position, and its point in the standard orientation.
type OwnMove = (u64, Point);

#[derive(Debug)]
pub(super) struct Coverage {
    repertoire: Repertoire,
    colour: Colour,
    unasked: HashSet<OwnMove>,
    total: usize,
    /// Positions from which nothing is left to ask, as far as that has been found out.
    exhausted: HashSet<u64>,
}

fn own_move(position: &KeyedPosition, point: Point) -> OwnMove {
    (position.key(), position.standard_point(point))
}

impl Coverage {
    pub fn new(repertoire: Repertoire, colour: Colour, start: KeyedPosition) -> Self {
        let mut coverage = Self { repertoire, colour, unasked: HashSet::new(), total: 0, exhausted: HashSet::new() };
        let mut seen = HashSet::new();
        let mut waiting = vec![start];
        while let Some(position) = waiting.pop() {
            if seen.insert(position.key()) {
                let branches = coverage.branches(&position);
                let own = coverage.own_points(&position, &branches).iter().map(|&point| own_move(&position, point));
                coverage.unasked.extend(own);
                waiting.extend(branches.moves.iter().map(|&point| position.after(point)));
            }
        }
        Self { total: coverage.unasked.len(), ..coverage }
    }

    pub fn repertoire(&self) -> &Repertoire {
        &self.repertoire
    }

    pub fn branches(&self, position: &KeyedPosition) -> Branches {
        self.repertoire.branches(position)
    }

    pub fn total(&self) -> usize {
        self.total
    }

    pub fn found(&self) -> usize {
        self.total - self.unasked.len()
    }

    pub fn mark_found(&mut self, position: &KeyedPosition, point: Point) {
        self.unasked.remove(&own_move(position, point));
    }

    /// The player's moves or offers here that have not been found yet.
    pub fn unfound(&self, position: &KeyedPosition) -> Vec<Point> {
        let branches = self.branches(position);
        let own = self.own_points(position, &branches).iter().copied();
        own.filter(|&point| self.unasked.contains(&own_move(position, point))).collect()
    }

    /// The moves after which there is still something to ask.
    pub fn open_moves(&mut self, position: &KeyedPosition) -> Vec<Point> {
        let mut moves = self.branches(position).moves;
        moves.retain(|&point| self.is_open(&position.after(point)));
        moves
    }

    /// Whether there is still something to ask, here or later.
    pub fn is_open(&mut self, position: &KeyedPosition) -> bool {
        if self.exhausted.contains(&position.key()) {
            return false;
        }
        let is_open = !self.unfound(position).is_empty()
            || self.branches(position).moves.into_iter().any(|point| self.is_open(&position.after(point)));
        if !is_open {
            self.exhausted.insert(position.key());
        }
        is_open
    }

    fn own_points<'a>(&self, position: &KeyedPosition, branches: &'a Branches) -> &'a [Point] {
        if branches.chooser(position) == self.colour {
            &branches.moves
        } else if position.to_move() == self.colour {
            &branches.offers
        } else {
            &[]
        }
    }
}
