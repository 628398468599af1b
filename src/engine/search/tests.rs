//! What the parts of the search promise each other.

use super::{
    node::{Kind, Node},
    params::PLY,
    picker::Picker,
    table::{Bound, Entry, Table},
    worker::Worker,
    *,
};
use crate::{
    engine::{
        grid::Cell,
        network::Prediction,
        position::Position,
        score::{INFINITE, is_loss, is_win, win_at},
        tests::{after, random},
    },
    rules::Rule,
    testing::NEVER,
};

#[test]
fn an_interrupted_search_never_plays_a_move_that_it_has_refuted_while_others_stand() {
    let mut close_calls = 0;
    for seed in 0..1500 {
        let problem = random(Rule::Freestyle, 15, 12 + seed as usize % 8, seed / 10);
        let position = Position::new(&problem);
        if position.verdict().is_some() || position.faces_four() {
            continue;
        }
        let searcher = Searcher::with_table(Searcher::SMALL_TABLE);
        let limits = Limits::judge(256 * (1 + seed % 10));
        let shared = searcher.shared(&limits, &NEVER);
        let mut worker = Worker::new(&shared, position.clone(), false);
        let analysis = worker.deepen(1, &mut |_| {});
        let mut is_refuted = |cell: Cell| {
            worker.position.make(cell);
            let reply = worker.probe();
            worker.position.unmake();
            reply.is_some_and(|entry| entry.is_proof() && is_win(entry.score))
        };
        let refuted = position.legal_candidates().iter().filter(|&cell| is_refuted(cell)).count();
        if refuted > 0 && !is_loss(analysis.score()) {
            close_calls += 1;
            assert!(!is_refuted(analysis.best().unwrap().into()), "seed {seed}: {analysis:?} in {problem:?}");
        }
    }
    assert!(close_calls > 50, "{close_calls}");
}

#[test]
fn the_move_that_makes_five_scores_as_a_win_whatever_the_enemy_threatens() {
    for moves in ["h8a1i8a2j8a3k8a4", "h8a1i8b1j8c1k8g8"] {
        let problem = after(Rule::Freestyle, moves);
        let analysis = Searcher::default().search(&problem, &Limits::default(), &NEVER);
        assert!(problem.makes_five(analysis.best().unwrap()));
        assert_eq!(analysis.score(), win_at(1));
    }
}

#[test]
fn the_table_keeps_the_quickest_proof() {
    let table = Table::new(0);
    let win = |plies| Entry { cell: Cell::NONE, score: win_at(plies), eval: 0, depth: 16, bound: Bound::Lower };
    for plies in [9, 5, 11] {
        table.store(7, Prediction::Outcome, 0, win(plies));
    }
    table.store(7, Prediction::Outcome, 0, Entry { score: 40, depth: 400, bound: Bound::Exact, ..win(1) });
    assert_eq!(table.probe(7, Prediction::Outcome, 0).unwrap().score, win_at(5));
}

#[test]
fn an_upper_bound_within_a_wide_window_is_not_taken_for_a_win() {
    let searcher = Searcher::with_table(Searcher::SMALL_TABLE);
    let limits = Limits { proof: true, ..Limits::default() };
    let shared = searcher.shared(&limits, &NEVER);
    let mut worker = Worker::new(&shared, Position::new(&after(Rule::Renju, "h8h9")), false);
    worker.store(Entry { cell: Cell::NONE, score: win_at(21), eval: 0, depth: 9 * PLY, bound: Bound::Upper });
    // The reply to renju's pass is searched like this.
    let node = Node { kind: Kind::Cut, depth: 2 * PLY, alpha: -INFINITE, beta: INFINITE };
    assert!(!is_win(worker.search(node)));
}

#[test]
fn the_search_gets_by_at_either_end_of_every_range() {
    let problem = after(Rule::Renju, "h8h9j10i9g9i7i8j8");
    for seed in 0..40 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut searcher = Searcher::with_table(Searcher::SMALL_TABLE);
        for dial in Params::DIALS {
            assert!(dial.range.contains((dial.value)(&mut searcher.params)), "{}", dial.name);
            *(dial.value)(&mut searcher.params) = if rng.bool() { *dial.range.start() } else { *dial.range.end() };
        }
        assert!(searcher.search(&problem, &Limits::judge(5000), &NEVER).depth > 1);
    }
}

#[test]
fn a_win_by_fours_is_found_at_depth_one_whatever_the_policy_thinks() {
    let limits = Limits { depth: Some(1), thorough: true, ..Limits::default() };
    let mut wins = 0;
    for seed in 0..1500 {
        let rule = [Rule::Freestyle, Rule::Renju][seed as usize % 2];
        let problem = random(rule, 15, 20 + seed as usize % 30, seed);
        let position = Position::new(&problem);
        if position.verdict().is_some() || position.faces_four() {
            continue;
        }
        let mut searcher = Searcher::with_table(0);
        searcher.params.surprise_base = 0;
        searcher.params.surprise_slope = 0;
        let shared = searcher.shared(&limits, &NEVER);
        let mut worker = Worker::new(&shared, position, false);
        if worker.win_by_fours().is_none() {
            continue;
        }
        wins += 1;
        assert!(is_win(worker.deepen(1, &mut |_| {}).score()), "at the root of {problem:?}");
        searcher.forget();
        let shared = searcher.shared(&limits, &NEVER);
        let mut worker = Worker::new(&shared, Position::new(&problem), false);
        let node = Node { kind: Kind::Principal, depth: PLY, alpha: -INFINITE, beta: INFINITE };
        assert!(is_win(worker.search(node)), "at an inner node of {problem:?}");
    }
    assert!(wins > 20, "{wins}");
}

#[test]
fn a_desperate_proof_gets_every_move_that_might_not_lose_once() {
    let limits = Limits { proof: true, ..Limits::default() };
    for seed in 0..300 {
        let position = Position::new(&random(Rule::Renju, 15, 6 + seed as usize % 30, seed));
        if position.verdict().is_some() || position.faces_four() {
            continue;
        }
        let searcher = Searcher::with_table(0);
        let shared = searcher.shared(&limits, &NEVER);
        let mut worker = Worker::new(&shared, position.clone(), false);
        let zone = worker.threat_zone();
        let plies = zone.as_ref().map(|zone| zone.plies);
        let cells = zone.map_or(position.vacant(), |zone| zone.cells);
        let wanted: Vec<Cell> = cells.iter().filter(|&cell| position.is_legal(cell)).collect();
        // The second visit finds the shortlist in the table.
        for hint in [Cell::NONE, wanted.last().copied().unwrap_or(Cell::NONE)] {
            let mut picker = Picker::new(&worker, hint, 500, 0);
            let mut picked = Vec::new();
            while let Some(choice) = picker.next(&mut worker, true) {
                picked.push(choice.cell);
            }
            picked.sort();
            assert!(picked.is_sorted_by(|a, b| a < b), "seed {seed}");
            assert!(picked.iter().all(|&cell| position.is_legal(cell)), "seed {seed}");
            // The policy's favourites come before a zone is looked for, and may lie outside it.
            picked.retain(|&cell| cells.contains(cell));
            assert_eq!(picked, wanted, "seed {seed}");
            assert_eq!(picker.plies_if_unlisted, plies);
            picker.finish(&mut worker);
        }
    }
}
