//! The values of the SGF properties that have a meaning here, in both directions.

use arrayvec::ArrayString;

use crate::{
    records::Score,
    rules::{Action, Colour, Point},
};

/// Stands for `\:` in a property that is only kept, where the other colons may part its value. It is a noncharacter.
pub(super) const ESCAPED_COLON: char = '\u{fdd0}';

/// Column and row from the top left, whatever the board's size.
pub(super) fn indices(value: &str) -> Option<(i32, i32)> {
    let index = |letter: u8| letter.is_ascii_alphabetic().then(|| i32::from(letter.to_ascii_lowercase() - b'a'));
    let &[x, y] = value.trim().as_bytes() else { return None };
    index(x).zip(index(y))
}

/// Two letters, or a name such as `h8`.
pub(super) fn point(value: &str, size: u8) -> Option<Point> {
    let named = || value.parse().ok().filter(|point: &Point| point.column().max(point.row()) < size.into());
    indices(value).and_then(|(x, y)| Point::from_top(x, y, size)).or_else(named)
}

/// Two corners, as in `aa:cc`, or one point.
pub(super) fn rectangle(value: &str, size: u8) -> Option<[Point; 2]> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    Some([point(from, size)?, point(to, size)?])
}

pub(super) fn letters(point: Point, size: u8) -> ArrayString<2> {
    let (x, y) = point.to_top(size);
    let mut letters = ArrayString::new();
    for index in [x, y] {
        letters.push(char::from(b'a' + index as u8));
    }
    letters
}

pub(super) fn is_pass(value: &str, size: u8) -> bool {
    let is = |word: &str| value.trim().eq_ignore_ascii_case(word);
    is("") || is("pass") || (is("tt") && size <= 19)
}

pub(super) fn colour(value: &str) -> Option<Colour> {
    match value.trim().chars().next()? {
        'B' | 'b' | '1' => Some(Colour::Black),
        'W' | 'w' | '2' => Some(Colour::White),
        _ => None,
    }
}

pub(super) fn initial(colour: Colour) -> &'static str {
    match colour {
        Colour::Black => "B",
        Colour::White => "W",
    }
}

pub(super) fn write_result(score: &Score) -> String {
    score.winner.map_or("0".into(), |winner| format!("{}+{}", initial(winner), score.reason))
}

const ACTION_NAMES: [(&str, Action); 8] = [
    ("swap", Action::Swap),
    ("keep", Action::Keep),
    ("add-two", Action::AddTwo),
    ("offer-ten", Action::OfferTen),
    ("resign:b", Action::Resign(Colour::Black)),
    ("resign:w", Action::Resign(Colour::White)),
    ("draw", Action::AgreeDraw),
    ("timeout", Action::Timeout),
];

/// An action that is neither a stone nor a pass, as our own `XA` property holds it.
pub(super) fn action(value: &str, size: u8) -> Option<Action> {
    let value = value.trim().to_lowercase();
    match value.split_once(':') {
        Some(("offer", place)) => point(place, size).map(Action::Offer),
        Some(("declare", count)) => count.parse().ok().map(Action::Declare),
        _ => ACTION_NAMES.iter().find(|(word, _)| *word == value).map(|&(_, action)| action),
    }
}

pub(super) fn write_action(action: Action, size: u8) -> String {
    match action {
        Action::Offer(point) => format!("offer:{}", letters(point, size)),
        Action::Declare(count) => format!("declare:{count}"),
        _ => {
            let named = ACTION_NAMES.iter().find(|&&(_, known)| known == action);
            named.map_or(String::new(), |&(name, _)| name.to_owned())
        }
    }
}
