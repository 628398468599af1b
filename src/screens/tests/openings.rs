//! The 26 openings, drills, and the map of fourth and fifth moves.

use egui::{Key, Modifiers};

use super::window::Window;
use crate::{
    app::{
        tests::{
            drills::{map_opening, studying},
            table::Table,
        },
        *,
    },
    rules::{BySeat, Opening, Rule},
};

fn play(window: &mut Window, moves: &str) {
    for name in moves.split_whitespace() {
        window.table().click(name);
        window.table().wait(1.0);
    }
    window.settle();
}

#[test]
fn an_opening_is_picked_from_the_records_dialog_and_played_under_taraguchi() {
    let mut window = Window::smallest(Table::new());
    window.click("Records");
    window.click("Openings");
    for part in ["Kansei", "Suisei", "Drill as White"] {
        window.expect_in_sight(part);
    }
    window.click_part("Hogetsu:");
    window.expect("Hogetsu (indirect opening 7)");
    window.click("Play from here");
    window.key(Modifiers::NONE, Key::Enter);
    window.expect_no_dialog();
    assert_eq!(window.table().stones(), 3);
    assert_eq!(window.table().game.save().game.setup().opening, Opening::Taraguchi10);
}

#[test]
fn a_record_is_drilled_from_the_menu_and_its_miss_waits_on_the_title_screen() {
    let mut window = Window::smallest(studying(&["h8 h9 j10 i9 g9 i7", "h8 h9 j10 g9 i9"]));
    window.escape();
    window.click("Drill this record");
    window.click("White");
    window.click("Start the drill");
    window.table().wait(1.0);
    play(&mut window, "h9 a1");
    window.expect("Not in your repertoire");
    play(&mut window, "i9 i7");
    window.click("Next line");
    window.expect("one more move here");
    play(&mut window, "g9");
    window.expect_in_sight("Right at the first try: 3 of 4.");
    window.click("Done");
    window.ask(NavigationCommand::Go(Screen::Title));
    window.click_part("Practise your mistakes");
    window.expect("Recall your opening");
    window.click("Show solution");
    window.expect("The move is");
}

#[test]
fn the_map_marks_the_tenth_best_and_the_most_even_and_adds_ten_moves_to_drill() {
    let mut window = Window::smallest(studying(&["h8 h9 f6 i8"]));
    window.click("Analysis");
    window.click("Map every fifth move");
    map_opening(window.table(), 1);
    window.settle();
    window.expect_in_sight("The tenth best is");
    window.expect("g10 = j7");
    window.expect_in_sight("Offering ten");
    window.expect_in_sight("Stopped in round 1, at 117 of 117 moves");
    window.click("Add the best ten");
    window.click("Moves");
    window.expect("%  ");
    window.ask(OpeningsCommand::DrillRecord(DrillForm { from_here: true, ..DrillForm::default() }));
    window.expect("You have prepared 10 moves here");
}

#[test]
fn with_offers_on_the_board_the_analysis_is_about_which_white_keeps() {
    let mut window = Window::smallest(studying(&["h8 h9 j10 i9 ten +g9 +a1 +j9"]));
    window.click("Analysis");
    map_opening(window.table(), 1);
    window.settle();
    window.expect("White’s choice");
    window.click_part("keep  ·");
    assert_eq!(window.table().study().line().view().moves[4].to_string(), "a1");
    assert!(!window.shows("White’s choice"));
}

#[test]
fn with_three_stones_down_the_map_is_of_fourth_moves() {
    let mut window = Window::smallest(studying(&["h8 h9 h6"]));
    window.click("Analysis");
    window.click("Map every fourth move");
    map_opening(window.table(), 1);
    window.settle();
    window.expect_in_sight("The most even within the 7×7 is");
    window.click("Add the five most even");
    assert_eq!(window.table().study().record().move_count(), 3 + 5);
}

#[test]
fn a_miss_shows_the_records_comments_and_how_many_moves_are_left() {
    let record = "(;GM[4]RU[Renju];B[hh];W[hg]C[Stay close](;B[jf]C[The quiet one])(;B[ig])(;B[hj]))";
    let mut window = Window::smallest(Table::studying("own.sgf", record));
    window.ask(OpeningsCommand::DrillRecord(DrillForm::default()));
    play(&mut window, "h8");
    assert!(!window.shows("Stay close"));
    play(&mut window, "a1");
    for part in ["3 prepared moves are left here", "Stay close", "The quiet one"] {
        window.expect(part);
    }
}

#[test]
fn the_books_numbers_say_what_they_are() {
    let mut window = Window::smallest(Table::new());
    window.click("Records");
    window.click("Openings");
    for part in ["a short search gives Black roughly", "Drill as White"] {
        window.expect_in_sight(part);
    }
    window.click("Study the book’s lines");
    window.ask(StudyCommand::Seek(3));
    window.expect_in_sight("Numbers are Black’s chance");
    window.ask(StudyCommand::Seek(0));
    assert!(!window.shows("Numbers are Black’s chance"));
}

#[test]
fn a_step_of_the_computers_is_not_asked_of_the_player() {
    for (opener, is_asked) in [("human", true), ("level1", false)] {
        let mut table = Table::new();
        let occupants = BySeat([opener.parse().unwrap(), Occupant::Person]);
        table.start_with(GameChoices {
            occupants,
            rule: Rule::Renju,
            opening: Opening::Soosyrv8,
            ..GameChoices::default()
        });
        assert_eq!(Window::new(table).shows("The first stone goes"), is_asked);
    }
}
