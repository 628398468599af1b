//! A library of version 1 must open in every later release. Its file is never made again.

use super::shelf::{Shelf, after, sgf};
use crate::{
    library::{Database, Results, Search, Value, Worth},
    rules::{RenjuOpening, Rule},
    testing::{fixture, point, points},
};

#[test]
fn a_library_of_version_1_opens_whole() {
    let mut shelf = Shelf::new();
    let file = shelf.write("library.sqlite", std::fs::read(fixture("library-1/library.sqlite")).unwrap());
    shelf.database = Database::open(&file).unwrap();

    let sosei = shelf.explore(Rule::Renju, "h8 h9 j10");
    assert_eq!(sosei.results, Results { games: 2, black: 0, white: 1, draws: 1 });
    let next: Vec<_> = sosei.next.iter().map(|next| (next.point, next.results.games, next.worth)).collect();
    assert_eq!(next, [(point("i9"), 2, Some(Worth::Loses(None))), (point("g9"), 0, Some(Worth::Wins(None)))]);
    assert!(sosei.labels.contains(&(point("g9"), "a3".into())));
    assert_eq!(sosei.comments[0].text, "Sosei");
    assert_eq!(sosei.remembered, Some(Value { score: 40, depth: 20, line: points("g9 i9") }));

    let opening = Some(RenjuOpening { direct: true, number: 3 });
    let search = Search {
        player: "ann".into(),
        rule: Some(Rule::Renju),
        opening,
        position: Some(after("h8")),
        ..Search::default()
    };
    let found = shelf.database.find(&search, 0..9).unwrap();
    let record = shelf.database.game(found.games[0].id).unwrap().unwrap();
    assert_eq!((record.details.white.as_str(), record.notes(Default::default()).comment.as_str()), ("山田", "A note"));

    assert_eq!(shelf.add("again.sgf", sgf("RE[0]", "f10 g8 h8 g9")).known_games, 1);
    assert_eq!(shelf.database.contents().unwrap().sources.len(), 3);
}
