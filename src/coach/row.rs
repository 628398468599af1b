//! What a stone is part of along one line: a two, a three, a four or a five. It is worked out from the rules alone.

use crate::rules::{Board, Colour, DIRECTIONS, Point, Rule};

/// The game's words for what stones make, from the weakest to the strongest. The double ones take two rows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum ShapeKind {
    /// Two that can become an open or a split three.
    Two,
    /// Three that can become a four, but not an open one.
    ClosedThree,
    TwoTwos,
    /// Three with a gap, which can become an open four.
    SplitThree,
    OpenThree,
    Four,
    DoubleThree,
    FourThree,
    DoubleFour,
    OpenFour,
    Five,
}

impl ShapeKind {
    pub fn is_three(self) -> bool {
        matches!(self, Self::SplitThree | Self::OpenThree)
    }

    pub fn is_four(self) -> bool {
        matches!(self, Self::Four | Self::OpenFour)
    }

    /// Whether it leaves no time for anything but a block.
    pub fn has_four(self) -> bool {
        self == Self::Four || self >= Self::FourThree
    }

    /// Whether it must be answered.
    pub fn is_forcing(self) -> bool {
        self >= Self::SplitThree
    }

    /// Whether one block is not enough.
    pub fn is_decisive(self) -> bool {
        self >= Self::DoubleThree
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Row {
    pub kind: ShapeKind,
    /// In order along the line.
    pub stones: Vec<Point>,
    /// A point on which it grows: a three into an open four, a four into a five. A five has its first stone here.
    pub next: Point,
}

/// The rows that the stone on `stone` is in. A line has one at most, unless it has two fours.
pub(super) fn rows_through(board: &Board, rule: Rule, stone: Point) -> Vec<Row> {
    let Some(colour) = board.get(stone) else { return Vec::new() };
    let mut line = Line { board: board.clone(), rule, colour, stone, direction: DIRECTIONS[0] };
    let mut rows = Vec::new();
    for direction in DIRECTIONS {
        line.direction = direction;
        rows.extend(line.rows());
    }
    rows
}

/// Every row of one colour, the strongest first.
pub(super) fn rows_of(board: &Board, rule: Rule, colour: Colour) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for stone in board.stones_of(colour) {
        for row in rows_through(board, rule, stone) {
            if rows.iter().all(|known| known.stones != row.stones) {
                rows.push(row);
            }
        }
    }
    rows.sort_by_key(|row| std::cmp::Reverse(row.kind));
    rows
}

/// One line through a stone, on a board that can be played on.
struct Line {
    board: Board,
    rule: Rule,
    colour: Colour,
    stone: Point,
    direction: (i32, i32),
}

impl Line {
    fn rows(&mut self) -> Vec<Row> {
        if let Some(stones) = self.five_with(self.stone) {
            return vec![Row { kind: ShapeKind::Five, next: stones[0], stones }];
        }
        let fours = self.fours();
        if !fours.is_empty() {
            return fours;
        }
        self.three().or_else(|| self.closed_three()).or_else(|| self.two()).into_iter().collect()
    }

    /// The points that could be in one five with the stone.
    fn within_reach(&self) -> impl Iterator<Item = Point> {
        (-4..=4).filter_map(|steps| self.stone.step(self.direction, steps))
    }

    fn vacancies(&self) -> Vec<Point> {
        self.within_reach().filter(|&point| self.board.is_vacant(point)).collect()
    }

    fn has_stones(&self, count: usize) -> bool {
        self.within_reach().filter(|&point| self.board.get(point) == Some(self.colour)).count() >= count
    }

    fn five_with(&self, point: Point) -> Option<Vec<Point>> {
        self.rule.five_along(&self.board, point, self.colour, self.direction)
    }

    fn with_stone<T>(&mut self, point: Point, colour: Colour, look: impl FnOnce(&mut Self) -> T) -> T {
        self.board.set(point, Some(colour));
        let seen = look(self);
        self.board.set(point, None);
        seen
    }

    fn fours(&mut self) -> Vec<Row> {
        if !self.has_stones(4) {
            return Vec::new();
        }
        let mut fours = Vec::new();
        for next in self.vacancies() {
            let row = self.five_with(next).unwrap_or_default();
            if let Some(five) = row.windows(5).find(|five| five.contains(&next) && five.contains(&self.stone)) {
                let stones = five.iter().copied().filter(|&point| point != next).collect();
                fours.push(Row { kind: ShapeKind::Four, stones, next });
            }
        }
        if let [first, second] = &fours[..]
            && first.next.distance(second.next) == 5
        {
            // In caro, a block at one end may spoil the five at the other.
            let is_open = self.outlives(first.next, second.next) && self.outlives(second.next, first.next);
            let kind = if is_open { ShapeKind::OpenFour } else { ShapeKind::Four };
            let stones = (1..=4).filter_map(|steps| first.next.step(self.direction, steps)).collect();
            return vec![Row { kind, stones, next: first.next }];
        }
        fours
    }

    fn outlives(&mut self, five: Point, block: Point) -> bool {
        self.with_stone(block, !self.colour, |line| line.five_with(five).is_some())
    }

    fn three(&mut self) -> Option<Row> {
        let open_four = |line: &mut Self| line.fours().into_iter().find(|four| four.kind == ShapeKind::OpenFour);
        let mut three = self.one_short_of(ShapeKind::OpenThree, 3, open_four)?;
        if span(&three.stones) > 2 {
            three.kind = ShapeKind::SplitThree;
        }
        Some(three)
    }

    fn closed_three(&mut self) -> Option<Row> {
        self.one_short_of(ShapeKind::ClosedThree, 3, |line| line.fours().pop())
    }

    fn two(&mut self) -> Option<Row> {
        self.one_short_of(ShapeKind::Two, 2, Self::three)
    }

    /// The tightest row of `count` stones that one allowed move makes into what `grown` looks for.
    fn one_short_of(&mut self, kind: ShapeKind, count: usize, grown: fn(&mut Self) -> Option<Row>) -> Option<Row> {
        if !self.has_stones(count) {
            return None;
        }
        let mut rows = Vec::new();
        for next in self.vacancies() {
            if let Some(mut row) = self.with_stone(next, self.colour, grown)
                && row.stones.contains(&next)
                && self.rule.forbids(&self.board, next, self.colour).is_none()
            {
                row.stones.retain(|&point| point != next);
                rows.push(Row { kind, stones: row.stones, next });
            }
        }
        rows.into_iter().min_by_key(|row| span(&row.stones))
    }
}

/// The steps from the first stone to the last.
fn span(stones: &[Point]) -> u8 {
    stones.first().zip(stones.last()).map_or(0, |(&first, &last)| first.distance(last))
}
