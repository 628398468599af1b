//! `tengen-cli convert`.

use std::path::PathBuf;

use super::{
    Outcome,
    options::{about, read_library, report_warnings},
};
use crate::{
    records::{self, Format, Loss},
    storage::write_atomically,
};

/// Write a record or a save in another format
#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_name = "IN")]
    from: PathBuf,
    /// Its extension sets the format: .sgf, .psq, .txt for a move list, or .png for a diagram
    #[arg(value_name = "OUT")]
    to: PathBuf,
}

impl Arguments {
    pub fn run(&self) -> Outcome {
        let is_diagram = self.to.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
        let format = Format::of(&self.to);
        if format.is_none() && !is_diagram {
            return Err(about(&self.to)("the extension must be .sgf, .psq, .txt or .png").into());
        }
        let library = read_library(&self.from)?;
        report_warnings(&library);
        let (bytes, losses) = match format.map(|format| records::write(&library.games, format)) {
            Some((text, losses)) => (text.into_bytes(), losses),
            None => {
                let record = &library.games[0];
                let diagram =
                    records::draw_diagram(&record.view(record.end())).ok_or("the diagram could not be drawn")?;
                (diagram, (library.games.len() > 1).then_some(Loss::OtherGames).into_iter().collect())
            }
        };
        write_atomically(&self.to, &bytes).map_err(about(&self.to))?;
        losses.iter().for_each(|loss| eprintln!("warning: lost in this format: {loss}"));
        Ok(())
    }
}
