//! Continuous fours, and the end of a line, where the mover stands on the evaluation unless they win.

use super::{
    node::Outlook,
    table::{Bound, Entry},
    worker::Worker,
};
use crate::engine::{grid::Cell, quick_fours::QuickFours, score::Score};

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
        let most_nodes = self.nodes_left();
        let mut search = QuickFours::new(&mut self.position, most_nodes);
        let win = search.win(self.params.leaf_fours);
        let nodes = search.nodes;
        self.count_nodes(nodes);
        win
    }
}
