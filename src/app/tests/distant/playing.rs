//! Moves, offers and help between two who are connected.

use super::room::*;
use crate::{
    app::{tests::table::BLACK_WINS, *},
    rules::{Action, Colour, Ending, Opening, Rule, Seat, TimeControl},
    thinker::Question,
};

fn resign(room: &mut Room, side: usize) {
    let game = room.game(side);
    room.ask(side, game.request_by(game.local_seat(), Action::Resign(game.state().colour(game.local_seat()))));
}

#[test]
fn both_sides_keep_a_finished_game_with_the_others_name_and_their_own_result() {
    let room = Room::playing(BLACK_WINS);
    assert_eq!(room.agreed(), BLACK_WINS);
    let expected =
        [(HOST, Fortune::Won, ["Ann", "Bo"], Colour::Black), (JOINER, Fortune::Lost, ["Ann", "Bo"], Colour::White)];
    for (side, fortune, names, colour) in expected {
        let table = &room.tables[side];
        assert_eq!(Fortune::of(table.game.save()), Some(fortune));
        let [kept] = &table.my_games()[..] else { panic!("not one game") };
        assert_eq!([kept.details.black.as_str(), &kept.details.white], names);
        assert_eq!(table.session.own_colour(kept), Some(colour));
        assert_eq!(table.session.statistics().results().len(), 1);
        assert!(!table.game.save().is_ending_undelivered());
    }
}

#[test]
fn every_rule_can_be_played_under_every_opening_rule() {
    let mut random = fastrand::Rng::with_seed(1);
    for rule in Rule::OFFERED {
        for opening in Opening::ALL {
            let mut room = Room::seated(choices(rule, opening, TimeControl::PerMove { seconds: 30 }));
            while room.game(HOST).state().in_opening() || room.game(HOST).state().moves().len() < 8 {
                let side = if room.game(HOST).is_persons_turn() { HOST } else { JOINER };
                let game = room.game(side);
                let steps = game.save().game.history().len();
                let choices = game.state().choices().into_iter().filter(|&action| action != Action::Pass);
                let action = random.choice(choices.collect::<Vec<_>>()).unwrap();
                room.ask(side, game.request_by(game.local_seat(), action));
                room.settle();
                assert_eq!(room.game(1 - side).save().game.history().len(), steps + 1, "{rule} {opening} {action:?}");
            }
            room.agreed();
        }
    }
}

#[test]
fn nobody_moves_for_the_other_seat_or_undoes_alone() {
    let mut room = Room::playing("h8");
    room.click(HOST, "a1");
    room.ask(HOST, room.game(HOST).request_by(Seat::Second, Action::Place("a1".parse().unwrap())));
    room.ask(HOST, room.game(HOST).request_by(Seat::Second, Action::Resign(Colour::White)));
    room.ask(HOST, room.game(HOST).request_by(Seat::First, Action::AgreeDraw));
    room.ask(HOST, Rewind::Undo);
    room.ask(HOST, MatchCommand::Seat(Seat::Second, "level1".parse().unwrap()));
    room.settle();
    assert_eq!(room.agreed(), "h8");
    assert!(!room.game(HOST).is_over());
    assert!(room.game(HOST).save().is_between_people());
}

#[test]
fn a_take_back_needs_a_yes_and_goes_back_to_the_askers_last_move() {
    let mut room = Room::playing("h8 i9 j10 k11");
    room.tell(HOST, Event::Offer(Offer::TakeBack));
    room.tell(HOST, Event::Accept(Offer::TakeBack));
    room.tell(JOINER, Event::Decline(Offer::TakeBack));
    assert_eq!(room.agreed(), "h8 i9 j10 k11");
    assert_eq!(room.tables[HOST].session.notice(), Some(&Notice::FriendDid(Event::Decline(Offer::TakeBack))));
    room.agree(HOST, Offer::TakeBack);
    assert_eq!(room.agreed(), "h8 i9");
    assert!(!room.game(HOST).can_rewind(Rewind::Redo));
    room.agree(JOINER, Offer::TakeBack);
    assert_eq!(room.agreed(), "h8");
}

#[test]
fn a_draw_offer_outlasts_the_offerers_move_and_lapses_with_the_others() {
    let mut room = Room::playing("h8 i9");
    room.ask(HOST, MatchCommand::OfferDraw);
    room.play("j10");
    assert_eq!(room.distant(JOINER).offer_by(Role::Host), Some(Offer::Draw));
    room.play("k11");
    assert_eq!(room.tables[HOST].session.notice(), Some(&Notice::FriendDid(Event::Decline(Offer::Draw))));
    room.tell(JOINER, Event::Accept(Offer::Draw));
    assert!(!room.game(HOST).is_over());
    room.agree(JOINER, Offer::Draw);
    assert_eq!(room.game(JOINER).state().outcome().unwrap().ending, Ending::Agreement);
    assert_eq!([HOST, JOINER].map(|side| room.tables[side].my_games().len()), [1, 1]);
}

#[test]
fn two_offers_of_a_rematch_that_cross_start_one_game_with_the_colours_changed() {
    let mut room = Room::playing(BLACK_WINS);
    room.ask(HOST, MatchCommand::Rematch);
    room.ask(JOINER, MatchCommand::Rematch);
    room.settle();
    assert_eq!(room.agreed(), "");
    assert!(room.game(JOINER).is_persons_turn());
    room.play("c3 a1 c4 a2 c5 a3 c6 a4 c7");
    let host = &room.tables[HOST];
    assert_eq!(host.my_games().len(), 2);
    assert_eq!(host.session.statistics().tally(&host.game.save().participants()).wins.0, [1, 1]);
}

#[test]
fn a_move_that_crosses_an_offer_is_played_once() {
    let mut room = Room::playing("h8");
    room.click(JOINER, "i9");
    room.ask(HOST, MatchCommand::OfferDraw);
    room.settle();
    assert_eq!(room.agreed(), "h8 i9");
}

#[test]
fn a_resignation_that_crosses_a_move_stands() {
    for side in [HOST, JOINER] {
        let mut room = Room::playing(if side == HOST { "h8" } else { "h8 i9" });
        resign(&mut room, side);
        room.click(1 - side, "a1");
        room.settle();
        room.agreed();
        assert_eq!(Fortune::of(room.game(side).save()), Some(Fortune::Lost));
    }
}

#[test]
fn a_move_that_crosses_the_yes_to_a_take_back_is_not_played_in_the_other_position() {
    let mut room = Room::playing("h8 i9 j10");
    room.tell(JOINER, Event::Offer(Offer::TakeBack));
    room.ask(HOST, DistantCommand::Do(Event::Accept(Offer::TakeBack)));
    room.click(JOINER, "a1");
    room.settle();
    assert_eq!(room.agreed(), "h8");
}

#[test]
fn hints_and_the_coach_are_off_until_both_agree_and_either_can_end_them() {
    let mut room = Room::playing("h8 i9");
    let asks_for_hint = |room: &mut Room| {
        room.ask(HOST, MatchCommand::Coach(true));
        room.ask(HOST, MatchCommand::Hint);
        let questions = room.tables[HOST].session.questions(room.game(HOST));
        let is_asked = matches!(questions[..], [Question::GameHint(_)]);
        assert_eq!([room.game(HOST).save().coached, room.game(HOST).allows_help()], [is_asked; 2]);
        is_asked
    };
    assert!(!asks_for_hint(&mut room));
    room.tell(HOST, Event::Offer(Offer::Help));
    assert!(!asks_for_hint(&mut room));
    room.tell(JOINER, Event::Accept(Offer::Help));
    assert!(asks_for_hint(&mut room));
    room.tell(JOINER, Event::EndHelp);
    assert!(!asks_for_hint(&mut room));
    assert!(room.game(JOINER).save().helped);
}

#[test]
fn a_copy_of_the_game_is_not_analysed_behind_the_friends_back() {
    let mut room = Room::playing("h8 i9");
    room.ask(HOST, NavigationCommand::Study(room.tables[HOST].record(), Tab::Analysis));
    let questions = |room: &Room| room.tables[HOST].session.questions(room.game(HOST)).len();
    assert_eq!(questions(&room), 0);
    room.ask(HOST, Setting::Switch(Switch::Threats, true));
    assert!(!room.tables[HOST].session.settings().threats);
    room.agree(JOINER, Offer::Help);
    assert_eq!(questions(&room), 1);
}

#[test]
fn an_offer_that_was_withdrawn_is_no_yes_to_one_that_crossed_it() {
    let mut room = Room::playing("h8 i9");
    room.ask(JOINER, MatchCommand::OfferDraw);
    room.ask(JOINER, DistantCommand::Do(Event::Withdraw(Offer::Draw)));
    room.ask(HOST, MatchCommand::OfferDraw);
    room.settle();
    room.agreed();
    assert_eq!(room.distant(JOINER).offer_by(Role::Host), Some(Offer::Draw));
}

#[test]
fn a_player_who_is_elsewhere_is_told_of_a_move_and_not_taken_to_it() {
    let mut room = Room::playing("h8");
    room.ask(HOST, NavigationCommand::Go(Screen::Title));
    room.click(JOINER, "i9");
    room.settle();
    assert_eq!(room.agreed(), "h8 i9");
    let session = &room.tables[HOST].session;
    assert_eq!(session.screen(), Screen::Title);
    assert!(matches!(session.notice(), Some(Notice::FriendDid(Event::Act(_)))));
}

#[test]
fn a_friend_is_never_taken_for_a_profile_here_of_the_same_name() {
    let mut room = Room::new();
    let namesake = room.tables[HOST].add_profile("Bo");
    room.ask(HOST, ProfileCommand::Switch(ProfileId::FIRST));
    room.ask(HOST, MatchCommand::Start(distant_form(GameChoices::default(), "Ann")));
    room.join(JOINER, &room.invitation(), "Bo");
    room.ask(HOST, NavigationCommand::Go(Screen::Play));
    room.play(BLACK_WINS);
    assert!(room.tables[HOST].session.statistics().opponents(namesake).is_empty());
    assert_eq!(room.tables[HOST].session.statistics().opponents(ProfileId::FIRST).len(), 1);
}

#[test]
fn an_offer_that_was_accepted_or_still_stands_is_not_said_to_be_declined() {
    let declined = Notice::FriendDid(Event::Decline(Offer::Help));
    let mut room = Room::playing("h8 i9");
    room.click(HOST, "j10");
    room.ask(JOINER, DistantCommand::Do(Event::Offer(Offer::Help)));
    room.settle();
    assert_ne!(room.tables[JOINER].session.notice(), Some(&declined));

    room.play("k11");
    room.ask(HOST, DistantCommand::Do(Event::Accept(Offer::Help)));
    room.click(HOST, "a1");
    room.cut();
    room.settle();
    assert!(room.game(JOINER).allows_help());
    assert_ne!(room.tables[JOINER].session.notice(), Some(&declined));
}
