//! Does the application's jobs in the library, which is opened only when the first of them comes.

use std::sync::atomic::AtomicBool;

use super::{Home, catch_crash, import, open_database, sync_own_games};
use crate::{
    app::{
        Cause, FileError, LibraryAnswer, LibraryChange, LibraryQuery, LibraryQuestion, LibraryReport, PositionValue,
    },
    library::{Database, LibraryError},
};

pub(crate) struct Librarian {
    home: Home,
    database: Option<Database>,
    /// The revision of the question before which the player's own games were last brought in.
    synced: Option<u64>,
    /// Values that wait for an import to end.
    unwritten: Vec<PositionValue>,
}

impl Librarian {
    pub fn new(home: Home) -> Self {
        Self { home, database: None, synced: None, unwritten: Vec::new() }
    }

    pub fn answer(&mut self, question: Box<LibraryQuestion>) -> LibraryReport {
        self.write_values();
        let is_about_games = !matches!(question.query, LibraryQuery::Recall(..) | LibraryQuery::Game(_));
        if is_about_games && self.synced != Some(question.revision) {
            // The rest of the library is of use without them.
            self.synced = self.with_database(sync_own_games).is_ok().then_some(question.revision);
        }
        let answer = self.with_database(|database, _| Ok(look_up(database, &question.query)?));
        LibraryReport::Answered(question, answer)
    }

    pub fn remember(&mut self, value: PositionValue) {
        self.unwritten.push(value);
        self.write_values();
    }

    pub fn has_unwritten_values(&self) -> bool {
        !self.unwritten.is_empty()
    }

    /// A value that fails for another reason than an import is given up, since a search can find it again.
    pub fn write_values(&mut self) {
        while let Some(next) = self.unwritten.pop() {
            let is_busy =
                self.with_database(|database, _| match database.remember(&next.position, next.rule, &next.value) {
                    Ok(()) => Ok(false),
                    Err(LibraryError::Busy) => Ok(true),
                    Err(error) => Err(error.into()),
                });
            if is_busy == Ok(true) {
                self.unwritten.push(next);
                return;
            }
        }
    }

    /// The last report is always [`LibraryReport::Changed`].
    pub fn change(&mut self, change: LibraryChange, stop: &AtomicBool, report: &mut dyn FnMut(LibraryReport)) {
        let result = self.with_database(|database, _| match change {
            LibraryChange::Import(paths) => {
                import(database, &paths, stop, &mut |progress| report(LibraryReport::Progress(progress))).map(Some)
            }
            LibraryChange::Remove(source) => Ok(database.remove(source).map(|()| None)?),
        });
        report(LibraryReport::Changed(result));
    }

    /// After a failure the file is opened anew, as the player may have put another in its place.
    fn with_database<T>(
        &mut self,
        work: impl FnOnce(&mut Database, &Home) -> Result<T, Cause>,
    ) -> Result<T, FileError> {
        let home = &self.home;
        let open = self.database.take();
        let attempt = || {
            let mut database = open.map_or_else(|| open_database(home), Ok)?;
            let done = work(&mut database, home).map_err(|cause| cause.at(home.library_path()))?;
            self.database = Some(database);
            Ok(done)
        };
        let result = catch_crash(attempt).map_err(|cause| cause.at(home.library_path())).flatten();
        result.inspect_err(|error| tracing::warn!("cannot use {error}"))
    }
}

fn look_up(database: &Database, query: &LibraryQuery) -> Result<LibraryAnswer, LibraryError> {
    Ok(match query {
        LibraryQuery::Explore(lookup) => LibraryAnswer::Exploration(database.explore(lookup)?),
        LibraryQuery::Find(search, range) => LibraryAnswer::Found(database.find(search, range.clone())?),
        LibraryQuery::Contents => LibraryAnswer::Contents(database.contents()?),
        LibraryQuery::Game(id) => LibraryAnswer::Game(database.game(*id)?),
        LibraryQuery::Recall(position, rule) => LibraryAnswer::Value(database.recall(position, *rule)?),
    })
}
