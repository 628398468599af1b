//! The board as the protocol has it: whose each stone is, and never its colour.

use crate::{
    engine::Problem,
    protocol::syntax::{Stone, coordinates, numbers},
    rules::{Board, Colour, Point, Rule},
};

#[derive(Clone)]
pub(super) struct Stones {
    pub size: u8,
    list: Vec<Stone>,
}

impl Stones {
    pub fn none(size: u8) -> Self {
        Self { size, list: Vec::new() }
    }

    /// After moves in turn, of which the engine made the last.
    pub fn after_own_move(size: u8, moves: &[Point]) -> Self {
        let stone = |(index, &point): (usize, &Point)| Stone { point, own: (moves.len() - index) % 2 == 1 };
        Self { size, list: moves.iter().enumerate().map(stone).collect() }
    }

    pub fn points(&self) -> Vec<Point> {
        self.list.iter().map(|stone| stone.point).collect()
    }

    pub fn read_point(&self, text: &str) -> Result<Point, String> {
        let [x, y] = numbers(text).ok_or_else(|| format!("`{text}` is not a point: write x,y"))?;
        self.point_at(x, y)
    }

    pub fn read_points(&self, lines: &[String]) -> Result<Vec<Point>, String> {
        lines.iter().map(|line| self.read_point(line)).collect()
    }

    fn point_at(&self, x: i32, y: i32) -> Result<Point, String> {
        Point::from_top(x, y, self.size).ok_or_else(|| format!("{x},{y} is off the board"))
    }

    /// The stones of a `BOARD` command, on a board of this size.
    pub fn read_board(&self, lines: &[String]) -> Result<Self, String> {
        let mut stones = Self::none(self.size);
        for line in lines {
            let Some([x, y, owner @ (1 | 2)]) = numbers(line) else {
                return Err(format!(
                    "`{line}` is not a stone: write x,y,1 for the engine's or x,y,2 for the opponent's"
                ));
            };
            stones = stones.with(Stone { point: self.point_at(x, y)?, own: owner == 1 })?;
        }
        Ok(stones)
    }

    pub fn with(mut self, stone: Stone) -> Result<Self, String> {
        if self.list.iter().any(|other| other.point == stone.point) {
            return Err(format!("{} has a stone already", coordinates(stone.point, self.size)));
        }
        self.list.push(stone);
        Ok(self)
    }

    pub fn without(mut self, point: Point) -> Result<Self, String> {
        let Some(index) = self.list.iter().position(|stone| stone.point == point) else {
            return Err(format!("there is no stone on {}", coordinates(point, self.size)));
        };
        self.list.remove(index);
        Ok(self)
    }

    /// With the engine standing in for whichever side is to move.
    pub fn for_next_mover(&self) -> Self {
        let mut stones = self.clone();
        if stones.list.last().is_some_and(|stone| stone.own) {
            for stone in &mut stones.list {
                stone.own = !stone.own;
            }
        }
        stones
    }

    /// The position with the engine to move.
    pub fn problem(&self, rule: Rule) -> Result<Problem, String> {
        let engine = self.engine_colour(rule);
        let mut board = Board::new(self.size).map_err(|error| error.to_string())?;
        for &Stone { point, own } in &self.list {
            board.set(point, Some(if own { engine } else { !engine }));
        }
        let last = |own: bool| self.list.iter().rfind(|stone| stone.own == own).map(|stone| stone.point);
        Ok(Problem { recent: [last(false), last(true)], ..Problem::new(board, rule, engine) })
    }

    /// By the counts of stones. If they fit no game, or a renju game has had a pass, the first stone is Black's.
    fn engine_colour(&self, rule: Rule) -> Colour {
        let own = self.list.iter().filter(|stone| stone.own).count();
        let repeats = self.list.windows(2).filter(|pair| pair[0].own == pair[1].own).count();
        let has_pass = rule == Rule::Renju && repeats == 1 && self.list.last().is_some_and(|last| !last.own);
        match self.list.len().checked_sub(2 * own) {
            Some(0) if !has_pass => Colour::Black,
            Some(1) if !has_pass => Colour::White,
            _ if self.list[0].own => Colour::Black,
            _ => Colour::White,
        }
    }
}
