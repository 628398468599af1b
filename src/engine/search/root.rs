//! The root: which moves to try, iterative deepening with aspiration windows, and when enough is known.

use std::sync::atomic::Ordering::Relaxed;

use super::{
    Analysis, Line,
    node::{Kind, Node, reduction},
    params::{Depth, PARAMS, PLY},
    picker::Choice,
    worker::Worker,
};
use crate::{
    engine::{
        grid::{Cell, CellSet},
        score::{INFINITE, MAX_EVAL, Score, is_decided, is_loss, is_win, plies_left},
        shape::Threat,
    },
    rules::Point,
};

const MAX_DEPTH: u32 = 99;
/// Iterations spent looking for a quicker win, or a slower loss, once the game is decided.
const POLISH: u32 = 4;

struct RootMove {
    choice: Choice,
    /// From the last search that put this move among the best.
    score: Option<Score>,
}

impl Worker<'_> {
    pub(super) fn deepen(&mut self, first_depth: u32, report: &mut dyn FnMut(&Analysis)) -> Analysis {
        let limits = self.shared.limits;
        let mut moves = self.root_moves();
        let lines = limits.lines.clamp(1, moves.len().max(1));
        let (mut depth, mut decided_for, mut steady_for) = (0, 0, 0);
        while !moves.is_empty() && depth < limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH) {
            let (previous_best, previous_score) = (moves[0].choice.cell, moves[0].score);
            let next = if depth == 0 { first_depth } else { depth + 1 };
            self.extension_limit = 2 * next as usize;
            for line in 0..lines {
                self.aspire(&mut moves[line..], next as Depth * PLY);
                if moves[line].score.is_some() {
                    moves[..=line].sort_by_key(|root| root.score.map_or(INFINITE, |score| -score));
                }
            }
            if self.stopped {
                break;
            }
            depth = next;
            report(&self.analysis(&moves, lines, depth));
            let score = moves[0].score.unwrap_or(0);
            let all_decided = moves[..lines].iter().all(|root| root.score.is_some_and(is_decided));
            decided_for = if all_decided { decided_for + 1 } else { 0 };
            steady_for = if moves[0].choice.cell == previous_best { steady_for + 1 } else { 0 };
            let settled = decided_for > POLISH || (all_decided && plies_left(score).is_some_and(|plies| plies <= 4));
            let falling = previous_score.is_some_and(|previous| score < previous - 30);
            if settled || (moves.len() == 1 && !limits.thorough) || self.has_used_its_share(steady_for, falling) {
                break;
            }
        }
        self.analysis(&moves, lines, depth)
    }

    fn has_used_its_share(&self, steady_for: u32, falling: bool) -> bool {
        let tenths = 14_u32.saturating_sub(steady_for).max(7) + if falling { 6 } else { 0 };
        let target = self.shared.limits.time.and_then(|budget| budget.target);
        !self.is_helper && target.is_some_and(|target| self.shared.started.elapsed() >= target * tenths / 10)
    }

    /// Some legal moves, if there are any at all, even when every one of them loses.
    fn root_moves(&mut self) -> Vec<RootMove> {
        let (position, limits) = (&self.position, self.shared.limits);
        let own = position.to_move();
        let sensible: CellSet = if !limits.only.is_empty() {
            limits.only.iter().map(|&point| Cell::from(point)).collect()
        } else if position.count(own, Threat::Five) > 0 {
            *position.cells(own, Threat::Five)
        } else if position.faces_four() {
            position.blocks().into_iter().collect()
        } else if position.nearby().first().is_none() {
            [Point::centre(position.size()).into()].into_iter().collect()
        } else {
            let candidates = position.candidates();
            if limits.proof && !candidates.exact { position.vacant() } else { candidates.cells }
        };
        let fallbacks = [Threat::Five, Threat::OpenFour].map(|threat| *position.cells(!own, threat));
        let lists = [sensible].into_iter().chain(fallbacks).chain([position.nearby(), position.vacant()]);
        let ranked = lists.map(|cells| self.evaluator.ranked(position, cells.iter())).find(|moves| !moves.is_empty());
        let ranked = ranked.unwrap_or_default();
        let surprise = |rating: i16| ranked[0].rating.saturating_sub(rating);
        let choice = |cell, rating| Choice { order: 0, cell, surprise: surprise(rating) };
        ranked.iter().map(|rated| RootMove { choice: choice(rated.cell, rated.rating), score: None }).collect()
    }

    /// Brings the best of `moves` to the front, searching in a window that widens until the score is inside.
    fn aspire(&mut self, moves: &mut [RootMove], depth: Depth) {
        let mut width = PARAMS.aspiration;
        let guess = moves[0].score.filter(|&score| depth >= 4 * PLY && !is_decided(score));
        let (mut alpha, mut beta) = guess.map_or((-INFINITE, INFINITE), |score| (score - width, score + width));
        while !self.stopped {
            let score = self.search_root(moves, Node { kind: Kind::Principal, depth, alpha, beta });
            width *= 2;
            if score <= alpha {
                alpha = if score - width < -MAX_EVAL { -INFINITE } else { score - width };
            } else if score >= beta {
                beta = if score + width > MAX_EVAL { INFINITE } else { score + width };
            } else {
                break;
            }
        }
    }

    fn search_root(&mut self, moves: &mut [RootMove], mut node: Node) -> Score {
        let mut best = -INFINITE;
        let most_surprise = PARAMS.surprise_base + 2 * PARAMS.surprise_slope * node.depth / PLY;
        for index in 0..moves.len() {
            let choice = moves[index].choice;
            if !is_loss(best) && self.shared.limits.only.is_empty() && Score::from(choice.surprise) > most_surprise {
                continue;
            }
            let reduction = (index > 0).then(|| reduction(node, choice, index as i32 + 1));
            let score = self.search_move(choice.cell, Node { depth: node.depth - PLY, ..node }, reduction);
            if self.stopped {
                // Some moves are untried, so a loss by those tried so far is no proof.
                moves[0].score =
                    moves[0].score.map(|score| if is_loss(best) && is_loss(score) { -MAX_EVAL } else { score });
                break;
            }
            best = best.max(score);
            if score > node.alpha {
                node.alpha = score;
                moves[index].score = Some(score);
                moves[..=index].rotate_right(1);
            }
            if score >= node.beta {
                break;
            }
        }
        best
    }

    fn analysis(&mut self, moves: &[RootMove], lines: usize, depth: u32) -> Analysis {
        let eval = self.evaluate();
        let scored = moves.iter().take(lines).enumerate().filter(|(index, root)| *index == 0 || root.score.is_some());
        let lines =
            scored.map(|(_, root)| Line { score: root.score.unwrap_or(eval), moves: self.variation(root.choice.cell) });
        Analysis {
            lines: lines.collect(),
            depth,
            nodes: self.nodes + self.shared.helper_nodes.load(Relaxed),
            elapsed: self.shared.started.elapsed(),
        }
    }

    /// The expected play after `first`, read from the table.
    fn variation(&mut self, first: Cell) -> Vec<Point> {
        let mut line = Vec::new();
        let mut next = Some(first);
        while let Some(cell) = next.filter(|&cell| line.len() < 40 && self.position.is_legal(cell)) {
            let wins = self.position.threat(cell, self.position.to_move()) == Threat::Five;
            line.extend(cell.point());
            self.position.make(cell);
            let stored = || self.probe().filter(|entry| entry.depth > 0 || is_win(entry.score)).map(|entry| entry.cell);
            next = self.position.evident_move().or_else(stored).filter(|_| !wins);
        }
        line.iter().for_each(|_| self.position.unmake());
        line
    }
}
