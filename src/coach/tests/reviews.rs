//! Reviews of whole games, their summaries, and what is kept of them.

use std::sync::atomic::AtomicBool;

use super::support::*;
use crate::{
    coach::*,
    engine::Searcher,
    records::{self, Record, Step},
    rules::{Action, Colour, Rule},
    testing::game_of,
};

fn reviewed(moves: &str) -> (Record, Vec<Reviewed>) {
    review_of(&game_of(Rule::Freestyle, moves))
}

#[test]
fn the_summary_names_the_losing_move_and_counts_every_grade() {
    // White has an open three on the ninth row, and Black looks away.
    let (record, review) = reviewed("h8h9h7i9g7j9a1k9l9g9");
    let summary = Summary::of(&record, &review);
    assert_eq!(summary.turn, Turn::LosingMove(6));
    let expected = "The losing move was Black’s a1, move 7: not blocking an open or split three.";
    assert_eq!(english().turn(&summary, &review), expected);
    // Black's last move, against the open four, has no grade to count.
    for (colour, graded) in [(Colour::Black, 4), (Colour::White, 5)] {
        assert_eq!(Grade::ALL.map(|grade| summary.count(colour, grade)).iter().sum::<usize>(), graded);
    }
    assert!(summary.accuracy(Colour::Black).unwrap() <= 84);
}

#[test]
fn a_missed_win_is_named_and_saved_as_a_variation() {
    let (record, review) = reviewed("h8c3i8d3j8e3n14f3");
    assert_eq!(review[6].grade(), Grade::MissedWin);
    assert!([point("g8"), point("k8")].contains(&review[6].best().unwrap()));
    let annotated = english().annotated(&record, &review);
    let sgf = records::write_sgf(std::slice::from_ref(&annotated));
    assert!(sgf.contains("n14 misses an open four") && sgf.contains("The losing move"), "{sgf}");
    assert_eq!(annotated.moves().len(), 8);
    assert_eq!(annotated.children(review[5].node).count(), 2);
    assert_eq!(english().annotated(&annotated, &review).fingerprint(), annotated.fingerprint());
}

#[test]
fn a_slower_win_is_not_a_missed_one() {
    let problem = after("h8e8i8a15j8o1c3b2d3o15e3b3");
    assert!(with_coach(|coach| coach.judge(&problem, point("f3"))).grade <= Grade::Good);
}

#[test]
fn a_stopped_review_gives_nothing() {
    let (record, _) = reviewed("h8i9");
    let stop = AtomicBool::new(true);
    assert_eq!(Coach::new(&mut Searcher::default(), &stop).review(&record, record.end(), &mut |_, _| {}), None);
}

#[test]
fn findings_explain_their_own_game_and_no_other() {
    let (record, review) = reviewed("h8c3i8d3j8e3n14f3");
    let findings: Vec<Finding> = review.iter().map(Reviewed::finding).collect();
    assert_eq!(explain(&record, record.end(), findings.clone()), Some(review));
    for other in ["h8c3", "g8c3k8d3h8e3n14f3"] {
        let other = Record::of_game(&game_of(Rule::Freestyle, other), Default::default());
        assert_ne!(review_key(&other, other.end()), review_key(&record, record.end()));
        assert_eq!(explain(&other, other.end(), findings.clone()), None);
    }
}

#[test]
fn the_winner_of_a_game_made_no_losing_move() {
    // White could make an open four, and resigns instead.
    let mut game = game_of(Rule::Freestyle, "h8h9h7i9g7j9a1");
    game.play(Action::Resign(Colour::White)).unwrap();
    let (mut record, review) = review_of(&game);
    assert!(matches!(Summary::of(&record, &review).turn, Turn::Swing(_)));

    let variation = record.follow(review[5].node, Step::stone(Colour::Black, point("a2")));
    let review = with_coach(|coach| coach.review(&record, variation, &mut |_, _| {})).unwrap();
    assert!(matches!(Summary::of(&record, &review).turn, Turn::LosingMove(_)));
}

/// The key is made from printed names, so renaming one would lose every kept review.
#[test]
fn a_games_key_is_the_same_in_every_release() {
    let record = Record::of_game(&game_of(Rule::Renju, "h8i9"), Default::default());
    assert_eq!(review_key(&record, record.end()), 2_460_589_835_319_066_592);
}

#[test]
fn moves_in_a_lost_game_are_not_praised_and_leave_accuracy_as_it_was() {
    // White has a double three from move 10. Black blocks neither three, and then not the open four.
    let (record, review) = reviewed("a1f8o1g8a15h9o15h10c1h8m1i8m15j8");
    assert_eq!(review[10].grade(), Grade::Inaccuracy);
    assert_eq!(review[12].grade(), Grade::AlreadyLost);
    assert_eq!(english().grade(Grade::AlreadyLost), "Already lost");
    assert_eq!(Grade::AlreadyLost.name(), "good");
    let accuracy = |moves: usize| Summary::of(&record, &review[..moves]).accuracy(Colour::Black);
    assert_eq!(accuracy(14), accuracy(10));
}
