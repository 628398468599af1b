//! The eight ways to turn and mirror a square.

use super::{Board, Point};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Symmetry(u8);

impl Symmetry {
    const MIRROR_X: u8 = 1;
    const MIRROR_Y: u8 = 2;
    const TRANSPOSE: u8 = 4;

    pub const IDENTITY: Self = Self(0);
    pub const CLOCKWISE: Self = Self(Self::TRANSPOSE | Self::MIRROR_Y);
    pub const ANTICLOCKWISE: Self = Self(Self::TRANSPOSE | Self::MIRROR_X);
    pub const LEFT_TO_RIGHT: Self = Self(Self::MIRROR_X);
    pub const TOP_TO_BOTTOM: Self = Self(Self::MIRROR_Y);

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..8).map(Self)
    }

    /// Turns an offset about the origin.
    pub fn offset(self, (mut x, mut y): (i32, i32)) -> (i32, i32) {
        if self.0 & Self::TRANSPOSE != 0 {
            std::mem::swap(&mut x, &mut y);
        }
        if self.0 & Self::MIRROR_X != 0 {
            x = -x;
        }
        if self.0 & Self::MIRROR_Y != 0 {
            y = -y;
        }
        (x, y)
    }

    /// Turns a point of a board of this size about the board's centre.
    pub fn point(self, point: Point, size: u8) -> Point {
        let last = i32::from(size) - 1;
        // Doubled, since the centre of an even board lies between points.
        let (x, y) = self.offset((2 * point.column() - last, 2 * point.row() - last));
        Point::new((x + last) / 2, (y + last) / 2).unwrap_or(point)
    }

    /// The symmetry that undoes this one.
    pub fn inverse(self) -> Self {
        let probe = (1, 2);
        Self::all().find(|other| other.offset(self.offset(probe)) == probe).unwrap_or(self)
    }

    /// The board's stones in a form that is the same however they are turned, mirrored or shifted.
    pub fn shape(board: &Board) -> Vec<(i32, i32, u8)> {
        let stones: Vec<_> = board.stones().collect();
        let forms = Self::all().map(|symmetry| {
            let turn = |point: Point| symmetry.offset((point.column(), point.row()));
            let (left, bottom) = stones.iter().map(|&(point, _)| turn(point)).min().unwrap_or_default();
            let mut form = Vec::with_capacity(stones.len());
            for &(point, colour) in &stones {
                let (x, y) = turn(point);
                form.push((x - left, y - bottom, colour as u8));
            }
            form.sort_unstable();
            form
        });
        forms.min().unwrap_or_default()
    }

    /// Whether a symmetry of the stones carries `a` to `b`. As in tournament renju, the edges are not considered.
    pub fn alike(board: &Board, a: Point, b: Point) -> bool {
        let stones: Vec<_> = board.stones().collect();
        Self::all().any(|symmetry| {
            stones.iter().all(|&(point, colour)| {
                let offset = symmetry.offset((point.column() - a.column(), point.row() - a.row()));
                b.step(offset, 1).and_then(|image| board.get(image)) == Some(colour)
            })
        })
    }
}
