//! Stones on a square grid, with no notion of turns.

use std::fmt;

use super::{Colour, Opening, Point, point};

/// A square board and the stones on it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    size: u8,
    stones: Vec<Option<Colour>>,
}

/// Why a board or a starting position cannot be.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The width is outside 5 to 25.
    #[error("board size {0} is not supported: boards are 5 to 25 wide")]
    Size(i64),
    /// The point lies outside a board of this width.
    #[error("{0} is off the {1}×{1} board")]
    OffBoard(Point, u8),
    /// The point has a stone already.
    #[error("{0} has a stone already")]
    Occupied(Point),
    /// The opening rule does not fit the starting position.
    #[error("the {0} opening needs an empty board at least 9 wide, with Black to move")]
    Opening(Opening),
}

/// An unbroken row of one colour.
pub(super) struct Run {
    pub first: Point,
    pub length: usize,
    /// The points just beyond it, where the board has them.
    pub ends: [Option<Point>; 2],
}

impl Board {
    /// The narrowest board.
    pub const MIN_SIZE: u8 = 5;
    /// The widest board.
    pub const MAX_SIZE: u8 = point::MAX_SIZE;

    /// An empty board.
    pub fn new(size: u8) -> Result<Self, BoardError> {
        let size = Self::check_size(size.into())?;
        Ok(Self { size, stones: vec![None; usize::from(size).pow(2)] })
    }

    pub(crate) fn check_size(size: i64) -> Result<u8, BoardError> {
        let supported = |size: &u8| (Self::MIN_SIZE..=Self::MAX_SIZE).contains(size);
        u8::try_from(size).ok().filter(supported).ok_or(BoardError::Size(size))
    }

    /// A board with any stones, whether or not a game could reach them.
    pub fn with_stones(size: u8, black: &[Point], white: &[Point]) -> Result<Self, BoardError> {
        let mut board = Self::new(size)?;
        for (points, colour) in [(black, Colour::Black), (white, Colour::White)] {
            for &point in points {
                board.place(point, colour)?;
            }
        }
        Ok(board)
    }

    /// The width, in points.
    pub fn size(&self) -> u8 {
        self.size
    }

    /// The stone on `point`, if there is one.
    pub fn get(&self, point: Point) -> Option<Colour> {
        self.index(point).and_then(|index| self.stones[index])
    }

    /// Puts a stone on an empty point.
    pub fn place(&mut self, point: Point, colour: Colour) -> Result<(), BoardError> {
        if !self.contains(point) {
            return Err(BoardError::OffBoard(point, self.size));
        }
        if self.get(point).is_some() {
            return Err(BoardError::Occupied(point));
        }
        self.set(point, Some(colour));
        Ok(())
    }

    /// Every stone, row by row from the bottom.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Colour)> {
        self.points().filter_map(|point| Some((point, self.get(point)?)))
    }

    pub(crate) fn stones_of(&self, colour: Colour) -> Vec<Point> {
        self.points().filter(|&point| self.get(point) == Some(colour)).collect()
    }

    /// Overwrites a point. One off the board is left alone.
    pub(crate) fn set(&mut self, point: Point, stone: Option<Colour>) {
        if let Some(index) = self.index(point) {
            self.stones[index] = stone;
        }
    }

    pub(crate) fn contains(&self, point: Point) -> bool {
        self.index(point).is_some()
    }

    pub(crate) fn is_vacant(&self, point: Point) -> bool {
        self.contains(point) && self.get(point).is_none()
    }

    pub(crate) fn is_full(&self) -> bool {
        self.stones.iter().all(Option::is_some)
    }

    pub(crate) fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let size = i32::from(self.size);
        (0..size * size).filter_map(move |index| Point::new(index % size, index / size))
    }

    pub(crate) fn vacant(&self) -> impl Iterator<Item = Point> {
        self.points().filter(|&point| self.get(point).is_none())
    }

    /// The points that a wooden board marks with a dot.
    pub(crate) fn star_points(&self) -> Vec<Point> {
        let size = i32::from(self.size);
        let near = if size < 13 { 2 } else { 3 };
        let middle = size / 2;
        let far = size - 1 - near;
        let has_centre = size % 2 == 1;
        let mut stars = Vec::new();
        if size >= 9 {
            stars.extend([(near, near), (near, far), (far, near), (far, far)]);
        }
        if size >= 19 && has_centre {
            stars.extend([(near, middle), (far, middle), (middle, near), (middle, far)]);
        }
        if has_centre {
            stars.push((middle, middle));
        }
        stars.into_iter().filter_map(|(column, row)| Point::new(column, row)).collect()
    }

    /// The row through `point`, counting `point` as `colour` whatever is on it.
    pub(super) fn run(&self, point: Point, direction: (i32, i32), colour: Colour) -> Run {
        let at = |steps: i32| point.step(direction, steps).filter(|&next| self.contains(next));
        let has_stone = |steps: i32| at(steps).and_then(|next| self.get(next)) == Some(colour);
        let back = (1..).take_while(|&steps| has_stone(-steps)).count() as i32;
        let ahead = (1..).take_while(|&steps| has_stone(steps)).count() as i32;
        Run {
            first: at(-back).unwrap_or(point),
            length: (back + ahead + 1) as usize,
            ends: [at(-back - 1), at(ahead + 1)],
        }
    }

    fn index(&self, point: Point) -> Option<usize> {
        let size = i32::from(self.size);
        (point.column() < size && point.row() < size).then(|| (point.row() * size + point.column()) as usize)
    }

    /// The board as text, with `X` for Black and `O` for White, and whatever `mark` puts on a point.
    pub(crate) fn drawing(&self, mark: impl Fn(Point) -> Option<char>) -> String {
        let points: Vec<Point> = self.points().collect();
        let stone = |point: Point| match self.get(point) {
            Some(Colour::Black) => 'X',
            Some(Colour::White) => 'O',
            None => '.',
        };
        let mut text = String::new();
        for row in points.chunks(self.size.into()).rev() {
            text += &format!("{:2}", row[0].row() + 1);
            for &point in row {
                text.push(' ');
                text.push(mark(point).unwrap_or(stone(point)));
            }
            text.push('\n');
        }
        text += "  ";
        for point in &points[..self.size.into()] {
            text.push(' ');
            text.push(point.letter());
        }
        text
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.drawing(|_| None))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
