//! Samples of each format, and short ways to read them.

use std::path::Path;

use crate::{records::*, rules::Point};

pub(super) const RICH: &str =
    "(;FF[4]GM[4]SZ[15]RU[Renju RIF]PB[Lin \\] \\\\]PW[小林]RE[B+R]ZZ[one][two]5A[G9]AB[aa:bb]AW[cc]
    C[two\nlines];B[hh]LB[ii:A](;W[ig];B[]C[a pass])(;W[ii]N[side];AE[aa];B[aa]))";
pub(super) const PSQ: &str =
    "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7,120\r\n9,9\r\nONE.zip\r\nTWO.zip\r\n-1\r\n2,Renju\r\n";
pub(super) const PLAYOK: &str = "[Site \"PlayOK\"]\n[Black \"opener\"]\n[White \"guest\"]\n[Result \"1-0\"]\n[GameType \"61,15\"]\n\n\
    1. h8 i9 2. i7 black 3.\ng9 1-0\n";
pub(super) const LIB: &[u8] = b"\xffRenLib\xff\x03\x00\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\
    \x78\x08\xcc\xec\xd4\xaa\x08x\0\0\x69\x81\0\x01A\0\x89\x40\x68\x40";

pub(super) fn one(bytes: impl AsRef<[u8]>) -> Record {
    read(bytes.as_ref(), None).unwrap().games.remove(0)
}

pub(super) fn moves(bytes: impl AsRef<[u8]>) -> String {
    line_of(&one(bytes))
}

pub(super) fn sgf(record: &Record) -> String {
    write_sgf(std::slice::from_ref(record))
}

pub(super) fn warnings(bytes: impl AsRef<[u8]>) -> Vec<String> {
    read(bytes.as_ref(), None).unwrap().warnings.iter().map(Warning::to_string).collect()
}

pub(super) const RIF: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<database date="2026-03-01">
<rules><rule id="3" name="Yamaguchi"><info>&unknown; & more</info></rule><rule id="7" name="Gomoku - Swap 2"/></rules>
<players>
<player id="10" name="Jüri" surname="Käär" native_name="" /><player id="11" name="Wei" surname="Li" native_name="李伟" />
</players>
<tournaments><tournament id="2" name="Fish &amp; Chips &copy;" year="2019" month="7" start="" /></tournaments>
<games>
<game id="1" tournament="2" round="5" rule="3" black="11" white="10" bresult="0" alt="g7,j7" swap="R">
<move>h8 i9 j6 i8 i7 g9</move><info>a &lt; b</info></game>
<game id="2" rule="7" black="99" bresult="0.5"><move/></game>
</games></database>"#;
pub(super) const PLAYOK_RENJU: &str = "[Site \"PlayOK\"]\n[Black \"opener\"]\n[White \"guest\"]\n[Result \"1-0\"]\n\
    1. h8 -- 2. i9 -- 3. j6 black 4. i8 -- 5. g7 i7 6. -- g7 7. g9 1-0";
pub(super) const CHAMPIONSHIP: &str =
    "{[C5][东队][西队][后手胜][2023.08.12 14:00 北京][决赛];B(H,8)MARK[1];W(I,9);B(I,7)}";
pub(super) const SAV: &str = "15\r\n15\r\n3\r\n7 7\r\n6 8\r\n8 8\r\n";
pub(super) const POS: &[u8] = &[3, 112, 98, 128];

pub(super) fn named(name: &str, bytes: impl AsRef<[u8]>) -> Result<GameFile, ReadError> {
    read(bytes.as_ref(), Some(Path::new(name)))
}

pub(super) fn refusal(bytes: impl AsRef<[u8]>) -> String {
    read(bytes.as_ref(), None).map(|game_file| game_file.games.len()).unwrap_err().to_string()
}

pub(super) fn line_of(record: &Record) -> String {
    record.moves().iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
}
