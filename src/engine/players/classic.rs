//! Three classic opponents that look one move ahead. Each is a way to score a point.

use std::cmp::Reverse;

use crate::{
    engine::{
        grid::{Cell, CellSet},
        patterns::{Class, WALL, stone_bits},
        position::Position,
        shape::Threat,
    },
    rules::{Colour, Point},
};

/// The legal point with the best score, and of those the nearest to the centre. A five is always taken.
pub(super) fn best(mut position: Position, allowed: &CellSet, score: fn(&mut Position, Cell) -> i64) -> Option<Point> {
    let centre = Cell::from(Point::centre(position.size()));
    let legal: Vec<Cell> = allowed.iter().filter(|&cell| position.is_legal(cell)).collect();
    let best = legal.into_iter().max_by_key(|&cell| {
        let distance = cell.x().abs_diff(centre.x()).pow(2) + cell.y().abs_diff(centre.y()).pow(2);
        (position.makes_five(cell), score(&mut position, cell), Reverse(distance))
    });
    best?.point()
}

fn worth(class: Class) -> i64 {
    match class {
        Class::Five => 100_000,
        Class::OpenFour => 10_000,
        Class::Four | Class::OpenThree | Class::WideThree => 1_000,
        _ if class.is_closed_three() || class.is_open_two() => 100,
        Class::ClosedTwo => 10,
        _ => 0,
    }
}

/// What `colour` would make on `cell`, over four directions. A forbidden point makes nothing.
fn made(position: &Position, cell: Cell, colour: Colour) -> i64 {
    if position.is_forbidden(cell, colour) { 0 } else { position.classes(cell, colour).into_iter().map(worth).sum() }
}

/// Attack plus 1.2 times defence, in tenths.
pub(super) fn shapes(position: &mut Position, cell: Cell) -> i64 {
    10 * made(position, cell, position.to_move()) + 12 * made(position, cell, !position.to_move())
}

/// The shapes on the whole board after the move, own minus the enemy's. A shape counts by the points that
/// would extend it, and the enemy's count more, because the enemy moves next.
pub(super) fn balance(position: &mut Position, cell: Cell) -> i64 {
    let own = position.to_move();
    position.make(cell);
    let total = position.vacant().iter().map(|cell| made(position, cell, own) - 3 * made(position, cell, !own)).sum();
    let loses_at_once = position.count(!own, Threat::Five) > 0;
    position.unmake();
    if loses_at_once { i64::MIN } else { total }
}

/// The windows of five through the point that one side can still fill, by how full they are.
pub(super) fn lines(position: &mut Position, cell: Cell) -> i64 {
    const OWN: [i64; 5] = [7, 35, 800, 15_000, 800_000];
    const ENEMY: [i64; 5] = [0, 15, 400, 1_800, 100_000];
    let own = position.to_move();
    let window_worth = |window: u64| {
        let count = |bits: u64| (0..5).filter(|i| window >> (2 * i) & 3 == bits).count();
        // Under the stricter rules a full window is not always a five.
        let real = |stones: usize, colour: Colour| stones < 4 || position.threat(cell, colour) == Threat::Five;
        match (count(WALL), count(stone_bits(own)), count(stone_bits(!own))) {
            (0, stones, 0) if real(stones, own) => OWN[stones],
            (0, 0, stones) if real(stones, !own) => ENEMY[stones],
            _ => 0,
        }
    };
    let mut total = 0;
    for direction in 0..4 {
        for back in 0..5 {
            total += window_worth(position.lines.window(cell, direction, back));
        }
    }
    total
}
