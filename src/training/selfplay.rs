//! The engine plays itself from random even openings. A seed and a network fix every game.

use std::sync::atomic::AtomicBool;

use super::{PlayedGame, PlayedMove};
use crate::{
    engine::{
        Limits, Problem, Searcher,
        evaluator::Evaluator,
        position::{Position, mix},
        score::{Score, is_decided},
    },
    rules::{Board, Colour, Point, Rule},
};

pub(crate) struct SelfPlay {
    pub rule: Rule,
    /// Empty.
    pub board: Board,
    pub nodes: u64,
    pub seed: u64,
}

/// How often a plausible move is played in place of the best, so that the network meets mistakes too.
const STRAY: f32 = 0.06;
/// Later than this, games teach little for what they cost.
const LONGEST: usize = 110;

impl SelfPlay {
    pub fn game(&self, searcher: &mut Searcher, index: u64) -> PlayedGame {
        let mut rng = fastrand::Rng::with_seed(mix(self.seed) ^ mix(!index));
        let never = AtomicBool::new(false);
        searcher.forget();
        let opening = even_opening(searcher, &self.board, self.rule, self.nodes / 4, 200, &mut rng);
        let mut problem = Problem::new(self.board.clone(), self.rule, Colour::Black);
        opening.iter().for_each(|&point| problem.play(point));
        let mut moves: Vec<_> =
            opening.into_iter().map(|point| PlayedMove { point, best: None, score: None }).collect();
        let winner = loop {
            let position = Position::new(&problem);
            if let Some(score) = position.verdict() {
                break (score != 0).then_some(if score > 0 { problem.to_move } else { !problem.to_move });
            }
            let analysis = searcher.search(&problem, &Limits { nodes: Some(self.nodes), ..Limits::default() }, &never);
            let Some(best) = analysis.best().filter(|_| moves.len() < LONGEST) else { break None };
            let mut point = best;
            if !position.faces_four() && !is_decided(analysis.score()) && rng.f32() < STRAY {
                let ranked =
                    Evaluator::new(searcher.network(), &position).ranked(&position, position.candidates().cells.iter());
                point = rng.choice(&ranked[..ranked.len().min(8)]).and_then(|rated| rated.cell.point()).unwrap_or(best);
            }
            moves.push(PlayedMove { point, best: Some(best), score: Some(analysis.score()) });
            problem.play(point);
        };
        PlayedGame { rule: self.rule, size: self.board.size(), winner, moves }
    }
}

/// A few random stones near each other, anywhere on the empty `board`, that a search scores within `margin`.
pub(crate) fn even_opening(
    searcher: &mut Searcher,
    board: &Board,
    rule: Rule,
    nodes: u64,
    margin: Score,
    rng: &mut fastrand::Rng,
) -> Vec<Point> {
    let (size, never) = (i32::from(board.size()), AtomicBool::new(false));
    for attempt in 0.. {
        let mut problem = Problem::new(board.clone(), rule, Colour::Black);
        // The mean of two draws favours the middle without neglecting the edges.
        let mut coordinate = || (rng.i32(0..size) + rng.i32(0..=size)) / 2;
        let (column, row) = (coordinate(), coordinate());
        let (count, reach) = (rng.usize(1..=7), rng.i32(2..=4));
        let mut stones = Vec::new();
        while stones.len() < count {
            let point = Point::new(column + rng.i32(-reach..=reach), row + rng.i32(-reach..=reach));
            if let Some(point) = point.filter(|&point| problem.board.is_vacant(point)) {
                stones.push(point);
                problem.play(point);
            }
        }
        // A glance throws out most lopsided starts before the real search is spent on them.
        let mut within = |nodes, margin: Score| {
            searcher.search(&problem, &Limits::judge(nodes), &never).score().abs() <= margin + attempt
        };
        if within(nodes / 8, margin + 100) && within(nodes, margin) {
            return stones;
        }
    }
    unreachable!("the margin grows until an opening fits")
}
