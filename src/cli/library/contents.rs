//! `tengen-cli library list` and `remove`.

use std::{io::Write, path::PathBuf};

use super::opened::{counted, with_library};
use crate::{
    cli::outcome::{Outcome, printable},
    library::{SourceId, SourceSummary},
    storage::full_path,
};

/// List the collections and the books that have been added
#[derive(clap::Args)]
pub(in crate::cli) struct List {}

impl List {
    pub fn run(&self, out: &mut impl Write) -> Outcome {
        let contents = with_library(|database| Ok(database.contents()?))?;
        let values = counted(contents.values, "remembered value");
        writeln!(out, "{}, {} of them your own, and {values}.", counted(contents.games, "game"), contents.own_games)?;
        for source in &contents.sources {
            writeln!(out, "{}", describe(source))?;
        }
        Ok(())
    }
}

/// Take what was added from a file or a folder out of the library; the files themselves stay
#[derive(clap::Args)]
pub(in crate::cli) struct Remove {
    /// A file that was added, or a folder above some
    #[arg(required_unless_present = "values")]
    path: Option<PathBuf>,
    /// Forget the values that the analysis has remembered
    #[arg(long, conflicts_with = "path")]
    values: bool,
}

impl Remove {
    pub fn run(&self, out: &mut impl Write) -> Outcome {
        let Some(path) = self.path.as_deref().map(full_path) else {
            let count = with_library(|database| Ok(database.forget_values()?))?;
            return Ok(writeln!(out, "Forgot {}.", counted(count, "value"))?);
        };
        let count = with_library(|database| Ok(database.remove_under(&path)?))?;
        if count == 0 {
            return Err(
                format!("nothing was added from {}; `tengen-cli library list` shows what was", path.display()).into()
            );
        }
        Ok(writeln!(out, "Removed what came from {}.", counted(count, "file"))?)
    }
}

fn describe(source: &SourceSummary) -> String {
    let thing = match source.id {
        SourceId::Collection(_) => "game",
        SourceId::Book(_) => "position",
    };
    format!("{:>18}  {}", counted(source.count, thing), printable(&source.path.to_string_lossy()))
}
