//! Positions, and those that a record passes through.

use crate::{
    records::{NodeId, Record, Step, View},
    rules::{Action, Board, BoardError, Colour, KeyedPosition, Point, Symmetry},
};

/// A position, turned as the player sees it. All that is said of it is turned the same way.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Position {
    pub board: Board,
    pub to_move: Colour,
}

impl Position {
    /// The colours take turns, from Black on an empty board.
    pub fn after(moves: &[Point], size: u8) -> Result<Self, BoardError> {
        let mut board = Board::new(size)?;
        for (index, &point) in moves.iter().enumerate() {
            board.place(point, Colour::after(index))?;
        }
        Ok(Self { board, to_move: Colour::after(moves.len()) })
    }

    pub(super) fn keyed(&self) -> KeyedPosition {
        KeyedPosition::of(&self.board, self.to_move)
    }
}

/// A position of the main line.
pub(super) struct Stage {
    /// The first node that has it.
    pub node: NodeId,
    pub position: KeyedPosition,
    /// The stone that the side to move then played, if it did.
    pub next: Option<Point>,
}

/// The position at some node of a record.
#[derive(Clone)]
pub(super) struct Walker {
    view: View,
    pub position: KeyedPosition,
}

impl Walker {
    pub fn before_root(record: &Record) -> Self {
        let view = record.blank_view();
        Self { position: KeyedPosition::of(&view.board, view.to_move), view }
    }

    /// Goes on to a child of the node that it is at.
    pub fn advance(&mut self, record: &Record, node: NodeId) {
        record.advance(&mut self.view, node);
        if !record.notes(node).fills.is_empty() {
            self.position = KeyedPosition::of(&self.view.board, self.view.to_move);
        } else if let Some(Step { colour, action: Action::Place(point) }) = record.step(node) {
            self.position = self.position.with_stone(point, colour);
        }
        self.position = self.position.with_to_move(self.view.to_move);
    }
}

/// Swaps, offers and notes change no position, and a game from set-up stones does not pass through the empty board.
pub(super) fn main_line(record: &Record) -> Vec<Stage> {
    let mut walker = Walker::before_root(record);
    let empty = walker.position;
    let mut stages = vec![Stage { node: NodeId::ROOT, position: empty, next: None }];
    for node in record.line_from(NodeId::ROOT) {
        let before = walker.position;
        walker.advance(record, node);
        let position = walker.position;
        if position == before {
            continue;
        }
        let is_set_up = !record.notes(node).fills.is_empty();
        if is_set_up && stages.len() == 1 && before == empty {
            stages.clear();
        }
        if let Some(last) = stages.last_mut() {
            last.next = record.point(node).filter(|&point| before.after(point) == position);
        }
        stages.push(Stage { node, position, next: None });
    }
    stages
}

/// Where the main line reaches a position, and the symmetry that turns the game to match it.
pub(crate) fn place_in(record: &Record, position: &Position) -> Option<(NodeId, Symmetry)> {
    let key = position.keyed().key();
    let node = main_line(record).into_iter().find(|stage| stage.position.key() == key)?.node;
    let board = record.view(node).board;
    let matches = |symmetry: &Symmetry| {
        board.stones().all(|(point, colour)| position.board.get(symmetry.point(point, board.size())) == Some(colour))
    };
    Some((node, Symmetry::all().find(matches)?))
}
