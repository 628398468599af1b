//! Both sides' screens in a game with a distant friend.

use egui::{Key, Modifiers};

use super::window::Window;
use crate::{
    app::{
        tests::{
            distant::room::*,
            library::CLUB,
            table::{BLACK_WINS, Table},
        },
        *,
    },
    rules::{Opening, Rule, TimeControl},
    text::Text,
};

/// Lets a test use one side's screen, and then delivers what that has sent.
fn at(room: &mut Room, side: usize, act: impl FnOnce(&mut Window)) {
    let mut window = Window::smallest(std::mem::replace(&mut room.tables[side], Table::new()));
    act(&mut window);
    std::mem::swap(window.table(), &mut room.tables[side]);
    room.do_jobs(side);
    room.settle();
}

fn open_form(window: &mut Window, name: &str) {
    window.ask(NavigationCommand::NewGame);
    for tab in ["Play the computer", "Two players", "Play a distant friend", "Watch a game"] {
        window.expect_in_sight(tab);
    }
    window.click("Play a distant friend");
    window.type_into("Your name", name);
}

#[test]
fn one_player_invites_and_the_other_pastes_and_each_is_told_first_what_is_contacted() {
    let mut room = Room::new();
    at(&mut room, HOST, |window| {
        open_form(window, "Ann");
        window.expect_in_sight("Nothing outside it is contacted");
        window.click("Over the internet");
        window.expect_in_sight("public relays");
        assert_eq!(window.table().link_jobs, []);
        window.click("Play White");
        window.click("Make an invitation");
    });
    at(&mut room, HOST, |window| window.click("Copy the invitation"));
    let invitation = room.tables[HOST].clipboard.clone();
    at(&mut room, JOINER, |window| {
        open_form(window, "Bo");
        window.click("Join a friend");
        window.type_into("Invitation", &invitation[..50]);
        window.expect_in_sight("cut short");
        window.type_into("Invitation", &invitation[50..]);
        window.expect_in_sight("the relay at https://nearest.example.org");
        assert_eq!(window.table().link_jobs, []);
        window.click("Join");
        window.expect("Connecting");
    });
    at(&mut room, JOINER, |window| {
        window.expect_no_dialog();
        window.expect_in_sight("Your turn");
    });
    at(&mut room, HOST, |window| window.expect_in_sight("Bo is thinking"));
}

#[test]
fn a_game_is_picked_from_the_list_and_its_host_says_no_and_then_yes() {
    let mut room = Room::inviting(GameChoices::default());
    let game = NearbyGame { host: room.invitation().host, listing: room.listings[HOST].clone().unwrap() };
    at(&mut room, JOINER, |window| {
        open_form(window, "Bo");
        window.click("Join a friend");
        window.click("Look for games on this network");
        window.table().hear(LinkReport::Nearby(Ok(vec![game])));
        window.settle();
        window.click("Ask to join Ann");
    });
    at(&mut room, HOST, |window| {
        window.expect_in_sight("Bo asks to join");
        window.click("Turn away");
    });
    at(&mut room, JOINER, |window| {
        window.expect_in_sight("The host has said no");
        window.click("OK");
        window.click("Ask to join Ann");
    });
    at(&mut room, HOST, |window| window.click("Let them in"));
    assert!(room.is_connected());
}

#[test]
fn undo_a_draw_and_a_rematch_are_offers_that_the_other_side_answers() {
    let mut room = Room::playing("h8 i9");
    at(&mut room, JOINER, |window| window.key(Modifiers::COMMAND, Key::Z));
    at(&mut room, HOST, |window| {
        window.expect_in_sight("Bo asks to take back");
        window.key(Modifiers::NONE, Key::Y);
    });
    assert_eq!(room.agreed(), "h8");
    at(&mut room, HOST, |window| {
        window.escape();
        window.click("Offer a draw");
        window.expect_in_sight("You have offered Bo a draw");
    });
    at(&mut room, JOINER, |window| window.click("Decline"));
    room.play(BLACK_WINS.strip_prefix("h8").unwrap());
    room.ask(JOINER, MatchCommand::Rematch);
    room.settle();
    at(&mut room, HOST, |window| {
        window.expect_in_sight("Bo offers a rematch");
        window.click("Accept");
    });
    assert_eq!(room.agreed(), "");
}

#[test]
fn each_side_sees_a_phrase_in_its_own_language() {
    let mut room = Room::playing("h8");
    room.ask(JOINER, Setting::Language(Some(Language::CHINESE)));
    at(&mut room, HOST, |window| {
        window.click("Say…");
        window.click("Nice move!");
    });
    at(&mut room, JOINER, |window| window.expect("Ann：“好棋！”"));
    room.wait(60.0);
    at(&mut room, JOINER, |window| window.expect("好棋！"));
}

#[test]
fn the_hint_button_asks_first_and_the_coach_comes_with_the_yes() {
    let mut room = Room::playing("h8 i9");
    at(&mut room, HOST, |window| {
        assert!(!window.shows("Coach"));
        window.click("Hints?");
    });
    at(&mut room, JOINER, |window| window.click("Accept"));
    at(&mut room, HOST, |window| {
        window.expect("Coach");
        window.click("Hint");
        assert!(window.table().game.advice().hint_step.is_some());
    });
}

#[test]
fn the_explorer_marks_the_board_only_once_the_friend_allows_help() {
    let mut room = Room::playing("h8 i9");
    let table = &mut room.tables[HOST];
    table.write("club.sgf", CLUB);
    table.ask(LibraryCommand::ChooseFiles);
    table.pick("club.sgf");
    table.ask(NavigationCommand::Close);
    table.ask(Setting::Switch(Switch::Coordinates, false));
    table.ask(NavigationCommand::BlankBoard(BlankBoard { rule: Rule::Renju, size: 15 }));
    table.ask(StudyCommand::ShowTab(Tab::Explorer));
    at(&mut room, HOST, |window| assert_eq!(window.times_drawn("7"), 0));

    room.tell(HOST, Event::Offer(Offer::Help));
    room.tell(JOINER, Event::Accept(Offer::Help));
    // The count of the games that start on h8 is in the panel, and on the board.
    at(&mut room, HOST, |window| assert_eq!(window.times_drawn("7"), 2));
}

#[test]
fn both_screens_tell_of_a_lost_connection_and_continue_rejoins() {
    let mut room = Room::seated(choices(Rule::Standard, Opening::Swap2, TimeControl::PerMove { seconds: 30 }));
    room.kill(JOINER);
    room.settle();
    at(&mut room, HOST, |window| {
        for part in ["The connection was lost", "when Bo is back", "The clocks are stopped"] {
            window.expect_in_sight(part);
        }
    });
    room.kill(HOST);
    at(&mut room, JOINER, |window| {
        window.click("Continue");
        window.expect_in_sight("Trying to reach Ann");
    });
    at(&mut room, HOST, |window| window.click("Continue"));
    assert!(room.is_connected());
}

#[test]
fn every_other_screen_shows_a_running_clock_or_an_offer_and_leads_back() {
    let mut room = Room::seated(choices(Rule::Freestyle, Opening::Free, TimeControl::PerMove { seconds: 30 }));
    room.play("h8 i9");
    room.ask(HOST, NavigationCommand::Go(Screen::Editor));
    room.wait(22.0);
    at(&mut room, HOST, |window| {
        window.expect_in_sight("It is your move");
        window.expect_in_sight("0:08");
    });
    room.wait(8.0);
    room.settle();
    room.ask(HOST, NavigationCommand::Go(Screen::Title));
    room.tell(JOINER, Event::Offer(Offer::Rematch));
    room.wait(10.0);
    at(&mut room, HOST, |window| {
        window.expect_in_sight("Bo offers a rematch");
        window.click("Back to my game");
        window.click("Accept");
    });
    assert_eq!(room.agreed(), "");
}

#[test]
fn an_old_slot_of_a_game_that_has_ended_says_so_and_cannot_be_resigned() {
    let mut room = Room::playing("h8 a1 i8");
    let slot = Slot::new(1).unwrap();
    room.ask(HOST, FileCommand::SaveSlot(slot));
    room.play("a2 j8 a3 k8 a4 l8");
    room.kill(JOINER);
    room.settle();
    room.tables[HOST].start("human", "human");
    at(&mut room, HOST, |window| {
        window.ask(FileCommand::LoadSlot(slot, Seating::default()));
        window.expect_in_sight("has ended since it was saved");
        window.escape();
        window.click("Resign");
        assert!(window.table().question().is_none());
    });
}

#[test]
fn every_reason_offer_and_phrase_has_its_words() {
    use strum::IntoEnumIterator;
    let text = Text::of(Language::ENGLISH);
    let room = Room::playing("");
    let table = &room.tables[HOST];
    let troubles = Goodbye::iter().flat_map(|why| [Trouble::Told(why), Trouble::Ended(why)]);
    let events = Offer::iter().flat_map(|offer| [Event::Offer(offer), Event::Accept(offer), Event::Decline(offer)]);
    let notices = events.map(Notice::FriendDid).chain(Phrase::iter().map(Notice::Said));
    let news = notices.map(|notice| text.notice(&notice, table.game.save(), table.session.profiles()));
    for words in troubles.map(|trouble| text.trouble(&trouble)).chain(news) {
        // A missing message stands as its key.
        assert!(words.contains(' ') && !words.contains("phrase."), "{words}");
    }
}
