//! The two console programs: `tengen-cli`, with one file a subcommand, and `pbrain-tengen`.

mod arena;
mod bench;
mod brain;
mod convert;
mod forbidden;
mod options;
mod puzzles;
mod review;
mod selfplay;
mod show;
mod solve;
mod train;

use std::{
    error::Error,
    io::{self, Write},
    process::ExitCode,
};

pub use brain::run_engine;
use clap::{Parser, Subcommand};

/// A failure is bad input, and its text names the cause.
type Outcome<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

/// Records, solving, matches and training for Tengen, the game of five in a row.
#[derive(Parser)]
#[command(name = "tengen-cli", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Show(show::Arguments),
    Convert(convert::Arguments),
    Forbidden(forbidden::Arguments),
    Solve(solve::Arguments),
    Review(review::Arguments),
    Match(arena::Arguments),
    Bench(bench::Arguments),
    Selfplay(selfplay::Arguments),
    Train(train::Arguments),
    Puzzles(puzzles::Arguments),
}

/// Runs `tengen-cli` on the process's arguments. The status is 0 for success, 1 for bad input and 2 for a wrong call.
pub fn run() -> ExitCode {
    let out = &mut io::stdout();
    exit(match Cli::parse().command {
        Command::Show(arguments) => arguments.run(out),
        Command::Convert(arguments) => arguments.run(),
        Command::Forbidden(arguments) => arguments.run(out),
        Command::Solve(arguments) => arguments.run(out),
        Command::Review(arguments) => arguments.run(out),
        Command::Puzzles(arguments) => arguments.run(out),
        Command::Match(arguments) => arguments.run(out),
        Command::Bench(arguments) => arguments.run(out),
        Command::Selfplay(arguments) => arguments.run(out),
        Command::Train(arguments) => arguments.run(out),
    })
}

fn exit(outcome: Outcome) -> ExitCode {
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has seen enough, as with `| head`.
        Err(error) if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            writeln!(io::stderr(), "error: {error}").ok();
            ExitCode::FAILURE
        }
    }
}
