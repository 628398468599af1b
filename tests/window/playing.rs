use serde_json::json;

use crate::desktop::{Desktop, wait_for};

#[test]
fn play_to_a_win_undo_save_be_killed_and_resume_from_the_slot() {
    let mut desktop = Desktop::new();
    desktop.launch(&["--black", "human", "--white", "human"]);
    // The centre and the four corners are clicked, which shows that the pointer finds every point.
    for (count, point) in (1..).zip(["h8", "a1", "i8", "a15", "j8", "o1", "k8", "o15", "l8"]) {
        desktop.click(point);
        desktop.expect("autosave.ron", count);
    }
    assert_eq!(desktop.expect("autosave.ron", 9)["winner"], "black");
    desktop.keys("ctrl+z ctrl+s 3");
    assert_eq!(desktop.expect("slots/3.ron", 8)["winner"], json!(null));
    desktop.keys("ctrl+z ctrl+z ctrl+y ctrl+s 3 Return");
    desktop.expect("slots/3.ron", 7);
    let picture = wait_for("the thumbnail", || tiny_skia::Pixmap::load_png(desktop.path("slots/3.png")).ok());
    assert!(picture.pixel(291, 291).unwrap().red() < 90, "no black stone at the centre");
    assert!(picture.pixel(273, 165).unwrap().red() > 180, "something covers the wood");

    std::fs::remove_file(desktop.path("slots/3.png")).unwrap();
    desktop.launch(&[]);
    wait_for("the thumbnail again", || desktop.path("slots/3.png").exists().then_some(()));
    desktop.keys("3 ctrl+z");
    desktop.expect("autosave.ron", 6);
    desktop.enter("g8");
    assert_eq!(desktop.expect("autosave.ron", 7)["moves"][6], "g8");
}

#[test]
fn the_title_leads_to_a_game_in_which_the_computer_answers() {
    let mut desktop = Desktop::new();
    desktop.launch(&[]);
    desktop.keys("Return Return");
    assert_eq!(desktop.expect("autosave.ron", 2)["white"], "level1");
    desktop.launch(&[]);
    desktop.keys("Return ctrl+z");
    desktop.expect("autosave.ron", 0);
}

#[test]
fn clicks_on_the_panel_off_the_board_on_a_stone_or_through_the_menu_place_nothing() {
    let mut desktop = Desktop::new();
    desktop.launch(&["--black", "human", "--white", "human"]);
    desktop.click("h8");
    desktop.click("h8");
    desktop.click_at(1000, 500);
    desktop.click_at(20, 400);
    desktop.keys("Escape");
    desktop.settle();
    desktop.click("b2");
    desktop.settle();
    desktop.click("c3");
    assert_eq!(desktop.expect("autosave.ron", 2)["moves"], json!(["h8", "c3"]));
}
