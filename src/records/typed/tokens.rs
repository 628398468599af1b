//! From text to tokens. Punctuation only parts them.

use super::{
    board::{self, Picture},
    vocabulary::{Key, Word, point_length, word_at},
};
use crate::{
    records::{Place, Score, words},
    rules::{Action, Colour, Point},
};

#[derive(Clone)]
pub(super) enum Kind<'a> {
    Move(Action),
    Number(usize),
    Colour(Colour),
    Colon,
    ToMove(Colour),
    /// The heading of a list of moves.
    Moves,
    Result(Score),
    /// By whoever is to move.
    Resignation,
    Field(Key, &'a str),
    Bracket(Tokens<'a>),
    Comment(&'a str),
    Link,
    /// `None` if it cannot be placed on a board.
    Picture(Option<Box<Picture>>),
    /// A time, a remark after `#` or a word that adds nothing.
    Aside,
    HexCode,
    Unknown,
    LineEnd,
}

#[derive(Clone)]
pub(super) struct Token<'a> {
    pub kind: Kind<'a>,
    /// As it was written.
    pub text: &'a str,
    pub place: Place,
    /// Nothing stands between it and the token before.
    pub is_joined: bool,
}

impl Token<'_> {
    pub fn point(&self) -> Option<Point> {
        if let Kind::Move(Action::Place(point)) = self.kind { Some(point) } else { None }
    }

    pub fn is_unknown(&self) -> bool {
        matches!(self.kind, Kind::Unknown | Kind::HexCode)
    }
}

/// What is left of a text, both as it was written and made plain.
#[derive(Clone)]
pub(super) struct Tokens<'a> {
    written: &'a str,
    plain: &'a str,
    place: Place,
    /// Once a bracket has been left open, no other is followed past its line, so that no text takes long.
    has_open_bracket: bool,
}

const RESULTS: [&str; 12] =
    ["1-0", "0-1", "1:0", "0:1", "1–0", "0–1", "1/2-1/2", "1/2:1/2", "0.5-0.5", "0.5:0.5", "½-½", "½:½"];
const UNITS_OF_TIME: [&str; 5] = ["ms", "sec", "min", "s", "秒"];

impl<'a> Tokens<'a> {
    pub fn new(written: &'a str, plain: &'a str) -> Self {
        Self { written, plain, place: Place { line: 1, column: 1 }, has_open_bracket: false }
    }

    pub fn text(&self) -> &'a str {
        self.written.trim()
    }

    /// Passes over so many bytes of the plain text, and gives them as tokens of their own.
    fn take(&mut self, length: usize) -> Self {
        let (plain, rest) = self.plain.split_at(length);
        let place = self.place;
        let mut written_length = 0;
        for (c, written) in plain.chars().zip(self.written.chars()) {
            written_length += written.len_utf8();
            self.place.column += 1;
            if c == '\n' {
                self.place = Place { line: self.place.line + 1, column: 1 };
            }
        }
        let (written, written_rest) = self.written.split_at(written_length);
        self.plain = rest;
        self.written = written_rest;
        Self { written, plain, place, has_open_bracket: self.has_open_bracket }
    }

    fn take_as(&mut self, length: usize, kind: Kind<'a>) -> Kind<'a> {
        self.take(length);
        kind
    }

    fn kind(&mut self, first: char) -> Kind<'a> {
        let text = self.plain;
        match first {
            '\n' => self.take_as(1, Kind::LineEnd),
            ':' => self.take_as(1, Kind::Colon),
            '(' | '[' | '{' => self.bracket(),
            _ if ["http://", "https://", "www."].iter().any(|start| text.starts_with(start)) => {
                self.take_as(length_while(text, |c| c.is_ascii_graphic() && !"<>\")]".contains(c)), Kind::Link)
            }
            '0'..='9' | '½' => self.number(),
            '①'..='⑳' => self.take_as(first.len_utf8(), Kind::Number(first as usize - '①' as usize + 1)),
            '#' => self.take_as(length_while(text, |c| c != '\n'), Kind::Aside),
            // An engine's score.
            '+' => self.take_as(1 + length_while(&text[1..], |c| c.is_ascii_alphanumeric()), Kind::Aside),
            // Some write a pass so, and some a dash.
            '-' => self.take_as(2, Kind::Unknown),
            _ if let Some(length) = point_length(text) => match text[..length].parse() {
                Ok(point) => self.take_as(length, Kind::Move(Action::Place(point))),
                Err(_) => self.take_as(length, Kind::Unknown),
            },
            _ if let Some((word, length)) = word_at(text) => self.word(word, length),
            _ => {
                let is_alike = |c: char| c.is_alphanumeric() && c.is_ascii() == first.is_ascii();
                self.take_as(length_while(text, is_alike).max(first.len_utf8()), Kind::Unknown)
            }
        }
    }

    fn number(&mut self) -> Kind<'a> {
        let text = self.plain;
        let is_whole = |length: usize| !text[length..].starts_with(|c: char| c.is_ascii_alphanumeric());
        if let Some(result) = RESULTS.iter().find(|result| text.starts_with(*result) && is_whole(result.len())) {
            return self.take_as(result.len(), words::result(result).map_or(Kind::Unknown, Kind::Result));
        }
        if let Some(length) = time_length(text) {
            return self.take_as(length, Kind::Aside);
        }
        let digits = length_while(text, |c| c.is_ascii_digit());
        let hex_digits = length_while(text, |c| c.is_ascii_hexdigit());
        if digits >= 2 && hex_digits >= 6 && hex_digits.is_multiple_of(2) && is_whole(hex_digits) {
            return self.take_as(hex_digits, Kind::HexCode);
        }
        if let Some(height) = text[digits..].strip_prefix(['x', '×']).filter(|rest| rest.starts_with(&text[..digits]))
        {
            return Kind::Field(Key::Size, self.take(text.len() - height.len() + digits).text());
        }
        let dots = ["...", "…"].iter().find(|dots| text[digits..].starts_with(**dots)).map_or(0, |dots| dots.len());
        match text[..digits].parse() {
            Ok(number) => self.take_as(digits + dots, Kind::Number(number)),
            Err(_) => self.take_as(length_while(text, char::is_numeric), Kind::Unknown),
        }
    }

    fn word(&mut self, word: Word, length: usize) -> Kind<'a> {
        let after = &self.plain[length..];
        if let Some(key) = word.key()
            && let Some(value) = skip_spaces(after).strip_prefix(':')
            && !(matches!(key, Key::Player(_)) && starts_like_moves(value))
        {
            self.take(self.plain.len() - value.len());
            let value = self.take(value_length(value)).text();
            return Kind::Field(key, value.trim_end_matches([',', ';', '，', '；']));
        }
        let kind = match word {
            Word::Colour(colour) => return self.colour_phrase(colour, length),
            Word::Swap if after.starts_with(|c: char| c.is_ascii_digit()) => Kind::Unknown,
            Word::Pass => Kind::Move(Action::Pass),
            Word::Swap => Kind::Move(Action::Swap),
            Word::Draw => Kind::Result(Score::from(None)),
            Word::Resigns => Kind::Resignation,
            Word::Moves => Kind::Moves,
            Word::Counter => Kind::Aside,
            Word::Wins | Word::Loses | Word::ToMove | Word::Stones | Word::Key(_) => Kind::Unknown,
        };
        self.take_as(length, kind)
    }

    /// A colour, with whatever is said of it: `Black wins`, `W+R`, `黑先`.
    fn colour_phrase(&mut self, colour: Colour, length: usize) -> Kind<'a> {
        self.take(length);
        let won = |winner, reason: &str| Kind::Result(Score { winner: Some(winner), reason: reason.to_uppercase() });
        if let Some(after) = self.plain.strip_prefix('+') {
            let reason = &after[..length_while(after, |c| c.is_ascii_alphanumeric())];
            return self.take_as(1 + reason.len(), won(colour, reason));
        }
        let next = skip_spaces(self.plain);
        let Some((verb, length)) = word_at(next) else { return Kind::Colour(colour) };
        let kind = match verb {
            Word::Wins => won(colour, ""),
            Word::Loses => won(!colour, ""),
            Word::Resigns => won(!colour, "r"),
            Word::ToMove => Kind::ToMove(colour),
            Word::Stones => Kind::Colour(colour),
            _ => return Kind::Colour(colour),
        };
        self.take_as(self.plain.len() - next.len() + length, kind)
    }

    fn bracket(&mut self) -> Kind<'a> {
        let reach = if self.has_open_bracket { |c| c != '\n' } else { |_| true };
        let Some(length) = bracket_length(self.plain, reach) else {
            self.has_open_bracket = true;
            return self.take_as(length_while(self.plain, |c| c != '\n'), Kind::Unknown);
        };
        let opener = self.take(1).plain;
        let inside = self.take(length - 2);
        self.take(1);
        match opener {
            "{" => Kind::Comment(inside.text()),
            "[" if let Some(tag) = inside.as_tag() => tag,
            _ => Kind::Bracket(inside),
        }
    }

    /// `Name "value"`.
    fn as_tag(&self) -> Option<Kind<'a>> {
        let (name, _) = self.plain.split_once('"')?;
        let (_, quoted) = self.text().split_once('"')?;
        let value = quoted.strip_suffix('"')?;
        let name = name.trim();
        let known = word_at(name).filter(|&(_, length)| length == name.len()).and_then(|(word, _)| word.key());
        let is_unknown = ["?", "-", "*", ""].contains(&value);
        Some(Kind::Field(known.filter(|_| !is_unknown).unwrap_or(Key::Other), value))
    }

    /// What only a whole line can be.
    fn whole_line(&mut self) -> Option<Kind<'a>> {
        if let Some((picture, length)) = board::read(self.plain) {
            return Some(self.take_as(length, Kind::Picture(picture.map(Box::new))));
        }
        let text = skip_spaces(self.plain);
        let remark = text.strip_prefix('#').or_else(|| text.strip_prefix("//"))?;
        let is_number = remark.starts_with(|c: char| c.is_ascii_digit());
        (!is_number).then(|| self.take_as(length_while(self.plain, |c| c != '\n'), Kind::Aside))
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let mut start = self.clone();
        let mut gap = 0;
        let whole_line = if self.place.column == 1 { self.whole_line() } else { None };
        let kind = match whole_line {
            Some(kind) => kind,
            None => {
                gap = gap_length(self.plain, self.place.column == 1);
                self.take(gap);
                start = self.clone();
                self.kind(self.plain.chars().next()?)
            }
        };
        let text = &start.written[..start.written.len() - self.written.len()];
        Some(Token { kind, text, place: start.place, is_joined: gap == 0 })
    }
}

/// The punctuation before the next token. A few signs mean something, but only where a word could start.
fn gap_length(text: &str, is_line_start: bool) -> usize {
    let mut follows_space = is_line_start;
    for (index, c) in text.char_indices() {
        let rest = &text[index..];
        let is_sign = follows_space && (rest.starts_with("# ") || rest.starts_with("+m") || is_lone_dashes(rest));
        if is_sign || c.is_alphanumeric() || "\n:([{●○⚫⚪\u{fffd}".contains(c) {
            return index;
        }
        follows_space = c.is_whitespace();
    }
    text.len()
}

fn is_lone_dashes(text: &str) -> bool {
    text.strip_prefix("--").is_some_and(|rest| rest.is_empty() || rest.starts_with(char::is_whitespace))
}

fn length_while(text: &str, goes_on: impl Fn(char) -> bool) -> usize {
    text.find(|c| !goes_on(c)).unwrap_or(text.len())
}

fn skip_spaces(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() && c != '\n')
}

/// `0:12`, `1:02:03.5`, `12s` or `0.4 sec`.
fn time_length(text: &str) -> Option<usize> {
    const LONGEST: usize = 16;
    let text = &text[..text.floor_char_boundary(2 * LONGEST)];
    let number =
        text[..length_while(text, |c| c.is_ascii_digit() || c == ':' || c == '.')].trim_end_matches([':', '.']);
    if let Some((_, seconds)) = number.split_once(':') {
        return (length_while(seconds, |c| c.is_ascii_digit()) == 2).then_some(number.len());
    }
    let unit = skip_spaces(&text[number.len()..]);
    let rest = UNITS_OF_TIME.iter().find_map(|name| unit.strip_prefix(name))?;
    (!rest.starts_with(|c: char| c.is_ascii_alphanumeric())).then_some(text.len() - rest.len())
}

/// Whether what follows `Black:` is stones and not a name.
fn starts_like_moves(value: &str) -> bool {
    let value = skip_spaces(value).trim_start_matches('(');
    let is_point = point_length(value).is_some_and(|length| length <= 3);
    let is_word = matches!(word_at(value), Some((Word::Pass | Word::Resigns, _)));
    is_point || is_word || value.is_empty() || value.starts_with(|c: char| c.is_ascii_digit() || c == '\n')
}

/// A field's value runs to the end of its line, to the next key, or to some moves.
fn value_length(value: &str) -> usize {
    let mut previous = ':';
    for (index, c) in value.char_indices() {
        let is_key = |(word, length): (Word, usize)| {
            (word.key().is_some() || word == Word::Moves) && skip_spaces(&value[index + length..]).starts_with(':')
        };
        let starts_word = c.is_alphabetic() && !previous.is_alphanumeric();
        let rest = &value[index..];
        if c == '\n' || (starts_word && (word_at(rest).is_some_and(is_key) || starts_with_two_points(rest))) {
            return index;
        }
        previous = c;
    }
    value.len()
}

fn starts_with_two_points(text: &str) -> bool {
    let is_point = |text: &str| point_length(text).filter(|&length| text[..length].parse::<Point>().is_ok());
    is_point(text).is_some_and(|length| is_point(text[length..].trim_start_matches([' ', ',', '-'])).is_some())
}

/// From the bracket that starts `text` to the one that closes it, over characters that are in `reach`.
fn bracket_length(text: &str, reach: fn(char) -> bool) -> Option<usize> {
    let opener = text.chars().next()?;
    let closer = match opener {
        '(' => ')',
        '[' => ']',
        _ => '}',
    };
    let mut depth = 0;
    for (index, c) in text.char_indices().take_while(|&(_, c)| reach(c)) {
        if c == opener {
            depth += 1;
        } else if c == closer {
            depth -= 1;
        }
        if depth == 0 {
            return Some(index + 1);
        }
    }
    None
}
