//! `tengen-cli library list` and `remove`.

use std::{io::Write, path::PathBuf};

use super::opened::{counted, with_library};
use crate::{
    cli::outcome::{Outcome, printable},
    library::{SourceId, SourceSummary},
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
    /// As `list` shows it, or a folder above that
    path: PathBuf,
}

impl Remove {
    pub fn run(&self, out: &mut impl Write) -> Outcome {
        let path = std::path::absolute(&self.path)?;
        let removed = with_library(|database| {
            let mut sources = database.contents()?.sources;
            sources.retain(|source| source.path.starts_with(&path));
            for source in &sources {
                database.remove(source.id)?;
            }
            Ok(sources)
        })?;
        if removed.is_empty() {
            return Err(
                format!("nothing was added from {}; `tengen-cli library list` shows what was", path.display()).into()
            );
        }
        for source in &removed {
            writeln!(out, "Removed {}", describe(source).trim_start())?;
        }
        Ok(())
    }
}

fn describe(source: &SourceSummary) -> String {
    let thing = match source.id {
        SourceId::Collection(_) => "game",
        SourceId::Book(_) => "position",
    };
    format!("{:>18}  {}", counted(source.count, thing), printable(&source.path.to_string_lossy()))
}
