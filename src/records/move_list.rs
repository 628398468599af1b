//! Moves as people type them: `h8i9j10`, `H8, I9`, `1. h8 i9 2. j10`.

use super::{
    Flaw, Format, Library, NodeId, ReadError, Record, Step,
    builder::{Builder, size_to_hold},
    errors::excerpt,
    sgf,
};
use crate::rules::{Action, Point, Rule};

#[derive(Clone, Copy)]
enum Word<'a> {
    Move(Action),
    Result(&'a str),
    Other(&'a str),
}

impl Word<'_> {
    fn action(self) -> Option<Action> {
        if let Self::Move(action) = self { Some(action) } else { None }
    }

    fn point(self) -> Option<Point> {
        if let Self::Move(Action::Place(point)) = self { Some(point) } else { None }
    }
}

const RESULTS: [&str; 3] = ["1-0", "0-1", "1/2-1/2"];

/// Words that may stand before a move and add nothing.
const FILLERS: [&str; 11] = ["swap", "black", "white", "b", "w", "moves", "move", "黑", "白", "黒", "手"];

/// Splits off the first word of plain text, past any punctuation. Digits belong to a single letter before them.
fn split_word(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(|c: char| !c.is_alphanumeric());
    let first = text.chars().next()?;
    for result in RESULTS {
        if let Some(rest) = text.strip_prefix(result)
            && !rest.starts_with(char::is_alphanumeric)
        {
            return Some((result, rest));
        }
    }
    let mut length = if text.starts_with("pass") {
        "pass".len()
    } else if first.is_ascii() {
        text.bytes().take_while(u8::is_ascii_alphabetic).count()
    } else {
        first.len_utf8()
    };
    if length <= 1 {
        length += text[length..].bytes().take_while(u8::is_ascii_digit).count();
    }
    Some(text.split_at(length))
}

/// The words of plain text, without fillers and move numbers.
fn words(mut text: &str) -> impl Iterator<Item = Word<'_>> {
    std::iter::from_fn(move || {
        loop {
            let (word, rest) = split_word(text)?;
            text = rest;
            let is_number = word.bytes().all(|byte| byte.is_ascii_digit());
            match word.parse() {
                Ok(point) => return Some(Word::Move(Action::Place(point))),
                _ if word == "pass" => return Some(Word::Move(Action::Pass)),
                _ if RESULTS.contains(&word) => return Some(Word::Result(word)),
                _ if is_number || FILLERS.contains(&word) => {}
                _ => return Some(Word::Other(word)),
            }
        }
    })
}

/// Lower case, with the full-width letters and digits of Chinese keyboards made plain.
fn plain(text: &str) -> String {
    let narrow = |c: char| if ('！'..='～').contains(&c) { char::from((c as u32 - 0xfee0) as u8) } else { c };
    text.chars().map(|c| narrow(c).to_ascii_lowercase()).collect()
}

fn starts_with_move(line: &str) -> bool {
    words(line).next().and_then(Word::point).is_some()
}

/// Whether any word with letters is not a move. Fillers count too.
fn has_other_words(mut text: &str) -> bool {
    while let Some((word, rest)) = split_word(text) {
        let is_move = word == "pass" || word.parse::<Point>().is_ok();
        if !is_move && word.contains(char::is_alphabetic) {
            return true;
        }
        text = rest;
    }
    false
}

pub(super) fn read(text: &str, library: &mut Library) -> Result<(), ReadError> {
    let text = plain(text);
    // A title may come first, on lines of its own or before a colon. Prose may hold a point or two by chance.
    let top = text.split_inclusive(['\n', ':']).take(40);
    let title_length: usize = top.take_while(|line| !starts_with_move(line)).map(str::len).sum();
    let (title, list) = text.split_at(title_length);
    let has_title = words(title).next().is_some();
    let moves = || words(list).take_while(|word| word.action().is_some());
    let has_two_moves = moves().nth(1).is_some();
    let has_prose = has_title || words(list).any(|word| matches!(word, Word::Other(_)));
    if !starts_with_move(list) || (has_prose && !has_two_moves) || title.contains('\0') {
        return Err(ReadError::NotARecord);
    }
    let size = size_for(moves().filter_map(Word::point));
    let mut builder = Builder::new(size.into(), Rule::Freestyle, library)?;
    if has_title {
        builder.warn(Flaw::Stray(excerpt(title)));
    }
    for word in words(list) {
        match word {
            Word::Move(action) => builder.play(action),
            Word::Result(result) => builder.record.details.result = sgf::result(result),
            Word::Other(word) => builder.malformed(word),
        }
    }
    if has_other_words(&text) {
        builder.note_unread_text();
    }
    builder.finish();
    library.format = Some(Format::MoveList);
    Ok(())
}

/// One line of an openings file: moves, or Gomocup's offsets from the centre.
pub(crate) fn read_opening(line: &str, size: u8) -> Option<Vec<Point>> {
    let line = plain(line);
    if line.contains(char::is_alphabetic) {
        return words(&line).map(Word::point).collect();
    }
    let numbers = line.split([',', ' ', '\t', ';']).filter(|number| !number.is_empty());
    let numbers: Vec<i8> = numbers.map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let (pairs, []) = numbers.as_chunks() else { return None };
    let from_centre = |offset: i8| i32::from(offset) + i32::from(size / 2);
    pairs.iter().map(|&[x, y]| Point::from_top(from_centre(x), from_centre(y), size)).collect()
}

pub(super) fn write(record: &Record) -> String {
    let moves = record.line_from(NodeId::ROOT).filter_map(|id| record.step(id)).filter(|step| step.is_move());
    let name = |step: Step| step.point().map_or("pass".into(), |point| point.to_string());
    let names: Vec<String> = moves.map(name).collect();
    names.join(" ") + "\n"
}

/// The size that the written list would be read with.
pub(super) fn implied_size(record: &Record) -> u8 {
    size_for(record.moves().into_iter())
}

fn size_for(points: impl Iterator<Item = Point>) -> u8 {
    let furthest = points.map(|point| point.column().max(point.row())).max();
    size_to_hold(furthest.unwrap_or(0))
}
