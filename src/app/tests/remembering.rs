//! Deep values and proofs come back when their position does.

use super::table::{Table, point};
use crate::{
    app::*,
    engine::{Analysis, Line, Restriction, Topic, score::is_win},
    thinker::Answer,
};

const DEEP: u64 = 5_000_000;

fn analyse(table: &mut Table, moves: &str) {
    table.write("game.txt", moves);
    table.open("game.txt");
    table.ask(StudyCommand::ShowTab(Tab::Analysis));
}

/// Reports for the engine, as a search of millions of nodes would take too long.
pub(crate) fn report(table: &mut Table, best: &str, depth: u32, nodes: u64) {
    let question = table.session.questions(&table.game).remove(0);
    let lines = vec![Line { score: 120, moves: vec![point(best)] }];
    let analysis = Analysis { lines, depth, nodes, ..Analysis::default() };
    table.session.take_answer(&mut table.game, &question, Answer::AnalysisSoFar(analysis));
    table.wait(0.0);
}

fn after_restart(table: &mut Table, moves: &str) -> Option<u32> {
    table.kill_and_restart();
    analyse(table, moves);
    table.session.remembered().map(|value| value.depth)
}

#[test]
fn a_deep_value_comes_back_turned_after_a_restart_until_the_search_is_as_deep() {
    let mut table = Table::new();
    analyse(&mut table, "h8 h9 j10");
    report(&mut table, "i9", 20, DEEP);
    assert_eq!(table.session.remembered(), None);

    assert_eq!(after_restart(&mut table, "f10 g8 h8"), Some(20));
    assert_eq!(table.session.remembered().unwrap().line, [point("g9")]);
    report(&mut table, "a1", 19, 1000);
    assert!(table.session.remembered().is_some());
    report(&mut table, "a1", 20, 2000);
    assert_eq!(table.session.remembered(), None);

    table.ask(StudyCommand::ShowTab(Tab::Explorer));
    assert_eq!(table.session.exploration().unwrap().next[0].point, point("g9"));
}

#[test]
fn a_shallow_or_restricted_search_is_not_remembered() {
    let mut table = Table::new();
    analyse(&mut table, "h8 h9 j10");
    report(&mut table, "i9", 8, 20_000);
    table.ask(StudyCommand::Analysis(AnalysisCommand::Toggle(point("i9"), Restriction::Excluded)));
    report(&mut table, "a1", 20, DEEP);
    assert_eq!(after_restart(&mut table, "h8 h9 j10"), None);
}

#[test]
fn a_running_search_is_written_down_only_when_it_has_got_well_further() {
    let mut table = Table::new();
    analyse(&mut table, "h8 h9 j10");
    report(&mut table, "i9", 20, DEEP);
    report(&mut table, "i9", 21, 2 * DEEP);
    report(&mut table, "i9", 22, 2 * DEEP + 1000);
    assert_eq!(after_restart(&mut table, "h8 h9 j10"), Some(21));
}

#[test]
fn a_win_by_fours_is_remembered_but_the_same_win_as_a_threat_is_not() {
    // Black makes a four on the eighth row, and then a straight four on the k file.
    const BLACK_TO_WIN: &str = "h8 g8 i8 a1 j8 a3 k9 a5 k10 a7";
    let mut table = Table::new();
    let whites_turn = format!("{BLACK_TO_WIN} o15");
    for (moves, topic) in [(BLACK_TO_WIN, Topic::WinByFours), (&whites_turn, Topic::Threat)] {
        analyse(&mut table, moves);
        table.ask(StudyCommand::Analysis(AnalysisCommand::Ask(topic)));
        table.think();
    }
    assert_eq!(after_restart(&mut table, &whites_turn), None);
    after_restart(&mut table, BLACK_TO_WIN);
    let proof = table.session.remembered().unwrap();
    assert!(is_win(proof.score) && proof.line[0] == point("k8"), "{proof:?}");
}

#[test]
fn the_analysis_goes_on_in_the_explorer_only_when_asked() {
    let mut table = Table::studying("game.txt", "h8 h9 j10");
    table.ask(StudyCommand::ShowTab(Tab::Explorer));
    assert_eq!(table.session.questions(&table.game), []);
    table.ask(StudyCommand::Analysis(AnalysisCommand::GoOnInExplorer(true)));
    report(&mut table, "i9", 20, DEEP);
    assert_eq!(table.session.exploration().unwrap().remembered.as_ref().unwrap().depth, 20);
}
