//! The coach at the board, kept reviews, and the counting of mistakes.

use std::fs;

use super::table::Table;
use crate::{
    app::*,
    coach::{MistakeKind, Turn},
    rules::{BySeat, Seat},
};

/// White has an open three on the ninth row.
const THREE: &str = "h8 h9 h7 i9 g7 j9";
const LOST: &str = "h8 h9 h7 i9 g7 j9 a1 k9 l9 g9";

fn review_files(table: &Table) -> Vec<std::path::PathBuf> {
    fs::read_dir(table.path("home/reviews")).unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn the_coach_is_off_between_two_people_unless_they_ask_for_it() {
    let mut table = Table::new();
    let against_computer = GameChoices { coached: true, ..GameChoices::default() };
    let two_people = GameChoices { occupants: BySeat([Occupant::Person; 2]), ..against_computer };
    table.start_with(two_people);
    assert!(!table.game.save().coached);

    let mut form = NewGameForm::new(two_people);
    form.set_coached(true);
    table.ask(MatchCommand::Start(form));
    assert!(table.game.save().coached);

    table.start_with(against_computer);
    assert!(table.game.save().coached);
    table.ask(MatchCommand::Seat(Seat::Second, Occupant::Person));
    assert!(!table.game.save().coached);
}

#[test]
fn a_review_opens_with_its_summary_and_is_kept_with_the_game() {
    let mut table = Table::studying("game.txt", LOST);
    table.ask(StudyCommand::StartReview);
    table.think();
    let first = table.study().reviewed_moves().to_vec();
    assert!(!table.study().is_edited());

    table.kill_and_restart();
    table.write("copy.txt", LOST);
    table.open("copy.txt");
    table.ask(StudyCommand::ShowTab(Tab::Review));
    assert!(table.session.questions(&table.game).is_empty());
    assert_eq!(table.study().reviewed_moves(), first);
    let review = table.study().review().unwrap();
    assert!(review.shows_summary());
    assert_eq!(review.summary().turn, Turn::LosingMove(6));
    assert_eq!(table.study().line().index(), 7);
}

#[test]
fn a_kept_review_that_is_damaged_is_made_again() {
    let mut table = Table::studying("game.txt", LOST);
    table.ask(StudyCommand::StartReview);
    table.think();
    let [file] = &review_files(&table)[..] else { panic!("not one review") };
    let sound = fs::read_to_string(file).unwrap();
    let no_move = sound.replacen("best: [", "best: [], ignored: [", 1);
    let off_the_board = sound.replace("\"g9\"", "\"y25\"");
    for damaged in [&sound[..sound.len() / 2], &no_move, &off_the_board, &sound.replace("version: 2", "version: 9")] {
        fs::write(file, damaged).unwrap();
        table.kill_and_restart();
        table.open("game.txt");
        assert!(table.study().review().is_none() && table.session.dialogs().is_empty());
    }
}

/// Black ignores a three and loses to the computer, with a stone in the corner to make the game a new one.
fn lose_by_ignoring_a_three(table: &mut Table, corner: &str) {
    table.start("human", "human");
    table.click(THREE);
    table.ask(MatchCommand::Seat(Seat::Second, "level6".parse().unwrap()));
    for stone in [corner, "o15"] {
        table.click(stone);
        table.think();
    }
    assert!(table.game.is_over());
    table.think();
}

#[test]
fn mistakes_are_counted_across_games_and_once_each() {
    let mut table = Table::new();
    lose_by_ignoring_a_three(&mut table, "a1");
    assert!(table.session.progress().weak_spots().is_empty());
    lose_by_ignoring_a_three(&mut table, "a15");
    let record = *table.record();
    table.ask(NavigationCommand::Study(Box::new(record), Tab::Review));
    table.think();
    table.kill_and_restart();
    assert_eq!(table.session.progress().weak_spots()[0], (MistakeKind::IgnoredThree, 2));
}

#[test]
fn the_mistakes_in_a_record_that_is_played_on_are_not_the_players() {
    let mut table = Table::studying("game.txt", &format!("{THREE} a1 k9"));
    table.ask(NavigationCommand::PlayOn);
    let Some(Dialog::NewGame(form)) = table.session.dialogs().last() else { panic!("no form") };
    let mut form = form.clone();
    form.choices.occupants = BySeat([Occupant::Person, "level6".parse().unwrap()]);
    table.ask(MatchCommand::Start(form));
    table.click("g9");
    table.think();
    assert!(table.game.is_over());
    table.think();
    assert_eq!(table.session.progress().slips, []);
}

#[test]
fn a_line_goes_when_the_position_does() {
    let mut table = Table::playing("human", "human", THREE);
    for _ in 0..4 {
        table.ask(MatchCommand::Hint);
    }
    table.think();
    assert!(table.session.demonstration().playback.is_some());
    assert!(table.session.next_change(&table.game).is_some());
    table.click("g9");
    assert!(table.session.demonstration().playback.is_none());
    assert_eq!(table.session.board(&table.game).as_ref(), Some(table.game.state().board()));
}

#[test]
fn quitting_right_after_a_game_waits_a_little_for_its_mistakes() {
    for is_answered in [true, false] {
        let mut table = Table::new();
        table.finish_against("level6", LOST);
        table.ask(NavigationCommand::Quit);
        assert!(!table.has_exited);
        if is_answered {
            table.think();
        } else {
            table.wait(5.0);
        }
        assert!(table.has_exited);
        table.kill_and_restart();
        assert_eq!(table.session.progress().slips.is_empty(), !is_answered);
    }
}
