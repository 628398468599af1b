//! How the protocol writes rules, points and lines, for both of its sides.

use std::io::{BufReader, Read};

use crate::rules::{Point, Rule};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Stone {
    pub point: Point,
    /// Whether it is the engine's. The protocol never names a colour.
    pub own: bool,
}

impl Stone {
    /// As a line of `BOARD` has it.
    pub fn line(self, size: u8) -> String {
        format!("{},{}", coordinates(self.point, size), if self.own { 1 } else { 2 })
    }
}

/// The number for a rule in `INFO rule`.
pub(super) fn rule_code(rule: Rule) -> u8 {
    match rule {
        Rule::Freestyle => 0,
        Rule::Standard => 1,
        Rule::Renju => 4,
        Rule::CaroOverline => 8,
        Rule::Caro => 9,
    }
}

/// The rule that a number in `INFO rule` stands for.
pub(super) fn rule_of_code(code: i64) -> Option<Rule> {
    Some(match code {
        0 => Rule::Freestyle,
        1 => Rule::Standard,
        // Yixin-Board's renju is 2.
        2 | 4 | 5 => Rule::Renju,
        8 => Rule::CaroOverline,
        9 => Rule::Caro,
        _ => return None,
    })
}

/// A line's first word, in capitals, and what follows it.
pub(super) fn first_word(line: &str) -> (String, &str) {
    let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
    (word.to_ascii_uppercase(), rest.trim())
}

/// A point as the protocol writes it.
pub(super) fn coordinates(point: Point, size: u8) -> String {
    let (x, y) = point.to_top(size);
    format!("{x},{y}")
}

/// Exactly `N` whole numbers with commas between them.
pub(super) fn numbers<const N: usize>(text: &str) -> Option<[i32; N]> {
    let numbers: Result<Vec<i32>, _> = text.split(',').map(|number| number.trim().parse()).collect();
    numbers.ok()?.try_into().ok()
}

/// The lines of a stream, whatever their line ends, without blank ones. An endless line is cut, so that the
/// other side cannot fill our memory, and a control character becomes a space, so that it cannot drive a terminal.
pub(super) fn lines(stream: impl Read) -> impl Iterator<Item = String> {
    const LONGEST: usize = 4096;
    const BYTE_ORDER_MARK: char = '\u{feff}';
    let mut bytes = BufReader::new(stream).bytes().map_while(Result::ok).fuse().peekable();
    let lines = std::iter::from_fn(move || {
        bytes.peek()?;
        let mut line = Vec::new();
        for byte in bytes.by_ref() {
            if byte == b'\r' || byte == b'\n' {
                break;
            }
            if line.len() < LONGEST {
                line.push(byte);
            }
        }
        let text = String::from_utf8_lossy(&line).replace(char::is_control, " ");
        Some(text.trim_matches(|c: char| c.is_whitespace() || c == BYTE_ORDER_MARK).to_owned())
    });
    lines.filter(|line| !line.is_empty())
}
