//! The root: which moves to try, iterative deepening with aspiration windows, and when enough is known.

use std::sync::atomic::Ordering::Relaxed;

use super::{
    Analysis, Line,
    agenda::Turn,
    node::{Kind, Node, reduction},
    ordering::Choice,
    pacing::Doubt,
    params::{Depth, PLY},
    worker::Worker,
};
use crate::{
    engine::{
        grid::{Cell, CellSet},
        score::{INFINITE, MAX_EVAL, Rated, Score, is_decided, is_loss, is_win, plies_left, win_at},
        shape::Threat,
    },
    rules::Point,
};

pub(super) const MAX_DEPTH: u32 = 99;
const LONGEST_LINE: usize = 40;
/// Iterations spent looking for a quicker win, or a slower loss, once the game is decided.
const ITERATIONS_ONCE_DECIDED: u32 = 4;

struct RootMove {
    choice: Choice,
    /// From the last search that put this move among the best.
    score: Option<Score>,
    /// What its last search returned, which for a move that is not the best is only an upper bound.
    ceiling: Score,
    nodes: u64,
}

impl RootMove {
    fn new(rated: &Rated, best: &Rated) -> Self {
        let surprise = best.rating.saturating_sub(rated.rating);
        Self { choice: Choice { cell: rated.cell, surprise }, score: None, ceiling: -MAX_EVAL, nodes: 0 }
    }

    fn is_refuted(&self) -> bool {
        is_loss(self.ceiling)
    }
}

/// A search can stop after it has refuted its favourite and before it has found a better move. Then the most hopeful
/// of those that still stand takes its place.
fn replace_refuted_favourite(moves: &mut [RootMove]) {
    if !moves[0].is_refuted() {
        return;
    }
    let standing = (0..moves.len()).filter(|&index| !moves[index].is_refuted());
    if let Some(index) = standing.min_by_key(|&index| -moves[index].ceiling) {
        moves[0].score = Some(moves[0].ceiling);
        moves[index].score = Some(moves[index].ceiling.min(MAX_EVAL));
        moves[..=index].rotate_right(1);
    }
}

impl Worker<'_> {
    pub(super) fn deepen(&mut self, first_depth: u32, report: &mut dyn FnMut(&Analysis)) -> Analysis {
        let limits = self.shared.limits;
        let mut moves = self.root_moves();
        let lines = limits.lines.clamp(1, moves.len().max(1));
        let last_depth = limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH);
        self.plies[0].eval = Some(self.evaluate());
        let mut depth = 0;
        let mut decided_for = 0;
        let mut steady_for = 0;
        while !moves.is_empty() && depth < last_depth {
            let previous_best = moves[0].choice.cell;
            let previous_score = moves[0].score;
            let next = if depth == 0 { first_depth } else { depth + 1 };
            self.extension_limit = 2 * next as usize;
            for line in 0..lines {
                self.aspiration_search(&mut moves[line..], next as Depth * PLY);
                if moves[line].score.is_some() {
                    moves[..=line].sort_by_key(|root| root.score.map_or(INFINITE, |score| -score));
                }
            }
            if self.stopped {
                replace_refuted_favourite(&mut moves);
                break;
            }
            depth = next;
            report(&self.analysis(&moves, lines, depth));
            let score = moves[0].score.unwrap_or(0);
            let all_decided = moves[..lines].iter().all(|root| root.score.is_some_and(is_decided));
            decided_for = if all_decided { decided_for + 1 } else { 0 };
            steady_for = if moves[0].choice.cell == previous_best { steady_for + 1 } else { 0 };
            let ends_at_once = all_decided && plies_left(score).is_some_and(|plies| plies <= 4);
            let found_quicker = limits.quicker_than.is_some() && all_decided;
            let settled = decided_for > ITERATIONS_ONCE_DECIDED || ends_at_once || found_quicker;
            let is_only_hope = !all_decided && moves[1..].iter().all(RootMove::is_refuted);
            let forced = !limits.thorough && (moves.len() == 1 || (is_only_hope && limits.time.is_some()));
            let doubt = Doubt {
                steady_for,
                best_share: moves[0].nodes as f32 / self.nodes.max(1) as f32,
                fall: previous_score.map_or(0, |previous| previous - score),
            };
            if settled || forced || self.has_used_its_share(doubt) {
                break;
            }
        }
        let analysis = self.analysis(&moves, lines, depth);
        Analysis { sampled_lines: std::mem::take(&mut self.sampled_lines), ..analysis }
    }

    fn has_used_its_share(&self, doubt: Doubt) -> bool {
        let target = self.shared.limits.time.and_then(|budget| budget.target);
        !self.is_helper && target.is_some_and(|target| self.shared.started.elapsed() >= doubt.stretch(target))
    }

    /// Some legal moves, if there are any at all, even when every one of them loses.
    fn root_moves(&mut self) -> Vec<RootMove> {
        let evident = self.position.evident_move().or_else(|| self.first_winning_four());
        let position = &self.position;
        let limits = self.shared.limits;
        let own = position.to_move();
        let sensible: CellSet = if !limits.only.is_empty() {
            limits.only.iter().map(|&point| Cell::from(point)).collect()
        } else if position.count(own, Threat::Five) > 0 {
            *position.cells(own, Threat::Five)
        } else if position.faces_four() {
            position.blocks().into_iter().collect()
        } else if position.nearby().is_empty() {
            [Point::centre(position.size()).into()].into_iter().collect()
        } else if limits.proof {
            position.proof_candidates().cells
        } else {
            position.candidates().cells
        };
        let enemy_fives = *position.cells(!own, Threat::Five);
        let enemy_open_fours = *position.cells(!own, Threat::OpenFour);
        for cells in [sensible, enemy_fives, enemy_open_fours, position.nearby(), position.vacant()] {
            let mut ranked = self.evaluator.ranked(position, cells.iter());
            // The policy may think little of a win by fours, since it is not trained on the quick ones.
            if let Some(index) = ranked.iter().position(|rated| Some(rated.cell) == evident) {
                ranked[index].rating = ranked[0].rating;
                ranked[..=index].rotate_right(1);
            }
            if let Some(best) = ranked.first() {
                return ranked.iter().map(|rated| RootMove::new(rated, best)).collect();
            }
        }
        Vec::new()
    }

    fn first_winning_four(&mut self) -> Option<Cell> {
        self.win_by_fours().map(|(cell, _)| cell)
    }

    /// Brings the best of `moves` to the front, searching in a window that widens until the score is inside.
    fn aspiration_search(&mut self, moves: &mut [RootMove], depth: Depth) {
        if let Some(plies) = self.shared.limits.quicker_than {
            let alpha = win_at(plies as usize);
            self.search_root(moves, Node { kind: Kind::Cut, depth, alpha, beta: alpha + 1 });
            return;
        }
        let mut width = self.params.aspiration;
        let mut node = Node { kind: Kind::Principal, depth, alpha: -INFINITE, beta: INFINITE };
        if let Some(guess) = moves[0].score
            && depth >= 4 * PLY
            && !is_decided(guess)
        {
            node.alpha = guess - width;
            node.beta = guess + width;
        }
        while !self.stopped {
            let score = self.search_root(moves, node);
            width *= 2;
            if !node.widen_past(score, width) {
                break;
            }
        }
    }

    fn search_root(&mut self, moves: &mut [RootMove], mut node: Node) -> Score {
        let mut best = -INFINITE;
        let most_surprise = self.params.surprise_base + 2 * self.params.surprise_slope * node.depth / PLY;
        let choices: Vec<Choice> = moves.iter().map(|root| root.choice).collect();
        let mut agenda = self.agenda(node);
        while let Some(Turn { choice, number }) = agenda.next(self, |_, agenda| choices.get(agenda.listed()).copied()) {
            if !is_loss(best) && self.shared.limits.only.is_empty() && Score::from(choice.surprise) > most_surprise {
                continue;
            }
            let reduction = (number > 1).then(|| reduction(&self.params, node, choice, number));
            let nodes_before = self.nodes;
            // Below the root a five is seen before it is played, so no node looks for one on the board.
            let score = if self.position.makes_five(choice.cell) {
                win_at(1)
            } else {
                self.search_move(choice.cell, Node { depth: node.depth - PLY, ..node }, reduction)
            };
            if self.stopped {
                break;
            }
            let index = moves.iter().position(|root| root.choice.cell == choice.cell).expect("it is a root move");
            moves[index].nodes += self.nodes - nodes_before;
            moves[index].ceiling = score;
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

    fn analysis(&mut self, moves: &[RootMove], most_lines: usize, depth: u32) -> Analysis {
        let eval = self.evaluate();
        let mut lines = Vec::new();
        for (index, root) in moves.iter().take(most_lines).enumerate() {
            if index == 0 || root.score.is_some() {
                lines.push(Line { score: root.score.unwrap_or(eval), moves: self.variation(root.choice.cell) });
            }
        }
        Analysis {
            lines,
            draw_share: self.evaluator.draw_share(&self.position),
            depth,
            nodes: self.nodes + self.shared.helper_nodes.load(Relaxed),
            elapsed: self.shared.started.elapsed(),
            sampled_lines: Vec::new(),
        }
    }

    /// The expected play after `first`, read from the table.
    fn variation(&mut self, first: Cell) -> Vec<Point> {
        self.follow_line(|worker, index| match index {
            0 => Some(first),
            _ => worker.position.evident_move().or_else(|| worker.stored_move()),
        })
    }

    /// The moves that `choose` gives for each place in a line, as far as they are legal, and no further than a five.
    pub(super) fn follow_line(&mut self, mut choose: impl FnMut(&mut Self, usize) -> Option<Cell>) -> Vec<Point> {
        let mut line = Vec::new();
        while line.len() < LONGEST_LINE
            && let Some(cell) = choose(self, line.len())
            && self.position.is_legal(cell)
        {
            let makes_five = self.position.makes_five(cell);
            line.extend(cell.point());
            self.position.make(cell);
            if makes_five {
                break;
            }
        }
        for _ in &line {
            self.position.unmake();
        }
        line
    }

    /// The table's move, if it comes from a real search or wins.
    pub(super) fn stored_move(&self) -> Option<Cell> {
        let entry = self.probe()?;
        (entry.depth > 0 || is_win(entry.score)).then_some(entry.cell)
    }
}
