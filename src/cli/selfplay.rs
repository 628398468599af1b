//! `tengen-cli selfplay`.

use std::{io::Write, path::PathBuf, sync::Mutex, thread};

use super::{
    Outcome,
    options::{Evaluation, Jobs, Size, about, progress},
};
use crate::{
    engine::Searcher,
    rules::Rule,
    storage::write_atomically,
    training::{SelfPlay, write_shard},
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
    /// How many games the folder should hold for this rule, size, node limit and seed
    #[arg(long, default_value_t = 1000)]
    games: u32,
    /// Nodes for each move
    #[arg(long, default_value_t = 4000)]
    nodes: u64,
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
        let Self { rule, nodes, seed, .. } = *self;
        let (play, network) = (SelfPlay { rule, board: self.size.board()?, nodes, seed }, self.evaluation.load()?);
        std::fs::create_dir_all(&self.out).map_err(about(&self.out))?;
        let bar = progress(self.games as usize, "games");
        let shards = Mutex::new((0..u64::from(self.games)).step_by(GAMES_A_SHARD as usize));
        let work = || -> Outcome {
            let mut searcher =
                Searcher::new(network.clone(), Searcher::SMALL_TABLE * (1 + nodes.min(1 << 20) as usize / 10_000));
            while let Some(first) = shards.lock().ok().and_then(|mut shards| shards.next()) {
                let games = first..(first + GAMES_A_SHARD).min(self.games.into());
                let path = self.out.join(format!("{rule}{}-n{nodes}-s{seed}-{first:07}.shard", play.board.size()));
                let mut played = std::fs::read(&path)
                    .ok()
                    .and_then(|bytes| crate::training::read_shard(&bytes).ok())
                    .unwrap_or_default();
                bar.inc(played.len() as u64);
                let missing = first + played.len() as u64..games.end;
                if !missing.is_empty() {
                    for index in missing {
                        played.push(play.game(&mut searcher, index, played.last()));
                        bar.inc(1);
                    }
                    write_atomically(&path, &write_shard(&played)).map_err(about(&path))?;
                }
            }
            Ok(())
        };
        thread::scope(|scope| {
            let threads: Vec<_> = (0..self.jobs.count()).map(|_| scope.spawn(work)).collect();
            threads.into_iter().try_for_each(|thread| thread.join().map_err(|_| "a self-play thread failed")?)
        })?;
        bar.finish_and_clear();
        Ok(writeln!(out, "{} games are in {}", self.games, self.out.display())?)
    }
}
