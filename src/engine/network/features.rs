//! What the network is told about a point. Every feature is the same under the board's eight symmetries.

use std::sync::LazyLock;

use super::{
    layout::*,
    surroundings::{Kinds, LINE_FILLINGS, LINE_KINDS, RING_FILLINGS, RING_KINDS},
};
use crate::{
    engine::{
        grid::{Cell, Grid},
        position::Position,
        shape::CODES,
    },
    rules::{ByColour, Colour, Rule},
};

/// How far the network reads the stones along a line, each way.
pub(super) const LINE_REACH: u32 = 4;
/// Rows that add up to a view of a point: two codes, four lines and a ring.
pub(crate) const VIEW_TERMS: usize = 7;
pub(crate) const POLICY_TERMS: usize = 6;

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

/// For each line through a move, the first row of the weights of its follow-ups.
#[inline(always)]
pub(crate) fn follow_up_weights(position: &Position, cell: Cell) -> [usize; 4] {
    let made = position.classes(cell, position.to_move());
    let stopped = position.classes(cell, !position.to_move());
    let set = |direction: usize| made[direction] as usize * CLASSES + stopped[direction] as usize;
    std::array::from_fn(|direction| FOLLOW_UP.start + set(direction) * FOLLOW_UP_SET)
}

/// Black's codes in renju follow everybody else's.
pub(crate) fn first_code(rule: Rule, colour: Colour) -> usize {
    if rule.restricts(colour) { CODES } else { 0 }
}

/// Numbers the unordered pairs of distances up to `most`. A longer distance counts as `most`.
fn pair_index(a: usize, b: usize, most: usize) -> usize {
    let low = a.min(b).min(most);
    let high = a.max(b).min(most);
    high * (high + 1) / 2 + low
}

/// Wide enough for the step from any cell to any other, either way.
const STEPS_ACROSS: usize = 64;
type Offsets = [u8; STEPS_ACROSS * STEPS_ACROSS];

/// The offset that each step makes, with no step at all in the middle.
static OFFSET_OF_STEP: LazyLock<Offsets> = LazyLock::new(|| {
    let length = |i: usize| i.abs_diff(STEPS_ACROSS / 2);
    std::array::from_fn(|step| pair_index(length(step % STEPS_ACROSS), length(step / STEPS_ACROSS), 5) as u8)
});

/// The features that depend on the rule and the size of the board.
pub(crate) struct Geometry {
    regions: Grid<u8>,
    edges: Grid<u8>,
    offsets: &'static Offsets,
    first_codes: ByColour<usize>,
    lines: &'static Kinds<LINE_FILLINGS>,
    rings: &'static Kinds<RING_FILLINGS>,
}

impl Geometry {
    pub fn new(rule: Rule, size: u8) -> Self {
        let size = usize::from(size);
        let mut geometry = Self {
            regions: Grid::filled(0),
            edges: Grid::filled(0),
            offsets: &OFFSET_OF_STEP,
            first_codes: ByColour(Colour::BOTH.map(|colour| first_code(rule, colour))),
            lines: &LINE_KINDS,
            rings: &RING_KINDS,
        };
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

    #[inline(always)]
    fn code_row(&self, position: &Position, cell: Cell, colour: Colour) -> usize {
        CODE.start + (self.first_codes[colour] + position.shape(cell, colour).code()) * CODE_ROWS
    }

    /// For each viewer, the first row of each term of an empty point's view.
    #[inline(always)]
    pub fn view_rows(&self, position: &Position, cell: Cell) -> ByColour<[usize; VIEW_TERMS]> {
        let mut rows = ByColour([[0; VIEW_TERMS]; 2]);
        let ring = self.rings[position.ring(cell)];
        for viewer in Colour::BOTH {
            rows[viewer][0] = self.code_row(position, cell, viewer);
            rows[viewer][1] = self.code_row(position, cell, !viewer) + VIEW;
            rows[viewer][2] = RING.start + usize::from(ring[viewer]) * VIEW;
        }
        for direction in 0..4 {
            let nine = position.lines.window(cell, direction, LINE_REACH) as usize;
            let without_the_middle = (nine & 0x00ff) | (nine >> 2 & 0xff00);
            for viewer in Colour::BOTH {
                rows[viewer][3 + direction] = LINE.start + usize::from(self.lines[without_the_middle][viewer]) * VIEW;
            }
        }
        rows
    }

    /// The policy's own rows for a move: what it makes and stops, and where it lies by the last two moves, by its
    /// neighbours and by the edges.
    #[inline(always)]
    pub fn policy_rows(&self, position: &Position, recent: [Cell; 2], cell: Cell) -> [usize; POLICY_TERMS] {
        let mover = position.to_move();
        let place = |cell: Cell| cell.y() * STEPS_ACROSS + cell.x();
        let middle = (STEPS_ACROSS + 1) * STEPS_ACROSS / 2;
        let offset = |last: Cell| usize::from(self.offsets[middle - place(last) + place(cell)]);
        [
            self.code_row(position, cell, mover) + OWN_POLICY,
            self.code_row(position, cell, !mover) + ENEMY_POLICY,
            POLICY_OFFSET.start + offset(recent[0]),
            POLICY_OFFSET.start + OFFSETS + offset(recent[1]),
            POLICY_RING.start + usize::from(self.rings[position.ring(cell)][mover]),
            POLICY_EDGE.start + usize::from(self.edges[cell]),
        ]
    }
}
