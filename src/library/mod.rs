//! The library: games, books and remembered values, found by position, in one SQLite file.
//!
//! Only [`Database`] and [`Import`] touch the file. The other types are plain data.

mod books;
mod codes;
mod contents;
mod database;
mod error;
mod exploration;
mod explorer;
mod file_import;
mod finder;
mod games;
mod import;
mod label_custom;
mod positions;
mod search;
mod sources;
#[cfg(test)]
mod tests;
mod values;

pub(crate) use books::BookFile;
pub(crate) use contents::{Contents, SourceId, SourceSummary};
pub(crate) use database::Database;
pub(crate) use error::LibraryError;
pub(crate) use exploration::{BookComment, Exploration, Lookup, NextMove, Results, Value, Worth, WorthSource};
pub(crate) use file_import::{Added, FileImport, Origin};
pub(crate) use import::Import;
pub(crate) use positions::{Position, place_in};
pub(crate) use search::{Found, GameId, GameSummary, NotADate, Order, RoughDate, Search, WantedResult};
