//! A point on the board and its `h8` name.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// The width of the largest board.
pub(super) const MAX_SIZE: u8 = 25;

/// The four lines through a point, as steps in column and row.
pub(crate) const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// A crossing of two lines, counted from 0 at the bottom left. It is written as in `h8`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Point {
    column: u8,
    row: u8,
}

impl Point {
    /// The point, if the largest board has it.
    pub fn new(column: i32, row: i32) -> Option<Self> {
        let range = 0..i32::from(MAX_SIZE);
        (range.contains(&column) && range.contains(&row)).then_some(Self { column: column as u8, row: row as u8 })
    }

    /// Columns to the left of this point.
    pub fn column(self) -> i32 {
        self.column.into()
    }

    /// Rows below this point.
    pub fn row(self) -> i32 {
        self.row.into()
    }

    /// Most files, and the engine protocol, count rows from the top.
    pub(crate) fn from_top(x: i32, y: i32, size: u8) -> Option<Self> {
        let range = 0..i32::from(size);
        (range.contains(&x) && range.contains(&y)).then(|| Self { column: x as u8, row: size - 1 - y as u8 })
    }

    pub(crate) fn to_top(self, size: u8) -> (i32, i32) {
        (self.column(), i32::from(size) - 1 - self.row())
    }

    /// On an even board this is the point that Gomocup's opening lists count from.
    pub(crate) fn centre(size: u8) -> Self {
        Self { column: size / 2, row: (size - 1) / 2 }
    }

    pub(crate) fn step(self, (across, up): (i32, i32), times: i32) -> Option<Self> {
        Self::new(self.column() + across * times, self.row() + up * times)
    }

    /// The distance in king's moves.
    pub(crate) fn distance(self, other: Self) -> u8 {
        self.column.abs_diff(other.column).max(self.row.abs_diff(other.row))
    }

    pub(crate) fn letter(self) -> char {
        char::from(b'a' + self.column)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.letter(), self.row + 1))
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Text that names no point.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a point: write a column from a to y and a row from 1 to 25, as in h8")]
pub struct ParsePointError(String);

impl FromStr for Point {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse_name(text.trim()).ok_or_else(|| ParsePointError(text.chars().take(20).collect()))
    }
}

fn parse_name(name: &str) -> Option<Point> {
    let (letter, digits) = name.split_at_checked(1)?;
    if digits.starts_with('+') {
        return None;
    }
    let letter = letter.as_bytes()[0].to_ascii_lowercase();
    let number: u8 = digits.parse().ok()?;
    Point::new(i32::from(letter) - i32::from(b'a'), i32::from(number) - 1)
}

impl From<Point> for String {
    fn from(point: Point) -> Self {
        point.to_string()
    }
}

impl TryFrom<String> for Point {
    type Error = ParsePointError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}
