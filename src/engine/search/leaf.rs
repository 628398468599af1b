//! The end of a line: the mover stands on the evaluation, unless continuous fours win.

use super::{
    params::PARAMS,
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
        let win = if fours_tried { self.win_by_fours(None, PARAMS.leaf_fours) } else { None };
        let (cell, score) = win.unwrap_or((Cell::NONE, eval));
        if !seen || win.is_some() {
            let bound = if fours_tried { Bound::Exact } else { Bound::Lower };
            self.store(Entry { cell, score, eval, depth: 0, bound });
        }
        score
    }

    /// Each four must build on another line too, and lie in line with the one before. That misses a few wins,
    /// which the full search then finds, and saves most of the work.
    fn win_by_fours(&mut self, previous: Option<Cell>, fours_left: i32) -> Option<(Cell, Score)> {
        let own = self.position.to_move();
        if !self.position.can_make_four(own) || fours_left == 0 || self.position.ply() + 2 >= MAX_PLY || self.stopped {
            return None;
        }
        if self.position.faces_four() {
            let mut counters = self.position.blocks();
            counters.retain(|&mut cell| self.position.threat(cell, own) >= Threat::Four);
            return counters.into_iter().find_map(|cell| Some((cell, self.after_four(cell, fours_left)?)));
        }
        let traps = self.position.rule().restricts(!own)
            && self.position.count(!own, Threat::Forbidden) + self.position.count(!own, Threat::DoubleThree) > 0;
        let fours = self.position.fours(own, if traps { Threat::Four } else { Threat::FourPlus });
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
            None => self.position.blocks().into_iter().try_fold(Score::MAX, |slowest, block| {
                self.make_unhashed(block);
                let score = self.position.verdict().or_else(|| Some(self.win_by_fours(Some(cell), fours_left - 1)?.1));
                self.position.unmake();
                score.filter(|&score| is_win(score)).map(|score| score.min(slowest))
            }),
        };
        self.position.unmake();
        score.filter(|&score| is_win(score))
    }
}
