//! The explorer, the library's dialog and the finder.

use egui::{Key, Modifiers};

use super::window::Window;
use crate::app::{
    Dialog, Language, LibraryCommand, NavigationCommand, Setting, StudyCommand,
    tests::{
        library::{CLUB, exploring_club, many_games, write_book, write_irregular_game, write_judging_book},
        remembering::report,
        table::Table,
    },
};

#[test]
fn an_empty_library_leads_to_adding_a_folder_whose_bad_file_is_named() {
    let table = Table::studying("mine.sgf", "(;GM[4]RU[Renju];B[hh];W[hg])");
    table.write("club/spring.sgf", CLUB);
    table.write("club/empty.sgf", "");
    write_book(&table, "club/kagetsu.lib");
    let mut window = Window::smallest(table);
    window.key(Modifiers::NONE, Key::E);
    window.click("Fill the library…");
    window.expect("renju.net");
    window.click("Add a folder…");
    window.type_into("Path of the file", "club");
    window.click("OK");
    window.expect("Added 7 games.");
    window.expect("Skipped empty.sgf");
    window.expect("Not added: it is empty.");
    window.click("Explore");
    window.expect_no_dialog();
    window.expect("6 games got here.");
    window.expect("Kagetsu is a sure win.");
    window.expect("j6, In kagetsu.lib");
}

#[test]
fn a_move_is_played_and_a_game_is_opened_by_a_click() {
    let mut window = Window::new(exploring_club());
    window.click_part("h8, 7 games, Black won 4, White won 2, 1 drawn, Black scores 64%");
    window.click_part("i9, 1 game");
    window.click_part("Ada vs Bo");
    assert_eq!(window.table().study().record().details.date, "2021-10-13");
    window.click("Back to the explorer");
    window.expect("1 game got here.");
}

#[test]
fn the_four_tabs_fit_the_smallest_window_in_both_languages() {
    let mut window = Window::smallest(exploring_club());
    for tab in ["Moves", "Analysis", "Explorer", "Review"] {
        window.expect_in_sight(tab);
    }
    window.ask(Setting::Language(Some(Language::CHINESE)));
    for tab in ["分析", "查谱", "复盘"] {
        window.expect_in_sight(tab);
    }
}

#[test]
fn games_are_found_sorted_and_opened_and_the_search_is_kept() {
    let mut window = Window::smallest(exploring_club());
    window.ask(LibraryCommand::Find);
    window.type_into("Player", "ada");
    window.expect("5 games");
    window.click("The player’s colour");
    window.click("As White");
    window.expect("2 games");
    window.click("Sort by Black");
    assert_eq!(window.table().session.library().found().unwrap().1.games[0].black, "Bo");
    window.type_into("Until", "soon");
    window.expect("“soon” is not a date");
    window.click_part("Cy vs Ada");
    window.expect_no_dialog();
    window.click("Back to the search");
    assert_eq!(window.table().session.library().found().unwrap().1.count, 2);
    window.click("Clear the search");
    assert_eq!(window.table().session.library().found().unwrap().1.count, 7);
}

#[test]
fn a_long_list_has_pages_and_a_collection_is_removed_once_confirmed() {
    let table = Table::new();
    table.write("many.sgf", &many_games(120));
    let mut window = Window::smallest(table);
    window.ask(Dialog::Records);
    window.click("Library");
    window.table().open("many.sgf");
    window.settle();
    window.click("Find games…");
    window.click("Next page");
    window.expect_in_sight("51 to 100 of 120 games");
    window.click("Last page");
    window.expect("101 to 120 of 120 games");
    window.escape();

    window.click("Remove many.sgf");
    window.click("Cancel");
    window.expect("It holds 120 games");
    window.click("Remove many.sgf");
    window.click("Remove");
    window.expect("The library is empty.");
}

#[test]
fn an_import_shows_its_file_and_can_be_cancelled() {
    let mut table = Table::new();
    table.write("club.sgf", CLUB);
    table.ask(Dialog::Library);
    table.library_is_slow = true;
    table.open("club.sgf");
    let mut window = Window::new(table);
    window.expect("Adding club.sgf");
    window.table().library_is_slow = false;
    window.click("Cancel");
    window.expect("Cancelled.");
}

#[test]
fn a_damaged_library_says_what_to_do_in_each_of_its_places() {
    let mut table = Table::new();
    table.write("home/library.sqlite", &"not a database ".repeat(50));
    table.ask(LibraryCommand::Explore);
    let mut window = Window::new(table);
    window.expect("Move that file away");
    window.click("Moves");
    assert!(!window.shows("Move that file away"));
    for dialog in [Dialog::Library, Dialog::Finder] {
        window.ask(dialog);
        window.expect("Move that file away");
        window.escape();
    }
}

#[test]
fn the_analysis_runs_above_the_explorer_and_its_deep_value_comes_back_in_its_own_tab() {
    let mut window = Window::smallest(exploring_club());
    window.click("Analyse meanwhile");
    report(window.table(), "h8", 20, 5_000_000);
    window.settle();
    window.expect_in_sight("Black 61% · h8");
    window.expect("7 games got here.");

    window.click_part("h8, 7 games");
    report(window.table(), "h9", 3, 100);
    window.ask(StudyCommand::Seek(0));
    window.click("Analysis");
    window.click_part("Remembered from depth 20");
    assert_eq!(window.table().study().line().index(), 1);
}

#[test]
fn games_under_other_rules_are_announced_beside_their_switch() {
    let mut window = Window::smallest(exploring_club());
    assert!(!window.shows("under other rules"));
    window.ask(StudyCommand::Rule(crate::rules::Rule::Freestyle));
    window.expect_in_sight("7 more games under other rules");
    window.click("Count the other rules too");
    window.expect_in_sight("7 games got here.");
    window.expect_in_sight("Including 7 games under other rules");
}

#[test]
fn a_value_says_whose_it_is() {
    let mut table = exploring_club();
    write_judging_book(&table, "notes.lib");
    table.ask(LibraryCommand::ChooseFiles);
    table.pick("notes.lib");
    table.ask(NavigationCommand::Close);
    let mut window = Window::new(table);
    window.click("Analyse meanwhile");
    report(window.table(), "h8", 20, 5_000_000);
    window.settle();
    window.expect("Valued at 61% by Tengen, at depth 20");
    window.table().click("h8 h9");
    window.settle();
    window.expect("Wins, according to notes.lib");
}

#[test]
fn a_search_restricts_the_explorer_until_its_chip_is_removed() {
    let mut window = Window::smallest(exploring_club());
    window.ask(LibraryCommand::Find);
    window.type_into("Player", "ada");
    window.click("Explore these games");
    window.expect_no_dialog();
    window.expect_in_sight("ada · With either colour");
    window.expect("5 games got here.");
    window.click("Explore all games again");
    window.expect("7 games got here.");
    assert!(!window.shows("With either colour"));
}

#[test]
fn a_long_file_name_does_not_crowd_out_the_reason() {
    let mut table = Table::new();
    write_irregular_game(&table, "club");
    table.ask(LibraryCommand::ChooseFolder);
    table.pick("club");
    let window = Window::smallest(table);
    let drawn = window.drawn_text();
    assert!(drawn.contains("has a stone already, so the line ends there."), "{drawn}");
    assert!(drawn.contains("Check WORLD CHAMPIONSHIP"), "{drawn}");
}

#[test]
fn games_that_never_got_here_are_explored_from_the_start() {
    let mut table = exploring_club();
    table.click("a1 a2");
    let mut window = Window::smallest(table);
    window.ask(LibraryCommand::Find);
    window.type_into("Player", "ada");
    window.click("Explore these games");
    window.click("Explore them from the start");
    window.expect("5 games got here.");
    assert!(!window.shows("from the start"));
}
