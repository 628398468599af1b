//! Many games to choose from, with search.

use std::{path::PathBuf, sync::Arc};

use super::{FileError, Source};
use crate::records::Record;

#[derive(Debug, Clone)]
pub(crate) struct ListedGame {
    pub record: Record,
    /// A pasted game has none.
    pub source: Option<Source>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum ListOrigin {
    File(PathBuf),
    MyGames,
    Clipboard,
}

#[derive(Debug, Clone)]
pub(crate) struct GameList {
    origin: ListOrigin,
    games: Arc<Vec<ListedGame>>,
    /// The files that belong in the list and could not be read.
    unreadable: Vec<FileError>,
    query: String,
    /// The indices of the games that the query finds.
    found: Vec<usize>,
}

impl GameList {
    pub(super) fn new(origin: ListOrigin, games: Vec<ListedGame>, unreadable: Vec<FileError>) -> Self {
        Self { origin, found: (0..games.len()).collect(), games: Arc::new(games), unreadable, query: String::new() }
    }

    pub fn origin(&self) -> &ListOrigin {
        &self.origin
    }

    pub fn games(&self) -> &[ListedGame] {
        &self.games
    }

    pub fn unreadable(&self) -> &[FileError] {
        &self.unreadable
    }

    pub fn query(&self) -> &str {
        &self.query
    }

    pub fn found(&self) -> &[usize] {
        &self.found
    }

    /// Every word must be in the names, the event or the date, or be the game's number.
    pub(super) fn search(&mut self, query: String) {
        let words = query.to_lowercase();
        let matches = |&index: &usize| {
            let details = &self.games[index].record.details;
            let all = format!("{} {} {} {} #{}", details.black, details.white, details.event, details.date, index + 1);
            let all = all.to_lowercase();
            words.split_whitespace().all(|word| all.contains(word))
        };
        self.found = (0..self.games.len()).filter(matches).collect();
        self.query = query;
    }

    pub(super) fn remove(&mut self, source: &Source) {
        Arc::make_mut(&mut self.games).retain(|game| game.source.as_ref() != Some(source));
        self.search(self.query.clone());
    }
}
