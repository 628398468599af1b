//! What the network is told about a point. Every feature is the same under the board's eight symmetries.

use std::sync::LazyLock;

use super::layout::{EDGE, OFFSET, OFFSETS, RING, RINGS};
use crate::{
    engine::{
        grid::{Cell, Grid},
        position::Position,
        shape::CODES,
    },
    rules::{ByColour, Colour, Rule},
};

const RING_FILLINGS: usize = 3_usize.pow(8);

pub(crate) fn variant(position: &Position) -> usize {
    match position.rule() {
        Rule::Freestyle => 0,
        Rule::Standard => 1,
        Rule::Renju => 2 + position.to_move() as usize,
        Rule::Caro | Rule::CaroOverline => 4,
    }
}

/// Which of three things hold: the mover faces a three, the mover can make a four, the enemy can make a four.
#[inline]
pub(crate) fn threat_state(position: &Position) -> usize {
    let own = position.to_move();
    let mut state = 0;
    if position.faces_three() {
        state |= 1;
    }
    if position.can_make_four(own) {
        state |= 2;
    }
    if position.can_make_four(!own) {
        state |= 4;
    }
    state
}

/// What `colour` would make on `cell`. Black's codes in renju follow everybody else's.
#[inline]
pub(crate) fn code(position: &Position, cell: Cell, colour: Colour) -> usize {
    let first = if position.rule().restricts(colour) { CODES } else { 0 };
    first + position.shapes(cell)[colour].code()
}

/// Numbers the unordered pairs of distances up to `most`. A longer distance counts as `most`.
#[inline]
fn pair_index(a: usize, b: usize, most: usize) -> usize {
    let low = a.min(b).min(most);
    let high = a.max(b).min(most);
    high * (high + 1) / 2 + low
}

/// For each mover, the kind of each filling of the ring.
static RING_KINDS: LazyLock<ByColour<Vec<u16>>> = LazyLock::new(|| {
    let digits = |number: usize| -> [usize; 8] { std::array::from_fn(|i| number / 3_usize.pow(i as u32) % 3) };
    let number = |digit: &dyn Fn(usize) -> usize| (0..8).rev().fold(0, |number, i| 3 * number + digit(i));
    let mut black = vec![u16::MAX; RING_FILLINGS];
    let mut kinds = 0;
    for filling in 0..RING_FILLINGS {
        if black[filling] == u16::MAX {
            let ring = digits(filling);
            for turn in [0, 2, 4, 6] {
                black[number(&|i| ring[(turn + i) % 8])] = kinds;
                black[number(&|i| ring[(turn + 8 - i) % 8])] = kinds;
            }
            kinds += 1;
        }
    }
    debug_assert_eq!(usize::from(kinds), RINGS);
    let with_colours_swapped = |ring: [usize; 8]| number(&|i| (3 - ring[i]) % 3);
    let white = (0..RING_FILLINGS).map(|filling| black[with_colours_swapped(digits(filling))]).collect();
    ByColour([black, white])
});

/// The features that depend on the size of the board.
pub(crate) struct Geometry {
    regions: Grid<u8>,
    edges: Grid<u8>,
    rings: &'static ByColour<Vec<u16>>,
}

impl Geometry {
    pub fn new(size: u8) -> Self {
        let size = usize::from(size);
        let mut geometry = Self { regions: Grid::filled(0), edges: Grid::filled(0), rings: &RING_KINDS };
        let outer = (size + 1) / 3;
        let third = |i: usize| {
            if i < outer {
                0
            } else if i < size - outer {
                1
            } else {
                2
            }
        };
        let inset = |i: usize| i.min(size - 1 - i);
        for cell in (0..size * 32).map(Cell::from_index).filter(|cell| cell.x() < size) {
            geometry.regions[cell] = 3 * third(cell.y()) + third(cell.x());
            geometry.edges[cell] = pair_index(inset(cell.x()), inset(cell.y()), 4) as u8;
        }
        geometry
    }

    #[inline]
    pub fn region(&self, cell: Cell) -> usize {
        self.regions[cell].into()
    }

    /// The rows that say where a move lies: by the last two moves, by its neighbours and by the edges.
    #[inline(always)]
    pub fn placement_rows(&self, position: &Position, mover: Colour, recent: [Cell; 2], cell: Cell) -> [usize; 4] {
        let offset = |last: Cell| pair_index(cell.x().abs_diff(last.x()), cell.y().abs_diff(last.y()), 5);
        [
            OFFSET.start + offset(recent[0]),
            OFFSET.start + OFFSETS + offset(recent[1]),
            RING.start + usize::from(self.rings[mover][position.ring(cell)]),
            EDGE.start + usize::from(self.edges[cell]),
        ]
    }
}
