//! `tengen-cli tune`.

use std::{
    io::{ErrorKind, Write},
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use super::{
    Outcome,
    options::{Evaluation, Jobs, Size, about, progress},
};
use crate::{
    engine::{Searcher, hashing::mix},
    rules::Rule,
    storage::write_atomically,
    training::Tuning,
};

const SAVE_EVERY: u32 = 20;

/// Tune the search's numbers by self-play. Run it again to resume
#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The numbers to write, for --params; the tuner's own state (.state) goes beside them
    out: PathBuf,
    /// The rules to play in turn: freestyle, standard, renju or caro
    #[arg(long, value_delimiter = ',', default_value = "freestyle,renju")]
    rule: Vec<Rule>,
    #[command(flatten)]
    size: Size,
    /// Games in all; rounded up to whole pairs
    #[arg(long, default_value_t = 20_000)]
    games: u32,
    /// Nodes for each move
    #[arg(long, default_value_t = 20_000)]
    nodes: u64,
    /// Fixes the openings and the changes that are tried
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    evaluation: Evaluation,
    #[command(flatten)]
    jobs: Jobs,
}

impl Arguments {
    pub fn run(&self, out: &mut impl Write) -> Outcome {
        let board = self.size.board()?;
        let engine = self.evaluation.load()?;
        let pairs = self.games.div_ceil(2);
        let tuning = read_state(&self.state_path())?.unwrap_or_else(|| Tuning::new(engine.params));
        self.save(&tuning)?;
        let bar = progress(pairs as usize, "pairs").with_position(tuning.pairs_played.into());
        let tuning = Mutex::new(tuning);
        let current = || tuning.lock().unwrap_or_else(PoisonError::into_inner);
        let first = current().pairs_played;
        let new_searchers = || [(); 2].map(|()| engine.searcher(Searcher::table_for(self.nodes)));
        self.jobs.share_out(first..pairs, new_searchers, |searchers, pair| {
            let mut rng = fastrand::Rng::with_seed(mix(self.seed) ^ mix(pair.into()));
            let rule = self.rule[pair as usize % self.rule.len()];
            let trial = current().trial(&mut rng);
            let lead = trial.play(searchers, &board, rule, self.nodes, &mut rng);
            bar.inc(1);
            let mut tuning = current();
            tuning.learn(&trial, lead, pairs);
            if tuning.pairs_played % SAVE_EVERY == 0 { self.save(&tuning) } else { Ok(()) }
        })?;
        bar.finish_and_clear();
        self.save(&current())?;
        let before = engine.params.by_name();
        for (name, value) in current().params().by_name() {
            writeln!(out, "{name:20} {:5} to {value:5}", before[&name])?;
        }
        Ok(())
    }

    fn state_path(&self) -> PathBuf {
        self.out.with_added_extension("state")
    }

    fn save(&self, tuning: &Tuning) -> Outcome {
        let state = self.state_path();
        write_atomically(&self.out, &serde_json::to_vec_pretty(&tuning.params().by_name())?)
            .map_err(about(&self.out))?;
        write_atomically(&state, &serde_json::to_vec_pretty(tuning)?).map_err(about(&state))?;
        Ok(())
    }
}

fn read_state(path: &Path) -> Outcome<Option<Tuning>> {
    match std::fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        bytes => Ok(Some(serde_json::from_slice(&bytes.map_err(about(path))?).map_err(about(path))?)),
    }
}
