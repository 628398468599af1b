//! `tengen-cli convert`.

use std::path::PathBuf;

use super::{
    Outcome,
    options::{about, read_library, report_warnings},
    overwriting::Force,
};
use crate::{
    app::Harm,
    records::{self, Format, Library, Loss},
    storage::{check_readable, is_same_file, write_users_file},
};

/// Write a record or a save in another format
#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_name = "IN")]
    from: PathBuf,
    /// Its extension sets the format: .sgf, .psq, .txt for a move list, or .png for a diagram
    #[arg(value_name = "OUT")]
    to: PathBuf,
    #[command(flatten)]
    force: Force,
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
        let (bytes, losses) = match format {
            Some(format) => self.as_record(&library, format)?,
            None => as_diagram(&library)?,
        };
        if is_same_file(&self.from, &self.to) {
            let mut harms: Vec<Harm> = losses.iter().copied().map(Harm::Format).collect();
            if is_diagram {
                harms.push(Harm::OtherContents);
            } else if !library.is_whole() {
                harms.push(Harm::UnreadParts);
            }
            self.force.allow(&self.to, &harms)?;
        }
        write_users_file(&self.to, &bytes).map_err(about(&self.to))?;
        for loss in losses {
            eprintln!("warning: lost in this format: {loss}");
        }
        Ok(())
    }

    fn as_record(&self, library: &Library, format: Format) -> Outcome<(Vec<u8>, Vec<Loss>)> {
        let (text, losses) = records::write(&library.games, format);
        let games = if format == Format::Sgf { library.games.len() } else { 1 };
        check_readable(&text, games, &self.to).map_err(about(&self.to))?;
        Ok((text.into_bytes(), losses))
    }
}

fn as_diagram(library: &Library) -> Outcome<(Vec<u8>, Vec<Loss>)> {
    let record = &library.games[0];
    let png = records::draw_diagram(&record.view(record.end())).ok_or("the diagram could not be drawn")?;
    let losses = if library.games.len() > 1 { vec![Loss::OtherGames] } else { Vec::new() };
    Ok((png, losses))
}
