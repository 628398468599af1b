//! What the tests of the coach share.

pub(crate) use crate::testing::{NEVER, point, points};
use crate::{
    app::Language,
    coach::*,
    engine::{Problem, Searcher},
    records::Record,
    rules::{Board, Colour, Game, Point, Rule, Symmetry, TimeControl},
    testing::game_of,
    text::Text,
};

pub fn with_coach<T>(work: impl FnOnce(&mut Coach) -> T) -> T {
    let mut searcher = Searcher::with_table(4 << 20);
    work(&mut Coach::new(&mut searcher, &NEVER).with_nodes(30_000))
}

pub fn english() -> &'static Text {
    Text::of(Language::ENGLISH)
}

pub fn after(moves: &str) -> Problem {
    game_of(Rule::Freestyle, moves).state().into()
}

pub fn position(rule: Rule, to_move: Colour, black: &str, white: &str) -> Problem {
    Problem::new(Board::with_stones(15, &points(black), &points(white)).unwrap(), rule, to_move)
}

pub fn review_of(game: &Game) -> (Record, Vec<Reviewed>) {
    let record = Record::of_game(game, TimeControl::None);
    let review = with_coach(|coach| coach.review(&record, record.end(), &mut |_, _| {})).unwrap();
    (record, review)
}

/// One of the eight ways to turn a 15×15 board, with either colour moving first.
#[derive(Debug, Clone, Copy)]
pub struct Image {
    symmetry: Symmetry,
    first: Colour,
}

impl Image {
    pub fn all() -> impl Iterator<Item = Self> {
        Symmetry::all().flat_map(|symmetry| Colour::BOTH.map(|first| Self { symmetry, first }))
    }

    pub fn point(self, name: &str) -> Point {
        self.symmetry.point(point(name), 15)
    }

    pub fn sorted(self, names: &str) -> Vec<Point> {
        let mut points: Vec<Point> = names.split(' ').map(|name| self.point(name)).collect();
        points.sort();
        points
    }

    pub fn after(self, moves: &str) -> Problem {
        let empty = position(Rule::Freestyle, self.first, "", "");
        moves.split(' ').fold(empty, |so_far, name| so_far.after(self.point(name)))
    }
}

/// Plays a win out by the coach's hints, against its defence, and counts the moves.
pub fn play_out(coach: &mut Coach, mut problem: Problem) -> usize {
    for moves in 1..60 {
        let hint = coach.hint_towards(&problem, Goal::Win).unwrap();
        let next = hint.line[0];
        match coach.answer(&problem, Goal::Win, next) {
            Answer::Solved(_) => return moves,
            Answer::Reply(reply) => problem = problem.after(next).after(reply),
            Answer::Passable(_) | Answer::Refuted(_) => panic!("{next} is refused in {problem:?}"),
        }
    }
    panic!("the win never ends in {problem:?}")
}
