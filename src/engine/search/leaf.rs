//! The end of a line: the mover stands on the evaluation, unless continuous fours win.

use super::{
    table::{Bound, Entry},
    worker::Worker,
};
use crate::engine::{
    grid::Cell,
    score::{MAX_PLY, Score, is_win},
    shape::Threat,
};

impl Worker<'_> {
    pub(super) fn leaf(&mut self, eval: Score, beta: Score, seen: bool) -> Score {
        let fours_tried = eval < beta;
        let win = if fours_tried { self.win_by_fours(None, self.params.leaf_fours) } else { None };
        let (cell, score) = win.unwrap_or((Cell::NONE, eval));
        if !seen || win.is_some() {
            let bound = if fours_tried { Bound::Exact } else { Bound::Lower };
            self.store(Entry { cell, score, eval, depth: 0, bound });
        }
        score
    }

    /// Each four must build on another line too, and lie in line with the one before. That misses a few wins,
    /// which the full search then finds, and saves most of the work.
    pub(super) fn win_by_fours(&mut self, previous: Option<Cell>, fours_left: i32) -> Option<(Cell, Score)> {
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
                None => self.win_by_fours(Some(four), fours_left - 1).map(|(_, score)| score),
            };
            self.position.unmake();
            let win = score.filter(|&score| is_win(score))?;
            slowest = slowest.min(win);
        }
        Some(slowest)
    }
}
