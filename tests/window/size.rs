use crate::desktop::{Desktop, wait_for};

fn expect_size(desktop: &Desktop, size: &str) {
    let is_it = || desktop.xdotool(&["getwindowgeometry", &desktop.window]).filter(|answer| answer.contains(size));
    wait_for(&format!("a window of {size}"), is_it);
}

#[test]
fn the_window_opens_as_it_was_left_and_within_the_screen() {
    let mut desktop = Desktop::new();
    desktop.launch(&[]);
    desktop.xdotool(&["windowsize", &desktop.window, "930", "640"]).unwrap();
    desktop.expect_text("settings.ron", "width: 930");
    desktop.launch(&[]);
    expect_size(&desktop, "930x640");

    desktop.wmctrl(&["-r", &desktop.window, "-b", "add,maximized_vert,maximized_horz"]);
    desktop.expect_text("settings.ron", "maximised: true");
    desktop.launch(&[]);
    expect_size(&desktop, "1400x");
    desktop.wmctrl(&["-r", &desktop.window, "-b", "remove,maximized_vert,maximized_horz"]);
    expect_size(&desktop, "930x640");

    desktop.game = None;
    std::fs::write(desktop.path("settings.ron"), "(version: 1, window: Some((width: 3800, height: 2100)))").unwrap();
    desktop.launch(&[]);
    expect_size(&desktop, "1400x820");
}
