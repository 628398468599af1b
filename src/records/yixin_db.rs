//! The `.db` of Yixin and Rapfi. It holds positions with values and comments, and no moves between them.
//!
//! After a count come pairs of a key and a value, each with its length before it. All numbers are little-endian, and
//! the whole may be in an LZ4 frame.

use std::{
    io::{BufReader, Read},
    path::Path,
};

use lz4_flex::frame::FrameDecoder;

use super::{Encoding, Flaw, ReadError, Warning, has_extension};
use crate::rules::{Board, Colour, Point, Rule};

const LZ4: &[u8] = b"\x04\x22\x4d\x18";
const RULES: [Rule; 3] = [Rule::Freestyle, Rule::Standard, Rule::Renju];
const PASS: [u8; 2] = [0xff; 2];
/// A value's label, score and depth, which come before its text.
const NUMBERS_LENGTH: usize = 5;
const LABELS_START: &str = "@BTXT@";
const LABELS_END: char = '\u{8}';
/// How much of the text the encoding is guessed from.
const SAMPLE: usize = 1 << 16;

/// The format has no signature, so this goes by the name.
pub(crate) fn is_yixin_db(path: &Path) -> bool {
    has_extension(path, "db")
}

/// How a position ends for the player who has just moved.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Wins,
    Loses,
    Draws,
}

#[derive(Debug)]
pub(crate) struct DbEntry {
    pub board: Board,
    pub to_move: Colour,
    pub rule: Rule,
    pub verdict: Option<Verdict>,
    /// For the side to move. A win in n plies is 30,000 − n.
    pub score: Option<i16>,
    pub labels: Vec<(Point, String)>,
    pub comment: String,
}

/// Gives the entries that can be read, one by one.
pub(crate) struct YixinDb<'a> {
    pairs: Pairs<'a>,
    encoding: Encoding,
    /// The first thing that was left out.
    flaw: Option<Flaw>,
}

impl<'a> YixinDb<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, ReadError> {
        if bytes.is_empty() {
            return Err(ReadError::Empty);
        }
        let starts_well =
            |(key, _): (Vec<u8>, _)| is_header(&key) || !matches!(position(&key), Err(Flaw::Malformed(_)));
        if !Pairs::of(bytes).next().is_some_and(starts_well) {
            return Err(ReadError::NotARecord);
        }
        Ok(Self { pairs: Pairs::of(bytes), encoding: encoding_of(bytes), flaw: None })
    }

    pub fn share_read(&self) -> f32 {
        self.pairs.read as f32 / self.pairs.count.max(1) as f32
    }

    /// To be asked once the entries have run out.
    pub fn warning(&self) -> Option<Warning> {
        let flaw = if self.pairs.read < self.pairs.count { Flaw::CutShort } else { self.flaw.clone()? };
        Some(Warning { game: 1, at_move: 1, place: None, flaw })
    }

    fn entry(&self, key: &[u8], value: &[u8]) -> Result<DbEntry, Flaw> {
        let (rule, board, to_move) = position(key)?;
        let verdict = match value.first().map(u8::to_ascii_lowercase) {
            Some(b'w') => Some(Verdict::Wins),
            Some(b'l') => Some(Verdict::Loses),
            Some(b'd') => Some(Verdict::Draws),
            _ => None,
        };
        let score = match *value {
            [_, low, high, depth, ..] => sure_score(i16::from_le_bytes([low, high]), depth),
            _ => None,
        };
        let (text, _) = self.encoding.decode_piece(text_of(value));
        let (labels, comment) = match text.strip_prefix(LABELS_START) {
            Some(rest) => rest.split_once(LABELS_END).unwrap_or((rest, "")),
            None => ("", &*text),
        };
        let labels = labels.lines().filter_map(|line| label(line, &board)).collect();
        let comment = comment.trim_matches('\0').trim().replace("\r\n", "\n").replace(LABELS_END, "\n");
        Ok(DbEntry { board, to_move, rule, verdict, score, labels, comment })
    }
}

impl Iterator for YixinDb<'_> {
    type Item = DbEntry;

    fn next(&mut self) -> Option<DbEntry> {
        loop {
            let (key, value) = self.pairs.find(|(key, _)| !is_header(key))?;
            match self.entry(&key, &value) {
                Ok(entry) => return Some(entry),
                Err(flaw) => self.flaw.get_or_insert(flaw),
            };
        }
    }
}

/// The keys and values, up to the count or to where the file stops.
struct Pairs<'a> {
    stream: Box<dyn Read + 'a>,
    count: u32,
    read: u32,
}

impl<'a> Pairs<'a> {
    fn of(bytes: &'a [u8]) -> Self {
        let mut stream: Box<dyn Read> =
            if bytes.starts_with(LZ4) { Box::new(BufReader::new(FrameDecoder::new(bytes))) } else { Box::new(bytes) };
        let mut count = [0; 4];
        let count = stream.read_exact(&mut count).map_or(0, |()| u32::from_le_bytes(count));
        Self { stream, count, read: 0 }
    }

    fn field(&mut self) -> Option<Vec<u8>> {
        let mut length = [0; 2];
        self.stream.read_exact(&mut length).ok()?;
        let mut field = vec![0; u16::from_le_bytes(length).into()];
        self.stream.read_exact(&mut field).ok()?;
        Some(field)
    }
}

impl Iterator for Pairs<'_> {
    type Item = (Vec<u8>, Vec<u8>);

    fn next(&mut self) -> Option<Self::Item> {
        while self.read < self.count {
            let key = self.field()?;
            // An empty key has no value.
            let value = if key.is_empty() { None } else { Some(self.field()?) };
            self.read += 1;
            if let Some(value) = value {
                return Some((key, value));
            }
        }
        None
    }
}

/// The depth's two lowest bits say whether the score is an upper bound, a lower one, or both. A bound alone says little
/// unless it is a win or a loss.
fn sure_score(score: i16, depth: u8) -> Option<i16> {
    let is_upper_bound = depth & 1 != 0;
    let is_lower_bound = depth & 2 != 0;
    let is_sure = match score {
        -30_000..=-29_500 => is_upper_bound,
        -29_499..=29_499 => is_upper_bound && is_lower_bound,
        29_500..=30_000 => is_lower_bound,
        _ => false,
    };
    is_sure.then_some(score)
}

fn is_header(key: &[u8]) -> bool {
    matches!(key, [_, 0, 0])
}

fn text_of(value: &[u8]) -> &[u8] {
    value.get(NUMBERS_LENGTH..).unwrap_or_default()
}

/// Rapfi says UTF-8 in a header. Yixin writes in the system's encoding, and says nothing.
fn encoding_of(bytes: &[u8]) -> Encoding {
    let mut sample = Vec::new();
    for (key, value) in Pairs::of(bytes) {
        let text = text_of(&value);
        if is_header(&key) && text.starts_with(b"charset=\"UTF-8\"") {
            return Encoding::UTF_8;
        }
        if !text.is_ascii() {
            sample.extend_from_slice(text);
            sample.push(b' ');
        }
        if sample.len() > SAMPLE {
            break;
        }
    }
    Encoding::guess(&sample)
}

/// A key is the rule, the width and the height, and then Black's stones and White's.
fn position(key: &[u8]) -> Result<(Rule, Board, Colour), Flaw> {
    let malformed = || Flaw::Malformed(key.iter().take(12).map(|byte| format!("{byte:02x}")).collect());
    let (&[rule, width, height], stones) = key.split_first_chunk().ok_or_else(malformed)?;
    let rule = *RULES.get(usize::from(rule)).ok_or_else(malformed)?;
    let (stones, []) = stones.as_chunks() else { return Err(malformed()) };
    let square = Board::new(width).ok().filter(|_| width == height);
    let mut board = square.ok_or_else(|| Flaw::Size(format!("{width}×{height}")))?;
    let black_count = stones.len().div_ceil(2);
    for (index, &[x, y]) in stones.iter().enumerate().filter(|(_, stone)| **stone != PASS) {
        let colour = if index < black_count { Colour::Black } else { Colour::White };
        let point = Point::new(x.into(), y.into()).ok_or_else(malformed)?;
        board.place(point, colour).map_err(|_| malformed())?;
    }
    Ok((rule, board, Colour::after(stones.len())))
}

/// A character for the column and one for the row, and then the label.
fn label(line: &str, board: &Board) -> Option<(Point, String)> {
    let mut characters = line.chars();
    let column = characters.next()?.to_digit(36)?;
    let row = characters.next()?.to_digit(36)?;
    let point = Point::new(column as i32, row as i32).filter(|&point| board.contains(point))?;
    let label = characters.as_str().trim();
    (!label.is_empty()).then(|| (point, label.to_owned()))
}
