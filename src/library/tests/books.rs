//! RenLib libraries and Yixin databases as books.

use std::io::Write;

use proptest::prelude::*;

use super::shelf::{Shelf, after};
use crate::{
    app::Cause,
    library::{Exploration, Value, Worth, WorthSource},
    records::{self, Flaw, Format},
    rules::{Point, Rule},
    testing::{point, points, seeded},
};

/// After h8 h9 j10, White's i9 loses and g9 wins.
const ANALYSIS: &str = "(;SZ[15];B[hh];W[hg];B[jf]C[Sosei]LB[ig:c][gg:a3](;W[ig];B[ih])(;W[gg]))";

fn renlib(sgf: &str) -> Vec<u8> {
    records::write(&records::read(sgf.as_bytes(), None).unwrap().games, Format::RenLib).unwrap().0
}

fn worths(exploration: &Exploration) -> Vec<(Point, Option<Worth>)> {
    exploration.next.iter().map(|next| (next.point, next.worth)).collect()
}

#[test]
fn a_renlib_library_is_a_book_by_position_with_its_labels_and_comments() {
    let mut shelf = Shelf::new();
    let report = shelf.add("sosei.lib", renlib(ANALYSIS));
    assert_eq!((report.new_games, report.new_books, report.positions), (0, 1, 7));

    let mut turned = shelf.explore(Rule::Renju, "f10 g8 h8");
    assert_eq!(worths(&turned), [(point("g7"), Some(Worth::Wins(None))), (point("g9"), Some(Worth::Loses(None)))]);
    turned.labels.sort();
    assert_eq!(turned.labels, [(point("g7"), "a3".into()), (point("g9"), "c".into())]);
    assert_eq!((turned.comments[0].book.as_str(), turned.comments[0].text.as_str()), ("sosei.lib", "Sosei"));
    // The book's fifth move leads to the same position from another third move.
    assert_eq!(worths(&shelf.explore(Rule::Renju, "h8 h9 i8 i9")), [(point("j10"), None)]);
}

#[test]
fn a_move_names_its_books_and_the_one_with_its_value_until_we_have_a_proof() {
    let mut shelf = Shelf::new();
    shelf.add("sosei.lib", renlib(ANALYSIS));
    shelf.add("plain.lib", renlib("(;SZ[15];B[hh];W[hg];B[jf];W[gg])"));
    let best = |shelf: &Shelf| shelf.explore(Rule::Renju, "h8 h9 j10").next.remove(0);
    assert_eq!(best(&shelf).books, ["sosei.lib", "plain.lib"]);
    assert_eq!(best(&shelf).worth_source, Some(WorthSource::Book("sosei.lib".into())));

    let win = Value { score: 29_995, depth: 9, line: points("g9") };
    shelf.database.remember(&after("h8 h9 j10"), Rule::Renju, &win).unwrap();
    assert_eq!(best(&shelf).worth_source, Some(WorthSource::Proof));
}

#[test]
fn letters_that_only_name_the_choices_are_no_verdicts() {
    let mut shelf = Shelf::new();
    shelf.add("list.lib", renlib("(;SZ[15];B[aa]LB[ab:a][ac:b][ad:c](;W[ab])(;W[ac])(;W[ad]))"));
    let next = shelf.explore(Rule::Renju, "a15").next;
    assert_eq!(next.iter().map(|next| next.worth).collect::<Vec<_>>(), [None; 3]);
    shelf.add("lone.lib", renlib("(;SZ[15];B[bb]LB[bc:a];W[bc])"));
    assert_eq!(shelf.explore(Rule::Renju, "b14").next[0].worth, None);
}

#[test]
fn a_packed_library_is_a_book_too() {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(&renlib(ANALYSIS)).unwrap();
    let report = Shelf::new().add("sosei.lib.gz", packer.finish().unwrap());
    assert_eq!((report.new_games, report.new_books), (0, 1));
}

#[test]
fn a_position_that_is_reached_twice_has_each_comment_once() {
    let mut shelf = Shelf::new();
    let ways = "(;SZ[15](;B[hh];W[hg];B[jf]C[one])(;B[jf];W[hg];B[hh]C[two])(;B[ff];W[hg];B[hh]C[one]))";
    shelf.add("ways.lib", renlib(ways));
    assert_eq!(shelf.explore(Rule::Renju, "h8 h9 j10").comments[0].text, "one\ntwo");
}

#[test]
fn a_book_is_added_once_and_replaced_when_its_file_has_changed() {
    let mut shelf = Shelf::new();
    shelf.add("sosei.lib", renlib(ANALYSIS));
    assert_eq!(shelf.add("copy.lib", renlib(ANALYSIS)).known_books, 1);
    let changed = shelf.add("sosei.lib", renlib("(;SZ[15];B[hh])"));
    assert_eq!((changed.positions, changed.replaced_books), (2, 1));
    assert_eq!(shelf.explore(Rule::Renju, "h8").next.len(), 1, "the copy still has it");
    shelf.database.remove_under(&shelf.folder.path().join("copy.lib")).unwrap();
    assert!(shelf.explore(Rule::Renju, "h8").next.is_empty());
    let sources = shelf.database.contents().unwrap().sources;
    assert_eq!(sources.len(), 1);
    shelf.database.remove(sources[0].id).unwrap();
    assert_eq!([shelf.rows("book_positions"), shelf.rows("book_labels")], [0, 0]);
}

#[test]
fn the_variations_of_a_record_with_no_result_are_a_book() {
    let mut shelf = Shelf::new();
    assert_eq!(shelf.add("game.sgf", ANALYSIS.replace("SZ[15]", "SZ[15]RE[W+R]")).new_books, 0);
    assert_eq!(shelf.add("repertoire.sgf", ANALYSIS).new_books, 1);
    assert_eq!(shelf.explore(Rule::Renju, "h8 h9 j10").next.len(), 2);
    assert_eq!(shelf.add("repertoire.sgf", "(;B[hh])").replaced_books, 1);
    assert_eq!(shelf.rows("book_positions"), 0);
}

fn field(bytes: &[u8]) -> Vec<u8> {
    [&(bytes.len() as u16).to_le_bytes(), bytes].concat()
}

/// An entry for renju. Black's stones come first.
fn entry(stones: &str, label: u8, score: i16, text: &[u8]) -> Vec<u8> {
    let mut key = vec![2, 15, 15];
    key.extend(points(stones).iter().flat_map(|point| [point.column() as u8, point.row() as u8]));
    let exact_at_depth_12 = [12 * 4 + 3, 0];
    [field(&key), field(&[&[label], &score.to_le_bytes()[..], &exact_at_depth_12, text].concat())].concat()
}

fn yixin_db(comment: &[u8]) -> Vec<u8> {
    let entries = [
        entry("h8 j10 h9", 0xff, 0, &[b"@BTXT@88A\n68B\x08", comment].concat()),
        field(&[]),
        entry("h8 j10 h9 i9", b'L', 29_991, b""),
        entry("h8 j10 h9 g9", 0xff, -200, b""),
    ];
    [&(entries.len() as u32).to_le_bytes(), &entries.concat()[..]].concat()
}

#[test]
fn a_yixin_database_is_a_book_whether_packed_or_in_an_old_encoding() {
    const COMMENT: &str = "疏星是最平衡的开局之一，白棋第四手只有这一个选择。";
    let mut packer = lz4_flex::frame::FrameEncoder::new(Vec::new());
    packer.write_all(&yixin_db(COMMENT.as_bytes())).unwrap();
    for bytes in [yixin_db(COMMENT.as_bytes()), packer.finish().unwrap(), yixin_db(&encoding_rs::GBK.encode(COMMENT).0)]
    {
        let mut shelf = Shelf::new();
        let report = shelf.add("yixin.DB", bytes);
        assert_eq!((report.positions, report.irregular.len()), (3, 0));
        let mirrored = shelf.explore(Rule::Renju, "h8 h9 f10");
        assert_eq!(mirrored.comments[0].text, COMMENT);
        assert!(
            mirrored.labels.contains(&(point("g9"), "A".into()))
                && mirrored.labels.contains(&(point("i9"), "B".into()))
        );
        assert!(matches!(mirrored.next[0].worth, Some(Worth::Chance(0.73..0.74))));
        assert_eq!(worths(&mirrored)[1], (point("g9"), Some(Worth::Loses(Some(5)))));
        assert!(shelf.explore(Rule::Standard, "h8 h9 f10").next.is_empty());
    }
}

#[test]
fn a_score_that_is_only_a_bound_or_out_of_range_is_no_value() {
    let worth = |score: i16, bound: u8| {
        let mut only = entry("h8", 0xff, score, b"");
        let depth = only.len() - 2;
        only[depth] = 12 * 4 + bound;
        let mut shelf = Shelf::new();
        shelf.add("one.db", [&1_u32.to_le_bytes(), &only[..]].concat());
        shelf.explore(Rule::Renju, "").next[0].worth
    };
    assert_eq!([worth(500, 1), worth(500, 2), worth(29_991, 1), worth(i16::MIN, 3)], [None; 4]);
    assert_eq!(worth(29_991, 2), Some(Worth::Loses(Some(5))));
}

#[test]
fn a_database_that_stops_short_is_added_with_a_warning_and_another_programs_is_skipped() {
    let mut shelf = Shelf::new();
    let whole = yixin_db(b"");
    let report = shelf.add("short.db", &whole[..whole.len() - 3]);
    assert_eq!((report.positions, &report.irregular[0].1.flaw), (2, &Flaw::CutShort));
    let sqlite = std::fs::read(shelf.home.library_path()).unwrap();
    assert_eq!(shelf.add("other.db", sqlite).skipped[0].cause, Cause::NotARecord);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn damaged_databases_never_panic(changes in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..5)) {
        let mut bytes = yixin_db(b"comment");
        for (place, byte) in changes {
            *place.get_mut(&mut bytes) = byte;
        }
        let mut shelf = Shelf::new();
        let report = shelf.add("damaged.db", bytes);
        prop_assert_eq!(report.new_books + report.skipped.len(), 1);
        prop_assert!(report.skipped.iter().all(|error| error.cause != Cause::Crashed));
        prop_assert!(shelf.explore(Rule::Renju, "h8 h9 j10").next.len() <= 3);
    }
}
