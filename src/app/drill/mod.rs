//! Drilling a repertoire: the player places the stones of one colour, and the computer follows the other's branches.

mod book_lines;
mod coverage;
mod repertoire;
mod state;

pub(super) use book_lines::game_of_opening;
pub(crate) use book_lines::record_of_opening;
pub(super) use repertoire::Repertoire;
pub(crate) use state::{Drill, DrillSource, DrillStatus, Miss, Remark};
