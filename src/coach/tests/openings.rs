//! Hints and reviews of the steps of opening rules.

use super::support::*;
use crate::{
    coach::*,
    engine::{Computer, Searcher, Thinking},
    rules::{Action, Colour, Game, Opening, Rule, Setup, Symmetry},
};

fn opened(opening: Opening, steps: &str, image: Image) -> Game {
    crate::testing::opened(opening, steps, |name| image.point(name))
}

/// Each symmetry, with either player ending up as Black.
fn images() -> impl Iterator<Item = (Image, &'static str)> {
    Image::all().zip(Symmetry::all().flat_map(|_| ["keep", "swap"]))
}

fn upright() -> Image {
    Image::all().next().unwrap()
}

fn opening_verdicts(review: &[Reviewed]) -> Vec<&OpeningJudgement> {
    review
        .iter()
        .filter_map(|entry| if let Verdict::Opening(judgement) = &entry.verdict { Some(judgement) } else { None })
        .collect()
}

#[test]
fn ten_bad_fifth_moves_lose_the_game_in_the_opening() {
    for (image, choice) in images() {
        let steps = format!("h8 {choice} h9 keep j10 keep i9 ten a1 a2 a3 a4 a5 b1 b2 c1 d1 e1 a1");
        let mut game = opened(Opening::Taraguchi10, &steps, image);
        game.play(Action::Resign(Colour::Black)).unwrap();
        let (record, review) = review_of(&game);
        let sentence = english().turn(&Summary::of(&record, &review), &review);
        assert_eq!(sentence, "Black lost the game in the opening, at move 5.", "{review:?}");
        assert_eq!(review.iter().filter(|entry| entry.stone.is_some()).count(), 5);
    }
}

#[test]
fn an_early_swap_is_only_about_who_places_the_next_stone() {
    let mut computer = Computer::new(Searcher::default(), 1);
    for (image, choice) in images() {
        for steps in ["h8".to_owned(), format!("h8 {choice} h9")] {
            let game = opened(Opening::Taraguchi10, &steps, image);
            let hint = Hint::in_opening(&mut computer, game.state(), Thinking::untimed(&NEVER));
            let sentence = english().hint(&hint, game.state().board());
            assert!(sentence.starts_with("More swaps follow, so this choice is only about who places the next stone."));
        }
    }
    let (_, review) = review_of(&opened(Opening::Taraguchi10, "h8 keep h9 swap", upright()));
    assert!(review.iter().all(|entry| !entry.is_graded()));
}

#[test]
fn a_lopsided_third_stone_and_the_wrong_colour_are_both_blamed() {
    for (choice, is_error) in [("keep", true), ("swap", false)] {
        let (_, review) = review_of(&opened(Opening::Swap2, &format!("h8 a1 h9 {choice}"), upright()));
        let [.., third, colour] = opening_verdicts(&review)[..] else { panic!("{review:?}") };
        assert_eq!(third.reason, OpeningReason::Balance);
        assert!(third.grade.is_error());
        assert_eq!(colour.grade.is_error(), is_error);
        // The steps go to the players by the colours that they end up with.
        assert_eq!(review[2].player == Colour::Black, choice == "keep");
    }
}

#[test]
fn under_rif_and_yamaguchi_the_swap_is_judged_by_the_offers_to_come() {
    // Kagetsu wins for Black with either of two fifth moves, but there are not eight such.
    let (_, review) = review_of(&opened(Opening::Rif, "h8 h9 i9 keep", upright()));
    let [.., third, choice] = opening_verdicts(&review)[..] else { panic!("{review:?}") };
    assert_eq!([third.reason, choice.reason], [OpeningReason::Balance, OpeningReason::ColourChoice]);
    assert!(third.is_lopsided() && choice.evidence.best == Action::Swap);

    let (_, review) = review_of(&opened(Opening::Yamaguchi, "h8 h9 i9 8 keep", upright()));
    let with_eight = opening_verdicts(&review).last().unwrap().evidence.black_chance;
    assert!(with_eight < choice.evidence.black_chance);
}

#[test]
fn a_declared_number_and_a_pick_are_graded_by_the_weakest_offer() {
    // White's stones do nothing, so Black wins with a stone in the middle, and not with one in the corner.
    let (_, review) = review_of(&opened(Opening::Soosyrv8, "h8 i9 i8 keep a15 2 keep h7 o1 h7", upright()));
    let [.., declared, _, pick, offers] = opening_verdicts(&review)[..] else { panic!("{review:?}") };
    assert_eq!(declared.reason, OpeningReason::DeclaredNumber);
    assert!(declared.evidence.chance < 0.5);
    assert_eq!(pick.evidence.best, Action::Place(point("o1")));
    assert_eq!(offers.evidence.played, Action::Offer(point("o1")));
    assert!(pick.grade > Grade::Good && offers.grade > Grade::Good);
    for entry in &review {
        assert!(!english().verdict(entry).contains("opening-verdict"));
    }
}

#[test]
fn damaged_findings_about_an_opening_explain_nothing() {
    let (record, review) = review_of(&opened(Opening::Swap2, "h8", upright()));
    let sound = opening_verdicts(&review)[0].evidence;
    let explained = |evidence| explain(&record, record.end(), vec![Finding::Opening(evidence)]);
    assert_eq!(explained(sound), Some(review));
    assert_eq!(explained(OpeningEvidence { black_chance: f32::NAN, ..sound }), None);
    assert_eq!(explained(OpeningEvidence { best: Action::Place(point("y25")), ..sound }), None);
}

#[test]
fn offering_ten_without_ten_good_moves_is_told_to_swap_and_the_stone_before_is_not_blamed() {
    // Black has a good fifth move in f9, but not ten of them.
    let (_, review) = review_of(&opened(Opening::Taraguchi10, "h8 swap h9 keep f7 swap i9 ten", upright()));
    let [.., fourth, ten] = &review[..] else { panic!("{review:?}") };
    assert!(fourth.grade() <= Grade::Good);
    assert!(fourth.black_chance() > ten.black_chance() + Grade::GOOD_LOSS);
    assert!(ten.grade().is_error());
    assert!(english().verdict(ten).contains("Swapping to White was right"));
}

#[test]
fn a_fourth_stone_that_leaves_black_no_good_fifth_is_called_lopsided_and_calls_for_a_swap() {
    let (record, review) = review_of(&opened(Opening::Taraguchi10, "h8 keep i9 keep f6 keep h9 keep", upright()));
    let fourth = Action::Place(point("h9"));
    let mut findings: Vec<Finding> = review.iter().map(Reviewed::finding).collect();
    findings.truncate(review.len() - 2);
    for (played, best, best_chance) in [(fourth, fourth, 0.2), (Action::Keep, Action::Swap, 0.8)] {
        findings.push(Finding::Opening(OpeningEvidence { played, best, best_chance, chance: 0.2, black_chance: 0.2 }));
    }
    let review = explain(&record, record.end(), findings).unwrap();
    let [.., fourth, keep] = &review[..] else { panic!("{review:?}") };
    assert!(english().verdict(fourth).contains("the other player may now take White"));
    assert!(english().verdict(keep).contains("Swapping to White was right: a chance of about 80%"));
}

#[test]
fn the_hint_offers_no_choice_where_only_the_centre_is_allowed() {
    let game = Game::new(Setup { opening: Opening::Taraguchi10, ..Setup::new(15, Rule::Renju) }).unwrap();
    let hint = Hint::in_opening(&mut Computer::new(Searcher::default(), 1), game.state(), Thinking::untimed(&NEVER));
    assert_eq!(hint.theme, Theme::OnlyPoint);
}

#[test]
fn the_review_finds_little_fault_with_the_number_that_the_hint_declares() {
    for steps in ["h8 i9 j10", "h8 h9 h6"] {
        let game = opened(Opening::Yamaguchi, steps, upright());
        let mut computer = Computer::new(Searcher::default(), 0);
        let step = computer.open(game.state(), 6 * Coach::NODES, Thinking::untimed(&NEVER));
        let evidence = Coach::new(&mut Searcher::default(), &NEVER).examine_step(game.state(), step.action);
        assert!(evidence.best_chance - evidence.chance < 0.1, "{steps}: {evidence:?}");
    }
}
