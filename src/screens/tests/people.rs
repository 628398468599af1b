//! Choosing the players, and profiles.

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;

use super::window::Window;
use crate::{
    app::{
        tests::table::{BLACK_WINS, Table},
        *,
    },
    rules::Seat,
};

#[test]
fn start_stays_in_its_place_on_every_page() {
    let mut window = Window::smallest(Table::new());
    window.ask(NavigationCommand::NewGame);
    let place = window.0.get_by_label("Start").rect();
    for part in ["Polaris", "Two players", "Rules:", "Whole game", "Renju tournament", "Watch a game", "Play the"] {
        window.click_part(part);
        assert_eq!(window.0.get_by_label("Start").rect(), place, "{part}");
    }
    for part in ["Sprout", "Instinct", "Random", "Coach me", "10 min + 5 s"] {
        window.expect_in_sight(part);
    }
}

#[test]
fn the_cards_show_who_is_beaten_and_who_is_next() {
    let mut table = Table::new();
    table.finish_against("level1", BLACK_WINS);
    let mut window = Window::smallest(table);
    window.ask(NavigationCommand::NewGame);
    window.expect("Sprout, Level 1 · rated 400, Beaten");
    window.expect("Hopper, Level 2 · rated 560, Next");
    window.expect_in_sight("Beat Hopper without hints or undo");
    window.click_part("Bastion");
    window.click("Play White");
    window.click("Start");
    assert_eq!(window.table().game.save().occupants[Seat::First].to_string(), "level7");
    assert_eq!(window.table().game.save().lone_person(), Some(Seat::Second));
}

#[test]
fn two_players_give_their_names_and_find_them_again() {
    let mut window = Window::smallest(Table::new());
    window.ask(NavigationCommand::NewGame);
    window.click("Two players");
    window.type_into("Black’s player", "Ann");
    window.type_into("White’s player", "ann");
    window.expect_in_sight("Someone else has that name.");
    window.click("Start");
    assert_eq!(window.table().session.screen(), Screen::Title);
    window.type_into("White’s player", "ika");
    window.click("Best of 3");
    window.click("Start");
    window.table().play(BLACK_WINS);
    window.settle();
    window.expect_in_sight("Best of 3: Ann leads 1–0");
    window.expect_in_sight("Next game");
    window.table().kill_and_restart();
    window.ask(NavigationCommand::NewGame);
    window.expect_in_sight("Ann 1–0 annika");
}

#[test]
fn profiles_are_named_made_switched_and_deleted() {
    let mut window = Window::smallest(Table::new());
    window.click("Profiles");
    window.click("Add your name");
    window.type_into("Name", "Ann");
    window.key(Modifiers::NONE, Key::Enter);
    window.click("New profile");
    window.type_into("Name", "ann");
    window.expect_in_sight("Someone else has that name.");
    window.type_into("Name", "e");
    window.click("OK");
    window.click("Ann");
    window.expect_no_dialog();
    window.click("Profiles: Ann");
    for (answer, left) in [("Cancel", 2), ("Delete", 1)] {
        window.click("Delete anne");
        window.click(answer);
        assert_eq!(window.table().session.profiles().ids().count(), left);
    }
}
