use std::fs;

use serde_json::json;

use crate::desktop::Desktop;

fn answer_dialog(desktop: &Desktop, name: &str) {
    desktop.focus("zenity");
    std::thread::sleep(std::time::Duration::from_secs(2));
    desktop.keys("ctrl+l ctrl+a");
    desktop.xdotool(&["type", desktop.path(name).to_str().unwrap()]);
    std::thread::sleep(std::time::Duration::from_secs(1));
    desktop.keys("Return");
}

#[test]
fn open_a_file_through_the_dialog_step_back_play_on_and_save_it() {
    let mut desktop = Desktop::new();
    fs::write(desktop.path("club.sgf"), "(;GM[4]PB[Ann];B[hh];W[ig];B[ii];W[gg])").unwrap();
    desktop.launch(&[]);
    desktop.keys("ctrl+o");
    answer_dialog(&desktop, "club.sgf");
    desktop.expect_text("settings.ron", "club.sgf");
    desktop.focus("tengen");
    desktop.keys("Left Left");
    desktop.enter_in_record("c3");
    desktop.keys("ctrl+shift+s");
    answer_dialog(&desktop, "mine.sgf");
    let saved = desktop.expect("mine.sgf", 4);
    assert_eq!(saved["nodes"], 5);
    assert_eq!(saved["black"], "Ann");

    desktop.focus("tengen");
    desktop.keys("p Return");
    desktop.expect("autosave.ron", 3);
    desktop.reset_cursor();
    desktop.enter("m12");
    assert_eq!(desktop.expect("autosave.ron", 5)["moves"].as_array().unwrap()[2..4], [json!("c3"), json!("m12")]);
}

#[test]
fn edits_outlive_the_closed_window_and_then_save_to_their_own_file() {
    let mut desktop = Desktop::new();
    fs::write(desktop.path("club.sgf"), "(;GM[4]PB[Ann];B[hh];W[ig])").unwrap();
    desktop.launch(&["club.sgf"]);
    desktop.expect_title("club.sgf - Tengen");
    desktop.enter_in_record("g7");
    desktop.expect_title("club.sgf* - Tengen");
    desktop.close_window();
    desktop.expect_exit();
    desktop.expect("club.sgf", 2);

    desktop.launch(&["club.sgf"]);
    desktop.expect_title("club.sgf* - Tengen");
    desktop.keys("ctrl+s");
    desktop.expect_title("club.sgf - Tengen");
    assert_eq!(desktop.expect("club.sgf", 3)["moves"][2], "g7");
    assert!(!desktop.path("games").exists());
}

#[test]
fn with_no_dialog_service_a_path_can_be_typed() {
    let mut desktop = Desktop::new();
    fs::write(desktop.path("list.txt"), "h8 i9 j10").unwrap();
    let mut command = desktop.command();
    command.env("PATH", desktop.path("nothing"));
    desktop.run(command);
    desktop.keys("ctrl+o");
    desktop.settle();
    desktop.xdotool(&["type", "list.txt\r"]);
    desktop.expect_text("settings.ron", "list.txt");
}

#[test]
fn lose_a_game_review_it_and_retry_the_mistake() {
    let mut desktop = Desktop::new();
    fs::write(desktop.path("start.txt"), "h8 h9 j6 i9 e11 j9").unwrap();
    desktop.launch(&["start.txt", "--black", "human", "--white", "level6"]);
    desktop.expect("autosave.ron", 6);
    desktop.enter("a1");
    desktop.expect("autosave.ron", 8);
    desktop.enter("a15");
    assert_eq!(desktop.expect("autosave.ron", 10)["winner"], "white");

    desktop.keys("r");
    desktop.settle();
    desktop.keys("r");
    desktop.expect_text("progress.ron", "\"a1\"");
    desktop.settle();
    let review = std::process::Command::new(env!("CARGO_BIN_EXE_tengen-cli"))
        .args(["review", "--json"])
        .arg(desktop.path("autosave.ron"))
        .output();
    let review: serde_json::Value = serde_json::from_slice(&review.unwrap().stdout).unwrap();
    desktop.reset_cursor();
    // The losing move comes first: e11, move 5.
    desktop.enter(review["moves"][4]["best"].as_str().unwrap());
    desktop.expect_text("progress.ron", "streak: 1");
}
