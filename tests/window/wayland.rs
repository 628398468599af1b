//! The game under Weston, which itself is a window on the virtual desktop and so gets real clicks and keys.

use std::process::{Command, Stdio};

use crate::desktop::{Desktop, Process, wait_for};

#[test]
fn under_wayland_the_window_fits_the_screen_and_takes_clicks_and_keys() {
    let mut desktop = Desktop::new();
    let mut weston = Command::new("weston");
    weston.args(["--backend=x11-backend.so", "--use-pixman", "--no-config", "--socket=wayland"]);
    weston.args(["--width=1000", "--height=760"]);
    weston.env("DISPLAY", desktop.display()).env("XDG_RUNTIME_DIR", desktop.path(""));
    let _weston = Process(weston.stderr(Stdio::null()).spawn().unwrap());
    desktop.window = desktop.focus("weston");
    wait_for("Weston's socket", || desktop.path("wayland").exists().then_some(()));

    let mut game = desktop.command();
    game.env_remove("DISPLAY").env("WAYLAND_DISPLAY", desktop.path("wayland")).args(["--white", "level2"]);
    desktop.game = Some(Process(game.spawn().unwrap()));
    desktop.expect_text("settings.ron", "width: 1000");
    desktop.settle();
    // Weston learns where the pointer is only as it comes in, and its window has opened under it.
    desktop.xdotool(&["mousemove", "0", "0"]).unwrap();
    desktop.click_at(350, 400);
    desktop.expect("autosave.ron", 2);
    desktop.keys("ctrl+s 4");
    desktop.expect("slots/4.ron", 2);
}
