//! The shortcuts of the best-first search against a check that takes none.

use std::{collections::HashSet, sync::atomic::AtomicBool};

use super::{Limits, ProofGraph, Searcher, simulation::Model, worker::Worker};
use crate::{
    engine::{
        Effort, Problem, Resources, Verdict,
        position::Position,
        score::{is_win, plies_left},
        solve_by_fours,
        tests::{QUIET_WIN, RULES, after, best_first, legal_moves, random},
    },
    rules::{Point, Rule},
    testing::NEVER,
};

fn proof_limits() -> Limits {
    Limits { proof: true, ..Limits::default() }
}

fn small_searcher() -> Searcher {
    Searcher::with_table(2 * Searcher::SMALL_TABLE)
}

fn wins_by_fours(problem: &Problem) -> bool {
    matches!(solve_by_fours(problem, Effort::nodes(100_000, &NEVER)).verdict, Verdict::Win(_))
}

/// Every other one is renju, whose forbidden points are the likeliest to break a shortcut.
fn crowded(seed: u64) -> Problem {
    let rule = if seed.is_multiple_of(2) { Rule::Renju } else { RULES[seed as usize % 5] };
    random(rule, 9, 14 + (seed / 2) as usize % 27, seed)
}

/// The table leaves out evident moves, and fours that lead to them.
fn unstored_attack(searcher: &Searcher, position: Position) -> Option<Point> {
    let limits = proof_limits();
    let shared = searcher.shared(&limits, &NEVER);
    let mut worker = Worker::new(&shared, position, false);
    let by_fours = worker.win_by_fours().map(|(cell, _)| cell);
    worker.position.evident_move().or(by_fours)?.point()
}

/// Plays the table's attack against every legal move, and against renju's pass.
fn attack_wins(searcher: &Searcher, problem: &Problem, checked: &mut HashSet<u64>) -> bool {
    let position = Position::new(problem);
    if !checked.insert(position.key()) || wins_by_fours(problem) {
        return true;
    }
    let unstored = || unstored_attack(searcher, position);
    let Some(attack) = searcher.recall_proof(problem).or_else(unstored) else { return false };
    let defending = problem.after(attack);
    let defences = legal_moves(&defending);
    if !problem.is_legal(attack) || defences.iter().any(|&point| defending.makes_five(point)) {
        return false;
    }
    let pass = (problem.rule == Rule::Renju).then(|| defending.passed());
    let mut answers = defences.iter().map(|&point| defending.after(point)).chain(pass);
    answers.all(|next| attack_wins(searcher, &next, checked))
}

#[test]
fn a_move_outside_the_zone_of_a_threat_loses_to_fours() {
    let searcher = small_searcher();
    let limits = proof_limits();
    let shared = searcher.shared(&limits, &NEVER);
    let mut zones = 0;
    for problem in (0..6000).map(crowded) {
        let position = Position::new(&problem);
        if position.verdict().is_some() || position.faces_four() || position.candidates().exact {
            continue;
        }
        let Some(zone) = Worker::new(&shared, position, false).threat_zone() else { continue };
        zones += 1;
        for point in legal_moves(&problem).into_iter().filter(|&point| !zone.cells.contains(point.into())) {
            assert!(wins_by_fours(&problem.after(point)), "{point} holds in {problem:?}");
        }
    }
    assert!(zones > 100, "only {zones} zones");
}

#[test]
fn a_best_first_proof_answers_every_move_and_a_poor_model_proves_nothing_false() {
    let mut proofs = 0;
    let mut simulated = 0;
    let mut spoiled = 0;
    for seed in 0..1500 {
        let problem = crowded(seed);
        if Position::new(&problem).verdict().is_some() || wins_by_fours(&problem) {
            continue;
        }
        let searcher = small_searcher();
        if !is_win(best_first(&searcher, &problem, 2_000).score()) {
            continue;
        }
        proofs += 1;
        assert!(attack_wins(&searcher, &problem, &mut HashSet::new()), "{problem:?}");

        let limits = proof_limits();
        let shared = searcher.shared(&limits, &NEVER);
        let extra_stones: Vec<Point> = legal_moves(&problem.passed());
        for &point in extra_stones.iter().step_by(12).filter(|&&point| !problem.passed().makes_five(point)) {
            let similar = problem.passed().after(point);
            let position = Position::new(&similar);
            let model = Model::between(position.key(), Position::new(&problem).key());
            if Worker::new(&shared, position, false).simulate(model).is_some() {
                simulated += 1;
                assert!(attack_wins(&searcher, &similar, &mut HashSet::new()), "{similar:?}");
            } else {
                spoiled += 1;
            }
        }
    }
    assert!(proofs > 50 && simulated > 50 && spoiled > 20, "{proofs}, {simulated} and {spoiled}");
}

#[test]
fn an_attack_proves_more_wins_than_a_plain_search_and_no_defence_escapes_them() {
    let proves = |problem: &Problem, attacks, nodes| {
        let limits = Limits { attacks, nodes: Some(nodes), ..proof_limits() };
        let analysis = small_searcher().search(problem, &limits, &NEVER);
        analysis.best().filter(|_| is_win(analysis.score()))
    };
    let mut only_by_attack = 0;
    let mut only_plainly = 0;
    for seed in 0..2500 {
        let problem = random(Rule::Renju, 11, 16 + seed as usize % 12, seed);
        if Position::new(&problem).verdict().is_some() || wins_by_fours(&problem) {
            continue;
        }
        match (proves(&problem, true, 2000), proves(&problem, false, 2000)) {
            (Some(first), None) => {
                only_by_attack += 1;
                let defending = problem.after(first);
                let mut searcher = small_searcher();
                let defences = legal_moves(&defending).into_iter().map(|defence| defending.after(defence));
                for next in defences.chain([defending.passed()]) {
                    assert!(searcher.proves_win(&next, Effort::nodes(1_000_000, &NEVER)), "{next:?}");
                }
            }
            (None, Some(_)) => only_plainly += 1,
            _ => {}
        }
    }
    assert!(only_by_attack > 5 + only_plainly, "{only_by_attack} and {only_plainly}");
}

#[test]
fn an_attack_that_proves_nothing_leaves_no_trace_on_a_later_search() {
    let even = after(Rule::Renju, "h8h9");
    let plain = Limits { depth: Some(6), ..proof_limits() };
    let fresh = Searcher::default().search(&even, &plain, &NEVER);
    let mut used = Searcher::default();
    used.search(&even, &Limits { attacks: true, ..plain.clone() }, &NEVER);
    let later = used.search(&even, &plain, &NEVER);
    assert_eq!((later.score(), later.best()), (fresh.score(), fresh.best()));
}

#[test]
fn a_bound_on_the_length_of_a_best_first_win_is_kept() {
    let mut shortened = 0;
    for problem in (0..1000).map(crowded) {
        let searcher = small_searcher();
        let Some(plies) = plies_left(best_first(&searcher, &problem, 2_000).score()) else {
            continue;
        };
        let limits = Limits { quicker_than: Some(plies), ..proof_limits() };
        let mut graph = ProofGraph::new(1 << 20);
        if let Some(fewer) =
            plies_left(searcher.search_best_first(&problem, &mut graph, 2_000, &limits, &NEVER).score())
        {
            assert!(fewer < plies, "{problem:?}");
            shortened += 1;
        }
    }
    assert!(shortened > 10, "{shortened}");
}

#[test]
fn the_solver_keeps_to_its_limits_on_any_number_of_threads_and_with_little_memory() {
    let even = after(Rule::Renju, "h8h9j10i9");
    for threads in 1..=4 {
        let resources = Resources { threads, graph_bytes: threads << 18 };
        let solution = small_searcher().solve(&even, Effort::nodes(200_000, &NEVER).using(resources));
        assert_eq!(solution.verdict, Verdict::Unknown);
        assert!(solution.nodes >= 190_000, "{}", solution.nodes);

        let stop = AtomicBool::new(true);
        let solution = small_searcher().solve(&even, Effort::nodes(u64::MAX, &stop).using(resources));
        assert_eq!(solution.verdict, Verdict::Unknown);
    }
}

#[test]
fn two_threads_find_a_win_with_a_quiet_first_move() {
    let problem = after(Rule::Renju, QUIET_WIN);
    let resources = Resources { threads: 2, graph_bytes: 100 << 20 };
    let solution = Searcher::default().solve(&problem, Effort::nodes(6_000_000, &NEVER).using(resources));
    assert!(matches!(solution.verdict, Verdict::Win(_)), "{solution:?}");
}
