//! `pbrain-tengen`.

use std::{io, process::ExitCode};

use clap::Parser;

use super::{Outcome, exit, options::Evaluation};
use crate::{
    engine::{Computer, Player, Searcher},
    protocol::Brain,
};

/// Tengen's engine, speaking the Gomocup protocol on standard input and output.
#[derive(Parser)]
#[command(name = "pbrain-tengen", version)]
struct Arguments {
    /// Play as level1 to level10, shapes, balance, lines or instinct [default: full strength]
    #[arg(long, value_parser = Player::built_in)]
    player: Option<Player>,
    #[command(flatten)]
    evaluation: Evaluation,
    /// Search threads, unless the manager sends INFO thread_num
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    threads: u8,
    /// Fixes the random choices of the levels and of Swap2 openings
    #[arg(long)]
    seed: Option<u64>,
    /// Yixin-Board passes this on Windows. All output is UTF-8 anyway
    #[arg(long)]
    force_utf8: bool,
}

/// Runs `pbrain-tengen` on the process's arguments, until `END` or the end of standard input.
pub fn run_engine() -> ExitCode {
    exit(serve(&Arguments::parse()))
}

fn serve(arguments: &Arguments) -> Outcome {
    let searcher = arguments.evaluation.load()?.searcher(Searcher::DEFAULT_TABLE);
    let seed = arguments.seed.unwrap_or_else(|| fastrand::u64(..));
    let computer = Computer::new(searcher, seed);
    let brain = Brain::new(io::stdout(), computer, arguments.player, arguments.threads.into());
    brain.serve(io::stdin())?;
    Ok(())
}
