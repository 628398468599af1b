//! The analysis tab: its controls, and what it has found, in the panel and on the board.

mod controls;
mod defences;
mod lines;
mod on_board;
mod panel;
mod proof;
mod remembered;

pub(super) use controls::pause_button;
pub(super) use on_board::mark;
pub(super) use panel::show;
