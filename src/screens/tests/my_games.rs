//! The list of the player's own games.

use super::{screens::GAME, window::Window};
use crate::app::{tests::table::Table, *};

const SEARCH: &str = "Search by name, result, event or date";

fn with_games(games: &[(&str, &str)]) -> Window {
    let mut window = Window::smallest(Table::new());
    for (name, contents) in games {
        window.table().write(&format!("home/games/{name}"), contents);
    }
    window.ask(FileCommand::MyGames);
    window
}

#[test]
fn a_game_played_in_chinese_is_listed_and_found_in_english() {
    let won = "(;GM[4]SZ[15]PB[你]PW[1 级电脑]RE[B+R]RU[renju];B[hh];W[gh])";
    let mut window = with_games(&[("20240615-120000-00000001.sgf", won), ("20240715-120000-00000002.sgf", GAME)]);
    window.expect("2 games");
    window.expect("You vs Sprout, You won, Renju · 2 moves, 1");
    window.expect("Jun 2024");
    window.expect("Ann vs White, Unfinished");
    window.type_into(SEARCH, "sprout won");
    window.expect("1 of 2");
    assert!(!window.shows("Ann vs"));
}

#[test]
fn a_game_leads_back_to_the_list() {
    let mut window = with_games(&[("one.sgf", GAME)]);
    for _ in 0..2 {
        window.click_part("Ann vs White");
        window.expect_no_dialog();
        window.click("My games");
        window.expect("1 game");
    }
}

#[test]
fn deleting_a_game_keeps_the_search() {
    let games = [("c.sgf", "(;PB[Bo];B[aa])"), ("b.sgf", "(;PB[Ann];B[bb])"), ("a.sgf", "(;PB[Bob];B[cc])")];
    let mut window = with_games(&games);
    window.type_into(SEARCH, "bo");
    window.click("Delete game 1");
    window.click("Delete");
    window.expect("1 of 2");
    window.click("Delete game 2");
    window.click("Delete");
    window.expect("0 of 1");
    assert_eq!(window.table().my_games()[0].details.black, "Ann");
}

#[test]
fn an_unreadable_file_is_named_and_deleted_only_on_the_players_word() {
    let mut window = with_games(&[("spoilt.sgf", "")]);
    for (answer, is_there) in [("Cancel", true), ("Delete", false)] {
        window.expect("spoilt.sgf: it is empty.");
        window.click("Delete spoilt.sgf");
        window.click(answer);
        assert_eq!(window.table().path("home/games/spoilt.sgf").exists(), is_there);
    }
    assert!(!window.shows("cannot be read"));
}

#[test]
fn a_file_with_a_game_that_can_be_read_is_not_deleted_as_unreadable() {
    let partly = format!("{GAME}(;SZ[40];B[aa])");
    let mut window = with_games(&[("mended.sgf", ""), ("partly.sgf", &partly)]);
    window.expect("partly.sgf: board size 40");
    assert!(!window.shows("Delete partly.sgf"));
    window.table().write("home/games/mended.sgf", GAME);
    window.click("Delete mended.sgf");
    window.click("Delete");
    window.expect("the file has changed");
    assert_eq!(window.table().read("home/games/mended.sgf"), GAME);
}

#[test]
fn of_thousands_of_games_only_those_in_view_are_laid_out() {
    use egui_kittest::kittest::Queryable;
    let window = with_games(&[("many.sgf", &GAME.repeat(3000))]);
    window.expect("games");
    assert!((4..10).contains(&window.0.query_all_by_label_contains("Ann vs White").count()));
}

#[test]
fn a_game_that_another_replaced_is_continued_as_itself_and_still_rated() {
    let mut table = Table::new();
    table.start("human", "level1");
    table.play("h8 a1 i8 a2");
    table.add_profile("Ann");
    table.start("human", "human");
    table.kill_and_restart();
    table.ask(FileCommand::MyGames);
    let mut window = Window::smallest(table);
    window.click("Continue");
    let table = window.table();
    assert_eq!(table.session.profiles().current(), ProfileId::FIRST);
    table.play("j8 a3 k8 a4 l8");
    assert!(table.session.aftermath(table.game.save()).unwrap().rating.is_ok());
    assert_eq!(table.my_games().iter().map(|game| game.moves().len()).collect::<Vec<_>>(), [9]);
    assert_eq!(std::fs::read_dir(table.path("home/unfinished")).unwrap().count(), 0);
}

#[test]
fn a_series_that_another_game_replaced_is_continued_from_its_last_game() {
    use crate::app::tests::table::BLACK_WINS;
    let mut table = Table::new();
    table.start_between(["Ann", "Bo"], Some(5));
    for (moves, score) in [(BLACK_WINS, "Best of 5: Ann leads 1–0"), (&BLACK_WINS.replace('a', "b"), "Best of 5: 1–1")]
    {
        table.play(moves);
        table.ask(MatchCommand::Rematch);
        table.start("human", "level1");
        table.ask(FileCommand::MyGames);
        let mut window = Window::smallest(table);
        window.click("Continue");
        window.expect(score);
        table = window.0.into_state();
        table.ask(MatchCommand::Rematch);
    }
}

#[test]
fn a_game_that_goes_back_to_an_earlier_ending_is_listed_with_that() {
    let mut table = Table::playing("human", "human", "h8 a1 i8 a2 j8 a3 k8 a4 l8");
    for (undone, moves) in [(1, "o15 a5"), (2, "l8")] {
        for _ in 0..undone {
            table.ask(Rewind::Undo);
        }
        table.play(moves);
        assert_eq!(table.my_games()[0].winner(), Some(table.game.state().outcome().unwrap().winner));
    }
}
