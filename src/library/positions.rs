//! Positions, and those that a record passes through.

use crate::{
    records::{NodeId, Record},
    rules::{Board, Colour, KeyedPosition, Point, Symmetry},
};

/// A position, turned as the player sees it. All that is said of it is turned the same way.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Position {
    pub board: Board,
    pub to_move: Colour,
}

impl Position {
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

pub(super) fn before_root(record: &Record) -> KeyedPosition {
    KeyedPosition::of(&record.blank_view().board, Colour::Black)
}

/// The position at a node, given that at its parent.
pub(super) fn advance(record: &Record, node: NodeId, before: KeyedPosition) -> KeyedPosition {
    let notes = record.notes(node);
    if !notes.fills.is_empty() {
        let view = record.view(node);
        return KeyedPosition::of(&view.board, view.to_move);
    }
    let after = match record.step(node).filter(|step| step.is_move()) {
        Some(step) if let Some(point) = step.point() => before.with_stone(point, step.colour),
        Some(pass) => before.with_to_move(!pass.colour),
        None => before,
    };
    after.with_to_move(notes.to_move.unwrap_or(after.to_move()))
}

/// Swaps, offers and notes change no position, and a game from set-up stones does not pass through the empty board.
pub(super) fn main_line(record: &Record) -> Vec<Stage> {
    let mut position = before_root(record);
    let mut stages = vec![Stage { node: NodeId::ROOT, position, next: None }];
    for node in record.line_from(NodeId::ROOT) {
        let before = position;
        position = advance(record, node, before);
        if position == before {
            continue;
        }
        let is_set_up = !record.notes(node).fills.is_empty();
        if is_set_up && stages.len() == 1 && before == before_root(record) {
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
