//! What goes through the pipe, in 32-bit words of the machine's byte order. `distil/features.py` reads them.
//!
//! A question is a word for each point, row by row, and one for the whole position. An answer is a float for each
//! move's logit, and then the mover's expected result. A lesson is a question, a float for each move's probability,
//! the expected result, and the chance of a draw.

use super::tree::softmax;
use crate::{
    engine::{
        Network,
        evaluator::Evaluator,
        grid::{Cell, CellSet},
        network::features::{first_code, threat_state, variant},
        position::Position,
        score::{LOGIT, expectation},
    },
    rules::{Board, Colour},
    training::{PlayedGame, labels::teaching_moments},
};

/// A point's word has the mover's code in its low twelve bits, the enemy's in the next twelve, and then these.
const OWN_STONE: u32 = 1 << 24;
const ENEMY_STONE: u32 = 1 << 25;
const LAST_MOVE: u32 = 1 << 26;
const EARLIER_MOVE: u32 = 1 << 27;
const FORBIDDEN: u32 = 1 << 28;
const CANDIDATE: u32 = 1 << 29;

/// The teacher's view of one position.
#[derive(Clone, Copy)]
pub(crate) struct Answer<'a> {
    size: usize,
    numbers: &'a [f32],
}

impl<'a> Answer<'a> {
    /// The words in an answer, and in a question.
    pub fn length(board: &Board) -> usize {
        usize::from(board.size()).pow(2) + 1
    }

    /// Words in a lesson.
    pub fn lesson_length(board: &Board) -> usize {
        2 * Self::length(board) + 1
    }

    pub fn new(board: &Board, numbers: &'a [f32]) -> Self {
        Self { size: board.size().into(), numbers }
    }

    pub(super) fn logit(self, cell: Cell) -> f32 {
        self.numbers[cell.y() * self.size + cell.x()]
    }

    pub(super) fn expectation(self) -> f32 {
        self.numbers[self.size * self.size]
    }
}

pub(super) fn write_question(position: &Position, candidates: &CellSet, words: &mut Vec<u32>) {
    let own = position.to_move();
    let [last, earlier] = position.recent();
    let code = |cell, colour| (first_code(position.rule(), colour) + position.shape(cell, colour).code()) as u32;
    for cell in position.board_cells().iter() {
        let mut word = match position.stone(cell) {
            Some(colour) if colour == own => OWN_STONE,
            Some(_) => ENEMY_STONE,
            None => code(cell, own) | code(cell, !own) << 12,
        };
        let flags = [
            (LAST_MOVE, cell == last),
            (EARLIER_MOVE, cell == earlier),
            (FORBIDDEN, position.is_forbidden(cell, Colour::Black)),
            (CANDIDATE, candidates.contains(cell)),
        ];
        for (flag, holds) in flags {
            if holds {
                word |= flag;
            }
        }
        words.push(word);
    }
    words.push((variant(position) | threat_state(position) << 8) as u32);
}

/// What follows the question in a lesson. With no `moves`, there is no policy to learn.
pub(super) fn write_labels(size: u8, moves: &[(Cell, f32)], expectation: f32, draw: f32, words: &mut Vec<u32>) {
    let size = usize::from(size);
    let start = words.len();
    words.resize(start + size * size, 0);
    for &(cell, probability) in moves {
        words[start + cell.y() * size + cell.x()] = probability.to_bits();
    }
    words.extend([expectation.to_bits(), draw.to_bits()]);
}

/// The lessons in a game that was played without the teacher.
pub(crate) fn lessons_of(game: &PlayedGame) -> Vec<u32> {
    let mut words = Vec::new();
    teaching_moments(game, |position, label| {
        let candidates = position.legal_candidates();
        let best = label.best.filter(|&cell| candidates.contains(cell)).map(|cell| (cell, 1.0));
        write_question(position, &candidates, &mut words);
        write_labels(game.size, best.as_slice(), label.expectation, label.drawn.into(), &mut words);
    });
    words
}

/// The same positions with the engine's own evaluations for labels, to check that a student has been copied truly.
pub(crate) fn opinions_of(network: &Network, game: &PlayedGame) -> Vec<u32> {
    let mut words = Vec::new();
    teaching_moments(game, |position, _| {
        let candidates = position.legal_candidates();
        let mut evaluator = Evaluator::new(Some(network), position);
        let ranked = evaluator.ranked(position, candidates.iter());
        let shares = softmax(ranked.iter().map(|rated| f32::from(rated.rating) / LOGIT).collect());
        let moves: Vec<_> = ranked.iter().map(|rated| rated.cell).zip(shares).collect();
        let draw = evaluator.draw_share(position).unwrap_or(0.0);
        write_question(position, &candidates, &mut words);
        write_labels(game.size, &moves, expectation(evaluator.value(position)), draw, &mut words);
    });
    words
}
