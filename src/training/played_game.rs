//! The games that a network learns from.

use crate::{
    engine::{Problem, score::Score},
    records::{NodeId, Record},
    rules::{Board, Colour, Point, Rule},
};

/// A game to learn from. Colours alternate from Black.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct PlayedGame {
    pub rule: Rule,
    pub size: u8,
    pub winner: Option<Colour>,
    pub moves: Vec<PlayedMove>,
    /// In the order of the moves that they leave from.
    pub detours: Vec<Detour>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct PlayedMove {
    pub point: Point,
    /// The move to learn, if there is one.
    pub best: Option<Point>,
    /// The mover's score, if a search gave one.
    pub score: Option<Score>,
}

/// A position that a search looked at and the game never reached, with what a search of its own made of it.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Detour {
    /// The index of the move that it is played in place of.
    pub turning: usize,
    pub line: Vec<Point>,
    pub best: Point,
    /// For the mover at the end of the line.
    pub score: Score,
}

impl PlayedMove {
    pub fn unsearched(point: Point) -> Self {
        Self { point, best: None, score: None }
    }
}

impl PlayedGame {
    /// A record's main line, as far as its first five, if it has a result and the colours take turns from the start.
    pub fn of_record(record: &Record) -> Option<Self> {
        let mut view = record.blank_view();
        let mut moves = Vec::new();
        for id in record.line_from(NodeId::ROOT) {
            record.advance(&mut view, id);
            let in_turn = view.to_move == Colour::after(view.moves.len()) && record.notes(id).fills.is_empty();
            if !in_turn {
                return None;
            }
            if let Some(point) = record.point(id) {
                moves.push(PlayedMove { point, best: Some(point), score: None });
            }
            if view.five.is_some() {
                break;
            }
        }
        Some(Self { rule: record.rule, size: record.size(), winner: record.winner()?, moves, detours: Vec::new() })
    }

    /// Each move with the position before it.
    pub fn positions(&self) -> impl Iterator<Item = (Problem, PlayedMove)> {
        let start = Board::new(self.size).ok().map(|board| Problem::new(board, self.rule, Colour::Black));
        self.moves.iter().scan(start, |problem, &played| {
            let before = problem.clone()?;
            problem.as_mut()?.play(played.point);
            Some((before, played))
        })
    }
}
