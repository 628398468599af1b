//! Wins of a few moves, found with nothing pruned, so that their length is the true one.

use super::worker::Worker;
use crate::engine::{
    grid::{Cell, CellSet},
    patterns::Class,
    shape::Threat,
};

/// A search of so few plies costs next to nothing, and is finished even when the time is up.
pub(super) const INSTANT_PLIES: usize = 3;

/// The quickest attack against the slowest defence.
pub(super) struct ShortWin {
    /// Up to the five.
    pub plies: usize,
    /// The last comes first. The evident moves at the end are left out.
    pub moves: Vec<Cell>,
}

impl ShortWin {
    fn evident(plies: usize) -> Self {
        Self { plies, moves: Vec::new() }
    }

    pub fn led_by(mut self, cell: Cell) -> Self {
        self.plies += 1;
        self.moves.push(cell);
        self
    }
}

impl Worker<'_> {
    /// The mover's quickest win, if it takes no more than `plies`.
    pub(super) fn win_within(&mut self, plies: usize) -> Option<ShortWin> {
        if self.position.count(self.position.to_move(), Threat::Five) > 0 {
            return Some(ShortWin::evident(1));
        }
        (3..=plies).step_by(2).find_map(|plies| self.attack_within(plies))
    }

    /// The mover's slowest loss, if every move loses in no more than `plies`.
    pub(super) fn loss_within(&mut self, plies: usize) -> Option<ShortWin> {
        if self.position.count(self.position.to_move(), Threat::Five) > 0 {
            return None;
        }
        let faces_four = self.position.faces_four();
        if faces_four && self.position.blocks().is_empty() {
            return Some(ShortWin::evident(2));
        }
        if plies < 4 {
            return None;
        }
        let mut slowest = ShortWin::evident(2);
        let mut defences = Vec::new();
        if faces_four {
            defences.extend(self.position.blocks());
        } else {
            self.position.pass();
            let threat = self.win_within(plies - 1);
            self.position.unmake();
            let threat = threat?;
            slowest.plies = threat.plies + 1;
            // The attacker's own next point is the likeliest to hold.
            defences.extend(threat.moves.last());
            defences.extend(self.possible_defences().iter());
        }
        for cell in defences {
            if !self.position.is_legal(cell) {
                continue;
            }
            self.make_unhashed(cell);
            let win = self.win_within(plies - 1);
            self.position.unmake();
            let loss = win?.led_by(cell);
            if loss.plies > slowest.plies || (loss.plies == slowest.plies && slowest.moves.is_empty()) {
                slowest = loss;
            }
        }
        Some(slowest)
    }

    fn attack_within(&mut self, plies: usize) -> Option<ShortWin> {
        for cell in self.threatening_moves(plies).iter() {
            if plies > INSTANT_PLIES && self.stopped {
                return None;
            }
            if !self.position.is_legal(cell) {
                continue;
            }
            self.make_unhashed(cell);
            let loss = self.loss_within(plies - 1);
            self.position.unmake();
            if let Some(loss) = loss {
                return Some(loss.led_by(cell));
            }
        }
        None
    }

    /// A five needs a four on the move before it, and a three on the move before that.
    fn threatening_moves(&self, plies: usize) -> CellSet {
        let position = &self.position;
        let own = position.to_move();
        if position.faces_four() {
            return position.blocks().into_iter().collect();
        }
        if plies <= 3 {
            return position.fours(own, Threat::Four);
        }
        let makes_three = |&cell: &Cell| position.classes(cell, own).iter().any(|&class| class >= Class::ClosedThree);
        position.vacant().iter().filter(makes_three).collect()
    }

    /// Any move that is left out loses to an open four.
    fn possible_defences(&self) -> CellSet {
        let candidates = self.position.candidates();
        if candidates.exact && self.position.faces_three() { candidates.cells } else { self.position.vacant() }
    }
}
