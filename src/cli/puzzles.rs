//! `tengen-cli puzzles`.

use std::{
    io::Write,
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
};

use super::{
    Outcome,
    options::{about, files_under, progress, read_games},
    overwriting::refuse_to_replace,
};
use crate::{
    coach::{Coach, Miner, Puzzle, PuzzleKind},
    engine::Searcher,
    records,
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
    /// A puzzle file to add to: its puzzles are kept, and only those that it lacks are mined
    #[arg(long, value_name = "FILE")]
    keep: Option<PathBuf>,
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
        let mut searcher = Searcher::with_table(Searcher::table_for(Miner::CLOSER));
        let never = AtomicBool::new(false);
        let mut miner = Miner::new(Coach::new(&mut searcher, &never));
        if let Some(path) = &self.keep {
            for puzzle in read_puzzles(path).map_err(about(path))? {
                miner.keep(puzzle);
            }
        }
        let wanted = miner.still_wanted();
        let bar = progress(wanted, "puzzles");
        for game in games {
            if miner.still_wanted() == 0 {
                break;
            }
            let moves: Vec<_> = game.moves.iter().map(|played| played.point).collect();
            miner.mine(game.rule, game.size, &moves);
            bar.set_position((wanted - miner.still_wanted()) as u64);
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

fn read_puzzles(path: &Path) -> Outcome<Vec<Puzzle>> {
    let bytes = records::read_bytes(path)?;
    let text = String::from_utf8_lossy(&bytes);
    let mut puzzles = Vec::new();
    for (index, line) in text.trim_start_matches('\u{feff}').lines().enumerate() {
        if !line.trim().is_empty() {
            puzzles.push(Puzzle::parse(line).ok_or_else(|| format!("line {} is not a puzzle", index + 1))?);
        }
    }
    Ok(puzzles)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::fixture;

    #[test]
    fn the_first_puzzle_file_with_every_kind_opens_whole() {
        let puzzles = read_puzzles(&fixture("puzzles-1/puzzles.txt")).unwrap();
        let kinds: Vec<_> = puzzles.iter().map(|puzzle| puzzle.kind.name()).collect();
        assert_eq!(kinds, ["fours", "threes", "quiet", "defence", "trap"]);
        let quiet = &puzzles[2];
        assert_eq!((quiet.id, quiet.length, quiet.rule, quiet.size), (0xacd2_679a, 4, Rule::Renju, 15));
        assert_eq!(quiet.moves.len(), 31);
        assert_eq!(Some(&quiet.solution), records::read_opening("e5 a9 c9 b10 c7 f7 e4", 15).as_ref());
    }
}
