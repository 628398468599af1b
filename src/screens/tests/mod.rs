//! Each screen and dialog, found by its labels, clicked with a pointer, and opened twice.

mod analysis;
mod coaching;
mod desktops;
mod dialogs;
mod distant;
mod editing;
mod endings;
mod library;
mod look;
mod my_games;
mod openings;
mod other_programs;
mod panel;
mod people;
mod questions;
mod screens;
#[cfg(target_os = "linux")]
mod snapshots;
mod title;
mod window;
