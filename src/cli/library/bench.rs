//! `tengen-cli library bench`.

use std::{
    fs::{self, File},
    io::{BufWriter, Write},
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use super::generated;
use crate::{
    app::Cause,
    cli::{options::about, outcome::Outcome},
    library::{Database, Lookup, Position, Search},
    rules::Rule,
    storage::{self, Home},
};

/// Time an import, the explorer and the finder on made-up files, apart from your own library
#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    /// A new folder for the files and their library
    folder: PathBuf,
    /// The games in the RenjuNet file
    #[arg(long, default_value_t = 160_000, value_parser = clap::value_parser!(u32).range(1..=800_000))]
    games: u32,
    /// The nodes in the RenLib library; with 0 there is none
    #[arg(long, default_value_t = 1_000_000, value_parser = clap::value_parser!(u32).range(..=3_000_000))]
    nodes: u32,
}

impl Arguments {
    pub fn run(&self, out: &mut impl Write) -> Outcome {
        fs::create_dir(&self.folder).map_err(about(&self.folder))?;
        let home = Home::at(self.folder.clone());
        let mut database = storage::open_database(&home)?;

        let games = self.folder.join("games.rif");
        let mut file = BufWriter::new(File::create(&games)?);
        generated::write_rif(self.games as usize, &mut file)?;
        file.flush()?;
        time_import(&mut database, &games, out)?;
        writeln!(out, "The library's file: {} MB", home.library_path().metadata()?.len() / 1_000_000)?;
        time_explorer(&database, out)?;
        time_finder(&database, out)?;

        if self.nodes > 0 {
            let book = self.folder.join("book.lib");
            fs::write(&book, generated::renlib(self.nodes as usize)?)?;
            time_import(&mut database, &book, out)?;
            time_explorer(&database, out)?;
        }
        Ok(())
    }
}

fn time_import(database: &mut Database, file: &Path, out: &mut impl Write) -> Outcome {
    let started = Instant::now();
    let report = storage::import(database, &[file.to_owned()], &AtomicBool::new(false), &mut |_| {})?;
    if let Some(error) = report.skipped.into_iter().next() {
        return Err(error.into());
    }
    writeln!(
        out,
        "Import of {} games and {} positions of a book: {:.1?}",
        report.new_games,
        report.positions,
        started.elapsed()
    )?;
    Ok(())
}

/// Follows the first move that is listed, from the empty board on, where the most games are.
fn time_explorer(database: &Database, out: &mut impl Write) -> Outcome {
    let position = Position::after(&[], 15)?;
    let mut lookup = Lookup { position, rule: Rule::Renju, with_other_rules: false, among: None };
    let mut steps: Vec<Duration> = Vec::new();
    loop {
        let started = Instant::now();
        let exploration = database.explore(&lookup).map_err(Cause::from)?;
        steps.push(started.elapsed());
        let Some(next) = exploration.next.first() else { break };
        lookup.position.board.place(next.point, lookup.position.to_move)?;
        lookup.position.to_move = !lookup.position.to_move;
    }
    steps.sort();
    let slowest = steps[steps.len() - 1];
    writeln!(
        out,
        "Explorer, {} steps: the slowest {slowest:.1?}, the median {:.1?}",
        steps.len(),
        steps[steps.len() / 2]
    )?;
    Ok(())
}

fn time_finder(database: &Database, out: &mut impl Write) -> Outcome {
    let by_player = Search { player: "number123".into(), ..Search::default() };
    for (name, search) in [("all games by date", Search::default()), ("one name", by_player)] {
        let started = Instant::now();
        let found = database.find(&search, 0..100).map_err(Cause::from)?;
        writeln!(out, "Finder, {name}: {} games in {:.1?}", found.count, started.elapsed())?;
    }
    Ok(())
}
