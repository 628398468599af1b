//! The book's lines of one of the 26 openings, as a repertoire to drill and as a record to study.

use std::cmp::Reverse;

use super::Repertoire;
use crate::{
    engine::{Book, Problem, ValuedMove, score::Score},
    records::{NodeId, Record, Step},
    rules::{Action, Colour, Game, KeyedPosition, RenjuOpening, Setup, TimeControl},
};

/// A move that is this near the book's best is no mistake. It is about five points of win chance.
const AS_GOOD: Score = 50;

/// With its three stones down, and no opening rule.
pub(in crate::app) fn game_of_opening(opening: RenjuOpening) -> Game {
    let mut game = Game::new(Setup::new(Book::SIZE, Book::RULE)).unwrap_or_default();
    for point in opening.moves(Book::SIZE) {
        game.play(Action::Place(point)).ok();
    }
    game
}

/// The three moves, the book's best answer to each fourth move, and the lines that go on to the sixth.
///
/// `note` has the words for a move's rank and Black's score after it.
pub(crate) fn record_of_opening(opening: RenjuOpening, note: &dyn Fn(usize, Score) -> String) -> Record {
    let game = game_of_opening(opening);
    let mut record = Record::of_game(&game, TimeControl::None);
    let end = record.end();
    add_variations(&mut record, end, &game.state().into(), note);
    record
}

fn add_variations(record: &mut Record, node: NodeId, problem: &Problem, note: &dyn Fn(usize, Score) -> String) {
    for (rank, valued) in Book::embedded().moves(problem).into_iter().enumerate() {
        let after = problem.after(valued.point);
        if rank == 0 || has_answer(&after) {
            let child = record.follow(node, Step::stone(problem.to_move, valued.point));
            record.notes_mut(child).set_value_note(&note(rank + 1, valued.black_score));
            add_variations(record, child, &after, note);
        }
    }
}

fn has_answer(problem: &Problem) -> bool {
    !Book::embedded().moves(problem).is_empty()
}

impl Repertoire {
    /// One best move of `colour` against each move of the other side that the book has an answer to.
    pub fn of_book(start: &Problem, colour: Colour) -> Self {
        let mut repertoire = Self::default();
        repertoire.add_book_lines(start, colour);
        repertoire
    }

    fn add_book_lines(&mut self, problem: &Problem, colour: Colour) {
        let position = KeyedPosition::of(&problem.board, problem.to_move);
        let mut moves = Book::embedded().moves(problem);
        if problem.to_move == colour {
            let best = moves.first().map_or(0, |best| best.score_for(colour));
            let is_good = |valued: &ValuedMove| valued.score_for(colour) >= best - AS_GOOD;
            for good in moves.iter().copied().filter(is_good) {
                self.add_equal(&position, good.point);
            }
            // The move that the book follows up most is drilled, even if its last searches put another a little ahead.
            let lines_after = |valued: &ValuedMove| {
                let after = problem.after(valued.point);
                Book::embedded().moves(&after).iter().filter(|reply| has_answer(&after.after(reply.point))).count()
            };
            moves.sort_by_cached_key(|valued| Reverse(lines_after(valued)));
            moves.truncate(1);
        }
        for valued in moves {
            self.add_move(&position, valued.point);
            self.add_book_lines(&problem.after(valued.point), colour);
        }
    }
}
