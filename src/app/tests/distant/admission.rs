//! Who gets the seat, and when the network is used at all.

use super::room::*;
use crate::app::{tests::table::Table, *};

fn knock(room: &mut Room, side: usize, name: &str) {
    room.ask(side, DistantCommand::Knock { host: room.invitation().host, name: name.into() });
    room.settle();
}

fn answer(room: &mut Room, lets_in: bool) {
    let (connection, _) = room.tables[HOST].session.link().knock().unwrap();
    room.ask(HOST, DistantCommand::AnswerKnock { connection, lets_in });
    room.settle();
}

#[track_caller]
fn expect_refused(room: &Room, side: usize, why: Goodbye) {
    assert_eq!(room.trouble(side), Some(Trouble::Told(why)));
    assert!(room.game(side).distant().is_none());
    assert!(!room.uses_network(side));
    assert_eq!(room.trouble(HOST).filter(|trouble| *trouble != Trouble::Lost), None);
}

#[test]
fn nothing_is_asked_of_the_network_until_the_player_chooses_it() {
    let mut table = Table::playing("human", "human", "h8");
    let mut form = distant_form(GameChoices::default(), "Ann");
    form.distant.joins = true;
    table.ask(Dialog::NewGame(form.clone()));
    table.ask(Setting::Relay("relay.example.org".into()));
    assert_eq!(table.link_jobs, []);
    form.distant.is_looking = true;
    table.ask(NavigationCommand::Update(Dialog::NewGame(form)));
    table.ask(NavigationCommand::Close);
    assert_eq!(table.link_jobs, [LinkJob::Look(true), LinkJob::Look(false)]);
}

#[test]
fn a_wrong_secret_gets_no_seat_and_spoils_nothing() {
    let mut room = Room::inviting(GameChoices::default());
    room.join(STRANGER, &Invitation { secret: Token([7; 16]), ..room.invitation() }, "Eve");
    expect_refused(&room, STRANGER, Goodbye::WrongSecret);
    room.join(JOINER, &room.invitation(), "Bo");
    assert!(room.is_connected());
}

#[test]
fn an_invitation_seats_one_player_also_after_a_lost_connection_and_a_restart() {
    let mut room = Room::playing("h8");
    let invitation = room.invitation();
    room.join(STRANGER, &invitation, "Bo");
    expect_refused(&room, STRANGER, Goodbye::SeatTaken);
    assert!(room.is_connected());

    room.kill(JOINER);
    room.kill(HOST);
    room.ask(HOST, NavigationCommand::Go(Screen::Play));
    assert_eq!(room.listings[HOST], None);
    room.join(STRANGER, &invitation, "Bo");
    expect_refused(&room, STRANGER, Goodbye::SeatTaken);
    knock(&mut room, STRANGER, "Bo");
    expect_refused(&room, STRANGER, Goodbye::SeatTaken);
}

#[test]
fn joining_from_the_list_takes_the_hosts_yes_once() {
    let mut room = Room::inviting(GameChoices::default());
    assert_eq!(room.listings[HOST].as_ref().unwrap().name, Name::new("Ann").ok());
    knock(&mut room, STRANGER, "Eve");
    assert!(room.tables[STRANGER].session.link().awaits_yes());
    knock(&mut room, JOINER, "Bo");
    expect_refused(&room, JOINER, Goodbye::Busy);
    answer(&mut room, false);
    expect_refused(&room, STRANGER, Goodbye::Declined);

    knock(&mut room, JOINER, "Bo");
    assert!(room.game(HOST).awaits_friend());
    answer(&mut room, true);
    assert!(room.is_connected());
    assert_eq!(room.listings[HOST], None);
    room.cut();
    room.settle();
    assert!(room.is_connected());
}

#[test]
fn whoever_has_the_secret_comes_before_one_who_knocks() {
    let mut room = Room::inviting(GameChoices::default());
    knock(&mut room, STRANGER, "Eve");
    let (connection, _) = room.tables[HOST].session.link().knock().unwrap();
    room.join(JOINER, &room.invitation(), "Bo");
    room.ask(HOST, DistantCommand::AnswerKnock { connection, lets_in: true });
    room.settle();
    expect_refused(&room, STRANGER, Goodbye::SeatTaken);
    assert!(room.is_connected());
}

#[test]
fn a_knock_that_is_called_off_leaves_the_hosts_screen() {
    let mut room = Room::inviting(GameChoices::default());
    knock(&mut room, JOINER, "Bo");
    room.ask(JOINER, NavigationCommand::Escape);
    room.settle();
    assert!(room.tables[HOST].session.link().knock().is_none());
    assert!(!room.uses_network(JOINER));
}

#[test]
fn a_game_over_the_internet_is_not_listed_and_takes_no_knock() {
    let mut room = Room::new();
    room.ask(HOST, DistantCommand::Host { is_over_internet: true, rule: None, size: Some(19) });
    assert_eq!(room.tables[HOST].printed, [room.invitation().to_string()]);
    assert_eq!(room.listings[HOST], None);
    knock(&mut room, STRANGER, "Eve");
    expect_refused(&room, STRANGER, Goodbye::WrongSecret);
}

#[test]
fn a_clubs_relay_is_used_alone_and_a_mistyped_one_never_gives_way_to_the_public_ones() {
    let mut table = Table::new();
    let host = || DistantCommand::Host { is_over_internet: true, rule: None, size: None };
    table.ask(Setting::Relay("our relay".into()));
    table.ask(host());
    assert!(matches!(table.session.dialogs(), [Dialog::Message(Message::BadRelay)]));
    assert_eq!(table.link_jobs, []);
    table.ask(Setting::Relay(" relay.example.org ".into()));
    table.ask(host());
    let [LinkJob::Start(_, LinkPlan::Listen { route, .. })] = &table.link_jobs[..] else { panic!("no link") };
    assert_eq!(*route, Route::Relay(Relay::new("https://relay.example.org").unwrap()));
}

#[test]
fn a_relay_that_does_not_answer_can_be_changed_and_is_tried_once_it_is_typed() {
    let mut table = Table::new();
    table.ask(DistantCommand::Host { is_over_internet: true, rule: None, size: None });
    table.link_jobs.clear();
    table.ask(Dialog::Settings(SettingsPage::Network));
    table.ask(Setting::Relay("192.168.7".into()));
    table.ask(Setting::Relay("192.168.7.4:3340".into()));
    assert_eq!(table.link_jobs, []);
    table.ask(NavigationCommand::Close);
    let [LinkJob::Stop, LinkJob::Start(_, LinkPlan::Listen { route, .. })] = &table.link_jobs[..] else {
        panic!("no link")
    };
    assert_eq!(*route, Route::Relay(Relay::new("http://192.168.7.4:3340").unwrap()));
}

#[test]
fn another_game_does_not_end_an_invitation_or_leave_a_friend_unasked() {
    for mut room in [Room::inviting(GameChoices::default()), Room::playing("h8")] {
        let invitation = room.invitation();
        room.ask(HOST, MatchCommand::Challenge("level1".parse().unwrap()));
        assert!(matches!(room.tables[HOST].question(), Some(Confirmation::LeaveFriend(_))));
        room.ask(HOST, NavigationCommand::Close);
        assert!(room.uses_network(HOST) && room.invitation() == invitation);
        room.ask(HOST, MatchCommand::Challenge("level1".parse().unwrap()));
        room.ask(HOST, NavigationCommand::Answer(Choice::Main));
        assert!(!room.uses_network(HOST) && room.game(HOST).distant().is_none());
    }
}

#[test]
fn a_game_whose_seat_is_free_goes_into_no_slot() {
    let mut room = Room::inviting(GameChoices::default());
    let slot = Slot::new(1).unwrap();
    room.ask(HOST, FileCommand::SaveSlot(slot));
    assert!(matches!(room.tables[HOST].session.slots().get(slot), SlotContents::Empty));
}

#[test]
fn a_name_from_the_other_side_stays_text() {
    let name = "]{ $name }\\;B[aa](\u{202e}\n../x";
    let mut room = Room::inviting(GameChoices::default());
    room.join(JOINER, &room.invitation(), name);
    room.play(crate::app::tests::table::BLACK_WINS);
    room.kill(HOST);
    let host = &room.tables[HOST];
    let shown = "]{ $name }\\;B[aa]( ../x";
    assert_eq!(host.names().pairing(host.game.save()), format!("Ann vs {shown}"));
    assert_eq!(host.my_games()[0].details.white, shown);
    assert_eq!(host.my_games()[0].moves().len(), 9);
    assert_eq!(Name::received(&"长".repeat(500)), Name::new(&"长".repeat(Name::LONGEST)).ok());
}

#[test]
fn a_second_window_that_finds_the_hosts_game_in_the_autosave_can_join_it() {
    let mut room = Room::inviting(GameChoices::default());
    room.tables[JOINER].write("home/autosave.ron", &room.tables[HOST].read("home/autosave.ron"));
    room.kill(JOINER);
    room.join(HOST, &room.invitation(), "Ann");
    room.join(JOINER, &room.invitation(), "Bo");
    assert!(room.is_connected());
}

#[test]
fn an_invitation_from_before_a_restart_is_given_up_only_on_a_yes_or_by_the_command_line() {
    let restarted = || {
        let mut room = Room::inviting(GameChoices::default());
        room.kill(HOST);
        room
    };
    let mut room = restarted();
    room.tables[HOST].start_with(GameChoices::default());
    assert!(room.game(HOST).awaits_friend() && !room.uses_network(HOST));
    room.tables[HOST].answer(Choice::Main);
    assert!(room.game(HOST).distant().is_none());

    let mut room = restarted();
    room.tables[HOST].start("human", "level1");
    assert!(room.game(HOST).distant().is_none());

    let mut room = restarted();
    room.ask(HOST, DistantCommand::Host { is_over_internet: false, rule: None, size: None });
    assert_eq!(room.tables[HOST].printed.len(), 1);
}

#[test]
fn a_profile_with_no_name_takes_the_typed_one_only_with_the_seat() {
    let mut room = Room::inviting(GameChoices::default());
    room.join(JOINER, &Invitation { secret: Token([7; 16]), ..room.invitation() }, "Eve");
    assert_eq!(room.tables[JOINER].session.profiles().name(ProfileId::FIRST), None);
    room.join(JOINER, &room.invitation(), "Bo");
    assert_eq!(room.tables[JOINER].session.profiles().name(ProfileId::FIRST), Some("Bo"));
}
