//! Starts a search on its threads.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    thread,
    time::Instant,
};

use super::{
    Analysis, Limits, Line, Params, ProofGraph,
    claims::Claims,
    table::{Bound, Table},
    worker::{Shared, Worker},
};
use crate::{
    engine::{
        Problem,
        network::{Network, Prediction},
        position::Position,
    },
    rules::Point,
};

/// An evaluation and a hash table, kept from one search to the next.
pub(crate) struct Searcher {
    table: Table,
    /// With none, the classical evaluation is used.
    network: Option<Arc<Network>>,
    pub params: Params,
}

impl Default for Searcher {
    fn default() -> Self {
        Self::with_table(Self::DEFAULT_TABLE)
    }
}

impl Searcher {
    pub const DEFAULT_TABLE: usize = 16 << 20;
    /// Enough for searches of some thousands of nodes, and quick to clear.
    pub const SMALL_TABLE: usize = 1 << 20;

    /// A size of table that suits searches of so many nodes.
    pub fn table_for(nodes: u64) -> usize {
        Self::SMALL_TABLE * (1 + nodes.min(1 << 20) as usize / 10_000)
    }

    pub fn new(network: Option<Arc<Network>>, table_bytes: usize) -> Self {
        Self { table: Table::new(table_bytes), network, params: Params::default() }
    }

    /// With the network that ships with the program.
    pub fn with_table(table_bytes: usize) -> Self {
        Self::new(Some(Network::embedded()), table_bytes)
    }

    pub fn network(&self) -> Option<&Network> {
        self.network.as_deref()
    }

    pub fn resize(&mut self, table_bytes: usize) {
        // The old table goes first, so that both never count against a memory limit.
        self.table = Table::new(0);
        self.table = Table::new(table_bytes);
    }

    pub fn forget(&mut self) {
        self.table.clear();
    }

    /// Searches until a limit is reached or `stop` is raised.
    pub fn search(&mut self, problem: &Problem, limits: &Limits, stop: &AtomicBool) -> Analysis {
        self.search_aloud(problem, limits, stop, &mut |_| {})
    }

    /// As [`Searcher::search`], reporting after each iteration.
    pub fn search_aloud(
        &mut self,
        problem: &Problem,
        limits: &Limits,
        stop: &AtomicBool,
        report: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        self.start_task();
        self.run(problem, limits, stop, report)
    }

    /// What the table holds so far becomes the first to be replaced.
    pub(in crate::engine) fn start_task(&mut self) {
        self.table.age();
    }

    /// A search that is part of the same task as the last, whose entries in the table stay fresh.
    pub(in crate::engine) fn search_on(&self, problem: &Problem, limits: &Limits, stop: &AtomicBool) -> Analysis {
        self.run(problem, limits, stop, &mut |_| {})
    }

    /// The move by which `problem` has been proved won, or its best move if it is lost, where the table has that.
    pub(in crate::engine) fn recall_proof(&self, problem: &Problem) -> Option<Point> {
        let position = Position::new(problem);
        let salt = Limits { proof: true, ..Limits::default() }.salt();
        let entry = self.table.probe(position.key() ^ salt, Prediction::Outcome, 0)?;
        let is_sure = entry.is_proof() && entry.bound == Bound::Exact;
        if is_sure && position.is_legal(entry.cell) { entry.cell.point() } else { None }
    }

    /// Tries every way to attack, best first, for a turn of about so many `nodes`. The analysis has a line only if a win
    /// is proved, and its moves are left in the table.
    pub(in crate::engine) fn search_best_first(
        &self,
        problem: &Problem,
        graph: &mut ProofGraph,
        nodes: u64,
        limits: &Limits,
        stop: &AtomicBool,
    ) -> Analysis {
        let shared = self.shared(limits, stop);
        let mut worker = Worker::new(&shared, Position::new(problem), false);
        let win = worker.prove_best_first(graph, nodes);
        let moves = Vec::from_iter(self.recall_proof(problem));
        let lines = Vec::from_iter(win.map(|score| Line { score, moves }));
        Analysis { lines, nodes: worker.nodes, ..Analysis::default() }
    }

    pub(super) fn shared<'a>(&'a self, limits: &'a Limits, stop: &'a AtomicBool) -> Shared<'a> {
        Shared {
            table: &self.table,
            network: self.network(),
            params: self.params,
            limits,
            started: Instant::now(),
            stop,
            finished: AtomicBool::new(false),
            helper_nodes: AtomicU64::new(0),
            claims: (limits.threads > 1).then(Claims::new),
        }
    }

    fn run(
        &self,
        problem: &Problem,
        limits: &Limits,
        stop: &AtomicBool,
        report: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let shared = &self.shared(limits, stop);
        let work = |is_helper, first_depth, report: &mut dyn FnMut(&Analysis)| {
            let mut worker = Worker::new(shared, Position::new(problem), is_helper);
            if limits.ranks { worker.rank(first_depth, report) } else { worker.deepen(first_depth, report) }
        };
        thread::scope(|scope| {
            // Helpers search the same position. Claims keep them apart, and the table shares their results.
            for helper in 1..limits.threads as u32 {
                let first_depth = 2 + helper % 3;
                let help = move || work(true, first_depth, &mut |_| {});
                if thread::Builder::new().spawn_scoped(scope, help).is_err() {
                    break;
                }
            }
            let _call_off = RaiseOnDrop(&shared.finished);
            work(false, 1, report)
        })
    }
}

/// Ends the helpers even if the first thread panics.
struct RaiseOnDrop<'a>(&'a AtomicBool);

impl Drop for RaiseOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}
