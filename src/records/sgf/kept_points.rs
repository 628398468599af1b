//! The points in properties that are only kept, which must move when the record is turned.

use super::values;
use crate::rules::Point;

/// Lists of points, in which two corners stand for a rectangle.
const AREAS: [&str; 5] = ["DD", "SL", "TB", "TW", "VW"];
/// Arrows, lines, the marks of early SGF, and the fifth moves that were offered.
const POINTS: [&str; 5] = ["AR", "LN", "L", "M", "5A"];

/// Each point stays in its notation. A property that names no points stays as it is.
pub(in crate::records) fn move_points<E>(
    name: &str,
    value: &mut String,
    size: u8,
    image: impl Fn(Point) -> Result<Point, E>,
) -> Result<(), E> {
    let is_area = AREAS.contains(&name);
    if is_area
        && value.contains(':')
        && let Some([from, to]) = values::rectangle(value, size)
    {
        *value = write_rectangle(image(from)?, image(to)?, size);
    } else if is_area || POINTS.contains(&name) {
        let is_separator = |character: char| !character.is_ascii_alphanumeric();
        let mut moved = String::new();
        for piece in value.split_inclusive(is_separator) {
            let word = piece.trim_end_matches(is_separator);
            match values::point(word, size) {
                Some(point) => moved += &write_like(word, image(point)?, size),
                None => moved += word,
            }
            moved += &piece[word.len()..];
        }
        *value = moved;
    }
    Ok(())
}

/// SGF wants the top left corner, and then the bottom right.
fn write_rectangle(one: Point, other: Point, size: u8) -> String {
    let top_left = Point::new(one.column().min(other.column()), one.row().max(other.row())).unwrap_or(one);
    let bottom_right = Point::new(one.column().max(other.column()), one.row().min(other.row())).unwrap_or(other);
    format!("{}:{}", values::letters(top_left, size), values::letters(bottom_right, size))
}

fn write_like(model: &str, point: Point, size: u8) -> String {
    let is_name = model.contains(|character: char| character.is_ascii_digit());
    let written = if is_name { point.to_string() } else { values::letters(point, size).to_string() };
    if model.starts_with(char::is_uppercase) { written.to_uppercase() } else { written }
}
