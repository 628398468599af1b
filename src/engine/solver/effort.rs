//! The limits on a proof, and what comes of it.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, Instant},
};

use crate::{
    engine::{Analysis, Budget, Limits, Problem, Searcher, search::ProofGraph},
    rules::Point,
};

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

/// How much of the machine a proof may take, beside the hash table.
#[derive(Clone, Copy)]
pub(crate) struct Resources {
    /// With one, a proof that is limited by nodes is deterministic.
    pub threads: usize,
    /// For the positions that the best-first search holds.
    pub graph_bytes: usize,
}

impl Resources {
    /// Little enough to go on beside a game.
    const MODEST: Self = Self { threads: 1, graph_bytes: 160 << 20 };
}

/// How much work a proof may take, and how much it has taken.
pub(crate) struct Effort<'a> {
    deadline: Option<Instant>,
    pub(super) most_nodes: u64,
    pub(super) stop: &'a AtomicBool,
    pub(super) resources: Resources,
    pub(super) nodes: u64,
    pub(super) spent: bool,
}

impl<'a> Effort<'a> {
    pub fn nodes(most_nodes: u64, stop: &'a AtomicBool) -> Self {
        Self { deadline: None, most_nodes, stop, resources: Resources::MODEST, nodes: 0, spent: false }
    }

    /// Whichever limit comes first, if any does.
    pub fn within(time: Option<Duration>, nodes: Option<u64>, stop: &'a AtomicBool) -> Self {
        let deadline = time.and_then(|time| Instant::now().checked_add(time));
        Self { deadline, ..Self::nodes(nodes.unwrap_or(u64::MAX), stop) }
    }

    pub fn using(self, resources: Resources) -> Self {
        Self { resources, ..self }
    }

    /// What is left, for one of so many `threads`.
    pub(super) fn part<'b>(&self, threads: u64, stop: &'b AtomicBool) -> Effort<'b> {
        Effort { deadline: self.deadline, ..Effort::nodes(self.nodes_left() / threads, stop) }
    }

    pub(super) fn solution(&self, verdict: Verdict) -> Solution {
        Solution { verdict, nodes: self.nodes, most_plies: None }
    }

    /// Counts a node, and says whether to go on.
    pub(super) fn count_node(&mut self) -> bool {
        self.nodes += 1;
        if self.nodes > self.most_nodes {
            self.spent = true;
        }
        if self.nodes.is_multiple_of(512) && (self.stop.load(Relaxed) || self.time_left() == Some(Duration::ZERO)) {
            self.spent = true;
        }
        !self.spent
    }

    pub(super) fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    pub(super) fn nodes_left(&self) -> u64 {
        self.most_nodes.saturating_sub(self.nodes)
    }

    pub(super) fn has_run_out(&self) -> bool {
        self.nodes_left() == 0 || self.stop.load(Relaxed) || self.time_left() == Some(Duration::ZERO)
    }

    /// A search for a proof in at most so many `nodes`, and no more than the effort has left.
    pub(super) fn limits(&self, nodes: u64) -> Limits {
        let time = self.time_left().map(Budget::exactly);
        Limits { proof: true, time, ..Limits::judge(nodes.min(self.nodes_left())) }
    }

    pub(super) fn search(&mut self, searcher: &Searcher, problem: &Problem, limits: &Limits) -> Analysis {
        let analysis = searcher.search_on(problem, limits, self.stop);
        self.nodes += analysis.nodes;
        analysis
    }

    pub(super) fn search_best_first(
        &mut self,
        searcher: &Searcher,
        problem: &Problem,
        graph: &mut ProofGraph,
        nodes: u64,
        limits: &Limits,
    ) -> Analysis {
        let analysis = searcher.search_best_first(problem, graph, nodes, limits, self.stop);
        self.nodes += analysis.nodes;
        analysis
    }

    /// Runs `work` on at most `nodes` of what is left.
    pub(super) fn limited_to(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> Verdict) -> Verdict {
        let whole = self.most_nodes;
        self.most_nodes = whole.min(self.nodes + nodes);
        let verdict = work(self);
        self.most_nodes = whole;
        self.spent = false;
        verdict
    }
}
