//! A guest as a player, against a scripted engine.

use std::{
    fs,
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::{Duration, Instant},
};

use super::{mock::scripted, order::stones_in_order, *};
use crate::{
    rules::{Action, Colour, Game, Point, Rule, Setup},
    testing::{NEVER, game_of, points},
};

/// It keeps its board as Piskvork's skeleton does: only `RESTART` clears it, and a stone on a stone is an error. It plays
/// along the top row, and logs each command. A test can put commands of its own first.
const MOCK: &str = r#"
stones=' '
put() { case $stones in *" $1 "*) echo "ERROR $1 is taken"; return 1;; esac; stones="$stones$1 "; }
choose() { x=0; while case $stones in *" $x,0 "*) true;; *) false;; esac; do x=$((x + 1)); done; }
think() { choose; put "$x,0"; echo "$x,0"; }
while read -r line; do
  line=${line%?}
  case $line in INFO*) ;; *) echo "$line" >> log;; esac
  case $line in
    OWN
    START*) echo OK;;
    RESTART) stones=' '; echo OK;;
    BEGIN|DONE) think;;
    TURN*) put "${line#* }" && think;;
    [0-9]*) put "${line%,*}";;
    END) exit;;
  esac
done"#;

const PACE: Pace = Pace { turn: Duration::from_secs(20), grace: Duration::ZERO, nodes: None };

struct Mock {
    guest: Guest,
    folder: tempfile::TempDir,
}

impl Mock {
    fn new(own_commands: &str) -> Self {
        let (program, folder) = scripted(MOCK, own_commands);
        Self { guest: Guest::new(program), folder }
    }

    fn ask(&mut self, moves: &str) -> String {
        self.guest.ask(game_of(Rule::Freestyle, moves).state(), PACE, &NEVER).unwrap().to_string()
    }

    /// Asks, and calls the question off once the guest has begun to think.
    fn pause_at(&mut self, moves: &str) {
        let stop = AtomicBool::new(false);
        let sign = self.folder.path().join("thinking");
        thread::scope(|scope| {
            scope.spawn(|| {
                wait_until(|| sign.exists());
                stop.store(true, Ordering::Relaxed);
            });
            let answer = self.guest.ask(game_of(Rule::Freestyle, moves).state(), PACE, &stop);
            assert!(matches!(answer, Err(Fault::Cancelled)), "{answer:?}");
        });
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap().trim().replace('\n', "|")
    }

    fn end(&mut self) {
        self.guest = Guest::new(self.guest.program().clone());
    }
}

fn wait_until(condition: impl Fn() -> bool) {
    let started = Instant::now();
    while !condition() {
        assert!(started.elapsed() < Duration::from_secs(30), "it never happened");
        thread::sleep(Duration::from_millis(5));
    }
}

#[test]
fn one_added_move_is_a_turn_and_anything_else_starts_the_board_again() {
    let mut mock = Mock::new("");
    assert_eq!([mock.ask(""), mock.ask("a15 h8"), mock.ask("a15 h8 b15 i8")], ["a15", "b15", "c15"]);
    assert_eq!(mock.ask("a15 j8"), "b15");
    mock.guest.new_game();
    assert_eq!(mock.ask("h8"), "a15");
    assert_eq!(mock.read("log"), "START 15|BEGIN|TURN 7,7|TURN 8,7|RESTART|BOARD|0,0,1|9,7,2|DONE|RESTART|TURN 7,7");
}

#[test]
fn a_guest_that_cannot_restart_is_started_again() {
    let mut mock = Mock::new("RESTART) echo UNKNOWN command;;");
    assert_eq!([mock.ask("h8"), mock.ask("i9"), mock.ask("h8")], ["a15"; 3]);
    assert_eq!(mock.read("log"), "START 15|TURN 7,7|RESTART|END|START 15|TURN 8,6|END|START 15|TURN 7,7");
}

#[test]
fn another_board_takes_another_process() {
    let mut mock = Mock::new("");
    mock.ask("");
    let larger = Game::new(Setup::new(20, Rule::Freestyle)).unwrap();
    mock.guest.ask(larger.state(), PACE, &NEVER).unwrap();
    assert_eq!(mock.read("log"), "START 15|BEGIN|END|START 20|BEGIN");
}

#[test]
fn a_suggestion_is_played() {
    let mut mock = Mock::new(r#"TURN*) put "${line#* }"; choose; echo "SUGGEST $x,0";; PLAY*) think;;"#);
    assert_eq!([mock.ask("h8"), mock.ask("h8 a15 i8")], ["a15", "b15"]);
    assert_eq!(mock.read("log"), "START 15|TURN 7,7|PLAY 0,0|TURN 8,7|PLAY 1,0");
}

#[test]
fn a_pause_neither_ends_the_guest_nor_asks_it_twice() {
    let mut mock = Mock::new("TURN*) touch thinking; until [ -e go ]; do sleep 0.01; done; think;;");
    mock.pause_at("h8");
    fs::write(mock.folder.path().join("go"), "").unwrap();
    assert_eq!(mock.ask("h8"), "a15");
    assert_eq!(mock.read("log"), "START 15|TURN 7,7");
}

#[test]
fn a_move_that_is_no_longer_wanted_is_broken_off_and_never_taken_for_the_next() {
    let mut mock = Mock::new("TURN*) touch thinking;; 'INFO timeout_turn 0') echo 9,9;;");
    mock.pause_at("h8");
    assert_eq!(mock.ask("h8 i9"), "a15");
    assert_eq!(mock.read("log"), "START 15|TURN 7,7|RESTART|BOARD|7,7,1|8,6,2|DONE");
}

#[test]
fn a_guest_has_time_to_save_and_leaves_no_child() {
    let mut mock =
        Mock::new("START*) sleep 600 & echo $! > child; echo OK;; END) sleep 0.1; echo whole > saved; exit;;");
    mock.ask("");
    mock.end();
    assert_eq!(mock.read("saved"), "whole");
    let status = format!("/proc/{}/stat", mock.read("child"));
    wait_until(|| fs::read_to_string(&status).ok().is_none_or(|status| status.contains(") Z")));
}

#[test]
fn a_guests_words_have_no_control_characters() {
    let mut mock = Mock::new(r"BEGIN) printf 'ERROR \033[2J\302\233x\n';;");
    let fault = mock.guest.ask(Game::default().state(), PACE, &NEVER).unwrap_err();
    assert_eq!(fault.to_string(), "answered `ERROR  [2J x`");
}

#[test]
fn blacks_stone_comes_first_and_the_opponents_last() {
    let listed = |game: &Game| {
        let stones = stones_in_order(game.state());
        let colour = |point: Point| game.state().board().get(point).unwrap();
        assert_eq!(stones.len(), game.state().board().stones().count());
        [colour(stones[0].point), colour(stones[stones.len() - 1].point)]
    };
    for (black, white) in [("h8 i8 j9 j10", "a1 a15"), ("h8 i8", "a1 a15 o1 o15")] {
        for to_move in Colour::BOTH {
            let setup = Setup { black: points(black), white: points(white), to_move, ..Setup::default() };
            assert_eq!(listed(&Game::new(setup).unwrap()), [Colour::Black, !to_move]);
        }
    }
    let mut game = game_of(Rule::Renju, "h8 i9 j10");
    game.play(Action::Pass).unwrap();
    assert_eq!(listed(&game), [Colour::Black, Colour::White]);

    let mut alone = game_of(Rule::Renju, "h8");
    assert!(Guest::can_be_asked(alone.state()));
    alone.play(Action::Pass).unwrap();
    assert!(!Guest::can_be_asked(alone.state()));
}
