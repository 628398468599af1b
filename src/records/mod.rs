//! Game records: a tree of moves, and the file formats that hold one.
//!
//! Readers are tolerant, and no walk of a tree recurses: real files are irregular, and trees can be very deep.

mod builder;
mod championship;
mod chunks;
mod comparing;
mod diagram;
mod encoding;
mod errors;
mod format;
mod game_file;
mod games;
mod limits;
mod markup;
mod merging;
mod move_list;
mod piskvork;
mod players;
mod playok;
mod reading;
mod renjunet;
mod renlib;
mod sgf;
mod symbol;
#[cfg(test)]
mod tests;
mod transform;
mod tree;
mod typed;
mod value_note;
mod view;
mod words;
mod writing;
mod yixin;
mod yixin_db;

pub(crate) use diagram::{Caption, Diagram};
pub(crate) use encoding::{Encoding, decode};
pub(crate) use errors::{Flaw, Place, ReadError, Warning};
pub(crate) use format::{Format, has_extension};
pub(crate) use game_file::GameFile;
pub(crate) use limits::Limit;
pub(crate) use markup::Merit;
pub(crate) use merging::{MergeReport, Mismatch};
pub(crate) use reading::{LARGEST_FILE, read, read_bytes, read_in, read_in_passing};
pub(crate) use symbol::Symbol;
pub(crate) use transform::{OffBoard, Transform};
pub(crate) use tree::{Details, NodeId, Notes, Record, Score, Step};
pub(crate) use typed::read_opening;
pub(crate) use view::View;
pub(crate) use words::iso_date;
pub(crate) use writing::{Loss, WrongSize, write, write_sgf};
pub(crate) use yixin_db::{DbEntry, Verdict, YixinDb, is_yixin_db};
