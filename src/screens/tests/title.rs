//! The title screen.

use egui::{Key, Modifiers};

use super::window::Window;
use crate::{
    app::{
        tests::table::{BLACK_WINS, Table},
        *,
    },
    coach::COURSE,
    engine::Level,
    rules::Seat,
};

/// The first seat's person loses to whoever has the second.
fn resign(window: &mut Window) {
    for point in ["a1", "c1", "e1"] {
        window.table().click(point);
        window.think();
    }
    window.ask(Dialog::Confirm(Confirmation::Resign(Seat::First)));
    window.click("Resign");
    window.ask(NavigationCommand::Go(Screen::Title));
}

#[test]
fn a_first_launch_offers_the_weakest_opponent_and_the_first_lesson() {
    let mut window = Window::smallest(Table::new());
    for words in ["Your first opponent", "Take the first lesson", "Today’s puzzle", "Quit"] {
        window.expect_in_sight(words);
    }
    for _ in 0..2 {
        window.click_part("Take the first lesson");
        let practice = window.table().session.practice().unwrap();
        assert!(matches!(practice.series(), Series::Course(chapter) if **chapter == COURSE[0]));
        window.ask(PracticeCommand::Leave);
        window.expect_no_dialog();
    }
    window.click("Play Sprout");
    assert_eq!(window.table().game.save().occupants[Seat::Second], Occupant::of_level(Level::WEAKEST));
}

#[test]
fn enter_starts_a_game_and_after_a_restart_goes_on_with_it() {
    let mut window = Window::new(Table::new());
    window.key(Modifiers::NONE, Key::Enter);
    window.table().click("h8");
    window.think();
    window.table().kill_and_restart();
    window.settle();
    window.expect("Your game is waiting");
    window.key(Modifiers::NONE, Key::Enter);
    assert_eq!(window.table().session.screen(), Screen::Play);
    assert_eq!(window.table().stones(), 2);
}

#[test]
fn todays_puzzle_holds_for_the_day_once_it_is_solved() {
    let mut window = Window::new(Table::new());
    let daily = |window: &mut Window| {
        let session = &window.table().session;
        DailyPuzzle::of(session.progress(), session.moment().today)
    };
    let before = daily(&mut window);
    window.click_part("Today’s puzzle");
    crate::app::tests::practice::solve_by_hints(window.table());
    window.ask(PracticeCommand::Leave);
    window.table().kill_and_restart();
    window.settle();
    window.expect("There is a new one tomorrow");
    assert_eq!(daily(&mut window), DailyPuzzle { is_solved: true, ..before });
}

#[test]
fn mistakes_that_are_due_take_the_lessons_place_and_it_takes_that_of_a_solved_puzzle() {
    let mut window = Window::new(Table::new());
    let card = Card::new(crate::rules::Setup::default(), "a1".parse().unwrap());
    window.ask(PracticeCommand::Start(Series::Mistakes { cards: vec![card], from_review: true }, 0));
    window.ask(NavigationCommand::Go(Screen::Title));
    assert!(!window.shows("first lesson"));
    window.click_part("One position is due today");
    assert!(matches!(window.table().session.practice().unwrap().series(), Series::Mistakes { .. }));

    window.ask(NavigationCommand::Go(Screen::Title));
    window.click_part("Today’s puzzle");
    crate::app::tests::practice::solve_by_hints(window.table());
    window.ask(PracticeCommand::Leave);
    window.expect("first lesson");
    window.expect("One position is due today");
}

#[test]
fn the_progress_page_counts_each_game() {
    let mut window = Window::smallest(Table::new());
    window.click_part("Progress");
    window.expect_in_sight("your rating starts here");
    window.escape();
    for (lost, count) in [(1, "1 rated game"), (2, "2 rated games")] {
        window.click("Play Sprout");
        resign(&mut window);
        window.table().kill_and_restart();
        window.settle();
        window.click_part("Progress");
        window.expect_in_sight(count);
        window.expect(&format!("Sprout: won 0, lost {lost}, drawn 0"));
        window.escape();
    }
}

#[test]
fn a_series_that_was_left_between_two_games_goes_on() {
    let mut table = Table::new();
    table.start_between(["Ann", "Bo"], Some(5));
    table.play(BLACK_WINS);
    for _ in 0..2 {
        table.kill_and_restart();
        let mut window = Window::smallest(table);
        window.expect_in_sight("Best of 5: Ann leads 1–0");
        window.key(Modifiers::NONE, Key::Enter);
        window.expect("Bo to play");
        table = window.0.into_state();
    }
}

#[test]
fn another_profiles_game_is_only_played_on_as_that_profile() {
    let mut table = Table::new();
    let ann = table.add_profile("Ann");
    table.start("human", "level2");
    table.play("h8 a1");
    table.ask(NavigationCommand::Go(Screen::Title));
    table.add_profile("Bo");
    let mut window = Window::smallest(table);
    window.expect_in_sight("Play Sprout");
    window.expect_in_sight("Ann vs Hopper is unfinished");
    window.click("Switch back to it");
    assert_eq!(window.table().session.profiles().current(), ann);
    assert_eq!(window.table().session.screen(), Screen::Play);
}
