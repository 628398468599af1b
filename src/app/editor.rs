//! Setting up a position.

use super::{Rewind, undo::UndoStack};
use crate::{
    engine::Problem,
    records::{OffBoard, Transform},
    rules::{Board, Colour, Game, Point, Rule, Setup},
};

#[derive(Debug)]
pub(crate) struct Editor {
    position: Problem,
    /// The stone that a click puts down. With none, the colours take turns.
    tool: Option<Colour>,
    undo: UndoStack<Problem>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum EditorCommand {
    /// Puts a stone on an empty point, or takes one off.
    Toggle(Point),
    Tool(Option<Colour>),
    ToMove(Colour),
    Rule(Rule),
    Size(u8),
    Clear,
    Transform(Transform),
    Rewind(Rewind),
}

impl Editor {
    pub(super) fn new(setup: Option<Setup>) -> Self {
        let game = setup.and_then(|setup| Game::new(setup).ok()).unwrap_or_default();
        Self { position: game.state().into(), tool: None, undo: UndoStack::default() }
    }

    pub fn position(&self) -> &Problem {
        &self.position
    }

    pub fn tool(&self) -> Option<Colour> {
        self.tool
    }

    pub fn can_rewind(&self, rewind: Rewind) -> bool {
        self.undo.peek(rewind).is_some()
    }

    pub fn setup(&self) -> Setup {
        Setup::from_position(&self.position.board, self.position.rule, self.position.to_move)
    }

    /// A game from this position, unless it has a five or no room.
    pub fn game(&self) -> Option<Game> {
        Game::new(self.setup()).ok().filter(|game| game.state().outcome().is_none())
    }

    /// It is taken only while the board is empty and nothing has been done with it.
    pub(super) fn suggest_rule(&mut self, rule: Rule) {
        let has_history = self.can_rewind(Rewind::Undo) || self.can_rewind(Rewind::Redo);
        if !has_history && self.position.board.stones().next().is_none() {
            self.position.rule = rule;
        }
    }

    pub(super) fn set_position(&mut self, position: Problem) {
        if position != self.position {
            self.undo.push(std::mem::replace(&mut self.position, position));
        }
    }

    pub(super) fn apply(&mut self, command: EditorCommand) -> Result<(), OffBoard> {
        let mut position = self.position.clone();
        match command {
            EditorCommand::Toggle(point) if !position.board.is_vacant(point) => position.board.set(point, None),
            EditorCommand::Toggle(point) if self.tool.is_some() => position.board.set(point, self.tool),
            EditorCommand::Toggle(point) => position.play(point),
            EditorCommand::Tool(tool) => self.tool = tool,
            EditorCommand::ToMove(colour) => position.to_move = colour,
            EditorCommand::Rule(rule) => position.rule = rule,
            EditorCommand::Size(size) => {
                let Ok(mut board) = Board::new(size) else { return Ok(()) };
                for (point, colour) in position.board.stones() {
                    board.set(point, Some(colour));
                }
                position.board = board;
            }
            EditorCommand::Clear => {
                for point in position.board.points() {
                    position.board.set(point, None);
                }
                position.to_move = Colour::Black;
            }
            EditorCommand::Transform(transform) => position.board = transform.board(&position.board)?,
            EditorCommand::Rewind(rewind) => {
                self.undo.step(rewind, &mut self.position);
                return Ok(());
            }
        }
        self.set_position(position);
        Ok(())
    }
}
