//! SGF. `docs/sgf.md` lists the dialects that are read and the properties of our own.

mod details;
mod kept_points;
mod nodes;
mod read;
mod tokens;
mod values;
mod write;

pub(super) use kept_points::move_points;
pub(super) use read::{read, recognises};
pub(super) use write::write;
