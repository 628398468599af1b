//! The player's games: one SGF file for each, with every way that it went as a variation.

use std::path::{Path, PathBuf};

use jiff::{Timestamp, civil::DateTime, tz::Offset};

use super::{
    Home,
    files::{files_in, is_hidden, is_read_only, make_folder_for, remove, write_atomically},
    opening::{dated_record, listed, open_games, source_of},
    record_file,
};
use crate::{
    app::{Cause, Extension, FileContents, FileError, ListedGame, Save, Source},
    records::{self, GameFile, Record},
    rules::BySeat,
};

/// The length of the `20261225-184500` that a file's name starts with.
const TIME_LENGTH: usize = 15;
/// It is the game's start, in UTC.
const TIME_FORMAT: &str = "%Y%m%d-%H%M%S";

/// Writes a game into its file, beside whatever is there.
pub(super) fn keep_game(home: &Home, save: &Save, names: &BySeat<String>) -> Result<Option<Extension>, FileError> {
    let game = dated_record(save, names);
    let (path, game_file) = file_for(home, save, &game)?;
    let mut merged = game.clone();
    if let Some(game_file) = &game_file {
        merged.clone_from(&game_file.games[0]);
        merged.merge_game(&game);
    }
    let write = || -> Result<GameFile, Cause> {
        let text = records::write_sgf(&[merged]);
        let written = record_file::check_readable(text.as_bytes(), 1, &path)?;
        make_folder_for(&path)?;
        write_atomically(&path, text.as_bytes())?;
        Ok(written)
    };
    let written = write().map_err(|cause| cause.at(&path))?;
    home.keep_unfinished(save)?;
    Ok(game_file.map(|old| Extension { before: source_of(&old, 0, &path), after: source_of(&written, 0, &path), game }))
}

/// The game as its file has it, if that ends as the game does.
pub(super) fn find_kept(home: &Home, save: &Save) -> Option<ListedGame> {
    let game = dated_record(save, &save.plain_names());
    let (path, game_file) = file_for(home, save, &game).ok()?;
    listed(game_file?, &path).pop().filter(|kept| kept.record.moves() == game.moves())
}

/// The file that a game belongs in, and what is in it so far. One that something else has spoilt or locked is passed over.
fn file_for(home: &Home, save: &Save, game: &Record) -> Result<(PathBuf, Option<GameFile>), FileError> {
    let stem = format!("{}-{:08x}", save.started_at.strftime(TIME_FORMAT), save.id as u32);
    let mut path = home.games_folder().join(format!("{stem}.sgf"));
    let mut copies = 1;
    loop {
        match open_games(&path) {
            Ok(game_file) if can_take(&game_file, game) && !is_read_only(&path) => return Ok((path, Some(game_file))),
            Err(cause) if cause.is_missing() => return Ok((path, None)),
            Err(cause @ Cause::Io(..)) => return Err(cause.at(path)),
            _ => {
                copies += 1;
                path.set_file_name(format!("{stem}-{copies}.sgf"));
            }
        }
    }
}

fn can_take(game_file: &GameFile, game: &Record) -> bool {
    game_file.is_whole() && matches!(&game_file.games[..], [only] if only.starts_as(game))
}

/// The newest first, with the files that cannot be read.
pub(crate) fn list_my_games(home: &Home) -> Result<FileContents, Cause> {
    if let Err(cause) = std::fs::read_dir(home.games_folder()).map_err(Cause::from)
        && !cause.is_missing()
    {
        return Err(cause);
    }
    let mut games = Vec::new();
    let mut unreadable = Vec::new();
    for siblings in game_files(home).chunk_by(|a, b| start_time(a).is_some() && start_time(a) == start_time(b)) {
        let mut distinct: Vec<ListedGame> = Vec::new();
        for path in siblings {
            let game_file = open_games(path);
            if let Some(size) = game_file.as_ref().ok().and_then(GameFile::skipped_size) {
                unreadable.push(Cause::BoardSize(size.to_owned()).at(path));
            }
            match game_file {
                Ok(game_file) if game_file.games.len() > 1 => games.extend(listed(game_file, path)),
                Ok(game_file) => {
                    for mut game in listed(game_file, path) {
                        game.started_at = started_at(path);
                        game.unfinished = short_id(path).and_then(|id| home.unfinished(id)).map(Box::new);
                        if !distinct.iter().any(|known| is_part_of(&game.record, &known.record)) {
                            distinct.retain(|known| !is_part_of(&known.record, &game.record));
                            distinct.push(game);
                        }
                    }
                }
                Err(cause) => unreadable.push(cause.at(path)),
            }
        }
        games.extend(distinct);
    }
    games.sort_by_key(|game| std::cmp::Reverse(game.started_at));
    Ok(FileContents::Games { games, warnings: Vec::new(), unreadable })
}

/// The earlier stages of the game, which the list leaves out, go with it.
pub(super) fn delete_game(home: &Home, source: &Source) -> Result<(), FileError> {
    let only_game = |path: &Path| open_games(path).ok().filter(|game_file| game_file.games.len() == 1)?.games.pop();
    let deleted = only_game(&source.path);
    record_file::delete_game(source).map_err(|cause| cause.at(&source.path))?;
    if let Some(id) = short_id(&source.path) {
        home.drop_unfinished(id);
    }
    let (Some(deleted), Some(time)) = (deleted, start_time(&source.path)) else { return Ok(()) };
    for path in game_files(home).into_iter().filter(|path| start_time(path) == Some(time)) {
        if only_game(&path).is_some_and(|stage| is_part_of(&stage, &deleted)) {
            remove(&path).map_err(|error| Cause::from(error).at(path))?;
        }
    }
    Ok(())
}

/// A file that has been mended since it was listed stays.
pub(super) fn delete_unreadable(path: &Path) -> Result<(), FileError> {
    if open_games(path).is_ok_and(|game_file| !game_file.games.is_empty()) {
        return Err(Cause::CannotRewrite.at(path));
    }
    remove(path).map_err(|error| Cause::from(error).at(path))
}

pub(super) fn game_files(home: &Home) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> =
        files_in(&home.games_folder()).filter(|path| !is_hidden(path) && path.is_file()).collect();
    paths.sort_by(|a, b| b.cmp(a));
    paths
}

/// The first release wrote a file for each stage at which a game was set aside. They share this.
fn start_time(path: &Path) -> Option<&str> {
    let time = path.file_name()?.to_str()?.get(..TIME_LENGTH)?;
    time.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-').then_some(time)
}

/// The part of a game's id that its file's name has after the time.
fn short_id(path: &Path) -> Option<u32> {
    let digits = path.file_name()?.to_str()?.get(TIME_LENGTH + 1..)?.get(..8)?;
    u32::from_str_radix(digits, 16).ok()
}

fn started_at(path: &Path) -> Option<Timestamp> {
    Offset::UTC.to_timestamp(DateTime::strptime(TIME_FORMAT, start_time(path)?).ok()?).ok()
}

fn is_part_of(part: &Record, whole: &Record) -> bool {
    part.is_start_of(whole) || part.fingerprint() == whole.fingerprint()
}
