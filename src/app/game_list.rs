//! Many games to choose from, with search.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use jiff::Timestamp;

use super::{FileError, Save, Source};
use crate::records::Record;

#[derive(Debug, Clone)]
pub(crate) struct ListedGame {
    pub record: Record,
    /// A pasted game has none.
    pub source: Option<Source>,
    /// Known for the player's own games.
    pub started_at: Option<Timestamp>,
    /// For one of those, if it or its series is still to be finished.
    pub unfinished: Option<Box<Save>>,
}

impl ListedGame {
    pub fn new(record: Record, source: Option<Source>) -> Self {
        Self { record, source, started_at: None, unfinished: None }
    }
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

/// What was searched for in a list, for when its file is read again.
#[derive(Debug, Clone, Default)]
pub(crate) struct Search {
    query: String,
    found: Vec<usize>,
    /// How many games the list had.
    among: usize,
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

    /// A file that also has games that can be read is not offered for deleting.
    pub fn may_delete_file(&self, path: &Path) -> bool {
        let is_in_it = |game: &ListedGame| game.source.as_ref().is_some_and(|source| source.path == path);
        self.origin == ListOrigin::MyGames && !self.games.iter().any(is_in_it)
    }

    /// What a query finds depends on the words that the games are shown in, so it comes with its findings.
    pub(super) fn search(&mut self, query: String, mut found: Vec<usize>) {
        found.retain(|&index| index < self.games.len());
        self.found = found;
        self.query = query;
    }

    pub(super) fn last_search(&self) -> Search {
        Search { query: self.query.clone(), found: self.found.clone(), among: self.games.len() }
    }

    /// Unless the file has gained or lost a game since.
    pub(super) fn search_again(&mut self, search: &Search) {
        if search.among == self.games.len() {
            self.search(search.query.clone(), search.found.clone());
        }
    }

    pub(super) fn remove(&mut self, source: &Source) {
        let Some(gone) = self.games.iter().position(|game| game.source.as_ref() == Some(source)) else { return };
        Arc::make_mut(&mut self.games).remove(gone);
        self.found.retain(|&index| index != gone);
        for index in self.found.iter_mut().filter(|index| **index > gone) {
            *index -= 1;
        }
    }

    pub(super) fn remove_unreadable(&mut self, path: &Path) {
        self.unreadable.retain(|error| error.path != path);
    }
}
