//! Piskvork's `.psq`, and its forerunner `.rec`: a line for each move.

use std::{collections::HashSet, path::Path};

use super::{Flaw, Format, GameFile, ReadError, Record, builder::Builder, errors::excerpt, words};
use crate::rules::{Colour, Point, Rule};

const HEADER: &str = "piskvor";
/// Piskvork takes a name without this as the path of an engine.
const PERSON: &str = "homo-";

fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// The lines from the header on, if there is one near the top.
fn from_header(text: &str) -> Option<impl Iterator<Item = &str> + Clone> {
    let is_header = |line: &str| {
        let is_named = line.get(..HEADER.len()).is_some_and(|word| word.eq_ignore_ascii_case(HEADER));
        is_named && dimensions(line).is_some()
    };
    let start = lines(text).take(5).position(is_header)?;
    Some(lines(text).skip(start))
}

fn dimensions(header: &str) -> Option<(i64, i64)> {
    let numbers = header.trim_start_matches(|c: char| !c.is_ascii_digit());
    let (width, rest) = numbers.split_once(['x', 'X'])?;
    let height = rest.trim_start().split(|c: char| !c.is_ascii_digit()).next()?;
    width.trim().parse().ok().zip(height.parse().ok())
}

/// The column and row in `x,y` or `x,y,milliseconds`.
fn coordinates(line: &str) -> Option<(i32, i32)> {
    let mut fields = line.trim_end_matches(',').split(',').map(str::trim);
    let x = fields.next()?.parse().ok()?;
    let y = fields.next()?.parse().ok()?;
    fields.all(is_number).then_some((x, y))
}

fn is_number(text: &str) -> bool {
    text.parse::<i64>().is_ok()
}

/// Two names, and then moves with their times.
fn is_like_rec(text: &str) -> bool {
    let is_move = |line: &str| coordinates(line).is_some() && line.matches(',').count() == 2;
    lines(text).take(3).map(is_move).eq([false, false, true]) && lines(text).skip(2).take(4).all(is_move)
}

/// Any table of three columns looks like that too, so `.rec` needs its extension.
pub(super) fn recognises(text: &str, is_named_rec: bool) -> bool {
    from_header(text).is_some() || (is_named_rec && is_like_rec(text))
}

pub(super) fn read(text: &str, path: Option<&Path>, game_file: &mut GameFile) -> Result<(), ReadError> {
    let Some(mut lines) = from_header(text) else { return read_rec(text, game_file) };
    let (width, height) = lines.next().and_then(dimensions).ok_or(ReadError::NotARecord)?;
    if width != height {
        return Err(ReadError::Size(format!("{width}x{height}")));
    }
    let mut builder = Builder::new(width, Rule::Freestyle, game_file)?;
    let numbered = lines.clone().zip(1..);
    let last_move = numbered.filter(|(line, _)| coordinates(line).is_some()).last();
    let count = last_move.map_or(0, |(_, number)| number);
    play(lines.by_ref().take(count), 1, &mut builder);

    let mut names = Vec::new();
    let mut league = None;
    for line in lines.filter(|line| !is_number(line)) {
        match line.split_once(',').filter(|(number, _)| is_number(number.trim())) {
            Some((_, name)) if name.starts_with(char::is_alphabetic) => league = Some(name),
            Some(_) => builder.warn(Flaw::Malformed(excerpt(line))),
            None if names.len() <= 2 => names.push(line.strip_prefix(PERSON).unwrap_or(line)),
            None => {}
        }
    }
    let record = &mut builder.record;
    if let [black, white] = names[..] {
        record.details.black = black.to_owned();
        record.details.white = white.to_owned();
    }
    if let Some(league) = league {
        if let (Some(rule), _) = words::rules(league) {
            record.rule = rule;
        }
        record.details.event = league.to_owned();
        if record.winner().is_none() {
            record.details.result = path.and_then(result_in_name).map(Into::into);
        }
    }
    if !is_written_back(text, record) {
        builder.note_unread_text();
    }
    builder.finish();
    game_file.format = Some(Format::Piskvork);
    Ok(())
}

/// Whether writing `record` would keep all that `text` says. A move that it lacks has had its warning.
fn is_written_back(text: &str, record: &Record) -> bool {
    let written = write(record);
    let written: HashSet<&str> = lines(&written).map(|line| line.strip_prefix(PERSON).unwrap_or(line)).collect();
    let is_untimed_move = |line: &str| {
        let mut times = line.split(',').skip(2).map(str::trim);
        coordinates(line).is_some() && times.all(|time| time.is_empty() || time == "0")
    };
    lines(text).all(|line| is_untimed_move(line) || written.contains(line.strip_prefix(PERSON).unwrap_or(line)))
}

/// Gomocup names a game `round_engine_engine_result`.
fn result_in_name(path: &Path) -> Option<Option<Colour>> {
    let name = path.file_stem()?.to_str()?;
    let last_first: Vec<usize> = name.rsplit('_').map_while(|part| part.parse().ok()).collect();
    match last_first[..] {
        [0, _, _, _, ..] => Some(None),
        [1, _, _, _, ..] => Some(Some(Colour::Black)),
        [2, _, _, _, ..] => Some(Some(Colour::White)),
        _ => None,
    }
}

fn read_rec(text: &str, game_file: &mut GameFile) -> Result<(), ReadError> {
    let furthest = lines(text).filter_map(coordinates).map(|(x, y)| x.max(y)).filter(|&index| index < 25).max();
    let size = i64::from(furthest.unwrap_or(0) + 1).max(20);
    let mut builder = Builder::new(size, Rule::Freestyle, game_file)?;
    let mut lines = lines(text);
    let details = &mut builder.record.details;
    details.black = lines.next().unwrap_or_default().to_owned();
    details.white = lines.next().unwrap_or_default().to_owned();
    play(lines.filter(|line| !is_number(line)), 0, &mut builder);
    builder.finish();
    Ok(())
}

/// `first` is the number of the first column and row.
fn play<'a>(lines: impl Iterator<Item = &'a str>, first: i32, builder: &mut Builder) {
    let size = builder.size();
    let point = |line: &str| {
        let (x, y) = coordinates(line)?;
        Point::from_top(x.checked_sub(first)?, y.checked_sub(first)?, size)
    };
    for line in lines {
        builder.place(point(line), line);
    }
}

pub(super) fn write(record: &Record) -> String {
    let size = record.size();
    let mut lines = vec![format!("Piskvorky {size}x{size}, 0:0, 0")];
    for point in record.moves() {
        let (x, y) = point.to_top(size);
        lines.push(format!("{},{},0", x + 1, y + 1));
    }
    let names = Colour::BOTH.map(|colour| record.details.name(colour));
    if names != [""; 2] {
        lines.extend(names.map(|name| format!("{PERSON}{}", name.replace(['\r', '\n'], " "))));
    }
    lines.join("\r\n") + "\r\n-1\r\n"
}
