//! What each computer player sees, overlooks and chooses.

use super::*;
use crate::{
    engine::{
        Searcher,
        tests::{RULES, after},
    },
    rules::{Action, Game, Opening, Rule, Setup},
    testing::{NEVER, points},
};

#[test]
fn it_blocks_a_four_even_when_lost() {
    let problem = after(Rule::Freestyle, "h8h7i7g9h6g5g7i6g8f8f6e5f5j10i10i11k9h10j12l10");
    for player in ["level5", "level10", "instinct", "shapes", "balance", "lines"] {
        let mut computer = Computer::new(Searcher::default(), 1);
        let point = computer.choose(Player::built_in(player).unwrap(), &problem, &[], Thinking::untimed(&NEVER));
        assert_eq!(point.unwrap().to_string(), "e7", "{player}");
    }
}

#[test]
fn every_player_finishes_a_legal_game_under_every_rule() {
    let players = Level::all().take(6).map(Player::Level).chain(Player::ONE_MOVE);
    let pairings = players.flat_map(|player| RULES.map(|rule| (player, rule)));
    for (seed, (player, rule)) in (0..).zip(pairings) {
        let mut game = Game::new(Setup::new(5 + seed % 9, rule)).unwrap();
        let mut computer = Computer::new(Searcher::default(), seed.into());
        while game.state().outcome().is_none() {
            let action = computer.act(player, game.state(), Thinking::untimed(&NEVER));
            assert_eq!(game.play(action), Ok(()), "{player} in {rule}");
        }
    }
}

/// Out of 200 tries, how often the level stops Black's threat.
fn times_stopped(level: u8, moves: &str, blocks: &[&str]) -> usize {
    let problem = after(Rule::Freestyle, moves);
    let player = Player::Level(Level::new(level).unwrap());
    let mut computer = Computer::new(Searcher::default(), 1);
    let replies = (0..200).map(|_| computer.choose(player, &problem, &[], Thinking::untimed(&NEVER)).unwrap());
    replies.filter(|reply| blocks.contains(&reply.to_string().as_str())).count()
}

#[test]
fn a_weak_level_mostly_sees_a_straight_three_and_misses_split_and_distant_ones() {
    let straight = |level| times_stopped(level, "h8h9i8g10j8", &["f8", "g8", "k8", "l8"]);
    let split = |level| times_stopped(level, "h8h9i8g10k8", &["g8", "j8", "l8"]);
    let distant = |level| times_stopped(level, "h8h9i8g10j8c3d4", &["f8", "g8", "k8", "l8"]);
    assert!((150..195).contains(&straight(1)), "{}", straight(1));
    assert!(split(1) < 100, "{}", split(1));
    assert!(distant(1) < 100, "{}", distant(1));
    assert!(split(1) < split(2) && split(2) < split(3) && split(3) < split(4));
    assert_eq!(straight(4), 200);
}

#[test]
fn the_weakest_level_blocks_a_straight_four_that_was_just_made_and_may_miss_a_split_one() {
    assert_eq!(times_stopped(1, "h8g8i8g10j8c3k8", &["l8"]), 200);
    assert!((80..170).contains(&times_stopped(1, "h8g8i8g10j8c3l8", &["k8"])));
}

#[test]
fn a_level_varies_its_play() {
    let problem = after(Rule::Freestyle, "h8");
    for level in Level::all().take(7) {
        let reply = |seed| {
            let mut computer = Computer::new(Searcher::default(), seed);
            computer.choose(Player::Level(level), &problem, &[], Thinking::untimed(&NEVER))
        };
        assert!((1..8).any(|seed| reply(seed) != reply(0)), "{level:?}");
    }
}

#[test]
fn the_computer_gets_through_every_opening_rule() {
    let mut computer = Computer::new(Searcher::default(), 1);
    for opening in Opening::ALL {
        let mut game = Game::new(Setup { opening, ..Setup::new(15, Rule::Renju) }).unwrap();
        while game.state().in_opening() {
            let step = computer.open(game.state(), 8000, Thinking::untimed(&NEVER));
            assert_eq!(game.play(step.action), Ok(()), "{opening}");
        }
    }
}

#[test]
fn in_swap2_it_takes_the_colour_that_is_winning() {
    for (stones, choice) in [("h8a1h9", Action::Swap), ("a1h8o15", Action::Keep)] {
        let mut game = Game::new(Setup { opening: Opening::Swap2, ..Setup::new(15, Rule::Standard) }).unwrap();
        for point in points(stones) {
            game.play(Action::Place(point)).unwrap();
        }
        let mut computer = Computer::new(Searcher::default(), 1);
        assert_eq!(
            computer.act(Player::Level(Level::new(3).unwrap()), game.state(), Thinking::untimed(&NEVER)),
            choice
        );
    }
}
