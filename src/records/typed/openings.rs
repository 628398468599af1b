//! Text that must be nothing but points.

use super::{
    tokens::{Kind, Tokens},
    vocabulary::plain,
};
use crate::{records::Limit, rules::Point};

/// The moves may be numbered.
pub(super) fn read_points(text: &str) -> Option<Vec<Point>> {
    let plain = plain(text);
    let tokens = Tokens::new(text, &plain).take(Limit::Line.most() + 1);
    let is_label = |kind: &Kind| matches!(kind, Kind::Number(_) | Kind::Colour(_) | Kind::Colon | Kind::LineEnd);
    tokens.filter(|token| !is_label(&token.kind)).map(|token| token.point()).collect()
}

/// One line of an openings file: moves, or Gomocup's offsets from the centre.
pub(crate) fn read_opening(line: &str, size: u8) -> Option<Vec<Point>> {
    if line.contains(char::is_alphabetic) {
        return read_points(line);
    }
    let line = plain(line);
    let numbers = line.split([',', ' ', '\t', ';']).filter(|number| !number.is_empty());
    let numbers: Vec<i8> = numbers.map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let (pairs, []) = numbers.as_chunks() else { return None };
    let from_centre = |offset: i8| i32::from(offset) + i32::from(size / 2);
    pairs.iter().map(|&[x, y]| Point::from_top(from_centre(x), from_centre(y), size)).collect()
}
