//! `.pos`: the number of moves, and a byte for each. It has no signature, so only its extension tells it.

use super::SIZE;
use crate::{
    records::{Flaw, GameFile, ReadError, builder::Builder},
    rules::{Point, Rule},
};

/// Some programs give the same extension to moves as text.
pub(in crate::records) fn is_binary(bytes: &[u8]) -> bool {
    let is_text = |byte: &u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    let Some((&count, places)) = bytes.split_first() else { return false };
    places.len() == usize::from(count) || !bytes.iter().all(is_text)
}

pub(in crate::records) fn read(bytes: &[u8], game_file: &mut GameFile) -> Result<(), ReadError> {
    let (&count, places) = bytes.split_first().ok_or(ReadError::Empty)?;
    let mut builder = Builder::new(SIZE.into(), Rule::Renju, game_file)?;
    for &place in places.iter().take(count.into()) {
        let point = Point::from_top((place % SIZE).into(), (place / SIZE).into(), SIZE);
        builder.place(point, &format!("byte {place:#04x}"));
    }
    if places.len() < count.into() {
        builder.warn(Flaw::CutShort);
    }
    builder.finish();
    Ok(())
}
