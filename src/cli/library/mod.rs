//! `tengen-cli library`.

mod add;
mod bench;
mod contents;
mod find;
mod found;
mod generated;
mod opened;

use std::io::Write;

use super::Outcome;

/// Add games and books to the library in the data folder, and find them
#[derive(clap::Subcommand)]
pub(super) enum Command {
    Add(add::Arguments),
    Find(Box<find::Arguments>),
    List(contents::List),
    Remove(contents::Remove),
    Bench(bench::Arguments),
}

impl Command {
    pub fn run(&self, out: &mut impl Write) -> Outcome {
        match self {
            Self::Add(arguments) => arguments.run(out),
            Self::Find(arguments) => arguments.run(out),
            Self::List(arguments) => arguments.run(out),
            Self::Remove(arguments) => arguments.run(out),
            Self::Bench(arguments) => arguments.run(out),
        }
    }
}
