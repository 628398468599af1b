//! Everything round the match. `state.rs` has the data, and each other file one kind of change to it.

mod autosave;
mod coaching;
mod commands;
mod confirming;
mod exercises;
mod opening_files;
mod playing;
mod quitting;
mod reports;
mod saving_files;
mod state;
mod studying;
mod thinking;
mod time;

pub(crate) use state::{Locale, Session};
