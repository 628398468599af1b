//! What hints say, and which threats are shown.

use super::support::*;
use crate::{
    coach::*,
    rules::{Colour, Rule},
};

#[test]
fn a_hint_says_what_the_position_is_about() {
    for (moves, sentence) in [
        ("h8a1i8a15j8o1k8g8", "Look for five in a row."),
        ("h8a1i8a15j8o1", "Look for an open four."),
        ("h8g8i8i9j8j9k8", "Black has a four, h8 i8 j8 k8. Block it, or l8 makes five."),
        ("h8g6h10h7g9f7f8e7", "White has a split three, e7 f7 h7. Block it, or g7 makes an open four."),
    ] {
        let problem = after(moves);
        let hint = with_coach(|coach| coach.hint(&problem)).unwrap();
        assert!(english().hint(&hint, &problem.board).starts_with(sentence), "{moves}: {hint:?}");
        let corner = hint.area(15).unwrap();
        let target = hint.line[0];
        assert!((0..4).contains(&(target.column() - corner.column())));
        assert!((0..4).contains(&(target.row() - corner.row())));
    }
}

#[test]
fn in_a_lost_game_the_hint_shows_what_the_opponent_is_building() {
    for image in Image::all() {
        // There is no three on the board, but there are far too many twos to stop.
        let problem = image.after("h8 a1 i8 a15 h9 o1 j10");
        let hint = with_coach(|coach| coach.hint(&problem)).unwrap();
        let Theme::Threatened(plan) = &hint.theme else { panic!("{hint:?}") };
        assert_eq!(plan.colour, !problem.to_move);
        let outlined = hint.rows().concat().into_iter().filter_map(|stone| problem.board.get(stone));
        assert!(outlined.filter(|&colour| colour == plan.colour).count() >= 2);
        assert!(english().hint(&hint, &problem.board).contains(&plan.first().to_string()));
    }
}

#[test]
fn threats_are_fours_and_open_threes_of_both_colours() {
    let found = threats(&after("h8c3i8d4k8e5a15f6b2o1"));
    let found: Vec<String> =
        found.iter().map(|line| format!("{} {} {:?}", line.colour, line.is_four, line.ends)).collect();
    assert_eq!(found, ["black false [h8, k8]", "white true [c3, f6]"]);
}

#[test]
fn a_hint_does_not_ask_for_a_block_that_is_forbidden() {
    let problem = position(Rule::Renju, Colour::Black, "f8 g8 h9 h10 m3", "l4 k5 j6 i7");
    let hint = with_coach(|coach| coach.hint(&problem)).unwrap();
    let sentence = english().hint(&hint, &problem.board);
    assert!(sentence.contains("its only block, h8, is forbidden to Black as a double three"), "{sentence}");
}

#[test]
fn a_hint_speaks_of_a_four_first_only_if_its_move_makes_one() {
    let problem = after("h8 h9 h7 i9 g7 j9");
    let hint = Hint::of_move(&problem, point("a1"), Theme::Faces(Shape::faced(&problem).remove(0)));
    assert!(english().hint(&hint, &problem.board).contains("Block it"));
}
