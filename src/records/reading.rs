//! Reading a file in any format.

use std::{fs::File, io::Read, path::Path};

use super::{
    Library, ReadError,
    encoding::{Decoded, decode, decode_checked},
    move_list, piskvork, playok, renlib, sgf,
};

const MIB: u64 = 1 << 20;
/// In bytes. Only SGF may be so large: it takes five times the room of a RenLib library that is saved in it.
pub(crate) const LARGEST_FILE: u64 = 512 * MIB;
/// The limit for every other format.
const LARGEST_OTHER_FILE: u64 = 64 * MIB;

/// A file's bytes, unless it is too large to be a record.
pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, ReadError> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    check_length(length, LARGEST_FILE)?;
    // A pipe or a device has no length, so the reading is bounded too.
    let mut bytes = Vec::with_capacity(length as usize);
    file.take(LARGEST_FILE + 1).read_to_end(&mut bytes)?;
    check_length(bytes.len() as u64, LARGEST_FILE)?;
    Ok(bytes)
}

fn check_length(length: u64, limit: u64) -> Result<(), ReadError> {
    if length > limit { Err(ReadError::TooLarge(limit / MIB)) } else { Ok(()) }
}

/// Reads any format, which it tells by content. `path` serves only Gomocup's games, whose result is in their name.
pub(crate) fn read(bytes: &[u8], path: Option<&Path>) -> Result<Library, ReadError> {
    let length = bytes.len() as u64;
    if length > LARGEST_OTHER_FILE {
        let limit = if starts_as_sgf(bytes) { LARGEST_FILE } else { LARGEST_OTHER_FILE };
        check_length(length, limit)?;
    }
    let mut library = Library::default();
    if renlib::recognises(bytes) {
        renlib::read(bytes, &mut library)?;
    } else {
        let Decoded { text, has_errors } = decode_checked(bytes);
        if text.trim().is_empty() {
            return Err(ReadError::Empty);
        }
        library.has_unread_text = has_errors;
        match TextFormat::of(&text) {
            TextFormat::Sgf => sgf::read(&text, &mut library)?,
            TextFormat::Piskvork => piskvork::read(&text, path, &mut library)?,
            TextFormat::PlayOk => playok::read(&text, &mut library)?,
            TextFormat::MoveList => move_list::read(&text, &mut library)?,
        }
    }
    if library.format.is_none() {
        library.has_unread_text = true;
    }
    if library.games.is_empty() { Err(ReadError::NotARecord) } else { Ok(library) }
}

/// Looks only at the top, so that a huge file of another kind is refused without being decoded.
fn starts_as_sgf(bytes: &[u8]) -> bool {
    let top = &bytes[..bytes.len().min(4096)];
    !renlib::recognises(bytes) && TextFormat::of(&decode(top)) == TextFormat::Sgf
}

#[derive(PartialEq)]
enum TextFormat {
    Sgf,
    Piskvork,
    PlayOk,
    MoveList,
}

impl TextFormat {
    fn of(text: &str) -> Self {
        // A comment in SGF may quote any other format.
        if text.trim_start().starts_with('(') && sgf::recognises(text) {
            return Self::Sgf;
        }
        if piskvork::recognises(text) {
            Self::Piskvork
        } else if playok::recognises(text) {
            Self::PlayOk
        } else if sgf::recognises(text) {
            Self::Sgf
        } else {
            Self::MoveList
        }
    }
}
