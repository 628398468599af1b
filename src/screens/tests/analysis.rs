//! The analysis tab.

use super::window::Window;
use crate::{
    app::{
        tests::table::{Table, point},
        *,
    },
    engine::{Inquiry, Restriction},
    rules::Colour,
    thinker::Question,
};

const SYMMETRIC: &str = "(;RU[Renju];B[hh];W[hg];B[fj];W[ih]C[Mind the mirror.])";
const OPEN_THREE: &str = "(;B[hh];W[ao];B[ih];W[aa];B[jh])";
/// White is near enough to hold after a block. In [`OPEN_THREE`] a good search proves even the blocks lost.
const HARMLESS_THREE: &str = "(;B[hh];W[ig];B[ih];W[hi];B[jh])";

fn analysing(game: &str) -> Window {
    let mut window = Window::new(Table::studying("game.sgf", game));
    window.click("Analysis");
    window
}

fn analyse(window: &mut Window) {
    window.table().analyse();
    window.settle();
}

fn choose(window: &mut Window, list: &str, choice: &str) {
    window.click(list);
    window.click(choice);
}

fn inquiry(window: &mut Window) -> Option<Inquiry> {
    let table = window.table();
    table.session.questions(&table.game).into_iter().find_map(|question| match question {
        Question::Analyse(inquiry) => Some(inquiry),
        _ => None,
    })
}

#[test]
fn the_options_reach_the_search_and_outlive_the_program() {
    let mut window = analysing(SYMMETRIC);
    assert!(!window.shows("Threads"));
    window.click("Analysis options");
    choose(&mut window, "Lines", "2");
    choose(&mut window, "Time limit", "30 seconds");
    choose(&mut window, "Threads", "2");
    choose(&mut window, "Memory", "128 MB");
    let Inquiry { lines, allowance, .. } = inquiry(&mut window).unwrap();
    assert_eq!(lines, 2);
    assert_eq!(allowance.time.map(|time| time.as_secs()), Some(30));
    assert_eq!(allowance.threads, Some(2));
    assert_eq!(allowance.megabytes, 128);
    let chosen = window.table().session.settings().analysis;
    window.table().kill_and_restart();
    assert_eq!(window.table().session.settings().analysis, chosen);
}

#[test]
fn a_pause_stops_the_search_and_a_finished_one_can_go_on() {
    let mut window = analysing(SYMMETRIC);
    window.click("Pause the analysis");
    assert_eq!(inquiry(&mut window), None);
    window.click("Go on analysing");
    analyse(&mut window);
    assert_eq!(inquiry(&mut window), None);
    window.click("Go on analysing");
    assert!(inquiry(&mut window).is_some());
    window.click("Pause the analysis");
    window.expect("Draws ");
    window.expect_in_sight("Mind the mirror.");
}

#[test]
fn twins_are_one_row_and_are_forced_or_excluded_together() {
    let mut window = analysing(SYMMETRIC);
    window.click("Analysis options");
    window.click("Force");
    window.table().click("j7");
    window.click("Analysis options");
    analyse(&mut window);
    window.expect("g10 = j7, ");
    assert_eq!(window.table().study().line().view().moves.len(), 4);

    choose(&mut window, "Exclude or force g10", "Exclude g10");
    let filter = inquiry(&mut window).unwrap().filter;
    assert_eq!(*filter.points(Restriction::Excluded), [point("g10"), point("j7")].into());
    window.ask(StudyCommand::Seek(3));
    assert!(inquiry(&mut window).unwrap().filter.is_empty());
    window.ask(StudyCommand::Seek(4));
    window.click("Search every move again");
    assert!(inquiry(&mut window).unwrap().filter.is_empty());
}

#[test]
fn a_line_is_numbered_on_from_the_game_and_is_added_in_one_step() {
    let mut window = analysing("(;B[hh];W[ao];B[ih];W[aa];B[jh];W[oa])");
    window.ask(Setting::Switch(Switch::Coordinates, false));
    analyse(&mut window);
    window.focus("g8, wins in 2 moves");
    assert_eq!(["1", "7", "8", "9"].map(|number| window.times_drawn(number) > 0), [false, true, true, true]);

    window.click("Add the line of g8 to the record");
    let record = window.table().study().record();
    assert_eq!(record.moves().len(), 9);
    assert_eq!(record.winner(), Some(Some(Colour::Black)));
    window.click("Add the line of g8 to the record");
    window.ask(StudyCommand::Rewind(Rewind::Undo));
    assert!(!window.table().study().is_edited());
}

#[test]
fn the_map_tells_the_points_that_hold_from_those_that_lose() {
    let mut window = analysing(HARMLESS_THREE);
    choose(&mut window, "What to look for", "Every defence");
    analyse(&mut window);
    window.expect("proved to lose");
    // Dark text is struck twice.
    assert_eq!(window.times_drawn("−2"), 2 * (225 - 5 - 2));
}

#[test]
fn a_threat_is_saved_after_a_pass() {
    let mut window = analysing(OPEN_THREE);
    choose(&mut window, "What to look for", "Win by fours");
    analyse(&mut window);
    window.expect("White has no win by fours.");
    choose(&mut window, "What to look for", "Opponent’s threat");
    analyse(&mut window);
    window.expect("Black threatens to win in 2 moves.");
    window.click("Save as variations");
    let record = window.table().study().record();
    assert_eq!(record.free_game_at(record.end()).state().board().stones_of(Colour::Black).len(), 5);
    assert_eq!(record.winner(), Some(Some(Colour::Black)));
}

#[test]
fn a_win_on_a_forbidden_point_names_the_point() {
    let mut window = analysing("(;RU[Renju]AB[hh][ih][jg][jf][em]AW[fl][gk][hj][cd]PL[W])");
    choose(&mut window, "What to look for", "Win by fours");
    analyse(&mut window);
    window.expect("only block, j8, is forbidden to Black as a double three.");
}
