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
        let (board, network) = (&problem.board, self.evaluation.load()?);
        let five = board.stones().find_map(|(point, colour)| Some((colour, self.rule.five(board, point, colour)?)));
        let Solution { verdict, nodes, .. } = match five {
            // The game is over, so there is nothing left to win.
            Some(_) => Solution { verdict: Verdict::NoWin, nodes: 0, most_plies: None },
            None if self.vcf => solve_by_fours(&problem, effort),
            None => Searcher::new(network, Searcher::DEFAULT_TABLE * if self.time_ms > 2000 { 8 } else { 1 })
                .solve(&problem, effort),
        };
        let (outcome, line) = match verdict {
            Verdict::Win(line) => ("win", line),
            Verdict::NoWin => ("no-win", Vec::new()),
            Verdict::Unknown => ("unknown", Vec::new()),
        };
        if self.json {
            return Ok(writeln!(out, "{}", serde_json::json!({ "outcome": outcome, "line": line, "nodes": nodes }))?);
        }
        let (mover, means) = (self.to_move, if self.vcf { " by continuous fours" } else { "" });
        let sentence = match (five, outcome) {
            (Some((colour, row)), _) => format!("The game is over: {colour} has {}.", spaced(&row)),
            (_, "win") => format!("A win for {mover}{means}: {}", spaced(&line)),
            (_, "no-win") => format!("There is no win for {mover}{means}."),
            _ => format!("No win for {mover}{means} was found in {} ms. There may still be one.", self.time_ms),
        };
        Ok(writeln!(
            out,
            "{}\n\n{sentence}\n{nodes} nodes",
            board.drawing(|point| (line.first() == Some(&point)).then_some('*'))
        )?)
    }
}
