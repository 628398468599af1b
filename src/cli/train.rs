//! `tengen-cli train`.

use std::{
    fmt::Display,
    io::Write,
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use super::{
    Outcome,
    options::{about, files_under, progress, read_games},
    overwriting::refuse_to_replace,
};
use crate::{
    engine::Network,
    rules::Rule,
    storage::write_atomically,
    training::{Dataset, Epoch, Fit, Learner, PlayedGame, Schedule, draw_curves},
};

/// Fit a network to self-play shards and game records
#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Shards, records, or folders of either
    #[arg(required = true)]
    data: Vec<PathBuf>,
    /// The network to write; its curves (.svg) and checkpoint (.checkpoint) go beside it
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Start from this network, not from random weights; a rate near 0.0005 suits it
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Fine-tune for this rule: learn only from its games, and change nothing for the other rules
    #[arg(long, requires = "from")]
    rule: Option<Rule>,
    /// Fit the solver's network, which judges forced wins, in place of the one that plays
    #[arg(long, conflicts_with = "rule")]
    prover: bool,
    /// Passes over the data
    #[arg(long, default_value = "8")]
    epochs: NonZeroUsize,
    /// Positions for each step
    #[arg(long, default_value = "1024")]
    batch: NonZeroUsize,
    /// The highest learning rate
    #[arg(long, default_value_t = 0.004)]
    rate: f32,
    /// Fixes the first weights and the order of the positions
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Go on from the checkpoint
    #[arg(long)]
    resume: bool,
}

impl Arguments {
    pub fn run(&self, out: &mut impl Write) -> Outcome {
        if !(self.rate > 0.0 && self.rate <= 1.0) {
            return Err("the learning rate must be above 0 and at most 1".into());
        }
        let beside = |extension: &str| self.out.with_added_extension(extension);
        let mut fit = if self.resume { resume(&beside("checkpoint"))? } else { self.start()? };
        if let Some(rule) = self.rule {
            fit.keep_to(rule);
        }
        let mut files = Vec::new();
        for path in &self.data {
            files.extend(files_under(path)?);
        }
        let data = self.survey(&files)?;
        let (training, validation) = data.sizes();
        if training == 0 || validation == 0 {
            return Err(
                format!("too little data: {training} positions to train on and {validation} to validate on").into()
            );
        }
        writeln!(out, "{training} positions to train on, {validation} to validate on")?;
        writeln!(out, "epoch  value loss (train, valid)  policy loss (train, valid)  move accuracy (train, valid)")?;
        if self.from.is_some() && fit.history.is_empty() {
            let start = fit.validate(&data);
            let accuracy = 100.0 * start.accuracy;
            writeln!(out, "start  {:25.4}  {:26.3}  {accuracy:27.1}%", start.value_loss, start.policy_loss)?;
        }
        let schedule =
            Schedule { epochs: self.epochs.get(), batch: self.batch.get(), rate: self.rate, seed: self.seed };
        while fit.history.len() < schedule.epochs {
            let bar = progress(training, "positions");
            let epoch = fit.epoch(&data, schedule, &mut |count| bar.inc(count as u64));
            bar.finish_and_clear();
            print_epoch(out, fit.history.len(), epoch)?;
            save(&self.out, &fit.network().to_bytes())?;
            save(&beside("svg"), draw_curves(&fit.history).as_bytes())?;
            save(&beside("checkpoint"), &fit.checkpoint())?;
        }
        Ok(())
    }

    fn start(&self) -> Outcome<Fit> {
        let Some(path) = &self.from else { return Ok(Fit::new(None, self.seed)) };
        refuse_to_replace(path, &self.out)?;
        Ok(Fit::new(Some(&Network::load(path).map_err(about(path))?), self.seed))
    }

    /// Reads each file once, to count its positions. Every epoch reads them again.
    fn survey<'a>(&'a self, files: &'a [PathBuf]) -> Outcome<Dataset<'a>> {
        let bar = progress(files.len(), "files");
        let mut data = Dataset::new(self.learner(), |number| self.games_in(&files[number]).unwrap_or_default());
        for (number, path) in files.iter().enumerate() {
            if let Some(games) = bar.suspend(|| self.games_in(path)) {
                refuse_to_replace(path, &self.out)?;
                data.add(number, games);
            }
            bar.inc(1);
        }
        bar.finish_and_clear();
        Ok(data)
    }

    fn learner(&self) -> Learner {
        if self.prover { Learner::Prover } else { Learner::Player }
    }

    /// Warns of a file that cannot be read, or that teaches this network nothing.
    fn games_in(&self, path: &Path) -> Option<Vec<PlayedGame>> {
        let warn = |cause: &dyn Display| eprintln!("warning: skipped {}: {cause}", path.display());
        let mut games = read_games(path).inspect_err(|error| warn(error)).ok()?;
        if !games.is_empty() && !games.iter().any(|game| self.learner().learns_from(game)) {
            warn(&"the prover learns only from self-play");
            return None;
        }
        games.retain(|game| self.rule.is_none_or(|rule| game.rule == rule));
        Some(games)
    }
}

fn print_epoch(out: &mut impl Write, number: usize, epoch: Epoch) -> Outcome {
    let Epoch { training, validation } = epoch;
    write!(out, "{number:5}")?;
    write!(out, "  {:17.4} {:7.4}", training.value_loss, validation.value_loss)?;
    write!(out, "  {:18.3} {:7.3}", training.policy_loss, validation.policy_loss)?;
    writeln!(out, "  {:19.1}% {:6.1}%", 100.0 * training.accuracy, 100.0 * validation.accuracy)?;
    Ok(())
}

fn save(path: &Path, bytes: &[u8]) -> Outcome {
    Ok(write_atomically(path, bytes).map_err(about(path))?)
}

fn resume(path: &Path) -> Outcome<Fit> {
    let bytes = std::fs::read(path).map_err(about(path))?;
    Ok(Fit::resume(&bytes).map_err(about(path))?)
}
