//! Everything round the match. `state.rs` has the data, and each other file one kind of change to it.

mod after_game;
mod autosave;
mod blank_board;
mod coaching;
mod commands;
mod confirming;
mod consulting;
mod distant_clocks;
mod distant_play;
mod drilling;
mod editing;
mod exercises;
mod going_back;
mod inviting;
mod joining;
mod library_commands;
mod link_reports;
mod linking;
mod log_exchange;
mod opening_files;
mod people;
mod playing;
mod quitting;
mod remembering;
mod reports;
mod saving_files;
mod starting;
mod state;
mod studying;
mod thinking;
mod time;
mod visiting;

pub(crate) use after_game::{NextStep, NextSteps};
pub(crate) use going_back::Retreat;
pub(crate) use state::{Locale, Session};
