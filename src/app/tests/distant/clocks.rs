//! The two clocks, through lag, stalls and lost connections.

use std::time::Duration;

use super::room::*;
use crate::{
    app::*,
    rules::{Ending, Opening, Rule, Seat, TimeControl},
};

fn timed(moves: &str) -> Room {
    let mut room =
        Room::seated(choices(Rule::Freestyle, Opening::Free, TimeControl::Total { seconds: 60, increment: 2 }));
    room.play(moves);
    room
}

fn seconds(room: &Room, side: usize) -> [u64; 2] {
    Seat::BOTH.map(|seat| room.game(side).save().clocks.unwrap().left(seat).as_secs())
}

fn ending(room: &Room) -> Option<Ending> {
    room.agreed();
    Some(room.game(HOST).state().outcome()?.ending.clone())
}

#[test]
fn the_clocks_start_once_both_have_moved_and_no_menu_stops_them() {
    let mut room = timed("");
    room.wait(100.0);
    room.play("h8");
    room.wait(100.0);
    room.play("i9");
    room.ask(HOST, Dialog::Menu);
    room.ask(JOINER, NavigationCommand::Go(Screen::Title));
    room.wait(10.0);
    assert_eq!([seconds(&room, HOST), seconds(&room, JOINER)], [[50, 60]; 2]);
}

#[test]
fn the_joiner_is_not_charged_for_lag_within_the_allowance() {
    for (lag, left) in [(1.5, 52), (4.0, 50)] {
        let mut room = timed("h8 i9 j10");
        room.wait(10.0);
        room.click(JOINER, "k11");
        room.wait(lag);
        room.settle();
        room.agreed();
        assert_eq!([seconds(&room, HOST)[1], seconds(&room, JOINER)[1]], [left; 2]);
    }
}

#[test]
fn a_move_made_in_time_counts_if_it_comes_within_the_allowance() {
    for (lag, expected) in [(2.0, None), (3.0, Some(Ending::Time))] {
        let mut room = timed("h8 i9 j10");
        room.wait(59.5);
        room.click(JOINER, "k11");
        room.wait(lag);
        room.settle();
        assert_eq!(ending(&room), expected);
    }
}

#[test]
fn either_side_loses_when_its_time_is_up() {
    for (moves, loser) in [("h8 i9", HOST), ("h8 i9 j10", JOINER)] {
        let mut room = timed(moves);
        room.wait(60.0);
        room.settle();
        assert_eq!(ending(&room), Some(Ending::Time));
        assert_eq!(Fortune::of(room.game(loser).save()), Some(Fortune::Lost));
    }
}

#[test]
fn the_host_ends_the_game_of_a_joiner_whose_own_clock_stands() {
    let mut room = timed("h8 i9 j10");
    room.wait_at(HOST, 66.0);
    assert!(!room.game(HOST).is_over());
    assert!(room.tables[HOST].session.next_change(room.game(HOST)) >= Some(Duration::from_millis(100)));
    room.wait_at(HOST, 1.5);
    room.settle();
    assert_eq!(ending(&room), Some(Ending::Time));
}

#[test]
fn a_lost_connection_costs_no_time_and_the_hosts_reading_stands_after_it() {
    let mut room = timed("h8 i9 j10");
    room.wait(20.0);
    room.kill(JOINER);
    room.wait(SILENCE.as_secs_f32());
    room.settle();
    room.wait(500.0);
    room.ask(JOINER, NavigationCommand::Go(Screen::Play));
    room.settle();
    assert_eq!([seconds(&room, HOST), seconds(&room, JOINER)], [[62, 40]; 2]);
}

#[test]
fn a_stall_of_the_hosts_window_is_not_charged_to_the_joiner() {
    let mut room = timed("h8 i9 j10");
    room.wait_at(JOINER, 3.0);
    room.click(JOINER, "k11");
    room.tables[HOST].wait(300.0);
    room.settle();
    assert_eq!(ending(&room), None);
    assert_eq!(seconds(&room, HOST), [62, 59]);
}

#[test]
fn a_take_back_puts_the_clocks_back() {
    let mut room = timed("h8 i9");
    room.wait(10.0);
    room.play("j10");
    room.wait(10.0);
    room.agree(HOST, Offer::TakeBack);
    assert_eq!([seconds(&room, HOST), seconds(&room, JOINER)], [[60, 60]; 2]);
}
