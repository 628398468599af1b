//! The main search's attack and the best-first search each find wins that the other misses. They take ever longer
//! turns, further threads only attack, and all share what they prove by the hash table.

use std::{
    sync::{
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc,
    },
    thread,
    time::Duration,
};

use super::effort::Effort;
use crate::engine::{Analysis, Limits, Problem, Searcher, score::is_decided, search::ProofGraph};

/// In nodes. Each round's turns are half as long again.
const FIRST_TURN: u64 = 100_000;
/// How soon the threads learn that the caller wants them to stop.
const POLL: Duration = Duration::from_millis(5);

/// The searches that one thread runs.
struct Rota {
    /// The best-first search's, until it is finished.
    graph: Option<ProofGraph>,
    main_threads: usize,
}

impl Rota {
    fn run(mut self, searcher: &Searcher, problem: &Problem, effort: &mut Effort) -> Option<Analysis> {
        let mut turn = FIRST_TURN;
        while !effort.has_run_out() {
            let limits = Limits { attacks: true, threads: self.main_threads, ..effort.limits(turn) };
            let analysis = effort.search(searcher, problem, &limits);
            if is_decided(analysis.score()) {
                return Some(analysis);
            }
            if let Some(graph) = &mut self.graph {
                let limits = Limits { attacks: true, ..effort.limits(u64::MAX) };
                let analysis = effort.search_best_first(searcher, problem, graph, turn, &limits);
                if is_decided(analysis.score()) {
                    return Some(analysis);
                }
            }
            self.graph.take_if(|graph| graph.is_finished());
            turn = turn.saturating_add(turn / 2);
        }
        None
    }
}

fn rotas(effort: &Effort) -> Vec<Rota> {
    let graph = Some(ProofGraph::new(effort.resources.graph_bytes));
    match effort.resources.threads {
        0 | 1 => vec![Rota { graph, main_threads: 1 }],
        threads => vec![Rota { graph, main_threads: 1 }, Rota { graph: None, main_threads: threads - 1 }],
    }
}

impl Searcher {
    /// The analysis of the first search that decides the problem, unless the effort runs out.
    pub(super) fn take_turns(&self, problem: &Problem, effort: &mut Effort) -> Option<Analysis> {
        let mut rotas = rotas(effort);
        if rotas.len() == 1 {
            return rotas.pop()?.run(self, problem, effort);
        }
        let called_off = AtomicBool::new(false);
        let (sender, results) = mpsc::channel();
        let count = rotas.len() as u64;
        thread::scope(|scope| {
            for rota in rotas {
                let mut part = effort.part(count, &called_off);
                let sender = sender.clone();
                let work = move || sender.send((rota.run(self, problem, &mut part), part.nodes));
                if thread::Builder::new().spawn_scoped(scope, work).is_err() {
                    break;
                }
            }
            drop(sender);
            let mut decided = None;
            loop {
                match results.recv_timeout(POLL) {
                    Ok((analysis, nodes)) => {
                        effort.nodes += nodes;
                        decided = decided.or(analysis);
                    }
                    Err(mpsc::RecvTimeoutError::Timeout) => {}
                    Err(mpsc::RecvTimeoutError::Disconnected) => return decided,
                }
                if decided.is_some() || effort.stop.load(Relaxed) {
                    called_off.store(true, Relaxed);
                }
            }
        })
    }
}
