//! Reads a file that a player names, which may be a save or any record.

use std::path::Path;

use jiff::tz::TimeZone;

use super::document::Document;
use crate::{
    app::{Cause, FileContents, Invitation, InvitationError, ListedGame, Save, Source},
    records::{self, Encoding, GameFile, ReadError, Record, is_yixin_db},
    rules::BySeat,
};

pub(super) enum Parsed {
    Save(Box<Save>),
    Games(GameFile),
}

pub(super) fn parse(bytes: &[u8], path: &Path, encoding: Option<Encoding>) -> Result<Parsed, Cause> {
    parse_with(bytes, path, || records::read_in(encoding, bytes, Some(path)))
}

/// `read` is for a file that is not a save.
pub(super) fn parse_with(
    bytes: &[u8],
    path: &Path,
    read: impl FnOnce() -> Result<GameFile, ReadError>,
) -> Result<Parsed, Cause> {
    let save = || Ok(Parsed::Save(Box::new(Save::parse(bytes)?)));
    let start: Vec<u8> = bytes.iter().copied().filter(u8::is_ascii_graphic).take(9).collect();
    if start == b"(version:" {
        return save();
    }
    match read() {
        Err(ReadError::NotARecord | ReadError::Unclear(..)) if records::has_extension(path, "ron") => save(),
        game_file => Ok(Parsed::Games(game_file?)),
    }
}

pub(crate) fn open(path: &Path, encoding: Option<Encoding>) -> Result<FileContents, Cause> {
    if is_yixin_db(path) && path.is_file() {
        return Ok(FileContents::Book(path.to_owned()));
    }
    Ok(match parse(&records::read_bytes(path)?, path, encoding)? {
        Parsed::Save(save) => FileContents::Save(save),
        Parsed::Games(mut game_file) => {
            let warnings = std::mem::take(&mut game_file.warnings);
            FileContents::Games { games: listed(game_file, path), warnings, unreadable: Vec::new() }
        }
    })
}

/// The games in a record, or the one in a save.
pub(crate) fn open_games(path: &Path) -> Result<GameFile, Cause> {
    open_games_in(None, path)
}

/// The same in an encoding that the player has chosen.
pub(crate) fn open_games_in(encoding: Option<Encoding>, path: &Path) -> Result<GameFile, Cause> {
    Ok(match parse(&records::read_bytes(path)?, path, encoding)? {
        Parsed::Save(save) => GameFile::of(dated_record(&save, &save.plain_names())),
        Parsed::Games(game_file) => game_file,
    })
}

pub(crate) fn read_pasted(text: &str) -> Result<FileContents, Cause> {
    let read = records::read(text.as_bytes(), None);
    match text.parse::<Invitation>() {
        Err(InvitationError::Missing) => {}
        Err(_) if read.is_ok() => {}
        _ => return Ok(FileContents::Invitation(text.to_owned())),
    }
    let game_file = read?;
    let games = game_file.games.into_iter().map(|record| ListedGame::new(record, None)).collect();
    Ok(FileContents::Games { games, warnings: game_file.warnings, unreadable: Vec::new() })
}

pub(crate) fn source_of(game_file: &GameFile, index: usize, path: &Path) -> Source {
    Source {
        path: path.to_owned(),
        format: game_file.format,
        encoding: game_file.encoding,
        fingerprint: game_file.games[index].fingerprint(),
        index,
        games: game_file.games.len(),
    }
}

pub(super) fn listed(game_file: GameFile, path: &Path) -> Vec<ListedGame> {
    let sources: Vec<Source> = (0..game_file.games.len()).map(|index| source_of(&game_file, index, path)).collect();
    game_file.games.into_iter().zip(sources).map(|(record, source)| ListedGame::new(record, Some(source))).collect()
}

/// Its date is the local day on which the game began.
pub(super) fn dated_record(save: &Save, names: &BySeat<String>) -> Record {
    save.record(names, TimeZone::system().to_datetime(save.started_at).date())
}
