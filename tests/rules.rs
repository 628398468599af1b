//! The rules, through the library's public face.

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use tengen::rules::{
    Action, Board, Colour, Decision, Ending, Forbidden, Game, Opening, Point, Refusal, Rule, Seat, Setup, Zone,
};

const RULES: [Rule; 4] = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro];
const OPENINGS: [Opening; 8] = [
    Opening::Pro,
    Opening::LongPro,
    Opening::Swap1,
    Opening::Swap2,
    Opening::Soosyrv8,
    Opening::Taraguchi10,
    Opening::Rif,
    Opening::Yamaguchi,
];

/// A board with rows of `X`, `O` and `.` from its `a1` corner up, and the point marked `*`.
fn drawn(picture: &str) -> (Board, Point) {
    let mut board = Board::new(15).unwrap();
    let mut marked = None;
    for (row, line) in (0..).zip(picture.trim().lines().rev()) {
        for (column, symbol) in (0..).zip(line.split_whitespace()) {
            let point = Point::new(column, row).unwrap();
            match symbol {
                "X" => board.place(point, Colour::Black).unwrap(),
                "O" => board.place(point, Colour::White).unwrap(),
                "*" => marked = Some(point),
                _ => {}
            }
        }
    }
    (board, marked.unwrap())
}

fn at(name: &str) -> Action {
    Action::Place(name.parse().unwrap())
}

fn start(rule: Rule, opening: Opening, actions: &[Action]) -> Game {
    let mut setup = Setup::new(15, rule);
    setup.opening = opening;
    let mut game = Game::new(setup).unwrap();
    for &action in actions {
        game.play(action).unwrap();
    }
    game
}

#[test]
fn each_rule_has_its_own_idea_of_five() {
    for (row, colour, wins) in [
        (". X X * X X .", Colour::Black, [true, true, true, true]),
        ("X X X * X X .", Colour::Black, [true, false, false, false]),
        ("O O O * O O .", Colour::White, [true, false, true, false]),
        ("O X X * X X O", Colour::Black, [true, true, true, false]),
        ("X X * X X O", Colour::Black, [true, true, true, true]),
        ("X X * X . X", Colour::Black, [false; 4]),
    ] {
        let (board, point) = drawn(row);
        assert_eq!(RULES.map(|rule| rule.five(&board, point, colour).is_some()), wins, "{row}");
    }
}

#[test]
fn black_has_three_kinds_of_forbidden_move() {
    let cross = ". . . . . . .
                 . . . X . . .
                 . . . X . . .
                 . X X * . . .
                 . . . . . . .
                 . . . . . . .";
    let blocked = cross.replace(". X X * . . .", "O X X * . . .");
    let with_five = cross.replace(". X X * . . .", ". X X * X X .");
    for (picture, verdict) in [
        (cross, Some(Forbidden::DoubleThree)),
        (&blocked, None),
        (&with_five, None),
        ("X . X * X . X", Some(Forbidden::DoubleFour)),
        ("X X X * X X", Some(Forbidden::Overline)),
    ] {
        let (board, point) = drawn(picture);
        assert_eq!(Forbidden::at(&board, point), verdict, "{picture}");
    }
}

#[test]
fn undone_stones_never_count_towards_a_five() {
    let mut game = start(Rule::Freestyle, Opening::Free, &["h8", "a1", "i8", "a3", "j8", "a5", "k8"].map(at));
    game.undo();
    for name in ["o15", "a7", "l8"] {
        game.play(at(name)).unwrap();
    }
    assert_eq!(game.state().outcome(), None);
}

#[test]
fn two_passes_draw_a_game_of_renju() {
    let game = start(Rule::Renju, Opening::Free, &[at("h8"), Action::Pass, Action::Pass]);
    assert_eq!(game.state().outcome().unwrap().ending, Ending::Passes);
    assert_eq!(Game::default().play(Action::Pass), Err(Refusal::NotNow));
}

#[test]
fn pro_keeps_the_third_stone_away_from_the_centre() {
    let mut game = start(Rule::Standard, Opening::Pro, &[at("h8"), at("h9")]);
    assert_eq!(game.play(at("j10")), Err(Refusal::OutsideZone(Zone::Outside(5))));
    assert_eq!(game.play(at("k10")), Ok(()));
}

#[test]
fn in_swap2_white_moves_next_whoever_holds_it() {
    let three = [at("h8"), at("i9"), at("j6")];
    for (choices, white) in [
        (vec![Action::Keep], Seat::Second),
        (vec![Action::Swap], Seat::First),
        (vec![Action::AddTwo, at("a1"), at("a2"), Action::Swap], Seat::First),
    ] {
        let game = start(Rule::Standard, Opening::Swap2, &[&three[..], &choices].concat());
        assert_eq!(
            (game.state().to_move(), game.state().actor(), game.state().in_opening()),
            (Colour::White, white, false)
        );
    }
}

#[test]
fn a_fifth_move_that_mirrors_an_offered_one_is_refused() {
    let keep = Action::Keep;
    let mut game = start(
        Rule::Renju,
        Opening::Taraguchi10,
        &[at("h8"), keep, at("h9"), keep, at("h7"), keep, at("h6"), Action::OfferTen],
    );
    let [left, right] = ["g8", "i8"].map(|name| name.parse().unwrap());
    game.play(Action::Offer(left)).unwrap();
    assert_eq!(
        (game.play(Action::Offer(right)), game.state().decision()),
        (Err(Refusal::Symmetric(left)), Decision::Offer)
    );
}

#[test]
fn rif_has_two_fifth_moves_and_yamaguchi_as_many_as_the_opener_declares() {
    let three = [at("h8"), at("i9"), at("j6")];
    let offers = ["i7", "g7", "g9"].map(|name| Action::Offer(name.parse().unwrap()));
    for (opening, declaration, count) in [(Opening::Rif, None, 2), (Opening::Yamaguchi, Some(Action::Declare(3)), 3)] {
        let mut game = start(Rule::Renju, opening, &three);
        if let Some(declaration) = declaration {
            assert_eq!(game.state().actor(), Seat::First);
            game.play(declaration).unwrap();
        }
        assert_eq!((game.state().decision(), game.state().actor()), (Decision::Swap, Seat::Second));
        for &action in [Action::Swap, at("i8")].iter().chain(&offers[..count]) {
            game.play(action).unwrap();
        }
        assert_eq!((game.state().decision(), game.state().actor()), (Decision::Pick, Seat::First));
        game.play(at("g7")).unwrap();
        assert_eq!((game.state().in_opening(), game.state().actor()), (false, Seat::First));
    }
}

#[test]
fn names_are_written_as_they_are_typed_and_can_be_padded() {
    assert_eq!(RULES.map(|rule| rule.to_string()), ["freestyle", "standard", "renju", "caro"]);
    assert_eq!(Rule::CaroOverline.to_string(), "caro-overline");
    let openings = OPENINGS.map(|opening| opening.to_string());
    assert_eq!(openings, ["pro", "long-pro", "swap1", "swap2", "soosyrv-8", "taraguchi-10", "rif", "yamaguchi"]);
    let reasons = [Forbidden::Overline, Forbidden::DoubleFour, Forbidden::DoubleThree];
    assert_eq!(reasons.map(|reason| reason.to_string()), ["overline", "double-four", "double-three"]);
    assert_eq!(format!("{:6}|{:>6}|{:5}|", Colour::Black, Colour::White, Opening::Free), "black | white|free |");
    assert_eq!(format!("{:10}|{:5}|", Opening::Soosyrv8, Rule::Caro), "soosyrv-8 |caro |");
}

/// Looks for a five from every stone, in the slow and obvious way.
fn colour_with_five(board: &Board, overline_wins: bool) -> Option<Colour> {
    for (start, colour) in board.stones() {
        for (across, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            let has_stone = |steps: i32| {
                let point = Point::new(start.column() + steps * across, start.row() + steps * up);
                point.and_then(|point| board.get(point)) == Some(colour)
            };
            let is_overline = has_stone(-1) || has_stone(5);
            if (0..5).all(has_stone) && (overline_wins || !is_overline) {
                return Some(colour);
            }
        }
    }
    None
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_legal_choices_reach_normal_play_and_undo_exactly(rule in 0..RULES.len(), opening in 0..OPENINGS.len(), seed: u64) {
        let mut game = start(RULES[rule], OPENINGS[opening], &[]);
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut states = vec![game.state().clone()];
        while game.state().in_opening() || (states.len() < 30 && game.state().outcome().is_none()) {
            game.play(rng.choice(game.state().choices()).unwrap()).unwrap();
            states.push(game.state().clone());
            prop_assert!(states.len() <= 30);
        }
        for state in states.iter().rev().skip(1) {
            prop_assert!(game.undo() && game.state() == state);
        }
        prop_assert!(!game.undo() && game.state().board().stones().next().is_none());
        for state in &states[1..] {
            prop_assert!(game.redo() && game.state() == state);
        }
    }

    #[test]
    fn a_game_ends_just_when_a_five_stands_or_the_board_is_full(rule in 0..2_usize, size in 5..8_u8, seed: u64) {
        let mut game = Game::new(Setup::new(size, RULES[rule])).unwrap();
        let mut rng = fastrand::Rng::with_seed(seed);
        while let Some(action) = rng.choice(game.state().choices()) {
            game.play(action).unwrap();
            let board = game.state().board();
            let is_full = board.stones().count() == usize::from(size * size);
            let expected = match colour_with_five(board, RULES[rule] == Rule::Freestyle) {
                Some(colour) => Some(Some(colour)),
                None if is_full => Some(None),
                None => None,
            };
            prop_assert_eq!(game.state().outcome().map(|outcome| outcome.winner), expected);
        }
    }
}
