//! A hand-set evaluation and move ordering. It needs no training, so a new network starts from its games.

use std::sync::LazyLock;

use super::{
    grid::Cell,
    patterns::Class,
    position::Position,
    score::{LOGIT, MAX_PLY, Score},
    shape::{Shape, classes_by_code},
};
use crate::rules::{ByColour, Colour};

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
fn worth(shape: Shape) -> i32 {
    BY_CODE[shape.code()]
}

/// Each colour's worth over all empty points, for each ply of the line being searched.
pub(super) struct Classical(Vec<Sums>);

#[derive(Clone, Copy, Default)]
struct Sums {
    /// The key of the position that they are for.
    key: u64,
    worth: ByColour<i32>,
}

impl Sums {
    fn replace(&mut self, before: ByColour<Shape>, after: ByColour<Shape>) {
        for colour in Colour::BOTH {
            self.worth[colour] += worth(after[colour]) - worth(before[colour]);
        }
    }
}

impl Classical {
    pub fn new() -> Self {
        Self(vec![Sums::default(); MAX_PLY + 1])
    }

    pub fn value(&mut self, position: &Position) -> Score {
        let worth = self.catch_up(position).worth;
        let own = position.to_move();
        worth[own] * INITIATIVE / 10 - worth[!own] + 20
    }

    /// Many nodes are never evaluated, so the work is put off until one is.
    fn catch_up(&mut self, position: &Position) -> Sums {
        let now = position.ply();
        match (0..=now).rev().find(|&ply| self.0[ply].key == position.key_at(ply)) {
            Some(known) => {
                for ply in known + 1..=now {
                    self.0[ply] = Sums { key: position.key_at(ply), ..self.0[ply - 1] };
                    for change in position.changes_at(ply) {
                        self.0[ply].replace(change.before.shapes.split(), change.after.split());
                    }
                }
            }
            None => {
                self.0[now] = Sums { key: position.key(), ..Sums::default() };
                for cell in position.vacant().iter() {
                    self.0[now].replace(ByColour::default(), position.shapes(cell));
                }
            }
        }
        self.0[now]
    }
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
