//! Continuous fours, and the end of a line, where the mover stands on the evaluation unless they win.

use super::{
    node::Outlook,
    table::{Bound, Entry},
    worker::Worker,
};
use crate::engine::{
    grid::Cell,
    score::{MAX_PLY, Score, is_win},
    shape::Threat,
};

impl Worker<'_> {
    pub(super) fn leaf(&mut self, outlook: Outlook, beta: Score) -> Score {
        if outlook.estimate < beta {
            return self.probe_fours(outlook).unwrap_or(outlook.estimate);
        }
        self.remember_eval(outlook);
        outlook.estimate
    }

    /// Keeps the evaluation of a node that has stood on it without trying fours.
    pub(super) fn remember_eval(&self, Outlook { eval, entry, .. }: Outlook) {
        if entry.is_none() {
            self.store(Entry { cell: Cell::NONE, score: eval, eval, depth: 0, bound: Bound::Lower });
        }
    }

    /// The score of a win by continuous fours, unless the table shows that they have been tried before.
    pub(super) fn probe_fours(&mut self, Outlook { eval, entry, .. }: Outlook) -> Option<Score> {
        if entry.is_some_and(|entry| entry.has_tried_fours()) {
            return None;
        }
        let win = self.win_by_fours();
        let (cell, score) = win.unwrap_or((Cell::NONE, eval));
        self.store(Entry { cell, score, eval, depth: 0, bound: Bound::Exact });
        win.map(|(_, score)| score)
    }

    /// Whether the opponent would win at once, or by continuous fours, if the mover passed.
    pub(super) fn is_threatened(&mut self) -> bool {
        self.position.pass();
        let wins_at_once = self.position.quick_win().is_some();
        let wins = wins_at_once || self.win_by_fours().is_some();
        self.position.unmake();
        wins
    }

    /// The first move of a win by continuous fours, and its score.
    pub(super) fn win_by_fours(&mut self) -> Option<(Cell, Score)> {
        self.attack_by_fours(None, self.params.leaf_fours)
    }

    /// Each four must build on another line too, and lie in line with the one before. That misses a few wins,
    /// which the full search then finds, and saves most of the work.
    fn attack_by_fours(&mut self, previous: Option<Cell>, fours_left: i32) -> Option<(Cell, Score)> {
        let own = self.position.to_move();
        if !self.position.can_make_four(own) || fours_left == 0 || self.position.ply() + 2 >= MAX_PLY || self.stopped {
            return None;
        }
        if self.position.faces_four() {
            let mut counters = self.position.blocks();
            counters.retain(|&mut cell| self.position.threat(cell, own) >= Threat::Four);
            return counters.into_iter().find_map(|cell| Some((cell, self.after_four(cell, fours_left)?)));
        }
        // A plain four may win too, if its block could fall on a forbidden point.
        let may_trap = self.position.rule().restricts(!own)
            && self.position.count(!own, Threat::Forbidden) + self.position.count(!own, Threat::DoubleThree) > 0;
        let weakest = if may_trap { Threat::Four } else { Threat::FourPlus };
        let fours = self.position.fours(own, weakest);
        for cell in fours.iter().filter(|&cell| previous.is_none_or(|previous| previous.in_line_with(cell))) {
            if !self.position.is_forbidden(cell, own)
                && let Some(score) = self.after_four(cell, fours_left)
            {
                return Some((cell, score));
            }
        }
        None
    }

    /// The score of the four on `cell`, if it wins against every block.
    fn after_four(&mut self, cell: Cell, fours_left: i32) -> Option<Score> {
        self.make_unhashed(cell);
        let score = match self.position.verdict() {
            Some(verdict) => Some(-verdict),
            None => self.against_every_block(cell, fours_left),
        };
        self.position.unmake();
        score.filter(|&score| is_win(score))
    }

    /// The attacker's slowest win after the blocks of `four`, if none of them holds.
    fn against_every_block(&mut self, four: Cell, fours_left: i32) -> Option<Score> {
        let mut slowest = Score::MAX;
        for block in self.position.blocks() {
            self.make_unhashed(block);
            let score = match self.position.verdict() {
                Some(verdict) => Some(verdict),
                None => self.attack_by_fours(Some(four), fours_left - 1).map(|(_, score)| score),
            };
            self.position.unmake();
            let win = score.filter(|&score| is_win(score))?;
            slowest = slowest.min(win);
        }
        Some(slowest)
    }
}
