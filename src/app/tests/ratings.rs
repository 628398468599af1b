//! The ladder, the two ratings, and what does not move them.

use super::{
    practice::solve_by_hints,
    table::{BLACK_LOSES, BLACK_WINS, Table},
};
use crate::{
    app::*,
    coach::{PuzzleChapter, PuzzleTheme},
    engine::Level,
    rules::{BySeat, Seat},
};

fn rating(table: &Table) -> u32 {
    table.session.standing().rating.now().value
}

fn next(table: &Table) -> u8 {
    table.session.standing().ladder.next().number()
}

fn why_unrated(table: &Table) -> Unrated {
    table.session.aftermath(table.game.save()).unwrap().rating.unwrap_err()
}

fn other_opponent(table: &Table) -> Option<Level> {
    table.session.aftermath(table.game.save()).unwrap().other_opponent
}

#[test]
fn the_ladder_starts_at_the_weakest_and_never_falls() {
    let mut table = Table::new();
    assert_eq!(next(&table), 1);
    for (opponent, moves, expected) in
        [("level1", BLACK_WINS, 2), ("level5", BLACK_WINS, 6), ("level1", BLACK_WINS, 6), ("level6", BLACK_LOSES, 6)]
    {
        table.finish_against(opponent, moves);
        table.kill_and_restart();
        assert_eq!(next(&table), expected);
    }
    table.finish_against("instinct", BLACK_WINS);
    assert_eq!(next(&table), 6);
}

#[test]
fn three_losses_in_a_row_offer_an_easier_opponent() {
    let mut table = Table::new();
    for expected in [None, None, Level::new(3)] {
        table.finish_against("level4", BLACK_LOSES);
        assert_eq!(other_opponent(&table), expected);
    }
}

#[test]
fn the_rating_settles_between_the_levels_that_are_beaten_and_those_that_are_not() {
    let mut table = Table::new();
    for _ in 0..15 {
        table.finish_against("level4", BLACK_WINS);
        table.finish_against("level5", BLACK_LOSES);
    }
    let [lower, upper] = [4, 5].map(|number| Level::new(number).unwrap().rating());
    assert!((lower..upper).contains(&rating(&table)), "{}", rating(&table));
    assert!(!table.session.standing().rating.now().is_provisional);
}

#[test]
fn a_win_with_help_moves_neither_the_rating_nor_the_ladder() {
    let mut table = Table::playing("human", "level1", "");
    table.ask(MatchCommand::Hint);
    table.play(BLACK_WINS);
    assert_eq!(why_unrated(&table), Unrated::Helped);
    assert_eq!(table.session.standing().ladder.rung(Level::WEAKEST), Rung::BeatenWithHelp);
    assert_eq!(other_opponent(&table), Level::new(2));
    assert_eq!(next(&table), 1);
}

#[test]
fn undoing_a_loss_does_not_erase_it() {
    let mut table = Table::new();
    table.finish_against("level1", "h8 a1 i8 a2 j8 a3 k8 a4 o15 a5");
    let after_loss = rating(&table);
    table.ask(Rewind::Undo);
    table.play("l8");
    table.kill_and_restart();
    assert_eq!(why_unrated(&table), Unrated::AlreadyCounted);
    assert_eq!(rating(&table), after_loss);
    assert_eq!(next(&table), 1);
}

#[test]
fn a_win_that_is_played_again_from_a_slot_counts_once() {
    let mut table = Table::playing("human", "level1", "");
    let slot = Slot::new(1).unwrap();
    table.play("h8 a1 i8 a2 j8 a3 k8 a4");
    table.ask(FileCommand::SaveSlot(slot));
    for _ in 0..3 {
        table.ask(FileCommand::LoadSlot(slot, Seating::default()));
        table.play("l8");
    }
    assert_eq!(table.session.standing().rating.points().len(), 1);
}

#[test]
fn a_stronger_opponent_that_is_seated_for_the_last_move_earns_nothing() {
    let mut table = Table::playing("human", "level1", "");
    table.play("h8 a1 i8 a2 j8 a3 k8 a4");
    table.ask(MatchCommand::Seat(Seat::Second, Occupant::of_level(Level::TOP)));
    table.play("l8");
    assert_eq!(why_unrated(&table), Unrated::Helped);
    assert_eq!(next(&table), 1);
}

#[test]
fn the_next_opponent_does_not_inherit_a_set_position() {
    let mut table = Table::studying("set.sgf", "(;GM[4]SZ[15]AB[hh][ih][jh][kh]PL[B])");
    table.ask(NavigationCommand::PlayOn);
    let Some(Dialog::NewGame(form)) = table.session.dialogs().last() else { panic!("no form") };
    table.ask(MatchCommand::Start(form.clone()));
    table.play("l8");
    assert_eq!(why_unrated(&table), Unrated::SetUp);
    table.ask(MatchCommand::RematchAt(other_opponent(&table).unwrap()));
    assert!(!table.game.save().is_from_position());
}

#[test]
fn a_small_board_is_not_rated() {
    let mut table = Table::new();
    table.start_with(GameChoices { size: 9, ..GameChoices::default() });
    table.play("a9 a1 b9 a2 c9 a3 d9 a4 e9");
    assert_eq!(why_unrated(&table), Unrated::SmallBoard);
}

#[test]
fn only_the_first_attempt_at_a_puzzle_moves_the_puzzle_rating() {
    let mut table = Table::new();
    let chapter = PuzzleChapter::of(PuzzleTheme::default()).next().unwrap();
    let start = |table: &mut Table, index| table.ask(PracticeCommand::Start(Series::Puzzles(chapter), index));
    let before = table.session.progress().puzzle_rating().now().value;
    start(&mut table, 0);
    let solution = solve_by_hints(&mut table);
    start(&mut table, 0);
    for point in &solution {
        table.click(point);
        table.think();
    }
    table.kill_and_restart();
    let [only] = table.session.progress().puzzle_rating().points() else { panic!("not one attempt") };
    assert!(only.rating.value < before);
}

#[test]
fn a_result_keeps_its_date_rule_and_players() {
    let mut table = Table::new();
    let ann = table.add_profile("Ann");
    table.finish_against("lines", BLACK_WINS);
    table.kill_and_restart();
    let [result] = table.session.statistics().results() else { panic!("not one result") };
    assert_eq!(result.players, BySeat([Participant::of_profile(ann), "lines".parse().unwrap()]));
    let details = result.details.unwrap();
    assert_eq!(details.ended_at, table.session.moment().timestamp);
    assert_eq!(details.rule, table.game.state().rule());
}
