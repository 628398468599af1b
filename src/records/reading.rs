//! Reading a file in any format.

use std::{fs::File, io::Read, path::Path};

use super::{
    Library, ReadError,
    encoding::{Decoded, decode_checked},
    move_list, piskvork, playok, renlib, sgf,
};

pub(super) const LARGEST_FILE: u64 = 64 << 20;

/// A file's bytes, unless it is too large to be a record.
pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, ReadError> {
    let file = File::open(path)?;
    if file.metadata()?.len() > LARGEST_FILE {
        return Err(ReadError::TooLarge);
    }
    // A pipe or a device has no length, so the reading is bounded too.
    let mut bytes = Vec::new();
    file.take(LARGEST_FILE + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LARGEST_FILE {
        return Err(ReadError::TooLarge);
    }
    Ok(bytes)
}

/// Reads any format, which it tells by content. `path` serves only Gomocup's games, whose result is in their name.
pub(crate) fn read(bytes: &[u8], path: Option<&Path>) -> Result<Library, ReadError> {
    let mut library = Library::default();
    if renlib::recognises(bytes) {
        renlib::read(bytes, &mut library)?;
    } else {
        let Decoded { text, has_errors } = decode_checked(bytes);
        library.has_unread_text = has_errors;
        // A comment in SGF may quote any other format.
        let is_plainly_sgf = text.trim_start().starts_with('(') && sgf::recognises(&text);
        if text.trim().is_empty() {
            return Err(ReadError::Empty);
        } else if !is_plainly_sgf && piskvork::recognises(&text) {
            piskvork::read(&text, path, &mut library)?;
        } else if !is_plainly_sgf && playok::recognises(&text) {
            playok::read(&text, &mut library)?;
        } else if sgf::recognises(&text) {
            sgf::read(&text, &mut library)?;
        } else {
            move_list::read(&text, &mut library)?;
        }
    }
    if library.format.is_none() {
        library.has_unread_text = true;
    }
    if library.games.is_empty() { Err(ReadError::NotARecord) } else { Ok(library) }
}
