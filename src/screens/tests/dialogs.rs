//! New game, the slots, the settings, the help and the dialogs of records.

use egui::{Key, Modifiers};

use super::{screens::GAME, window::Window};
use crate::{
    app::{tests::table::Table, *},
    rules::{Colour, Opening, Seat, TimeControl},
};

#[test]
fn the_list_of_players_can_be_used_each_time_that_new_game_opens() {
    let mut window = Window::new(Table::playing("human", "human", ""));
    for (label, name) in [("Skylark", "level5"), ("Hopper", "level2"), ("Bastion", "level7")] {
        window.click("Menu");
        window.click("New game");
        window.click("Watch a game");
        window.click("White’s player");
        window.click_part(label);
        window.click("Start");
        assert_eq!(window.table().game.save().occupants[Seat::Second].to_string(), name);
    }
}

#[test]
fn new_game_unfolds_to_the_board_the_opening_and_the_clock() {
    let mut window = Window::new(Table::new());
    for _ in 0..2 {
        window.click("New game");
        window.click_part("Rules:");
        window.click("19");
        window.click("Opening rule");
        window.click("Swap2");
        window.click("Per move");
        window.click("Time");
        window.click("10 seconds");
        let Some(Dialog::NewGame(form)) = window.table().session.dialogs().last() else { panic!("it has closed") };
        assert_eq!(form.choices.size, 19);
        assert_eq!(form.choices.opening, Opening::Swap2);
        assert_eq!(form.choices.time_control, TimeControl::PerMove { seconds: 10 });
        window.click("Close");
    }
}

#[test]
fn a_slots_card_shows_the_result_of_a_finished_game() {
    let mut window = Window::smallest(Table::playing("human", "human", "h8 a1 i8 a2 j8 a3 k8 a4 l8"));
    window.ask(FileCommand::SaveSlot(Slot::new(4).unwrap()));
    window.ask(Dialog::Slots(SlotPurpose::Load));
    window.expect("Player 1 wins, Today");
}

#[test]
fn slots_are_saved_overwritten_loaded_and_deleted() {
    let mut window = Window::new(Table::playing("human", "human", "h8"));
    for _ in 0..2 {
        window.click("Menu");
        window.click("Save");
        window.click("Slot 2: Empty slot");
        window.expect_no_dialog();
        window.key(Modifiers::COMMAND, Key::S);
        window.key(Modifiers::NONE, Key::Num2);
        window.key(Modifiers::NONE, Key::Enter);
        window.expect_no_dialog();
        window.click("Undo");
        window.click("Menu");
        window.click("Load");
        window.click_part("Slot 2: Player 1 vs Player 2");
        assert_eq!(window.table().stones(), 1);
        window.ask(Dialog::Slots(SlotPurpose::Load));
        window.click("Delete slot 2");
        window.click("Delete");
        window.expect("Slot 2: Empty slot");
        window.escape();
    }
}

#[test]
fn each_page_of_the_settings_takes_effect_at_once() {
    let mut window = Window::new(Table::new());
    for (pace, seconds, is_on) in [("5 seconds", 5, true), ("10 seconds", 10, false)] {
        window.click("Settings");
        window.click("Mute");
        window.click("Look");
        window.click("High-contrast board");
        window.click("Guest engine");
        window.click("Per move");
        window.click(pace);
        window.click("Close");
        let settings = window.table().session.settings();
        assert_eq!([settings.muted, settings.high_contrast], [is_on; 2]);
        assert_eq!(settings.guest_seconds, seconds);
    }
    window.click("Settings");
    window.click("Language");
    window.click("简体中文");
    window.expect("设置");
}

#[test]
fn the_help_leads_to_the_keys() {
    let mut window = Window::new(Table::new());
    for _ in 0..2 {
        window.click("How to play");
        window.click("Keys (F1)");
        window.expect("Save to its file");
        window.click("Done");
        window.click("Close");
        window.expect_no_dialog();
    }
}

#[test]
fn a_puzzle_is_picked_by_its_theme_and_leads_back_there() {
    let mut window = Window::new(Table::new());
    window.click("Puzzles");
    window.click_part("Only defence");
    for label in ["Play the next puzzle", "Chapter 1, puzzle 3,"] {
        window.click_part(label);
        window.expect("Find the only defence.");
        window.click("Leave");
    }
}

#[test]
fn records_are_opened_by_a_typed_path_again_as_recent_and_by_pasting() {
    let mut window = Window::new(Table::new());
    window.table().write("club.sgf", GAME);
    window.table().clipboard = "h8 i9".into();
    for _ in 0..2 {
        window.ask(Dialog::Records);
        window.click("Open a file…");
        window.type_into("Path of the file", "\"club.sgf\"");
        window.click("OK");
        window.expect("Ann vs White");
        window.ask(Dialog::Records);
        window.click("Paste a game");
        window.expect("Black vs White");
        window.ask(Dialog::Records);
        window.click_part("club.sgf");
        window.expect("Ann vs White");
        window.click("Menu");
        window.click("Close the record");
    }
}

#[test]
fn a_list_of_games_is_searched_and_opens_again_with_its_search() {
    let mut window = Window::new(Table::studying("club.sgf", "(;PB[Ann];B[aa])(;PB[Bo];B[bb])"));
    window.expect("2 games");
    window.type_into("Search by name, result, event or date", "Bo");
    for _ in 0..2 {
        window.expect("1 of 2");
        window.key(Modifiers::NONE, Key::Enter);
        assert_eq!(window.table().study().record().details.black, "Bo");
        window.click("Menu");
        window.click("Other games in this list…");
    }
}

#[test]
fn a_records_details_are_edited_and_their_undo_forgets_the_record_before() {
    let mut window = Window::new(Table::studying("club.sgf", GAME));
    window.table().write("other.sgf", "(;PB[Bo];B[aa])");
    for name in ["Ann", "Bo"] {
        window.click("Menu");
        window.click("Game details");
        for _ in 0..3 {
            window.key(Modifiers::COMMAND, Key::Z);
        }
        window.type_into("Black", "e");
        window.click("Result");
        window.click("White wins");
        window.click("Done");
        assert_eq!(window.table().study().record().details.black, format!("{name}e"));
        assert_eq!(window.table().study().record().winner(), Some(Some(Colour::White)));
        window.click("Save");
        window.ask(FileCommand::Open("other.sgf".into(), Seating::default()));
    }
}

#[test]
fn a_message_names_the_file_and_the_cause() {
    let mut window = Window::new(Table::new());
    for _ in 0..2 {
        window.ask(FileCommand::Open("missing.sgf".into(), Seating::default()));
        window.expect("missing.sgf cannot be opened: there is no such file or folder.");
        window.click("OK");
        window.expect_no_dialog();
    }
    window.ask(Dialog::Message(Message::Crashed("planted".into())));
    window.expect("(planted)");
    window.expect("tengen.log");
}
