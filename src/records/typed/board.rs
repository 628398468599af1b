//! A board drawn in text, with `X` or `●` for Black and `O` or `○` for White.

use crate::{
    records::builder::size_to_hold,
    rules::{Board, Colour, Point},
};

#[derive(Clone)]
pub(super) struct Picture {
    /// For part of a board it is the smallest common one.
    pub size: u8,
    pub is_whole: bool,
    pub stones: Vec<(Point, Colour)>,
}

struct Row {
    number: Option<i32>,
    cells: Vec<Option<Colour>>,
}

const NARROWEST: usize = Board::MIN_SIZE as usize;
/// The lines of labels, frame and space that may stand before the first row.
const LONGEST_HEAD: usize = 4;
/// In lines or in characters, with its labels and its frame.
const LARGEST: usize = 200;

/// The diagram that starts `text`, if one does, and its length. The picture is `None` if it fits no board.
pub(super) fn read(text: &str) -> Option<(Option<Picture>, usize)> {
    let mut rows = Vec::new();
    let mut first_column = None;
    let mut length = 0;
    let mut read = 0;
    let lines = text.split_inclusive('\n').take(LARGEST).take_while(|line| line.len() < 4 * LARGEST);
    for (index, line) in lines.enumerate() {
        if index > LONGEST_HEAD + 2 * rows.len() {
            break;
        }
        read += line.len();
        let line = line.trim();
        if line.is_empty() && length > 0 {
            continue;
        }
        if let Some(row) = row(line).filter(|_| !is_frame(line)) {
            // Two diagrams may follow each other.
            if rows.len() == row.cells.len() && row.number.is_none() {
                break;
            }
            rows.push(row);
        } else if let Some(column) = letters(line) {
            first_column = Some(column);
        } else if !is_frame(line) && !is_numbers(line) {
            break;
        }
        length = read;
        if !rows.is_empty() && letters(line).is_some() {
            break;
        }
    }
    let has_stones = rows.iter().flat_map(|row| &row.cells).any(Option::is_some);
    let is_diagram = rows.len() >= NARROWEST || (rows.len() >= 2 && has_stones);
    // The last line's end is not part of it.
    is_diagram.then(|| (picture(&rows, first_column), text[..length].trim_end_matches('\n').len()))
}

fn is_frame(line: &str) -> bool {
    line.starts_with(['+', '╔', '╚']) && ["-----", "═════"].iter().any(|edge| line.contains(edge))
}

/// Columns that are numbered.
fn is_numbers(line: &str) -> bool {
    line.split_whitespace().count() >= NARROWEST && line.chars().all(|c| c.is_ascii_digit() || c.is_whitespace())
}

/// The first column, if this is a line of letters in order. It does not matter whether `i` is among them.
fn letters(line: &str) -> Option<i32> {
    let letters: Vec<u8> = line.bytes().filter(|byte| !b" \t|".contains(byte)).collect();
    let follows = |pair: &[u8]| pair[1] == pair[0] + 1 || pair == b"hj";
    let is_in_order = letters.iter().all(u8::is_ascii_lowercase) && letters.windows(2).all(follows);
    (is_in_order && letters.len() >= NARROWEST).then(|| i32::from(letters[0] - b'a'))
}

fn row(line: &str) -> Option<Row> {
    let is_digit = |c: char| c.is_ascii_digit();
    let cells = line.trim_matches(is_digit);
    let (before, after) = line.split_once(cells)?;
    let number = before.parse().or(after.parse()).ok();
    let cell = |c: char| match c {
        'x' | '●' | '⚫' => Some(Some(Colour::Black)),
        'o' | '○' | '◯' | '⚪' => Some(Some(Colour::White)),
        '.' | ',' | '+' | '-' | '_' | '·' | '・' | '┌'..='╋' => Some(None),
        _ => None,
    };
    let is_filling = |c: &char| c.is_whitespace() || "|:()[]<>─━│┃║\u{fe0f}".contains(*c);
    let cells: Vec<_> = cells.chars().filter(|c| !is_filling(c)).map(cell).collect::<Option<_>>()?;
    (cells.len() >= NARROWEST).then_some(Row { number, cells })
}

fn picture(rows: &[Row], first_column: Option<i32>) -> Option<Picture> {
    let width = rows[0].cells.len();
    if rows.iter().any(|row| row.cells.len() != width) {
        return None;
    }
    let numbers: Option<Vec<i32>> = rows.iter().map(|row| row.number).collect();
    let is_in_order = |numbers: &Vec<i32>| {
        let steps_by = |step| numbers.windows(2).all(|pair| pair[1] - pair[0] == step);
        (steps_by(1) || steps_by(-1)) && numbers.iter().all(|number| (1..=Board::MAX_SIZE.into()).contains(number))
    };
    let numbers = numbers.filter(is_in_order);
    let left = first_column.unwrap_or(0);
    let height = rows.len() as i32;
    let is_whole = rows.len() == width && left == 0 && numbers.as_ref().is_none_or(|numbers| numbers.contains(&1));
    let size = if is_whole {
        Board::check_size(height.into()).ok()?
    } else {
        let top = *numbers.as_ref()?.iter().max()?;
        size_to_hold(top.max(first_column? + width as i32) - 1)
    };
    let mut stones = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let number = numbers.as_ref().map_or(height - index as i32, |numbers| numbers[index]);
        for (column, cell) in (left..).zip(&row.cells) {
            if let Some(colour) = *cell {
                stones.push((Point::new(column, number - 1)?, colour));
            }
        }
    }
    Some(Picture { size, is_whole, stones })
}
