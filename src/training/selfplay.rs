//! The engine plays itself from random even openings. The settings and the network fix every game.

use std::{cmp::Ordering, sync::atomic::AtomicBool};

use super::{PlayedGame, PlayedMove, detours::Turning, labels::LATE_GAME};
use crate::{
    engine::{
        Limits, Problem, Searcher,
        evaluator::Evaluator,
        grid::Cell,
        hashing::mix,
        position::Position,
        score::{Score, expectation, for_colour, is_decided},
    },
    rules::{Board, Colour, Point, Rule},
};

pub(crate) struct SelfPlay {
    pub rule: Rule,
    /// Empty.
    pub board: Board,
    pub nodes: u64,
    /// How many positions from the search tree are searched too, for each move.
    pub detours: u32,
    pub seed: u64,
}

/// How often a plausible move is played in place of the best, so that the network meets mistakes too.
const STRAY: f32 = 0.06;
/// A stray move is one of this many that the policy likes best.
const PLAUSIBLE: usize = 8;
/// One game in so many is a side line of the game before it.
const SIDE_LINE_EVERY: u64 = 3;
/// Later than this, games teach little for what they cost, so most of the even ones are called drawn.
const LONG_GAME: usize = 110;
/// The share of the long, even games that is played out all the same.
const PLAYED_OUT: f32 = 0.15;
/// A score within this of nought is even.
const EVEN: Score = 150;
/// A game ends when this many searches in a row have found it decided.
const DECIDED_SEARCHES: usize = 2;

impl SelfPlay {
    /// The game with this `index`. It may branch from `previous`, the game with the index before.
    pub fn game(&self, searcher: &mut Searcher, index: u64, previous: Option<&PlayedGame>) -> PlayedGame {
        let mut rng = fastrand::Rng::with_seed(mix(self.seed) ^ mix(!index));
        searcher.forget();
        let branch = match previous {
            Some(parent) if index % SIDE_LINE_EVERY == SIDE_LINE_EVERY - 1 => side_line(searcher, parent, &mut rng),
            _ => None,
        };
        let start = match branch {
            Some(start) => start,
            None => even_opening(searcher, &self.board, self.rule, self.nodes / 4, 200, &mut rng),
        };
        self.play_from(searcher, &start, &mut rng)
    }

    fn play_from(&self, searcher: &mut Searcher, start: &[Point], rng: &mut fastrand::Rng) -> PlayedGame {
        let never = AtomicBool::new(false);
        let limits = Limits { nodes: Some(self.nodes), wants_sampled_lines: self.detours > 0, ..Limits::default() };
        let plays_out = rng.f32() < PLAYED_OUT;
        let mut problem = Problem::new(self.board.clone(), self.rule, Colour::Black).after_all(start);
        let mut moves: Vec<PlayedMove> = start.iter().copied().map(PlayedMove::unsearched).collect();
        let mut detours = Vec::new();
        let mut decided_searches = 0;
        let winner = loop {
            let position = Position::new(&problem);
            if let Some(score) = position.verdict() {
                break winner_by(score, problem.to_move);
            }
            let analysis = searcher.search(&problem, &limits, &never);
            let Some(best) = analysis.best() else { break None };
            // A forced block is answered without a real search, so its score would be a poor label.
            if position.faces_four() {
                moves.push(PlayedMove::unsearched(best));
                problem.play(best);
                continue;
            }
            if moves.len() <= LATE_GAME {
                let turning = Turning { index: moves.len(), problem: &problem, analysis: &analysis };
                detours.extend(turning.detours(searcher, self.detours, self.nodes, rng));
            }
            let score = analysis.score();
            decided_searches = if is_decided(score) { decided_searches + 1 } else { 0 };
            let strays = !is_decided(score) && rng.f32() < STRAY;
            let point = if strays { plausible_move(searcher, &position, rng).unwrap_or(best) } else { best };
            moves.push(PlayedMove { point, best: Some(best), score: Some(score) });
            if decided_searches == DECIDED_SEARCHES {
                break winner_by(score, problem.to_move);
            }
            if moves.len() >= LONG_GAME && score.abs() < EVEN && !plays_out {
                break None;
            }
            problem.play(point);
        };
        PlayedGame { rule: self.rule, size: self.board.size(), winner, moves, detours }
    }
}

pub(super) fn winner_by(score: Score, mover: Colour) -> Option<Colour> {
    match score.cmp(&0) {
        Ordering::Greater => Some(mover),
        Ordering::Less => Some(!mover),
        Ordering::Equal => None,
    }
}

fn plausible_move(searcher: &Searcher, position: &Position, rng: &mut fastrand::Rng) -> Option<Point> {
    let ranked = Evaluator::new(searcher.network(), position).ranked(position, position.candidates().cells.iter());
    rng.choice(&ranked[..ranked.len().min(PLAUSIBLE)])?.cell.point()
}

/// The moves of `parent` up to its worst misjudgement, and then a few that a search would look at but not play.
fn side_line(searcher: &Searcher, parent: &PlayedGame, rng: &mut fastrand::Rng) -> Option<Vec<Point>> {
    let fork = largest_swing(parent)?.saturating_sub(rng.usize(0..=2));
    let (mut problem, _) = parent.positions().nth(fork)?;
    let mut line: Vec<Point> = parent.moves[..fork].iter().map(|played| played.point).collect();
    for _ in 0..rng.usize(1..=3) {
        let position = Position::new(&problem);
        if position.verdict().is_some() {
            return None;
        }
        let point =
            position.evident_move().and_then(Cell::point).or_else(|| plausible_move(searcher, &position, rng))?;
        line.push(point);
        problem.play(point);
    }
    Some(line)
}

/// The index of the searched move whose score the next search contradicted most.
fn largest_swing(game: &PlayedGame) -> Option<usize> {
    let for_black = |index: usize, score: Score| expectation(for_colour(Colour::after(index), score));
    let mut searched = Vec::new();
    for (index, played) in game.moves.iter().enumerate() {
        if let Some(score) = played.score {
            searched.push((index, for_black(index, score)));
        }
    }
    let mut largest = None;
    let mut largest_size = 0.0;
    for &[(index, before), (_, after)] in searched.array_windows() {
        let size = (after - before).abs();
        // The swing after a deliberate stray is no misjudgement.
        let strayed = game.moves[index].best != Some(game.moves[index].point);
        if !strayed && size >= largest_size {
            largest = Some(index);
            largest_size = size;
        }
    }
    largest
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
    let size = i32::from(board.size());
    let never = AtomicBool::new(false);
    for attempt in 0.. {
        let mut problem = Problem::new(board.clone(), rule, Colour::Black);
        // The mean of two draws favours the middle without neglecting the edges.
        let mut coordinate = || (rng.i32(0..size) + rng.i32(0..=size)) / 2;
        let column = coordinate();
        let row = coordinate();
        let count = rng.usize(1..=7);
        let reach = rng.i32(2..=4);
        let mut stones = Vec::new();
        while stones.len() < count {
            let point = Point::new(column + rng.i32(-reach..=reach), row + rng.i32(-reach..=reach));
            if let Some(point) = point
                && problem.board.is_vacant(point)
            {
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
