//! The 26 named openings of renju.

use super::{Point, Symmetry};

/// One of the 26 ways to play the first three moves near the centre.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct RenjuOpening {
    /// White's stone touches Black's along a line, not a diagonal.
    pub direct: bool,
    /// From 1 to 13.
    pub number: usize,
}

/// Move 3 as an offset from the centre, with White one point up.
const DIRECT: [(i32, i32); 13] =
    [(0, 2), (1, 2), (2, 2), (1, 1), (2, 1), (1, 0), (2, 0), (0, -1), (1, -1), (2, -1), (0, -2), (1, -2), (2, -2)];
/// Move 3 as an offset from the centre, with White one point up and to the right.
const INDIRECT: [(i32, i32); 13] = [
    (2, 2),
    (2, 1),
    (2, 0),
    (2, -1),
    (2, -2),
    (1, 0),
    (1, -1),
    (1, -2),
    (0, -1),
    (0, -2),
    (-1, -1),
    (-1, -2),
    (-2, -2),
];

impl RenjuOpening {
    /// The direct ones first.
    pub fn all() -> impl Iterator<Item = Self> {
        [true, false].into_iter().flat_map(|direct| (1..=DIRECT.len()).map(move |number| Self { direct, number }))
    }

    /// Its three moves as they are usually drawn.
    pub fn moves(self, size: u8) -> [Point; 3] {
        let centre = Point::centre(size);
        let second = if self.direct { (0, 1) } else { (1, 1) };
        let thirds = if self.direct { DIRECT } else { INDIRECT };
        [(0, 0), second, thirds[self.number - 1]].map(|offset| centre.step(offset, 1).unwrap_or(centre))
    }

    /// The opening that `moves` start with, in any rotation or reflection.
    pub fn of(moves: &[Point], size: u8) -> Option<Self> {
        let centre = Point::centre(size);
        let &[first, second, third] = moves.first_chunk()?;
        if first != centre {
            return None;
        }
        Symmetry::all().find_map(|symmetry| {
            let turn = |point: Point| symmetry.offset((point.column() - centre.column(), point.row() - centre.row()));
            let (direct, table) = match turn(second) {
                (0, 1) => (true, DIRECT),
                (1, 1) => (false, INDIRECT),
                _ => return None,
            };
            let index = table.iter().position(|&offset| offset == turn(third))?;
            Some(Self { direct, number: index + 1 })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_central_opening_has_one_of_26_names() {
        let centre = Point::centre(15);
        let board = crate::rules::Board::new(15).unwrap();
        let near = |reach| board.points().filter(move |point| (1..=reach).contains(&point.distance(centre)));
        let mut seen = std::collections::HashSet::new();
        for second in near(1) {
            for third in near(2).filter(|&third| third != second) {
                let opening = RenjuOpening::of(&[centre, second, third], 15).unwrap();
                seen.insert((opening.direct, opening.number));
            }
        }
        assert_eq!(seen.len(), 26);
    }

    #[test]
    fn the_moves_of_each_opening_have_its_name() {
        assert_eq!(RenjuOpening::all().count(), 26);
        for opening in RenjuOpening::all() {
            assert_eq!(RenjuOpening::of(&opening.moves(15), 15), Some(opening));
        }
    }

    #[test]
    fn a_turned_kagetsu_is_still_direct_four() {
        let moves = ["h8", "g8", "g7"].map(|name| name.parse().unwrap());
        assert_eq!(RenjuOpening::of(&moves, 15), Some(RenjuOpening { direct: true, number: 4 }));
    }
}
