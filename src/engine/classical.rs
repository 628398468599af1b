//! A hand-set evaluation and move ordering. It needs no training, so a new network starts from its games.

use std::sync::LazyLock;

use super::{
    grid::Cell,
    patterns::Class,
    position::Position,
    score::{LOGIT, Score},
    shape::{Shape, classes_by_code},
};

/// What it is worth to be able to make each class.
const WORTH: [i32; 16] = [0, 0, 0, 1, 3, 4, 5, 5, 6, 11, 13, 12, 40, 0, 0, 60];
/// The mover's shapes count this many tenths, because the mover gets to use them first.
const INITIATIVE: i32 = 13;

/// Lines that cross on a point are worth more than their sum.
static BY_CODE: LazyLock<Vec<i32>> = LazyLock::new(|| {
    let worth = |classes: [Class; 4]| {
        let [a, b, c, d] = classes.map(|class| WORTH[class as usize]);
        let products_of_pairs = a * b + (a + b) * c + (a + b + c) * d;
        a + b + c + d + products_of_pairs / 3
    };
    classes_by_code().into_iter().map(worth).collect()
});

/// What it is worth to be able to make `shape` on a point.
#[inline]
pub(super) fn worth(shape: Shape) -> i32 {
    BY_CODE[shape.code()]
}

pub(super) fn value(own: i32, enemy: i32) -> Score {
    own * INITIATIVE / 10 - enemy + 20
}

/// How promising a move looks, in the units of a score.
pub(super) fn preference(position: &Position, cell: Cell) -> Score {
    let shapes = position.shapes(cell);
    let own = worth(shapes[position.to_move()]);
    let enemy = worth(shapes[!position.to_move()]);
    let by_shapes = ((4 * own + 3 * enemy) as f32).sqrt() as Score;
    let recent_in_line = position.recent().into_iter().filter(|&last| last.in_line_with(cell)).count() as i32;
    by_shapes * (LOGIT as Score / 2) + 80 * recent_in_line
}
