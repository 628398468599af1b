//! Reads a file that a player names, which may be a save or any record.

use std::path::Path;

use jiff::tz::TimeZone;

use super::document::Document;
use crate::{
    app::{Cause, FileContents, ListedGame, Save, Source},
    library::is_yixin_db,
    records::{self, Encoding, Library, ReadError, Record},
    rules::BySeat,
};

pub(super) enum Parsed {
    Save(Box<Save>),
    Library(Library),
}

pub(super) fn parse(bytes: &[u8], path: &Path, encoding: Option<Encoding>) -> Result<Parsed, Cause> {
    parse_with(bytes, path, || records::read_in(encoding, bytes, Some(path)))
}

/// `read` is for a file that is not a save.
pub(super) fn parse_with(
    bytes: &[u8],
    path: &Path,
    read: impl FnOnce() -> Result<Library, ReadError>,
) -> Result<Parsed, Cause> {
    let save = || Ok(Parsed::Save(Box::new(Save::parse(bytes)?)));
    let is_named_ron = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"));
    let start: Vec<u8> = bytes.iter().copied().filter(u8::is_ascii_graphic).take(9).collect();
    if start == b"(version:" {
        return save();
    }
    match read() {
        Err(ReadError::NotARecord | ReadError::Unclear(..)) if is_named_ron => save(),
        library => Ok(Parsed::Library(library?)),
    }
}

pub(crate) fn open(path: &Path, encoding: Option<Encoding>) -> Result<FileContents, Cause> {
    if is_yixin_db(path) && path.is_file() {
        return Ok(FileContents::Book(path.to_owned()));
    }
    Ok(match parse(&records::read_bytes(path)?, path, encoding)? {
        Parsed::Save(save) => FileContents::Save(save),
        Parsed::Library(mut library) => {
            let warnings = std::mem::take(&mut library.warnings);
            FileContents::Games { games: listed(library, path), warnings, unreadable: Vec::new() }
        }
    })
}

/// The games in a record, or the one in a save.
pub(crate) fn open_library(path: &Path) -> Result<Library, Cause> {
    open_library_in(None, path)
}

/// The same in an encoding that the player has chosen.
pub(crate) fn open_library_in(encoding: Option<Encoding>, path: &Path) -> Result<Library, Cause> {
    Ok(match parse(&records::read_bytes(path)?, path, encoding)? {
        Parsed::Save(save) => Library::of(record_of(&save, &save.plain_names())),
        Parsed::Library(library) => library,
    })
}

pub(crate) fn read_pasted(text: &str) -> Result<FileContents, Cause> {
    let library = records::read(text.as_bytes(), None)?;
    let games = library.games.into_iter().map(|record| ListedGame::new(record, None)).collect();
    Ok(FileContents::Games { games, warnings: library.warnings, unreadable: Vec::new() })
}

pub(crate) fn source_of(library: &Library, index: usize, path: &Path) -> Source {
    Source {
        path: path.to_owned(),
        format: library.format,
        encoding: library.encoding,
        fingerprint: library.games[index].fingerprint(),
        index,
        games: library.games.len(),
    }
}

pub(super) fn listed(library: Library, path: &Path) -> Vec<ListedGame> {
    let sources: Vec<Source> = (0..library.games.len()).map(|index| source_of(&library, index, path)).collect();
    library.games.into_iter().zip(sources).map(|(record, source)| ListedGame::new(record, Some(source))).collect()
}

pub(super) fn record_of(save: &Save, names: &BySeat<String>) -> Record {
    save.record(names, TimeZone::system().to_datetime(save.started_at).date())
}
