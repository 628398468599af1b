//! The names of shapes, and the reason that each move is given.

use proptest::prelude::*;

use super::support::*;
use crate::{
    app::Language,
    coach::*,
    engine::{Computer, Level, Player, Problem, Searcher, Thinking, grid::Cell, patterns::Class, position::Position},
    records::Record,
    rules::{Colour, Game, Point, Rule, Setup},
    testing::seeded,
    text::Text,
};

fn judged(problem: &Problem, played: Point) -> Judgement {
    with_coach(|coach| coach.judge(problem, played))
}

fn reason_name(problem: &Problem, played: &str) -> String {
    judged(problem, point(played)).reason_name().unwrap_or_default()
}

#[test]
fn a_move_is_named_for_the_most_that_it_makes() {
    for (black, white, kind) in [
        ("h9", "", Some(ShapeKind::Two)),
        ("h9 j8", "", Some(ShapeKind::TwoTwos)),
        ("f8 g8", "e8", Some(ShapeKind::ClosedThree)),
        ("f8 g8", "d8 j8", Some(ShapeKind::ClosedThree)),
        ("f8 g8", "d8 k8", Some(ShapeKind::OpenThree)),
        ("f8 g8", "e8 i8", None),
        ("e8 f8", "", Some(ShapeKind::SplitThree)),
        ("d8 e8 f8", "", Some(ShapeKind::Four)),
        ("e8 f8 g8", "", Some(ShapeKind::OpenFour)),
        ("f8 g8 h9 h10", "", Some(ShapeKind::DoubleThree)),
        ("e8 f8 g8 h9 h11", "d8", Some(ShapeKind::FourThree)),
        ("e8 g8 i8 k8", "", Some(ShapeKind::DoubleFour)),
        ("f8 g8 i8 j8", "", Some(ShapeKind::Five)),
    ] {
        let made = Shape::made_by(&position(Rule::Freestyle, Colour::Black, black, white), point("h8"));
        assert_eq!(made.map(|shape| shape.kind), kind, "{black}");
    }
}

#[test]
fn a_split_three_that_is_ignored_outranks_a_long_win_that_is_missed() {
    for image in Image::all() {
        let judgement = judged(&image.after("h8 g6 h10 h7 g9 f7 f8 e7"), image.point("g8"));
        let Reason::Ignored(three) = &judgement.reason else { panic!("{judgement:?}") };
        assert_eq!(three.kind, ShapeKind::SplitThree);
        assert_eq!(three.point, image.point("g7"));
        assert_eq!(judgement.stones(), image.sorted("e7 f7 h7"));
        assert!(judgement.is_within(Sight::BEGINNER));
    }
    let judgement = judged(&after("h8 g6 h10 h7 g9 f7 f8 e7"), point("g8"));
    let sentence = english().reason(&judgement);
    assert!(sentence.starts_with("g8 does not block White’s split three, e7 f7 h7, so g7 makes an open four."));
}

#[test]
fn a_three_that_is_left_open_in_a_lost_game_is_not_good() {
    for image in Image::all() {
        let before = image.after("h8 i7 i9 g7 h7 h6 j8 i5 f8 g5 h10 k7 g9");
        let judgement = judged(&before, image.point("j6"));
        assert_eq!(judgement.mistake(), Some(MistakeKind::IgnoredThree));
        assert_eq!(judgement.stones(), image.sorted("f8 g9 h10"));
        assert!(judgement.grade > Grade::Good);
        assert!(judgement.best_purpose.blocked().is_some());
        assert!(english().reason(&judgement).starts_with("The game was lost already, but"), "{judgement:?}");
    }
}

#[test]
fn an_ignored_open_three_is_called_that_and_a_block_that_holds_is_said_to() {
    for image in Image::all() {
        let judgement = judged(&image.after("h8 h9 h7 i9 g7 j9"), image.point("a1"));
        assert_eq!(judgement.reason_name().unwrap(), "ignored-three");
        assert_eq!(judgement.stones(), image.sorted("h9 i9 j9"));
        assert!(judgement.grade.is_error());
        assert!(english().reason(&judgement).contains("does not block"));
        assert!(!english().reason(&judgement).contains("Instead"));
        assert!(!english().better_move(&judgement).contains("longer"));
    }
}

#[test]
fn an_ignored_three_is_given_a_point_that_makes_an_open_four_even_beside_a_double_four() {
    for (black, white, played, double_four) in [
        ("j12", "f8 g8 h8 j9 j10 j11", "a1", "j8 i8 j7"),
        ("b3 f7", "f8 g8 h8 c3 d3 e3 f4 f5 f6", "d8", "f3 g3 f2"),
        ("b3 f7", "f8 g8 h8 c3 d3 e3 f4 f5 f6", "j8", "f3 g3 f2"),
    ] {
        let before = position(Rule::Freestyle, Colour::Black, black, white);
        let evidence = Evidence {
            best: points("i8"),
            best_chance: 0.0,
            chance: 0.0,
            reply: None,
            win: None,
            loss: Some(Proof { line: points(double_four), by_fours: true, moves: 2 }),
            was_lost: true,
            is_avoidable: false,
        };
        let judgement = Judgement::new(before.clone(), point(played), evidence);
        let Reason::Ignored(three) = &judgement.reason else { panic!("{judgement:?}") };
        let made = Shape::made_by(&before.after(point(played)), three.point);
        assert_eq!(made.map(|shape| shape.kind), Some(ShapeKind::OpenFour), "{played}");
    }
}

#[test]
fn each_kind_of_quick_win_is_named_when_it_is_missed_and_when_it_is_allowed() {
    for (attacker, defender, name) in [
        ("e8 f8 g8 h9 h10", "d8 g9 i11 f7", "four-three"),
        ("f8 g8 h9 h10", "g9 f7 i11 e10", "double-three"),
        ("e8 f8 g8 h9 h10 h11", "d8 h12 g9 f7 i11", "double-four"),
    ] {
        let attacking = position(Rule::Freestyle, Colour::Black, attacker, defender);
        let missed = judged(&attacking, point("a1"));
        let Reason::Missed(plan) = &missed.reason else { panic!("{missed:?}") };
        assert!(plan.depth() <= 3);
        assert_eq!(missed.reason_name().unwrap(), format!("missed-{name}"));
        assert_eq!(reason_name(&attacking.passed(), "a1"), format!("allows-{name}"));
        assert_eq!(reason_name(&attacking, "h8"), format!("makes-{name}"));
        assert_eq!(reason_name(&attacking.passed(), "h8"), format!("prevents-{name}"));
    }
}

#[test]
fn a_block_on_the_wrong_side_and_a_wasted_four_are_named() {
    let three = position(Rule::Freestyle, Colour::Black, "i9 h7 k10 g10 l6", "g8 h8 i8 j9 j10");
    assert_eq!(reason_name(&three, "f8"), "wrong-side");
    // The block at g8 completes White's double three.
    let four = position(Rule::Freestyle, Colour::Black, "c8 d8 e8 h9 j8", "b8 g9 g10 h7 i6");
    let purpose = Purpose::of(&four, point("f8"));
    assert_eq!(purpose.made().map(|shape| shape.kind), Some(ShapeKind::Four));
    assert_eq!(reason_name(&four, "f8"), "wasted-four");
}

#[test]
fn a_trap_and_a_forbidden_move_are_named() {
    let trap = position(Rule::Renju, Colour::White, "f8 g8 h9 h10 m3", "l4 k5 j6 g11");
    let missed = judged(&trap, point("a1"));
    assert_eq!(missed.mistake(), Some(MistakeKind::MissedTrap));
    assert!(english().better_move(&missed).contains("only block, h8, is forbidden to Black as a double three"));
    assert_eq!(reason_name(&trap.passed(), "h8"), "forbidden");
}

#[test]
fn a_beginner_is_stopped_for_an_unblocked_three_even_in_a_lost_game() {
    let judgement = judged(&after("h8 i7 h9 h7 b2 i6 n14 g8"), point("b14"));
    assert!(judgement.evidence.was_lost);
    assert!(judgement.is_within(Sight::BEGINNER));
    assert_eq!(judgement.lesson(), Some(MistakeKind::IgnoredThree));
}

#[test]
fn a_beginner_is_not_stopped_for_a_long_win() {
    let chapter = PuzzleChapter::of(PuzzleTheme::Fours).last().unwrap();
    let mut long_misses = 0;
    for puzzle in &chapter.puzzles {
        let problem = puzzle.problem();
        let judgement = judged(&problem, problem.board.vacant().next().unwrap());
        if matches!(&judgement.reason, Reason::Missed(plan) if plan.depth() > 3) {
            long_misses += 1;
            assert!(!judgement.is_within(Sight::BEGINNER));
            assert!(judgement.is_within(Sight::against(Level::TOP)));
        }
    }
    assert!(long_misses > 0);
}

/// A move that loses much of its chance with nothing proved, whatever the network thinks.
fn unproved_mistake(before: &Problem, played: &str, best: &str, reply: &str) -> Judgement {
    let evidence = Evidence {
        best: points(best),
        best_chance: 0.8,
        chance: 0.1,
        reply: Some(point(reply)),
        win: None,
        loss: None,
        was_lost: false,
        is_avoidable: false,
    };
    Judgement::new(before.clone(), point(played), evidence)
}

#[test]
fn a_quiet_mistake_is_told_by_what_it_lacks() {
    let far = unproved_mistake(&after("h8 g8"), "e11", "g7", "g7");
    assert!(english().reason(&far).starts_with("e11 is too far from the play."));
    assert!(english().better_move(&far).contains("close to the other stones"));

    let two_twos = unproved_mistake(&position(Rule::Freestyle, Colour::Black, "h9 j8", "k12 l12"), "h8", "g9", "j12");
    assert!(english().reason(&two_twos).contains("makes two open twos, but that is too slow"));
    assert!(!english().better_move(&two_twos).contains("open two"));

    let idle = unproved_mistake(&after("h8 g8"), "i10", "g7", "g7");
    assert!(!english().reason(&idle).contains("but"));
}

#[test]
fn only_a_block_at_the_opposite_end_is_on_the_wrong_side() {
    let split = position(Rule::Freestyle, Colour::Black, "a1", "g8 h8 j8");
    let cramped = position(Rule::Freestyle, Colour::Black, "e8", "g8 h8 i8");
    for (before, played, best, is_wrong_side) in [
        (&split, "f8", "k8", true),
        (&split, "i8", "k8", false),
        (&split, "k8", "i8", false),
        (&cramped, "j8", "k8", false),
        (&cramped, "k8", "f8", true),
    ] {
        let judgement = unproved_mistake(before, played, best, "h9");
        assert_eq!(matches!(judgement.reason, Reason::WrongSide(_)), is_wrong_side, "{played} {best}");
    }
}

#[test]
fn a_missed_win_that_hands_the_game_over_says_how() {
    let before = after("h8 i7 i9 j9 g7 j10 j8 i10 g8 i8");
    let evidence = Evidence {
        win: Some(Proof { line: points("g6"), by_fours: false, moves: 7 }),
        ..unproved_mistake(&before, "g11", "g6", "h10").evidence
    };
    let judgement = Judgement::new(before, point("g11"), evidence);
    let sentence = english().reason(&judgement);
    assert!(sentence.contains("White now takes over: h10 blocks"), "{sentence}");
    assert!(!english().better_move(&judgement).contains("7 moves"));
}

fn weak_game(seed: u64) -> Game {
    let mut rng = fastrand::Rng::with_seed(seed);
    let players = [(); 2].map(|()| Player::Level(Level::new(rng.u8(1..=4)).unwrap()));
    let mut game = Game::new(Setup::new(15, rng.choice(Rule::OFFERED).unwrap())).unwrap();
    let mut computer = Computer::new(Searcher::default(), seed);
    while game.state().outcome().is_none() && game.state().moves().len() < 50 {
        let player = players[game.state().moves().len() % 2];
        game.play(computer.act(player, game.state(), Thinking::untimed(&NEVER))).unwrap();
    }
    game
}

/// What the engine's own tables call a row of stones of one colour, which have no other code in common with the coach.
fn class_of(problem: &Problem, row: &[Point], colour: Colour) -> Class {
    let mut without = problem.clone();
    without.board.set(row[0], None);
    let step = |a: Point, b: Point| ((b.column() - a.column()).signum(), (b.row() - a.row()).signum());
    let is_along = |&direction: &usize| {
        let next = Cell::from(row[0]);
        [-1, 1].iter().any(|&sign| next.step(direction, sign).point() == row[0].step(step(row[0], row[1]), 1))
    };
    Position::new(&without).classes(row[0].into(), colour)[(0..4).find(is_along).unwrap()]
}

/// `problem` has all of the shape's stones on it.
#[track_caller]
fn assert_on_board(problem: &Problem, shape: &Shape) {
    assert!(shape.stones().iter().all(|&stone| problem.board.get(stone) == Some(shape.colour)), "{shape:?}{problem:?}");
    let classes: Vec<Class> = shape.rows.iter().map(|row| class_of(problem, row, shape.colour)).collect();
    let is_four = |class: &Class| *class >= Class::Four;
    let is_real = match shape.kind {
        ShapeKind::Two => classes[0] >= Class::OpenTwo,
        ShapeKind::TwoTwos => classes.len() > 1 && classes.iter().all(|&class| class >= Class::OpenTwo),
        ShapeKind::ClosedThree => classes[0] >= Class::ClosedThree,
        ShapeKind::SplitThree | ShapeKind::OpenThree => classes[0].is_open_three(),
        ShapeKind::Four => is_four(&classes[0]),
        ShapeKind::DoubleThree => classes.len() > 1 && classes.iter().all(|class| class.is_open_three()),
        ShapeKind::FourThree => is_four(&classes[0]) && classes[1].is_open_three(),
        ShapeKind::DoubleFour => classes.len() > 1 && classes.iter().all(is_four),
        ShapeKind::OpenFour => classes[0] == Class::OpenFour,
        ShapeKind::Five => classes[0] == Class::Five,
    };
    assert!(is_real, "{shape:?} is {classes:?} in {problem:?}");
}

fn check_purpose(before: &Problem, played: Point, purpose: &Purpose) {
    let after = before.after(played);
    for deed in &purpose.deeds {
        match deed {
            Deed::Makes(shape) => assert_on_board(&after, shape),
            Deed::Prepares(shape) => assert_on_board(&after.passed().after(shape.point), shape),
            Deed::Blocks(shape) => assert_on_board(before, shape),
            Deed::Prevents(shape) => assert_on_board(&before.passed().after(shape.point), shape),
        }
    }
}

fn check_plan(start: &Problem, plan: &Plan) {
    for shape in plan.start.iter().chain(&plan.finish) {
        let length = plan.proof.line.iter().position(|&point| point == shape.point).unwrap() + 1;
        assert_on_board(&start.after_all(&plan.proof.line[..length]), shape);
    }
}

fn check(judgement: &Judgement) {
    let Judgement { before, played, .. } = judgement;
    let after = before.after(*played);
    check_purpose(before, *played, &judgement.purpose);
    check_purpose(before, judgement.evidence.best[0], &judgement.best_purpose);
    match &judgement.reason {
        Reason::Ignored(shape) | Reason::WastedFour(shape) => assert_on_board(&after, shape),
        Reason::WrongSide(shape) => assert_on_board(before, shape),
        Reason::Allows(plan) | Reason::Lost(plan) => check_plan(&after, plan),
        Reason::Missed(plan) => check_plan(before, plan),
        Reason::Slow(Some((reply, purpose))) => check_purpose(&after, *reply, purpose),
        Reason::Forbidden(..) | Reason::Slow(None) | Reason::Sound => {}
    }
    assert_eq!(judgement.mistake().is_some(), judgement.grade > Grade::Good, "{judgement:?}");
    if judgement.grade.is_error() && judgement.evidence.loss.as_ref().is_some_and(|loss| loss.moves <= 3) {
        assert!(!matches!(judgement.reason, Reason::Slow(_)), "{judgement:?}");
        assert!(judgement.stones().len() >= 2, "{judgement:?}");
        assert!(judgement.depth().is_some_and(|depth| depth <= 4), "{judgement:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(24) })]

    #[test]
    fn in_weak_games_every_named_shape_is_on_the_board_and_every_quick_loss_names_one(seed: u64) {
        let record = Record::of_game(&weak_game(seed), Default::default());
        let mut searcher = Searcher::with_table(Searcher::SMALL_TABLE);
        let review = Coach::new(&mut searcher, &NEVER).with_nodes(4000).review(&record, record.end(), &mut |_, _| {});
        for entry in review.unwrap() {
            check(entry.judgement().unwrap());
            for language in Language::ALL {
                let sentence = Text::of(language).verdict(&entry);
                prop_assert!(!sentence.contains(['{', '$']) && !sentence.contains("shape-"), "{}", sentence);
            }
        }
    }
}
