//! The card of a finished game, and the steps that it offers.

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;

use super::window::Window;
use crate::{
    app::{
        tests::table::{BLACK_LOSES, BLACK_WINS, Table},
        *,
    },
    rules::{Action, BySeat, Colour, Rule, Seat, TimeControl},
    screens::Geometry,
};

fn ended(white: &str, moves: &str) -> Window {
    let mut table = Table::playing("human", white, "");
    table.play(moves);
    Window::smallest(table)
}

#[test]
fn a_win_leads_to_the_next_opponent_and_each_rating_after_the_first_has_its_change() {
    let mut window = ended("level1", BLACK_WINS);
    for part in ["You win!", "Five from h8 to l8", "Your rating", "≈", "Hopper", "Next opponent"] {
        window.expect_in_sight(part);
    }
    assert!(!window.shows("+"), "a first rating is no gain");
    window.click("Next opponent");
    assert_eq!(window.table().game.save().occupants[Seat::Second].to_string(), "level2");
    assert_eq!(window.table().stones(), 0);
    window.table().finish_against("level2", BLACK_LOSES);
    window.settle();
    window.expect_in_sight("−");
}

#[test]
fn a_win_with_help_says_why_it_is_not_rated() {
    let mut window = ended("level1", "");
    window.click("Hint");
    window.table().play(BLACK_WINS);
    window.settle();
    let table = window.table();
    let why = table.session.aftermath(table.game.save()).unwrap().rating.unwrap_err();
    window.expect_in_sight(&crate::text::Text::of(Language::ENGLISH).unrated(why));
    window.expect_in_sight("Win without it to go up a step");
    assert!(!window.shows("Your rating") && !window.shows("Next opponent"));
}

#[test]
fn see_why_opens_on_the_mistake_that_a_beginner_can_see() {
    let mut window = ended("level3", BLACK_LOSES);
    // The second time, the review is one that was kept.
    for _ in 0..2 {
        window.expect_in_sight("You lost");
        window.click("See why");
        window.think();
        window.expect_in_sight("open three");
        assert_eq!(window.table().study().line().index(), 7);
        window.click("Back to my game");
    }
}

#[test]
fn enter_takes_the_next_step_only_after_a_rest() {
    let mut window = ended("human", "h9 a1 h10 a2 h11 a3 h12 a4");
    for _ in 0..20 {
        window.0.key_press(Key::Enter);
        window.0.step();
    }
    assert_eq!(window.table().stones(), 9);
    assert!(window.table().session.objection().is_none());
    window.settle();
    window.settle();
    window.key(Modifiers::NONE, Key::Enter);
    assert_eq!(window.table().stones(), 0);
}

#[test]
fn a_click_that_comes_with_the_card_takes_no_step() {
    let mut window = ended("human", BLACK_WINS);
    let pos = window.0.get_by_label("Rematch").rect().center();
    window.ask(Rewind::Undo);
    window.0.hover_at(pos);
    window.0.step();
    window.table().ask(Rewind::Redo);
    window.0.step();
    window.click_at(pos);
    assert_eq!(window.table().stones(), 9);
    window.click("Rematch");
    assert_eq!(window.table().stones(), 0);
}

#[test]
fn the_card_is_clear_of_the_board_and_the_window_comes_to_rest() {
    let mut window = ended("level1", "o1 a1 o2 a2 o3 a3 o4 a4 o5");
    let board = Geometry::published(&window.0.ctx).unwrap().outline();
    assert!(window.0.get_by_label("Next opponent").rect().left() > board.right() + 14.0);
    window.0.run_steps(30);
    assert!(!window.0.ctx.has_requested_repaint());
}

#[test]
fn two_players_see_their_tally() {
    let mut window = ended("human", BLACK_WINS);
    window.expect_in_sight("Player 1 wins");
    window.expect_in_sight("1–0");
    window.click("Rematch");
    window.ask(window.0.state().game.request_by(Seat::First, Action::AgreeDraw));
    window.expect_in_sight("Drawn by agreement");
    window.expect_in_sight("1 draw");
}

#[test]
fn a_loss_on_time_or_at_once_leads_to_a_rematch() {
    let mut table = Table::new();
    let occupants = BySeat([Occupant::Person, "level1".parse().unwrap()]);
    table.start_with(GameChoices {
        occupants,
        time_control: TimeControl::PerMove { seconds: 10 },
        ..GameChoices::default()
    });
    table.play("h8 a1 i8 a2 j9 a3");
    table.wait(11.0);
    let mut window = Window::smallest(table);
    window.expect_in_sight("Black ran out of time");
    assert!(!window.shows("See why"));
    window.click("Rematch");
    window.ask(window.0.state().game.request_by(Seat::First, Action::Resign(Colour::Black)));
    window.expect_in_sight("Black resigned");
    assert!(!window.shows("See why"));
}

#[test]
fn a_five_that_black_was_forbidden_to_block_is_explained() {
    for (rule, is_trap) in [(Rule::Renju, true), (Rule::Freestyle, false)] {
        let mut table = Table::new();
        table.start_with(GameChoices { occupants: BySeat([Occupant::Person; 2]), rule, ..GameChoices::default() });
        table.play("h9 g7 h10 f6 i8 e5 j8 a15 c3 d4 o1 h8");
        let window = Window::smallest(table);
        assert_eq!(window.shows("Black could not block at h8: two open threes are forbidden."), is_trap);
    }
}
