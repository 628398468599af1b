//! SGF, encodings and the tree, and what holds for every format.

use super::support::*;
use crate::{
    records::*,
    rules::{Colour, Opening, Rule},
    testing::allocations,
};

#[test]
fn every_dialect_gives_the_same_moves() {
    for text in [
        "(;GM[4]SZ[15];B[hh];W[ig];B[ii])",
        "From a forum (page 2)\n(GM[1] SZ [15:15]\n;B[hh] ;W[ig];B[ii];)",
        "(;20189121012;B[hh];W[ig];B[ii];)",
        "(;GM[4]B[hh]W[ig]B[ii])",
        "(;GaMe[4];Black[hh];White[ig];B[I7])",
        "(;PB[[club]name]C[see [1] (there); fine]5A[];B[hh];W[ig];B[ii];W[k])",
        "(;PB[([club])Li]PW[[club]Bob[2]]C[(see [1]) good];B[hh];W[ig];B[ii])",
        "(;GM[4];B[hh];W[ig];B[ii](;GM[4];B[aa])",
        "h8i9i7",
        "Round 2\n1. H8 2. I9\n3. I7 1-0",
        "黑：Ｈ８，白：Ｉ９，黑：Ｉ７",
        "moves: h8-i9;i7",
        PSQ,
    ] {
        let marked = format!("\u{feff}{text}");
        let wide: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let spaced = format!("\u{feff}\n\n{}\n\n", text.replace('\n', "\r\n\r\n"));
        for bytes in [
            text.into(),
            text.to_uppercase().replace("BLACK[", "B[").replace("WHITE[", "W[").into_bytes(),
            spaced.into_bytes(),
            wide,
        ] {
            assert_eq!(moves(&bytes), "h8 i9 i7", "{}", String::from_utf8_lossy(&bytes));
        }
    }
}

#[test]
fn the_encoding_is_told_by_evidence() {
    use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};
    for (encoding, declared, name) in [
        (GBK, "", "王明"),
        (GBK, "CA[UTF-8]", "天元"),
        (GBK, "", "李小龙"),
        (EUC_KR, "", "김민수"),
        (WINDOWS_1251, "", "ИВАНОВ"),
        (WINDOWS_1252, "CA[ISO-8859-1]", "Õie"),
        (UTF_8, "CA[gb2312]", "王明"),
        (SHIFT_JIS, "CA[Shift_JIS]", "代表"),
        (BIG5, "CA[Big5]", "許功蓋"),
        (WINDOWS_1251, "", "Владимир Сушков"),
        (WINDOWS_1252, "", "Jürgen Müller"),
    ] {
        assert_eq!(one(encoding.encode(&format!("(;{declared}PB[{name}];B[hh])")).0).details.black, name);
    }
}

#[test]
fn a_chosen_encoding_overrules_the_guess() {
    let bytes = encoding_rs::WINDOWS_1257.encode("(;CA[GBK]PB[Šarūnas];B[hh])").0;
    let game_file = read_in("windows-1257".parse().ok(), &bytes, None).unwrap();
    assert_eq!(game_file.games[0].details.black, "Šarūnas");
    assert!("klingon".parse::<Encoding>().unwrap_err().contains("EUC-KR"));
}

#[test]
fn sgf_keeps_everything_through_a_round_trip() {
    let record = one(RICH);
    let again = one(sgf(&record));
    assert_eq!((record.details.black.as_str(), record.rule, record.move_count()), ("Lin ] \\", Rule::Renju, 4));
    assert_eq!(record.view(NodeId::ROOT).board.stones().count(), 5);
    assert_eq!((&record.details, sgf(&record)), (&again.details, sgf(&again)));
    assert_eq!(again.notes(NodeId::ROOT).property("5A"), Some("G9"));
    for part in
        ["FF[4]GM[4]CA[UTF-8]", "ZZ[one][two]", "RU[renju]XO[rif]", "N[side]", "LB[ii:A]", "B[tt]C[a pass]", "RE[B+R]"]
    {
        assert!(sgf(&again).contains(part), "{part}");
    }
}

#[test]
fn a_result_in_words_names_the_winner() {
    for (words, winner) in [
        ("黑超时，白胜", Colour::White),
        ("白方超时，黑胜", Colour::Black),
        ("黑负", Colour::White),
        ("Black forfeits", Colour::White),
        ("B+Time", Colour::Black),
        ("B+withdrawn", Colour::Black),
        ("1-0 (White withdraws)", Colour::Black),
        ("White disqualified", Colour::Black),
        ("白 平田 勝ち", Colour::White),
    ] {
        assert_eq!(one(format!("(;RE[{words}];B[hh])")).winner(), Some(Some(winner)), "{words}");
    }
    for name in ["王平", "和田", "Blackwell won"] {
        assert_eq!(one(format!("(;RE[{name}];B[hh])")).winner(), None, "{name}");
    }
}

#[test]
fn playok_names_follow_the_swap() {
    let record = one(PLAYOK);
    assert_eq!((record.details.black.as_str(), record.winner()), ("guest", Some(Some(Colour::White))));
    assert_eq!((record.opening, record.game_at(record.end()).history().len()), (Opening::Swap2, 5));
}

#[test]
fn renlib_gives_its_tree_comments_and_labels() {
    assert!(sgf(&one(LIB)).ends_with(";B[hh]C[天元\nx]LB[ig:A]\n(;W[ig];B[ii])\n(;W[hg]))\n"), "{}", sgf(&one(LIB)));
    assert_eq!(warnings(LIB), [""; 0]);
}

#[test]
fn a_damaged_file_opens_as_far_as_it_is_sound() {
    assert_eq!(
        (moves("(;B[hh];W[ig];B[i").as_str(), warnings("(;B[hh];W[ig];B[i")),
        ("h8 i9", vec!["game 1, move 3: the file stops short".into()])
    );
    assert_eq!(
        warnings("(;B[aa])(;B[hh];W[hh];B[aa])"),
        ["game 2, move 2: h8 has a stone already, so the line ends there"]
    );
    assert_eq!(moves(PSQ.replace("9,7,", "9,?,")), "h8");
    assert_eq!(warnings(&LIB[..LIB.len() - 3]).len(), 1);
}

#[test]
fn what_is_no_record_is_refused_with_the_cause() {
    for (text, cause) in [
        (" \n", "empty"),
        ("Dear Sir,\nsee a1 (or b2).", "not a game record"),
        ("(;SZ[31])", "size 31"),
        ("(;SZ[9:13])", "square"),
    ] {
        assert!(read(text.as_bytes(), None).unwrap_err().to_string().contains(cause), "{text}");
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(LARGEST_FILE + 1).unwrap();
    assert!(matches!(read_bytes(file.path()), Err(ReadError::TooLarge(512))));
}

#[test]
fn a_poorer_format_says_what_it_loses() {
    let losses = write(&[one(RICH), one(PSQ)], Format::Piskvork).unwrap().1;
    assert_eq!(
        losses,
        [Loss::OtherGames, Loss::Variations, Loss::Comments, Loss::SetUp, Loss::Turns, Loss::Details, Loss::Rule]
    );
    for format in [Format::Piskvork, Format::MoveList] {
        let (text, losses) = write(&[one("h8i9i7")], format).unwrap();
        assert_eq!((moves(text).as_str(), losses), ("h8 i9 i7", vec![]));
    }
}

#[test]
fn variations_can_be_added_promoted_and_removed() {
    let mut record = one("h8i9i7");
    let first = record.children(NodeId::ROOT).next().unwrap();
    let side = record.follow(first, Step::stone(Colour::White, "a1".parse().unwrap()));
    assert_eq!((moves(sgf(&record)).as_str(), record.move_count()), ("h8 i9 i7", 4));
    record.promote(side);
    assert_eq!(moves(sgf(&record)), "h8 a1");
    record.remove(side);
    assert_eq!((moves(sgf(&record)).as_str(), record.move_count()), ("h8 i9 i7", 3));
}

#[test]
fn the_deepest_variations_overflow_no_stack() {
    let depth = Limit::Line.most() - 2;
    let record = one(format!("(;SZ[15]{}{}", "(;B[](;W[aa])".repeat(depth), ")".repeat(depth + 1)));
    assert_eq!(one(sgf(&record)).move_count(), depth);
    assert_eq!(record.view(record.walk().last().unwrap()).moves.len(), 1);
}

#[test]
fn a_comment_that_quotes_another_format_is_still_a_comment() {
    for quoted in [PSQ, "name\n1,1,0\n2,2,0\n3,3,0\n4,4,0\n", "[Site \"PlayOK\"]\n"] {
        let record = one(format!("( ;C[from\n{quoted}];B[aa])"));
        assert_eq!(record.moves(), ["a15".parse().unwrap()], "{quoted}");
    }
}

/// 100,000 nodes in variations, each with a comment if one is given.
fn large_sgf(comment: &str) -> String {
    format!("(;SZ[15]{})", format!("(;B[hh];W[ig]{comment})").repeat(50_000))
}

#[test]
fn a_snapshot_is_cheap_and_stays_as_it_was() {
    let text = large_sgf("C[note]");
    let mut record = one(&text);
    let before = allocations();
    let snapshot = record.clone();
    assert_eq!(allocations() - before, 1);
    assert!(snapshot == record);

    let end = record.end();
    record.notes_mut(end).comment.push('!');
    record.follow(end, Step::stone(Colour::Black, "a1".parse().unwrap()));
    assert!(snapshot != record);
    assert!(snapshot == one(&text));
}

#[test]
fn a_fingerprint_ignores_how_the_tree_came_to_be() {
    let mut record = one("(;B[hh](;W[aa])(;W[bb])(;W[cc]C[gone]))");
    let replies: Vec<NodeId> = record.children(record.parent(record.end()).unwrap()).collect();
    record.promote(replies[1]);
    record.remove(replies[2]);
    record.notes_mut(replies[0]).comment.clear();
    assert_eq!(record.fingerprint(), one("(;B[hh](;W[bb])(;W[aa]))").fingerprint());
}

#[test]
fn a_fingerprint_tells_records_apart() {
    let texts = [
        "(;B[hh];W[aa];W[bb])",
        "(;B[hh](;W[aa])(;W[bb]))",
        "(;B[hh](;W[bb])(;W[aa]))",
        "(;(;B[hh];W[aa])(;W[bb]))",
        "(;B[hh];W[aa];B[bb])",
        "(;B[hh];W[aa];W[bb]C[x])",
        "(;B[hh];W[aa]C[x];W[bb])",
        "(;PB[x];B[hh];W[aa];W[bb])",
        "(;PW[x];B[hh];W[aa];W[bb])",
        "(;SZ[15])",
        "(;SZ[19])",
        "(;RU[renju])",
        "(;RU[renju swap2])",
    ];
    let fingerprints: std::collections::HashSet<u64> = texts.iter().map(|text| one(text).fingerprint()).collect();
    assert_eq!(fingerprints.len(), texts.len());
}

#[test]
fn a_game_file_knows_its_format_and_whether_it_holds_the_whole_file() {
    let sgf = Some(Format::Sgf);
    let list = Some(Format::MoveList);
    let psq = Some(Format::Piskvork);
    let cases: &[(&[u8], Option<Format>, bool)] = &[
        (RICH.as_bytes(), sgf, false),
        (b"\xef\xbb\xbf\n(;B[hh])\r\n\r\n(;B[aa]) \n\x1a", sgf, false),
        (b"From a forum\n(;B[hh])", sgf, true),
        (b"(;B[hh]) and (;B[aa])", sgf, true),
        (b"(;B[hh]) the end", sgf, true),
        (b"(;20189121012;B[hh])", sgf, true),
        (b"\xef\xbb\xbf(;C[\xff];B[hh])", sgf, true),
        (b"1. H8, I9; 2. pass j10", list, false),
        (b"Round 2\nh8 i9", list, true),
        (b"black h8 white i9", list, true),
        (b"h8 i9 resigns", list, true),
        (b"Piskvorky 15x15, 0:0, 0\n\n8,8,0\n9,9\nAnn\nBob\n-1\n", psq, false),
        (b"Piskvorky 15x15, 0:0, 0\n8,8,120\n-1\n", psq, true),
        (b"Piskvorky 15x15, 11:11, 0\n8,8,0\n-1\n", psq, true),
        (b"Piskvorky 15x15, 0:0, 0\n8,8,0\nAnn\n-1\n", psq, true),
        (b"Piskvorky 15x15, 0:0, 0\n8,8,0\n-1\n2,Renju\n", psq, true),
        (b"Round 2\nPiskvorky 15x15, 0:0, 0\n8,8,0\n-1\n", psq, true),
        (SAV.as_bytes(), None, true),
        (PLAYOK.as_bytes(), None, true),
        (LIB, Some(Format::RenLib), false),
    ];
    for &(bytes, format, has_unread_text) in cases {
        let game_file = read(bytes, None).unwrap();
        assert_eq!(game_file.format, format, "{}", bytes.escape_ascii());
        assert_eq!(game_file.has_unread_text, has_unread_text, "{}", bytes.escape_ascii());
    }
}

#[test]
fn only_sgf_and_renjunet_may_be_larger_than_64_mib() {
    let padded = |start: &[u8]| {
        let mut bytes = start.to_vec();
        bytes.resize((64 << 20) + 1, b' ');
        bytes
    };
    assert_eq!(moves(padded(b"From a forum\n(;B[hh])")), "h8");
    assert_eq!(read(&padded(RIF.as_bytes()), None).unwrap().games.len(), 2);
    for start in [PSQ.as_bytes(), PLAYOK.as_bytes(), LIB, b"h8 i9"] {
        let error = read(&padded(start), None).unwrap_err();
        assert_eq!(error.to_string(), "the file is larger than 64 MiB");
    }
}

#[test]
fn plain_moves_in_sgf_are_read_and_written_without_allocating_for_each() {
    let text = large_sgf("");
    let before = allocations();
    let record = one(&text);
    sgf(&record);
    assert!(allocations() - before < record.move_count() as u64 / 50);
}

#[test]
fn every_line_end_becomes_a_line_feed() {
    assert_eq!(decode(b"a\r\nb\rc\r\r\nd\n\x1a"), "a\nb\nc\n\nd\n");
}

#[test]
fn utf8_that_stops_inside_a_character_is_still_utf8() {
    let text = "(;PB[王明];B[hh]C[天元".as_bytes();
    assert_eq!(one(&text[..text.len() - 1]).details.black, "王明");
}

#[test]
fn a_five_among_the_set_up_stones_ends_the_game() {
    assert_eq!(one("(;AB[aa:ae]AW[hh])").winner(), Some(Some(Colour::Black)));
}
