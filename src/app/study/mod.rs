//! The record that is being replayed, edited, analysed or reviewed. It is apart from the game in progress.

mod analysing;
mod analysis;
mod command;
mod document;
mod editing;
mod findings;
mod found_lines;
mod line;
mod noted_moves;
mod opening_map;
mod preferences;
mod review;
mod reviewing;
mod state;
mod toolbox;
mod tree_layout;

pub(crate) use analysis::{AnalysisCommand, AnalysisState};
pub(super) use command::{AfterSaving, GameVisit, ListToReopen, StudyStart, StudyVersion};
pub(crate) use command::{StudyCommand, Tab};
pub(crate) use editing::EditCommand;
pub(crate) use findings::Findings;
pub(crate) use found_lines::FoundLines;
pub(crate) use noted_moves::NotedMove;
pub(crate) use preferences::{BlankBoard, StudyPreferences};
pub(crate) use state::Study;
pub(crate) use toolbox::{Tool, Toolbox};
pub(crate) use tree_layout::{PlacedNode, TreeLayout};
