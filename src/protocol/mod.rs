//! The Gomocup protocol, as an engine and as the host of other engines.

mod arena;
mod brain;
mod command;
mod guest;
mod info;
mod rating;

pub(crate) use arena::{Contestant, GameResult, Match};
pub(crate) use brain::Brain;
pub(crate) use guest::{Fault, Guest, Pace};
pub(crate) use rating::{Sequential, Tally};

use crate::rules::{Point, Rule};

/// The number for a rule in `INFO rule`.
fn rule_code(rule: Rule) -> u8 {
    match rule {
        Rule::Freestyle => 0,
        Rule::Standard => 1,
        Rule::Renju => 4,
        Rule::CaroOverline => 8,
        Rule::Caro => 9,
    }
}

/// A point as the protocol writes it.
fn coordinates(point: Point, size: u8) -> String {
    let (x, y) = point.to_top(size);
    format!("{x},{y}")
}

/// Exactly `N` whole numbers with commas between them.
fn numbers<const N: usize>(text: &str) -> Option<[i32; N]> {
    text.split(',').map(|number| number.trim().parse().ok()).collect::<Option<Vec<i32>>>()?.try_into().ok()
}

/// The lines of a stream, whatever their line ends, without blank ones. An endless line is cut, so that the
/// other side cannot fill our memory.
fn lines(stream: impl std::io::Read) -> impl Iterator<Item = String> {
    const LONGEST: usize = 4096;
    let mut bytes = std::io::Read::bytes(std::io::BufReader::new(stream)).map_while(Result::ok).fuse().peekable();
    let lines = std::iter::from_fn(move || {
        bytes.peek()?;
        let mut line = bytes.by_ref().take_while(|byte| !b"\r\n".contains(byte));
        let kept: Vec<u8> = line.by_ref().take(LONGEST).collect();
        line.for_each(drop);
        Some(String::from_utf8_lossy(&kept).trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}').to_owned())
    });
    lines.filter(|line| !line.is_empty())
}
