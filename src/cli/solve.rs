//! `tengen-cli solve`.

use std::{io::Write, num::NonZeroUsize, sync::atomic::AtomicBool, time::Duration};

use super::{
    Outcome,
    options::{Evaluation, Stones, spaced},
};
use crate::{
    engine::{Allowance, Effort, Problem, Resources, Searcher, Solution, Verdict, cores, solve_by_fours},
    rules::{Colour, Rule},
};

/// Look for a proved win for the side to move
#[derive(clap::Args)]
pub(super) struct Arguments {
    /// freestyle, standard, renju or caro
    #[arg(long, default_value_t)]
    rule: Rule,
    #[command(flatten)]
    stones: Stones,
    /// black or white
    #[arg(long, value_name = "COLOUR")]
    to_move: Colour,
    /// Allow only continuous fours
    #[arg(long)]
    vcf: bool,
    /// Give up after this long
    #[arg(long, default_value_t = 5000)]
    time_ms: u64,
    /// Give up after about so many nodes too. With one thread and time enough, the result is then reproducible
    #[arg(long)]
    nodes: Option<u64>,
    /// At most the number of cores [default: all, up to 16]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
    /// About the most that the search may fill
    #[arg(long, default_value_t = 1024, value_parser = clap::value_parser!(u32).range(1..=i64::from(Allowance::MOST_MEGABYTES)))]
    memory_mb: u32,
    #[command(flatten)]
    evaluation: Evaluation,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub fn run(&self, out: &mut impl Write) -> Outcome {
        let never = AtomicBool::new(false);
        let effort = Effort::within(Some(Duration::from_millis(self.time_ms)), self.nodes, &never);
        let problem = Problem::new(self.stones.board()?, self.rule, self.to_move);
        let board = &problem.board;
        let engine = self.evaluation.load()?;
        let five = board.stones().find_map(|(point, colour)| Some((colour, self.rule.five(board, point, colour)?)));
        let Solution { verdict, nodes, .. } = match five {
            // The game is over, so there is nothing left to win.
            Some(_) => Solution { verdict: Verdict::NoWin, nodes: 0, most_plies: None },
            None if self.vcf => solve_by_fours(&problem, effort),
            None => {
                let bytes = (self.memory_mb as usize).saturating_mul(1 << 20);
                let table_bytes = self.table_bytes(bytes);
                let resources = Resources { threads: self.thread_count(), graph_bytes: bytes - table_bytes };
                engine.searcher(table_bytes).solve(&problem, effort.using(resources))
            }
        };
        let line = match &verdict {
            Verdict::Win(line) => line.as_slice(),
            Verdict::NoWin | Verdict::Unknown => &[],
        };
        if self.json {
            let outcome = match verdict {
                Verdict::Win(_) => "win",
                Verdict::NoWin => "no-win",
                Verdict::Unknown => "unknown",
            };
            writeln!(out, "{}", serde_json::json!({ "outcome": outcome, "line": line, "nodes": nodes }))?;
            return Ok(());
        }
        let sentence = match five {
            Some((colour, row)) => format!("The game is over: {colour} has {}.", spaced(&row)),
            None => self.describe(&verdict),
        };
        let drawing = board.drawing(|point| (line.first() == Some(&point)).then_some('*'));
        writeln!(out, "{drawing}\n\n{sentence}\n{nodes} nodes")?;
        Ok(())
    }

    /// The table is soon touched all over, so a short search would waste time on a large one.
    fn table_bytes(&self, memory_bytes: usize) -> usize {
        let share = memory_bytes / 8;
        if self.time_ms > 2000 { share } else { share.min(Searcher::DEFAULT_TABLE) }
    }

    fn thread_count(&self) -> usize {
        self.threads.map_or(16, usize::from).min(cores())
    }

    fn describe(&self, verdict: &Verdict) -> String {
        let mover = self.to_move;
        let means = if self.vcf { " by continuous fours" } else { "" };
        match verdict {
            Verdict::Win(line) => format!("A win for {mover}{means}: {}", spaced(line)),
            Verdict::NoWin => format!("There is no win for {mover}{means}."),
            Verdict::Unknown => {
                let nodes = self.nodes.map_or_else(String::new, |nodes| format!(" or {nodes} nodes"));
                format!("No win for {mover}{means} was found in {} ms{nodes}. There may still be one.", self.time_ms)
            }
        }
    }
}
