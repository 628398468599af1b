//! SGF's syntax, read as loosely as real files need.

use std::{borrow::Cow, ops::Deref};

use super::values::ESCAPED_COLON;
use crate::records::Limit;

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    /// A name in upper case, and its values with their escapes.
    Property(Cow<'a, str>, Values<'a>),
    Stray(&'a str),
}

/// Never empty. Nearly every property has one value, which needs no allocation.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Values<'a> {
    One(&'a str),
    Many(Vec<&'a str>),
}

impl<'a> Values<'a> {
    fn push(&mut self, value: &'a str) {
        match self {
            Self::One(first) => *self = Self::Many(vec![first, value]),
            // One more than the limit is enough for the file to be refused.
            Self::Many(values) if values.len() > Limit::Node.most() => {}
            Self::Many(values) => values.push(value),
        }
    }
}

impl<'a> Deref for Values<'a> {
    type Target = [&'a str];

    fn deref(&self) -> &[&'a str] {
        match self {
            Self::One(value) => std::slice::from_ref(value),
            Self::Many(values) => values,
        }
    }
}

#[derive(Clone)]
pub(super) struct Tokens<'a>(pub &'a str);

/// How far past a doubtful `]` a better end is sought.
const LOOK_AHEAD: usize = 400;

impl<'a> Tokens<'a> {
    /// Skips to the next game or else to the end, and gives the text that it passed.
    pub fn skip_to_game(&mut self) -> &'a str {
        let starts = |after: &str| after.starts_with(';') || name_length(after).is_some();
        let start = self.0.match_indices('(').find(|(at, _)| starts(self.0[at + 1..].trim_start()));
        self.take(start.map_or(self.0.len(), |(at, _)| at))
    }

    /// Whether a game's first node comes next.
    pub fn is_at_header(&self) -> bool {
        let Some(game) = self.0.trim_start().strip_prefix('(') else { return false };
        let Some(node) = game.trim_start().strip_prefix(';') else { return false };
        ["GM[", "FF[", "SZ["].iter().any(|name| node.trim_start().starts_with(name))
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.0.split_at(length);
        self.0 = rest;
        taken
    }

    fn property(&mut self, length: usize) -> Token<'a> {
        let name = upper_case_name(self.take(length));
        let holds_text = !["B", "W", "AB", "AW", "AE", "SZ"].contains(&&*name);
        let Some(first) = self.value(holds_text) else { return Token::Stray("") };
        let mut values = Values::One(first);
        while let Some(value) = self.value(holds_text) {
            values.push(value);
        }
        Token::Property(name, values)
    }

    /// The value that comes next, if one does. One that never ends uses up the text.
    fn value(&mut self, holds_text: bool) -> Option<&'a str> {
        let rest = self.0.trim_start().strip_prefix('[')?;
        let Some(end) = value_end(rest, holds_text) else {
            self.0 = "";
            return None;
        };
        self.0 = &rest[end + 1..];
        Some(&rest[..end])
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        self.0 = self.0.trim_start();
        let token = match self.0.chars().next()? {
            '(' => Token::Open,
            ')' => Token::Close,
            ';' => Token::Node,
            _ if let Some(length) = name_length(self.0) => return Some(self.property(length)),
            first => {
                // A whole word, or a whole run of other signs, so that a name is never entered in the middle.
                let is_word = first.is_ascii_alphanumeric();
                let ends = |c: char| "();".contains(c) || c.is_ascii_alphanumeric() != is_word;
                let length = self.0.find(ends).unwrap_or(self.0.len());
                return Some(Token::Stray(self.take(length)));
            }
        };
        self.take(1);
        Some(token)
    }
}

fn upper_case_name(name: &str) -> Cow<'_, str> {
    if !name.contains(char::is_lowercase) {
        return Cow::Borrowed(name);
    }
    // Old files spell names out, as in `AddBlack`, and only the capitals count.
    let is_spelt_out = name.matches(char::is_uppercase).count() > 1 || ["Black", "White", "Comment"].contains(&name);
    Cow::Owned(if is_spelt_out { name.replace(char::is_lowercase, "") } else { name.to_ascii_uppercase() })
}

/// The length of the property name that starts `text`, if one does.
fn name_length(text: &str) -> Option<usize> {
    let length = text.bytes().take_while(u8::is_ascii_alphanumeric).count();
    (length > 0 && text[length..].trim_start().starts_with('[')).then_some(length)
}

/// Where a value ends. Some programs do not escape `]` in text, so there a `]` counts only if SGF follows it.
fn value_end(text: &str, holds_text: bool) -> Option<usize> {
    let mut escaped = false;
    let mut ends = text.bytes().enumerate().filter_map(|(at, byte)| {
        let is_end = byte == b']' && !escaped;
        escaped = byte == b'\\' && !escaped;
        is_end.then_some(at)
    });
    let first = ends.next()?;
    if !holds_text || is_syntax(&text[first + 1..]) {
        return Some(first);
    }
    let better = ends.take_while(|&at| at < first + LOOK_AHEAD).find(|&at| is_syntax(&text[at + 1..]));
    let swallows_a_move = |&at: &usize| [";B[", ";W[", "(;"].iter().any(|start| text[first..at].contains(start));
    Some(better.filter(|at| !swallows_a_move(at)).unwrap_or(first))
}

fn is_syntax(text: &str) -> bool {
    let text = text.trim_start();
    let is_plain = |text: &str| text.is_empty() || text.starts_with(['(', ')', ';']) || name_length(text).is_some();
    match text.strip_prefix([';', '(', ')']) {
        Some(rest) => is_plain(rest.trim_start()),
        None => text.starts_with('[') || is_plain(text),
    }
}

/// A value as text. A backslash before a line end hides the line end.
pub(super) fn unescape(value: &str) -> String {
    unescape_with(':', value)
}

pub(super) fn unescape_keeping_colons(value: &str) -> String {
    unescape_with(ESCAPED_COLON, value)
}

fn unescape_with(colon: char, value: &str) -> String {
    let mut text = String::with_capacity(value.len());
    let mut chars = value.chars();
    while let Some(c) = chars.next() {
        match c {
            '\\' => match chars.next() {
                None | Some('\n') => {}
                Some(':') => text.push(colon),
                Some(escaped) => text.push(escaped),
            },
            _ => text.push(c),
        }
    }
    text
}

pub(super) fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}
