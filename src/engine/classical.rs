//! A hand-set evaluation and move ordering. It needs no training, so a new network starts from its games.

use std::sync::LazyLock;

use super::{
    grid::Cell,
    patterns::Class,
    position::Position,
    score::{LOGIT, Score},
    shape::classes_by_code,
};

/// What it is worth to be able to make each class.
const WORTH: [i32; 16] = [0, 0, 0, 1, 3, 4, 5, 5, 6, 11, 13, 12, 40, 0, 0, 60];
/// The mover's shapes count this many tenths, because the mover gets to use them first.
const INITIATIVE: i32 = 13;

/// Lines that cross on a point are worth more than their sum.
static BY_CODE: LazyLock<Vec<i32>> = LazyLock::new(|| {
    let worth = |classes: [Class; 4]| {
        let [a, b, c, d] = classes.map(|class| WORTH[class as usize]);
        a + b + c + d + (a * b + (a + b) * c + (a + b + c) * d) / 3
    };
    classes_by_code().into_iter().map(worth).collect()
});

/// The sum of Black's worth on a point and of White's.
#[inline]
pub(super) fn worth(codes: [usize; 2]) -> [i32; 2] {
    codes.map(|code| BY_CODE[code])
}

pub(super) fn value(own: i32, enemy: i32) -> Score {
    own * INITIATIVE / 10 - enemy + 20
}

/// How promising a move looks, in the units of a score.
pub(super) fn preference(position: &Position, cell: Cell) -> Score {
    let shapes = position.shapes(cell);
    let [own, enemy] = worth([shapes[position.to_move()].code(), shapes[!position.to_move()].code()]);
    let follow_up = position.recent().into_iter().filter(|&last| last.in_line_with(cell)).count() as i32;
    ((4 * own + 3 * enemy) as f32).sqrt() as Score * (LOGIT as Score / 2) + 80 * follow_up
}
