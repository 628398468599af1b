//! Game records: a tree of moves, and the file formats that hold one.
//!
//! Readers are tolerant, and nothing here recurses: real files are irregular, and trees can be very deep.

mod builder;
mod chunks;
mod comparing;
mod diagram;
mod encoding;
mod errors;
mod format;
mod games;
mod library;
mod move_list;
mod piskvork;
mod players;
mod playok;
mod reading;
mod renlib;
mod sgf;
#[cfg(test)]
mod tests;
mod tree;
mod view;
mod writing;

pub(crate) use diagram::draw_diagram;
pub(crate) use encoding::decode;
pub(crate) use errors::{Flaw, ReadError, Warning};
pub(crate) use format::Format;
pub(crate) use library::Library;
pub(crate) use move_list::read_opening;
pub(crate) use reading::{LARGEST_FILE, read, read_bytes};
pub(crate) use tree::{Details, NodeId, Notes, Record, Score, Step};
pub(crate) use view::View;
pub(crate) use writing::{Loss, write};
