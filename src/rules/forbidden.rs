//! Renju's forbidden moves, written plainly. The engine has a fast twin that is tested against this one.

use super::{
    Board,
    Colour::{self, Black},
    DIRECTIONS, Point, Rule,
};

type Direction = (i32, i32);

/// Why Black may not play a point in renju.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Forbidden {
    /// Six or more in a row.
    Overline,
    /// Two fours at once.
    DoubleFour,
    /// Two real threes at once.
    DoubleThree,
}

impl Forbidden {
    /// Why Black may not play the empty `point`, if that is so.
    pub fn at(board: &Board, point: Point) -> Option<Self> {
        Self::explain(board, point).map(|(reason, _)| reason)
    }

    /// The reason, with the two outermost stones of each line that makes it so.
    pub(crate) fn explain(board: &Board, point: Point) -> Option<(Self, Vec<[Point; 2]>)> {
        if !board.is_vacant(point) {
            return None;
        }
        let (reason, directions) = judge(&mut board.clone(), point)?;
        let lines = directions.into_iter().map(|direction| extent(board, point, direction));
        Some((reason, lines.collect()))
    }

    /// Every forbidden point.
    pub(crate) fn all(board: &Board) -> Vec<(Point, Self)> {
        let mut scratch = board.clone();
        let mut forbidden = Vec::new();
        for point in board.vacant() {
            if let Some((reason, _)) = judge(&mut scratch, point) {
                forbidden.push((point, reason));
            }
        }
        forbidden
    }
}

impl Rule {
    /// Why this rule does not let `colour` play the empty `point`, if that is so.
    pub(crate) fn forbids(self, board: &Board, point: Point, colour: Colour) -> Option<Forbidden> {
        if self.restricts(colour) { Forbidden::at(board, point) } else { None }
    }
}

/// Why the empty `point` is forbidden, and along which lines. The board is left as it was.
fn judge(board: &mut Board, point: Point) -> Option<(Forbidden, Vec<Direction>)> {
    if makes_five(board, point) {
        return None;
    }
    if let Some(direction) = DIRECTIONS.into_iter().find(|&d| board.run(point, d, Black).length > 5) {
        return Some((Forbidden::Overline, vec![direction]));
    }
    with_stone(board, point, |board| {
        let mut four_count = 0;
        let mut four_lines = Vec::new();
        for direction in DIRECTIONS {
            let count = fours(board, point, direction);
            if count > 0 {
                four_count += count;
                four_lines.push(direction);
            }
        }
        if four_count > 1 {
            return Some((Forbidden::DoubleFour, four_lines));
        }
        let mut three_lines = Vec::new();
        for direction in DIRECTIONS {
            if !four_lines.contains(&direction) && is_real_three(board, point, direction) {
                three_lines.push(direction);
            }
        }
        (three_lines.len() > 1).then_some((Forbidden::DoubleThree, three_lines))
    })
}

fn with_stone<T>(board: &mut Board, point: Point, look: impl FnOnce(&mut Board) -> T) -> T {
    board.set(point, Some(Black));
    let seen = look(board);
    board.set(point, None);
    seen
}

fn makes_five(board: &Board, point: Point) -> bool {
    Rule::Renju.five(board, point, Black).is_some()
}

/// How many ends of the row through `stone` would make it exactly five.
fn ways_to_five(board: &Board, stone: Point, direction: Direction) -> usize {
    let ends = board.run(stone, direction, Black).ends.into_iter().flatten();
    ends.filter(|&end| board.is_vacant(end) && board.run(end, direction, Black).length == 5).count()
}

fn is_straight_four(board: &Board, stone: Point, direction: Direction) -> bool {
    board.run(stone, direction, Black).length == 4 && ways_to_five(board, stone, direction) == 2
}

/// A straight four is one four, though it has two ways to five.
fn fours(board: &Board, stone: Point, direction: Direction) -> usize {
    if is_straight_four(board, stone, direction) { 1 } else { ways_to_five(board, stone, direction) }
}

fn is_real_three(board: &mut Board, stone: Point, direction: Direction) -> bool {
    board.run(stone, direction, Black).ends.into_iter().flatten().any(|end| {
        board.is_vacant(end)
            && with_stone(board, end, |board| is_straight_four(board, stone, direction))
            && !makes_five(board, end)
            && judge(board, end).is_none()
    })
}

/// The outermost black stones that are joined to `point` along a line, across at most one gap each way.
fn extent(board: &Board, point: Point, direction: Direction) -> [Point; 2] {
    [-1, 1].map(|sign| {
        let mut last = point;
        let mut gaps = 0;
        for next in (1..=5).filter_map(|i| point.step(direction, sign * i)) {
            match board.get(next) {
                Some(Black) => last = next,
                None if gaps == 0 => gaps += 1,
                _ => break,
            }
        }
        last
    })
}
