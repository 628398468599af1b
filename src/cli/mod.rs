//! The two console programs: `tengen-cli`, with one file a subcommand, and `pbrain-tengen`.

mod analyse;
mod analysis_output;
mod arena;
mod bench;
mod book;
mod brain;
mod chosen_game;
mod convert;
mod forbidden;
mod json;
mod library;
mod options;
mod outcome;
mod overwriting;
mod puzzles;
mod review;
mod selfplay;
mod show;
mod solve;
mod train;
mod tune;

use std::{io, process::ExitCode};

pub use brain::run_engine;
use clap::{Parser, Subcommand};
use outcome::{Outcome, exit};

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
    #[command(subcommand)]
    Library(library::Command),
    Analyse(analyse::Arguments),
    Match(arena::Arguments),
    Bench(bench::Arguments),
    Selfplay(selfplay::Arguments),
    Train(train::Arguments),
    Tune(tune::Arguments),
    Puzzles(puzzles::Arguments),
    Book(book::Arguments),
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
        Command::Library(command) => command.run(out),
        Command::Analyse(arguments) => arguments.run(out),
        Command::Puzzles(arguments) => arguments.run(out),
        Command::Book(arguments) => arguments.run(out),
        Command::Match(arguments) => arguments.run(out),
        Command::Bench(arguments) => arguments.run(out),
        Command::Selfplay(arguments) => arguments.run(out),
        Command::Train(arguments) => arguments.run(out),
        Command::Tune(arguments) => arguments.run(out),
    })
}
