//! Answers stand alone, and no panic or guest takes the thinker down.

use std::time::Duration;

use super::*;
use crate::{
    engine::{Allowance, Inquiry, MoveFilter, Player, Problem, Topic},
    rules::{Action, Rule},
    testing::{NEVER, game_of},
};

fn ask(thinker: &Thinker, question: &Question) -> Answer {
    let timing = Timing { guest_turn: Duration::from_millis(100), ..Timing::default() };
    thinker.answer(question, timing, &NEVER, &mut |_| {})
}

fn problem(rule: Rule, moves: &str) -> Problem {
    game_of(rule, moves).state().into()
}

fn best_move_after(moves: &str) -> Inquiry {
    Inquiry {
        problem: problem(Rule::Freestyle, moves),
        topic: Topic::BestMoves,
        lines: 1,
        filter: MoveFilter::default(),
        allowance: Allowance { time: None, nodes: None, threads: None, megabytes: 1 },
    }
}

#[test]
fn an_answer_does_not_depend_on_the_questions_before_it() {
    let thinker = Thinker::default();
    let chance = |rule| match ask(&thinker, &Question::Chance(problem(rule, "h8h9j10"))) {
        Answer::Chance(chance) => chance,
        other => panic!("{other:?}"),
    };
    let first = chance(Rule::Renju);
    chance(Rule::Freestyle);
    assert_eq!(chance(Rule::Renju).to_bits(), first.to_bits());
}

#[test]
fn a_panic_becomes_an_answer_with_its_message_and_the_searcher_lives_on() {
    let thinker = Thinker::default();
    let question = Question::Analyse(best_move_after("h8a1i8a2j8a3k8a4"));
    let answer = thinker.answer(&question, Timing::default(), &NEVER, &mut |_| panic!("planted"));
    assert!(matches!(answer, Answer::Crashed(message) if message == "planted"));
    assert!(matches!(ask(&thinker, &question), Answer::Analysis(analysis) if analysis.best().is_some()));
}

#[test]
fn the_computer_blocks_a_four() {
    let state = game_of(Rule::Freestyle, "h8g8i8a1j8a2k8").state().clone();
    let question = Question::Move { state, mover: Mover::Computer(Player::built_in("level5").unwrap()) };
    assert!(
        matches!(ask(&Thinker::default(), &question), Answer::Move(Action::Place(point)) if point.to_string() == "l8")
    );
}

/// A program in `folder` that answers each line by these arms of a shell's `case`.
#[cfg(unix)]
fn guest_in(folder: &tempfile::TempDir, answers: &str) -> std::path::PathBuf {
    use std::{fs, os::unix::fs::PermissionsExt};
    let program = folder.path().join("pbrain-mock");
    fs::write(&program, format!("#!/bin/sh\nwhile read -r line; do case $line in {answers} esac; done\n")).unwrap();
    fs::set_permissions(&program, fs::Permissions::from_mode(0o755)).unwrap();
    program
}

#[cfg(unix)]
#[test]
fn a_misbehaving_guest_is_named_for_what_it_did() {
    for (reply, fault) in [
        ("exit 3", "exited"),
        ("echo 7,7", "has a stone already"),
        ("echo ERROR no", "ERROR no"),
        ("sleep 60", "no answer in time"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let program = guest_in(&folder, &format!("START*) echo OK;; TURN*) {reply};;"));
        let state = game_of(Rule::Freestyle, "h8").state().clone();
        let answer = ask(&Thinker::default(), &Question::Move { state, mover: Mover::Guest(program) });
        assert!(matches!(&answer, Answer::GuestFailed(error) if error.to_string().contains(fault)), "{answer:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_guest_that_offers_no_lines_analyses_by_giving_its_move() {
    let folder = tempfile::tempdir().unwrap();
    let program = guest_in(&folder, "START*) echo OK;; YX*) echo UNKNOWN;; TURN*) echo MESSAGE easy; echo 8,6;;");
    let state = game_of(Rule::Freestyle, "h8").state().clone();
    let answer = ask(&Thinker::default(), &Question::GuestAnalyse { state, inquiry: best_move_after("h8"), program });
    let Answer::GuestAnalysis { point, message } = answer else { panic!("{answer:?}") };
    assert_eq!([point.to_string(), message], ["i9", "easy"]);
}
