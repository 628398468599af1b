//! Options and small helpers that several subcommands share.

use std::{
    fmt::Display,
    num::NonZeroUsize,
    path::{Path, PathBuf},
    sync::Arc,
};

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};

use super::Outcome;
use crate::{
    engine::Network,
    records::Library,
    rules::{Board, Point},
    storage,
    training::{PlayedGame, read_shard},
};

#[derive(Args)]
pub(super) struct Size {
    /// The board's width, from 5 to 25
    #[arg(long, default_value_t = 15, allow_negative_numbers = true)]
    size: i64,
}

impl Size {
    pub fn board(&self) -> Outcome<Board> {
        Ok(Board::new(Board::check_size(self.size)?)?)
    }
}

#[derive(Args)]
pub(super) struct Stones {
    #[command(flatten)]
    size: Size,
    /// Black's stones, as in h8,i9
    #[arg(long, value_name = "POINTS")]
    black: Vec<String>,
    /// White's stones
    #[arg(long, value_name = "POINTS")]
    white: Vec<String>,
}

impl Stones {
    pub fn board(&self) -> Outcome<Board> {
        let read = |lists: &[String]| -> Result<Vec<Point>, _> {
            lists
                .iter()
                .flat_map(|list| list.split([',', ' ']))
                .filter(|name| !name.is_empty())
                .map(str::parse)
                .collect()
        };
        Ok(Board::with_stones(self.size.board()?.size(), &read(&self.black)?, &read(&self.white)?)?)
    }
}

#[derive(Args)]
pub(super) struct Evaluation {
    /// Use this network in place of the built-in one
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// Use the hand-set evaluation and no network
    #[arg(long, conflicts_with = "network")]
    classical: bool,
}

impl Evaluation {
    pub fn load(&self) -> Outcome<Option<Arc<Network>>> {
        Ok(match &self.network {
            Some(path) => Some(Arc::new(Network::load(path).map_err(about(path))?)),
            None => (!self.classical).then(Network::embedded),
        })
    }
}

#[derive(Args)]
pub(super) struct Jobs {
    /// How many to run at once [default: the number of cores]
    #[arg(long)]
    jobs: Option<NonZeroUsize>,
}

impl Jobs {
    pub fn count(&self) -> usize {
        self.jobs.or(std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get).min(1024)
    }
}

/// Puts a file's name before an error.
pub(super) fn about<E: Display>(path: &Path) -> impl Fn(E) -> String {
    move |error| format!("{}: {error}", path.display())
}

/// The games in a record, or the one in a save.
pub(super) fn read_library(path: &Path) -> Outcome<Library> {
    Ok(storage::open(path).map_err(about(path))?.into_library())
}

/// The games in a shard, or those with a result in a record.
pub(super) fn read_games(path: &Path) -> Outcome<Vec<PlayedGame>> {
    if path.extension().is_some_and(|extension| extension == "shard") {
        return Ok(read_shard(&std::fs::read(path)?)?);
    }
    Ok(storage::open(path)?.into_library().games.iter().filter_map(PlayedGame::of_record).collect())
}

pub(super) fn report_warnings(library: &Library) {
    library.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
}

/// A bar on standard error, drawn only if that is a terminal.
pub(super) fn progress(length: usize, unit: &str) -> ProgressBar {
    let template = format!("{{bar:30}} {{human_pos}}/{{human_len}} {unit}, {{eta}} left  {{msg}}");
    ProgressBar::new(length as u64)
        .with_style(ProgressStyle::with_template(&template).unwrap_or(ProgressStyle::default_bar()))
}

/// The files in a folder and those below it, in a fixed order; or the file itself.
pub(super) fn files_under(path: &Path) -> Outcome<Vec<PathBuf>> {
    if !std::fs::metadata(path).map_err(about(path))?.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut entries = std::fs::read_dir(path)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, _>>())
        .map_err(about(path))?;
    // Hidden files include the halves that a killed writer leaves.
    entries.retain(|entry| !entry.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b".")));
    entries.sort();
    Ok(entries.iter().map(|entry| files_under(entry)).collect::<Outcome<Vec<_>>>()?.concat())
}

pub(super) fn spaced(points: &[Point]) -> String {
    points.iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
}
