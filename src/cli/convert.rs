//! `tengen-cli convert`.

use std::path::PathBuf;

use super::{
    Outcome,
    options::{Reading, about, report_warnings},
    overwriting::Force,
};
use crate::{
    app::{Harm, Language, Profiles},
    records::{self, Diagram, Format, GameFile, Loss},
    storage::{check_readable, is_same_file, write_users_file},
    text::Text,
};

/// Write a record or a save in another format
#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_name = "IN")]
    from: PathBuf,
    /// Its extension sets the format: .sgf, .psq, .lib, .txt for a move list, or .png for a diagram
    #[arg(value_name = "OUT")]
    to: PathBuf,
    #[command(flatten)]
    reading: Reading,
    /// Put the names and the result under a diagram
    #[arg(long)]
    caption: bool,
    /// Show only the part of the board that has stones in a diagram
    #[arg(long)]
    crop: bool,
    /// The language of a caption
    #[arg(long, default_value = "en")]
    lang: Language,
    #[command(flatten)]
    force: Force,
}

impl Arguments {
    pub fn run(&self) -> Outcome {
        let is_diagram = records::has_extension(&self.to, "png");
        let format = Format::of(&self.to);
        if format.is_none() && !is_diagram {
            return Err(about(&self.to)("the extension must be .sgf, .psq, .lib, .txt or .png").into());
        }
        let game_file = self.reading.games(&self.from)?;
        report_warnings(&game_file);
        let (bytes, losses) = match format {
            Some(format) => self.as_record(&game_file, format)?,
            None => self.as_diagram(&game_file)?,
        };
        if is_same_file(&self.from, &self.to) {
            let mut harms: Vec<Harm> = losses.iter().copied().map(Harm::Format).collect();
            if is_diagram {
                harms.push(Harm::OtherContents);
            } else if !game_file.is_whole() {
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

    fn as_record(&self, game_file: &GameFile, format: Format) -> Outcome<(Vec<u8>, Vec<Loss>)> {
        let (bytes, losses) = records::write(&game_file.games, format).map_err(about(&self.to))?;
        let games = if format == Format::Sgf { game_file.games.len() } else { 1 };
        check_readable(&bytes, games, &self.to).map_err(about(&self.to))?;
        Ok((bytes, losses))
    }

    fn as_diagram(&self, game_file: &GameFile) -> Outcome<(Vec<u8>, Vec<Loss>)> {
        let record = &game_file.games[0];
        let caption = self.caption.then(|| Text::of(self.lang).names(&Profiles::default()).caption(record));
        let png = Diagram { caption, is_cropped: self.crop, ..Diagram::of(record) }.png()?;
        let losses = if game_file.games.len() > 1 { vec![Loss::OtherGames] } else { Vec::new() };
        Ok((png, losses))
    }
}
