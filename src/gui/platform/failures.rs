//! The log, and what to say when the window cannot start or cannot go on.

use std::{
    io::Write,
    panic::{self, UnwindSafe},
    path::Path,
    process::{self, ExitCode},
};

use bevy::{
    log::{BoxedLayer, Level, LogPlugin, tracing_subscriber},
    prelude::*,
};

use super::console;
use crate::{
    gui::model::DataFolder,
    storage::LogFile,
    text::{Text, file, language_for, tr},
};

const NO_DISPLAY: &str = "there is no display to open a window on. Run Tengen from a desktop, or set DISPLAY or \
    WAYLAND_DISPLAY. On Debian and Ubuntu, X11 also needs: sudo apt install libxcursor1 libxi6 libx11-xcb1";
const NO_DRIVER: &str = "no graphics driver was found that works. Tengen needs Vulkan, DirectX 12 or Metal. On Debian and \
    Ubuntu: sudo apt install mesa-vulkan-drivers. Elsewhere, update the graphics card's driver";
const NO_KEYBOARD: &str = "a keyboard library is missing. On Debian and Ubuntu: sudo apt install libxkbcommon-x11-0";

/// Words in the panics of Bevy and winit when the machine lacks something, each with its advice.
const KNOWN_PANICS: [(&str, &str); 5] = [
    ("event loop", NO_DISPLAY),
    ("find a GPU", NO_DRIVER),
    ("wgpu surface", NO_DRIVER),
    ("RequestDeviceError", NO_DRIVER),
    ("libxkbcommon", NO_KEYBOARD),
];

/// The game's own news and everybody's errors go to the console and to the log file.
pub(super) fn log_plugin() -> LogPlugin {
    LogPlugin { level: Level::ERROR, filter: "tengen=info".into(), custom_layer: file_layer, ..default() }
}

fn file_layer(app: &mut App) -> Option<BoxedLayer> {
    let file = LogFile(app.world().resource::<DataFolder>().log_path());
    Some(Box::new(tracing_subscriber::fmt::layer().with_ansi(false).with_writer(move || file.clone())))
}

/// Runs the game, and tells the player if it ends by a failure. `log_file` is where the failure's cause is written.
pub(in crate::gui) fn explain(log_file: &Path, game: impl FnOnce() -> AppExit + UnwindSafe) -> ExitCode {
    log_panics(log_file);
    let key = match panic::catch_unwind(game) {
        Ok(AppExit::Success) => return ExitCode::SUCCESS,
        // Only the renderer ends the game with an error.
        Ok(AppExit::Error(_)) => "fatal.graphics",
        Err(_) => "fatal.crash",
    };
    let words = in_system_language(key, log_file);
    eprintln!("{words}");
    console::show_if_unseen(rfd::MessageLevel::Error, &words);
    ExitCode::FAILURE
}

/// A known panic becomes advice, and ends the program. Any other is logged, on whatever thread it happens.
fn log_panics(log_file: &Path) {
    let log_file = log_file.to_owned();
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        let Some(&(_, advice)) = KNOWN_PANICS.iter().find(|(sign, _)| message.contains(sign)) else {
            error!("version {} {panic}", env!("CARGO_PKG_VERSION"));
            usual(panic);
            return;
        };
        eprintln!("error: {advice}");
        writeln!(LogFile(log_file.clone()), "{message}").ok();
        let key = if advice == NO_DRIVER { "fatal.graphics" } else { "fatal.crash" };
        console::show_if_unseen(rfd::MessageLevel::Error, &in_system_language(key, &log_file));
        process::exit(1);
    }));
}

/// The settings may not have been read, or may be gone.
fn in_system_language(key: &str, log_file: &Path) -> String {
    let text = Text::of(language_for(sys_locale::get_locales()));
    tr!(text, key, log = file(log_file))
}
