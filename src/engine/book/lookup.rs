//! The book by position, whatever the order of the moves and however the board is turned.

use std::{cmp::Reverse, collections::HashMap, sync::LazyLock};

use super::file::{BookFile, RULE, SIZE, position_after};
use crate::{
    engine::{Problem, ValuedMove, score::Score},
    rules::{KeyedPosition, Point, RenjuOpening, Rule},
};

/// The moves of each position by its key, in the standard orientation, with the mover's best first.
#[derive(Debug, Default)]
pub(crate) struct Book(HashMap<u64, Vec<ValuedMove>>);

impl Book {
    pub const RULE: Rule = RULE;
    pub const SIZE: u8 = SIZE;

    pub fn embedded() -> &'static Self {
        static BOOK: LazyLock<Book> = LazyLock::new(|| {
            let file = include_str!("../../../assets/book/renju-15.txt").parse();
            Book::new(&file.expect("the shipped book is sound"))
        });
        &BOOK
    }

    /// A move that leads to another searched position takes its score from there, as that search saw further.
    pub(super) fn new(file: &BookFile) -> Self {
        let mut book = Self::default();
        let mut longest_first: Vec<_> = file.0.iter().collect();
        longest_first.sort_by_key(|(path, _)| Reverse(path.len()));
        for (path, searched) in longest_first {
            for valued in &searched.moves {
                let black_score = book.score_after(path, valued.point).unwrap_or(valued.black_score);
                book.add(path, ValuedMove { black_score, ..*valued });
            }
        }
        // The first three moves are not searched: they are worth what the openings that they lead to are.
        for stones in (0..3).rev() {
            for moves in RenjuOpening::all().map(|opening| opening.moves(SIZE)) {
                let point = moves[stones];
                if let Some(black_score) = book.score_after(&moves[..stones], point) {
                    book.add(&moves[..stones], ValuedMove { point, black_score });
                }
            }
        }
        book
    }

    /// The mover's best first, with one of each set of twins. There are none under another rule or on another size.
    pub fn moves(&self, problem: &Problem) -> Vec<ValuedMove> {
        if problem.rule != RULE || problem.board.size() != SIZE {
            return Vec::new();
        }
        let position = KeyedPosition::of(&problem.board, problem.to_move);
        let turned = |valued: &ValuedMove| ValuedMove { point: position.own_point(valued.point), ..*valued };
        self.0.get(&position.key()).into_iter().flatten().map(turned).collect()
    }

    /// Black's score if both sides go on freely, with no swap and no offers.
    pub fn score_of(&self, opening: RenjuOpening) -> Option<Score> {
        let [first, second, third] = opening.moves(SIZE);
        self.score_after(&[first, second], third)
    }

    fn score_after(&self, path: &[Point], point: Point) -> Option<Score> {
        self.moves(&position_after(path).after(point)).first().map(|best| best.black_score)
    }

    fn add(&mut self, path: &[Point], valued: ValuedMove) {
        let problem = position_after(path);
        let position = KeyedPosition::of(&problem.board, problem.to_move);
        let point = position.standard_point(valued.point);
        let moves = self.0.entry(position.key()).or_default();
        if moves.iter().all(|known| known.point != point) {
            moves.push(ValuedMove { point, ..valued });
            moves.sort_by_key(|known| Reverse(known.score_for(problem.to_move)));
        }
    }
}
