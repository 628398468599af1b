//! Proves wins. A claimed win has been played out against every defence.

mod exhaustive;
mod fours;

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, Instant},
};

use super::{
    Budget, Limits, Problem, Searcher,
    position::Position,
    score::{is_loss, is_win, plies_left},
    shape::Threat,
};
use crate::rules::Point;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// The moves of both sides, up to the five or to a four that Black is forbidden to block.
    Win(Vec<Point>),
    /// The search was exhausted.
    NoWin,
    Unknown,
}

#[derive(Debug, Clone)]
pub(crate) struct Solution {
    pub verdict: Verdict,
    pub nodes: u64,
    /// How long the search has proved that a win may take. Another defence may outlast the one in the line.
    pub most_plies: Option<u32>,
}

/// How much work a proof may take, and how much it has taken.
pub(crate) struct Effort<'a> {
    deadline: Option<Instant>,
    most_nodes: u64,
    stop: &'a AtomicBool,
    nodes: u64,
    spent: bool,
}

impl<'a> Effort<'a> {
    pub fn time(time: Duration, stop: &'a AtomicBool) -> Self {
        Self { deadline: Instant::now().checked_add(time), ..Self::nodes(u64::MAX, stop) }
    }

    pub fn nodes(most_nodes: u64, stop: &'a AtomicBool) -> Self {
        Self { deadline: None, most_nodes, stop, nodes: 0, spent: false }
    }

    fn solution(&self, verdict: Verdict) -> Solution {
        Solution { verdict, nodes: self.nodes, most_plies: None }
    }

    /// Counts a node, and says whether to go on.
    fn step(&mut self) -> bool {
        self.nodes += 1;
        self.spent |= self.nodes > self.most_nodes;
        if self.nodes.is_multiple_of(512) {
            self.spent |= self.stop.load(Relaxed) || self.time_left() == Some(Duration::ZERO);
        }
        !self.spent
    }

    fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    /// Runs `work` on at most `nodes` of what is left.
    fn part(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> Verdict) -> Verdict {
        let whole = self.most_nodes;
        self.most_nodes = whole.min(self.nodes + nodes);
        let verdict = work(self);
        (self.most_nodes, self.spent) = (whole, false);
        verdict
    }
}

/// Looks for a win by continuous fours.
pub(crate) fn solve_by_fours(problem: &Problem, mut effort: Effort) -> Solution {
    let verdict = fours::solve(Position::new(problem), &mut effort);
    effort.solution(verdict)
}

impl Searcher {
    /// Looks for a win of any kind.
    pub fn solve(&mut self, problem: &Problem, mut effort: Effort) -> Solution {
        let position = Position::new(problem);
        let by_fours = effort.part(effort.most_nodes.min(200_000) / 8, |effort| fours::solve(position.clone(), effort));
        if matches!(by_fours, Verdict::Win(_)) {
            return effort.solution(by_fours);
        }
        if exhaustive::is_feasible(&position) {
            let share = if position.vacancies() <= exhaustive::SURELY_FEASIBLE { u64::MAX / 2 } else { 50_000 };
            match effort.part(share, |effort| exhaustive::solve(position.clone(), effort)) {
                Verdict::Unknown => {}
                verdict => return effort.solution(verdict),
            }
        }
        let limits = Limits {
            time: effort.time_left().map(Budget::exactly),
            proof: true,
            ..Limits::judge(effort.most_nodes.saturating_sub(effort.nodes))
        };
        let analysis = self.search(problem, &limits, effort.stop);
        effort.nodes += analysis.nodes;
        // The root of a search does not consider renju's pass, but a pass is no way to win a lost position.
        let verdict = match analysis.best() {
            Some(first) if is_win(analysis.score()) => self.play_out(problem, first, &mut effort),
            _ if is_loss(analysis.score()) => Verdict::NoWin,
            _ if position.vacancies() <= exhaustive::FEASIBLE => exhaustive::solve(position, &mut effort),
            _ => Verdict::Unknown,
        };
        Solution { most_plies: plies_left(analysis.score()), ..effort.solution(verdict) }
    }

    /// Follows a proved win to its end. The table holds most of it, so each step is a short search.
    fn play_out(&mut self, start: &Problem, first: Point, effort: &mut Effort) -> Verdict {
        const ATTACK: u64 = 2_000_000;
        const DEFENCE: u64 = 5_000;
        let (mut problem, mut line) = (start.clone(), Vec::new());
        let mut next = first;
        loop {
            let five = Position::new(&problem).threat(next.into(), problem.to_move) == Threat::Five;
            line.push(next);
            problem.play(next);
            let position = Position::new(&problem);
            let attacking = problem.to_move == start.to_move;
            if five || (!attacking && position.is_trapped()) {
                return Verdict::Win(line);
            }
            if let Some(point) = position.evident_move().and_then(|cell| cell.point()) {
                next = point;
                continue;
            }
            // A deeper pass is tried only if the table has lost this part of the proof.
            let found = [Some(2), None].into_iter().find_map(|depth| {
                let limits = Limits { proof: true, depth, ..Limits::judge(if attacking { ATTACK } else { DEFENCE }) };
                let analysis = self.search(&problem, &limits, effort.stop);
                effort.nodes += analysis.nodes;
                analysis.best().filter(|_| {
                    is_win(analysis.score()) || is_loss(analysis.score()) || (!attacking && depth.is_none())
                })
            });
            let Some(point) = found else { return Verdict::Unknown };
            next = point;
        }
    }
}

impl Position {
    /// Whether the mover faces a four and is forbidden every point that would make it a five.
    pub fn is_trapped(&self) -> bool {
        self.faces_four() && self.cells(!self.to_move(), Threat::Five).iter().all(|cell| !self.is_legal(cell))
    }
}
