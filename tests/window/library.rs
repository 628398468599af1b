use std::{fs, process::Command};

use serde_json::{Value, json};

use crate::desktop::{Desktop, wait_for};

/// Only Cy and Di reach h8 h9 i9, and they had the board turned.
const COLLECTION: &str = "
    (;GM[4]PB[Ann]PW[Bo]RE[B+R];B[hh];W[hg];B[hf];W[gg])
    (;GM[4]PB[Cy]PW[Di]RE[W+R];B[hh];W[gh];B[gi];W[ig];B[fj])
    (;GM[4]PB[Ed]PW[Flo]RE[B+R];B[hh];W[ig];B[jf])";

fn games_in_library(desktop: &Desktop) -> Option<u64> {
    let mut find = Command::new(env!("CARGO_BIN_EXE_tengen-cli"));
    let output = find.args(["library", "find", "--json"]).env("TENGEN_HOME", desktop.path("")).output().unwrap();
    serde_json::from_slice::<Value>(&output.stdout).ok()?["count"].as_u64()
}

/// Each key gets its own frames, since it may open a dialog or move the focus.
fn press(desktop: &Desktop, keys: &str) {
    for key in keys.split(' ') {
        desktop.keys(key);
        desktop.settle();
    }
}

#[test]
fn add_a_collection_follow_the_explorer_and_open_a_game() {
    let mut desktop = Desktop::new();
    fs::write(desktop.path("club.sgf"), COLLECTION).unwrap();
    let mut command = desktop.command();
    // With no dialog service, paths are typed.
    command.env("PATH", desktop.path("nothing"));
    desktop.run(command);
    assert!(!desktop.path("library.sqlite").exists());

    // Past "Explore" and "Find games" to "Add files".
    press(&desktop, "ctrl+l Tab Tab Return");
    desktop.xdotool(&["type", "club.sgf\r"]);
    wait_for("the games to be added", || games_in_library(&desktop).filter(|&count| count == 3));
    press(&desktop, "Return");
    desktop.expect_title("Untitled record - Tengen");

    for point in ["h8", "h9", "i9"] {
        desktop.click(point);
        desktop.settle();
    }
    // Backwards past the board, the other rules and the library's button to the only game.
    press(&desktop, "shift+Tab shift+Tab shift+Tab shift+Tab Return");
    desktop.expect_title("Cy vs Di - Tengen");

    press(&desktop, "ctrl+shift+s");
    desktop.xdotool(&["type", "turned.sgf\r"]);
    assert_eq!(desktop.expect("turned.sgf", 5)["moves"], json!(["h8", "h9", "i9", "g7", "j10"]));
}
