//! Finds puzzles in games, and proves them.

use std::collections::{BTreeMap, HashSet};

use super::{Coach, Puzzle, PuzzleKind};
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
    room: BTreeMap<(PuzzleKind, usize), usize>,
    shapes: HashSet<Vec<(i32, i32, u8)>>,
    pub puzzles: Vec<Puzzle>,
}

impl<'a> Miner<'a> {
    /// A puzzle must yield to a small search, so that a player's try is answered surely and at once.
    const NODES: u64 = 16_000;
    /// For a second look at a defence, which may only put off the loss.
    pub const CLOSER: u64 = 4 * Self::NODES;

    pub fn new(coach: Coach<'a>) -> Self {
        let room = WANTED.into_iter().flat_map(|(kind, lengths, most)| {
            lengths.enumerate().map(move |(index, length)| ((kind, length), most * (10 - index) / 10))
        });
        Self { coach: coach.with_nodes(Self::NODES), room: room.collect(), shapes: HashSet::new(), puzzles: Vec::new() }
    }

    pub fn still_wanted(&self) -> usize {
        self.room.values().sum()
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
                let id = shape
                    .iter()
                    .fold(0, |hash, &(x, y, colour)| mix(hash ^ (x * 256 + y * 2 + i32::from(colour)) as u64));
                if self.shapes.insert(shape) {
                    self.room.entry((kind, length)).and_modify(|room| *room -= 1);
                    self.puzzles.push(Puzzle {
                        id: id as u32,
                        kind,
                        length,
                        rule,
                        size,
                        moves: moves[..=index].to_vec(),
                    });
                }
                return;
            }
        }
    }

    fn classify(&mut self, problem: &Problem) -> Option<(PuzzleKind, usize)> {
        let (coach, position) = (&mut self.coach, Position::new(problem));
        let wants =
            |kind, length| self.room.get(&(kind, length)).is_some_and(|&room| room > 0).then_some((kind, length));
        let wants_any = |kind| self.room.iter().any(|(key, &room)| key.0 == kind && room > 0);
        if position.faces_four() {
            return None;
        }
        coach.searcher.forget();
        if let Some(proof) = coach.win_by_fours(problem) {
            let end =
                proof.line[..proof.line.len() - 1].iter().fold(problem.clone(), |problem, &point| problem.after(point));
            let is_trap = !end.makes_five(*proof.line.last()?);
            let found = wants(if is_trap { PuzzleKind::Trap } else { PuzzleKind::Fours }, proof.moves)?;
            // A long row of fours is no puzzle if something simpler wins.
            let quickest = coach.searcher.search(problem, &Limits::judge(coach.nodes), coach.stop).score();
            let plies = plies_left(quickest).unwrap_or(u32::MAX);
            return (plies as usize >= proof.line.len()).then_some(found);
        }
        let threat = coach.win_by_fours(&problem.passed()).and_then(|threat| wants(PuzzleKind::Defence, threat.moves));
        if threat.is_some() && coach.only_defence(problem).is_some() {
            coach.searcher.forget();
            return Coach::new(coach.searcher, coach.stop).with_nodes(Self::CLOSER).only_defence(problem).and(threat);
        }
        let glance = coach.searcher.search(problem, &Limits::judge(600), coach.stop).score();
        let proof =
            (wants_any(PuzzleKind::Threes) && win_chance(glance) > 0.9).then(|| coach.win_by_search(problem))??;
        let needs_threes =
            || solve_by_fours(problem, Effort::nodes(20 * coach.nodes, coach.stop)).verdict == Verdict::NoWin;
        let is_length_sure = proof.moves == proof.line.len().div_ceil(2);
        wants(PuzzleKind::Threes, proof.moves).filter(|_| is_length_sure && needs_threes())
    }
}

impl Coach<'_> {
    /// The move that leaves a real game, if every other is proved to lose.
    pub(super) fn only_defence(&mut self, problem: &Problem) -> Option<Point> {
        let settles = |limits: Limits, coach: &mut Self| {
            let analysis = coach.searcher.search(problem, &Limits { lines: 2, ..limits }, coach.stop);
            let [best, second] = &analysis.lines[..] else { return None };
            (is_loss(second.score) && win_chance(best.score) > 0.25).then(|| best.moves[0])
        };
        settles(Limits::judge(self.nodes / 8), self)?;
        let defence = settles(Limits { proof: true, ..Limits::judge(4 * self.nodes) }, self)?;
        let reply = self.searcher.search(&problem.after(defence), &Limits::judge(20 * self.nodes), self.stop);
        (win_chance(reply.score()) < 0.8).then_some(defence)
    }
}
