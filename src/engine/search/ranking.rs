//! The root of an analysis. A player needs one good move, and may prune the rest or stop at any win. An analyst needs
//! the best few in their true order, so here every move is tried, and a proof is only the start of looking for a
//! quicker one.

use std::{
    cmp::Reverse,
    sync::atomic::Ordering::Relaxed,
    time::{Duration, Instant},
};

use super::{
    Analysis, Line,
    node::{Kind, Node, reduction},
    ordering::Choice,
    params::{Depth, PLY},
    root::MAX_DEPTH,
    short_wins::{INSTANT_PLIES, ShortWin},
    worker::Worker,
};
use crate::{
    engine::{
        grid::{Cell, CellSet},
        score::{INFINITE, MAX_EVAL, Score, is_decided, is_loss, is_win, plies_left, win_at},
        shape::Threat,
    },
    rules::Point,
};

/// Games that end within so many plies are found before the main search starts.
const SHORT_PLIES: usize = 7;
const MOST_NODES_FOR_SHORT_GAMES: u64 = 500_000;
/// What one move's proof may spend on becoming shorter.
const NODES_TO_SHORTEN_WIN: u64 = 400_000;
const NODES_TO_SHORTEN_LOSS: u64 = 20_000;
/// Reductions hide a win from a search that is only as deep as the win is long.
const SPARE_DEPTH: u32 = 6;
/// A long iteration tells of its progress this often.
const REPORT_EVERY: Duration = Duration::from_millis(250);

struct Candidate {
    choice: Choice,
    /// A decided score is always a proof.
    score: Score,
    /// Otherwise the score is a first glance, or only shows that the move is not among the best.
    is_searched: bool,
    /// It is decided, and no quicker end is looked for.
    is_settled: bool,
    shortening_nodes: u64,
    line: Vec<Point>,
}

impl Candidate {
    /// Wins, then moves with a true score, then those without, then losses.
    fn rank(&self) -> Reverse<(u8, Score)> {
        let class = match self.score {
            score if is_win(score) => 3,
            score if is_loss(score) => 0,
            _ if self.is_searched => 2,
            _ => 1,
        };
        Reverse((class, self.score))
    }
}

struct Ranking {
    candidates: Vec<Candidate>,
    lines: usize,
    depth: u32,
    draw_share: Option<f32>,
    /// Every win of up to so many plies is known.
    short_plies: usize,
}

impl Ranking {
    /// What a move must beat to be shown, given the scores that are fresh in this iteration.
    fn bar(&self, searched: usize) -> Option<Score> {
        let candidates = self.candidates.iter().enumerate();
        let fresh = candidates
            .filter(|(index, candidate)| is_decided(candidate.score) || (*index < searched && candidate.is_searched));
        let mut scores: Vec<Score> = fresh.map(|(_, candidate)| candidate.score).collect();
        scores.sort_unstable_by_key(|&score| -score);
        scores.get(self.lines - 1).copied()
    }

    /// Whether a deeper search could change nothing that is shown. The candidates must be in order.
    fn is_finished(&self) -> bool {
        let shown = &self.candidates[..self.lines];
        let last = shown[self.lines - 1].score;
        let is_deep_enough = |plies: u32| plies as usize <= self.short_plies + 2 || self.depth >= plies + SPARE_DEPTH;
        let has_no_rival =
            self.lines == self.candidates.len() || is_loss(last) || plies_left(last).is_some_and(is_deep_enough);
        has_no_rival && shown.iter().all(|candidate| candidate.is_settled)
    }
}

impl Worker<'_> {
    pub(super) fn rank(&mut self, first_depth: u32, report: &mut dyn FnMut(&Analysis)) -> Analysis {
        let limits = self.shared.limits;
        self.plies[0].eval = Some(self.evaluate());
        let draw_share = self.evaluator.draw_share(&self.position);
        let candidates = self.glance_at_every_move();
        if candidates.is_empty() {
            return Analysis::default();
        }
        let lines = limits.lines.clamp(1, candidates.len());
        let mut ranking = Ranking { candidates, lines, depth: 0, draw_share, short_plies: 1 };
        take_proofs(&mut ranking, &limits.proved);
        self.settle_short_games(&mut ranking);
        ranking.candidates.sort_by_key(Candidate::rank);
        for depth in first_depth..=limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH) {
            self.iterate(&mut ranking, depth, report);
            if self.stopped {
                break;
            }
            ranking.depth = depth;
            ranking.candidates.sort_by_key(Candidate::rank);
            report(&self.ranked_analysis(&ranking));
            if ranking.is_finished() {
                break;
            }
        }
        self.ranked_analysis(&ranking)
    }

    /// Gives each move a score, however little time there is.
    fn glance_at_every_move(&mut self) -> Vec<Candidate> {
        let only = &self.shared.limits.only;
        let cells: CellSet =
            if only.is_empty() { self.position.vacant() } else { only.iter().map(|&point| point.into()).collect() };
        let ranked = self.evaluator.ranked(&self.position, cells.iter());
        let mut candidates = Vec::new();
        for rated in &ranked {
            let makes_five = self.position.makes_five(rated.cell);
            let score = if makes_five { win_at(1) } else { self.glance_at(rated.cell) };
            candidates.push(Candidate {
                choice: Choice { cell: rated.cell, surprise: ranked[0].rating.saturating_sub(rated.rating) },
                score,
                is_searched: false,
                is_settled: makes_five,
                shortening_nodes: 0,
                line: self.whole_line(&[rated.cell], score),
            });
        }
        candidates
    }

    fn glance_at(&mut self, cell: Cell) -> Score {
        self.position.make(cell);
        let reply = self.position.verdict().unwrap_or_else(|| self.evaluate());
        self.position.unmake();
        -reply
    }

    /// The shortest games come first, so the first that is found for a move is its true length.
    fn settle_short_games(&mut self, ranking: &mut Ranking) {
        for plies in 2..=SHORT_PLIES {
            let is_instant = plies <= INSTANT_PLIES + 1;
            for candidate in ranking.candidates.iter_mut().filter(|candidate| !candidate.is_settled) {
                if !is_instant && (self.stopped || self.nodes > MOST_NODES_FOR_SHORT_GAMES) {
                    return;
                }
                self.settle_within(candidate, plies);
            }
            if is_instant || !self.stopped {
                ranking.short_plies = plies;
            }
            if ranking.bar(0).is_some_and(|bar| bar >= win_at(plies)) {
                return;
            }
        }
    }

    /// The mover's wins take an odd number of plies, and the opponent's an even one.
    fn settle_within(&mut self, candidate: &mut Candidate, plies: usize) {
        let is_for_mover = plies % 2 == 1;
        self.make_unhashed(candidate.choice.cell);
        let found = if is_for_mover { self.loss_within(plies - 1) } else { self.win_within(plies - 1) };
        self.position.unmake();
        let Some(rest) = found else { return };
        let ShortWin { plies, mut moves } = rest.led_by(candidate.choice.cell);
        moves.reverse();
        candidate.score = if is_for_mover { win_at(plies) } else { -win_at(plies) };
        candidate.is_settled = true;
        candidate.line = self.whole_line(&moves, candidate.score);
    }

    fn iterate(&mut self, ranking: &mut Ranking, depth: u32, report: &mut dyn FnMut(&Analysis)) {
        self.extension_limit = 2 * depth as usize;
        let mut reported = Instant::now();
        for index in 0..ranking.candidates.len() {
            if ranking.candidates[index].is_settled {
                continue;
            }
            let bar = ranking.bar(index);
            let candidate = &mut ranking.candidates[index];
            match bar {
                // A slow win that is not shown may yet be a quick one. A loss can only get worse.
                Some(bar) if is_loss(candidate.score) && candidate.score < bar => {}
                Some(bar) if is_win(candidate.score) && candidate.score < bar => {
                    self.challenge(candidate, bar, index, depth);
                }
                _ if is_decided(candidate.score) => self.shorten_proof(candidate, depth, ranking.short_plies),
                Some(bar) if !is_loss(bar) => self.challenge(candidate, bar, index, depth),
                _ => self.score_in_full(candidate, depth),
            }
            if self.stopped {
                return;
            }
            if reported.elapsed() >= REPORT_EVERY {
                report(&self.ranked_analysis(ranking));
                reported = Instant::now();
            }
        }
    }

    /// Searches in a window that widens until the score is inside.
    fn score_in_full(&mut self, candidate: &mut Candidate, depth: u32) {
        let mut node = below_root(Kind::Principal, depth, -INFINITE, INFINITE);
        let mut width = self.params.aspiration;
        if candidate.is_searched && depth >= 4 {
            node.alpha = candidate.score - width;
            node.beta = candidate.score + width;
        }
        loop {
            let score = self.search_move(candidate.choice.cell, node, None);
            width *= 2;
            if self.stopped {
                return;
            }
            if !node.widen_past(score, width) {
                self.take_score(candidate, score);
                return;
            }
        }
    }

    /// Searches a move only as far as it takes to show that it does not beat the `bar`.
    fn challenge(&mut self, candidate: &mut Candidate, bar: Score, index: usize, depth: u32) {
        let node = below_root(Kind::Principal, depth, bar, INFINITE);
        let root = Node { depth: node.depth + PLY, ..node };
        let reduction = reduction(&self.params, root, candidate.choice, index + 1);
        let score = self.search_move(candidate.choice.cell, node, Some(reduction));
        if self.stopped {
            return;
        }
        if score > bar || is_loss(score) {
            self.take_score(candidate, score);
        } else if !is_win(candidate.score) {
            candidate.score = score.min(MAX_EVAL);
            candidate.is_searched = false;
        }
    }

    /// Asks whether the winner, whoever that is, can be quicker.
    fn shorten_proof(&mut self, candidate: &mut Candidate, depth: u32, short_plies: usize) {
        let known = candidate.score;
        let plies = plies_left(known).unwrap_or(0);
        if plies as usize <= short_plies + 2 {
            candidate.is_settled = true;
            return;
        }
        let depth = depth.min(plies + SPARE_DEPTH);
        let node = if is_win(known) {
            below_root(Kind::Cut, depth, known, known + 1)
        } else {
            below_root(Kind::All, depth, known - 1, known)
        };
        let nodes_before = self.nodes;
        let score = self.search_move(candidate.choice.cell, node, None);
        if self.stopped {
            return;
        }
        candidate.shortening_nodes += self.nodes - nodes_before;
        let most_nodes = if is_win(known) { NODES_TO_SHORTEN_WIN } else { NODES_TO_SHORTEN_LOSS };
        if score.signum() == known.signum() && score.abs() > known.abs() {
            self.take_score(candidate, score);
        } else {
            candidate.is_settled = depth == plies + SPARE_DEPTH || candidate.shortening_nodes > most_nodes;
        }
    }

    /// The line is read now, before other moves crowd it out of the table.
    fn take_score(&mut self, candidate: &mut Candidate, score: Score) {
        candidate.score = score;
        candidate.is_searched = true;
        candidate.line = self.whole_line(&[candidate.choice.cell], score);
    }

    /// The expected play that begins with `start`.
    fn whole_line(&mut self, start: &[Cell], score: Score) -> Vec<Point> {
        let mut line = self.follow_line(|worker, index| {
            let movers_score = if index % 2 == 0 { score } else { -score };
            start.get(index).copied().or_else(|| worker.expected_move(movers_score))
        });
        // The table may hold a slower proof than the one that gave the score.
        if plies_left(score).is_some_and(|plies| line.len() > plies as usize) {
            line.truncate(1);
        }
        line
    }

    /// The table keeps neither the fours at the end of a win, nor a move for a side that has only losing ones.
    fn expected_move(&mut self, score: Score) -> Option<Cell> {
        if let Some(cell) = self.position.evident_move() {
            return Some(cell);
        }
        if self.position.faces_four() {
            return None;
        }
        let stored = self.stored_move().filter(|&cell| self.position.is_legal(cell));
        if is_win(score) {
            let proved = stored.filter(|_| self.probe().is_some_and(|entry| entry.is_proof()));
            proved.or_else(|| self.win_by_fours().map(|(cell, _)| cell))
        } else if is_loss(score) && stored.is_none() {
            let position = &self.position;
            let threats = position.fours(!position.to_move(), Threat::FourThree);
            let favourite = |cells: CellSet| Some(self.evaluator.ranked(position, cells.iter()).first()?.cell);
            [position.candidates().cells, threats].into_iter().find_map(favourite)
        } else {
            stored
        }
    }

    fn ranked_analysis(&self, ranking: &Ranking) -> Analysis {
        let mut shown: Vec<&Candidate> = ranking.candidates.iter().collect();
        shown.sort_by_key(|candidate| candidate.rank());
        shown.truncate(ranking.lines);
        shown.sort_by_key(|candidate| -candidate.score);
        let line = |candidate: &Candidate| Line { score: candidate.score, moves: candidate.line.clone() };
        Analysis {
            lines: shown.into_iter().map(line).collect(),
            draw_share: ranking.draw_share,
            depth: ranking.depth,
            nodes: self.nodes + self.shared.helper_nodes.load(Relaxed),
            elapsed: self.shared.started.elapsed(),
            sampled_lines: Vec::new(),
        }
    }
}

fn take_proofs(ranking: &mut Ranking, proved: &[Line]) {
    for candidate in ranking.candidates.iter_mut().filter(|candidate| !is_decided(candidate.score)) {
        if let Some(line) = proved.iter().find(|line| Cell::from(line.moves[0]) == candidate.choice.cell) {
            candidate.score = line.score;
            candidate.line.clone_from(&line.moves);
        }
    }
}

/// What is left for a move of the root in the iteration of this `depth`.
fn below_root(kind: Kind, depth: u32, alpha: Score, beta: Score) -> Node {
    Node { kind, depth: (depth as Depth - 1) * PLY, alpha, beta }
}
