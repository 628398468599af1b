//! The games in a file, and what reading them turned up.

use std::ops::ControlFlow;

use super::{Encoding, Flaw, Format, Limit, Place, ReadError, Record, Warning};

/// Called between the games of a format that can be large, with the share of the file that is read. It may end the reading.
pub(super) type BetweenGames<'a> = &'a mut dyn FnMut(&mut GameFile, f32) -> ControlFlow<()>;

/// Everything that a file holds.
#[derive(Debug, Clone, Default)]
pub(crate) struct GameFile {
    /// Never empty once read.
    pub games: Vec<Record>,
    pub warnings: Vec<Warning>,
    /// The format that the file was read as, if it is one that can be written.
    pub format: Option<Format>,
    /// Its format is for analysis, so its main line is no game.
    pub is_book: bool,
    /// Writing the games over the file would drop something, even if there is no warning.
    pub(super) has_unread_text: bool,
    /// The one that the player chose, if any.
    pub encoding: Option<Encoding>,
    /// How many games have been taken out of `games` while the file is being read.
    pub(super) taken: usize,
    pub(super) moves: usize,
    pub(super) notes: usize,
    /// The first limit that the file has gone past.
    pub(super) excess: Option<Limit>,
}

impl GameFile {
    const MOST_WARNINGS: usize = 30;

    pub fn of(record: Record) -> Self {
        Self { games: vec![record], ..Self::default() }
    }

    /// Whether writing the games over the file would lose nothing.
    pub fn is_whole(&self) -> bool {
        self.warnings.is_empty() && !self.has_unread_text
    }

    /// The board size of a game that was left out for it, if one was.
    pub fn skipped_size(&self) -> Option<&str> {
        self.warnings.iter().find_map(|warning| match &warning.flaw {
            Flaw::Size(size) => Some(size.as_str()),
            _ => None,
        })
    }

    pub(super) fn games_read(&self) -> usize {
        self.taken + self.games.len()
    }

    /// Warns about the game that is being read.
    pub(super) fn warn(&mut self, at_move: usize, place: Option<Place>, flaw: Flaw) {
        if self.warnings.len() <= Self::MOST_WARNINGS {
            let flaw = if self.warnings.len() < Self::MOST_WARNINGS { flaw } else { Flaw::More };
            self.warnings.push(Warning { game: self.games_read() + 1, at_move, place, flaw });
        }
    }

    pub(super) fn check(&mut self, limit: Limit, count: usize) {
        if count > limit.most() {
            self.excess.get_or_insert(limit);
        }
    }

    pub(super) fn count_notes(&mut self, count: usize) {
        self.notes += count;
        self.check(Limit::Notes, self.notes);
    }

    pub(super) fn refuse_excess(&self) -> Result<(), ReadError> {
        self.excess.map_or(Ok(()), |limit| Err(ReadError::OverLimit(limit)))
    }
}
