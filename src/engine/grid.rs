//! The engine's coordinates: every board sits in a 32×32 torus, so a step off the edge lands on a wall
//! and no index needs a bounds check.

use std::ops::{BitAndAssign, BitOrAssign, Index, IndexMut};

use crate::rules::Point;

const WIDTH: usize = 32;
const CELLS: usize = WIDTH * WIDTH;
/// A step along each of the four lines, in the order of [`crate::rules::DIRECTIONS`].
const STEPS: [i32; 4] = [1, 32, 33, -31];

/// A point, as the engine numbers it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cell(u16);

impl Cell {
    /// No move. It is a wall on every board.
    pub const NONE: Self = Self(CELLS as u16 - 1);

    #[inline]
    pub fn from_index(index: usize) -> Self {
        Self((index % CELLS) as u16)
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % CELLS
    }

    #[inline]
    pub fn x(self) -> usize {
        self.index() % WIDTH
    }

    #[inline]
    pub fn y(self) -> usize {
        self.index() / WIDTH
    }

    #[inline]
    pub fn step(self, direction: usize, times: i32) -> Self {
        self.shift(STEPS[direction] * times)
    }

    #[inline]
    pub fn shift(self, offset: i32) -> Self {
        Self::from_index((i32::from(self.0) + offset) as usize)
    }

    /// Which line in `direction` holds this cell, and where along it.
    #[inline]
    pub fn on_line(self, direction: usize) -> (usize, u32) {
        let x = self.x();
        let y = self.y();
        let line = [y, x, x.wrapping_sub(y), x + y][direction];
        let slot = [x, y, x, x][direction];
        (line % WIDTH, slot as u32)
    }

    /// In steps of a king.
    #[inline]
    pub fn distance_to(self, other: Self) -> usize {
        self.x().abs_diff(other.x()).max(self.y().abs_diff(other.y()))
    }

    /// Whether one five could hold both cells.
    #[inline]
    pub fn in_line_with(self, other: Self) -> bool {
        let dx = self.x().abs_diff(other.x());
        let dy = self.y().abs_diff(other.y());
        dx.max(dy) <= 4 && (dx == 0 || dy == 0 || dx == dy)
    }

    /// The point. Only [`Cell::NONE`] and other walls have none.
    pub fn point(self) -> Option<Point> {
        Point::new(self.x() as i32, self.y() as i32)
    }
}

impl From<Point> for Cell {
    fn from(point: Point) -> Self {
        Self::from_index(point.row() as usize * WIDTH + point.column() as usize)
    }
}

/// One value for each cell.
#[derive(Clone, PartialEq)]
pub(crate) struct Grid<T>([T; CELLS]);

impl<T: Copy> Grid<T> {
    pub const fn filled(value: T) -> Self {
        Self([value; CELLS])
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.index()]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.index()]
    }
}

/// A set of cells, two rows to a word.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct CellSet([u64; CELLS / 64]);

impl CellSet {
    #[inline]
    pub fn toggle(&mut self, cell: Cell) {
        self.0[cell.index() / 64] ^= 1 << (cell.index() % 64);
    }

    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    #[inline]
    pub fn iter(&self) -> Cells<'_> {
        let mut words = 0;
        for (index, &word) in self.0.iter().enumerate() {
            if word != 0 {
                words |= 1 << index;
            }
        }
        Cells { set: self, words, base: 0, bits: 0 }
    }

    #[inline]
    pub fn first(&self) -> Option<Cell> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(Cell::from_index(word * 64 + self.0[word].trailing_zeros() as usize))
    }

    pub fn is_empty(&self) -> bool {
        self.first().is_none()
    }

    pub fn without(mut self, other: &Self) -> Self {
        for (word, other) in self.0.iter_mut().zip(&other.0) {
            *word &= !other;
        }
        self
    }

    /// The cells within two steps of the set, or within three along a line.
    pub fn surroundings(&self) -> Self {
        const REACH: usize = 3;
        let mut rows = [0_u32; WIDTH + 2 * REACH];
        for (i, word) in self.0.iter().enumerate() {
            rows[REACH + 2 * i] = *word as u32;
            rows[REACH + 2 * i + 1] = (word >> 32) as u32;
        }
        let spread = |row: u32, by: u32| row << by | row >> by;
        let mut near = [0_u32; WIDTH];
        for (y, out) in near.iter_mut().enumerate() {
            let square = rows[y + 1] | rows[y + 2] | rows[y + 3] | rows[y + 4] | rows[y + 5];
            let far = rows[y] | rows[y + 6];
            *out = square | spread(square, 1) | spread(square, 2) | far | spread(far | rows[y + 3], 3);
        }
        Self(std::array::from_fn(|i| u64::from(near[2 * i]) | u64::from(near[2 * i + 1]) << 32))
    }
}

impl BitOrAssign<&Self> for CellSet {
    #[inline]
    fn bitor_assign(&mut self, other: &Self) {
        for (word, other) in self.0.iter_mut().zip(&other.0) {
            *word |= other;
        }
    }
}

impl BitAndAssign<&Self> for CellSet {
    #[inline]
    fn bitand_assign(&mut self, other: &Self) {
        for (word, other) in self.0.iter_mut().zip(&other.0) {
            *word &= other;
        }
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        for cell in cells {
            set.insert(cell);
        }
        set
    }
}

pub(crate) struct Cells<'a> {
    set: &'a CellSet,
    /// A bit for each word that is still to come and is not empty.
    words: u32,
    base: usize,
    bits: u64,
}

impl Iterator for Cells<'_> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        if self.bits == 0 {
            if self.words == 0 {
                return None;
            }
            let word = self.words.trailing_zeros() as usize % self.set.0.len();
            self.words &= self.words - 1;
            self.base = word * 64;
            self.bits = self.set.0[word];
        }
        let bit = self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some(Cell::from_index(self.base + bit))
    }
}

/// The places of the bits that are set.
#[inline]
pub(super) fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if word == 0 {
            return None;
        }
        let place = word.trailing_zeros() as usize;
        word &= word - 1;
        Some(place)
    })
}
