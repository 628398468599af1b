//! Tries each way to prove a win in turn: by fours, by playing out every line, by the main search and best first.

use super::{
    effort::{Effort, Solution, Verdict},
    exhaustive, fours,
    replay::ends_in_a_win,
};
use crate::{
    engine::{
        Analysis, Budget, Limits, Problem, Searcher,
        position::Position,
        score::{is_decided, is_loss, is_win, plies_left},
        search::ProofGraph,
    },
    rules::Point,
};

/// The main search goes first, since it finds most easy wins, and short ones.
const FIRST_LOOK: u64 = 100_000;
/// For the fours that end a line, which the table does not hold.
const NODES_FOR_FOURS: u64 = 20_000;
/// Each search that looks for a quicker win may take as many nodes as the first win took, or this many.
const SHORTENING_NODES: u64 = 200_000;

/// The search that looks for a quicker win.
#[derive(Clone, Copy)]
pub(super) enum Shortener {
    Main { only: Option<Point> },
    BestFirst,
}

/// Looks for a win by continuous fours.
pub(crate) fn solve_by_fours(problem: &Problem, mut effort: Effort) -> Solution {
    let verdict = fours::solve(Position::new(problem), &mut effort);
    replayed(problem, effort.solution(verdict))
}

/// No line is shown that the rules themselves do not bear out.
fn replayed(problem: &Problem, solution: Solution) -> Solution {
    let is_flawed = matches!(&solution.verdict, Verdict::Win(line) if !ends_in_a_win(problem, line));
    debug_assert!(!is_flawed, "{solution:?} in {problem:?}");
    if is_flawed { Solution { verdict: Verdict::Unknown, most_plies: None, ..solution } } else { solution }
}

impl Searcher {
    /// Looks for a win of any kind, and then for a quicker one.
    pub fn solve(&mut self, problem: &Problem, mut effort: Effort) -> Solution {
        self.start_task();
        let mut solution = self.prove(problem, &mut effort);
        if let Verdict::Win(line) = &solution.verdict {
            let first = line[0];
            let share = effort.nodes.max(SHORTENING_NODES).min(effort.nodes_left() / 3) / 2;
            if effort.nodes > FIRST_LOOK {
                solution = self.shorten(problem, solution, Shortener::BestFirst, 2 * share, &mut effort);
            }
            // The same first move is tried by itself, since it may be one that the main search would prune.
            for only in [Some(first), None] {
                solution = self.shorten(problem, solution, Shortener::Main { only }, share, &mut effort);
            }
        }
        replayed(problem, Solution { nodes: effort.nodes, ..solution })
    }

    /// Whether a win is proved, however long it may be.
    pub fn proves_win(&mut self, problem: &Problem, mut effort: Effort) -> bool {
        self.start_task();
        matches!(replayed(problem, self.prove(problem, &mut effort)).verdict, Verdict::Win(_))
    }

    pub(super) fn prove(&self, problem: &Problem, effort: &mut Effort) -> Solution {
        let position = Position::new(problem);
        let share = effort.most_nodes.min(200_000) / 8;
        let by_fours = effort.limited_to(share, |effort| fours::solve(position.clone(), effort));
        if matches!(by_fours, Verdict::Win(_)) {
            return effort.solution(by_fours);
        }
        if exhaustive::is_feasible(&position) {
            let share = if position.vacancies() <= exhaustive::SURELY_FEASIBLE { u64::MAX / 2 } else { 50_000 };
            match effort.limited_to(share, |effort| exhaustive::solve(position.clone(), effort)) {
                Verdict::Unknown => {}
                verdict => return effort.solution(verdict),
            }
        }
        let analysis = effort.search(self, problem, &effort.limits(FIRST_LOOK));
        if is_decided(analysis.score()) {
            return self.conclude(problem, &analysis, effort);
        }
        if position.vacancies() <= exhaustive::FEASIBLE {
            let verdict = exhaustive::solve(position, effort);
            return effort.solution(verdict);
        }
        match self.take_turns(problem, effort) {
            Some(analysis) => self.conclude(problem, &analysis, effort),
            None => effort.solution(Verdict::Unknown),
        }
    }

    /// Lowers the bound on a win's length until a proof fails. What is in hand is kept if the effort runs out.
    pub(super) fn shorten(
        &self,
        problem: &Problem,
        mut solution: Solution,
        shortener: Shortener,
        nodes: u64,
        effort: &mut Effort,
    ) -> Solution {
        let last_node = effort.nodes + nodes;
        while let Verdict::Win(line) = &solution.verdict
            && let plies = solution.most_plies.unwrap_or(line.len() as u32)
            && plies > 3
            && effort.nodes < last_node
        {
            let limits = Limits {
                quicker_than: Some(plies),
                time: effort.time_left().map(|left| Budget::exactly(left / 2)),
                ..effort.limits(last_node - effort.nodes)
            };
            let analysis = match shortener {
                Shortener::Main { only } => {
                    effort.search(self, problem, &Limits { only: Vec::from_iter(only), ..limits })
                }
                Shortener::BestFirst => {
                    let mut graph = ProofGraph::new(effort.resources.graph_bytes);
                    effort.search_best_first(self, problem, &mut graph, u64::MAX, &limits)
                }
            };
            if !is_win(analysis.score()) {
                break;
            }
            let quicker = self.conclude(problem, &analysis, effort);
            if quicker.verdict == Verdict::Unknown {
                break;
            }
            solution = quicker;
        }
        solution
    }

    /// The solution that a decided search gives.
    fn conclude(&self, problem: &Problem, analysis: &Analysis, effort: &mut Effort) -> Solution {
        // The root of a search does not consider renju's pass, but a pass is no way to win a lost position.
        let verdict = if is_loss(analysis.score()) {
            Verdict::NoWin
        } else {
            let first = analysis.best().or_else(|| self.next_in_proof(problem, true, effort));
            first.map_or(Verdict::Unknown, |first| self.play_out(problem, first, effort))
        };
        Solution { most_plies: plies_left(analysis.score()), ..effort.solution(verdict) }
    }

    /// Follows a proved win to its end. The table holds most of it, so each step is a short search.
    fn play_out(&self, start: &Problem, first: Point, effort: &mut Effort) -> Verdict {
        let mut problem = start.clone();
        let mut line = Vec::new();
        let mut next = first;
        loop {
            let five = problem.makes_five(next);
            line.push(next);
            problem.play(next);
            let position = Position::new(&problem);
            let attacking = problem.to_move == start.to_move;
            if five || (!attacking && position.is_trapped()) {
                return Verdict::Win(line);
            }
            // In caro a four may have several blocks, and the proof may rest on any one of them.
            let has_choice = position.verdict().is_none() && position.faces_four() && position.blocks().len() > 1;
            let evident = if has_choice { None } else { position.evident_move().and_then(|cell| cell.point()) };
            match evident.or_else(|| self.next_in_proof(&problem, attacking, effort)) {
                Some(point) => next = point,
                None => return Verdict::Unknown,
            }
        }
    }

    fn next_in_proof(&self, problem: &Problem, attacking: bool, effort: &mut Effort) -> Option<Point> {
        if let Some(point) = self.recall_proof(problem) {
            return Some(point);
        }
        // A proof that is in hand is worth a few nodes more than the effort allows.
        if attacking {
            let by_fours = solve_by_fours(problem, Effort::nodes(NODES_FOR_FOURS, effort.stop));
            effort.nodes += by_fours.nodes;
            if let Verdict::Win(line) = by_fours.verdict {
                return line.first().copied();
            }
        }
        let nodes = if attacking { 2_000_000 } else { 5_000 };
        // A deeper pass is tried only if the table has lost this part of the proof.
        for depth in [Some(2), None] {
            let limits = Limits { depth, nodes: Some(nodes), ..effort.limits(nodes) };
            let analysis = effort.search(self, problem, &limits);
            let any_move_will_do = !attacking && depth.is_none();
            if let Some(best) = analysis.best()
                && (is_decided(analysis.score()) || any_move_will_do)
            {
                return Some(best);
            }
        }
        None
    }
}
