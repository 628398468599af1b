//! Finding games by their details.

use super::shelf::{Shelf, after, sgf};
use crate::{
    library::{Lookup, Order, RoughDate, Search, WantedResult},
    rules::{Colour, RenjuOpening, Rule},
};

/// The games have 3, 4, 5 and 6 moves, by which the tests tell them apart.
fn club() -> Shelf {
    let mut shelf = Shelf::new();
    let games = [
        sgf("RU[renju]PB[Иван Петров]PW[Ann Lee]RE[B+R]DT[2019-8-3]EV[Spring Open]", "h8 h9 i9"),
        sgf("RU[renju]PB[Ann Lee]PW[100% o'Neil]RE[B+]DT[2021]EV[Autumn Open]", "h8 i9 j10 a1"),
        sgf("RU[standard]PB[山田]PW[Ann Lee]RE[0]DT[2019-12-31]", "h8 g8 g7 a1 a2"),
        sgf("PB[Bob]US[save from iwzq.com]CP[名人战]", "h8 a1 a2 a3 a4 a5"),
    ];
    shelf.add("club.sgf", games.concat());
    shelf
}

fn found(shelf: &Shelf, change: impl FnOnce(&mut Search)) -> Vec<usize> {
    let mut search = Search { order: Order::Length, ..Search::default() };
    change(&mut search);
    let found = shelf.database.find(&search, 0..usize::MAX).unwrap();
    assert_eq!(found.count, found.games.len());
    found.games.iter().map(|game| game.moves).collect()
}

#[test]
fn a_name_matches_in_any_case_and_order_and_is_only_text() {
    let shelf = club();
    let cases: [(&str, &[usize]); 7] = [
        ("петров иван", &[3]),
        ("LEE, ann", &[3, 4, 5]),
        ("山", &[5]),
        ("%", &[4]),
        ("o'n", &[4]),
        ("_", &[]),
        ("иван lee", &[]),
    ];
    for (name, games) in cases {
        assert_eq!(found(&shelf, |search| search.player = name.into()), games, "{name}");
    }
    assert!(found(&shelf, |search| search.player = "x ".repeat(5000)).is_empty());
}

#[test]
fn the_colour_and_the_result_are_those_of_the_player() {
    let shelf = club();
    let of_ann = |colour, result| {
        found(&shelf, |search| {
            search.player = "ann".into();
            search.colour = colour;
            search.result = result;
        })
    };
    assert_eq!(of_ann(Some(Colour::White), None), [3, 5]);
    assert_eq!(of_ann(None, Some(WantedResult::PlayerWon)), [4]);
    assert_eq!(of_ann(None, Some(WantedResult::PlayerLost)), [3]);
    assert_eq!(of_ann(None, Some(WantedResult::BlackWon)), [3, 4]);
    assert_eq!(of_ann(Some(Colour::White), Some(WantedResult::Drawn)), [5]);
}

#[test]
fn games_are_found_by_rule_opening_and_event() {
    let shelf = club();
    assert_eq!(found(&shelf, |search| search.rule = Some(Rule::Renju)), [3, 4]);
    assert_eq!(found(&shelf, |search| search.opening = Some(RenjuOpening { direct: true, number: 4 })), [3, 5]);
    assert_eq!(found(&shelf, |search| search.opening = Some(RenjuOpening { direct: false, number: 1 })), [4]);
    assert_eq!(found(&shelf, |search| search.event = "open".into()), [3, 4]);
    assert_eq!(found(&shelf, |search| search.event = "名人".into()), [6]);
}

#[test]
fn a_span_of_dates_includes_both_ends() {
    let shelf = club();
    let between = |from: &str, until: &str| {
        found(&shelf, |search| {
            search.from = from.parse().ok();
            search.until = until.parse().ok();
        })
    };
    assert_eq!(between("2019", "2019"), [3, 5]);
    assert_eq!(between("", "2019/8"), [3]);
    assert_eq!(between("2019年12月31日", ""), [4, 5]);
    assert_eq!(between("2021-06", "2021-06"), [4]);
    for wrong in ["19", "2019-13", "May 2019", "3.8.2019"] {
        assert!(wrong.parse::<RoughDate>().is_err(), "{wrong}");
    }
}

#[test]
fn what_is_not_known_is_sorted_last_and_pages_join_up() {
    let shelf = club();
    assert_eq!(found(&shelf, |search| search.order = Order::Date), [3, 5, 4, 6]);
    let newest_first = Search { is_descending: true, ..Search::default() };
    let pages = [0..3, 3..6, 6..9].map(|range| shelf.database.find(&newest_first, range).unwrap().games);
    assert_eq!(pages.concat().iter().map(|game| game.moves).collect::<Vec<_>>(), [4, 5, 3, 6]);
}

#[test]
fn a_game_with_fifth_moves_on_offer_counts_only_as_renju() {
    let mut shelf = Shelf::new();
    shelf.add("game.sgf", sgf("5A[2,g10]", "h8 h9"));
    assert_eq!([Rule::Renju, Rule::Freestyle].map(|rule| shelf.explore(rule, "h8").results.games), [1, 0]);
}

#[test]
fn the_explorer_counts_this_rule_and_the_games_that_name_none() {
    let shelf = club();
    assert_eq!(shelf.explore(Rule::Renju, "h8").results.games, 3);
    assert_eq!(shelf.explore(Rule::Caro, "h8").results.games, 1);
    let all_rules = Lookup { position: after("h8"), rule: Rule::Caro, with_other_rules: true, among: None };
    assert_eq!(shelf.database.explore(&all_rules).unwrap().results.games, 4);

    let of_ann = Search { player: "ann".into(), colour: Some(Colour::White), ..Search::default() };
    let next = shelf.database.explore(&Lookup { among: Some(Box::new(of_ann)), ..all_rules }).unwrap().next;
    assert_eq!(next.iter().map(|next| next.results.score(Colour::White)).collect::<Vec<_>>(), [Some(0.25)]);
}

#[test]
fn the_explorer_lists_the_newest_game_first_and_counts_the_other_rules_apart() {
    let found = club().explore(Rule::Renju, "h8");
    assert_eq!(found.games.iter().map(|game| game.moves).collect::<Vec<_>>(), [4, 3, 6]);
    assert_eq!(found.under_other_rules, 1);
}
