//! The log, and what to say when the window cannot start.

use bevy::{
    log::{BoxedLayer, Level, LogPlugin, tracing_subscriber},
    prelude::*,
};

use crate::{gui::model::DataFolder, storage::LogFile};

const NO_DISPLAY: &str = "there is no display to open a window on. Run Tengen from a desktop, or set DISPLAY or \
    WAYLAND_DISPLAY. On Debian and Ubuntu, X11 also needs: sudo apt install libxcursor1 libxi6 libx11-xcb1";
const NO_DRIVER: &str = "no graphics driver was found. Tengen needs Vulkan, DirectX 12 or Metal. On Debian and \
    Ubuntu: sudo apt install mesa-vulkan-drivers. Elsewhere, update the graphics card's driver";
const NO_KEYBOARD: &str = "a keyboard library is missing. On Debian and Ubuntu: sudo apt install libxkbcommon-x11-0";

/// Words in the panics of Bevy and winit when the machine lacks something, each with its advice.
const KNOWN_PANICS: [(&str, &str); 4] =
    [("event loop", NO_DISPLAY), ("find a GPU", NO_DRIVER), ("wgpu surface", NO_DRIVER), ("libxkbcommon", NO_KEYBOARD)];

/// The game's own news and everybody's errors go to the console and to the log file.
pub(super) fn log_plugin() -> LogPlugin {
    LogPlugin { level: Level::ERROR, filter: "tengen=info".into(), custom_layer: file_layer, ..default() }
}

fn file_layer(app: &mut App) -> Option<BoxedLayer> {
    let file = LogFile(app.world().resource::<DataFolder>().log_path());
    Some(Box::new(tracing_subscriber::fmt::layer().with_ansi(false).with_writer(move || file.clone())))
}

/// A known panic becomes advice. Any other is logged, on whatever thread it happens.
pub(super) fn explain_panics() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        let Some((_, advice)) = KNOWN_PANICS.iter().find(|(sign, _)| message.contains(sign)) else {
            error!("version {} {panic}", env!("CARGO_PKG_VERSION"));
            usual(panic);
            return;
        };
        eprintln!("error: {advice}");
        // There is no console to read it in.
        #[cfg(windows)]
        rfd::MessageDialog::new().set_title("Tengen").set_description(*advice).show();
        std::process::exit(1);
    }));
}
