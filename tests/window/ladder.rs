use std::{
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use serde_json::Value;

use crate::desktop::{Desktop, Process, wait_for};

/// The colours of the first two opponents' emblems.
const EMBLEMS: [u32; 2] = [0x4f8f4a, 0xb8607f];
const PROGRESS_CARD: (i32, i32) = (870, 536);

/// What a strong level would play for Black.
fn strong_move(game: &Value) -> String {
    let mut engine = Command::new(env!("CARGO_BIN_EXE_pbrain-tengen"));
    engine.args(["--player", "level8"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut engine = Process(engine.spawn().unwrap());
    let mut request = String::from("START 15\nBOARD\n");
    for (index, point) in game["moves"].as_array().unwrap().iter().enumerate() {
        let (letter, number) = point.as_str().unwrap().split_at(1);
        let row = number.parse::<u8>().unwrap() - 1;
        request += &format!("{},{row},{}\n", letter.as_bytes()[0] - b'a', 1 + index % 2);
    }
    writeln!(engine.0.stdin.as_mut().unwrap(), "{request}DONE").unwrap();
    let mut lines = BufReader::new(engine.0.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
    let answer = lines.find(|line| line.starts_with(|first: char| first.is_ascii_digit())).unwrap();
    let (column, row) = answer.split_once(',').unwrap();
    format!("{}{}", char::from(b'a' + column.parse::<u8>().unwrap()), row.parse::<u8>().unwrap() + 1)
}

fn beat(desktop: &mut Desktop, opponent: &str) {
    let is_on = || desktop.show("autosave.ron").filter(|game| game["white"] == opponent);
    let mut game = wait_for(opponent, is_on);
    desktop.settle();
    while game["winner"].is_null() {
        let stones = game["moves"].as_array().unwrap().len();
        desktop.click(&strong_move(&game));
        let is_answered = |game: &Value| game["winner"].is_string() || game["moves"][stones + 1].is_string();
        game = wait_for("an answer", || desktop.show("autosave.ron").filter(is_answered));
    }
    assert_eq!(game["winner"], "black");
    desktop.settle();
}

#[test]
fn a_newcomer_beats_two_opponents_and_finds_them_on_the_progress_page_after_a_restart() {
    let mut desktop = Desktop::new();
    desktop.launch(&[]);
    desktop.keys("Return");
    beat(&mut desktop, "level1");
    desktop.keys("Return");
    beat(&mut desktop, "level2");
    desktop.close_window();
    desktop.expect_exit();

    desktop.launch(&[]);
    assert!(!EMBLEMS.iter().any(|&colour| desktop.shows_colour(colour)));
    desktop.click_at(PROGRESS_CARD.0, PROGRESS_CARD.1);
    wait_for("both opponents", || EMBLEMS.iter().all(|&colour| desktop.shows_colour(colour)).then_some(()));
    desktop.keys("Escape Return");
    assert_eq!(desktop.expect("autosave.ron", 0)["white"], "level3");
}
