//! What is asked before something is lost.

use egui::{Key, Modifiers};

use super::{screens::GAME, window::Window};
use crate::{
    app::{tests::table::Table, *},
    rules::Ending,
};

#[test]
fn resigning_and_a_draw_are_asked_about_first() {
    let mut window = Window::new(Table::playing("human", "human", "h8"));
    for (item, yes, ending) in [("Resign", "Resign", Ending::Resignation), ("Offer a draw", "Agree", Ending::Agreement)]
    {
        for answer in ["Cancel", yes] {
            assert!(!window.table().game.is_over());
            window.click("Menu");
            window.click(item);
            window.click(answer);
        }
        assert_eq!(window.table().game.state().outcome().unwrap().ending, ending);
        window.click("Undo");
    }
}

#[test]
fn deleting_several_moves_is_asked_about_first() {
    let mut window = Window::new(Table::studying("club.sgf", GAME));
    window.ask(StudyCommand::Seek(2));
    for (answer, moves) in [("Cancel", 5), ("Delete", 1)] {
        window.key(Modifiers::NONE, Key::Delete);
        window.click(answer);
        assert_eq!(window.table().study().record().move_count(), moves);
    }
}

#[test]
fn closing_an_edited_record_offers_to_save_it() {
    let mut window = Window::new(Table::studying("club.sgf", GAME));
    for (answer, moves) in [("Don’t save", 5), ("Save", 6)] {
        window.table().click("c3");
        window.click("Menu");
        window.click("Close the record");
        window.expect("club.sgf has changes that are not saved.");
        window.click(answer);
        assert!(window.table().session.study().is_none());
        assert_eq!(window.table().games_in("club.sgf")[0].move_count(), moves);
        window.ask(FileCommand::Open("club.sgf".into(), Seating::default()));
    }
}

#[test]
fn saving_over_a_collection_says_what_would_go_and_enter_only_adds() {
    let mut window = Window::new(Table::playing("human", "human", "h8"));
    window.table().write("club.sgf", &GAME.repeat(3));
    for games in [3, 4] {
        window.click("Menu");
        window.click("Save as…");
        window.type_into("Path of the file", "club");
        window.key(Modifiers::NONE, Key::Enter);
        window.expect(&format!("{games} games that are in it"));
        if games == 3 { window.key(Modifiers::NONE, Key::Enter) } else { window.click("Replace") }
    }
    assert_eq!(window.table().outlines("club.sgf"), ["h8"]);
}

#[test]
fn enter_does_not_save_over_a_flawed_file() {
    let flawed = "(;SZ[15];B[hh];W[hh];B[aa])";
    let mut window = Window::new(Table::studying("club.sgf", flawed));
    window.click("OK");
    for _ in 0..2 {
        window.key(Modifiers::COMMAND, Key::S);
        window.expect("the parts of it that Tengen could not read");
        window.key(Modifiers::NONE, Key::Enter);
        window.expect("Path of the file");
        window.click("Cancel");
        window.expect_no_dialog();
    }
    assert_eq!(window.table().read("club.sgf"), flawed);
}

#[test]
fn a_diagram_replaces_a_file_only_if_the_player_agrees() {
    let mut window = Window::new(Table::studying("club.sgf", GAME));
    window.table().write("board.png", "old");
    for (answer, is_old) in [("Cancel", true), ("Replace", false)] {
        window.click("Menu");
        window.click("Copy or export…");
        window.click("Save the picture…");
        window.type_into("Path of the file", "board");
        window.click("OK");
        window.click(answer);
        assert_eq!(std::fs::read(window.table().path("board.png")).unwrap() == b"old", is_old);
    }
}

#[test]
fn a_game_that_cannot_be_kept_stays_unless_the_player_insists() {
    let mut window = Window::new(Table::playing("human", "human", "h8 i9"));
    window.table().block("home/games");
    window.key(Modifiers::COMMAND, Key::N);
    for (answer, stones) in [("Cancel", 2), ("Go on anyway", 0)] {
        window.click("Start");
        window.click("Try again");
        window.expect("Your game could not be kept");
        window.click(answer);
        assert_eq!(window.table().stones(), stones);
    }
}

#[test]
fn quitting_with_unwritten_work_needs_the_players_word() {
    let mut window = Window::new(Table::playing("human", "human", ""));
    window.table().block("home/autosave.ron");
    window.table().click("h8");
    window.escape();
    for (answer, has_exited) in [("Cancel", false), ("Quit anyway", true)] {
        window.click("Quit");
        window.click(answer);
        assert_eq!(window.table().has_exited, has_exited);
    }
}

#[test]
fn a_save_that_failed_is_tried_again() {
    let mut window = Window::new(Table::playing("human", "human", "h8"));
    for (key, name) in [(Key::Num1, "home/slots/1.ron"), (Key::Num2, "home/slots/2.ron")] {
        window.table().block("home/slots");
        window.key(Modifiers::COMMAND, Key::S);
        window.key(Modifiers::NONE, key);
        window.expect("Nothing has changed.");
        window.table().unblock("home/slots");
        window.click("Try again");
        assert_eq!(window.table().outlines(name), ["h8"]);
    }
}
