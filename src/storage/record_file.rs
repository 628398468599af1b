//! Saving a record to a file. Nothing that the file holds is lost unless the player was told and agreed.

use std::{
    hash::{DefaultHasher, Hasher},
    path::Path,
};

use super::{
    files::{is_same_file, remove, write_users_file},
    opening::{Parsed, parse, source_of},
};
use crate::{
    app::{Cause, Consent, Harm, Hazard, SaveOutcome, SaveRequest, Source},
    records::{self, Format, GameFile, Record},
};

/// What is in the file that is about to be written.
struct Existing {
    hash: u64,
    /// `None` if it is no record.
    game_file: Option<GameFile>,
}

/// What is to be written.
struct Plan {
    games: Vec<Record>,
    /// The place among them of the record that is being saved.
    index: usize,
    harms: Vec<Harm>,
}

impl Plan {
    fn alone(record: &Record, harms: Vec<Harm>) -> Self {
        Self { games: vec![record.clone()], index: 0, harms }
    }
}

pub(crate) fn save_record(request: &SaveRequest) -> Result<SaveOutcome, Cause> {
    let existing = read_existing(&request.path, request.source.as_ref())?;
    if request.is_in_place && !request.path.exists() {
        return Ok(SaveOutcome::SourceGone);
    }
    let Plan { games, index, mut harms } = match &existing {
        Some(existing) => plan(request, existing),
        None => Plan::alone(&request.record, Vec::new()),
    };
    let (bytes, losses) = records::write(&games, request.format)?;
    if let Some(existing) = existing {
        harms.extend(losses.iter().copied().map(Harm::Format));
        if !harms.is_empty() && request.consent != Consent::Replace(existing.hash) {
            let can_add = existing.game_file.is_some_and(|game_file| can_add_to(&game_file, request));
            return Ok(SaveOutcome::NeedsConsent(Hazard { file_hash: existing.hash, harms, can_add }));
        }
    }
    let written = check_readable(&bytes, games.len(), &request.path)?;
    write_users_file(&request.path, &bytes)?;
    Ok(SaveOutcome::Saved { source: source_of(&written, index, &request.path), losses })
}

/// Whatever Tengen writes, it opens. This gives the games as they will be read.
pub(crate) fn check_readable(bytes: &[u8], games: usize, path: &Path) -> Result<GameFile, Cause> {
    match records::read(bytes, Some(path)).map_err(Cause::from) {
        Ok(game_file) if game_file.games.len() == games => Ok(game_file),
        Err(cause @ (Cause::TooLarge(_) | Cause::OverLimit(_))) => Err(cause),
        _ => Err(Cause::WouldNotOpen),
    }
}

/// `None` if there is no file, or nothing in it.
fn read_existing(path: &Path, source: Option<&Source>) -> Result<Option<Existing>, Cause> {
    if !path.exists() {
        return Ok(None);
    }
    if !path.is_file() {
        return Err(Cause::NotAFile);
    }
    let bytes = records::read_bytes(path)?;
    let mut hasher = DefaultHasher::new();
    hasher.write(&bytes);
    // An encoding that the player chose holds for as long as the file has the game in it.
    let as_chosen = source.filter(|source| source.encoding.is_some()).and_then(|source| {
        let game_file = records::read_in(source.encoding, &bytes, Some(path)).ok()?;
        find(&game_file, source).map(|_| Parsed::Games(game_file))
    });
    let game_file = match as_chosen.map_or_else(|| parse(&bytes, path, None), Ok) {
        Err(Cause::Empty) => return Ok(None),
        Ok(Parsed::Games(game_file)) => Some(game_file),
        Ok(Parsed::Save(_)) | Err(_) => None,
    };
    Ok(Some(Existing { hash: hasher.finish(), game_file }))
}

fn plan(request: &SaveRequest, existing: &Existing) -> Plan {
    let record = &request.record;
    let is_source = request.source.as_ref().is_some_and(|source| is_same_file(&source.path, &request.path));
    let Some(game_file) = &existing.game_file else { return Plan::alone(record, vec![Harm::OtherContents]) };
    if request.consent == Consent::Add(existing.hash) && can_add_to(game_file, request) {
        let games = [&game_file.games[..], std::slice::from_ref(record)].concat();
        return Plan { games, index: game_file.games.len(), harms: Vec::new() };
    }

    let count = game_file.games.len();
    let mut plan = Plan::alone(record, Vec::new());
    match own_game(game_file, request) {
        Some(index) if request.format == Format::Sgf || count == 1 => {
            plan.games.clone_from(&game_file.games);
            plan.games[index] = record.clone();
            plan.index = index;
            if !is_source && request.consent != Consent::ByName {
                plan.harms.push(Harm::EarlierCopy);
            }
        }
        Some(_) => plan.harms.push(Harm::OtherGames(count - 1)),
        None if is_source && count == 1 => plan.harms.push(Harm::ChangedOnDisk),
        None if is_source => plan.harms.extend([Harm::ChangedOnDisk, Harm::OtherGames(count)]),
        // A game in progress that is saved again under the same name.
        None if count == 1 && request.consent == Consent::ByName && game_file.games[0].is_start_of(record) => {}
        None => plan.harms.push(Harm::OtherGames(count)),
    }
    if !game_file.is_whole() {
        plan.harms.push(Harm::UnreadParts);
    }
    plan
}

/// Where the file now has the game that the record was read as.
fn own_game(game_file: &GameFile, request: &SaveRequest) -> Option<usize> {
    find(game_file, request.source.as_ref()?)
}

fn find(game_file: &GameFile, source: &Source) -> Option<usize> {
    let is_it =
        |&index: &usize| game_file.games.get(index).is_some_and(|game| game.fingerprint() == source.fingerprint);
    [source.index].into_iter().chain(0..game_file.games.len()).find(is_it)
}

fn can_add_to(game_file: &GameFile, request: &SaveRequest) -> bool {
    request.format == Format::Sgf && game_file.format == Some(Format::Sgf) && game_file.is_whole()
}

/// Takes a game out of its file, and removes a file that held nothing else.
pub(super) fn delete_game(source: &Source) -> Result<(), Cause> {
    let Some(existing) = read_existing(&source.path, Some(source))? else { return Ok(()) };
    let mut game_file = existing.game_file.ok_or(Cause::CannotRewrite)?;
    let index = find(&game_file, source).ok_or(Cause::CannotRewrite)?;
    game_file.games.remove(index);
    if game_file.games.is_empty() && game_file.skipped_size().is_none() {
        return Ok(remove(&source.path)?);
    }
    if game_file.format != Some(Format::Sgf) || !game_file.is_whole() {
        return Err(Cause::CannotRewrite);
    }
    Ok(write_users_file(&source.path, records::write_sgf(&game_file.games).as_bytes())?)
}
