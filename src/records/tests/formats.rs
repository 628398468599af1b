//! The formats of other programs that are text.

use std::io::Write;

use super::support::*;
use crate::{
    records::*,
    rules::{Action, Colour, Opening, Rule},
};

#[test]
fn renjunets_games_are_joined_with_its_lists() {
    let game_file = read(RIF.as_bytes(), None).unwrap();
    let [first, second] = &game_file.games[..] else { panic!("{game_file:?}") };
    let Details { black, white, event, date, .. } = &first.details;
    assert_eq!([black, white, event, date], ["李伟", "Jüri Käär", "Fish & Chips ©", "2019-07"]);
    assert_eq!(
        (first.rule, first.opening, first.winner()),
        (Rule::Renju, Opening::Yamaguchi, Some(Some(Colour::White)))
    );
    assert_eq!((line_of(first).as_str(), first.notes(NodeId::ROOT).comment.as_str()), ("h8 i9 j6 i8 i7 g9", "a < b"));
    assert!(sgf(first).contains(";W[ih]LB[gi:A][ji:B]"));
    assert_eq!(
        (second.rule, second.opening, second.winner(), second.move_count()),
        (Rule::Standard, Opening::Swap2, Some(None), 0)
    );
    assert_eq!(game_file.warnings, []);
}

#[test]
fn a_download_that_is_packed_or_cut_short_opens() {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(RIF.as_bytes()).unwrap();
    assert_eq!(read(&packer.finish().unwrap(), None).unwrap().games.len(), 2);
    let game_file = read(&RIF.as_bytes()[..RIF.len() - 50], None).unwrap();
    assert_eq!((game_file.games.len(), &game_file.warnings[0].flaw), (1, &Flaw::CutShort));
}

#[test]
fn playoks_renju_has_its_swap_and_its_two_offers() {
    let record = one(PLAYOK_RENJU);
    assert_eq!((line_of(&record).as_str(), record.rule), ("h8 i9 j6 i8 g7 g9", Rule::Renju));
    assert_eq!((record.details.black.as_str(), record.winner()), ("guest", Some(Some(Colour::White))));
    let game = record.game_at(record.end());
    assert_eq!((game.setup().opening, game.history()[6].action), (Opening::Rif, Action::Offer("i7".parse().unwrap())));
}

#[test]
fn a_fifth_move_on_offer_that_is_off_the_board_is_left_out_with_a_warning() {
    let rejected = RIF.replace("g7,j7", "a20,j7");
    assert_eq!(warnings(&rejected), ["game 1, move 5: `a20` was not understood and is left out"]);
    assert_eq!(moves(sgf(&one(&rejected))), "h8 i9 j6 i8 i7 g9");

    let offered = PLAYOK_RENJU.replace("g7 i7", "g7 a20");
    assert_eq!(warnings(&offered), ["game 1, move 5: `a20` is not a move on this board, so the line ends there"]);
    assert_eq!(moves(sgf(&one(&offered))), "h8 i9 j6 i8");
}

#[test]
fn a_chosen_colour_tells_playoks_moves_without_its_tags() {
    let record = one("[Black \"opener\"]\n[White \"guest\"]\n1. h8 i9 2. j10 black 3. g7 k11 1-0");
    assert_eq!((record.details.black.as_str(), record.winner()), ("guest", Some(Some(Colour::White))));
}

#[test]
fn the_championships_records_have_teams_and_a_result() {
    let game_file = read(encoding_rs::GBK.encode(&format!("{CHAMPIONSHIP}\n{CHAMPIONSHIP}")).0.as_ref(), None).unwrap();
    let record = &game_file.games[1];
    assert_eq!((line_of(record).as_str(), record.details.white.as_str()), ("h8 i9 i7", "西队"));
    assert_eq!((record.winner(), game_file.warnings), (Some(Some(Colour::White)), vec![]));
}

#[test]
fn yixins_save_has_the_row_first() {
    assert_eq!(moves(SAV), "h8 i9 i7");
    let old = one("15 2 1 0 14");
    assert_eq!((line_of(&old).as_str(), old.rule), ("o15", Rule::Renju));
    assert_eq!(named("a.sav", "15 15 3 7 7").unwrap().warnings[0].flaw, Flaw::CutShort);
    assert!(refusal("15 15 3 7 7").contains("only numbers"));
    assert!(named("a.sav", "15 20 0").unwrap_err().to_string().contains("20x15"));
}

#[test]
fn only_its_extension_makes_a_table_a_rec() {
    let table = "Ann\nBo\n1,1,0\n2,2,5";
    assert_eq!(line_of(&named("game.REC", table).unwrap().games[0]), "b19 c18");
    assert!(named("game.csv", table).unwrap_err().to_string().contains(".rec"));
}

#[test]
fn gomoku_quest_keeps_its_opening_in_properties() {
    let record = one("(;GN[gomokuquest];QPR[hh,ig,ii];QSLW[gg];B[aa])");
    assert_eq!((line_of(&record).as_str(), record.rule), ("h8 i9 i7 g9 a15", Rule::Renju));
    assert_eq!(moves(sgf(&record)), "h8 i9 i7 g9 a15");
    assert_eq!(moves("(;;QSLW[gg]QPR[hh,ig,ii])"), "h8 i9 i7 g9");
}

#[test]
fn a_rule_is_known_by_any_of_its_names() {
    for (words, rule, opening) in [
        ("Free renju", Rule::Renju, Opening::Free),
        ("Sakata", Rule::Renju, Opening::Free),
        ("Tarannikov", Rule::Renju, Opening::Free),
        ("山口规则", Rule::Renju, Opening::Yamaguchi),
        ("塔拉山口-10", Rule::Renju, Opening::Taraguchi10),
        ("RIF", Rule::Renju, Opening::Rif),
        ("Free-style", Rule::Freestyle, Opening::Free),
        ("freestyle soosyrv-8", Rule::Freestyle, Opening::Soosyrv8),
        ("standard, verified", Rule::Standard, Opening::Free),
    ] {
        for record in [one(format!("(;RU[{words}])")), one(sgf(&one(format!("(;RU[{words}])"))))] {
            assert_eq!((record.rule, record.opening), (rule, opening), "{words}");
        }
    }
}

#[test]
fn a_forbidden_last_move_loses() {
    let double_three = "h8 a1 i8 a15 j9 o1 j10 o15 j8";
    assert_eq!(one(format!("Rule: renju\n{double_three}")).winner(), Some(Some(Colour::White)));
    assert_eq!(one(format!("Rule: renju\n{double_three} 1-0")).winner(), Some(Some(Colour::Black)));
    assert_eq!(one(double_three).winner(), None);
}

#[test]
fn piskvork_is_told_that_a_name_is_a_persons() {
    let mut record = one("h8 i9");
    record.details.white = "3,Bo\nLi".into();
    let (bytes, losses) = write(&[record], Format::Piskvork).unwrap();
    assert!(bytes.ends_with(b"\r\nhomo-\r\nhomo-3,Bo Li\r\n-1\r\n"));
    assert_eq!((one(bytes).details.white.as_str(), losses), ("3,Bo Li", vec![]));
}
