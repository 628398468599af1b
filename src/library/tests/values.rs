//! Remembering what the analysis has found.

use super::shelf::{Shelf, after};
use crate::{
    library::{Value, Worth, WorthSource},
    rules::Rule,
    testing::{point, points},
};

const WIN_IN_5_PLIES: i32 = 29_995;

#[test]
fn a_value_comes_back_turned_to_the_board_and_only_under_its_rule() {
    let mut shelf = Shelf::new();
    let value = Value { score: 40, depth: 20, line: points("i9 g9") };
    shelf.database.remember(&after("h8 h9 j10"), Rule::Renju, &value).unwrap();
    let turned = after("f10 g8 h8");
    assert_eq!(shelf.database.recall(&turned, Rule::Renju), Ok(Some(Value { line: points("g9 g7"), ..value })));
    assert_eq!(shelf.database.recall(&turned, Rule::Standard), Ok(None));
}

#[test]
fn a_deeper_value_and_a_quicker_proof_win() {
    let mut shelf = Shelf::new();
    let position = after("h8");
    let steps = [
        (10, 20, 10),
        (11, 19, 10),
        (12, 21, 12),
        (29_991, 5, 29_991),
        (13, 60, 29_991),
        (29_995, 4, 29_995),
        (29_993, 9, 29_995),
    ];
    for (score, depth, kept) in steps {
        shelf.database.remember(&position, Rule::Renju, &Value { score, depth, line: Vec::new() }).unwrap();
        assert_eq!(shelf.database.recall(&position, Rule::Renju).unwrap().unwrap().score, kept);
    }
}

#[test]
fn another_networks_value_gives_way_at_any_depth() {
    let mut shelf = Shelf::new();
    let position = after("h8");
    shelf.database.remember(&position, Rule::Renju, &Value { score: 1, depth: 40, line: Vec::new() }).unwrap();
    shelf.database.connection.execute("UPDATE remembered SET network = 7", []).unwrap();
    let newer = Value { score: 2, depth: 20, line: Vec::new() };
    shelf.database.remember(&position, Rule::Renju, &newer).unwrap();
    assert_eq!(shelf.database.recall(&position, Rule::Renju), Ok(Some(newer)));
    assert_eq!(shelf.database.forget_values(), Ok(1));
    assert_eq!(shelf.database.recall(&position, Rule::Renju), Ok(None));
}

#[test]
fn the_explorer_shows_a_proof_at_its_own_move_and_at_the_move_before() {
    let mut shelf = Shelf::new();
    let win = Value { score: WIN_IN_5_PLIES, depth: 9, line: points("i9") };
    shelf.database.remember(&after("h8 h9 j10 a1"), Rule::Renju, &win).unwrap();
    let loss = Value { score: -WIN_IN_5_PLIES - 1, depth: 9, line: Vec::new() };
    shelf.database.remember(&after("h8 h9 j10 b1"), Rule::Renju, &loss).unwrap();
    let worths = |moves| -> Vec<_> {
        shelf.explore(Rule::Renju, moves).next.iter().map(|next| (next.point, next.worth.unwrap())).collect()
    };
    assert_eq!(worths("h8 h9 j10 a1"), [(point("i9"), Worth::Wins(Some(3)))]);
    assert_eq!(worths("h8 h9 j10"), [(point("b1"), Worth::Wins(Some(3))), (point("a1"), Worth::Loses(Some(3)))]);
}

#[test]
fn our_own_value_is_a_proof_or_has_its_depth() {
    let mut shelf = Shelf::new();
    for (moves, score, depth) in [("h8 h9", 40, 21), ("h8 a1", WIN_IN_5_PLIES, 9)] {
        shelf.database.remember(&after(moves), Rule::Renju, &Value { score, depth, line: Vec::new() }).unwrap();
    }
    let sources: Vec<_> = shelf.explore(Rule::Renju, "h8").next.into_iter().map(|next| next.worth_source).collect();
    assert_eq!(sources, [Some(WorthSource::Search { depth: 21 }), Some(WorthSource::Proof)]);
}
