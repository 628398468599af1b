//! The options that pick one game from a file.

use std::path::PathBuf;

use super::{
    Outcome,
    options::{Reading, about, report_warnings},
};
use crate::{
    records::{GameFile, Record},
    rules::Rule,
};

#[derive(clap::Args)]
pub(super) struct ChosenGame {
    pub file: PathBuf,
    #[command(flatten)]
    reading: Reading,
    /// Which game, in a file of many
    #[arg(long, default_value_t = 1)]
    game: usize,
    /// Go by this rule, whatever the record says
    #[arg(long)]
    rule: Option<Rule>,
}

pub(super) struct OpenedGame {
    /// Under the rule that was asked for.
    pub record: Record,
    pub file: GameFile,
    pub index: usize,
}

impl ChosenGame {
    pub fn open(&self) -> Outcome<OpenedGame> {
        let file = self.reading.games(&self.file)?;
        report_warnings(&file);
        let count = file.games.len();
        if !(1..=count).contains(&self.game) {
            return Err(about(&self.file)(format!("there is no game {}: the file has {count}", self.game)).into());
        }
        let index = self.game - 1;
        let mut record = file.games[index].clone();
        record.rule = self.rule.unwrap_or(record.rule);
        Ok(OpenedGame { record, file, index })
    }
}
