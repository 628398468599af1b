use std::fs;

use crate::desktop::{Desktop, wait_for};

fn start(new_game: &str) -> Desktop {
    let mut desktop = Desktop::new();
    fs::write(desktop.path("settings.ron"), format!("(version: 1, new_game: ({new_game}))")).unwrap();
    desktop.launch(&[]);
    desktop.keys("ctrl+n Return");
    desktop
}

#[test]
fn in_swap2_the_computer_takes_the_winning_colour_and_wins() {
    let mut desktop = start(r#"players: ("human", "level6"), rule: standard, opening: swap2"#);
    desktop.enter("h8 a1 h9");
    desktop.expect_text("autosave.ron", "Swap");
    let mut stones = 3;
    for point in ["a15", "o1", "o15", "a4", "o4", "a12", "o12", "d1"] {
        desktop.enter(point);
        stones += 2;
        if desktop.expect("autosave.ron", stones)["winner"].is_string() {
            break;
        }
    }
    let game = desktop.expect("autosave.ron", stones);
    assert_eq!((game["winner"].as_str(), game["black"].as_str()), (Some("black"), Some("level6")));
    desktop.expect_text("statistics.ron", "Some(Second)");
}

#[test]
fn a_taraguchi_opening_runs_through_ten_offers() {
    let mut desktop = start(r#"players: ("human", "human"), rule: renju, opening: taraguchi10"#);
    for (point, choice) in [("h8", "Return"), ("h9", "Down Return"), ("h7", "Return"), ("h6", "Down Down Return")] {
        desktop.enter(point);
        desktop.keys(choice);
    }
    // i8 mirrors g8, and is refused.
    desktop.enter("g8 i8 g9 g10 f10 f9 f8 e8 e9 e10 d10 g9 i7");
    let game = desktop.expect("autosave.ron", 6);
    assert_eq!((game["moves"][4].as_str(), game["moves"][5].as_str()), (Some("g9"), Some("i7")));
    let save = desktop.read("autosave.ron");
    assert_eq!(["Offer(", "Swap", "Keep", "OfferTen", "i8"].map(|word| save.matches(word).count()), [10, 1, 2, 1, 0]);
}

#[test]
fn a_guest_plays_and_does_not_outlive_a_killed_game() {
    let mut desktop = Desktop::new();
    fs::write(
        desktop.path("settings.ron"),
        format!("(version: 1, guest_seconds: 1, guest: Some({:?}))", env!("CARGO_BIN_EXE_pbrain-tengen")),
    )
    .unwrap();
    desktop.launch(&["--white", "guest"]);
    desktop.enter("h8");
    desktop.expect("autosave.ron", 2);
    let game = desktop.game.as_ref().unwrap().0.id().to_string();
    let statuses = fs::read_dir("/proc").unwrap().flatten().map(|entry| entry.path().join("stat"));
    let is_guest = |status: String| status.contains("pbrain") && status.split(' ').nth(3) == Some(&game);
    let guest = statuses.into_iter().find(|path| fs::read_to_string(path).is_ok_and(is_guest)).unwrap();
    desktop.game = None;
    wait_for("the guest to end", || {
        fs::read_to_string(&guest).map_or(true, |status| status.contains(") Z")).then_some(())
    });
}
