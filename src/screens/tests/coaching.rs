//! The coach in a game, the review, the course and the puzzles.

use super::window::Window;
use crate::{
    app::{
        tests::table::{Table, point},
        *,
    },
    coach::{Chapter, Finding, Grade, MistakeKind, OpeningEvidence, PuzzleChapter, PuzzleTheme, annotate, explain},
    rules::{Action, BySeat, Opening, Rule},
    text::Text,
    thinker::Answer,
};

const LOST_GAME: &str = "(;GM[4]SZ[15]PB[You]PW[Level 2]RE[W+]RU[freestyle]
    ;B[hh];W[gh];B[ee];W[ig];B[le];W[gg];B[hi];W[gf];B[hg];W[gi];B[hj];W[gj])";

const TEN_OFFERS: &str = "(;GM[4]SZ[15]PB[You]PW[Level 2]RE[W+]RU[renju taraguchi-10]
    ;B[hh];XA[swap];W[hg];XA[keep];B[fi];XA[swap];W[ig];XA[offer-ten];XA[offer:gg];XA[offer:jg];XA[offer:gi]
    ;XA[offer:gh];XA[offer:bn];XA[offer:cn];XA[offer:dn];XA[offer:nb];XA[offer:mn];XA[offer:bc]
    ;B[bc];W[ii];B[ej];W[kg];B[bn];W[jg];B[nn];W[lg])";

fn reviewing(game: &str) -> Window {
    let mut window = Window::smallest(Table::studying("game.sgf", game));
    window.click("Review");
    window.click("Review the game");
    window.think();
    window
}

#[test]
fn the_coachs_offer_hides_its_answer_and_is_taken_or_declined() {
    let mut window = Window::new(Table::playing("human", "human", "h8 h9 h7 i9 g7 j9"));
    assert!(!window.shows("Watching your moves"));
    window.click("Coach");
    window.expect("Watching your moves");
    for (answer, stones) in [("Take it back", 6), ("Keep my move", 7)] {
        window.table().click("a1");
        window.think();
        window.expect("a1 does not block White’s open three");
        assert!(!window.shows("Instead"));
        window.click("Show what follows");
        window.click("Next stone");
        window.expect("2 / 3");
        window.click("Show the better move");
        window.expect("Instead");
        window.click(answer);
        assert_eq!(window.table().stones(), stones);
        assert!(!window.shows("Careful!"));
    }
}

#[test]
fn a_missed_win_is_not_headed_as_a_danger() {
    let mut window = Window::new(Table::playing("human", "human", "h8 h9 i8 i7 j8 j9"));
    window.ask(MatchCommand::Coach(true));
    window.table().click("o15");
    window.think();
    window.expect("You had a win");
    assert!(!window.shows("Careful!"));
}

#[test]
fn a_review_leads_from_its_summary_to_the_losing_move_and_back() {
    let mut window = Window::new(Table::studying("game.txt", "h8 h9 h7 i9 g7 j9 a1 k9 l9 g9"));
    window.click("Review");
    window.click("Review the game");
    window.think();
    for _ in 0..2 {
        window.expect("Accuracy");
        window.expect("The losing move was Black’s a1, move 7");
        window.click("See why");
        window.expect("a1 does not block White’s open three");
        window.click("Last move");
        window.expect("g9 makes five");
        window.click("Summary");
    }
}

#[test]
fn the_course_answers_a_wrong_try_and_a_right_one() {
    let mut window = Window::new(Table::new());
    window.click("Course");
    for start in ["Start the course", "Continue: Five in a row"] {
        window.click(start);
        window.click("Go on");
        window.table().click("a1");
        window.think();
        window.click("Try again");
        window.table().click("h6");
        window.think();
        window.expect("That is the whole aim");
        window.click("Leave");
    }
}

#[test]
fn a_question_of_the_course_is_answered_by_buttons() {
    let mut window = Window::new(Table::new());
    for _ in 0..2 {
        window.ask(PracticeCommand::Start(Series::Course(Chapter::named("openings").unwrap()), 2));
        window.click("Take White");
        window.click("Try again");
        window.click("Take Black");
        window.expect("Well done!");
    }
}

#[test]
fn a_puzzle_has_worded_hints_a_solution_and_a_way_to_the_analysis_and_back() {
    let mut window = Window::new(Table::new());
    window.click("Puzzles");
    window.click("Play the next puzzle");
    for _ in 0..2 {
        window.click("Hint");
        window.think();
        window.expect("Look for ");
        window.click("Show solution");
        window.expect("Why it works");
        window.click("Try again");
        window.click("Analyse this");
        assert_eq!(window.table().study().tab(), Tab::Analysis);
        window.click("Back to the exercise");
    }
}

#[test]
fn a_weak_spot_offers_its_chapter_and_its_puzzles() {
    let mut window = Window::new(Table::new());
    let slips = (0..3).map(|id| Slip { id, kind: MistakeKind::WrongSide }).collect();
    let table = window.table();
    table.session.take_report(
        &mut table.game,
        DiskReport::Progress(ProgressByProfile::of_first(Progress { slips, ..Progress::default() })),
    );
    for (offer, task) in
        [("Chapter: Which side", "A blocked three"), ("Puzzles: Which block?", "Find the only defence")]
    {
        window.ask(Dialog::Course);
        window.expect("Blocking on the wrong side: 3 times.");
        window.click_part(offer);
        window.expect(task);
    }
}

#[test]
fn a_hint_under_an_openings_choices_comes_into_view() {
    let mut table = Table::new();
    table.start_with(GameChoices {
        occupants: BySeat([Occupant::Person; 2]),
        rule: Rule::Renju,
        opening: Opening::Taraguchi10,
        ..GameChoices::default()
    });
    table.ask(MatchCommand::Coach(true));
    for (stone, choice) in [("h8", Action::Swap), ("h9", Action::Keep), ("f7", Action::Swap)] {
        table.click(stone);
        table.ask(table.game.request_by(table.game.state().actor(), choice));
    }
    table.click("i9");
    let mut window = Window::smallest(table);
    window.click("Hint");
    window.think();
    let game = &window.table().game;
    let hint = Text::of(Language::ENGLISH).hint(game.advice().hint.as_ref().unwrap(), game.state().board());
    window.expect_in_sight(&hint);
    window.expect_in_sight("Offer ten moves");
}

#[test]
fn an_exercises_buttons_fit_the_smallest_window() {
    let mut window = Window::smallest(Table::new());
    window.click("Puzzles");
    window.click("Play the next puzzle");
    for label in ["Hint", "Skip", "Show solution", "Analyse this", "Leave"] {
        window.expect_in_sight(label);
    }
}

#[test]
fn the_smallest_summary_has_try_again_and_every_grade_in_sight() {
    for game in [LOST_GAME, TEN_OFFERS] {
        let window = reviewing(game);
        for part in ["See why", "Accuracy"] {
            window.expect_in_sight(part);
        }
        for grade in Grade::ALL {
            window.expect_in_sight(&Text::of(Language::ENGLISH).grade(grade));
        }
    }
    // The game of ten offers is lost before its first ordinary move, so it has nothing to try again.
    let mut window = reviewing(LOST_GAME);
    window.expect_in_sight("Try your");
    window.click_part("Try your");
    assert!(window.table().session.practice().unwrap().problem().recent[0].is_some());
    window.table().kill_and_restart();
    assert!(window.table().session.progress().deck[0].last_move.is_some());
}

#[test]
fn the_review_speaks_of_each_offer() {
    let mut window = reviewing(TEN_OFFERS);
    for (index, said) in [(18, "Keep b13"), (17, "Offered: m2"), (16, "Offered: n14")] {
        window.ask(StudyCommand::Seek(index));
        window.expect(said);
        window.expect("Offer ten moves");
        assert!(!window.shows("Step to a move"));
    }
}

#[test]
fn the_opponents_point_in_a_reason_has_its_name_on_the_board() {
    let mut window = Window::new(Table::playing("human", "human", "h8 h9 h7 i9 g7 k9"));
    window.ask(MatchCommand::Coach(true));
    window.table().click("a1");
    window.think();
    assert_ne!(window.times_drawn("j9"), 0);
}

#[test]
fn the_solution_of_a_trap_shows_the_forbidden_block() {
    let mut window = Window::new(Table::new());
    window.ask(PracticeCommand::Start(Series::Puzzles(PuzzleChapter::of(PuzzleTheme::Trap).next().unwrap()), 0));
    window.click("Show solution");
    window.think();
    let (_, block) = window.table().session.demonstration().playback.as_ref().unwrap().trap().unwrap();
    window.expect(&block.to_string());
}

#[test]
fn a_weak_spots_puzzles_lead_back_to_the_review_even_after_an_analysis() {
    let mut window = reviewing(LOST_GAME);
    let review = window.table().study().version();
    for analyses in 0..3 {
        window.ask(PracticeCommand::Start(Series::Puzzles(PuzzleChapter::of(PuzzleTheme::Block).next().unwrap()), 0));
        for _ in 0..analyses {
            window.click("Analyse this");
            window.click("Back to the exercise");
        }
        window.click("Leave");
        window.expect("Accuracy");
        assert_eq!(window.table().study().version(), review);
    }
}

#[test]
fn changes_to_an_exercises_analysis_are_asked_about_on_the_way_back_to_the_review() {
    let mut window = reviewing(LOST_GAME);
    window.click_part("Try your");
    window.click("Analyse this");
    window.table().comment("mine");
    window.click("Back to the exercise");
    window.click("Leave");
    assert!(matches!(window.table().question(), Some(Confirmation::UnsavedStudy(_))));
    assert!(window.table().study().is_edited());
}

#[test]
fn under_an_opening_rule_stones_are_counted_and_the_pick_is_graded_at_the_kept_stone() {
    let game = "(;RU[renju]XO[soosyrv-8];B[hh];W[ig];B[ih]XA[keep];W[aa]XA[declare:2][keep][offer:hi][offer:oo];B[hi])";
    let mut table = Table::studying("game.sgf", game);
    let record = table.study().record().clone();
    let finding = |chance| {
        let played = Action::Place(point("h7"));
        let best = Action::Place(point("o1"));
        Finding::Opening(OpeningEvidence { played, best, best_chance: 0.5, chance, black_chance: 0.5 })
    };
    // Only the pick, which is the last but one, gives anything away.
    let findings = [0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.1, 0.5].map(finding);
    let review = explain(&record, record.end(), findings.into()).unwrap();
    let mut annotated = record.clone();
    annotate(&mut annotated, &review, "", |_| "A poor pick.".into());
    assert_eq!(annotated.notes(annotated.end()).comment, "A poor pick.");

    table.ask(StudyCommand::StartReview);
    let question = table.session.questions(&table.game).pop().unwrap();
    table.session.take_answer(&mut table.game, &question, Answer::Review(review));
    table.ask(StudyCommand::ShowTab(Tab::Moves));
    table.ask(StudyCommand::GoTo(record.end()));
    let mut window = Window::smallest(table);
    assert_eq!(window.times_drawn("5 / 5"), 1);
    window.expect_in_sight("White’s pick: ");
    window.click_part("White’s pick: ");
    assert_eq!(window.table().study().line().node(), record.end());
}
