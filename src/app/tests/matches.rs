//! The game in progress: requests, undo, clocks and help.

use std::time::Duration;

use super::table::{Table, point};
use crate::{
    app::*,
    engine::Level,
    rules::{Action, BySeat, Colour, Ending, Opening, Refusal, Rule, Seat, TimeControl},
    thinker::Answer,
};

const TWO_PEOPLE: BySeat<Occupant> = BySeat([Occupant::Person; 2]);

fn timed(time_control: TimeControl) -> GameChoices {
    GameChoices { occupants: TWO_PEOPLE, time_control, ..GameChoices::default() }
}

fn seconds_left(table: &Table) -> [u64; 2] {
    Seat::BOTH.map(|seat| table.game.save().clocks.unwrap().left(seat).as_secs())
}

#[test]
fn a_request_is_checked_for_its_ply_its_seat_and_the_rules() {
    let mut game = Table::playing("human", "human", "h8").game;
    let mut refusal = |seat, ply, action| game.request(MoveRequest { seat, ply, action }).unwrap_err();
    let stone = Action::Place(point("i9"));
    assert_eq!(refusal(Seat::Second, 0, stone), Refused::Stale);
    assert_eq!(refusal(Seat::First, 1, stone), Refused::WrongSeat);
    assert_eq!(refusal(Seat::First, 1, Action::Timeout), Refused::WrongSeat);
    assert_eq!(refusal(Seat::First, 1, Action::Resign(Colour::White)), Refused::WrongSeat);
    assert_eq!(refusal(Seat::Second, 1, Action::Place(point("h8"))), Refused::ByRule(Refusal::Occupied));
    assert!(game.request(MoveRequest { seat: Seat::First, ply: 1, action: Action::Resign(Colour::Black) }).is_ok());
}

#[test]
fn a_click_out_of_turn_or_on_a_forbidden_point_places_nothing_and_says_why() {
    let mut table = Table::new();
    table.start_with(GameChoices { occupants: TWO_PEOPLE, rule: Rule::Renju, ..GameChoices::default() });
    table.click("h8 a1 i8 a15 j9 o1 j10 o15 j8");
    let Some((_, Objection::Refused(Refused::ByRule(Refusal::Forbidden(_))))) = table.session.objection() else {
        panic!("no objection");
    };
    table.ask(MatchCommand::Seat(Seat::Second, Occupant::of_level(Level::TOP)));
    table.click("c3 d3");
    assert_eq!(table.stones(), 9);
    assert_eq!(table.session.objection(), Some((point("d3"), Objection::Refused(Refused::WrongSeat))));
    table.wait(5.0);
    assert_eq!(table.session.objection(), None);
}

#[test]
fn an_answer_to_an_undone_position_never_lands() {
    let mut table = Table::playing("human", "level1", "h8");
    let stale = table.session.questions(&table.game).remove(0);
    table.ask(Rewind::Undo);
    table.click("a1");
    assert_eq!(table.session.take_answer(&mut table.game, &stale, Answer::Move(Action::Place(point("i9")))), None);
}

#[test]
fn undo_and_redo_stop_at_the_persons_turns() {
    let mut table = Table::playing("human", "human", "h8 a1 i8 a2 j8");
    table.ask(MatchCommand::Seat(Seat::Second, Occupant::of_level(Level::WEAKEST)));
    let mut step = |rewind| (table.game.rewind(rewind), table.stones());
    assert_eq!([Rewind::Undo; 4].map(&mut step), [(true, 4), (true, 2), (true, 0), (false, 0)]);
    assert_eq!([Rewind::Redo; 4].map(&mut step), [(true, 2), (true, 4), (true, 5), (false, 5)]);
}

#[test]
fn two_computers_wait_after_an_undo() {
    let mut table = Table::playing("shapes", "lines", "");
    table.think();
    table.think();
    table.ask(Rewind::Undo);
    table.think();
    assert_eq!(table.stones(), 1);
    table.ask(MatchCommand::Hold(false));
    table.think();
    assert_eq!(table.stones(), 2);
}

#[test]
fn the_computer_waits_in_the_menu_and_goes_on_after_loading() {
    let mut table = Table::playing("human", "level1", "h8");
    let slot = Slot::new(2).unwrap();
    table.ask(NavigationCommand::Escape);
    assert_eq!(table.session.questions(&table.game), []);
    table.ask(FileCommand::SaveSlot(slot));
    table.kill_and_restart();
    table.ask(FileCommand::LoadSlot(slot, Seating::default()));
    table.think();
    assert_eq!(table.stones(), 2);
}

#[test]
fn the_increment_comes_once_a_turn_and_clocks_follow_the_seat() {
    let mut table = Table::new();
    table
        .start_with(GameChoices { opening: Opening::Swap2, ..timed(TimeControl::Total { seconds: 60, increment: 5 }) });
    table.click("h8 i9 j10");
    table.wait(20.0);
    table.ask(table.game.request_by(Seat::Second, Action::Swap));
    assert_eq!(seconds_left(&table), [65, 45]);
}

#[test]
fn the_clock_stands_behind_any_dialog_and_loses_the_game_when_it_runs_out() {
    let mut table = Table::new();
    table.start_with(timed(TimeControl::PerMove { seconds: 10 }));
    table.click("h8");
    table.wait(3.0);
    for opener in [Intent::from(Dialog::Menu), FileCommand::Browse.into()] {
        table.ask(opener);
        table.wait(60.0);
        table.ask(NavigationCommand::Escape);
    }
    assert_eq!(seconds_left(&table), [10, 7]);
    assert_eq!(table.session.next_change(&table.game), Some(Duration::from_millis(1)));
    table.wait(7.0);
    let outcome = table.game.state().outcome().unwrap();
    assert_eq!(outcome.winner, Some(Colour::Black));
    assert_eq!(outcome.ending, Ending::Time);
}

#[test]
fn a_running_clock_outlives_a_quit_exactly_and_a_kill_nearly() {
    let mut table = Table::new();
    table.start_with(timed(TimeControl::Total { seconds: 60, increment: 0 }));
    table.wait(6.0);
    table.wait(2.0);
    table.kill_and_restart();
    assert_eq!(seconds_left(&table), [54, 60]);
    table.ask(NavigationCommand::Go(Screen::Play));
    table.wait(1.0);
    table.ask(NavigationCommand::Quit);
    table.kill_and_restart();
    assert_eq!(seconds_left(&table), [53, 60]);
}

#[test]
fn the_coach_offers_a_losing_move_back_before_the_computer_answers() {
    let mut table = Table::playing("human", "human", "h8 h9 j6 i9 e11 j9");
    table.ask(MatchCommand::Seat(Seat::Second, "level5".parse().unwrap()));
    table.ask(MatchCommand::Coach(true));
    table.click("a1");
    table.think();
    table.think();
    assert!(table.game.advice().offer.is_some());
    assert_eq!(table.stones(), 7);
    table.ask(MatchCommand::KeepMove);
    table.think();
    assert_eq!(table.stones(), 8);
}

#[test]
fn a_hint_or_the_threat_display_counts_as_help() {
    for help in [Intent::from(MatchCommand::Hint), Setting::Switch(Switch::Threats, true).into()] {
        let mut table = Table::playing("human", "level1", "");
        assert!(!table.game.save().helped);
        table.ask(help);
        table.wait(0.1);
        table.kill_and_restart();
        assert!(table.game.save().helped);
    }
}

#[test]
fn the_computer_declines_an_early_draw() {
    let mut table = Table::playing("human", "level1", "");
    table.ask(MatchCommand::OfferDraw);
    table.think();
    assert_eq!(table.session.notice(), Some(&Notice::DrawDeclined));
    assert!(!table.game.is_over());
}

#[test]
fn a_crash_is_reported_with_its_message_and_the_game_can_go_on() {
    let mut table = Table::playing("human", "shapes", "h8");
    let question = table.session.questions(&table.game).remove(0);
    table.session.take_answer(&mut table.game, &question, Answer::Crashed("planted".into()));
    assert!(matches!(table.session.dialogs(), [Dialog::Message(Message::Crashed(message))] if message == "planted"));
    table.ask(NavigationCommand::Close);
    assert_eq!(table.session.questions(&table.game), []);
    table.ask(MatchCommand::Hold(false));
    table.think();
    assert_eq!(table.stones(), 2);
}

#[test]
fn a_guests_seat_with_no_guest_chosen_waits() {
    let mut table = Table::playing("human", "guest", "h8");
    table.wait(0.1);
    assert!(matches!(table.session.dialogs(), [Dialog::Message(Message::NoGuest(_))]));
    assert!(table.game.is_held());
}

#[test]
fn a_second_click_takes_an_offered_fifth_move_off_until_the_last_is_offered() {
    let mut table = Table::new();
    let choices = GameChoices { occupants: TWO_PEOPLE, rule: Rule::Renju, ..GameChoices::default() };
    table.start_with(GameChoices { opening: Opening::Soosyrv8, ..choices });
    let act = |table: &mut Table, action| table.ask(table.game.request_by(table.game.state().actor(), action));
    table.click("h8 h9 j10");
    act(&mut table, Action::Keep);
    table.click("i9");
    act(&mut table, Action::Declare(3));
    act(&mut table, Action::Keep);
    table.click("a1 g9 a1");
    table.kill_and_restart();
    assert_eq!(table.game.state().offers(), [point("g9")]);
    assert!(!table.game.save().helped);
    table.ask(NavigationCommand::Go(Screen::Play));
    table.click("j9 i8 i8");
    assert_eq!(table.game.state().moves().last(), Some(&point("i8")));
}

#[test]
fn playing_on_remembers_the_opponent_and_nothing_of_the_position() {
    let mut table = Table::studying("small.sgf", "(;GM[4]SZ[9];B[ee])");
    let opponent = Occupant::of_level(Level::TOP);
    table.ask(NavigationCommand::PlayOn);
    let [Dialog::NewGame(form)] = table.session.dialogs() else { panic!("no form") };
    let mut form = form.clone();
    form.choices = form.choices.against(opponent);
    table.ask(MatchCommand::Start(form));
    assert_eq!(table.session.settings().new_game, GameChoices::default().against(opponent));
}
