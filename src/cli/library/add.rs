//! `tengen-cli library add`.

use std::{io::Write, path::PathBuf, sync::atomic::AtomicBool};

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::opened::{counted, with_library};
use crate::{
    app::{ImportProgress, ImportReport},
    cli::{
        json::escaped,
        outcome::{Outcome, printable},
    },
    storage,
};

const BAR_STEPS: u64 = 1000;

/// Add records, saves, RenLib libraries and Yixin or Rapfi databases, or folders of them
#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub fn run(&self, out: &mut impl Write) -> Outcome {
        let bar = ProgressBar::new(BAR_STEPS).with_style(ProgressStyle::with_template("{bar:30} {percent}%  {msg}")?);
        let mut show = |progress: ImportProgress| {
            bar.set_position((progress.share * BAR_STEPS as f32) as u64);
            bar.set_message(counted(progress.games, "game"));
        };
        let report =
            with_library(|database| storage::import(database, &self.paths, &AtomicBool::new(false), &mut show));
        bar.finish_and_clear();
        let report = report?;
        for (path, warning) in &report.irregular {
            eprintln!("warning: {}", printable(&format!("{}: {warning}", path.display())));
        }
        for error in &report.skipped {
            eprintln!("skipped: {}", printable(&error.to_string()));
        }
        if report.new_games + report.known_games + report.new_books + report.known_books == 0 {
            return Err("nothing was added, as there was no file with a game or a book".into());
        }
        if self.json {
            writeln!(out, "{}", escaped(&as_json(&report)))?;
        } else {
            writeln!(out, "{}", in_words(&report))?;
        }
        match self.paths.iter().find(|path| !path.exists()) {
            Some(missing) => Err(format!("{} does not exist; the rest was added", missing.display()).into()),
            None => Ok(()),
        }
    }
}

fn as_json(report: &ImportReport) -> serde_json::Value {
    let skipped = report
        .skipped
        .iter()
        .map(|error| json!({ "file": error.path.to_string_lossy(), "cause": error.cause.to_string() }));
    json!({
        "new_games": report.new_games,
        "known_games": report.known_games,
        "new_books": report.new_books,
        "known_books": report.known_books,
        "corrected_games": report.corrected_games,
        "replaced_books": report.replaced_books,
        "positions": report.positions,
        "skipped": skipped.collect::<Vec<_>>(),
    })
}

fn in_words(report: &ImportReport) -> String {
    let mut words = format!("Added {}", counted(report.new_games, "game"));
    if report.new_books > 0 {
        words += &format!(", and {} with {}", counted(report.new_books, "book"), counted(report.positions, "position"));
    }
    words.push('.');
    for (count, thing) in [(report.known_games, "game"), (report.known_books, "book")] {
        if count > 0 {
            words += &format!(" The library had {} already.", counted(count, thing));
        }
    }
    for (count, thing) in [(report.corrected_games, "game"), (report.replaced_books, "book")] {
        if count > 0 {
            words += &format!(" Replaced the earlier version of {}.", counted(count, thing));
        }
    }
    if !report.skipped.is_empty() {
        words += &format!(" Skipped {}.", counted(report.skipped.len(), "file"));
    }
    words
}
