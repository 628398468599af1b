//! SGF. `docs/records.md` lists the dialects that are read and the three properties of our own.

mod read;
mod tokens;
mod values;
mod write;

pub(super) use read::{read, recognises};
pub(super) use values::{result, rules};
pub(super) use write::write;
