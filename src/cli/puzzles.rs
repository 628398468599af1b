//! `tengen-cli puzzles`.

use std::{io::Write, path::PathBuf, sync::atomic::AtomicBool};

use super::{
    Outcome,
    options::{about, files_under, progress, read_games},
};
use crate::{
    coach::{Coach, Miner, PuzzleKind},
    engine::Searcher,
    rules::Rule,
    storage::write_atomically,
};

/// Mine proved puzzles from self-play shards or records of games on 15×15
#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Shards, records, or folders of either
    #[arg(required = true)]
    data: Vec<PathBuf>,
    /// The puzzle file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Fixes the order in which the games are tried
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Arguments {
    pub fn run(&self, out: &mut impl Write) -> Outcome {
        let mut games = Vec::new();
        for path in self.data.iter().map(|path| files_under(path)).collect::<Outcome<Vec<_>>>()?.concat() {
            games.extend(read_games(&path).map_err(about(&path))?);
        }
        games.retain(|game| game.size == 15 && [Rule::Freestyle, Rule::Renju].contains(&game.rule));
        fastrand::Rng::with_seed(self.seed).shuffle(&mut games);
        let (mut searcher, never) =
            (Searcher::new(Some(crate::engine::Network::embedded()), Searcher::SMALL_TABLE), AtomicBool::new(false));
        let mut miner = Miner::new(Coach::new(&mut searcher, &never));
        let bar = progress(miner.still_wanted(), "puzzles");
        for game in games {
            if miner.still_wanted() > 0 {
                miner.mine(game.rule, game.size, &game.moves.iter().map(|played| played.point).collect::<Vec<_>>());
                bar.set_position(miner.puzzles.len() as u64);
            }
        }
        bar.finish_and_clear();
        let mut puzzles = miner.puzzles;
        puzzles.sort_by_key(|puzzle| (puzzle.kind, puzzle.length, puzzle.moves.len()));
        let lines: String = puzzles.iter().map(|puzzle| puzzle.to_string() + "\n").collect();
        write_atomically(&self.out, lines.as_bytes()).map_err(about(&self.out))?;
        for kind in PuzzleKind::ALL {
            writeln!(out, "{:8}{}", kind.name(), puzzles.iter().filter(|puzzle| puzzle.kind == kind).count())?;
        }
        Ok(())
    }
}
