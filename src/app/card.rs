//! A card of the deck: a position in which the player went wrong, in a game or in a drill.

use crate::{
    engine::Problem,
    rules::{Board, Colour, KeyedPosition, Point, Refusal, Setup, Symmetry},
};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Card {
    pub position: Setup,
    pub lesson: Lesson,
    /// The opponent's move before the mistake, where it is known.
    pub last_move: Option<Point>,
    pub streak: u8,
    /// In days since 1970.
    pub due: i64,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Lesson {
    /// Find a better move than this one, which was played in a game.
    Improve(Point),
    Recall(Recall),
}

/// A question about a repertoire. A twin of any of its points counts as that point.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Recall {
    /// Any of these is right. Never empty.
    pub answers: Vec<Point>,
    /// The repertoire's other moves here, which are shown and not asked for.
    pub found: Vec<Point>,
    /// As good as the answers, though no line goes on from them.
    pub equals: Vec<Point>,
    /// The fifth moves among which the player chooses, as White.
    pub offers: Vec<Point>,
    /// The answers are fifth moves to offer.
    pub is_offering: bool,
}

impl Card {
    /// For a mistake in a game. It is due at once.
    pub fn new(position: Setup, mistake: Point) -> Self {
        Self { position, lesson: Lesson::Improve(mistake), last_move: None, streak: 0, due: 0 }
    }

    pub(super) fn board(&self) -> Option<Board> {
        Board::with_stones(self.position.size, &self.position.black, &self.position.white).ok()
    }

    /// Whether both are of the same position, however it is turned.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let key = |card: &Self| Some(KeyedPosition::of(&card.board()?, card.position.to_move).key());
        self.position.rule == other.position.rule && key(self) == key(other)
    }
}

impl Recall {
    /// The colour that the player has.
    pub fn colour(&self, to_move: Colour) -> Colour {
        if self.offers.is_empty() { to_move } else { Colour::White }
    }

    pub(super) fn is_right(&self, board: &Board, point: Point) -> bool {
        self.answers.iter().chain(&self.equals).any(|&right| is_same_move(board, right, point))
    }

    /// Why a point is no answer at all, right or wrong. A record may hold a forbidden move, and must still be drilled.
    pub(super) fn refuses(&self, problem: &Problem, point: Point) -> Option<Refusal> {
        if !problem.board.is_vacant(point) {
            Some(Refusal::Occupied)
        } else if self.is_right(&problem.board, point) {
            None
        } else if !self.offers.is_empty() && !self.offers.contains(&point) {
            Some(Refusal::NotOffered)
        } else {
            problem.forbids(point).map(Refusal::Forbidden)
        }
    }

    pub(super) fn was_found(&self, board: &Board, point: Point) -> bool {
        self.found.iter().any(|&found| is_same_move(board, found, point))
    }

    /// What has been read from a file may be anything.
    pub(super) fn fits(&self, board: &Board) -> bool {
        let mut points = [&self.answers, &self.found, &self.equals, &self.offers].into_iter().flatten();
        !self.answers.is_empty() && points.all(|&point| board.is_vacant(point))
    }
}

/// Whether a symmetry of the stones carries one point to the other. With no stones, only the board has a shape.
pub(super) fn is_same_move(board: &Board, a: Point, b: Point) -> bool {
    match board.stones().next() {
        Some(_) => Symmetry::alike(board, a, b),
        None => Symmetry::all().any(|symmetry| symmetry.point(a, board.size()) == b),
    }
}
