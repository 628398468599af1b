//! Finds puzzles in games, and proves them.

use std::{cmp::Reverse, collections::HashSet, ops::RangeInclusive};

use super::{
    Coach, Proof, Puzzle, PuzzleKind, Shape,
    proof::moves_to_win,
    quota::{LONG, Quota, quotas},
};
use crate::{
    engine::{
        Effort, Limits, Problem, Verdict,
        hashing::mix,
        position::Position,
        score::{moves_left, plies_left, win_chance},
        solve_by_fours,
    },
    rules::{Board, Colour, Point, Rule, Symmetry},
};

/// Fewer stones make a trivial puzzle, and more an unreadable one.
const STONES: RangeInclusive<usize> = 7..=44;
/// A clean puzzle has no more stones than this.
const CLEAN_STONES: usize = 14;

pub(crate) struct Miner<'a> {
    coach: Coach<'a>,
    /// What is still wanted.
    quotas: Vec<Quota>,
    shapes: HashSet<Vec<(i32, i32, u8)>>,
    pub puzzles: Vec<Puzzle>,
}

impl<'a> Miner<'a> {
    /// A puzzle must yield to a small search, so that a player's try is answered surely and at once.
    const NODES: u64 = 16_000;
    /// For a second look at a defence, which may only put off the loss, and for long and quiet wins.
    pub const CLOSER: u64 = 4 * Self::NODES;

    pub fn new(coach: Coach<'a>) -> Self {
        Self { coach: coach.with_nodes(Self::NODES), quotas: quotas(), shapes: HashSet::new(), puzzles: Vec::new() }
    }

    pub fn still_wanted(&self) -> usize {
        self.quotas.iter().map(|quota| quota.count).sum()
    }

    /// Adds a puzzle, unless one like it is there. A hard one is played out, which settles its length.
    pub fn keep(&mut self, mut puzzle: Puzzle) {
        if puzzle.is_hard() && puzzle.solution.is_empty() {
            let Some(solution) = self.solution(puzzle.problem()) else { return };
            puzzle.length = moves_to_win(&solution);
            puzzle.solution = solution;
            let starts_quietly = !forcing_moves(&puzzle.problem()).contains(&puzzle.solution[0]);
            let is_wanted = puzzle.is_hard() && self.wants(puzzle.kind, puzzle.length, puzzle.rule);
            if !is_wanted || (puzzle.kind == PuzzleKind::Quiet && !starts_quietly) {
                return;
            }
        }
        if !self.shapes.insert(Symmetry::shape(&puzzle.problem().board)) {
            return;
        }
        let is_clean = puzzle.moves.len() <= CLEAN_STONES;
        let has_room =
            |quota: &&mut Quota| quota.takes(puzzle.kind, puzzle.length, puzzle.rule) && (is_clean || !quota.is_clean);
        if let Some(quota) = self.quotas.iter_mut().find(has_room) {
            quota.count -= 1;
        }
        self.puzzles.push(puzzle);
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
                let mut puzzle =
                    Puzzle { id: 0, kind, length, rule, size, moves: moves[..=index].to_vec(), solution: Vec::new() };
                let must_be_clean = self.quotas.iter().all(|quota| quota.is_clean || !quota.takes(kind, length, rule));
                if must_be_clean {
                    puzzle = self.cleaned(puzzle);
                }
                if !must_be_clean || puzzle.moves.len() <= CLEAN_STONES {
                    puzzle.id = puzzle_id(&Symmetry::shape(&puzzle.problem().board));
                    self.keep(puzzle);
                }
                return;
            }
        }
    }

    /// Takes off a stone of each colour, the furthest from the action first, while the puzzle stays what it is.
    fn cleaned(&mut self, mut puzzle: Puzzle) -> Puzzle {
        const MOST_FAILURES: usize = 12;
        let Some(&key) = self.coach.assess(&puzzle.problem()).line.first() else { return puzzle };
        let mut failures = 0;
        'shrinking: while puzzle.moves.len() >= STONES.start() + 2 {
            for moves in without_a_pair(&puzzle.moves, key) {
                let smaller = Puzzle { moves, ..puzzle.clone() };
                if self.classify(&smaller.problem()) == Some((puzzle.kind, puzzle.length)) {
                    puzzle = smaller;
                    continue 'shrinking;
                }
                failures += 1;
                if failures > MOST_FAILURES {
                    break;
                }
            }
            break;
        }
        puzzle
    }

    /// The quickest win that long searches find, against the longest defence that they find.
    fn solution(&mut self, mut problem: Problem) -> Option<Vec<Point>> {
        self.coach.searcher.forget();
        let mut coach = self.coach.spending(5 * Self::CLOSER);
        let mut line = Vec::new();
        loop {
            let proof = coach.assess(&problem).win?;
            if proof.by_fours {
                return Some([line, proof.line].concat());
            }
            let attack = proof.line[0];
            let defence = *coach.prove_loss(&problem.after(attack), 4 * coach.nodes)?.first()?;
            line.extend([attack, defence]);
            problem = problem.after(attack).after(defence);
        }
    }

    fn wants(&self, kind: PuzzleKind, length: usize, rule: Rule) -> bool {
        self.quotas.iter().any(|quota| quota.takes(kind, length, rule))
    }

    fn wants_any(&self, kind: PuzzleKind, mut lengths: RangeInclusive<usize>, rule: Rule) -> bool {
        lengths.any(|length| self.wants(kind, length, rule))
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
            && self.wants(PuzzleKind::Defence, threat.moves, problem.rule)
            && self.coach.only_defence(problem).is_some()
        {
            self.coach.searcher.forget();
            self.closer().only_defence(problem)?;
            return Some((PuzzleKind::Defence, threat.moves));
        }
        self.classify_attack(problem)
    }

    fn closer(&mut self) -> Coach<'_> {
        self.coach.spending(Self::CLOSER)
    }

    fn classify_fours(&mut self, problem: &Problem, proof: &Proof) -> Option<(PuzzleKind, usize)> {
        let (&last, earlier) = proof.line.split_last()?;
        let kind = if problem.after_all(earlier).makes_five(last) { PuzzleKind::Fours } else { PuzzleKind::Trap };
        if !self.wants(kind, proof.moves, problem.rule) {
            return None;
        }
        // A long row of fours is no puzzle if something simpler wins.
        let coach = &mut self.coach;
        let quickest = coach.searcher.search(problem, &Limits::judge(coach.nodes), coach.stop).score();
        let plies = plies_left(quickest).unwrap_or(u32::MAX);
        (plies as usize >= proof.line.len()).then_some((kind, proof.moves))
    }

    /// A win that fours alone do not reach.
    fn classify_attack(&mut self, problem: &Problem) -> Option<(PuzzleKind, usize)> {
        let rule = problem.rule;
        let wants_short = self.wants_any(PuzzleKind::Threes, 1..=LONG - 1, rule);
        let wants_hard = self.wants(PuzzleKind::Threes, LONG, rule) || self.wants(PuzzleKind::Quiet, LONG, rule);
        let glance = self.coach.searcher.search(problem, &Limits::judge(600), self.coach.stop).score();
        if !(wants_short || wants_hard) || win_chance(glance) <= 0.9 {
            return None;
        }
        let mut proof = self.coach.win_by_search(problem);
        if proof.is_none() && wants_hard {
            proof = self.closer().win_by_search(problem);
        }
        let proof = proof?;
        // A forced defence that happens to win is no quiet key.
        let forcing = forcing_moves(problem);
        let is_quiet = !forcing.contains(&proof.line[0]) && !Position::new(problem).faces_three();
        let kind = if is_quiet { PuzzleKind::Quiet } else { PuzzleKind::Threes };
        let is_length_sure = proof.moves == moves_to_win(&proof.line) || is_quiet || proof.moves >= LONG;
        if !is_length_sure || !self.wants(kind, proof.moves, rule) {
            return None;
        }
        let effort = Effort::nodes(20 * self.coach.nodes, self.coach.stop);
        if solve_by_fours(problem, effort).verdict != Verdict::NoWin {
            return None;
        }
        if is_quiet && !forcing.is_empty() && self.quickest_win(problem, forcing).is_some() {
            return None;
        }
        if !is_quiet && proof.moves < LONG {
            return Some((kind, proof.moves));
        }
        let length = self.quickest_win(problem, Vec::new())?.min(proof.moves);
        let is_hard = is_quiet || length >= LONG;
        (is_hard && self.wants(kind, length, rule)).then_some((kind, length))
    }

    /// The moves in the shortest win that a long search finds, starting with one of `only` unless that is empty.
    fn quickest_win(&mut self, problem: &Problem, only: Vec<Point>) -> Option<usize> {
        let limits = Limits { only, proof: true, ..Limits::judge(10 * Self::CLOSER) };
        let score = self.coach.searcher.search(problem, &limits, self.coach.stop).score();
        moves_left(score).filter(|_| score > 0).map(|moves| moves as usize)
    }
}

/// The moves that make a three or a four.
fn forcing_moves(problem: &Problem) -> Vec<Point> {
    let is_forcing = |&point: &Point| Shape::made_by(problem, point).is_some_and(|shape| shape.kind.is_forcing());
    problem.board.vacant().filter(is_forcing).collect()
}

/// The lists that lack one stone of each colour, those that lack the furthest from `key` first. The last move stays.
fn without_a_pair(moves: &[Point], key: Point) -> Vec<Vec<Point>> {
    let removable = 0..moves.len() - 1;
    let mut pairs = Vec::new();
    for black in removable.clone().step_by(2) {
        pairs.extend(removable.clone().skip(1).step_by(2).map(|white| (black, white)));
    }
    pairs.sort_by_key(|&(black, white)| Reverse(moves[black].distance(key) + moves[white].distance(key)));
    let without = |(black, white): (usize, usize)| {
        let mut blacks = moves.iter().step_by(2).filter(|&&stone| stone != moves[black]);
        let mut whites = moves.iter().skip(1).step_by(2).filter(|&&stone| stone != moves[white]);
        let in_turn = |index: usize| if Colour::after(index) == Colour::Black { blacks.next() } else { whites.next() };
        (0..moves.len() - 2).filter_map(in_turn).copied().collect()
    };
    pairs.into_iter().map(without).collect()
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
