//! The book's file, its advice, and how it is made.

use std::collections::{HashMap, HashSet};

use super::{
    file::{BookError, position_after},
    *,
};
use crate::{
    engine::{Computer, Level, Player, Problem, Searcher, Thinking},
    rules::{Action, Decision, Game, Opening, Point, RenjuOpening, Rule, Setup, State, Symmetry},
    testing::{NEVER, opened, point, points},
};

/// After i9 Black has two good fifth moves and a bad one, and after g9 three good ones.
const SOSEI: &str = "tengen-book 1 renju 15
h8 h9 j10 | 100 | i9:0 g9:50
h8 h9 j10 g9 | 100 | i9:500 f9:400 i7:300
h8 h9 j10 i9 | 100 | g9:300 j9:200 i8:-400
";

fn game(opening: Opening, steps: &str) -> Game {
    opened(opening, steps, point)
}

/// All that the book advises in many tries.
fn advice(book: &Book, opening: Opening, steps: &str) -> HashSet<Action> {
    let game = game(opening, steps);
    (0..30).filter_map(|seed| book.advise(game.state(), &mut fastrand::Rng::with_seed(seed))).collect()
}

fn level(number: u8) -> Player {
    Player::Level(Level::new(number).unwrap())
}

#[test]
fn a_book_is_written_as_it_was_read_and_a_bad_line_is_named() {
    assert_eq!(SOSEI.parse::<BookFile>().unwrap().to_string(), SOSEI);
    assert_eq!(SOSEI.replace("book 1", "book 2").parse::<BookFile>(), Err(BookError::Heading));
    for bad in ["h8 | 1 |", "h8 h8 | 1 | a1:0", "h8 | 1 | h8:0", "h8 | 1 | z26:0", "h8 | x | a1:0", "h8 | 1 | a1:99999"]
    {
        assert_eq!(format!("{SOSEI}{bad}").parse::<BookFile>(), Err(BookError::Line(5)), "{bad}");
    }
}

#[test]
fn a_position_is_found_under_every_symmetry_and_move_order_but_no_other_rule() {
    let book = Book::new(&SOSEI.parse().unwrap());
    for symmetry in Symmetry::all() {
        let turned = |names| points(names).into_iter().map(|point| symmetry.point(point, 15)).collect::<Vec<_>>();
        let problem = position_after(&turned("j10 i9 h8 h9"));
        let found: Vec<Point> = book.moves(&problem).iter().map(|valued| valued.point).collect();
        assert_eq!(found, turned("g9 j9 i8"));
        assert_eq!(book.moves(&Problem { rule: Rule::Standard, ..problem }), []);
    }
    let mut larger = Game::new(Setup::new(19, Rule::Renju)).unwrap();
    for point in points("h8 h9 j10") {
        larger.play(Action::Place(point)).unwrap();
    }
    assert_eq!(book.moves(&larger.state().into()), []);
}

#[test]
fn the_advice_follows_from_the_offers_that_the_rule_asks_for() {
    let book = Book::new(&SOSEI.parse().unwrap());
    let place = |name: &str| Action::Place(point(name));
    let offer = |name: &str| Action::Offer(point(name));
    assert_eq!(advice(&book, Opening::Rif, "h8 h9 j10"), [Action::Swap].into());
    assert_eq!(advice(&book, Opening::Yamaguchi, "h8 h9 j10 3"), [Action::Keep].into());
    assert_eq!(advice(&book, Opening::Yamaguchi, "h8 h9 j10 3 keep"), [place("i9")].into());
    assert_eq!(advice(&book, Opening::Soosyrv8, "h8 h9 j10 keep i9"), [Action::Declare(2)].into());
    assert_eq!(advice(&book, Opening::Rif, "h8 h9 j10 keep i9"), [offer("g9"), offer("j9")].into());
    assert_eq!(advice(&book, Opening::Rif, "h8 h9 j10 keep i9 g9 i8"), [place("i8")].into());
    // It leaves to the search an offer that it does not know, and a stone that must be more even than its own.
    assert_eq!(advice(&book, Opening::Rif, "h8 h9 j10 keep i9 g9 a1"), [].into());
    assert_eq!(advice(&book, Opening::Taraguchi10, "h8 keep h9 keep j10 keep i9 keep"), [].into());
}

#[test]
fn making_a_book_can_be_stopped_and_taken_up_with_the_same_result() {
    let make = |book: &mut BookFile, stages: &[Stage], most: usize| {
        for &stage in stages {
            for path in book.still_to_search(stage, 100).into_iter().take(most) {
                let mut searcher = Searcher::with_table(Searcher::SMALL_TABLE);
                let searched = stage.search(&mut searcher, &path, 100);
                book.insert(path, searched);
            }
        }
    };
    let mut at_once = BookFile::default();
    make(&mut at_once, &[Stage::Fourth], 26);
    let mut stopped = BookFile::default();
    make(&mut stopped, &[Stage::Fourth], 7);
    let mut taken_up: BookFile = stopped.to_string().parse().unwrap();
    assert_eq!(taken_up.still_to_search(Stage::Fourth, 100).len(), 19);
    make(&mut taken_up, &[Stage::Fourth], 26);
    assert_eq!(taken_up, at_once);
    assert_eq!(taken_up.still_to_search(Stage::Fourth, 101).len(), 26);
}

#[test]
fn the_shipped_book_is_complete_and_agrees_with_what_is_known_of_the_openings() {
    let file: BookFile = include_str!("../../../assets/book/renju-15.txt").parse().unwrap();
    for stage in Stage::ALL {
        assert_eq!(file.still_to_search(stage, 1_000_000).len(), 0, "{stage}");
    }
    let score = |direct, number| Book::embedded().score_of(RenjuOpening { direct, number }).unwrap();
    // Kagetsu and Hogetsu are won for Black, and Yusei and Suisei for White.
    assert!(score(true, 4) > 200 && score(false, 7) > 200);
    assert!(score(true, 13) < 0 && score(false, 13) < -100);
}

#[test]
fn a_strong_level_opens_from_the_book_with_variety_and_a_weak_one_does_not() {
    let mut computer = Computer::new(Searcher::default(), 1);
    for opening in [Opening::Rif, Opening::Yamaguchi, Opening::Soosyrv8, Opening::Taraguchi10] {
        let mut seen = HashSet::new();
        for _ in 0..4 {
            let mut game = game(opening, "");
            while game.state().moves().len() < 4 {
                let mut rng = fastrand::Rng::with_seed(0);
                assert!(Book::embedded().advise(game.state(), &mut rng).is_some(), "{opening}: {:?}", game.history());
                game.play(computer.act(level(8), game.state(), Thinking::untimed(&NEVER))).unwrap();
            }
            seen.insert(Symmetry::shape(game.state().board()));
        }
        assert!(seen.len() > 1, "{opening}");
    }
    let start = game(Opening::Free, "h8 h9");
    let advised = advice(Book::embedded(), Opening::Free, "h8 h9");
    let mut keeps_to_it =
        |player| (0..20).all(|_| advised.contains(&computer.act(player, start.state(), Thinking::untimed(&NEVER))));
    assert!(keeps_to_it(level(10)));
    assert!(!keeps_to_it(level(2)));
}

/// The most places that any one of four offers takes, in some games that differ only in their seeds.
fn most_places_of_an_offer(step: impl Fn(&mut Computer, &State) -> Action) -> usize {
    let mut places: HashMap<Point, HashSet<usize>> = HashMap::new();
    for seed in 0..10 {
        let mut computer = Computer::new(Searcher::default(), seed);
        let mut game = game(Opening::Yamaguchi, "h8 h9 j10 4 keep i9");
        while game.state().decision() == Decision::Offer {
            game.play(step(&mut computer, game.state())).unwrap();
        }
        for (place, &offer) in game.state().offers().iter().enumerate() {
            places.entry(offer).or_default().insert(place);
        }
    }
    places.values().map(HashSet::len).max().unwrap()
}

#[test]
fn the_order_of_the_computers_offers_does_not_tell_which_is_the_weakest() {
    let from_the_book =
        most_places_of_an_offer(|computer, state| computer.act(level(10), state, Thinking::untimed(&NEVER)));
    let by_search =
        most_places_of_an_offer(|computer, state| computer.open(state, 8000, Thinking::untimed(&NEVER)).action);
    assert!(from_the_book >= 3 && by_search >= 3, "{from_the_book} and {by_search}");
}
