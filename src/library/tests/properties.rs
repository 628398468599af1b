//! The library against a plain scan of the games, with no hashing.

use std::collections::HashMap;

use proptest::prelude::*;

use super::shelf::{Shelf, position_of, sgf_of};
use crate::{
    library::{Lookup, Position, Results, Search, place_in},
    rules::{Board, Colour, Point, Rule, Symmetry},
    testing::seeded,
};

struct Played {
    moves: Vec<Point>,
    winner: Option<Option<Colour>>,
}

/// Short games in the middle of the board, so that they often meet.
fn random_games(rng: &mut fastrand::Rng, size: u8) -> Vec<Played> {
    let is_central = |place: i32| (2 * place - i32::from(size - 1)).abs() <= 3;
    let mut middle: Vec<Point> =
        Board::new(size).unwrap().points().filter(|at| is_central(at.column()) && is_central(at.row())).collect();
    let game = |_| {
        rng.shuffle(&mut middle);
        let winner = rng.choice([None, Some(None), Some(Some(Colour::Black)), Some(Some(Colour::White))]).unwrap();
        Played { moves: middle[..rng.usize(1..=8)].to_vec(), winner }
    };
    (0..40).map(game).collect()
}

fn shelf_of(games: &[Played], size: u8) -> Shelf {
    let record = |(number, game): (usize, &Played)| {
        let result = match game.winner {
            Some(Some(Colour::Black)) => "RE[B+]",
            Some(Some(Colour::White)) => "RE[W+]",
            Some(None) => "RE[0]",
            None => "",
        };
        sgf_of(&format!("PB[{number}]{result}"), &game.moves, size)
    };
    let mut shelf = Shelf::new();
    shelf.add("games.sgf", games.iter().enumerate().map(record).collect::<String>());
    shelf
}

fn turned(moves: &[Point], symmetry: Symmetry, size: u8) -> Vec<Point> {
    moves.iter().map(|&point| symmetry.point(point, size)).collect()
}

/// The same stones in another order.
fn transposed(moves: &[Point], rng: &mut fastrand::Rng) -> Vec<Point> {
    let mut by_colour = [0, 1].map(|first| moves.iter().copied().skip(first).step_by(2).collect::<Vec<_>>());
    by_colour.iter_mut().for_each(|stones| rng.shuffle(stones));
    (0..moves.len()).map(|index| by_colour[index % 2][index / 2]).collect()
}

/// The results of the games that reach a position: in all, and for every point that is their next move in some turning.
fn scan(games: &[Played], position: &Position) -> (Results, HashMap<Point, Results>) {
    let size = position.board.size();
    let length = position.board.stones().count();
    let mut all = Results::default();
    let mut by_move: HashMap<Point, Results> = HashMap::new();
    for game in games.iter().filter(|game| game.moves.len() >= length) {
        let turnings = Symmetry::all().map(|symmetry| turned(&game.moves, symmetry, size));
        let matching: Vec<_> = turnings.filter(|moves| position_of(&moves[..length], size) == *position).collect();
        if !matching.is_empty() {
            all.count(game.winner);
        }
        let mut next: Vec<Point> = matching.iter().filter_map(|moves| moves.get(length).copied()).collect();
        next.sort();
        next.dedup();
        for point in next {
            by_move.entry(point).or_default().count(game.winner);
        }
    }
    (all, by_move)
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn a_game_is_found_from_every_symmetry_and_transposition(seed: u64, size in 5_u8..=25) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let games = random_games(&mut rng, size);
        let shelf = shelf_of(&games, size);
        for (number, game) in games.iter().enumerate().take(5) {
            for length in 0..=game.moves.len() {
                for symmetry in Symmetry::all() {
                    let moves = transposed(&turned(&game.moves[..length], symmetry, size), &mut rng);
                    let position = position_of(&moves, size);
                    let search = Search { position: Some(position.clone()), ..Search::default() };
                    let found = shelf.database.find(&search, 0..games.len()).unwrap();
                    let summary = found.games.iter().find(|summary| summary.black == number.to_string()).unwrap();

                    let record = shelf.database.game(summary.id).unwrap().unwrap();
                    let (node, turn) = place_in(&record, &position).unwrap();
                    prop_assert_eq!(position_of(&turned(&record.view(node).moves, turn, size), size), position);
                }
            }
        }
    }

    #[test]
    fn the_counts_agree_with_a_plain_scan(seed: u64, size in 5_u8..=25) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let games = random_games(&mut rng, size);
        let shelf = shelf_of(&games, size);
        for (game, symmetry) in games.iter().zip(Symmetry::all().cycle()) {
            let length = rng.usize(..=game.moves.len().min(4));
            let position = position_of(&turned(&game.moves[..length], symmetry, size), size);
            let (all, by_move) = scan(&games, &position);
            let lookup = Lookup { position, rule: Rule::Freestyle, with_other_rules: false, among: None };
            let exploration = shelf.database.explore(&lookup).unwrap();

            let mut explored = HashMap::new();
            for next in &exploration.next {
                for &point in next.twins.iter().chain([&next.point]) {
                    prop_assert!(explored.insert(point, next.results).is_none());
                }
            }
            prop_assert_eq!(explored, by_move);
            prop_assert_eq!(exploration.results, all);
            prop_assert_eq!(exploration.games.len(), all.games);
            prop_assert_eq!(shelf.database.explore(&Lookup { among: Some(Box::new(Search::default())), ..lookup }).unwrap().next, exploration.next);
        }
    }
}
