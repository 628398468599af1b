//! What holds for any input at all.

use proptest::prelude::*;

use super::support::*;
use crate::{
    records::*,
    rules::{Entry, TimeControl},
    testing::{random_action, random_start, seeded},
};

const TYPED: &str =
    "[Rule \"renju\"] Black: Ann\nD1: 1. h8 0:05 白Ｉ９ (2... j9 {why} (k9)) 3. pass swap j10! 1-0 on time\n\nc3d4e5";
const POSITION: &str = "  a b c d e\n5 . . . . .\n4 . X O . .\n3 . . ● . .\n2 . . . . .\n1 . . . . .\nWhite to play\n1. d2\n\
    Black: h8 i8\nWhite: g7\nMoves: j8";
const LINKS: &str =
    "https://www.gomocalc.com/#/h8h9 https://renju-note.com/#g:H8,b:A1,w:B2\nhttp://renjuportal.com/?mv=7776";
const CHOICES: &str =
    "(;XO[rif]DT[2020]XD[2020年];QPR[hh,hg,jf](;XB[swap][C:x]W[ig]XA[offer:aa][BL:1])(;XA[keep])AP[a\\:b:1])";

/// Each with a name for its file.
const SAMPLES: [(&str, &[u8]); 14] = [
    ("a.sgf", RICH.as_bytes()),
    ("a.sgf", CHOICES.as_bytes()),
    ("a.psq", PSQ.as_bytes()),
    ("a.rec", b"a\nb\n1,1,0\n2,2,5"),
    ("a.txt", PLAYOK.as_bytes()),
    ("a.txt", PLAYOK_RENJU.as_bytes()),
    ("a.lib", LIB),
    ("a.pos", POS),
    ("a.sav", SAV.as_bytes()),
    ("a.rif", RIF.as_bytes()),
    ("a.txt", CHAMPIONSHIP.as_bytes()),
    ("a.txt", TYPED.as_bytes()),
    ("a.txt", POSITION.as_bytes()),
    ("a.txt", LINKS.as_bytes()),
];

/// Whatever is read can be shown, played on from, and written so that it reads back the same.
fn survives(name: &str, bytes: &[u8]) {
    for record in named(name, bytes).map_or(Vec::new(), |game_file| game_file.games) {
        record.game_at(record.walk().last().unwrap());
        for format in [Format::Sgf, Format::Piskvork, Format::MoveList, Format::RenLib] {
            let Ok((bytes, losses)) = write(std::slice::from_ref(&record), format) else { continue };
            let written = bytes.escape_ascii();
            match read(&bytes, None) {
                Ok(again) => {
                    assert!(again.format == Some(format) && !again.has_unread_text, "{written}");
                    let is_whole = losses.is_empty() && again.warnings.is_empty();
                    assert!(!is_whole || again.games[0].moves() == record.moves(), "{written}");
                }
                // A list may have no stone, or may start as something else does.
                Err(_) => assert_eq!(format, Format::MoveList, "{written}"),
            }
        }
        let again = one(sgf(&record));
        assert_eq!(
            (again.moves(), again.move_count(), again.winner()),
            (record.moves(), record.move_count(), record.winner())
        );
    }
}

#[test]
fn every_sample_is_a_record() {
    for (name, bytes) in SAMPLES {
        assert!(named(name, bytes).unwrap().games.iter().any(|record| record.move_count() > 0));
        survives(name, bytes);
    }
}

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn mutated_files_never_panic(sample in 0..SAMPLES.len(), edits in prop::collection::vec((any::<usize>(), any::<u8>(), 0..5), 1..10)) {
        let (name, bytes) = SAMPLES[sample];
        let mut bytes = bytes.to_vec();
        for (at, byte, kind) in edits {
            let at = at % (bytes.len() + 1);
            match kind {
                0 => bytes.insert(at, byte),
                1 => bytes.insert(at, b"()[]{}<>&;\\:,\n-9"[usize::from(byte) % 16]),
                2 => {
                    let end = bytes.len().min(at + usize::from(byte % 8));
                    bytes.drain(at..end);
                }
                3 => {
                    let (_, other) = SAMPLES[usize::from(byte) % SAMPLES.len()];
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
        survives(name, &bytes);
    }

    #[test]
    fn arbitrary_bytes_never_panic(sample in 0..SAMPLES.len(), kept in 0..24_usize, bytes: Vec<u8>) {
        let (name, start) = SAMPLES[sample];
        survives(name, &[&start[..kept.min(start.len())], &bytes].concat());
    }

    #[test]
    fn any_typed_words_never_panic(text in "(h8|i9|[a-z][0-9]{1,2}|[0-9]{1,2}\\.?|black|white|黑|胜|pass|resigns|1-0|moves|size|[ ,:()\\[\\]{}\n½ｘ●#]|\\. x o \\. \\.\n){1,40}") {
        survives("a.txt", text.as_bytes());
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
