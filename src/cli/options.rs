//! Options and small helpers that several subcommands share.

use std::{
    fmt::Display,
    num::NonZeroUsize,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    thread,
};

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};

use super::Outcome;
use crate::{
    engine::{Network, Params, Searcher, cores},
    records::{self, Encoding, GameFile},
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
        let size = self.size.board()?.size();
        let black = read_points(&self.black)?;
        let white = read_points(&self.white)?;
        Ok(Board::with_stones(size, &black, &white)?)
    }
}

/// The points of a flag that may be given many times, each as in `h8,i9`.
pub(super) fn read_points(lists: &[String]) -> Outcome<Vec<Point>> {
    let names = lists.iter().flat_map(|list| list.split([',', ' '])).filter(|name| !name.is_empty());
    Ok(names.map(str::parse).collect::<Result<_, _>>()?)
}

#[derive(Args)]
pub(super) struct Evaluation {
    /// Use this network in place of the built-in one
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// Use the hand-set evaluation and no network
    #[arg(long, conflicts_with = "network")]
    classical: bool,
    /// Change some of the search's numbers, as a JSON object like the one that `tengen-cli tune` writes
    #[arg(long, value_name = "FILE")]
    params: Option<PathBuf>,
}

/// What the options of [`Evaluation`] came to.
pub(super) struct Engine {
    pub network: Option<Arc<Network>>,
    pub params: Params,
}

impl Evaluation {
    pub fn load(&self) -> Outcome<Engine> {
        let network = match &self.network {
            Some(path) => Some(Arc::new(Network::load(path).map_err(about(path))?)),
            None if self.classical => None,
            None => Some(Network::embedded()),
        };
        let params = match &self.params {
            Some(path) => read_params(path).map_err(about(path))?,
            None => Params::default(),
        };
        Ok(Engine { network, params })
    }
}

fn read_params(path: &Path) -> Outcome<Params> {
    let text = records::decode(&records::read_bytes(path)?);
    Ok(Params::with_changes(&serde_json::from_str(&text)?)?)
}

impl Engine {
    pub fn searcher(&self, table_bytes: usize) -> Searcher {
        let mut searcher = Searcher::new(self.network.clone(), table_bytes);
        searcher.params = self.params;
        searcher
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
        self.jobs.map_or_else(cores, NonZeroUsize::get).min(1024)
    }

    /// Does `work` for each of the `tasks`, on threads that each have `tools` of their own.
    pub fn share_out<Task, Tools>(
        &self,
        tasks: impl Iterator<Item = Task> + Send,
        tools: impl Fn() -> Tools + Sync,
        work: impl Fn(&mut Tools, Task) -> Outcome + Sync,
    ) -> Outcome {
        let tasks = Mutex::new(tasks);
        let next_task = || tasks.lock().ok()?.next();
        let work_through = || -> Outcome {
            let mut tools = tools();
            while let Some(task) = next_task() {
                work(&mut tools, task)?;
            }
            Ok(())
        };
        thread::scope(|scope| {
            let threads: Vec<_> = (0..self.count()).map(|_| scope.spawn(work_through)).collect();
            for thread in threads {
                thread.join().map_err(|_| "a thread failed")??;
            }
            Ok(())
        })
    }
}

/// Puts a file's name before an error.
pub(super) fn about<E: Display>(path: &Path) -> impl Fn(E) -> String {
    move |error| format!("{}: {error}", path.display())
}

#[derive(Args)]
pub(super) struct Reading {
    /// The encoding of the record's text, such as gbk, big5, shift_jis, euc-kr or windows-1251 [default: guessed]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
}

impl Reading {
    /// The games in a record, or the one in a save.
    pub fn games(&self, path: &Path) -> Outcome<GameFile> {
        Ok(storage::open_games_in(self.encoding, path).map_err(about(path))?)
    }
}

/// The games in a shard, or those with a result in a record.
pub(super) fn read_games(path: &Path) -> Outcome<Vec<PlayedGame>> {
    if path.extension().is_some_and(|extension| extension == "shard") {
        return Ok(read_shard(&std::fs::read(path)?)?);
    }
    let game_file = storage::open_games(path)?;
    Ok(game_file.games.iter().filter_map(PlayedGame::of_record).collect())
}

pub(super) fn report_warnings(game_file: &GameFile) {
    for warning in &game_file.warnings {
        eprintln!("warning: {warning}");
    }
}

/// A bar on standard error, drawn only if that is a terminal.
pub(super) fn progress(length: usize, unit: &str) -> ProgressBar {
    let template = format!("{{bar:30}} {{human_pos}}/{{human_len}} {unit}, {{eta}} left  {{msg}}");
    let style = ProgressStyle::with_template(&template).unwrap_or(ProgressStyle::default_bar());
    ProgressBar::new(length as u64).with_style(style)
}

/// The files in a folder and those below it, in a fixed order; or the file itself.
pub(super) fn files_under(path: &Path) -> Outcome<Vec<PathBuf>> {
    Ok(storage::files_under(path).collect::<Result<_, _>>()?)
}

pub(super) fn spaced(points: &[Point]) -> String {
    points.iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_folder_gives_its_visible_files_in_order() {
        let folder = tempfile::Builder::new().prefix(".hidden").tempdir().unwrap();
        let root = folder.path();
        for name in ["c", "a/z", "a/.half", "a.sgf", ".git/x", "b/b/b"] {
            let file = root.join(name);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, "").unwrap();
        }
        assert_eq!(files_under(root).unwrap(), ["a/z", "a.sgf", "b/b/b", "c"].map(|name| root.join(name)));
        assert_eq!(files_under(&root.join("a/.half")).unwrap(), [root.join("a/.half")]);
        assert!(files_under(&root.join(".missing")).is_err());
    }

    #[cfg(unix)]
    #[test]
    fn links_are_followed_unless_they_are_hidden() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path();
        fs::create_dir(root.join(".store")).unwrap();
        fs::write(root.join(".store/game"), "").unwrap();
        std::os::unix::fs::symlink(".store", root.join("link")).unwrap();
        std::os::unix::fs::symlink("nowhere", root.join(".lock")).unwrap();
        assert_eq!(files_under(root).unwrap(), [root.join("link/game")]);
    }
}
