//! Adding and removing, and what goes wrong on the way.

use std::{
    fs,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use super::shelf::{Shelf, after, sgf};
use crate::{
    app::Cause,
    library::{Database, LibraryError, Origin, Search, Value},
    records,
    rules::Rule,
    storage,
    testing::point,
};

#[test]
fn adding_twice_makes_no_duplicates_even_from_another_file() {
    let mut shelf = Shelf::new();
    let games = sgf("PB[A]DT[2020-1-2]", "h8 h9") + &sgf("PB[B]", "h8 h9");
    assert_eq!(shelf.add("one.sgf", &games).new_games, 2);
    let again = shelf.import("one.sgf");
    assert_eq!((again.new_games, again.known_games), (0, 2));
    assert_eq!(shelf.add("other.sgf", sgf("PB[A]DT[2020-01-02]", "h8 h9")).known_games, 1);
    assert_eq!(shelf.explore(Rule::Freestyle, "h8").results.games, 2);
}

#[test]
fn a_game_that_was_played_again_in_another_round_or_order_is_another_game() {
    let mut shelf = Shelf::new();
    let games = [sgf("RO[1]", "h8 h9 j10"), sgf("RO[2]", "h8 h9 j10"), sgf("RO[2]", "j10 h9 h8")];
    assert_eq!(shelf.add("games.sgf", games.concat()).new_games, 3);
}

#[test]
fn of_two_records_of_one_game_the_annotated_one_is_kept() {
    let mut shelf = Shelf::new();
    for (name, root) in
        [("bare.sgf", ""), ("notes.sgf", "C[A fine game]"), ("tags.sgf", "US[Somebody with a very long name]")]
    {
        shelf.add(name, sgf(root, "h8 h9"));
    }
    let id = shelf.explore(Rule::Freestyle, "h8").games[0].id;
    assert_eq!(shelf.database.game(id).unwrap().unwrap().notes(Default::default()).comment, "A fine game");
}

#[test]
fn a_changed_file_corrects_its_games_and_loses_none() {
    let mut shelf = Shelf::new();
    shelf.add("games.sgf", sgf("PB[Anne]", "h8 h9") + &sgf("C[a long wrong remark]", "h8 i9") + &sgf("", "a1"));
    let report = shelf.add("games.sgf", sgf("PB[Ann]", "h8 h9") + &sgf("C[right]", "h8 i9"));
    assert_eq!((report.new_games, report.known_games, report.corrected_games), (1, 1, 1));
    let corrected = shelf.explore(Rule::Freestyle, "h8 h9");
    assert_eq!((corrected.results.games, corrected.games[0].black.as_str()), (1, "Ann"));
    let remarked = shelf.database.game(shelf.explore(Rule::Freestyle, "h8 i9").games[0].id).unwrap().unwrap();
    assert_eq!(remarked.notes(Default::default()).comment, "right");
    assert_eq!(shelf.count(), 3);
}

#[test]
fn a_folder_is_one_collection_however_it_is_named_and_a_file_can_leave_it() {
    let mut shelf = Shelf::new();
    shelf.write("all/deep/a.sgf", sgf("", "h8 h9"));
    let second = shelf.write("all/b.sgf", sgf("", "h8 i9"));
    for name in ["all/b.sgf", "all/deep/..", "all/", "all/deep"] {
        shelf.import(name);
    }
    let sources = shelf.database.contents().unwrap().sources;
    assert!(matches!(&sources[..], [only] if only.path.ends_with("all") && only.count == 2), "{sources:?}");
    assert_eq!(shelf.database.remove_under(&second), Ok(1));
    assert_eq!(shelf.count(), 1);
}

#[test]
fn removing_gives_the_room_back() {
    let mut shelf = Shelf::new();
    let pages =
        |shelf: &Shelf| shelf.database.connection.pragma_query_value(None, "page_count", |row| row.get::<_, u32>(0));
    let empty = pages(&shelf);
    shelf.add("long.sgf", sgf(&format!("C[{}]", "x".repeat(100_000)), "h8"));
    shelf.database.remove_under(shelf.folder.path()).unwrap();
    assert_eq!(pages(&shelf), empty);
}

#[test]
fn a_bad_file_in_a_folder_is_named_and_skipped() {
    let mut shelf = Shelf::new();
    shelf.write("all/a.sgf", sgf("", "h8 h9"));
    let picture = shelf.write("all/b.png", b"\x89PNG\r\n\x1a\n\0\0\0\0");
    let cut = shelf.write("all/deep/c.sgf", "(;SZ[15];B[hh];W[hh])");
    shelf.write("all/deep/d.txt", "h8 i9 j10");
    shelf.write("all/save.ron", include_bytes!("../../../tests/fixtures/version-1/slots/1.ron"));
    let report = shelf.import("all");
    assert_eq!(report.new_games, 4);
    assert_eq!(report.skipped, [Cause::NotARecord.at(picture)]);
    assert_eq!(report.irregular.iter().map(|(path, _)| path).collect::<Vec<_>>(), [&cut]);
    assert!(shelf.import("missing").skipped[0].cause.is_missing());
}

#[test]
fn nothing_stays_of_a_file_that_fails_half_way() {
    let mut shelf = Shelf::new();
    shelf.write("all/a.sgf", sgf("", "h8 i9"));
    shelf.write("all/b.sgf", sgf("", "h8 h9") + &sgf(&format!("PB[{}]", "x".repeat(3000)), "h8") + &sgf("", "a1"));
    let report = shelf.import("all");
    assert_eq!((report.new_games, report.skipped.len()), (1, 1));
    assert_eq!([shelf.rows("games"), shelf.rows("records"), shelf.rows("visits")], [1, 1, 3]);
}

#[test]
fn cancelling_gives_up_the_present_file_and_keeps_those_before() {
    let mut shelf = Shelf::new();
    let game = |moves: &str| records::read(moves.as_bytes(), None).unwrap().games.remove(0);
    let stop = AtomicBool::new(false);
    let origin = |name: &'static str| Origin::Chosen { path: name.as_ref(), collection: "folder".as_ref() };
    let mut import = shelf.database.import(&stop).unwrap();
    import.add_file(origin("first"), |file| file.add_game(&game("h8 h9"))).unwrap();
    let second = import.add_file(origin("second"), |file| {
        file.add_game(&game("h8 i9"))?;
        stop.store(true, Relaxed);
        file.add_game(&game("a1 a2"))
    });
    assert_eq!(second, Err(LibraryError::Cancelled));
    import.commit().unwrap();
    assert_eq!(
        shelf.explore(Rule::Freestyle, "h8").next.iter().map(|next| next.point).collect::<Vec<_>>(),
        [point("h9")]
    );
}

#[test]
fn a_cancelled_import_says_so() {
    let mut shelf = Shelf::new();
    let paths = [shelf.write("a.sgf", sgf("", "h8"))];
    let stop = AtomicBool::new(false);
    let report = storage::import(&mut shelf.database, &paths, &stop, &mut |_| stop.store(true, Relaxed)).unwrap();
    assert!(report.is_cancelled && report.skipped.is_empty());
    assert_eq!(shelf.count(), 0);
}

#[test]
fn during_an_import_another_connection_reads_and_is_told_when_it_cannot_write() {
    let mut shelf = Shelf::new();
    shelf.add("a.sgf", sgf("", "h8"));
    let mut importer = storage::open_database(&shelf.home).unwrap();
    let stop = AtomicBool::new(false);
    let _import = importer.import(&stop).unwrap();
    assert_eq!(storage::open_database(&shelf.home).unwrap().contents().unwrap().games, 1);
    let value = Value { score: 0, depth: 1, line: Vec::new() };
    assert_eq!(shelf.database.remember(&after("h8"), Rule::Renju, &value), Err(LibraryError::Busy));
}

#[test]
fn removing_a_collection_leaves_the_games_that_another_has() {
    let mut shelf = Shelf::new();
    shelf.add("a.sgf", sgf("", "h8 h9"));
    shelf.add("b.sgf", sgf("", "h8 h9") + &sgf("", "h8 i9"));
    let last = shelf.database.contents().unwrap().sources.remove(0);
    assert!(last.path.ends_with("b.sgf") && last.count == 2);
    let gone = shelf.explore(Rule::Freestyle, "h8 i9").games[0].id;
    shelf.database.remove(last.id).unwrap();
    assert_eq!([shelf.rows("games"), shelf.rows("records"), shelf.rows("visits")], [1, 1, 3]);
    shelf.add("c.sgf", sgf("", "a1"));
    assert_eq!(shelf.database.game(gone), Ok(None));
}

#[test]
fn the_players_own_games_follow_their_files() {
    let mut shelf = Shelf::new();
    let own_after_sync = |shelf: &mut Shelf| {
        storage::sync_own_games(&mut shelf.database, &shelf.home).unwrap();
        let found = shelf.database.find(&Search { only_own: true, ..Search::default() }, 0..9).unwrap();
        assert!(found.games.iter().all(|game| game.is_own));
        found.games.iter().map(|game| game.moves).collect::<Vec<_>>()
    };
    shelf.add("other.sgf", sgf("", "a1"));
    shelf.write("home/games/broken.sgf", "?");
    let file = shelf.write("home/games/1.sgf", sgf("", "h8 h9"));
    assert_eq!(own_after_sync(&mut shelf), [2]);
    shelf.write("home/games/1.sgf", sgf("", "h8 h9 j10"));
    assert_eq!(own_after_sync(&mut shelf), [3]);
    fs::remove_file(file).unwrap();
    assert!(own_after_sync(&mut shelf).is_empty());
    assert_eq!(shelf.count(), 1);
    assert_eq!(shelf.database.contents().unwrap().sources.len(), 1);
}

#[test]
fn a_newer_or_foreign_file_is_refused_and_left_alone() {
    let shelf = Shelf::new();
    shelf.database.connection.pragma_update(None, "user_version", 99).unwrap();
    assert_eq!(storage::open_database(&shelf.home).unwrap_err().cause, Cause::Newer(99));

    let foreign = shelf.folder.path().join("foreign");
    rusqlite::Connection::open(&foreign).unwrap().execute_batch("CREATE TABLE cats (name)").unwrap();
    for path in [foreign, shelf.write("text", "not a database ".repeat(99))] {
        let before = fs::read(&path).unwrap();
        assert!(matches!(Database::open(&path), Err(LibraryError::Damaged(_))));
        assert_eq!(fs::read(&path).unwrap(), before);
    }
}

#[test]
fn set_up_stones_passes_and_swaps_give_the_right_positions() {
    let mut shelf = Shelf::new();
    shelf.add("set-up.sgf", "(;SZ[15]AB[hh]AW[hg]PL[B];B[jf];W[ig])");
    assert_eq!(shelf.explore(Rule::Renju, "").results.games, 0);
    assert_eq!(shelf.explore(Rule::Renju, "h8 h9").next[0].point, point("j10"));

    shelf.add("passes.sgf", "(;SZ[15];B[aa];W[];B[];W[bb])");
    assert_eq!(shelf.explore(Rule::Renju, "a15").results.games, 1);
    assert_eq!(shelf.explore(Rule::Renju, "a15 b14").results.games, 1);
}
