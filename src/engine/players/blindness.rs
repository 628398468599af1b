//! The threats that a beginner overlooks. Stones side by side, just played, catch the eye; a gap hides a threat, and
//! so does attention that has moved elsewhere.

use crate::{
    engine::{Problem, grid::Cell, patterns::Class, position::Position, shape::Threat},
    rules::Colour,
};

/// The chance of playing on as though a threat were not there.
#[derive(Clone, Copy)]
pub(super) struct Blindness {
    /// A straight three through the last move.
    pub plain_three: f32,
    /// A split three, or one that the last move has no part in.
    pub hidden_three: f32,
    /// A four with a gap, or an old one. A straight four through the last move is always seen.
    pub hidden_four: f32,
}

impl Blindness {
    pub const NONE: Self = Self { plain_three: 0.0, hidden_three: 0.0, hidden_four: 0.0 };

    /// The position as the mover sees it, which may lack a stone of each of the opponent's threats.
    pub fn view_of(self, problem: &Problem, rng: &mut fastrand::Rng) -> Problem {
        let mut view = problem.clone();
        let roll = rng.f32();
        loop {
            let position = Position::new(&view);
            let overlooked = threats(&position).into_iter().find(|threat| roll < self.chance_of_missing(threat));
            let Some(stone) = overlooked.and_then(|threat| threat.stone.point()) else { return view };
            view.board.set(stone, None);
            view.recent = view.recent.map(|recent| recent.filter(|&point| point != stone));
        }
    }

    fn chance_of_missing(self, threat: &ThreatLine) -> f32 {
        match (threat.is_four, threat.is_plain) {
            (true, true) => 0.0,
            (true, false) => self.hidden_four,
            (false, true) => self.plain_three,
            (false, false) => self.hidden_three,
        }
    }
}

/// A line on which the opponent threatens a five or an open four.
struct ThreatLine {
    is_four: bool,
    is_plain: bool,
    /// One of its stones.
    stone: Cell,
}

/// The opponent's fours, or with none of those its threes.
fn threats(position: &Position) -> Vec<ThreatLine> {
    let enemy = !position.to_move();
    let is_four = position.faces_four();
    let (threat, least) = if is_four { (Threat::Five, Class::Five) } else { (Threat::OpenFour, Class::Four) };
    let [last, _] = position.recent();
    let mut lines = Vec::new();
    for point in position.cells(enemy, threat).iter() {
        let classes = position.classes(point, enemy);
        for direction in (0..4).filter(|&direction| classes[direction] >= least) {
            let nearest_first = (1..=4).flat_map(|steps| [steps, -steps]).map(|steps| point.step(direction, steps));
            let stones: Vec<Cell> = nearest_first.filter(|&cell| holds(position, cell, enemy)).collect();
            let straight = if is_four { 4 } else { 3 };
            let is_plain = stones.contains(&last) && row_length(position, last, direction, enemy) >= straight;
            lines.extend(stones.first().map(|&stone| ThreatLine { is_four, is_plain, stone }));
        }
    }
    lines
}

fn holds(position: &Position, cell: Cell, colour: Colour) -> bool {
    position.board_cells().contains(cell) && position.stone(cell) == Some(colour)
}

/// How many of `colour`'s stones stand side by side, through the one on `cell`.
fn row_length(position: &Position, cell: Cell, direction: usize, colour: Colour) -> usize {
    let run = |way: i32| (1..5).take_while(|steps| holds(position, cell.step(direction, way * steps), colour)).count();
    run(-1) + 1 + run(1)
}
