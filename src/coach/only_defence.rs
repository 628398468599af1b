//! Finds the one move that holds, which is what a defence puzzle asks for.

use super::Coach;
use crate::{
    engine::{
        Effort, Limits, Problem,
        score::{is_loss, win_chance},
    },
    rules::Point,
};

impl Coach<'_> {
    /// The move that leaves a real game, if every other is proved to lose.
    pub(super) fn only_defence(&mut self, problem: &Problem) -> Option<Point> {
        self.only_playable_move(problem, Limits::judge(self.nodes / 8))?;
        let defence = self.only_playable_move(problem, Limits { proof: true, ..Limits::judge(4 * self.nodes) })?;
        let defended = problem.after(defence);
        let reply = self.searcher.search(&defended, &Limits::judge(20 * self.nodes), self.stop);
        if win_chance(reply.score()) >= 0.8 {
            return None;
        }
        // A search can overlook a quiet win for good.
        let is_lost = self.searcher.proves_win(&defended, Effort::nodes(20 * self.nodes, self.stop));
        (!is_lost).then_some(defence)
    }

    /// The best move of one search, if it leaves a chance and the second best loses.
    fn only_playable_move(&mut self, problem: &Problem, limits: Limits) -> Option<Point> {
        let analysis = self.searcher.search(problem, &Limits { lines: 2, ..limits }, self.stop);
        let [best, second] = &analysis.lines[..] else { return None };
        (is_loss(second.score) && win_chance(best.score) > 0.25).then(|| best.moves[0])
    }
}
