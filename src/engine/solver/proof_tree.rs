//! Grows one winning line into the attack against every sensible defence.

use std::collections::{HashSet, VecDeque};

use super::{Effort, Verdict, fours, prove::Shortener, replay::ends_in_a_win};
use crate::{
    engine::{Problem, Searcher, evaluator::Evaluator, grid::Cell, position::Position, shape::Threat},
    rules::{KeyedPosition, Point},
};

/// More moves than this are no help to a reader.
const MOST_MOVES: usize = 600;
const NODES_FOR_ONE_DEFENCE: u64 = 400_000;
const NODES_TO_SHORTEN: u64 = 30_000;
const NODES_FOR_FOURS: u64 = 2_000;
/// After a move that threatens no win by fours, so many of the network's favourites count as sensible.
const DEFENCES_TO_QUIET_MOVE: usize = 6;

/// A win against several defences, as lines from the same position.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct ProofTree {
    /// The main line comes first. The rules have replayed each to its end.
    pub lines: Vec<Vec<Point>>,
    /// Some sensible defences are left out, for want of room or time.
    pub is_cut_short: bool,
}

/// The defences that wait for an answer, each as the line that ends in it.
#[derive(Default)]
struct Waiting {
    blocks: VecDeque<Vec<Point>>,
    /// These mostly put off the end by a move, so they get the room that is left.
    fours: VecDeque<Vec<Point>>,
}

impl Searcher {
    /// `main_line` must be a proved win in `start`.
    pub fn grow_proof(&self, start: &Problem, main_line: &[Point], by_fours: bool, mut effort: Effort) -> ProofTree {
        let mut tree = ProofTree { lines: vec![main_line.to_vec()], is_cut_short: false };
        let mut move_count = main_line.len();
        let mut waiting = Waiting::default();
        self.note_other_defences(start, main_line, 0, &mut waiting, &mut effort);
        while let Some(mut line) = waiting.blocks.pop_front().or_else(|| waiting.fours.pop_front()) {
            if effort.has_run_out() {
                tree.is_cut_short = true;
                break;
            }
            let known = line.len();
            let problem = start.after_all(&line);
            let verdict = effort.limited_to(NODES_FOR_ONE_DEFENCE, |effort| {
                if by_fours {
                    fours::solve(Position::new(&problem), effort)
                } else {
                    self.prove_within(&problem, main_line.len().saturating_sub(known), effort)
                }
            });
            if let Verdict::Win(rest) = verdict {
                line.extend(rest);
            }
            if line.len() == known || !ends_in_a_win(start, &line) {
                tree.is_cut_short = true;
                continue;
            }
            move_count += line.len() - known + 1;
            if move_count > MOST_MOVES {
                tree.is_cut_short = true;
                break;
            }
            self.note_other_defences(start, &line, known, &mut waiting, &mut effort);
            tree.lines.push(line);
        }
        tree
    }

    /// A win that takes more than so many plies is shortened, as far as a short search can.
    fn prove_within(&self, problem: &Problem, plies: usize, effort: &mut Effort) -> Verdict {
        let solution = self.prove(problem, effort);
        match &solution.verdict {
            Verdict::Win(line) if line.len() > plies => {
                self.shorten(problem, solution, Shortener::Main { only: None }, NODES_TO_SHORTEN, effort).verdict
            }
            _ => solution.verdict,
        }
    }

    /// At each of the defender's turns in `line`, beyond its first `known` moves. Of twins only one is taken.
    fn note_other_defences(
        &self,
        start: &Problem,
        line: &[Point],
        known: usize,
        waiting: &mut Waiting,
        effort: &mut Effort,
    ) {
        for turn in (known + 1..line.len()).step_by(2) {
            let problem = start.after_all(&line[..turn]);
            let mut position = Position::new(&problem);
            let keyed = KeyedPosition::of(&problem.board, problem.to_move);
            let mut seen = HashSet::from([keyed.standard_point(line[turn])]);
            for cell in self.sensible_defences(&mut position, effort) {
                let Some(point) = cell.point().filter(|&point| seen.insert(keyed.standard_point(point))) else {
                    continue;
                };
                let is_four = position.threat(cell, problem.to_move) >= Threat::Four;
                let queue = if is_four { &mut waiting.fours } else { &mut waiting.blocks };
                queue.push_back([&line[..turn], &[point]].concat());
            }
        }
    }

    /// The moves that stop what the attacker threatens, or at least delay it.
    fn sensible_defences(&self, position: &mut Position, effort: &mut Effort) -> Vec<Cell> {
        if position.faces_four() {
            return position.blocks().to_vec();
        }
        let candidates = position.proof_candidates();
        let mut evaluator = Evaluator::new(self.network(), position);
        let ranked = evaluator.ranked(position, candidates.cells.iter());
        let mut defences: Vec<Cell> = ranked.iter().map(|rated| rated.cell).collect();
        if candidates.exact {
            return defences;
        }
        position.pass();
        let threat = plies_by_fours(position, effort);
        position.unmake();
        let Some(threat) = threat else {
            defences.truncate(DEFENCES_TO_QUIET_MOVE);
            return defences;
        };
        defences.retain(|&cell| {
            position.make(cell);
            let plies = plies_by_fours(position, effort);
            position.unmake();
            plies.is_none_or(|plies| plies > threat)
        });
        defences
    }
}

fn plies_by_fours(position: &Position, effort: &mut Effort) -> Option<usize> {
    match effort.limited_to(NODES_FOR_FOURS, |effort| fours::solve(position.clone(), effort)) {
        Verdict::Win(line) => Some(line.len()),
        Verdict::NoWin | Verdict::Unknown => None,
    }
}
