//! The window: one Bevy plugin a file, with the egui screens in `screens`.

mod art;
mod audio;
mod board;
mod files;
mod job;
mod keyboard;
mod launch;
mod locale;
mod play;
mod practice;
mod screens;
mod shell;
mod slots;
mod store;
mod study;
mod theme;
mod thumbnails;
mod wake;
mod widgets;
mod window;
mod words;

use std::process::ExitCode;

use bevy::prelude::*;
use clap::Parser;

use crate::storage::Home;

/// The order of the game's own systems within `Update`: the way of a move.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Step {
    /// The pointer, the keys, the clock and finished jobs ask for moves.
    Ask,
    /// Allowed moves enter the history.
    Play,
    /// Everything else follows from the history.
    React,
}

/// Runs the game on the process's arguments.
pub fn run() -> ExitCode {
    let arguments = launch::Arguments::parse();
    give_back_large_blocks();
    let mut app = App::new();
    app.insert_resource(arguments).insert_resource(store::DataFolder(Home::locate()));
    app.add_plugins((window::plugin, logic, presentation, launch::plugin));
    let exit = app.run();
    drop(app);
    job::wait_for_all();
    if exit.is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Left to itself, glibc keeps freed hash tables and frame buffers, a set for each thread that has made one.
fn give_back_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it only sets a threshold of the allocator, before any other thread exists.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
    }
}

/// All that runs without a window.
fn logic(app: &mut App) {
    app.configure_sets(Update, (Step::Ask, Step::Play, Step::React).chain());
    app.add_plugins((
        wake::plugin,
        shell::plugin,
        store::plugin,
        play::plugin,
        slots::plugin,
        study::plugin,
        practice::plugin,
    ));
}

fn presentation(app: &mut App) {
    app.add_plugins((art::plugin, audio::plugin, board::plugin, files::plugin, keyboard::plugin, locale::plugin));
    app.add_plugins((screens::plugin, theme::plugin, thumbnails::plugin));
}
