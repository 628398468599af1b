//! Puts an inquiry to the search or to the solver.

use std::{
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use super::{
    Inquiry, Proof, ProofOutcome, Topic,
    by_fours::{decided_lines, plies_to_five},
};
use crate::engine::{Analysis, Budget, Effort, Limits, Problem, Searcher, Verdict, solve_by_fours, solver::ProofTree};

/// What the other defences of a proved win may take, beyond the proof itself.
const TREE_TIME: Duration = Duration::from_secs(5);
const TREE_NODES: u64 = 3_000_000;

#[derive(Debug)]
pub(crate) enum Insight {
    /// Of each set of twins only the first has a line.
    Lines(Analysis),
    Proof(Proof),
}

/// It keeps its hash table, so that a paused analysis soon catches up, and what it proves helps with earlier positions.
pub(crate) struct Analyst {
    searcher: Searcher,
    megabytes: usize,
}

impl Default for Analyst {
    fn default() -> Self {
        Self { searcher: Searcher::with_table(0), megabytes: 0 }
    }
}

impl Analyst {
    /// The game must not be over. Lines are also given to `report` as they are found.
    pub fn answer(&mut self, inquiry: &Inquiry, stop: &AtomicBool, report: &mut dyn FnMut(&Analysis)) -> Insight {
        if self.megabytes != inquiry.allowance.megabytes {
            self.megabytes = inquiry.allowance.megabytes;
            self.searcher.resize(self.megabytes.saturating_mul(1 << 20));
        }
        match inquiry.topic {
            Topic::BestMoves => Insight::Lines(self.rank(inquiry, inquiry.lines, stop, report)),
            Topic::Defences => Insight::Lines(self.rank(inquiry, usize::MAX, stop, report)),
            Topic::WinByFours | Topic::WinByThrees => Insight::Proof(self.prove(inquiry, &inquiry.problem, stop)),
            Topic::Threat => Insight::Proof(self.prove(inquiry, &inquiry.problem.passed(), stop)),
        }
    }

    fn rank(
        &mut self,
        inquiry: &Inquiry,
        lines: usize,
        stop: &AtomicBool,
        report: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let only = inquiry.distinct_moves();
        if only.is_empty() {
            return Analysis::default();
        }
        let started = Instant::now();
        let proved = decided_lines(inquiry, &only, stop);
        let limits = Limits {
            time: inquiry.allowance.time.map(|time| Budget::exactly(time.saturating_sub(started.elapsed()))),
            nodes: inquiry.allowance.nodes,
            threads: inquiry.allowance.thread_count(),
            lines,
            only,
            proved,
            ranks: true,
            // Every defence is tried, so that a win or a loss that it shows is proved.
            proof: true,
            ..Limits::default()
        };
        self.searcher.search_aloud(&inquiry.problem, &limits, stop, report)
    }

    fn prove(&mut self, inquiry: &Inquiry, problem: &Problem, stop: &AtomicBool) -> Proof {
        let allowance = inquiry.allowance;
        let by_fours = inquiry.topic == Topic::WinByFours;
        let effort = Effort::within(allowance.time, allowance.nodes, stop);
        let solution = if by_fours { solve_by_fours(problem, effort) } else { self.searcher.solve(problem, effort) };
        let outcome = match solution.verdict {
            Verdict::Win(line) => {
                let time = allowance.time.map(|time| time.min(TREE_TIME));
                let effort = Effort::within(time, Some(TREE_NODES), stop);
                let tree = self.searcher.grow_proof(problem, &line, by_fours, effort);
                let moves = solution.most_plies.map_or_else(|| longest_win(problem, &tree), |plies| plies.div_ceil(2));
                ProofOutcome::Win { moves, tree }
            }
            Verdict::NoWin => ProofOutcome::NoWin,
            Verdict::Unknown => ProofOutcome::Unknown,
        };
        Proof { attacker: problem.to_move, outcome, nodes: solution.nodes }
    }
}

/// In the attacker's moves.
fn longest_win(start: &Problem, tree: &ProofTree) -> u32 {
    tree.lines.iter().map(|line| plies_to_five(start, line).div_ceil(2) as u32).max().unwrap_or(0)
}
