//! A key for a position that is the same whatever the move order, and under the board's eight symmetries.
//!
//! Keys and standard points are stored in the library and in the opening book, so they must never change.

use super::{Board, Colour, Point, Symmetry};

/// A position, as its hash under each symmetry. The least of them is its key, and gives its standard orientation.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct KeyedPosition {
    hashes: [u64; 8],
    size: u8,
    to_move: Colour,
}

impl KeyedPosition {
    pub fn of(board: &Board, to_move: Colour) -> Self {
        let empty = Self { hashes: [0; 8], size: board.size(), to_move };
        let full = board.stones().fold(empty, |position, (point, colour)| position.with_stone(point, colour));
        full.with_to_move(to_move)
    }

    pub fn to_move(self) -> Colour {
        self.to_move
    }

    pub fn with_to_move(self, to_move: Colour) -> Self {
        Self { to_move, ..self }
    }

    /// After the side to move has played on an empty point.
    pub fn after(self, point: Point) -> Self {
        self.with_stone(point, self.to_move)
    }

    /// With one more stone, and the other colour to move.
    pub fn with_stone(mut self, point: Point, colour: Colour) -> Self {
        for (hash, symmetry) in self.hashes.iter_mut().zip(Symmetry::all()) {
            let image = symmetry.point(point, self.size);
            *hash ^= scramble([1, colour as u8, image.column() as u8, image.row() as u8]);
        }
        Self { to_move: !colour, ..self }
    }

    /// It covers the stones, the board's size and the side to move, but not the rule.
    pub fn key(&self) -> u64 {
        self.least_hash() ^ scramble([2, self.to_move as u8, self.size, 0])
    }

    /// Where a point is in the standard orientation. Twins give the same answer.
    pub fn standard_point(&self, point: Point) -> Point {
        self.ways_to_standard().map(|symmetry| symmetry.point(point, self.size)).min().unwrap_or(point)
    }

    /// Where a point of the standard orientation is on this board. Of twins it gives the first.
    pub fn own_point(&self, standard: Point) -> Point {
        self.own_points(standard)[0]
    }

    /// The points that are the same move as `point` because the position is symmetric, itself included.
    /// The highest comes first, and of those the one furthest right, as openings are usually drawn.
    pub fn twins(&self, point: Point) -> Vec<Point> {
        self.own_points(self.standard_point(point))
    }

    /// One symmetry that turns this position to the standard orientation.
    pub fn way_to_standard(&self) -> Symmetry {
        self.ways_to_standard().next().expect("one of the hashes is the least")
    }

    fn own_points(&self, standard: Point) -> Vec<Point> {
        let turn_back = |symmetry: Symmetry| symmetry.inverse().point(standard, self.size);
        let mut points: Vec<Point> = self.ways_to_standard().map(turn_back).collect();
        points.sort_by_key(|point| (-point.row(), -point.column()));
        points.dedup();
        points
    }

    fn least_hash(&self) -> u64 {
        self.hashes.into_iter().fold(u64::MAX, u64::min)
    }

    fn ways_to_standard(&self) -> impl Iterator<Item = Symmetry> {
        let least = self.least_hash();
        Symmetry::all().zip(self.hashes).filter(move |&(_, hash)| hash == least).map(|(symmetry, _)| symmetry)
    }
}

/// SplitMix64.
fn scramble(fields: [u8; 4]) -> u64 {
    let mut bits = u64::from(u32::from_be_bytes(fields)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ (bits >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::point;

    fn after(size: u8, moves: &str) -> KeyedPosition {
        let empty = KeyedPosition::of(&Board::new(size).unwrap(), Colour::Black);
        moves.split_whitespace().map(point).fold(empty, KeyedPosition::after)
    }

    #[test]
    fn the_key_ignores_order_and_symmetry_but_not_size_or_colour() {
        assert_eq!(after(15, "h8 h9 j10").key(), after(15, "f10 g8 h8").key());
        assert_eq!(after(20, "a1 b1").key(), after(20, "t20 t19").key());
        assert_ne!(after(15, "a1 b1").key(), after(20, "a1 b1").key());
        assert_ne!(after(15, "h8 h9").key(), after(15, "h9 h8").key());
    }

    #[test]
    fn a_move_is_turned_from_one_board_to_another() {
        let standard = after(15, "h8 h9 j10").standard_point(point("i9"));
        assert_eq!(after(15, "h8 g8 f10").own_point(standard), point("g9"));
    }

    #[test]
    fn only_a_symmetric_position_has_twins() {
        assert_eq!(after(15, "h8").twins(point("g8")), ["h9", "i8", "g8", "h7"].map(point));
        assert_eq!(after(15, "h8 h9 f6 i8").twins(point("j7")), ["g10", "j7"].map(point));
        assert_eq!(after(15, "h8 h9 j10").twins(point("i9")), [point("i9")]);
    }
}
