//! Grows a record depth first, as files list it, and ends each line before its first impossible move.

use super::{
    Details, Flaw, GameFile, Limit, NodeId, Notes, Place, ReadError, Record, Step, Symbol, errors::excerpt, tree::Fill,
};
use crate::rules::{Action, Board, Colour, Point, Rule};

/// No game needs as many changes in one line, and undoing more would take memory out of step with the file.
const MOST_CHANGES: usize = 1 << 20;

/// The smallest common board that has a column or row with this index, for records that state no size.
pub(super) fn size_to_hold(index: i32) -> u8 {
    [15, 19, 20].into_iter().find(|&size| index < size.into()).unwrap_or(25)
}

/// The same for some points.
pub(super) fn size_for(points: impl IntoIterator<Item = Point>) -> u8 {
    size_to_hold(points.into_iter().map(|point| point.column().max(point.row())).max().unwrap_or(0))
}

/// A place to come back to, for the next variation.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    node: NodeId,
    changes: u32,
    nodes: u32,
    moves: u32,
    to_move: Colour,
    ended: bool,
}

pub(super) struct Builder<'a> {
    pub record: Record,
    /// Where in the text the reader is, if it knows.
    pub place: Option<Place>,
    game_file: &'a mut GameFile,
    board: Board,
    /// Each change in the present line, with what was on the point before.
    changes: Vec<(Point, Option<Colour>)>,
    at: Mark,
}

impl<'a> Builder<'a> {
    pub fn new(size: i64, assumed: Rule, game_file: &'a mut GameFile) -> Result<Self, ReadError> {
        game_file.check(Limit::Games, game_file.games_read() + 1);
        game_file.refuse_excess()?;
        let board = Board::check_size(size).and_then(Board::new).map_err(|_| ReadError::Size(size.to_string()))?;
        let at = Mark { node: NodeId::ROOT, changes: 0, nodes: 0, moves: 0, to_move: Colour::Black, ended: false };
        Ok(Self { record: Record::new(board.size(), assumed), place: None, game_file, board, changes: Vec::new(), at })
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
        if self.has_ended() {
            return;
        }
        if let Some(point) = step.and_then(|step| step.action.point())
            && !self.board.contains(point)
        {
            self.malformed(&point.to_string());
            return;
        }
        if let Some(Step { colour, action: Action::Place(point) }) = step {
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
        self.at.nodes += 1;
        self.game_file.moves += 1;
        self.game_file.check(Limit::Moves, self.game_file.moves);
        self.game_file.check(Limit::Line, self.at.nodes as usize);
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
        // A rectangle is written point by point.
        if let Some(notes) = self.notes(fill.points().count()) {
            notes.fills.push(fill);
            for point in fill.points() {
                self.set(point, fill.1);
            }
        }
    }

    /// It goes on a line of its own, after any comment that the node has.
    pub fn add_comment(&mut self, comment: &str) {
        if let Some(notes) = self.notes(1) {
            if !notes.comment.is_empty() {
                notes.comment.push('\n');
            }
            notes.comment += comment;
        }
    }

    pub fn add_label(&mut self, point: Point, label: String) {
        if !self.board.contains(point) {
            self.stray(&point.to_string());
        } else if let Some(notes) = self.notes(1) {
            notes.labels.push((point, label));
        }
    }

    pub fn add_symbols(&mut self, corners: [Point; 2], symbol: Symbol) {
        let points = || Fill(corners, None).points();
        if let Some(notes) = self.notes(points().count()) {
            notes.symbols.extend(points().map(|point| (point, symbol)));
        }
    }

    pub fn add_property(&mut self, name: &str, values: Vec<String>) {
        let Some(notes) = self.notes(values.len()) else { return };
        match notes.other.last_mut() {
            Some((last, earlier)) if last == name => earlier.extend(values),
            _ => {
                notes.other.reserve_exact(1);
                notes.other.push((name.to_owned(), values));
            }
        }
    }

    pub fn set_to_move(&mut self, colour: Option<Colour>) {
        if let Some(notes) = self.notes(1) {
            notes.to_move = colour;
        }
    }

    /// The present node's notes, to add so many to, unless the line has ended.
    fn notes(&mut self, count: usize) -> Option<&mut Notes> {
        if self.has_ended() {
            return None;
        }
        self.game_file.count_notes(count);
        Some(self.record.notes_mut(self.at.node))
    }

    /// Refuses the file if this count, or anything before it, is past its limit.
    pub fn check(&mut self, limit: Limit, count: usize) -> Result<(), ReadError> {
        self.game_file.check(limit, count);
        self.game_file.refuse_excess()
    }

    /// Warns of text that is left out.
    pub fn stray(&mut self, text: &str) {
        self.warn(Flaw::Stray(excerpt(text)));
    }

    pub fn malformed(&mut self, text: &str) {
        self.end_line(Flaw::Malformed(excerpt(text)));
    }

    pub fn warn(&mut self, flaw: Flaw) {
        if !self.at.ended {
            self.game_file.warn(self.moves() + 1, self.place, flaw);
        }
    }

    /// For something that is left out, and is not worth a warning.
    pub fn note_unread_text(&mut self) {
        self.game_file.has_unread_text = true;
    }

    pub fn finish(self) {
        /// A file that refers to its players by id can repeat a long name without growing.
        const BYTES_A_NOTE: usize = 256;
        let Details { black, white, event, date, result } = &self.record.details;
        for text in [black, white, event, date].into_iter().chain(result.iter().map(|score| &score.reason)) {
            self.game_file.check(Limit::Name, text.chars().count());
            self.game_file.count_notes(text.len() / BYTES_A_NOTE);
        }
        self.game_file.games.push(self.record);
    }

    fn has_ended(&self) -> bool {
        self.at.ended || self.game_file.excess.is_some()
    }

    pub fn end_line(&mut self, flaw: Flaw) {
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
