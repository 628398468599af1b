//! Grows a record depth first, as files list it, and ends each line before its first impossible move.

use super::{Flaw, Library, NodeId, Notes, ReadError, Record, Step, errors::excerpt, tree::Fill};
use crate::rules::{Action, Board, Colour, Point, Rule};

/// No game needs as many changes in one line, and undoing more would take memory out of step with the file.
const MOST_CHANGES: usize = 1 << 20;

/// The smallest common board that has a column or row with this index, for records that state no size.
pub(super) fn size_to_hold(index: i32) -> u8 {
    [15, 19, 20].into_iter().find(|&size| index < size.into()).unwrap_or(25)
}

/// A place to come back to, for the next variation.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    node: NodeId,
    changes: u32,
    moves: u32,
    to_move: Colour,
    ended: bool,
}

pub(super) struct Builder<'a> {
    pub record: Record,
    library: &'a mut Library,
    board: Board,
    /// Each change in the present line, with what was on the point before.
    changes: Vec<(Point, Option<Colour>)>,
    at: Mark,
}

impl<'a> Builder<'a> {
    pub fn new(size: i64, assumed: Rule, library: &'a mut Library) -> Result<Self, ReadError> {
        let board = Board::check_size(size).and_then(Board::new).map_err(|_| ReadError::Size(size.to_string()))?;
        let at = Mark { node: NodeId::ROOT, changes: 0, moves: 0, to_move: Colour::Black, ended: false };
        Ok(Self { record: Record::new(board.size(), assumed), library, board, changes: Vec::new(), at })
    }

    pub fn size(&self) -> u8 {
        self.board.size()
    }

    pub fn moves(&self) -> usize {
        self.at.moves as usize
    }

    pub fn mark(&self) -> Mark {
        Mark { changes: self.changes.len() as u32, ..self.at }
    }

    pub fn back_to(&mut self, mark: Mark) {
        for (point, stone) in self.changes.drain(mark.changes as usize..).rev() {
            self.board.set(point, stone);
        }
        self.at = mark;
    }

    /// Adds a node below the present one, unless the line has ended.
    pub fn push(&mut self, step: Option<Step>) {
        if self.at.ended {
            return;
        }
        if let Some(Step { colour, action: Action::Place(point) }) = step {
            if !self.board.contains(point) {
                self.malformed(&point.to_string());
                return;
            }
            if !self.board.is_vacant(point) {
                self.end_line(Flaw::Occupied(point));
                return;
            }
            self.set(point, Some(colour));
            self.at.moves += 1;
        }
        if let Some(step) = step
            && step.is_move()
        {
            self.at.to_move = !step.colour;
        }
        self.at.node = self.record.add(self.at.node, step);
    }

    /// Adds an action by the colour whose turn it is.
    pub fn play(&mut self, action: Action) {
        self.push(Some(Step { colour: self.at.to_move, action }));
    }

    /// Plays a point if the file's `text` gave one, and otherwise ends the line.
    pub fn place(&mut self, point: Option<Point>, text: &str) {
        match point {
            Some(point) => self.play(Action::Place(point)),
            None => self.malformed(text),
        }
    }

    pub fn fill(&mut self, fill: Fill) {
        if self.changes.len() > MOST_CHANGES {
            self.malformed("AB");
        }
        if let Some(notes) = self.notes() {
            notes.fills.push(fill);
            for point in fill.points() {
                self.set(point, fill.1);
            }
        }
    }

    /// The present node's notes, unless the line has ended.
    pub fn notes(&mut self) -> Option<&mut Notes> {
        if self.at.ended { None } else { Some(self.record.notes_mut(self.at.node)) }
    }

    pub fn malformed(&mut self, text: &str) {
        self.end_line(Flaw::Malformed(excerpt(text)));
    }

    pub fn warn(&mut self, flaw: Flaw) {
        if !self.at.ended {
            self.library.warn(self.moves() + 1, flaw);
        }
    }

    /// For something that is left out, and is not worth a warning.
    pub fn note_unread_text(&mut self) {
        self.library.has_unread_text = true;
    }

    pub fn finish(self) {
        self.library.games.push(self.record);
    }

    fn end_line(&mut self, flaw: Flaw) {
        self.warn(flaw);
        self.at.ended = true;
    }

    fn set(&mut self, point: Point, stone: Option<Colour>) {
        if self.board.get(point) != stone {
            self.changes.push((point, self.board.get(point)));
            self.board.set(point, stone);
        }
    }
}
