//! Moves as people type them: `h8i9j10`, `H8, I9`, `1. h8 i9 2. j10`.

use super::{Flaw, Library, NodeId, ReadError, Record, builder::Builder, excerpt, sgf, size_to_hold};
use crate::rules::{Action, Point, Rule};

#[derive(Clone, Copy)]
enum Word<'a> {
    Move(Action),
    Result(&'a str),
    Other(&'a str),
}

/// Words that may stand before a move and add nothing.
const FILLERS: [&str; 11] = ["swap", "black", "white", "b", "w", "moves", "move", "黑", "白", "黒", "手"];

fn words(mut text: &str) -> impl Iterator<Item = Word<'_>> {
    let run = |text: &str, belongs: fn(char) -> bool| text.find(|c| !belongs(c)).unwrap_or(text.len());
    std::iter::from_fn(move || {
        loop {
            text = text.trim_start_matches(|c: char| !c.is_alphanumeric());
            let first = text.chars().next()?;
            let is_result =
                |result: &&str| text.strip_prefix(*result).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric));
            if let Some(result) = ["1-0", "0-1", "1/2-1/2"].into_iter().find(is_result) {
                text = &text[result.len()..];
                return Some(Word::Result(result));
            }
            let letters = match text.starts_with("pass") {
                true => 4,
                false if first.is_ascii() => run(text, |c| c.is_ascii_alphabetic()),
                false => first.len_utf8(),
            };
            let digits = if letters <= 1 { run(&text[letters..], |c| c.is_ascii_digit()) } else { 0 };
            let word;
            (word, text) = text.split_at(letters + digits);
            match word.parse() {
                Ok(point) => return Some(Word::Move(Action::Place(point))),
                _ if word == "pass" => return Some(Word::Move(Action::Pass)),
                // A bare number counts the moves.
                _ if letters == 0 || FILLERS.contains(&word) => {}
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
    matches!(words(line).next(), Some(Word::Move(Action::Place(_))))
}

pub(super) fn read(text: &str, library: &mut Library) -> Result<(), ReadError> {
    let text = plain(text);
    // A title may come first, on lines of its own or before a colon. Prose may hold a point or two by chance.
    let top = text.split_inclusive(['\n', ':']).take(40);
    let title: usize = top.take_while(|line| !starts_with_move(line)).map(str::len).sum();
    let (title, list) = text.split_at(title);
    let moves = || words(list).map_while(|word| if let Word::Move(action) = word { Some(action) } else { None });
    let is_clean = words(list).all(|word| !matches!(word, Word::Other(_))) && words(title).next().is_none();
    if !starts_with_move(list) || (moves().nth(1).is_none() && !is_clean) || title.contains('\0') {
        return Err(ReadError::NotARecord);
    }
    let reach = |action| if let Action::Place(point) = action { Point::column(point).max(point.row()) } else { 0 };
    let size = size_to_hold(moves().map(reach).max().unwrap_or(0));
    let mut builder = Builder::new(size.into(), Rule::Freestyle, library)?;
    if words(title).next().is_some() {
        builder.warn(Flaw::Stray(excerpt(title)));
    }
    for word in words(list) {
        match word {
            Word::Move(action) => builder.play(action),
            Word::Result(result) => builder.record.details.result = sgf::result(result),
            Word::Other(word) => builder.malformed(word),
        }
    }
    builder.finish();
    Ok(())
}

/// One line of an openings file: moves, or Gomocup's offsets from the centre.
pub(crate) fn read_opening(line: &str, size: u8) -> Option<Vec<Point>> {
    let line = plain(line);
    if line.contains(char::is_alphabetic) {
        return words(&line)
            .map(|word| if let Word::Move(Action::Place(point)) = word { Some(point) } else { None })
            .collect();
    }
    let numbers = line.split([',', ' ', '\t', ';']).filter(|number| !number.is_empty());
    let numbers: Vec<i8> = numbers.map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let (pairs, []) = numbers.as_chunks() else { return None };
    let from_centre = |offset: i8| i32::from(offset) + i32::from(size / 2);
    pairs.iter().map(|&[x, y]| Point::from_top(from_centre(x), from_centre(y), size)).collect()
}

pub(super) fn write(record: &Record) -> String {
    let moves = record.line_from(NodeId::ROOT).filter_map(|id| record.step(id)).filter(|step| step.is_move());
    moves.map(|step| step.point().map_or("pass".into(), |point| point.to_string())).collect::<Vec<_>>().join(" ") + "\n"
}

/// The size that the written list would be read with.
pub(super) fn implied_size(record: &Record) -> u8 {
    size_to_hold(record.moves().iter().map(|point| point.column().max(point.row())).max().unwrap_or(0))
}
