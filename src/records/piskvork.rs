//! Piskvork's `.psq`, and its forerunner `.rec`: a line for each move.

use std::path::Path;

use super::{Flaw, Library, ReadError, Record, builder::Builder, excerpt, sgf};
use crate::rules::{Colour, Point, Rule};

const HEADER: &str = "piskvor";

fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// The lines from the header on, if there is one near the top.
fn from_header(text: &str) -> Option<impl Iterator<Item = &str> + Clone> {
    let is_header = |line: &str| {
        line.get(..HEADER.len()).is_some_and(|word| word.eq_ignore_ascii_case(HEADER)) && dimensions(line).is_some()
    };
    Some(lines(text).skip(lines(text).take(5).position(is_header)?))
}

fn dimensions(header: &str) -> Option<(i64, i64)> {
    let (width, rest) = header.trim_start_matches(|c: char| !c.is_ascii_digit()).split_once(['x', 'X'])?;
    let height = rest.trim_start().split(|c: char| !c.is_ascii_digit()).next()?;
    width.trim().parse().ok().zip(height.parse().ok())
}

/// The column and row in `x,y` or `x,y,milliseconds`.
fn coordinates(line: &str) -> Option<(i32, i32)> {
    let mut numbers = line.trim_end_matches(',').split(',').map(|number| number.trim().parse::<i64>().ok());
    let (x, y) = (numbers.next()??, numbers.next()??);
    numbers.all(|time| time.is_some()).then_some((x.try_into().ok()?, y.try_into().ok()?))
}

fn is_rec(text: &str) -> bool {
    let is_move = |line: &str| coordinates(line).is_some() && line.matches(',').count() == 2;
    lines(text).take(3).map(is_move).eq([false, false, true]) && lines(text).skip(2).take(4).all(is_move)
}

pub(super) fn recognises(text: &str) -> bool {
    from_header(text).is_some() || is_rec(text)
}

pub(super) fn read(text: &str, path: Option<&Path>, library: &mut Library) -> Result<(), ReadError> {
    let Some(mut lines) = from_header(text) else { return read_rec(text, library) };
    let (width, height) = lines.next().and_then(dimensions).ok_or(ReadError::NotARecord)?;
    if width != height {
        return Err(ReadError::Size(format!("{width}x{height}")));
    }
    let mut builder = Builder::new(width, Rule::Freestyle, library)?;
    let count =
        lines.clone().enumerate().filter(|(_, line)| coordinates(line).is_some()).last().map_or(0, |(at, _)| at + 1);
    play(lines.by_ref().take(count), 1, &mut builder);

    let (mut names, mut league) = (Vec::new(), None);
    for line in lines.filter(|line| line.parse::<i64>().is_err()) {
        match line.split_once(',').filter(|(number, _)| number.trim().parse::<i64>().is_ok()) {
            Some((_, name)) if name.starts_with(char::is_alphabetic) => league = Some(name),
            Some(_) => builder.warn(Flaw::Malformed(excerpt(line))),
            None => names.push(line),
        }
    }
    let record = &mut builder.record;
    if let [black, white] = names[..] {
        (record.details.black, record.details.white) = (black.to_owned(), white.to_owned());
    }
    if let Some(league) = league {
        record.rule = sgf::rules(league).0.unwrap_or(record.rule);
        record.details.event = league.to_owned();
        if record.winner().is_none() {
            record.details.result = path.and_then(result_in_name).map(Into::into);
        }
    }
    builder.finish();
    Ok(())
}

/// Gomocup names a game `round_engine_engine_result`.
fn result_in_name(path: &Path) -> Option<Option<Colour>> {
    let numbers: Vec<usize> = path.file_stem()?.to_str()?.rsplit('_').map_while(|part| part.parse().ok()).collect();
    [None, Some(Colour::Black), Some(Colour::White)].get(*numbers.first().filter(|_| numbers.len() >= 4)?).copied()
}

fn read_rec(text: &str, library: &mut Library) -> Result<(), ReadError> {
    let furthest = lines(text).filter_map(coordinates).map(|(x, y)| x.max(y)).filter(|&index| index < 25).max();
    let mut builder = Builder::new(i64::from(furthest.unwrap_or(0) + 1).max(20), Rule::Freestyle, library)?;
    let mut lines = lines(text);
    let details = &mut builder.record.details;
    [details.black, details.white] = [(); 2].map(|()| lines.next().unwrap_or_default().to_owned());
    play(lines.filter(|line| line.parse::<i64>().is_err()), 0, &mut builder);
    builder.finish();
    Ok(())
}

/// `first` is the number of the first column and row.
fn play<'a>(lines: impl Iterator<Item = &'a str>, first: i32, builder: &mut Builder) {
    let size = builder.size();
    for line in lines {
        let point =
            coordinates(line).and_then(|(x, y)| Point::from_top(x.checked_sub(first)?, y.checked_sub(first)?, size));
        builder.place(point, line);
    }
}

pub(super) fn write(record: &Record) -> String {
    let size = record.size();
    let mut lines = vec![format!("Piskvorky {size}x{size}, 0:0, 0")];
    lines.extend(
        record.moves().into_iter().map(|point| point.to_top(size)).map(|(x, y)| format!("{},{},0", x + 1, y + 1)),
    );
    if holds_names(record) {
        lines.extend([record.details.black.clone(), record.details.white.clone()]);
    }
    lines.join("\r\n") + "\r\n-1\r\n"
}

/// Both names must be there, and neither may pass for another kind of line.
pub(super) fn holds_names(record: &Record) -> bool {
    let fits = |name: &String| name.starts_with(char::is_alphabetic) && !name.contains(['\r', '\n']);
    [&record.details.black, &record.details.white].into_iter().all(fits)
}
