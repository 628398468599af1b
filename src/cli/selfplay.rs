//! `tengen-cli selfplay`.

use std::{io::Write, path::PathBuf};

use indicatif::ProgressBar;

use super::{
    Outcome,
    options::{Evaluation, Jobs, Size, about, progress},
};
use crate::{
    engine::Searcher,
    rules::Rule,
    storage::write_atomically,
    training::{SelfPlay, read_shard, write_shard},
};

const GAMES_A_SHARD: u64 = 100;

/// Play games to train on. Run it again to resume; give each machine its own seed
#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The folder for the shards
    out: PathBuf,
    /// freestyle, standard, renju or caro
    #[arg(long, default_value_t)]
    rule: Rule,
    #[command(flatten)]
    size: Size,
    /// How many games the folder should hold for this rule, size, node limit, number of detours and seed
    #[arg(long, default_value_t = 1000)]
    games: u32,
    /// Nodes for each move
    #[arg(long, default_value_t = 4000)]
    nodes: u64,
    /// For each move, search so many positions from inside its search tree too, to learn from
    #[arg(long, default_value_t = 0)]
    detours: u32,
    /// Fixes the games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    evaluation: Evaluation,
    #[command(flatten)]
    jobs: Jobs,
}

impl Arguments {
    pub fn run(&self, out: &mut impl Write) -> Outcome {
        let Self { rule, nodes, detours, seed, .. } = *self;
        let play = SelfPlay { rule, board: self.size.board()?, nodes, detours, seed };
        let engine = self.evaluation.load()?;
        std::fs::create_dir_all(&self.out).map_err(about(&self.out))?;
        let bar = progress(self.games as usize, "games");
        let shards = (0..u64::from(self.games)).step_by(GAMES_A_SHARD as usize);
        let new_searcher = || engine.searcher(Searcher::table_for(nodes));
        self.jobs.share_out(shards, new_searcher, |searcher, first| self.fill_shard(first, &play, searcher, &bar))?;
        bar.finish_and_clear();
        writeln!(out, "{} games are in {}", self.games, self.out.display())?;
        Ok(())
    }

    /// Plays whichever games are missing from the shard that starts with game `first`.
    fn fill_shard(&self, first: u64, play: &SelfPlay, searcher: &mut Searcher, bar: &ProgressBar) -> Outcome {
        let SelfPlay { rule, nodes, detours, seed, .. } = play;
        let size = play.board.size();
        let detours = if *detours > 0 { format!("-d{detours}") } else { String::new() };
        let path = self.out.join(format!("{rule}{size}-n{nodes}{detours}-s{seed}-{first:07}.shard"));
        // A shard that is missing or damaged is played from its start.
        let bytes = std::fs::read(&path).unwrap_or_default();
        let mut played = read_shard(&bytes).unwrap_or_default();
        bar.inc(played.len() as u64);
        let next = first + played.len() as u64;
        let end = (first + GAMES_A_SHARD).min(self.games.into());
        if next >= end {
            return Ok(());
        }
        for index in next..end {
            played.push(play.game(searcher, index, played.last()));
            bar.inc(1);
        }
        write_atomically(&path, &write_shard(&played)).map_err(about(&path))?;
        Ok(())
    }
}
