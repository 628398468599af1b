//! What the engine is asked about: the stones, the rule and the side to move.

use crate::rules::{Board, Colour, Forbidden, Point, Rule, State, Symmetry};

/// A position to think about. Any stones will do, whether or not a game could reach them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Problem {
    pub board: Board,
    pub rule: Rule,
    pub to_move: Colour,
    /// The last move and the one before it, where they are known.
    pub recent: [Option<Point>; 2],
}

impl Problem {
    pub fn new(board: Board, rule: Rule, to_move: Colour) -> Self {
        Self { board, rule, to_move, recent: [None; 2] }
    }

    /// The same, with the moves that led to it.
    pub fn reached_by(self, moves: &[Point]) -> Self {
        let mut latest_first = moves.iter().rev().copied();
        Self { recent: [latest_first.next(), latest_first.next()], ..self }
    }

    /// Puts the mover's stone on an empty point.
    pub fn play(&mut self, point: Point) {
        self.board.set(point, Some(self.to_move));
        self.to_move = !self.to_move;
        self.recent = [Some(point), self.recent[0]];
    }

    pub fn after(&self, point: Point) -> Self {
        let mut next = self.clone();
        next.play(point);
        next
    }

    pub fn after_all(&self, moves: &[Point]) -> Self {
        let mut end = self.clone();
        for &point in moves {
            end.play(point);
        }
        end
    }

    /// The same stones with the other side to move: what that side threatens.
    pub fn passed(&self) -> Self {
        Self { to_move: !self.to_move, recent: [None, self.recent[0]], ..self.clone() }
    }

    /// The line under each symmetry that leaves the stones as they are. The line itself comes first.
    pub fn mirror_images(&self, line: &[Point]) -> impl Iterator<Item = Vec<Point>> {
        let turn = |symmetry: Symmetry, point| symmetry.point(point, self.board.size());
        let keeps_stones = move |&symmetry: &Symmetry| {
            self.board.stones().all(|(stone, colour)| self.board.get(turn(symmetry, stone)) == Some(colour))
        };
        let image = move |symmetry| line.iter().map(|&point| turn(symmetry, point)).collect();
        Symmetry::all().filter(keeps_stones).map(image)
    }

    /// Why the mover may not play the empty `point`, if that is so.
    pub fn forbids(&self, point: Point) -> Option<Forbidden> {
        self.rule.forbids(&self.board, point, self.to_move)
    }

    /// Whether the point is empty, and not forbidden to the mover.
    pub fn is_legal(&self, point: Point) -> bool {
        self.board.is_vacant(point) && self.forbids(point).is_none()
    }

    /// Whether the mover wins by playing `point`.
    pub fn makes_five(&self, point: Point) -> bool {
        self.rule.five(&self.board, point, self.to_move).is_some()
    }
}

impl From<&State> for Problem {
    fn from(state: &State) -> Self {
        Self::new(state.board().clone(), state.rule(), state.to_move()).reached_by(state.moves())
    }
}
