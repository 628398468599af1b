//! The window: Bevy's systems round the application, one plugin a file.

mod audio;
mod board;
mod draw;
mod effects;
mod exit;
mod intents;
mod launch;
mod library;
mod link;
mod mailbox;
mod model;
mod persist;
mod platform;
mod play;
mod reading;
mod states;
mod steps;
#[cfg(test)]
mod tests;
mod thinking;

use std::process::ExitCode;

use bevy::prelude::*;
use clap::Parser;

use crate::{app::Locale, storage::Home};

/// Runs the game on the process's arguments.
pub fn run() -> ExitCode {
    platform::console::attach();
    let arguments = launch::Arguments::try_parse().unwrap_or_else(|error| platform::console::exit_with(&error));
    let home = Home::locate();
    platform::failures::explain(&home.log_path(), || open_window(home, arguments))
}

fn open_window(home: Home, arguments: launch::Arguments) -> AppExit {
    let mut app = App::new();
    app.insert_resource(model::DataFolder(home));
    app.add_plugins((platform::window::plugin, platform::fonts::plugin));
    let locale = platform::fonts::locale(arguments.lang);
    add_logic(&mut app, locale);
    app.add_plugins((audio::plugin, board::plugin, draw::plugin, play::picking::plugin));
    app.add_plugins((platform::clipboard::plugin, platform::file_dialogs::plugin, platform::keyboard::plugin));
    app.add_plugins((platform::screen_reader::plugin, platform::window_size::plugin));
    app.world_mut().write_message(model::Asked(arguments.intent()));
    app.run()
}

/// All that runs without a window.
fn add_logic(app: &mut App, locale: Locale) {
    app.add_plugins((steps::plugin, platform::wake::plugin));
    persist::open_data_folder(app, locale);
    app.add_plugins((intents::plugin, effects::plugin, reading::plugin, library::plugin, states::plugin));
    app.add_plugins((thinking::plugin, link::plugin, play::plugin, board::stones::plugin));
}
