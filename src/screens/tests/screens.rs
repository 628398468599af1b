//! A first way through the game, the study and the editor.

use egui::{Key, Modifiers};

use super::window::Window;
use crate::{
    app::{
        tests::table::{Table, outline},
        *,
    },
    rules::{BySeat, Colour, Opening, Rule, Seat},
    screens::window_title,
    text::Text,
};

pub(super) const GAME: &str = "(;GM[4]SZ[15]PB[Ann];B[hh]C[first];W[ig](;B[ii];W[gg])(;B[aa]))";

fn shown(window: &mut Window) -> String {
    outline(window.table().study().record()).join(" ")
}

#[test]
fn the_title_leads_back_to_the_game_and_quits() {
    let mut window = Window::new(Table::playing("human", "human", "h8"));
    for _ in 0..2 {
        window.click("Menu");
        window.click("Title screen");
        window.expect("Player 1 vs Player 2");
        window.click("Continue");
        window.expect("White to play");
    }
    window.ask(NavigationCommand::Go(Screen::Title));
    window.click("Quit");
    assert!(window.table().has_exited);
}

#[test]
fn the_title_offers_unsaved_changes_after_each_restart() {
    let mut window = Window::new(Table::studying("club.sgf", GAME));
    window.table().click("c3");
    for _ in 0..2 {
        window.table().kill_and_restart();
        window.settle();
        window.expect("Your changes to club.sgf are not saved yet.");
        window.click("Keep editing");
        assert_eq!(window_title(&window.table().session, Text::of(Language::ENGLISH)), "club.sgf* - Tengen");
    }
    window.click("Save");
    assert_eq!(window_title(&window.table().session, Text::of(Language::ENGLISH)), "club.sgf - Tengen");
}

#[test]
fn a_game_is_played_by_keys_hinted_undone_and_redone() {
    let mut window = Window::new(Table::playing("human", "human", ""));
    for stones in 1..=2 {
        window.key(Modifiers::NONE, Key::ArrowRight);
        window.key(Modifiers::NONE, Key::Enter);
        window.click("Undo");
        assert_eq!(window.table().stones(), stones - 1);
        window.key(Modifiers::COMMAND, Key::Y);
        window.click("Hint");
        window.think();
        window.expect("Press Hint again");
    }
    window.expect("Move 2 was j8");
}

#[test]
fn a_players_name_hands_the_seat_to_someone_else() {
    let mut window = Window::new(Table::playing("human", "shapes", ""));
    for (old, new) in [("Shapes", "Lines"), ("Lines", "Hopper")] {
        window.click(old);
        window.click_part(new);
    }
    assert_eq!(window.table().game.save().occupants[Seat::Second].to_string(), "level2");
}

#[test]
fn an_opening_rules_choices_are_buttons() {
    let mut window = Window::new(Table::new());
    for (choice, colour) in [("Swap to Black", Colour::Black), ("Stay White", Colour::White)] {
        let occupants = BySeat([Occupant::Person; 2]);
        window.table().start_with(GameChoices { occupants, opening: Opening::Swap1, ..GameChoices::default() });
        window.table().click("h8");
        window.settle();
        window.click(choice);
        assert_eq!(window.table().game.state().colour(Seat::Second), colour);
    }
}

#[test]
fn a_finished_game_offers_a_review_the_mistakes_and_a_rematch() {
    let mut window = Window::new(Table::playing("human", "human", ""));
    // The second time, the review that was kept is there at once.
    for first_sight in ["Reviewing", "Accuracy"] {
        window.table().click("h8 h9 j6 i9 e11 j9 a1 k9 l9 g9");
        window.settle();
        window.expect(" wins");
        window.click("Review");
        window.expect(first_sight);
        window.think();
        window.click_part("Try Black’s");
        window.expect("Find a better move");
        window.click("Leave");
        window.click("Back to my game");
        window.click("Rematch");
        assert_eq!(window.table().stones(), 0);
    }
}

#[test]
fn a_record_is_stepped_through_and_its_variations_promoted() {
    let mut window = Window::new(Table::studying("club.sgf", GAME));
    for (branch, expected) in [("B  a15", "first a15 g9"), ("B  i7", "first g9 a15")] {
        window.click("First move");
        window.click("Next move");
        window.click("Next move");
        window.click(branch);
        window.click("Menu");
        window.click("Make this the main line");
        assert_eq!(shown(&mut window), expected);
    }
    window.click("Menu");
    window.click("Undo");
    assert_eq!(shown(&mut window), "first a15 g9");
}

#[test]
fn undo_in_a_comment_never_brings_in_another_moves_comment() {
    let mut window = Window::new(Table::studying("club.sgf", GAME));
    window.ask(StudyCommand::Seek(1));
    window.type_into("Comment", " move");
    window.click("Next move");
    window.type_into("Comment", "second");
    for _ in 0..3 {
        window.key(Modifiers::COMMAND, Key::Z);
        assert_eq!(shown(&mut window), "first move g9 a15");
    }
    window.key(Modifiers::COMMAND, Key::Y);
    window.key(Modifiers::COMMAND, Key::S);
    assert_eq!(window.table().outlines("club.sgf"), ["first move second g9 a15"]);
}

#[test]
fn an_analysis_lists_its_lines_and_a_click_plays_one() {
    let mut window = Window::new(Table::studying("game.txt", "h8 g8 i8 a2 j8 a3 k8 a5"));
    for _ in 0..2 {
        window.click("Analysis");
        window.think();
        window.click_part("l8, wins");
        window.expect("Black wins");
        window.click("Moves");
        window.key(Modifiers::COMMAND, Key::Z);
    }
}

#[test]
fn a_position_is_set_up_and_played_on() {
    let mut window = Window::new(Table::new());
    for (label, rule) in [("Renju", Rule::Renju), ("Caro", Rule::Caro)] {
        window.ask(Dialog::Records);
        window.click("Set up a position");
        window.click("Clear");
        window.table().click("h8 i9");
        window.click("Rule");
        window.click(label);
        window.click("Play on");
        window.click("Start");
        assert_eq!(window.table().game.state().rule(), rule);
        assert_eq!(window.table().game.state().board().stones().count(), 2);
    }
}

#[test]
fn the_warning_is_on_every_screen_until_the_write_succeeds() {
    let mut window = Window::new(Table::playing("human", "human", ""));
    for stone in ["h8", "i9"] {
        window.table().block("home/autosave.ron");
        window.table().click(stone);
        for screen in [Screen::Title, Screen::Editor, Screen::Play] {
            window.table().wait(60.0);
            window.ask(NavigationCommand::Go(screen));
            window.expect("Your latest work is not saved.");
            window.expect("tengen.log");
        }
        window.table().unblock("home/autosave.ron");
        window.table().run_disk();
        window.settle();
        assert!(!window.shows("not saved"));
    }
}
