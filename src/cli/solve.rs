//! `tengen-cli solve`.

use std::{io::Write, sync::atomic::AtomicBool, time::Duration};

use super::{
    Outcome,
    options::{Evaluation, Stones, spaced},
};
use crate::{
    engine::{Effort, Problem, Searcher, Solution, Verdict, solve_by_fours},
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
    #[command(flatten)]
    evaluation: Evaluation,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub fn run(&self, out: &mut impl Write) -> Outcome {
        let never = AtomicBool::new(false);
        let effort = Effort::time(Duration::from_millis(self.time_ms), &never);
        let problem = Problem::new(self.stones.board()?, self.rule, self.to_move);
        let board = &problem.board;
        let engine = self.evaluation.load()?;
        let five = board.stones().find_map(|(point, colour)| Some((colour, self.rule.five(board, point, colour)?)));
        let Solution { verdict, nodes, .. } = match five {
            // The game is over, so there is nothing left to win.
            Some(_) => Solution { verdict: Verdict::NoWin, nodes: 0, most_plies: None },
            None if self.vcf => solve_by_fours(&problem, effort),
            None => {
                let table_bytes =
                    if self.time_ms > 2000 { 8 * Searcher::DEFAULT_TABLE } else { Searcher::DEFAULT_TABLE };
                engine.searcher(table_bytes).solve(&problem, effort)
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

    fn describe(&self, verdict: &Verdict) -> String {
        let mover = self.to_move;
        let means = if self.vcf { " by continuous fours" } else { "" };
        match verdict {
            Verdict::Win(line) => format!("A win for {mover}{means}: {}", spaced(line)),
            Verdict::NoWin => format!("There is no win for {mover}{means}."),
            Verdict::Unknown => {
                format!("No win for {mover}{means} was found in {} ms. There may still be one.", self.time_ms)
            }
        }
    }
}
