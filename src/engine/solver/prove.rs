//! Tries each way to prove a win in turn: by fours, by playing out every line, and by the main search.

use super::{
    effort::{Effort, Solution, Verdict},
    exhaustive, fours,
    replay::ends_in_a_win,
};
use crate::{
    engine::{
        Budget, Limits, Problem, Searcher,
        position::Position,
        score::{is_decided, is_loss, is_win, plies_left},
        shape::Threat,
    },
    rules::Point,
};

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
    /// Looks for a win of any kind.
    pub fn solve(&mut self, problem: &Problem, effort: Effort) -> Solution {
        replayed(problem, self.prove(problem, effort))
    }

    fn prove(&mut self, problem: &Problem, mut effort: Effort) -> Solution {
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
        let limits = Limits {
            time: effort.time_left().map(Budget::exactly),
            proof: true,
            ..Limits::judge(effort.most_nodes.saturating_sub(effort.nodes))
        };
        let analysis = self.search(problem, &limits, effort.stop);
        effort.nodes += analysis.nodes;
        // The root of a search does not consider renju's pass, but a pass is no way to win a lost position.
        let verdict = match analysis.best() {
            Some(first) if is_win(analysis.score()) => self.play_out(problem, first, &mut effort),
            _ if is_loss(analysis.score()) => Verdict::NoWin,
            _ if position.vacancies() <= exhaustive::FEASIBLE => exhaustive::solve(position, &mut effort),
            _ => Verdict::Unknown,
        };
        Solution { most_plies: plies_left(analysis.score()), ..effort.solution(verdict) }
    }

    /// Follows a proved win to its end. The table holds most of it, so each step is a short search.
    fn play_out(&mut self, start: &Problem, first: Point, effort: &mut Effort) -> Verdict {
        let mut problem = start.clone();
        let mut line = Vec::new();
        let mut next = first;
        loop {
            let five = Position::new(&problem).threat(next.into(), problem.to_move) == Threat::Five;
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

    fn next_in_proof(&mut self, problem: &Problem, attacking: bool, effort: &mut Effort) -> Option<Point> {
        let nodes = if attacking { 2_000_000 } else { 5_000 };
        // A deeper pass is tried only if the table has lost this part of the proof.
        for depth in [Some(2), None] {
            let limits =
                Limits { proof: true, depth, time: effort.time_left().map(Budget::exactly), ..Limits::judge(nodes) };
            let analysis = self.search(problem, &limits, effort.stop);
            effort.nodes += analysis.nodes;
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
