//! Threads that share a search lose no move between them, and prove nothing false.

use std::collections::HashMap;

use super::{
    Limits, Searcher,
    claims::{Claim, Claims},
    node::{Kind, Node},
    ordering::Choice,
    params::PLY,
    table::{Bound, Entry},
    worker::Worker,
};
use crate::{
    engine::{
        grid::Cell,
        position::Position,
        score::{INFINITE, is_decided, is_win},
        tests::{RULES, after, brute_force, random},
    },
    rules::Rule,
    testing::{NEVER, points},
};

fn two_threads() -> Limits {
    Limits { threads: 2, ..Limits::default() }
}

fn four_moves() -> Vec<Choice> {
    points("g7g8g9h9").iter().map(|&point| Choice { cell: point.into(), surprise: 0 }).collect()
}

#[test]
fn a_position_is_claimed_once_and_only_until_the_claim_is_dropped() {
    let claims = Claims::new();
    let claim = claims.claim(7);
    assert!(claims.holds(7) && !claims.holds(8));
    assert!(claims.claim(7).is_none());
    assert!(claims.holds(7));
    drop(claim);
    assert!(!claims.holds(7));
}

#[test]
fn claimed_moves_come_last_and_keep_their_numbers() {
    let searcher = Searcher::with_table(0);
    let limits = two_threads();
    let shared = searcher.shared(&limits, &NEVER);
    let mut worker = Worker::new(&shared, Position::new(&after(Rule::Freestyle, "h8")), false);
    let moves = four_moves();
    let claims = shared.claims.as_ref().unwrap();
    let _others = [0, 2].map(|index| claims.claim(worker.position.key_after(moves[index].cell)).unwrap());
    for (kind, wanted) in [(Kind::Principal, [1, 2, 4, 3]), (Kind::Cut, [1, 2, 4, 3]), (Kind::All, [2, 4, 1, 3])] {
        let mut agenda = worker.agenda(Node { kind, depth: 4 * PLY, alpha: 0, beta: 1 });
        let mut numbers = Vec::new();
        while let Some(turn) = agenda.next(&mut worker, |_, agenda| moves.get(agenda.listed()).copied()) {
            assert_eq!(turn.choice.cell, moves[turn.number - 1].cell);
            numbers.push(turn.number);
        }
        assert_eq!(numbers, wanted);
    }
}

#[test]
fn a_move_that_is_put_off_is_taken_as_soon_as_its_claim_ends() {
    let searcher = Searcher::with_table(0);
    let limits = two_threads();
    let shared = searcher.shared(&limits, &NEVER);
    let mut worker = Worker::new(&shared, Position::new(&after(Rule::Freestyle, "h8")), false);
    let moves = four_moves();
    let claim = shared.claims.as_ref().unwrap().claim(worker.position.key_after(moves[0].cell));
    let mut agenda = worker.agenda(Node { kind: Kind::All, depth: 4 * PLY, alpha: 0, beta: 1 });
    let mut next = || agenda.next(&mut worker, |_, agenda| moves.get(agenda.listed()).copied()).unwrap().number;
    assert_eq!(next(), 2);
    drop(claim);
    assert_eq!([next(), next(), next()], [1, 3, 4]);
}

#[test]
fn only_a_thread_that_plays_in_company_takes_a_principal_score_from_the_table() {
    let node = Node { kind: Kind::Principal, depth: 5 * PLY, alpha: -INFINITE, beta: INFINITE };
    let ranking = Limits { ranks: true, ..two_threads() };
    for (limits, takes_it) in [(two_threads(), true), (Limits::default(), false), (ranking, false)] {
        let searcher = Searcher::with_table(Searcher::SMALL_TABLE);
        let shared = searcher.shared(&limits, &NEVER);
        let mut worker = Worker::new(&shared, Position::new(&after(Rule::Standard, "h8h9j10i9")), false);
        worker.store(Entry { cell: Cell::NONE, score: 1234, eval: 0, depth: node.depth, bound: Bound::Exact });
        assert_eq!(worker.search(node) == 1234, takes_it, "{limits:?}");
    }
}

/// Claims about half of the positions within `plies` of this one, as a thread might that never finishes any.
fn claim_some<'a>(claims: &'a Claims, position: &mut Position, plies: u32, held: &mut Vec<Claim<'a>>) {
    if plies == 0 {
        return;
    }
    for cell in position.vacant().iter() {
        position.make(cell);
        if position.key() >> 63 == 0 {
            held.extend(claims.claim(position.key()));
        }
        claim_some(claims, position, plies - 1, held);
        position.unmake();
    }
}

#[test]
fn what_several_threads_prove_agrees_with_brute_force() {
    let limits = Limits { proof: true, threads: 3, ..Limits::judge(3000) };
    let mut proofs = 0;
    for seed in 0..3000 {
        let problem = random(RULES[seed as usize % 5], 7, 39 + seed as usize % 2, seed);
        let mut position = Position::new(&problem);
        if position.verdict().is_some() {
            continue;
        }
        let by_threads = Searcher::with_table(1 << 16).search(&problem, &limits, &NEVER).score();

        let searcher = Searcher::with_table(0);
        let shared = searcher.shared(&limits, &NEVER);
        let mut held = Vec::new();
        claim_some(shared.claims.as_ref().unwrap(), &mut position, 3, &mut held);
        let among_claims = Worker::new(&shared, position, false).deepen(1, &mut |_| {}).score();

        for score in [by_threads, among_claims].into_iter().filter(|&score| is_decided(score)) {
            let winner = if is_win(score) { problem.to_move } else { !problem.to_move };
            assert!(brute_force(&problem, winner, &mut HashMap::new()), "{score} in {problem:?}");
            proofs += 1;
        }
    }
    assert!(proofs > 50, "only {proofs} proofs");
}
