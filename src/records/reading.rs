//! Reading a file in any format.

use std::{fs::File, io::Read, ops::ControlFlow, path::Path};

use flate2::read::MultiGzDecoder;

use super::{
    Encoding, GameFile, ReadError, Record, championship,
    encoding::{Decoded, decode},
    game_file::BetweenGames,
    has_extension, piskvork, playok, renjunet, renlib, sgf, typed, yixin,
};

const MIB: u64 = 1 << 20;
/// In bytes, for RenjuNet's growing database, and for SGF, which takes five times the room of a RenLib library.
pub(crate) const LARGEST_FILE: u64 = 512 * MIB;
/// The limit for every other format.
const LARGEST_OTHER_FILE: u64 = 64 * MIB;
const GZIP: &[u8] = b"\x1f\x8b\x08";

/// A file's bytes, unless it is too large to be a record.
pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, ReadError> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    check_length(length, LARGEST_FILE)?;
    read_all(file, length)
}

/// A pipe, a device or a packed file has no known length, so the reading itself is bounded.
fn read_all(stream: impl Read, expected_length: u64) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::with_capacity(expected_length as usize);
    stream.take(LARGEST_FILE + 1).read_to_end(&mut bytes)?;
    check_length(bytes.len() as u64, LARGEST_FILE)?;
    Ok(bytes)
}

fn check_length(length: u64, limit: u64) -> Result<(), ReadError> {
    if length > limit { Err(ReadError::TooLarge(limit / MIB)) } else { Ok(()) }
}

/// Reads any format, which it tells by content. `path` serves the formats that have no signature, and Gomocup's games,
/// whose result is in their name.
pub(crate) fn read(bytes: &[u8], path: Option<&Path>) -> Result<GameFile, ReadError> {
    read_in(None, bytes, path)
}

/// The same in an encoding that the player has chosen.
pub(crate) fn read_in(encoding: Option<Encoding>, bytes: &[u8], path: Option<&Path>) -> Result<GameFile, ReadError> {
    read_with(encoding, bytes, path, &mut |_, _| ControlFlow::Continue(()))
}

/// Gives `take` the games of a large file as they are read, so that they are never all in memory, with the share of
/// the file that is done. It may end the reading. Games that it has not been given are in the result.
pub(crate) fn read_in_passing(
    bytes: &[u8],
    path: &Path,
    take: &mut dyn FnMut(Vec<Record>, f32) -> ControlFlow<()>,
) -> Result<GameFile, ReadError> {
    read_with(None, bytes, Some(path), &mut |game_file, share| {
        game_file.taken += game_file.games.len();
        take(std::mem::take(&mut game_file.games), share)
    })
}

fn read_with(
    encoding: Option<Encoding>,
    bytes: &[u8],
    path: Option<&Path>,
    between: BetweenGames,
) -> Result<GameFile, ReadError> {
    let mut game_file = GameFile { encoding, ..GameFile::default() };
    if bytes.starts_with(GZIP) {
        read_unpacked(&read_all(MultiGzDecoder::new(bytes), 0)?, path, &mut game_file, between)?;
        game_file.format = None;
    } else {
        read_unpacked(bytes, path, &mut game_file, between)?;
    }
    game_file.refuse_excess()?;
    if game_file.format.is_none() {
        game_file.has_unread_text = true;
    }
    if game_file.games_read() > 0 {
        return Ok(game_file);
    }
    match game_file.skipped_size() {
        Some(size) => Err(ReadError::Size(size.to_owned())),
        None => Err(ReadError::NotARecord),
    }
}

fn read_unpacked(
    bytes: &[u8],
    path: Option<&Path>,
    game_file: &mut GameFile,
    between: BetweenGames,
) -> Result<(), ReadError> {
    let length = bytes.len() as u64;
    if length > LARGEST_OTHER_FILE {
        check_length(length, if may_be_large(bytes) { LARGEST_FILE } else { LARGEST_OTHER_FILE })?;
    }
    if renlib::recognises(bytes) {
        return renlib::read(bytes, game_file);
    }
    let Decoded { text, has_errors } = game_file.encoding.unwrap_or_else(|| Encoding::guess(bytes)).decode(bytes);
    let format = TextFormat::of(&text, path);
    if format == TextFormat::Typed && is_named(path, "pos") && renlib::position::is_binary(bytes) {
        return renlib::position::read(bytes, game_file);
    }
    if text.trim().is_empty() {
        return Err(ReadError::Empty);
    }
    game_file.has_unread_text = has_errors;
    match format {
        TextFormat::Sgf => sgf::read(&text, game_file, between),
        TextFormat::RenjuNet => renjunet::read(&text, game_file, between),
        TextFormat::Piskvork => piskvork::read(&text, path, game_file),
        TextFormat::PlayOk => playok::read(&text, game_file),
        TextFormat::Championship => championship::read(&text, game_file),
        TextFormat::Yixin => yixin::read(&text, game_file),
        TextFormat::Typed => typed::read(&text, game_file),
    }
}

/// Looks only at the top, so that a huge file of another kind is refused without being decoded.
fn may_be_large(bytes: &[u8]) -> bool {
    let top = decode(&bytes[..bytes.len().min(4096)]);
    !renlib::recognises(bytes) && matches!(TextFormat::of(&top, None), TextFormat::Sgf | TextFormat::RenjuNet)
}

fn is_named(path: Option<&Path>, extension: &str) -> bool {
    path.is_some_and(|path| has_extension(path, extension))
}

#[derive(PartialEq)]
enum TextFormat {
    Sgf,
    RenjuNet,
    Piskvork,
    PlayOk,
    Championship,
    Yixin,
    Typed,
}

impl TextFormat {
    fn of(text: &str, path: Option<&Path>) -> Self {
        // A comment in SGF may quote any other format.
        if text.trim_start().starts_with('(') && sgf::recognises(text) {
            return Self::Sgf;
        }
        if renjunet::recognises(text) {
            Self::RenjuNet
        } else if piskvork::recognises(text, is_named(path, "rec")) {
            Self::Piskvork
        } else if playok::recognises(text) {
            Self::PlayOk
        } else if championship::recognises(text) {
            Self::Championship
        } else if sgf::recognises(text) {
            Self::Sgf
        } else if yixin::recognises(text, is_named(path, "sav")) {
            Self::Yixin
        } else {
            Self::Typed
        }
    }
}
