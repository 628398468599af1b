use super::window::Window;
use crate::{
    app::{tests::table::Table, *},
    coach::{Chapter, MistakeKind},
};

#[test]
fn the_coachs_offer_hides_its_answer_and_is_taken_or_declined() {
    let mut window = Window::new(Table::playing("human", "human", "h8 h9 h7 i9 g7 j9"));
    assert!(!window.shows("The coach is watching"));
    window.click("More");
    window.click("Coach me");
    window.expect("The coach is watching");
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
        window.click("Show the solution");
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
    table.session.take_report(&mut table.game, DiskReport::Progress(Progress { slips, ..Progress::default() }));
    for (offer, task) in
        [("Chapter: Which side", "A blocked three"), ("Puzzles: Which block?", "Find the only defence")]
    {
        window.ask(Dialog::Course);
        window.expect("Blocking on the wrong side: 3 times.");
        window.click_part(offer);
        window.expect(task);
    }
}
