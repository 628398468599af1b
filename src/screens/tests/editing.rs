//! The blank board, the tree and the tools, as a club player uses them.

use std::time::{Duration, Instant};

use egui::{Key, Modifiers, PointerButton};
use egui_kittest::kittest::Queryable;

use super::window::Window;
use crate::{
    app::{tests::table::Table, *},
    records::{self, Format, NodeId, Record, Step},
    rules::{Point, Rule},
};

fn right_click(window: &mut Window, label: &str) {
    window.0.get_by_label(label).click_button(PointerButton::Secondary);
    window.settle();
}

fn next_moves(record: &Record, node: NodeId) -> Vec<String> {
    record.children(node).filter_map(|child| record.point(child)).map(|point| point.to_string()).collect()
}

/// Every node has so many children, down to the depth that gives it so many nodes.
fn library(nodes: usize, breadth: usize) -> Record {
    let mut record = Record::blank(15, Rule::Renju).unwrap();
    let mut made = vec![NodeId::ROOT];
    for index in 0..nodes / breadth {
        let parent = made[index];
        let view = record.view(parent);
        let points: Vec<Point> = view.board.vacant().skip(index % 150).take(breadth).collect();
        made.extend(points.into_iter().map(|point| record.follow(parent, Step::stone(view.to_move, point))));
    }
    record
}

fn browsing(record: Record) -> Window {
    let mut table = Table::new();
    std::fs::write(table.path("large.lib"), records::write(&[record], Format::RenLib).unwrap().0).unwrap();
    table.open("large.lib");
    table.ask(EditCommand::ShowTree(true));
    Window::new(table)
}

#[test]
fn a_line_with_its_fifth_moves_is_written_down_put_in_order_and_saved() {
    let mut window = Window::new(Table::new());
    window.ask(Dialog::Records);
    window.click("Blank board");
    window.click_part("Freestyle");
    window.click("Renju");
    assert!(!window.table().study().is_edited());
    window.click("Show the moves as a tree");
    window.table().click("h8 h9 j10 i9");
    let fourth = window.table().study().line().node();
    for fifth in ["g9", "j9", "i8", "j8"] {
        window.settle();
        window.click("Move 4, i9");
        window.table().click(fifth);
    }
    window.settle();
    window.click("Move variation earlier");
    assert_eq!(next_moves(window.table().study().record(), fourth), ["g9", "j9", "j8", "i8"]);
    right_click(&mut window, "Move 5, i8");
    window.click("Make this the main line");
    right_click(&mut window, "Move 5, j9");
    window.click("Delete from this move on");
    window.click("Move 5, g9");
    window.key(Modifiers::COMMAND, Key::ArrowDown);
    window.click("Good move");
    window.expect("Move 5, g9  ·  Good move");
    window.click("Save");
    window.table().pick("taraguchi.sgf");
    let saved = window.table().read("taraguchi.sgf").replace('\n', "");
    assert!(saved.ends_with("RU[renju];B[hh];W[hg];B[jf];W[ig](;B[ih])(;B[jh])(;B[gg]TE[1]))"), "{saved}");
}

#[test]
fn the_tools_stay_folded_until_they_are_asked_for() {
    let mut window = Window::smallest(Table::studying("a.sgf", "(;B[hh];W[hg])"));
    assert!(!window.shows("Mark with a triangle"));
    window.click("Edit");
    window.click("Label with your own text");
    window.0.event(egui::Event::Text("win".into()));
    window.settle();
    window.table().click("h10");
    window.click("Rotate, mirror or shift");
    window.click("Rotate clockwise");
    let record = window.table().study().record();
    assert_eq!(record.notes(record.end()).label("j8".parse().unwrap()), Some("win"));
    window.expect_in_sight("Add a comment");
    window.click("Edit");
    assert!(!window.shows("Mark with a triangle"));
}

#[test]
fn a_game_under_another_rule_is_not_merged_and_both_rules_are_named() {
    let mut window = Window::new(Table::studying("a.sgf", "(;RU[renju];B[hh])"));
    window.table().clipboard = "(;RU[standard];B[aa])".into();
    window.key(Modifiers::COMMAND, Key::E);
    window.click("Merge other records into this one");
    window.click("Merge the clipboard");
    window.expect("1 game was not merged. Its rule is Standard, and this record’s is Renju.");
}

#[test]
fn the_tree_of_a_library_keeps_the_present_move_in_view_and_makes_only_what_shows() {
    let mut window = browsing(library(5000, 40));
    for key in [Key::ArrowRight, Key::ArrowUp, Key::ArrowRight, Key::ArrowUp, Key::ArrowUp] {
        window.key(Modifiers::NONE, key);
        let study = window.table().study();
        let point = study.record().point(study.line().node()).unwrap();
        window.expect_in_sight(&point.to_string());
        assert!(window.0.query_all_by_label_contains("Move ").count() < 40);
    }
}

#[test]
#[ignore = "it only prints times"]
fn time_of_a_step_in_a_million_nodes() {
    for (nodes, breadth) in [(1000, 4), (1_000_000, 4), (1_000_000, 60)] {
        let mut window = browsing(library(nodes, breadth));
        let mut rng = fastrand::Rng::with_seed(1);
        let mut times: Vec<Duration> = Vec::new();
        for _ in 0..500 {
            let index = window.table().study().line().index();
            let steps = [
                StudyCommand::Seek(index + 1),
                StudyCommand::Seek(index.saturating_sub(1)),
                StudyCommand::NextVariation,
            ];
            let start = Instant::now();
            window.table().ask(steps[rng.usize(..3)].clone());
            window.0.step();
            times.push(start.elapsed());
        }
        times.sort();
        println!("{nodes} nodes, {breadth} a branching: median {:?}, worst {:?}", times[250], times[499]);
    }
}

#[test]
fn after_a_click_with_no_label_typed_the_keys_go_to_the_label() {
    let mut window = Window::new(Table::studying("a.sgf", "(;B[hh])"));
    window.click("Edit");
    window.click("Label with your own text");
    window.0.ctx.memory_mut(|memory| memory.stop_text_input());
    window.table().click("g9");
    window.settle();
    window.0.event(egui::Event::Text("best".into()));
    window.settle();
    assert_eq!(window.table().study().toolbox().text, "best");
}
