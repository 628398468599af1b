//! Numbers the ways in which stones can stand along a line through a point, or round it. Those that are alike by
//! symmetry are one kind, and kinds are counted in the order of their lowest fillings.

use std::sync::LazyLock;

use super::layout::{LINES, RINGS};
use crate::{engine::patterns::WALL, rules::ByColour};

/// Eight points: each is empty, Black's, White's or a wall.
type Filling = [usize; 8];
/// Each filling's kind, as each colour sees it.
pub(super) type Kinds<const FILLINGS: usize> = [ByColour<u16>; FILLINGS];

pub(super) const LINE_FILLINGS: usize = 4_usize.pow(8);
pub(super) const RING_FILLINGS: usize = 3_usize.pow(8);

/// By the four points before and the four after, at two bits each.
pub(super) static LINE_KINDS: LazyLock<Box<Kinds<LINE_FILLINGS>>> = LazyLock::new(|| {
    let twins = |line: Filling| {
        let is_wall = |slot: usize| line[slot] as u64 == WALL;
        let is_possible = (0..3).all(|i| (is_wall(i) || !is_wall(i + 1)) && (is_wall(7 - i) || !is_wall(6 - i)));
        is_possible.then(|| [line, std::array::from_fn(|i| line[7 - i])])
    };
    number_kinds::<4, _, _>(LINES, twins)
});

/// By the eight neighbours, as a number in base three.
pub(super) static RING_KINDS: LazyLock<Box<Kinds<RING_FILLINGS>>> = LazyLock::new(|| {
    let twins = |ring: Filling| {
        let symmetries = [(0, 1), (2, 1), (4, 1), (6, 1), (0, 7), (2, 7), (4, 7), (6, 7)];
        Some(symmetries.map(|(turn, step)| std::array::from_fn(|i| ring[(turn + step * i) % 8])))
    };
    number_kinds::<3, _, _>(RINGS, twins)
});

/// `twins` gives the fillings that are alike to one, unless it cannot occur.
fn number_kinds<const BASE: usize, const FILLINGS: usize, const TWINS: usize>(
    expected: usize,
    twins: impl Fn(Filling) -> Option<[Filling; TWINS]>,
) -> Box<Kinds<FILLINGS>> {
    let digits = |number: usize| -> Filling { std::array::from_fn(|i| number / BASE.pow(i as u32) % BASE) };
    let number = |filling: Filling| filling.iter().rev().fold(0, |number, digit| BASE * number + digit);
    let with_colours_swapped = |filling: Filling| filling.map(|point| [0, 2, 1, 3][point]);
    let mut kinds = vec![ByColour([0; 2]); FILLINGS];
    let mut count = 0;
    for lowest in 0..FILLINGS {
        let Some(alike) = twins(digits(lowest)) else { continue };
        if alike.iter().all(|&twin| number(twin) >= lowest) {
            for twin in alike {
                kinds[number(twin)].0[0] = count;
                kinds[number(with_colours_swapped(twin))].0[1] = count;
            }
            count += 1;
        }
    }
    debug_assert_eq!(usize::from(count), expected);
    kinds.try_into().expect("there is a kind for each filling")
}

/// For each kind of line, whether a stone stands on it.
pub(crate) fn lines_with_stones() -> Vec<bool> {
    let mut has_stone = vec![false; LINES];
    for (filling, kinds) in LINE_KINDS.iter().enumerate() {
        let stone_bits = (filling ^ filling >> 1) & 0x5555;
        // Fillings that cannot occur are left as kind 0, the empty line.
        if stone_bits != 0 && kinds.0[0] != 0 {
            has_stone[usize::from(kinds.0[0])] = true;
        }
    }
    has_stone
}
