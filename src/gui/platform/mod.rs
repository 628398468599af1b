//! What the game needs from the desktop.

pub(super) mod clipboard;
pub(super) mod console;
pub(super) mod failures;
pub(super) mod file_dialogs;
#[cfg(target_os = "macos")]
mod finder;
pub(super) mod fonts;
pub(super) mod keyboard;
pub(super) mod screen_reader;
pub(super) mod time;
pub(super) mod wake;
pub(super) mod window;
pub(super) mod window_size;
