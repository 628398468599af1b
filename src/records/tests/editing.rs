//! Marks, turning and merging.

use proptest::prelude::*;

use super::support::*;
use crate::{
    records::*,
    rules::{Point, Rule, Symmetry},
    testing::{point, seeded},
};

const CLOCKWISE: Transform = Transform::Turn(Symmetry::CLOCKWISE);

/// The SGF from the first move on, on one line.
fn tree(record: &Record) -> String {
    let text = sgf(record).replace('\n', "");
    text[text.find(";B[").unwrap()..].to_owned()
}

fn merged(ours: &str, theirs: &str) -> (Record, MergeReport) {
    let mut record = one(ours);
    let report = record.merge(&read(theirs.as_bytes(), None).unwrap().games);
    (record, report)
}

/// Variations with comments, labels and symbols, two lines or more from the edge.
fn random_record(seed: u64, size: u8) -> Record {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut record = Record::blank(size, Rule::Freestyle).unwrap();
    let mut nodes = vec![NodeId::ROOT];
    for _ in 0..rng.usize(1..40) {
        let inner = 2..i32::from(size) - 2;
        let point = Point::new(rng.i32(inner.clone()), rng.i32(inner)).unwrap();
        let node = nodes[rng.usize(nodes.len() / 2..nodes.len())];
        let view = record.view(node);
        match rng.u8(..8) {
            0 => record.notes_mut(node).set_label(point, rng.alphabetic().into()),
            1 => record.notes_mut(node).set_symbol(point, Symbol::ALL[rng.usize(..4)]),
            2 => record.notes_mut(node).comment = format!("note {}", rng.u8(..)),
            _ if view.board.is_vacant(point) => nodes.push(record.follow(node, Step::stone(view.to_move, point))),
            _ => {}
        }
    }
    record
}

#[test]
fn symbols_and_merits_are_read_and_written_as_standard_properties() {
    let mut record = one("(;B[hh]TR[aa:ba]MA[hh]SQ[??]BM[2])");
    let notes = record.notes_mut(record.end());
    assert_eq!(notes.symbol(point("b15")), Some(Symbol::Triangle));
    assert_eq!(notes.symbol(point("h8")), Some(Symbol::Cross));
    assert_eq!(notes.merit(), Some(Merit::Bad));
    notes.set_symbol(point("a15"), Symbol::Circle);
    notes.set_label(point("h8"), "a:]".into());
    notes.set_merit(Some(Merit::Good));
    assert_eq!(tree(&record), r";B[hh]CR[aa]LB[hh:a\:\]]SQ[??]TE[1]TR[ba])");
}

#[test]
fn a_library_keeps_labels_on_moves_and_good_moves_and_warns_of_other_marks() {
    let through_library = |marks: &str| {
        let (bytes, losses) = write(&[one(format!("(;RU[renju];B[hh]{marks};W[hg])"))], Format::RenLib).unwrap();
        (tree(&one(bytes)), losses)
    };
    assert_eq!(through_library("LB[hg:A]TE[1]"), (";B[hh]LB[hg:A]TE[1];W[hg])".into(), vec![]));
    for marks in ["TR[hg]", "BM[1]", "LB[aa:A]"] {
        assert_eq!(through_library(marks), (";B[hh];W[hg])".into(), vec![Loss::OtherNotes]));
    }
    assert_eq!(write(&[one("(;B[hh]CR[aa])")], Format::MoveList).unwrap().1, [Loss::Comments]);
}

#[test]
fn a_diagram_draws_each_mark_and_a_crop_keeps_it() {
    let picture = |marks: &str| Diagram { is_cropped: true, ..Diagram::of(&one(format!("(;B[hh]{marks})"))) }.picture();
    let pictures = ["", "TR[hh]", "TR[hg]", "SQ[hg]", "CR[hg]", "MA[hg]", "LB[hg:A]"].map(picture);
    for (index, one) in pictures.iter().enumerate() {
        assert!(pictures[..index].iter().all(|other| other != one), "picture {index}");
    }
    assert!(picture("LB[aa:A]").width() > picture("").width());
}

#[test]
fn a_turn_moves_set_up_stones_offers_marks_and_the_points_of_kept_properties() {
    let record = one("(;AB[aa:ba]5A[H9,G8];B[hg]LB[ha:A]TR[hh]AR[aa:ha]VW[aa:bc]N[aa]XA[offer:hf])");
    let turned = record.transformed(CLOCKWISE).unwrap();
    assert_eq!(tree(&turned), ";B[ih]AR[oa:oh]LB[oh:A]N[aa]TR[hh]VW[ma:ob]XA[offer:jh])");
    assert!(sgf(&turned).contains("AB[ob][oa]XQ[5A:I8,H9]"), "{}", sgf(&turned));
}

#[test]
fn a_shift_is_refused_for_anything_on_the_edge_but_not_for_what_was_deleted() {
    let left = Transform::Shift { right: -1, up: 0 };
    for edge in ["(;B[hh](;W[ii])(;W[ah]))", "(;AB[ah])", "(;B[hh]LB[ah:A])", "(;CR[ah])", "(;B[hh]XA[offer:ah])"] {
        assert_eq!(one(edge).transformed(left), Err(OffBoard(point("a8"))), "{edge}");
    }
    assert_eq!(one("o8").transformed(Transform::Shift { right: 1, up: 0 }), Err(OffBoard(point("o8"))));
    let mut record = one("h8 a8");
    record.remove(record.end());
    assert_eq!(line_of(&record.transformed(left).unwrap()), "g8");
}

#[test]
fn a_merge_adds_variations_and_keeps_both_sides_notes_once() {
    let (record, report) = merged(
        "(;B[hh]C[shared\nours]LB[hg:A]TR[aa];W[hg];B[jf])",
        "(;B[hh]C[theirs\nshared]LB[hg:b][ig:c]SQ[aa][bb]TE[1](;W[hg];B[jf];W[ii])(;W[ig]C[new]))",
    );
    assert_eq!(record.notes(record.line_from(NodeId::ROOT).nth(1).unwrap()).comment, "shared\nours\ntheirs");
    assert!(tree(&record).ends_with("LB[hg:A/b][ig:c]SQ[bb]TE[1]TR[aa](;W[hg];B[jf];W[ii])(;W[ig]C[new]))"));
    assert_eq!(report, MergeReport { merged: 1, new_moves: 2, ..MergeReport::default() });
}

#[test]
fn each_game_is_turned_to_follow_the_opening_as_far_as_it_can() {
    let (record, report) = merged("h8 h9 j10 i9", "(;B[hh];W[gh];B[ff];W[gi]LB[fh:A])(;B[hh];W[ig])");
    assert_eq!(tree(&record), ";B[hh](;W[hg];B[jf](;W[ig])(;W[gg]LB[hf:A]))(;W[ig]))");
    assert_eq!([report.merged, report.turned], [2, 1]);
}

#[test]
fn swaps_on_one_side_only_do_not_part_two_lines() {
    let plain = "(;B[hh];W[hg];B[jf];W[ig])";
    let with_swaps = "(;B[hh]XA[swap];W[hg]XA[keep];B[jf];W[gg])";
    for (ours, theirs) in [(plain, with_swaps), (with_swaps, plain)] {
        assert_eq!(merged(ours, theirs).0.move_count(), 5);
    }
}

#[test]
fn a_set_up_position_is_matched_however_it_is_turned_or_written() {
    let (record, report) = merged("(;AB[aa][ba]AW[cc];W[dd])", "(;C[x];AW[mc]AB[na:oa];W[kd])");
    assert_eq!([report.turned, record.move_count()], [1, 2]);
    assert!(sgf(&record).contains("(;W[ed])"));
}

#[test]
fn a_game_of_another_size_rule_or_position_is_left_out() {
    let ours = "(;RU[renju];B[hh])";
    for (theirs, mismatch) in [
        ("(;SZ[19];B[aa])", Mismatch::Size { ours: 15, theirs: 19 }),
        ("(;RU[standard];B[aa])", Mismatch::Rule { ours: Rule::Renju, theirs: Rule::Standard }),
        ("(;AB[hh];W[aa])", Mismatch::SetUp),
    ] {
        let (record, report) = merged(ours, theirs);
        assert_eq!(record, one(ours));
        assert_eq!(report, MergeReport { left_out: 1, first_mismatch: Some(mismatch), ..MergeReport::default() });
    }
    assert_eq!(merged(ours, "h8 i9").1.new_moves, 1);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn four_turns_two_mirrors_or_a_shift_and_back_change_nothing(seed: u64, size in 7..=20_u8) {
        let record = random_record(seed, size);
        let shifts = [Transform::Shift { right: 2, up: -1 }, Transform::Shift { right: -2, up: 1 }];
        let mirrors = [Symmetry::LEFT_TO_RIGHT, Symmetry::TOP_TO_BOTTOM].map(Transform::Turn);
        let there_and_back = [CLOCKWISE, Transform::Turn(Symmetry::ANTICLOCKWISE)];
        for way in [&[CLOCKWISE; 4][..], &[mirrors[0]; 2], &[mirrors[1]; 2], &there_and_back, &shifts] {
            let end = way.iter().try_fold(record.clone(), |record, &transform| record.transformed(transform));
            prop_assert_eq!(end, Ok(record.clone()));
        }
    }

    #[test]
    fn every_position_of_a_turned_record_is_the_turned_position(seed: u64, size in 7..=20_u8) {
        let record = random_record(seed, size);
        for transform in Symmetry::all().map(Transform::Turn).chain([Transform::Shift { right: 1, up: 2 }]) {
            let turned = record.transformed(transform).unwrap();
            for id in record.walk() {
                prop_assert_eq!(Ok(turned.view(id).board), transform.board(&record.view(id).board));
            }
        }
    }

    #[test]
    fn a_marked_record_reads_back_the_same(seed: u64) {
        let record = random_record(seed, 15);
        prop_assert_eq!(one(sgf(&record)).fingerprint(), record.fingerprint());
    }

    #[test]
    fn a_turned_copy_brings_no_move_and_a_second_merge_brings_nothing(seed: u64, other_seed: u64) {
        let record = random_record(seed, 9);
        for symmetry in Symmetry::all() {
            let copy = record.transformed(Transform::Turn(symmetry)).unwrap();
            prop_assert_eq!(record.clone().merge([&copy]).new_moves, 0);
        }
        let other = random_record(other_seed, 9);
        let mut once = record.clone();
        let report = once.merge([&other]);
        prop_assert_eq!(once.move_count(), record.move_count() + report.new_moves);
        prop_assert!(once.moves().starts_with(&record.moves()));
        let mut twice = once.clone();
        twice.merge([&other]);
        prop_assert_eq!(twice, once);
    }
}
