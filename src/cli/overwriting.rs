//! No command writes over its own input with less, unless it is told to.

use std::path::Path;

use super::{Outcome, options::about};
use crate::{app::Harm, storage::is_same_file};

#[derive(clap::Args)]
pub(super) struct Force {
    /// Write over the input even if part of it is lost
    #[arg(long)]
    force: bool,
}

impl Force {
    pub fn allow(&self, path: &Path, harms: &[Harm]) -> Outcome {
        if self.force || harms.is_empty() {
            return Ok(());
        }
        let lost: Vec<String> = harms.iter().map(describe).collect();
        let advice = "Choose another name, or add --force";
        let refusal =
            format!("nothing was written: this is the input, and it would lose {}. {advice}", lost.join("; "));
        Err(about(path)(refusal).into())
    }
}

fn describe(harm: &Harm) -> String {
    match harm {
        Harm::ChangedOnDisk => "the changes made to it since it was read".into(),
        Harm::OtherGames(count) => format!("{count} other games"),
        Harm::EarlierCopy | Harm::OtherContents => "what it holds now".into(),
        Harm::UnreadParts => "the parts that were not read".into(),
        Harm::Format(loss) => loss.to_string(),
    }
}

/// For a command whose output is of another kind than its input.
pub(super) fn refuse_to_replace(input: &Path, output: &Path) -> Outcome {
    if is_same_file(input, output) {
        return Err(about(output)("nothing was written: this is one of the inputs. Choose another name").into());
    }
    Ok(())
}
