//! `tengen-cli feed`.

use std::{
    io::{self, Read, Write},
    path::PathBuf,
};

use super::{
    Outcome,
    options::{Size, about, files_under, read_games},
};
use crate::{
    engine::{Network, position::mix},
    rules::Board,
    training::{
        PlayedGame,
        teacher::{Answer, Table, lessons_of, opinions_of},
    },
};

/// Serve positions through a pipe to the GPU trainer in distil/, which runs this itself
#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Shards, records, or folders of either; games of another size are left out
    #[arg(required = true)]
    data: Vec<PathBuf>,
    #[command(flatten)]
    size: Size,
    /// Play this many games at once from the data's openings, asking the trainer about each position
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..))]
    tables: Option<u16>,
    /// Fixes the tables' random choices
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Label the positions with this network's evaluations, in place of what the games showed
    #[arg(long, value_name = "FILE", conflicts_with = "tables")]
    network: Option<PathBuf>,
}

impl Arguments {
    pub fn run(&self, out: &mut impl Write) -> Outcome {
        let board = self.size.board()?;
        let mut games = Vec::new();
        for path in &self.data {
            for file in files_under(path)? {
                let read = read_games(&file).map_err(about(&file))?;
                games.extend(read.into_iter().filter(|game| game.size == board.size()));
            }
        }
        if let Some(count) = self.tables {
            return self.play(count, &board, &games, out);
        }
        let network = self.network.as_ref().map(|path| Network::load(path).map_err(about(path))).transpose()?;
        for game in &games {
            let lessons = match &network {
                Some(network) => opinions_of(network, game),
                None => lessons_of(game),
            };
            out.write_all(bytemuck::cast_slice(&lessons))?;
        }
        Ok(out.flush()?)
    }

    /// Each round sends every table's question, a count of lessons and those lessons, and reads every table's answer.
    fn play(&self, count: u16, board: &Board, models: &[PlayedGame], out: &mut impl Write) -> Outcome {
        let tables = (0..u64::from(count)).map(|index| Table::new(models, mix(self.seed) ^ mix(!index)));
        let mut tables: Vec<Table> = tables.collect::<Option<_>>().ok_or("the data has no opening for this size")?;
        let mut answers = vec![0.0_f32; tables.len() * Answer::length(board)];
        let mut words = Vec::new();
        let mut lessons = Vec::new();
        loop {
            words.clear();
            for table in &tables {
                table.ask(&mut words);
            }
            words.push((lessons.len() / Answer::lesson_length(board)) as u32);
            words.append(&mut lessons);
            out.write_all(bytemuck::cast_slice(&words))?;
            out.flush()?;
            match io::stdin().read_exact(bytemuck::cast_slice_mut(&mut answers)) {
                Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => return Ok(()),
                read => read?,
            }
            for (table, numbers) in tables.iter_mut().zip(answers.chunks(Answer::length(board))) {
                table.hear(Answer::new(board, numbers), &mut lessons);
            }
        }
    }
}
