//! Finds puzzles in games, and proves them.

use std::collections::{BTreeMap, HashSet};

use super::{Coach, Proof, Puzzle, PuzzleKind, moves_to_win};
use crate::{
    engine::{
        Effort, Limits, Problem, Verdict,
        position::{Position, mix},
        score::{is_loss, plies_left, win_chance},
        solve_by_fours,
    },
    rules::{Board, Colour, Point, Rule, Symmetry},
};

/// Fewer stones make a trivial puzzle, and more an unreadable one.
const STONES: std::ops::RangeInclusive<usize> = 9..=44;

/// The lengths wanted of each kind, and how many of the shortest. Each further move makes a tenth fewer.
const WANTED: [(PuzzleKind, std::ops::RangeInclusive<usize>, usize); 4] = [
    (PuzzleKind::Fours, 2..=10, 38),
    (PuzzleKind::Threes, 3..=9, 38),
    (PuzzleKind::Defence, 2..=3, 45),
    (PuzzleKind::Trap, 1..=5, 20),
];

pub(crate) struct Miner<'a> {
    coach: Coach<'a>,
    /// How many more are wanted of each kind and length.
    wanted: BTreeMap<(PuzzleKind, usize), usize>,
    shapes: HashSet<Vec<(i32, i32, u8)>>,
    pub puzzles: Vec<Puzzle>,
}

impl<'a> Miner<'a> {
    /// A puzzle must yield to a small search, so that a player's try is answered surely and at once.
    const NODES: u64 = 16_000;
    /// For a second look at a defence, which may only put off the loss.
    pub const CLOSER: u64 = 4 * Self::NODES;

    pub fn new(coach: Coach<'a>) -> Self {
        let mut wanted = BTreeMap::new();
        for (kind, lengths, most) in WANTED {
            for (index, length) in lengths.enumerate() {
                wanted.insert((kind, length), most * (10 - index) / 10);
            }
        }
        Self { coach: coach.with_nodes(Self::NODES), wanted, shapes: HashSet::new(), puzzles: Vec::new() }
    }

    pub fn still_wanted(&self) -> usize {
        self.wanted.values().sum()
    }

    /// Takes at most one puzzle from a game whose colours alternate, so that no two are near relatives.
    pub fn mine(&mut self, rule: Rule, size: u8, moves: &[Point]) {
        let Ok(board) = Board::new(size) else { return };
        let mut problem = Problem::new(board, rule, Colour::Black);
        for (index, &point) in moves.iter().enumerate().take(*STONES.end()) {
            if problem.makes_five(point) {
                return;
            }
            problem.play(point);
            if STONES.contains(&(index + 1))
                && let Some((kind, length)) = self.classify(&problem)
            {
                let shape = Symmetry::shape(&problem.board);
                let id = puzzle_id(&shape);
                if self.shapes.insert(shape) {
                    self.wanted.entry((kind, length)).and_modify(|count| *count -= 1);
                    let moves = moves[..=index].to_vec();
                    self.puzzles.push(Puzzle { id, kind, length, rule, size, moves });
                }
                return;
            }
        }
    }

    fn wants(&self, kind: PuzzleKind, length: usize) -> bool {
        self.wanted.get(&(kind, length)).is_some_and(|&count| count > 0)
    }

    fn wants_any(&self, kind: PuzzleKind) -> bool {
        self.wanted.iter().any(|(&(wanted, _), &count)| wanted == kind && count > 0)
    }

    /// The kind and length of puzzle that a position makes, if one such is wanted.
    fn classify(&mut self, problem: &Problem) -> Option<(PuzzleKind, usize)> {
        if Position::new(problem).faces_four() {
            return None;
        }
        self.coach.searcher.forget();
        if let Some(proof) = self.coach.win_by_fours(problem) {
            return self.classify_fours(problem, &proof);
        }
        if let Some(threat) = self.coach.win_by_fours(&problem.passed())
            && self.wants(PuzzleKind::Defence, threat.moves)
            && self.coach.only_defence(problem).is_some()
        {
            self.coach.searcher.forget();
            let mut closer = Coach::new(self.coach.searcher, self.coach.stop).with_nodes(Self::CLOSER);
            closer.only_defence(problem)?;
            return Some((PuzzleKind::Defence, threat.moves));
        }
        self.classify_threes(problem)
    }

    fn classify_fours(&mut self, problem: &Problem, proof: &Proof) -> Option<(PuzzleKind, usize)> {
        let (&last, earlier) = proof.line.split_last()?;
        let mut end = problem.clone();
        for &point in earlier {
            end.play(point);
        }
        let kind = if end.makes_five(last) { PuzzleKind::Fours } else { PuzzleKind::Trap };
        if !self.wants(kind, proof.moves) {
            return None;
        }
        // A long row of fours is no puzzle if something simpler wins.
        let coach = &mut self.coach;
        let quickest = coach.searcher.search(problem, &Limits::judge(coach.nodes), coach.stop).score();
        let plies = plies_left(quickest).unwrap_or(u32::MAX);
        (plies as usize >= proof.line.len()).then_some((kind, proof.moves))
    }

    fn classify_threes(&mut self, problem: &Problem) -> Option<(PuzzleKind, usize)> {
        let glance = self.coach.searcher.search(problem, &Limits::judge(600), self.coach.stop).score();
        if !self.wants_any(PuzzleKind::Threes) || win_chance(glance) <= 0.9 {
            return None;
        }
        let proof = self.coach.win_by_search(problem)?;
        let is_length_sure = proof.moves == moves_to_win(&proof.line);
        if !is_length_sure || !self.wants(PuzzleKind::Threes, proof.moves) {
            return None;
        }
        let effort = Effort::nodes(20 * self.coach.nodes, self.coach.stop);
        let needs_threes = solve_by_fours(problem, effort).verdict == Verdict::NoWin;
        needs_threes.then_some((PuzzleKind::Threes, proof.moves))
    }
}

/// A hash of the stones, as [`Symmetry::shape`] gives them.
fn puzzle_id(shape: &[(i32, i32, u8)]) -> u32 {
    let mut hash = 0;
    for &(x, y, colour) in shape {
        let stone = x * 256 + y * 2 + i32::from(colour);
        hash = mix(hash ^ stone as u64);
    }
    hash as u32
}

impl Coach<'_> {
    /// The move that leaves a real game, if every other is proved to lose.
    pub(super) fn only_defence(&mut self, problem: &Problem) -> Option<Point> {
        self.only_playable_move(problem, Limits::judge(self.nodes / 8))?;
        let defence = self.only_playable_move(problem, Limits { proof: true, ..Limits::judge(4 * self.nodes) })?;
        let reply = self.searcher.search(&problem.after(defence), &Limits::judge(20 * self.nodes), self.stop);
        (win_chance(reply.score()) < 0.8).then_some(defence)
    }

    /// The best move of one search, if it leaves a chance and the second best loses.
    fn only_playable_move(&mut self, problem: &Problem, limits: Limits) -> Option<Point> {
        let analysis = self.searcher.search(problem, &Limits { lines: 2, ..limits }, self.stop);
        let [best, second] = &analysis.lines[..] else { return None };
        (is_loss(second.score) && win_chance(best.score) > 0.25).then(|| best.moves[0])
    }
}
