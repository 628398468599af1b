use egui::{Key, Modifiers};

use super::window::Window;
use crate::{
    app::{
        tests::{drills::studying, table::Table},
        *,
    },
    rules::Opening,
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
    let mut window = Window::smallest(studying(&["h8 h9 j10 i9 g9", "h8 h9 j10 g9 i9"]));
    window.escape();
    window.click("Drill this record");
    window.click("White");
    window.click("Start the drill");
    window.table().wait(1.0);
    play(&mut window, "h9 a1");
    window.expect("Not in your repertoire");
    play(&mut window, "i9");
    window.click("Next line");
    window.expect("one more move here");
    play(&mut window, "g9");
    window.expect_in_sight("Right at the first try: 2 of 3.");
    window.click("Done");
    window.ask(NavigationCommand::Go(Screen::Title));
    window.click_part("Practise your mistakes");
    window.expect("Recall your opening");
    window.click("Show solution");
    window.expect("The move is");
}
