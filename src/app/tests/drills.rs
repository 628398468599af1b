//! Drilling a record or the book, and playing on from an opening.

use std::collections::BTreeSet;

use super::table::{Table, point};
use crate::{
    app::*,
    engine::{OpeningSurvey, Searcher},
    records::{Merit, NodeId, Record, Step},
    rules::{Action, Colour, Decision, Game, Opening, RenjuOpening, Rule, Setup, TimeControl},
    text::Text,
    thinker::{Answer, Question},
};

/// With a renju record in the study. A line has points, offers such as `+g9`, and the words `swap`, `keep` and `ten`.
pub fn studying(lines: &[&str]) -> Table {
    let mut record = Record::of_game(&Game::new(Setup::new(15, Rule::Renju)).unwrap(), TimeControl::None);
    for line in lines {
        let mut node = NodeId::ROOT;
        for word in line.split_whitespace() {
            let action = match (word, word.strip_prefix('+')) {
                ("swap", _) => Action::Swap,
                ("keep", _) => Action::Keep,
                ("ten", _) => Action::OfferTen,
                (_, Some(offer)) => Action::Offer(point(offer)),
                _ => Action::Place(point(word)),
            };
            node = record.follow(node, Step { colour: record.view(node).to_move, action });
        }
    }
    let mut table = Table::new();
    table.ask(NavigationCommand::Study(Box::new(record), Tab::Moves));
    table
}

/// Answers the study's question about fifth moves in so many nodes, since the window's own search goes by the clock.
pub fn map_opening(table: &mut Table, nodes: u64) {
    let questions = table.session.questions(&table.game);
    let [question @ Question::OpeningMap(survey)] = &questions[..] else { panic!("{questions:?}") };
    let limited = OpeningSurvey { time: None, nodes: Some(nodes), ..survey.clone() };
    let map = Searcher::default().map_opening(&limited, &false.into(), &mut |_| {});
    table.session.take_answer(&mut table.game, question, Answer::OpeningMap(map));
}

pub fn study_book(table: &mut Table, opening: RenjuOpening) {
    let record = Text::of(table.session.language()).book_lines(opening);
    table.ask(OpeningsCommand::Study(opening, Box::new(record)));
}

fn drilling(colour: Colour, lines: &[&str]) -> Table {
    let mut table = studying(lines);
    table.ask(OpeningsCommand::DrillRecord(DrillForm { colour, from_here: false }));
    table.wait(1.0);
    table
}

fn drill(table: &Table) -> &Drill {
    table.session.drill().unwrap()
}

/// Each move, with time for the computer's reply.
fn play(table: &mut Table, moves: &str) {
    for name in moves.split_whitespace() {
        table.click(name);
        table.wait(1.0);
    }
}

fn board(table: &Table) -> String {
    drill(table).moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

/// Answers everything rightly, and gives the lines that were on the board.
fn finish(table: &mut Table) -> BTreeSet<String> {
    let mut lines = BTreeSet::new();
    for _ in 0..200 {
        table.wait(1.0);
        if let Some(question) = drill(table).question() {
            table.ask(DrillCommand::Try(question.answers[0]));
        }
        if matches!(drill(table).status(), DrillStatus::LineDone | DrillStatus::Finished) {
            lines.insert(board(table));
            table.ask(DrillCommand::NextLine);
        }
        if drill(table).status() == DrillStatus::Finished {
            return lines;
        }
    }
    panic!("the drill does not end: {lines:?}");
}

#[test]
fn every_line_is_covered_as_either_colour() {
    let lines = ["h8 h9 j10 i9 g9 i7 a1", "h8 h9 j10 i9 j9 j8 a2", "h8 h9 j10 g9 i9 k11 a3"];
    let to_whites_last = lines.map(|line| line.rsplit_once(' ').unwrap().0.to_owned());
    assert_eq!(finish(&mut drilling(Colour::White, &lines)), to_whites_last.into());
    let mut table = drilling(Colour::Black, &lines);
    assert_eq!(finish(&mut table), lines.map(String::from).into());
    assert_eq!([drill(&table).lines_done(), drill(&table).total()], [3, 8]);
    assert!(table.session.progress().deck.is_empty());
    table.ask(DrillCommand::Leave);
    assert_eq!(table.session.screen(), Screen::Study);
}

#[test]
fn a_mirror_twin_is_right_and_the_line_goes_on_mirrored() {
    let mut table = drilling(Colour::Black, &["h8 h9 j10 i9 g9"]);
    play(&mut table, "h8 f10");
    assert_eq!(board(&table), "h8 h9 f10 g9");
    play(&mut table, "i9");
    assert_eq!(drill(&table).status(), DrillStatus::Finished);
    assert_eq!(drill(&table).misses(), []);
}

#[test]
fn a_transposition_is_right_and_a_shared_position_is_asked_once() {
    let mut table = studying(&["h8 h9 j10 i9 g9 i7 i8", "h8 h9 g9 i9 f7"]);
    table.ask(StudyCommand::Seek(2));
    table.click("g9 i9");
    table.ask(OpeningsCommand::DrillRecord(DrillForm { colour: Colour::Black, from_here: true }));
    play(&mut table, "j10");
    assert_eq!(board(&table), "h8 h9 g9 i9 j10");
    assert_eq!(drill(&table).remark(), Some(Remark::Transposes));
    assert_eq!(drill(&table).misses(), []);

    let table = drilling(Colour::White, &["h8 h9 j10 i9 g9 i7", "h8 h9 g9 i9 j10 i7"]);
    assert_eq!(drill(&table).total(), 4);
}

#[test]
fn a_move_that_was_found_is_no_mistake_but_another_is_asked_for() {
    let mut table = drilling(Colour::Black, &["h8 h9 j10 i9 g9", "h8 h9 j10 i9 j9"]);
    play(&mut table, "a1");
    assert!(matches!(drill(&table).status(), DrillStatus::Correcting(_)));
    play(&mut table, "h8 j10 j9 j9");
    assert_eq!(drill(&table).remark(), Some(Remark::Repeated(point("j9"))));
    play(&mut table, "g9");
    assert_eq!(drill(&table).status(), DrillStatus::Finished);
    assert_eq!(drill(&table).misses().len(), 1);
}

#[test]
fn a_missed_move_is_shown_and_comes_back_in_the_deck_after_a_restart() {
    let mut table = drilling(Colour::Black, &["h8 h9 j10 i9 g9"]);
    play(&mut table, "h8 j10 a1 b1");
    let miss = Miss { number: 5, played: Some(point("b1")), right: point("g9") };
    assert_eq!(drill(&table).status(), DrillStatus::Correcting(miss));
    table.ask(DrillCommand::Again);
    play(&mut table, "h8 f10");
    table.ask(DrillCommand::ShowMove);
    table.kill_and_restart();

    let cards: Vec<Card> = table.session.progress().due(0).cloned().collect();
    assert_eq!(cards.len(), 1, "the mirrored position has the same card");
    table.ask(PracticeCommand::Start(Series::Mistakes { cards, from_review: false }, 0));
    table.click("g7");
    assert_eq!(*table.session.practice().unwrap().status(), PracticeStatus::Wrong(None));
    table.click("i9");
    assert!(table.session.practice().unwrap().is_solved());
    table.kill_and_restart();
    assert_eq!([0, 1].map(|day| table.session.progress().due(day).count()), [0, 1]);
}

#[test]
fn of_several_moves_the_card_asks_for_those_that_were_missed() {
    let mut table = drilling(Colour::Black, &["h8 h9 j10 i9 g9", "h8 h9 j10 i9 j9", "h8 h9 j10 i9 i8"]);
    play(&mut table, "h8 j10 a1 g9 i8 a1");
    let [Card { lesson: Lesson::Recall(question), .. }] = &table.session.progress().deck[..] else { panic!("no card") };
    assert_eq!(question.answers, ["j9", "g9"].map(point));
    assert_eq!(question.found, [point("i8")]);
}

const WITH_OFFERS: [&str; 2] =
    ["h8 swap h9 keep j10 swap i9 ten +g9 +j9 +i8 i8 g8 i7", "h8 swap h9 keep j10 swap i9 ten +g9 +j9 +i8 j9 j8 k10"];

#[test]
fn black_offers_every_prepared_fifth_move_and_the_computer_keeps_each_in_turn() {
    let mut table = drilling(Colour::Black, &WITH_OFFERS);
    play(&mut table, "h8 j10 i8 g9");
    assert_eq!(board(&table), "h8 h9 j10 i9");
    assert_eq!(drill(&table).question().unwrap().answers, [point("j9")]);
    assert_eq!(finish(&mut table), ["h8 h9 j10 i9 i8 g8 i7", "h8 h9 j10 i9 j9 j8 k10"].map(String::from).into());
}

#[test]
fn white_chooses_among_the_recorded_offers() {
    let mut table = drilling(Colour::White, &WITH_OFFERS[..1]);
    play(&mut table, "h9 i9 a1");
    assert_eq!(drill(&table).misses(), [], "a point that is not offered is only refused");
    play(&mut table, "g9 i8 g8");
    assert_eq!(drill(&table).status(), DrillStatus::Finished);
    assert_eq!(drill(&table).misses(), [Miss { number: 5, played: Some(point("g9")), right: point("i8") }]);
}

#[test]
fn a_record_with_no_move_for_the_colour_says_so() {
    let table = drilling(Colour::White, &["h8"]);
    assert_eq!(table.session.screen(), Screen::Study);
    assert_eq!(table.session.notice(), Some(&Notice::NothingToDrill(Colour::White)));
}

#[test]
fn each_of_the_26_can_be_drilled_studied_and_played() {
    let mut table = Table::new();
    for opening in RenjuOpening::all() {
        for colour in Colour::BOTH {
            table.ask(OpeningsCommand::DrillBook(opening, colour));
            assert!(finish(&mut table).len() >= 3, "{opening:?} as {colour}");
        }
        study_book(&mut table, opening);
        assert_eq!(table.study().line().view().moves, opening.moves(15));
        assert!(table.study().record().move_count() > 15);
    }
    for rule in OpeningsForm::RULES {
        let opening = RenjuOpening { direct: false, number: 7 };
        table.ask(OpeningsCommand::Play(opening, rule));
        let Some(Dialog::NewGame(form)) = table.session.dialogs().last() else { panic!("no form") };
        table.ask(MatchCommand::Start(form.clone()));
        let state = table.game.state();
        assert_eq!(state.moves(), opening.moves(15));
        assert_eq!(state.decision() == Decision::Swap, !matches!(rule, Opening::Free | Opening::Yamaguchi));
        assert!(table.game.is_persons_turn());
    }
}

#[test]
fn a_line_of_ones_own_can_be_played_on_under_an_opening_rule_that_allows_it() {
    let mut table = studying(&["h8 h9 j10 i9"]);
    table.ask(NavigationCommand::PlayOn);
    let [Dialog::NewGame(form)] = table.session.dialogs() else { panic!("no dialog") };
    let mut form = form.clone();
    assert_eq!(form.openings_to_play_on(), [Opening::Free, Opening::Rif, Opening::Soosyrv8, Opening::Taraguchi10]);
    form.play_on_under(Opening::Soosyrv8);
    assert_eq!(form.own_colour(), Some(Colour::White), "White declares");
    form.play_on_under(Opening::Taraguchi10);
    table.ask(MatchCommand::Start(form));
    assert_eq!(table.game.state().decision(), Decision::SwapOrOfferTen);
    assert!(table.game.state().moves().len() == 4 && table.game.is_persons_turn());
}

#[test]
fn a_move_marked_as_bad_is_not_asked_of_its_player_but_is_played_against_the_other() {
    let moves_to_find = |colour| {
        let mut table = studying(&["h8 h9 j10 i9", "h8 h9 i9 i8"]);
        table.ask(StudyCommand::Seek(3));
        table.ask(EditCommand::Merit(Some(Merit::Bad)));
        table.ask(OpeningsCommand::DrillRecord(DrillForm { colour, from_here: false }));
        table.session.drill().unwrap().total()
    };
    assert_eq!(Colour::BOTH.map(moves_to_find), [2, 3]);
}

#[test]
fn the_map_of_fifth_moves_outlasts_a_look_at_one_of_them() {
    let mut table = studying(&["h8 h9 j10 i9"]);
    table.ask(StudyCommand::ShowTab(Tab::Analysis));
    table.ask(StudyCommand::Analysis(AnalysisCommand::MapOpening(true)));
    map_opening(&mut table, 1000);
    table.ask(StudyCommand::Play(point("g9")));
    let question = table.session.questions(&table.game).remove(0);
    table.session.take_answer(&mut table.game, &question, Answer::Analysis(Default::default()));
    table.ask(StudyCommand::Seek(4));
    assert_eq!(table.session.questions(&table.game), []);
}
