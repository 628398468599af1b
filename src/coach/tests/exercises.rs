//! How a try at an exercise is answered.

use super::support::*;
use crate::{
    coach::*,
    rules::{Colour, Rule},
};

#[test]
fn any_winning_move_counts_and_a_wrong_one_is_refuted() {
    let problem = after("h8c3i8d3j8e3");
    with_coach(|coach| {
        for name in ["g8", "k8"] {
            assert!(matches!(coach.answer(&problem, Goal::Win, point(name)), Answer::Reply(_)));
            assert!(matches!(coach.answer(&problem, Goal::Improve(point("a1")), point(name)), Answer::Solved(_)));
        }
        let Answer::Refuted(Refutation::Mistake(why)) = coach.answer(&problem, Goal::Win, point("o15")) else {
            panic!("o15 is not refuted")
        };
        assert_eq!(why.mistake(), Some(MistakeKind::IgnoredThree));
    });
}

#[test]
fn a_retry_accepts_a_plain_block_where_the_lesson_is_the_block() {
    let problem = after("h8 g6 h10 h7 g9 f7 f8 e7");
    let goal = Goal::Improve(point("g8"));
    with_coach(|coach| {
        for block in points("g7 i7") {
            assert!(matches!(coach.answer(&problem, goal, block), Answer::Solved(_) | Answer::Passable(_)), "{block}");
        }
        assert!(matches!(coach.answer(&problem, goal, point("h9")), Answer::Refuted(_)));
    });
}

#[test]
fn a_retry_says_why_the_natural_block_fails() {
    let problem = position(Rule::Freestyle, Colour::Black, "i9 h7 k10 g10 l6", "g8 h8 i8 j9 j10");
    let Answer::Refuted(why) = with_coach(|coach| coach.answer(&problem, Goal::Improve(point("a1")), point("f8")))
    else {
        panic!("f8 is not refuted")
    };
    let sentence = english().refutation(&why, point("f8"), &english().colour_word(Colour::White));
    assert!(sentence.contains("on the wrong side") && sentence.contains("j8 makes a four-three"), "{sentence}");
}

#[test]
fn the_right_block_is_explained_by_what_wins_after_the_other_and_is_not_in_the_first_hint() {
    let problem = position(Rule::Freestyle, Colour::Black, "i9 h7 k10 g10 l6", "g8 h8 i8 j9 j10");
    let hint = with_coach(|coach| coach.hint_towards(&problem, Goal::Defend)).unwrap();
    let solution = english().solution_of(&hint);
    assert!(solution.contains("After a block at f8 instead, White wins: j8 makes a four-three."), "{solution}");
    assert!(!english().exercise_hint(&hint, &problem.board).contains("j8"));
}
