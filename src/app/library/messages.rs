//! The messages between the application and whatever reads and writes the library.

use std::{ops::Range, path::PathBuf};

use crate::{
    app::{FileError, ImportProgress, ImportReport},
    library::{Contents, Exploration, Found, GameId, Lookup, Position, Search, SourceId, Value},
    records::Record,
    rules::Rule,
};

#[derive(Debug)]
pub(crate) enum LibraryJob {
    /// It gets exactly one answer, and nothing else is asked until then.
    Ask(Box<LibraryQuestion>),
    /// It gets no report. While something is being added, it waits.
    Remember(Box<PositionValue>),
    /// It may take minutes, so questions are answered meanwhile. There is one at a time.
    Change(LibraryChange),
    CancelImport,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct LibraryQuestion {
    pub query: LibraryQuery,
    /// It grows whenever the library or the player's own games may have changed.
    pub revision: u64,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum LibraryQuery {
    Explore(Lookup),
    Find(Search, Range<usize>),
    Contents,
    Game(GameId),
    Recall(Position, Rule),
}

#[derive(Debug)]
pub(crate) enum LibraryAnswer {
    Exploration(Exploration),
    Found(Found),
    Contents(Contents),
    /// `None` if it has been removed since it was listed.
    Game(Option<Record>),
    Value(Option<Value>),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct PositionValue {
    pub position: Position,
    pub rule: Rule,
    pub value: Value,
}

#[derive(Debug)]
pub(crate) enum LibraryChange {
    Import(Vec<PathBuf>),
    Remove(SourceId),
}

#[derive(Debug)]
pub(crate) enum LibraryReport {
    Answered(Box<LibraryQuestion>, Result<LibraryAnswer, FileError>),
    Progress(ImportProgress),
    /// The end of a change. An import has a report.
    Changed(Result<Option<ImportReport>, FileError>),
}
