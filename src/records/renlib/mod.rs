//! RenLib's `.lib`, a tree on 15×15, and its `.pos`, one line.

mod layout;
pub(super) mod position;
mod read;
mod write;

pub(super) use layout::SIZE;
pub(super) use read::{read, recognises};
pub(super) use write::{holds_notes, write};
