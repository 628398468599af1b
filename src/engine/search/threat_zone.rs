//! The points where a defender's stone could spoil a win by continuous fours. A move anywhere else needs no search.

use super::worker::Worker;
use crate::engine::{
    grid::{Cell, CellSet},
    shape::Threat,
};

/// The answers to a threat.
pub(super) struct Zone {
    /// Every move that might hold is among these.
    pub cells: CellSet,
    /// Any other move, or a pass, loses within so many plies, itself included.
    pub plies: u16,
}

impl Worker<'_> {
    /// The zone of a threat that needs no search.
    pub(super) fn evident_zone(&self) -> Option<Zone> {
        let candidates = self.position.candidates();
        candidates.exact.then(|| Zone { cells: candidates.cells, plies: self.position.plies_if_undefended() })
    }

    /// The mover must have no five to make and no four to block. There is no zone if no win by fours is threatened,
    /// or if a stone off that win's lines could change what the rule says of it.
    pub(super) fn threat_zone(&mut self) -> Option<Zone> {
        if let Some(zone) = self.evident_zone() {
            return Some(zone);
        }
        // A stone beyond the end of a five can shut it.
        if self.position.rule().is_caro() {
            return None;
        }
        let start = self.position.ply();
        self.position.pass();
        let cells = self.play_out_fours();
        let plies = (self.position.ply() + 2 - start) as u16;
        while self.position.ply() > start {
            self.position.unmake();
        }
        Some(Zone { cells: cells?, plies })
    }

    /// Plays fours until one cannot be blocked, and leaves them on the board. A stone spoils them only by taking one
    /// of their points, or by making a four, alone or with the blocks.
    fn play_out_fours(&mut self) -> Option<CellSet> {
        let attacker = self.position.to_move();
        let mut cells = CellSet::default();
        loop {
            let four = self.next_four()?;
            // Whether a double three is real can turn on a stone far away.
            if self.position.shape(four, attacker).is_suspect() {
                return None;
            }
            cells.insert(four);
            cells |= &self.position.fours(!attacker, Threat::Four);
            // A point that would be forbidden by now may be allowed before the blocks are played.
            cells |= self.position.cells(!attacker, Threat::Forbidden);
            self.make_unhashed(four);
            cells |= self.position.cells(attacker, Threat::Five);
            if self.position.count(!attacker, Threat::Five) > 0 {
                return None;
            }
            if self.position.count(attacker, Threat::Five) > 1 {
                return Some(cells);
            }
            // With no block, either the move was no four, or Black is trapped and another stone may lift the ban.
            let block = self.position.blocks().first().copied()?;
            self.make_unhashed(block);
        }
    }

    fn next_four(&mut self) -> Option<Cell> {
        if !self.position.faces_four()
            && let Some((cell, _)) = self.position.quick_win()
        {
            return Some(cell);
        }
        self.win_by_fours().map(|(cell, _)| cell)
    }
}
