//! RenLib's two formats.

use super::support::*;
use crate::{records::*, rules::Colour};

fn library_of(nodes: &[u8]) -> Vec<u8> {
    [&LIB[..20], nodes].concat()
}

fn through_library(source: &str) -> (String, Vec<Loss>) {
    let (bytes, losses) = write(&[one(source)], Format::RenLib).unwrap();
    let game_file = read(&bytes, None).unwrap();
    assert!(game_file.is_whole());
    (sgf(&game_file.games[0]).replace('\n', "").replace("FF[4]GM[4]CA[UTF-8]SZ[15]RU[renju]XR[renju]", ""), losses)
}

#[test]
fn no_point_is_the_root_at_first_and_a_pass_after_that() {
    let record = one(library_of(b"\0\0\x78\0\0\0\x79\x50"));
    let view = record.view(record.end());
    assert_eq!((view.board.stones_of(Colour::Black).len(), record.path(record.end()).len()), (2, 4));
    assert_eq!(record.notes(record.end()).merit(), Some(Merit::Good));
}

#[test]
fn an_old_comment_keeps_its_last_letter() {
    let record = one(library_of(b"\x78\x60wi\xee\0"));
    assert_eq!(record.notes(record.end()).comment, "win");
}

#[test]
fn a_library_keeps_variations_comments_labels_marks_and_passes() {
    let tree = "C[root]XS[1];B[hh]C[title\nbody\nmore]LB[ig:A](;W[ig]TE[1];B[tt](;W[aa])(;W[bb]))(;W[hg])(;W[oo]))";
    assert_eq!(through_library(&format!("(;XR[renju]{tree}")), (format!("(;{}", tree.replace('\n', "")), vec![]));
    assert_eq!(write(&[one(LIB)], Format::RenLib).unwrap().0[22..], LIB[20..]);
}

#[test]
fn a_librarys_text_is_in_an_encoding_that_holds_it() {
    for comment in ["黑棋必胜", "Чёрные выигрывают", "흑이 이긴다", "é", "胜 흑 ☃ 🙂"] {
        assert_eq!(through_library(&format!("(;B[hh]C[{comment}])")).0, format!("(;;B[hh]C[{comment}])"));
    }
}

#[test]
fn a_library_says_what_it_cannot_hold() {
    let (tree, losses) = through_library("(;PB[Ann]RU[renju]LB[aa:x];W[hh](;XA[swap](;B[aa])(;B[bb]))(;B[cc]))");
    assert_eq!(tree, "(;;B[tt];W[hh](;B[aa])(;B[bb])(;B[cc]))");
    assert_eq!(losses, [Loss::OtherNotes, Loss::Choices, Loss::Details]);
    assert!(write(&[one("(;SZ[19])")], Format::RenLib).is_err());
}

#[test]
fn a_pos_file_is_told_by_its_extension() {
    assert_eq!(line_of(&named("a.POS", POS).unwrap().games[0]), "h8 i9 i7");
    assert_eq!(named("a.pos", &POS[..3]).unwrap().warnings[0].flaw, Flaw::CutShort);
    assert_eq!(line_of(&named("a.pos", "h8i9i7\n").unwrap().games[0]), "h8 i9 i7");
    assert!(named("a.txt", POS).is_err());
}
