//! The bytes of a library: a header, and then a place and flags for each node, depth first.

use crate::{records::Notes, rules::Point};

pub(in crate::records) const SIZE: u8 = 15;

pub(super) const MAGIC: &[u8] = b"\xffRenLib\xff";
pub(super) const HEADER: usize = 20;
/// The first node has this place if it is only a root. Anywhere else it is a pass.
pub(super) const NO_POINT: u8 = 0;

pub(super) const HAS_SIBLING: u8 = 0x80;
pub(super) const IS_LEAF: u8 = 0x40;
pub(super) const OLD_COMMENT: u8 = 0x20;
const MARKED: u8 = 0x10;
pub(super) const COMMENT: u8 = 0x08;
const START: u8 = 0x04;
pub(super) const NOT_A_MOVE: u8 = 0x02;
pub(super) const MORE_FLAGS: u8 = 0x01;
/// In the second byte of the further flags.
pub(super) const LABEL: u8 = 0x01;

/// The flags that a record keeps as properties.
pub(super) const FLAGS_KEPT: [(u8, &str); 2] = [(MARKED, Notes::MARK), (START, Notes::START)];

/// Parts a comment's one-line title from its body.
pub(super) const END_OF_TITLE: &str = "\u{8}";

pub(super) fn point_at(place: u8) -> Option<Point> {
    Point::from_top(i32::from(place % 16) - 1, (place / 16).into(), SIZE)
}

pub(super) fn place_of(point: Point) -> u8 {
    let (x, y) = point.to_top(SIZE);
    (16 * y + x + 1) as u8
}
