//! The side panel, and the way back from each screen.

use super::{screens::GAME, window::Window};
use crate::{
    app::{tests::table::Table, *},
    rules::{BySeat, TimeControl},
};

#[test]
fn the_latest_move_is_in_the_list_however_long_the_game() {
    let mut window = Window::smallest(Table::playing("human", "human", ""));
    window.expect_in_sight("None yet");
    for row in [1, 4, 7, 10] {
        for column in 'a'..='o' {
            window.table().click(&format!("{column}{row}"));
        }
    }
    window.settle();
    window.expect("60. o10");
    assert!(!window.shows("1. a1"));
    window.click("Undo");
    window.expect("59. n10");
    assert!(!window.shows("60. o10"));
}

#[test]
fn the_smallest_window_has_room_for_clocks_and_the_coachs_offer() {
    let mut table = Table::new();
    table.start_with(GameChoices {
        occupants: BySeat([Occupant::Person, "level3".parse().unwrap()]),
        time_control: TimeControl::Total { seconds: 600, increment: 0 },
        ..GameChoices::default()
    });
    table.play("h8 h9 h7 i9 g7 j9");
    table.ask(MatchCommand::Coach(true));
    table.click("a1");
    table.think();
    let window = Window::smallest(table);
    for part in ["Whiskers", "10:00", "a1 does not block", "Take it back", "Keep my move", "Waiting for you", "Hint"] {
        window.expect_in_sight(part);
    }
}

#[test]
fn the_sound_button_mutes_and_unmutes() {
    let mut window = Window::new(Table::playing("human", "human", ""));
    for (label, is_muted) in [("Turn the sound off", true), ("Turn the sound on", false)] {
        window.click(label);
        assert_eq!(window.table().session.settings().muted, is_muted);
    }
}

#[test]
fn going_back_retraces_the_way_and_ends_at_the_title() {
    let mut window = Window::smallest(Table::playing("human", "human", "h8"));
    for entry in ["Analyse", "Edit this position"] {
        window.click("Menu");
        window.click(entry);
    }
    for (label, screen) in [("Back", Screen::Study), ("Back to my game", Screen::Play), ("Title screen", Screen::Title)]
    {
        window.expect_in_sight(label);
        window.click(label);
        assert_eq!(window.table().session.screen(), screen);
    }
}

#[test]
fn going_back_from_an_edited_record_keeps_its_changes() {
    let mut window = Window::new(Table::studying("club.sgf", GAME));
    window.table().click("c3");
    window.click("Title screen");
    assert_eq!(window.table().session.screen(), Screen::Title);
    assert!(window.table().study().is_edited());
}

#[test]
fn the_menu_of_a_record_fits_the_smallest_window() {
    let mut window = Window::smallest(Table::studying("club.sgf", GAME));
    window.click("Menu");
    for label in ["Make this the main line", "Delete from this move on", "Close the record", "Quit", "Coordinates"] {
        window.expect_in_sight(label);
    }
}

#[test]
fn help_shows_at_once_that_the_game_is_not_rated() {
    let mut table = Table::new();
    table.start("human", "level1");
    table.play("h8 a1");
    let mut window = Window::smallest(table);
    window.click("Hint");
    window.expect_in_sight("Not rated");
}

#[test]
fn a_pass_has_its_place_among_the_moves() {
    let mut table = Table::new();
    let occupants = crate::rules::BySeat([Occupant::Person; 2]);
    table.start_with(GameChoices { occupants, rule: crate::rules::Rule::Renju, ..GameChoices::default() });
    table.play("h8");
    table.ask(table.game.request_by(table.game.state().actor(), crate::rules::Action::Pass));
    table.play("i8");
    let window = Window::new(table);
    window.expect("Pass");
    window.expect("2. i8");
}
