//! The library in the window: adding, exploring, finding, and the way back from a game.

use std::fs;

use super::table::{BLACK_WINS, Table, point};
use crate::{
    app::*,
    library::{Exploration, Found, Order},
    records::{self, Format},
    rules::{Colour, Rule},
};

/// Three games reach h8 h9 i9, each turned another way.
pub(crate) const CLUB: &str = "
    (;GM[4]RU[Renju]PB[Ada]PW[Bo]RE[B+R]EV[Spring Open]DT[2019-04-02];B[hh];W[hg];B[ig];W[gi];B[jh])
    (;GM[4]RU[Renju]PB[Bo]PW[Cy]RE[W+R]EV[Spring Open]DT[2019-04-03];B[hh];W[gh];B[gi];W[ig];B[fj])
    (;GM[4]RU[Renju]PB[Cy]PW[Ada]RE[0]EV[Autumn Cup]DT[2021-10-09];B[hh];W[hi];B[ii];W[jj])
    (;GM[4]RU[Renju]PB[Ada]PW[Cy]RE[B+R]EV[Autumn Cup]DT[2021-10-10];B[hh];W[hg];B[hf])
    (;GM[4]RU[Renju]PB[Bo]PW[Ada]RE[W+R]EV[Autumn Cup]DT[2021-10-11];B[hh];W[hg];B[ih];W[gg])
    (;GM[4]RU[Renju]PB[Cy]PW[Bo]RE[B+R]EV[Autumn Cup]DT[2021-10-12];B[hh];W[hg];B[ih];W[ii])
    (;GM[4]RU[Renju]PB[Ada]PW[Bo]RE[B+R]EV[Autumn Cup]DT[2021-10-13];B[hh];W[ig];B[jf])";

/// A RenLib library that comments on h8 h9, and goes on with i9 or j6.
pub(crate) fn write_book(table: &Table, name: &str) {
    write_renlib(table, name, "(;GM[4];B[hh];W[hg]C[Kagetsu is a sure win.](;B[ig])(;B[jj]))");
}

fn write_renlib(table: &Table, name: &str, sgf: &str) {
    let games = records::read(sgf.as_bytes(), None).unwrap().games;
    let (bytes, _) = records::write(&games, Format::RenLib).unwrap();
    fs::write(table.path(name), bytes).unwrap();
}

/// A RenLib library that says that after h8 h9, i9 wins and j6 loses.
pub(crate) fn write_judging_book(table: &Table, name: &str) {
    write_renlib(table, name, "(;GM[4];B[hh];W[hg]LB[ig:a3][jj:c](;B[ig])(;B[jj]))");
}

/// Its second move is on a taken point, and its name is longer than a line.
pub(crate) fn write_irregular_game(table: &Table, folder: &str) {
    let name = "WORLD CHAMPIONSHIP 2007, QUALIFICATION TOURNAMENT, ROUND 4, WU MING WITH MAX WOMACK";
    table.write(&format!("{folder}/{name}.sgf"), "(;GM[4]RU[Renju];B[aa];W[aa])");
}

/// With the explorer on a blank renju board.
pub(crate) fn exploring_club() -> Table {
    let mut table = Table::new();
    table.write("club.sgf", CLUB);
    add(&mut table, "club.sgf");
    table.ask(NavigationCommand::BlankBoard(BlankBoard { rule: Rule::Renju, size: 15 }));
    table.ask(StudyCommand::ShowTab(Tab::Explorer));
    table
}

/// More games than a page holds, all with h8 first.
pub(crate) fn many_games(count: usize) -> String {
    (0..count).map(|number| format!("(;GM[4]PB[Player {number:03}]PW[Bo];B[hh];W[hg])")).collect()
}

fn add(table: &mut Table, name: &str) {
    table.ask(LibraryCommand::ChooseFiles);
    table.pick(name);
}

fn explored(table: &Table) -> &Exploration {
    table.session.exploration().expect("the explorer has no answer")
}

fn found(table: &Table) -> &Found {
    table.session.library().found().expect("the finder has no answer").1
}

fn search(table: &mut Table, change: impl FnOnce(&mut FinderForm)) {
    let mut form = table.session.library().finder().clone();
    change(&mut form);
    table.ask(LibraryCommand::Search(Box::new(form)));
}

fn open_game_of(table: &mut Table, black: &str) {
    let id = explored(table).games.iter().find(|game| game.black == black).unwrap().id;
    table.ask(LibraryCommand::OpenGame(id));
}

fn report(table: &Table) -> &ImportReport {
    table.session.library().report().expect("there is no report")
}

#[test]
fn a_launch_and_a_casual_game_never_touch_the_library() {
    let mut table = Table::playing("human", "human", BLACK_WINS);
    table.ask(FileCommand::MyGames);
    table.ask(FileCommand::PickGame(0));
    table.kill_and_restart();
    assert!(!table.home().library_path().exists());
}

#[test]
fn the_explorer_counts_games_from_every_side_and_turns_their_moves_to_the_board() {
    let mut table = exploring_club();
    assert_eq!(explored(&table).results.games, 7);
    table.click("h8 i8 i9");
    let Exploration { results, next, .. } = explored(&table);
    assert_eq!((results.games, results.black, results.white, results.draws), (3, 1, 1, 1));
    let moves: Vec<_> = next.iter().map(|next| (next.point, next.results.games)).collect();
    assert_eq!(moves, [(point("g7"), 2), (point("j10"), 1)]);
}

#[test]
fn an_answer_about_a_position_that_has_been_left_is_dropped() {
    let mut table = exploring_club();
    table.library_is_slow = true;
    table.click("h8 h9 i9");
    table.run_library();
    assert!(table.session.exploration().is_none());
    assert!(table.session.library().exploration().unwrap().0.position.board.stones().next().is_none());
    table.run_library();
    assert_eq!(explored(&table).results.games, 3);
}

#[test]
fn following_the_explorer_is_not_an_edit_but_a_move_of_ones_own_is() {
    let mut table = exploring_club();
    table.ask(StudyCommand::Rule(Rule::Freestyle));
    table.ask(StudyCommand::Rule(Rule::Renju));
    table.click("h8 g8 g7");
    table.ask(StudyCommand::Rewind(Rewind::Undo));
    assert!(!table.study().is_edited());
    table.click("a1");
    assert!(table.study().is_edited());
}

#[test]
fn a_second_line_from_the_explorer_is_an_edit_and_the_first_is_no_blank_board() {
    let mut table = exploring_club();
    table.click("h8 h9");
    assert!(!table.study().is_edited() && !table.study().is_still_blank());
    table.ask(StudyCommand::Seek(1));
    table.click("g8");
    assert!(table.study().is_edited());
}

#[test]
fn following_the_explorer_edits_a_record_that_has_a_file() {
    let mut table = exploring_club();
    table.write("mine.sgf", "(;GM[4]RU[Renju];B[hh])");
    table.open("mine.sgf");
    table.ask(StudyCommand::ShowTab(Tab::Explorer));
    table.click("h9");
    assert!(table.study().is_edited());
}

#[test]
fn a_game_opens_at_the_position_turned_to_match_and_leads_back_to_unsaved_work() {
    let mut table = exploring_club();
    table.click("h8 i8 i9");
    table.comment("my line");
    let position = table.study().position();
    open_game_of(&mut table, "Bo");
    assert!(table.session.dialogs().is_empty());
    assert_eq!(table.study().record().details.white, "Cy");
    assert_eq!(table.study().position(), position);
    assert_eq!(table.study().record().moves(), ["h8", "i8", "i9", "g7", "j10"].map(point));

    table.ask(StudyCommand::ShowTab(Tab::Explorer));
    open_game_of(&mut table, "Ada");
    assert_eq!(table.session.retreat(), Retreat::Explorer);
    table.ask(NavigationCommand::Back);
    assert_eq!(table.study().tab(), Tab::Explorer);
    assert_eq!(table.study().record().notes(table.study().line().node()).comment, "my line");
    assert!(table.study().is_edited());
}

fn visiting_over_unsaved_work() -> Table {
    let mut table = exploring_club();
    table.comment("my line");
    open_game_of(&mut table, "Bo");
    table
}

#[test]
fn work_behind_a_visited_game_outlives_a_kill() {
    let mut table = visiting_over_unsaved_work();
    table.kill_and_restart();
    assert_eq!(super::table::outline(table.study().record()), ["my line"]);
}

#[test]
fn work_on_a_file_is_offered_again_before_changes_to_a_visited_game() {
    let mut table = exploring_club();
    table.write("own.sgf", "(;GM[4]RU[Renju];B[hh])");
    table.open("own.sgf");
    table.ask(StudyCommand::ShowTab(Tab::Explorer));
    table.comment("my line");
    open_game_of(&mut table, "Bo");
    table.comment("on the game");
    table.kill_and_restart();
    assert_eq!(table.study().source().unwrap().path, table.path("own.sgf"));
    assert_eq!(table.my_games().len(), 1);
}

#[test]
fn opening_a_file_asks_about_the_visited_game_and_then_about_the_work_behind_it() {
    let mut table = visiting_over_unsaved_work();
    table.comment("on the game");
    table.write("other.sgf", "(;GM[4];B[aa])");
    table.open("other.sgf");
    table.answer(Choice::Other);
    assert_eq!(super::table::outline(table.study().record()), ["my line"]);
    table.answer(Choice::Other);
    assert_eq!(table.study().record().moves().len(), 1);
    table.kill_and_restart();
    assert!(table.session.study().is_none());
}

#[test]
fn all_games_leads_to_as_many_as_the_explorer_counts_also_those_with_no_rule() {
    let mut table = exploring_club();
    table.write("more.sgf", &format!("{}(;GM[4]RU[Freestyle];B[hh];W[hg])", many_games(2)));
    add(&mut table, "more.sgf");
    table.ask(NavigationCommand::Close);
    table.click("h8 h9");
    assert_eq!(explored(&table).results.games, 8);
    table.ask(LibraryCommand::FindPosition);
    assert_eq!(found(&table).count, 8);
    table.ask(NavigationCommand::Close);
    table.ask(LibraryCommand::OtherRules(true));
    assert_eq!(explored(&table).results.games, 9);
}

#[test]
fn coming_back_from_a_game_finds_the_search_and_its_page_as_they_were() {
    let mut table = Table::new();
    table.write("many.sgf", &many_games(120));
    add(&mut table, "many.sgf");
    table.ask(LibraryCommand::Find);
    search(&mut table, |form| {
        form.search.player = "player 0".into();
        form.sort_by(Order::Black);
    });
    table.ask(LibraryCommand::TurnToPage(1));
    let page = found(&table).clone();
    assert_eq!(page.games[0].black, "Player 050");
    table.ask(LibraryCommand::OpenGame(page.games[3].id));
    assert_eq!(table.study().record().details.black, "Player 053");
    table.ask(NavigationCommand::Back);
    assert_eq!(table.session.screen(), Screen::Title);
    assert_eq!(*found(&table), page);

    search(&mut table, |form| form.search.player = "119".into());
    assert_eq!(found(&table).games.len(), 1);
}

#[test]
fn a_date_that_is_half_typed_is_named_and_left_out() {
    let mut table = exploring_club();
    table.ask(LibraryCommand::Find);
    search(&mut table, |form| form.from = "202".into());
    assert_eq!(table.session.library().finder().wrong_date().unwrap().0, "202");
    assert_eq!(found(&table).count, 7);
    search(&mut table, |form| form.from = "2021".into());
    assert_eq!(found(&table).count, 5);
}

#[test]
fn own_games_come_and_go_by_themselves() {
    let mut table = Table::new();
    table.ask(LibraryCommand::Explore);
    assert_eq!(explored(&table).results.games, 0);
    table.start("human", "human");
    table.click(BLACK_WINS);
    table.ask(NavigationCommand::Go(Screen::Study));
    assert_eq!(explored(&table).results.games, 1);
    table.ask(FileCommand::MyGames);
    table.ask(FileCommand::DeleteGame(0));
    table.answer(Choice::Main);
    assert_eq!(explored(&table).results.games, 0);
}

#[test]
fn files_dropped_during_an_import_wait_their_turn_and_share_its_report() {
    let mut table = Table::new();
    table.write("club.sgf", CLUB);
    table.write("again.sgf", CLUB);
    table.write("bad.sgf", "");
    table.ask(Dialog::Library);
    table.library_is_slow = true;
    for name in ["club.sgf", "bad.sgf", "again.sgf"] {
        table.open(name);
    }
    table.library_is_slow = false;
    table.ask(NavigationCommand::Close);
    assert_eq!((report(&table).new_games, report(&table).known_games), (7, 7));
    assert_eq!(report(&table).skipped, [Cause::Empty.at(table.path("bad.sgf"))]);
    assert_eq!(table.session.notice(), Some(&Notice::ImportEnded { skipped: 1, is_cancelled: false }));
}

#[test]
fn cancelling_adds_nothing_of_the_file_or_of_those_that_wait() {
    let mut table = Table::new();
    table.write("club.sgf", CLUB);
    table.write("many.sgf", &many_games(3));
    table.library_is_slow = true;
    add(&mut table, "club.sgf");
    add(&mut table, "many.sgf");
    table.library_is_slow = false;
    table.ask(LibraryCommand::CancelImport);
    assert!(report(&table).is_cancelled);
    assert_eq!(table.session.library().activity(), None);
    assert_eq!(table.session.library().contents().unwrap().games, 0);
}

#[test]
fn a_file_that_is_no_library_is_named_and_left_alone_until_the_player_moves_it() {
    let mut table = Table::new();
    table.write("home/library.sqlite", &"not a database ".repeat(50));
    table.ask(LibraryCommand::Explore);
    let failure = table.session.library().failure().unwrap();
    assert!(matches!(failure.cause, Cause::Damaged(_)) && failure.path == table.home().library_path());
    table.click("h8");
    assert_eq!(table.study().line().index(), 1);
    assert!(table.read("home/library.sqlite").starts_with("not a database"));

    fs::remove_file(table.home().library_path()).unwrap();
    table.ask(LibraryCommand::Retry);
    assert_eq!(table.session.library().failure(), None);
    assert_eq!(explored(&table).results.games, 0);
}

#[test]
fn opening_a_yixin_database_offers_to_add_it_as_a_book() {
    let mut table = Table::new();
    // One entry: renju on 15×15 with a stone on h8, and no value.
    fs::write(table.path("yixin.db"), [1, 0, 0, 0, 5, 0, 2, 15, 15, 7, 7, 5, 0, 0, 0, 0, 0, 0]).unwrap();
    table.open("yixin.db");
    assert!(matches!(table.question(), Some(Confirmation::AddBook(_))));
    table.answer(Choice::Main);
    assert!(matches!(table.session.dialogs(), [Dialog::Library]));
    assert_eq!((report(&table).new_books, report(&table).positions), (1, 1));
}

#[test]
fn explore_opens_the_board_of_most_games_and_leaves_a_record_as_it_is() {
    let board = |table: &Table| (table.study().record().rule, table.study().record().size());
    let mut table = Table::new();
    table.write("club.sgf", &format!("{CLUB}{}(;GM[4]SZ[20]RU[Freestyle];B[hh])", many_games(9)));
    add(&mut table, "club.sgf");
    table.ask(LibraryCommand::Explore);
    assert_eq!(board(&table), (Rule::Renju, 15));
    assert_eq!(explored(&table).results.games, 16);

    for (moves, expected) in [("", (Rule::Renju, 15)), ("a1", (Rule::Standard, 19))] {
        table.ask(NavigationCommand::BlankBoard(BlankBoard { rule: Rule::Standard, size: 19 }));
        table.click(moves);
        table.ask(Dialog::Library);
        table.ask(LibraryCommand::Explore);
        assert_eq!(board(&table), expected);
    }
}

#[test]
fn the_explorer_and_all_its_games_follow_a_search_from_move_to_move() {
    let mut table = exploring_club();
    table.click("h8 h9");
    table.ask(LibraryCommand::FindPosition);
    search(&mut table, |form| {
        form.search.player = "ada".into();
        form.search.colour = Some(Colour::Black);
        form.from = "2021".into();
    });
    table.ask(LibraryCommand::ExploreFound);
    assert!(table.session.dialogs().is_empty());
    assert_eq!((explored(&table).results.games, explored(&table).next.len()), (1, 1));

    table.ask(StudyCommand::Seek(1));
    let listed = explored(&table).games.clone();
    assert_eq!(listed.iter().map(|game| game.date.as_str()).collect::<Vec<_>>(), ["2021-10-13", "2021-10-10"]);
    table.ask(LibraryCommand::FindPosition);
    assert_eq!(found(&table).games, listed);
    table.ask(NavigationCommand::Close);
    table.ask(LibraryCommand::ExploreAll);
    assert_eq!(explored(&table).results.games, 7);
}

#[test]
fn a_search_for_a_rule_restricts_the_explorer_only_if_the_board_has_another() {
    let mut table = exploring_club();
    table.ask(LibraryCommand::FindPosition);
    table.ask(LibraryCommand::ExploreFound);
    assert_eq!(table.session.lookup().unwrap().among, None);
    table.ask(StudyCommand::Rule(Rule::Standard));
    table.ask(LibraryCommand::Find);
    table.ask(LibraryCommand::ExploreFound);
    assert_eq!(explored(&table).results.games, 7);
}
