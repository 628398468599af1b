//! The opening map's values, and their way into the record.

use super::{
    drills::{map_opening, study_book, studying},
    table::{Table, point},
};
use crate::{
    app::*,
    engine::OpeningMap,
    records::{NodeId, Record},
    rules::{Point, RenjuOpening},
    text::Text,
};

fn mapped(table: &mut Table) -> OpeningMap {
    table.ask(StudyCommand::ShowTab(Tab::Analysis));
    table.ask(StudyCommand::Analysis(AnalysisCommand::MapOpening(true)));
    map_opening(table, 1);
    let Some(Findings::OpeningMap(map)) = table.study().findings(table.session.settings()) else { panic!("no map") };
    map.clone()
}

fn add(table: &mut Table, map: &OpeningMap, language: Language) {
    table.ask(StudyCommand::AddNotedMoves(Text::of(language).noted_moves(map)));
}

fn branches(record: &Record, moves: usize) -> Vec<NodeId> {
    record.children(record.line_from(NodeId::ROOT).nth(moves).unwrap()).collect()
}

#[test]
fn the_best_ten_are_added_in_order_with_values_that_are_saved_and_replaced() {
    let mut table = Table::studying("own.sgf", "(;GM[4]RU[Renju];B[hh];W[hg];B[fj];W[ih]LB[aa:x];B[aa]C[Mine])");
    table.ask(StudyCommand::Seek(4));
    let before = table.study().record().clone();
    let map = mapped(&mut table);
    add(&mut table, &map, Language::ENGLISH);
    table.ask(StudyCommand::Rewind(Rewind::Undo));
    assert_eq!(*table.study().record(), before);

    add(&mut table, &map, Language::CHINESE);
    add(&mut table, &map, Language::ENGLISH);
    add(&mut table, &map, Language::ENGLISH);
    assert_eq!(table.session.notice(), Some(&Notice::LinesAlreadyThere));
    table.save_as();
    table.pick("kept.sgf");
    let saved = table.games_in("kept.sgf").remove(0);
    let fifths = branches(&saved, 4);
    let added: Vec<Point> = fifths[1..].iter().filter_map(|&id| saved.point(id)).collect();
    assert_eq!(added, map.picked().iter().map(|fifth| fifth.point).collect::<Vec<_>>());
    assert!(fifths[1..].iter().rev().map(|&id| saved.notes(id).noted_chance().unwrap()).is_sorted());
    assert!(saved.notes(fifths[10]).comment.contains("% for Black, rank 10 of the fifth moves, tenth best"));
    let own = &saved.notes(fifths[0]).comment;
    assert!(own.starts_with("Mine\n[Tengen: ") && own.lines().count() == 2 && own.is_ascii(), "{own}");
    assert_eq!(saved.notes(saved.parent(fifths[0]).unwrap()).label(point("a15")), Some("x"));
}

#[test]
fn offering_ten_is_judged_by_the_tenth_best() {
    let mut map = mapped(&mut studying(&["h8 h9 f6 i8"]));
    for (score, verdict) in [(-100, "does not pay"), (0, "an even game"), (100, "ten pays")] {
        map.moves[9].black_score = score;
        assert!(Text::of(Language::ENGLISH).verdict_on_ten(&map).unwrap().contains(verdict));
    }
}

#[test]
fn the_map_of_fourth_moves_outlasts_a_map_of_fifth_moves() {
    let mut table = studying(&["h8 h9 h6"]);
    mapped(&mut table);
    table.ask(StudyCommand::Play(point("h7")));
    map_opening(&mut table, 1);
    table.ask(StudyCommand::Seek(3));
    assert_eq!(table.session.questions(&table.game), []);
}

#[test]
fn the_books_lines_have_values_and_the_name_of_their_opening() {
    let mut table = Table::new();
    study_book(&mut table, RenjuOpening { direct: true, number: 3 });
    let record = table.study().record();
    assert_eq!(table.names().versus(record, ""), "Sosei");
    assert!(record.walk().skip(4).all(|id| record.notes(id).noted_chance().is_some()));
    assert!(record.notes(branches(record, 3)[0]).comment.ends_with("rank 1 in the book]"));
    table.save_as();
    assert_eq!(table.path_request.as_ref().unwrap().suggested_name.as_deref(), Some("Sosei.sgf"));
}
