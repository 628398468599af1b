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
    Analysis, Limits, Params,
    table::Table,
    worker::{Shared, Worker},
};
use crate::engine::{Problem, network::Network, position::Position};

/// An evaluation and a hash table, kept from one search to the next.
pub(crate) struct Searcher {
    table: Table,
    /// With none, the classical evaluation is used.
    network: Option<Arc<Network>>,
    pub params: Params,
}

impl Default for Searcher {
    fn default() -> Self {
        Self::new(Some(Network::embedded()), Self::DEFAULT_TABLE)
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
        self.table.age();
        let shared = &Shared {
            table: &self.table,
            network: self.network(),
            params: self.params,
            limits,
            started: Instant::now(),
            stop,
            finished: AtomicBool::new(false),
            helper_nodes: AtomicU64::new(0),
        };
        thread::scope(|scope| {
            // Lazy SMP: helpers search the same position, out of step, and share what they learn by the table.
            for helper in 1..limits.threads as u32 {
                let first_depth = 2 + helper % 3;
                let help = move || Worker::new(shared, Position::new(problem), true).deepen(first_depth, &mut |_| {});
                if thread::Builder::new().spawn_scoped(scope, help).is_err() {
                    break;
                }
            }
            let _call_off = RaiseOnDrop(&shared.finished);
            Worker::new(shared, Position::new(problem), false).deepen(1, report)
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
