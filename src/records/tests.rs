use proptest::prelude::*;

use super::*;
use crate::{
    rules::{Colour, Entry, Opening, Point, Rule, TimeControl},
    testing::{allocations, random_action, random_start, seeded},
};

const RICH: &str = "(;FF[4]GM[4]SZ[15]RU[Renju RIF]PB[Lin \\] \\\\]PW[小林]RE[B+R]ZZ[one][two]5A[G9]AB[aa:bb]AW[cc]
    C[two\nlines];B[hh]LB[ii:A](;W[ig];B[]C[a pass])(;W[ii]N[side];AE[aa];B[aa]))";
const PSQ: &str = "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7,120\r\n9,9\r\nONE.zip\r\nTWO.zip\r\n-1\r\n2,Renju\r\n";
const PLAYOK: &str = "[Site \"PlayOK\"]\n[Black \"opener\"]\n[White \"guest\"]\n[Result \"1-0\"]\n[GameType \"61,15\"]\n\n\
    1. h8 i9 2. i7 black 3.\ng9 1-0\n";
const LIB: &[u8] = b"\xffRenLib\xff\x03\x00\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\
    \x78\x08\xcc\xec\xd4\xaa\x08x\0\0\x69\x81\0\x01A\0\x89\x40\x68\x40";

fn one(bytes: impl AsRef<[u8]>) -> Record {
    read(bytes.as_ref(), None).unwrap().games.remove(0)
}

fn moves(bytes: impl AsRef<[u8]>) -> String {
    one(bytes).moves().iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
}

fn sgf(record: &Record) -> String {
    write(std::slice::from_ref(record), Format::Sgf).0
}

fn warnings(bytes: impl AsRef<[u8]>) -> Vec<String> {
    read(bytes.as_ref(), None).unwrap().warnings.iter().map(Warning::to_string).collect()
}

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
fn sgf_keeps_everything_through_a_round_trip() {
    let record = one(RICH);
    let again = one(sgf(&record));
    assert_eq!((record.details.black.as_str(), record.rule, record.move_count()), ("Lin ] \\", Rule::Renju, 4));
    assert_eq!(record.view(NodeId::ROOT).board.stones().count(), 5);
    assert_eq!((&record.details, sgf(&record)), (&again.details, sgf(&again)));
    assert_eq!(again.notes(NodeId::ROOT).property("5A"), Some("G9"));
    for part in
        ["FF[4]GM[4]CA[UTF-8]", "ZZ[one][two]", "RU[Renju RIF]", "N[side]", "LB[ii:A]", "B[]C[a pass]", "RE[B+R]"]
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
    ] {
        assert_eq!(one(format!("(;RE[{words}];B[hh])")).winner(), Some(Some(winner)), "{words}");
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
    assert!(sgf(&one(LIB)).ends_with(";B[hh]LB[ig:A]C[天元\nx]\n(;W[ig];B[ii])\n(;W[hg]))\n"), "{}", sgf(&one(LIB)));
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
    let losses = write(&[one(RICH), one(PSQ)], Format::Piskvork).1;
    assert_eq!(
        losses,
        [Loss::OtherGames, Loss::Variations, Loss::Comments, Loss::SetUp, Loss::Turns, Loss::Details, Loss::Rule]
    );
    for format in [Format::Piskvork, Format::MoveList] {
        let (text, losses) = write(&[one("h8i9i7")], format);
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
fn a_million_nested_variations_overflow_no_stack() {
    let record = one(format!("(;SZ[15]{}{}", "(;B[](;W[aa])".repeat(1_000_000), ")".repeat(1_000_001)));
    assert_eq!(one(sgf(&record)).move_count(), 1_000_000);
    assert_eq!(record.view(record.walk().last().unwrap()).moves.len(), 1);
}

#[test]
fn a_comment_that_quotes_another_format_is_still_a_comment() {
    for quoted in [PSQ, "name\n1,1,0\n2,2,0\n3,3,0\n4,4,0\n", "[Site \"PlayOK\"]\n"] {
        let record = one(format!("( ;C[from\n{quoted}];B[aa])"));
        assert_eq!(record.moves(), ["a15".parse().unwrap()], "{quoted}");
    }
}

#[test]
fn a_diagram_is_a_png_that_shows_the_stones() {
    let record = one("a15 b15");
    let image = tiny_skia::Pixmap::decode_png(&draw_diagram(&record.view(record.end())).unwrap()).unwrap();
    assert!(image.pixel(72 + 16, 72 + 8).unwrap().red() < 50);
    assert_eq!(image.pixel(128 + 16, 72 + 8).unwrap().blue(), 255);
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
fn a_library_knows_its_format_and_whether_it_holds_the_whole_file() {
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
        (b"a\nb\n1,1,0\n2,2,0", None, true),
        (PLAYOK.as_bytes(), None, true),
        (LIB, None, true),
    ];
    for &(bytes, format, has_unread_text) in cases {
        let library = read(bytes, None).unwrap();
        assert_eq!(library.format, format, "{}", bytes.escape_ascii());
        assert_eq!(library.has_unread_text, has_unread_text, "{}", bytes.escape_ascii());
    }
}

#[test]
fn only_sgf_may_be_larger_than_64_mib() {
    let padded = |start: &[u8]| {
        let mut bytes = start.to_vec();
        bytes.resize((64 << 20) + 1, b' ');
        bytes
    };
    assert_eq!(moves(padded(b"From a forum\n(;B[hh])")), "h8");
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

/// Whatever is read can be shown, played on from, and written so that it reads back the same.
fn survives(bytes: &[u8]) {
    for record in read(bytes, None).map_or(Vec::new(), |library| library.games) {
        record.game_at(record.walk().last().unwrap());
        for format in [Format::Sgf, Format::Piskvork, Format::MoveList] {
            let (text, _) = write(std::slice::from_ref(&record), format);
            match read(text.as_bytes(), None) {
                Ok(again) => assert!(again.format == Some(format) && !again.has_unread_text, "{text}"),
                // A list is a record only if it starts with a stone.
                Err(_) => assert_eq!(format, Format::MoveList, "{text}"),
            }
        }
        let again = one(sgf(&record));
        assert_eq!(
            (again.moves(), again.move_count(), again.winner()),
            (record.moves(), record.move_count(), record.winner())
        );
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn mutated_files_never_panic(sample in 0..6_usize, edits in prop::collection::vec((any::<usize>(), any::<u8>(), 0..5), 1..10)) {
        let samples = [RICH.as_bytes(), PSQ.as_bytes(), PLAYOK.as_bytes(), LIB, b"1. h8 i9 2. pass j10", b"a\nb\n1,1,0\n2,2,5"];
        let mut bytes = samples[sample].to_vec();
        for (at, byte, kind) in edits {
            let at = at % (bytes.len() + 1);
            match kind {
                0 => bytes.insert(at, byte),
                1 => bytes.insert(at, b"()[];\\:,\n-9"[usize::from(byte) % 11]),
                2 => {
                    let end = bytes.len().min(at + usize::from(byte % 8));
                    bytes.drain(at..end);
                }
                3 => {
                    let other = samples[usize::from(byte) % 6];
                    let piece = other.iter().skip(usize::from(byte) / 2).take(20);
                    bytes.splice(at..at, piece.copied());
                }
                _ => {
                    if let Some(old) = bytes.get_mut(at) {
                        *old ^= 1 << (byte % 8);
                    }
                }
            }
        }
        survives(&bytes);
    }

    #[test]
    fn arbitrary_bytes_never_panic(start in 0..4_usize, bytes: Vec<u8>) {
        survives(&[[&b""[..], b"(;B[", &LIB[..20], b"Piskvorky 9x9\n"][start], &bytes].concat());
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_text_stays_text(name in "[a-z\\]\\[\\\\();:天]{1,12}", comment in "[A-C\\]\\[\\\\(); \n]{0,20}") {
        let mut record = one("h8");
        record.details.black.clone_from(&name);
        record.notes_mut(NodeId::ROOT).comment.clone_from(&comment);
        let again = one(sgf(&record));
        prop_assert_eq!((&again.details.black, &again.notes(NodeId::ROOT).comment), (&name, &comment));
    }

    #[test]
    fn sgf_keeps_every_swap_offer_pass_and_clock(seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let time_control = [TimeControl::None, TimeControl::PerMove { seconds: 30 }, TimeControl::Total { seconds: 90, increment: 3 }][rng.usize(..3)];
        let mut game = random_start(&mut rng);
        let mut clocks = time_control.start();
        for _ in 0..25 {
            let Some(action) = random_action(&game, &mut rng) else { break };
            if let Some(clocks) = &mut clocks {
                let thought = std::time::Duration::from_millis(rng.u64(..2000));
                clocks.spend(game.state().actor(), thought);
                *clocks = time_control.after_turn(*clocks, game.state().actor());
            }
            game.push(Entry { action, clocks }).unwrap();
            let record = one(sgf(&Record::of_game(&game, time_control)));
            prop_assert_eq!((&record.game_at(record.end()), record.time_control()), (&game, time_control));
        }
    }
}
