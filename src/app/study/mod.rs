//! The record that is being replayed, edited, analysed or reviewed. It is apart from the game in progress.

mod command;
mod document;
mod findings;
mod line;
mod preferences;
mod review;
mod state;

pub(super) use command::{AfterSaving, ListToReopen, StudyStart, StudyVersion};
pub(crate) use command::{StudyCommand, Tab};
pub(crate) use findings::Findings;
pub(crate) use preferences::{BlankBoard, StudyPreferences};
pub(crate) use state::Study;
