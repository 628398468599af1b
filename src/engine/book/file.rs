//! The book as text: a heading, and then one searched position a line.
//!
//! ```text
//! tengen-book 1 renju 15
//! h8 h9 j10 | 2000000 | i9:35 i10:80
//! ```
//!
//! A line has the moves that lead to the position, the nodes of its search, and its best moves with Black's scores.

use std::{collections::BTreeMap, fmt, str::FromStr};

use crate::{
    engine::{
        Problem, ValuedMove,
        score::{MAX_EVAL, Score},
    },
    rules::{Board, Colour, Point, Rule},
};

pub(super) const RULE: Rule = Rule::Renju;
pub(super) const SIZE: u8 = 15;
const HEADING: &str = "tengen-book 1 renju 15";

/// What a search found in one position.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Searched {
    pub(super) nodes: u64,
    /// The mover's best first. Never empty.
    pub(super) moves: Vec<ValuedMove>,
}

/// The searched positions, each under the moves that lead to it.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct BookFile(pub(super) BTreeMap<Vec<Point>, Searched>);

#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum BookError {
    #[error("this is not an opening book that this version reads: its first line should be `{HEADING}`")]
    Heading,
    #[error("line {0} is not a position of an opening book")]
    Line(usize),
}

pub(super) fn position_after(moves: &[Point]) -> Problem {
    let board = Board::new(SIZE).expect("the book's size is allowed");
    Problem::new(board, RULE, Colour::Black).after_all(moves)
}

impl FromStr for BookFile {
    type Err = BookError;

    fn from_str(text: &str) -> Result<Self, BookError> {
        let mut lines = text.trim_start_matches('\u{feff}').lines();
        if lines.next().map(str::trim) != Some(HEADING) {
            return Err(BookError::Heading);
        }
        let numbered = (2..).zip(lines).filter(|(_, line)| !line.trim().is_empty());
        let positions = numbered.map(|(number, line)| read_line(line).ok_or(BookError::Line(number)));
        positions.collect::<Result<_, _>>().map(Self)
    }
}

fn read_line(line: &str) -> Option<(Vec<Point>, Searched)> {
    let [path, nodes, moves] = line.split('|').collect::<Vec<_>>()[..] else { return None };
    let path: Vec<Point> = path.split_whitespace().map(|name| name.parse().ok()).collect::<Option<_>>()?;
    let moves: Vec<ValuedMove> = moves.split_whitespace().map(read_move).collect::<Option<_>>()?;
    let board = Board::with_stones(SIZE, &path, &[]).ok()?;
    if moves.is_empty() || moves.iter().any(|valued| !board.is_vacant(valued.point)) {
        return None;
    }
    Some((path, Searched { nodes: nodes.trim().parse().ok()?, moves }))
}

fn read_move(word: &str) -> Option<ValuedMove> {
    let (point, score) = word.split_once(':')?;
    let black_score: Score = score.parse().ok().filter(|score| (-MAX_EVAL..=MAX_EVAL).contains(score))?;
    Some(ValuedMove { point: point.parse().ok()?, black_score })
}

impl fmt::Display for BookFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADING}")?;
        for (path, searched) in &self.0 {
            for point in path {
                write!(f, "{point} ")?;
            }
            write!(f, "| {} |", searched.nodes)?;
            for valued in &searched.moves {
                write!(f, " {}:{}", valued.point, valued.black_score)?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
