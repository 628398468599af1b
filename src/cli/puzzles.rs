//! `tengen-cli puzzles`.

use std::{io::Write, path::PathBuf, sync::atomic::AtomicBool};

use super::{
    Outcome,
    options::{about, files_under, progress, read_games},
    overwriting::refuse_to_replace,
};
use crate::{
    coach::{Coach, Miner, PuzzleKind},
    engine::{Network, Searcher},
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
        let mut files = Vec::new();
        for path in &self.data {
            files.extend(files_under(path)?);
        }
        let mut games = Vec::new();
        for path in files {
            refuse_to_replace(&path, &self.out)?;
            games.extend(read_games(&path).map_err(about(&path))?);
        }
        games.retain(|game| game.size == 15 && [Rule::Freestyle, Rule::Renju].contains(&game.rule));
        fastrand::Rng::with_seed(self.seed).shuffle(&mut games);
        let mut searcher = Searcher::new(Some(Network::embedded()), Searcher::SMALL_TABLE);
        let never = AtomicBool::new(false);
        let mut miner = Miner::new(Coach::new(&mut searcher, &never));
        let bar = progress(miner.still_wanted(), "puzzles");
        for game in games {
            if miner.still_wanted() == 0 {
                break;
            }
            let moves: Vec<_> = game.moves.iter().map(|played| played.point).collect();
            miner.mine(game.rule, game.size, &moves);
            bar.set_position(miner.puzzles.len() as u64);
        }
        bar.finish_and_clear();
        let mut puzzles = miner.puzzles;
        puzzles.sort_by_key(|puzzle| (puzzle.kind, puzzle.length, puzzle.moves.len()));
        let lines: String = puzzles.iter().map(|puzzle| puzzle.to_string() + "\n").collect();
        write_atomically(&self.out, lines.as_bytes()).map_err(about(&self.out))?;
        for kind in PuzzleKind::ALL {
            let count = puzzles.iter().filter(|puzzle| puzzle.kind == kind).count();
            writeln!(out, "{:8}{count}", kind.name())?;
        }
        Ok(())
    }
}
