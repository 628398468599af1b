//! A guest as an analyst, against a scripted engine.

use std::{
    fs,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Duration,
};

use super::{analyst::TIME_TO_FIRST_LINE, mock::scripted, *};
use crate::{
    engine::{Allowance, Analysis, Inquiry, MoveFilter, Restriction, Topic, score},
    rules::Rule,
    testing::game_of,
};

/// It reports its lines at once, and moves when it is stopped. A test can put commands of its own first.
const MOCK: &str = r#"
pv() { printf 'INFO PV %s\nINFO DEPTH 9\nINFO EVAL %s\nINFO WINRATE %s\nINFO BESTLINE %s\nINFO PV DONE\n' "$@"; }
while read -r line; do
  line=${line%?}
  echo "$line" >> log
  case $line in
    OWN
    START*) echo OK;;
    YXSHOWINFO) echo MESSAGE INFO MAX_THREAD_NUM 4;;
    YXNBEST*) pv 0 +M5 1 '8,6 9,5'; pv 1 80 0.6 '7,6 7,7 1,1'; pv 2 0 0.5 6,8; pv 3 x NaN 1,1; pv 4 0 0.5 99,99;;
    YXSTOP) echo 8,6;;
    END) exit;;
  esac
done"#;

struct Mock {
    guest: GuestAnalyst,
    folder: tempfile::TempDir,
}

impl Mock {
    fn new(own_commands: &str) -> Self {
        let (program, folder) = scripted(MOCK, own_commands);
        Self { guest: GuestAnalyst::new(program), folder }
    }

    /// After h8, with a1 excluded. The search is stopped at its first report.
    fn analyse(&mut self) -> Result<GuestOpinion, Fault> {
        let game = game_of(Rule::Renju, "h8");
        let problem = game.state().into();
        let mut filter = MoveFilter::default();
        filter.set(&problem, "a1".parse().unwrap(), Some(Restriction::Excluded));
        let allowance = Allowance { time: None, nodes: None, threads: Some(1), megabytes: 16 };
        let inquiry = Inquiry { problem, topic: Topic::BestMoves, lines: 5, filter, allowance };
        let stop = AtomicBool::new(false);
        self.guest.analyse(game.state(), &inquiry, &stop, &mut |_| stop.store(true, Relaxed))
    }

    fn times_told(&self, command: &str) -> usize {
        fs::read_to_string(self.folder.path().join("log")).unwrap().lines().filter(|&line| line == command).count()
    }
}

#[test]
fn a_guests_lines_are_read_without_twins_or_nonsense() {
    let mut mock = Mock::new("");
    for _ in 0..2 {
        let Ok(GuestOpinion::Lines(Analysis { lines, depth: 9, .. })) = mock.analyse() else { panic!() };
        let names = |index: usize| lines[index].moves.iter().map(ToString::to_string).collect::<Vec<_>>();
        assert_eq!(lines.len(), 2);
        assert_eq!(names(0), ["i9", "j10"]);
        assert_eq!(score::moves_left(lines[0].score), Some(3));
        assert_eq!(names(1), ["h9"]);
        assert!((score::win_chance(lines[1].score) - 0.6).abs() < 0.005);
    }
    assert_eq!(["START 15", "INFO hash_size 16384"].map(|command| mock.times_told(command)), [1, 1]);
    // The excluded corner and the twins of i9 are blocked, and i9 is not.
    assert_eq!(["YXNBEST 5", "14,0", "6,8", "8,6"].map(|command| mock.times_told(command)), [2, 2, 2, 0]);
}

#[test]
fn a_guest_that_does_not_know_the_dialect_is_found_out_once() {
    for own_commands in ["YXSHOWINFO) echo UNKNOWN;;", "YXSHOWINFO) exit;;", "YXNBEST*) echo UNKNOWN;;"] {
        let mut mock = Mock::new(own_commands);
        for _ in 0..2 {
            assert!(matches!(mock.analyse(), Ok(GuestOpinion::OffersNoLines)), "{own_commands}");
        }
        assert_eq!(mock.times_told("START 15"), 1);
    }
}

#[test]
fn a_silent_guest_is_asked_for_lines_again_until_it_has_been_silent_three_times_running() {
    let mut mock = Mock::new("");
    for (silences, is_asked_again) in [(1, true), (2, true), (3, false)] {
        // With no time at all, any guest is silent.
        mock.guest.time_to_first_line = Duration::ZERO;
        for _ in 0..silences {
            assert!(matches!(mock.analyse(), Ok(GuestOpinion::OffersNoLines)));
        }
        mock.guest.time_to_first_line = TIME_TO_FIRST_LINE;
        assert_eq!(matches!(mock.analyse(), Ok(GuestOpinion::Lines(_))), is_asked_again, "{silences}");
    }
}

#[test]
fn a_move_without_a_search_is_taken_if_it_is_legal() {
    assert!(matches!(Mock::new("YXNBEST*) echo 8,6;;").analyse(), Ok(GuestOpinion::Move(_))));
    assert!(matches!(Mock::new("YXNBEST*) echo 7,7;;").analyse(), Err(Fault::Rubbish(_))));
    assert!(matches!(Mock::new("YXNBEST*) exit;;").analyse(), Err(Fault::Exited)));
}
