//! The library as the player sees it: what is asked of it, what it has answered, and what is being added to it.

mod answers;
mod changes;
mod command;
mod finder;
mod messages;
mod remembering;
mod state;

pub(crate) use changes::Activity;
pub(crate) use command::LibraryCommand;
pub(crate) use finder::FinderForm;
pub(crate) use messages::{
    LibraryAnswer, LibraryChange, LibraryJob, LibraryQuery, LibraryQuestion, LibraryReport, PositionValue,
};
pub(super) use remembering::has_caught_up;
pub(crate) use state::LibraryState;
