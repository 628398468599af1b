//! Meeting again after a lost connection, a crash or another game.

use super::room::*;
use crate::{
    app::{tests::table::BLACK_WINS, *},
    rules::{Action, Colour, Seat},
};

fn slot() -> Slot {
    Slot::new(2).unwrap()
}

fn press_continue(room: &mut Room, side: usize) {
    room.ask(side, NavigationCommand::Go(Screen::Play));
    room.settle();
}

#[test]
fn both_sides_know_of_a_lost_connection_and_a_move_that_was_on_its_way_comes_after_it() {
    for (before, side) in [("h8 i9", HOST), ("h8", JOINER)] {
        let mut room = Room::playing(before);
        room.click(side, "a1");
        room.cut();
        assert_eq!([HOST, JOINER].map(|side| room.trouble(side)), [Some(Trouble::Lost), Some(Trouble::Lost)]);
        room.click(1 - side, "b2");
        assert_eq!(room.tables[1 - side].session.objection().unwrap().1, Objection::Refused(Refused::NotConnected));
        room.settle();
        assert_eq!(room.agreed(), format!("{before} a1"));
        assert_eq!(room.trouble(JOINER), None);
    }
}

#[test]
fn after_a_crash_nothing_is_contacted_until_continue_rejoins() {
    for side in [HOST, JOINER] {
        let mut room = Room::playing("h8 i9");
        room.kill(side);
        room.settle();
        assert!(!room.uses_network(side));
        press_continue(&mut room, side);
        room.play("j10 k11");
        assert_eq!(room.agreed(), "h8 i9 j10 k11");
    }
}

#[test]
fn an_invitation_outlasts_its_hosts_restart() {
    let mut room = Room::inviting(GameChoices::default());
    let invitation = room.invitation();
    room.kill(HOST);
    room.join(JOINER, &invitation, "Bo");
    press_continue(&mut room, HOST);
    assert!(room.is_connected());
}

#[test]
fn a_side_that_crashed_before_it_wrote_its_moves_gets_them_back() {
    for side in [HOST, JOINER] {
        let mut room = Room::playing("h8");
        room.tables[side].disk_is_slow = true;
        room.play("i9 j10 k11");
        room.kill(side);
        assert_eq!(room.tables[side].stones(), 1);
        press_continue(&mut room, side);
        assert_eq!(room.agreed(), "h8 i9 j10 k11");
    }
}

#[test]
fn an_old_slot_rejoins_and_catches_up_through_a_take_back_and_a_rematch() {
    for side in [HOST, JOINER] {
        let mut room = Room::playing("h8 a1 i8");
        room.ask(side, FileCommand::SaveSlot(slot()));
        room.agree(HOST, Offer::TakeBack);
        room.play("i8 a2 j8 a3 k8 a4 l8");
        room.agree(HOST, Offer::Rematch);
        room.play("c3 d4 e5");
        let id = room.game(side).save().id;
        room.tables[side].start("human", "level1");
        room.tables[side].answer(Choice::Main);
        room.do_jobs(side);
        room.settle();
        assert_eq!(room.trouble(1 - side), Some(Trouble::Told(Goodbye::Left)));

        room.ask(side, FileCommand::LoadSlot(slot(), Seating::default()));
        room.settle();
        assert_eq!(room.agreed(), "c3 d4 e5");
        assert_eq!(room.game(side).save().id, id);
        room.play("a1 d5 a2 d6 a3 d7 a4 d8");
        assert_eq!(room.tables[side].my_games().len(), 2);
    }
}

#[test]
fn an_earlier_slot_of_the_game_on_the_board_takes_nothing_back() {
    let mut room = Room::playing("h8");
    room.ask(JOINER, FileCommand::SaveSlot(slot()));
    room.play("i9 j10");
    room.ask(JOINER, FileCommand::LoadSlot(slot(), Seating::default()));
    assert!(room.is_connected());
    assert_eq!(room.agreed(), "h8 i9 j10");
}

#[test]
fn the_same_invitation_brings_a_joiner_back_who_has_no_save() {
    let mut room = Room::playing("h8 i9 j10");
    let invitation = room.invitation();
    std::fs::remove_file(room.tables[JOINER].path("home/autosave.ron")).unwrap();
    room.kill(JOINER);
    room.join(JOINER, &invitation, "Bo");
    assert_eq!(room.agreed(), "h8 i9 j10");
    room.kill(JOINER);
    room.join(JOINER, &invitation, "Bo");
    assert!(room.is_connected());
    assert_eq!(room.tables[JOINER].session.screen(), Screen::Play);
}

#[test]
fn a_game_that_was_on_the_joiners_board_is_set_aside_however_slow_the_disk() {
    let mut room = Room::inviting(GameChoices::default());
    room.tables[JOINER].start("human", "human");
    room.tables[JOINER].click("a1 b2 c3");
    room.tables[JOINER].disk_is_slow = true;
    room.join(JOINER, &room.invitation(), "Bo");
    assert_eq!(room.tables[JOINER].stones(), 3);
    room.tables[JOINER].run_disk();
    room.do_jobs(JOINER);
    room.settle();
    room.play("h8");
    assert_eq!(room.agreed(), "h8");
    assert_eq!(room.tables[JOINER].my_games().len(), 1);
}

#[test]
fn a_winning_move_that_never_arrived_is_still_to_be_delivered_after_a_restart() {
    let mut room = Room::playing(BLACK_WINS.strip_suffix(" l8").unwrap());
    room.click(HOST, "l8");
    room.cut();
    room.kill(HOST);
    assert!(room.game(HOST).save().is_ending_undelivered());
    press_continue(&mut room, HOST);
    assert_eq!(room.agreed(), BLACK_WINS);
    assert!(!room.game(HOST).save().is_ending_undelivered());
    assert_eq!(room.tables[JOINER].my_games().len(), 1);
}

#[test]
fn a_game_can_be_given_up_while_the_friend_is_away() {
    let mut room = Room::playing("h8 i9");
    room.kill(HOST);
    room.settle();
    room.ask(JOINER, room.game(JOINER).request_by(Seat::Second, Action::Resign(Colour::White)));
    press_continue(&mut room, HOST);
    room.agreed();
    assert_eq!(Fortune::of(room.game(HOST).save()), Some(Fortune::Won));
}

#[test]
fn the_network_is_left_once_the_friend_has_gone_after_the_game() {
    let mut room = Room::playing(BLACK_WINS);
    room.ask(HOST, DistantCommand::Disconnect);
    room.settle();
    room.ask(JOINER, NavigationCommand::Go(Screen::Play));
    assert!(!room.uses_network(HOST) && !room.uses_network(JOINER));
}

#[test]
fn a_save_that_is_opened_as_a_file_connects_only_when_asked() {
    let mut room = Room::playing("h8");
    let save = room.tables[JOINER].read("home/autosave.ron");
    room.kill(JOINER);
    room.tables[STRANGER].write("moved.ron", &save);
    room.ask(STRANGER, FileCommand::Open("moved.ron".into(), Seating::default()));
    room.kill(STRANGER);
    press_continue(&mut room, STRANGER);
    assert!(!room.uses_network(STRANGER));
    room.ask(STRANGER, DistantCommand::Reconnect);
    room.settle();
    assert!(room.game(STRANGER).is_connected());
}

/// It says whether My games offered to go on with its only game.
fn continue_from_my_games(room: &mut Room, side: usize) -> bool {
    room.ask(side, FileCommand::MyGames);
    let Some(Dialog::Games(list)) = room.tables[side].session.dialogs().last() else { panic!("no list") };
    let is_offered = list.games()[0].unfinished.is_some();
    room.ask(side, FileCommand::ContinueGame(0));
    room.settle();
    is_offered
}

#[test]
fn another_game_sends_a_distant_one_to_my_games_even_if_it_starts_with_the_same_moves() {
    let mut room = Room::playing("h8");
    room.ask(HOST, NavigationCommand::Study(room.tables[HOST].record(), Tab::Moves));
    room.ask(HOST, NavigationCommand::PlayOn);
    let Some(Dialog::NewGame(form)) = room.tables[HOST].session.dialogs().last() else { panic!("no form") };
    room.ask(HOST, MatchCommand::Start(form.clone()));
    room.ask(HOST, NavigationCommand::Answer(Choice::Main));
    assert!(room.game(HOST).distant().is_none());
    assert!(continue_from_my_games(&mut room, HOST));
    assert!(room.is_connected());
}

#[test]
fn my_games_offers_to_deliver_an_ending_until_it_has_arrived() {
    let mut room = Room::playing("h8 i9");
    room.cut();
    room.ask(JOINER, room.game(JOINER).request_by(Seat::Second, Action::Resign(Colour::White)));
    room.tables[JOINER].start("human", "level1");
    room.do_jobs(JOINER);
    assert!(continue_from_my_games(&mut room, JOINER));
    assert!(room.game(HOST).is_over());
    assert!(!continue_from_my_games(&mut room, JOINER));
}

#[test]
fn a_join_that_is_refused_leaves_the_game_on_the_board_to_go_on() {
    let mut room = Room::playing("h8");
    room.ask(STRANGER, MatchCommand::Start(distant_form(GameChoices::default(), "Cy")));
    let wrong = Invitation { secret: Token([0; 16]), ..room.distant(STRANGER).invitation().unwrap() };
    room.join(JOINER, &wrong, "Bo");
    assert!(room.is_connected());
    room.ask(JOINER, NavigationCommand::Answer(Choice::Main));
    room.settle();
    assert_eq!(room.trouble(JOINER), Some(Trouble::Told(Goodbye::WrongSecret)));
    assert!(room.is_connected());
}

#[test]
fn the_two_saves_of_version_1_of_the_protocol_still_open_and_agree() {
    let mut room = Room::new();
    for (side, name) in [(HOST, "host.ron"), (JOINER, "joiner.ron")] {
        let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/distant-1").join(name);
        room.ask(side, FileCommand::Open(path, Seating::default()));
    }
    assert_eq!(room.agreed(), "h8 i8 i9 j10 g9");
    assert_eq!(room.distant(JOINER).offer_by(Role::Host), Some(Offer::Help));
    assert_eq!(room.distant(JOINER).pairing.friends_name, Name::new("Ann").ok());
    let mut hosts = room.distant(HOST).log.clone();
    hosts.add(Event::Resign, None, None).unwrap();
    assert_eq!(room.distant(JOINER).log.merged(hosts.entries()).unwrap().entries(), hosts.entries());
}

#[test]
fn a_game_whose_ending_was_taken_back_is_not_behind_that_ending() {
    let mut room = Room::playing(BLACK_WINS);
    room.agree(JOINER, Offer::TakeBack);
    room.cut();
    assert!(!room.tables[JOINER].session.is_behind_its_ending(room.game(JOINER)));
}

#[test]
fn a_hello_that_was_held_up_on_an_old_connection_does_not_end_the_new_one() {
    let mut room = Room::playing("h8");
    room.cut();
    room.drop_dead_cables();
    room.dial();
    room.kill(JOINER);
    room.ask(JOINER, NavigationCommand::Go(Screen::Play));
    room.dial();
    assert!(room.deliver(1, HOST));
    room.settle();
    assert!(room.is_connected());
    assert_eq!(room.trouble(HOST), None);
}
