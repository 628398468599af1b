//! The part of an exercise's panel that answers the player: hints, what is wrong with a try, and why the answer works.
//!
//! The course has hints and praise of its own, since the coach's could use a term that has not been taught yet.

use egui::Ui;

use crate::{
    app::{HintStep, Practice, PracticeCommand, PracticeStatus, Series, Solution},
    coach::{Part, Refutation, Task},
    screens::{
        View, coaching,
        theme::Palette,
        view::Intents,
        widgets::{self, Focus, button, headline, note, primary, say},
    },
    text::{Text, tr},
};

pub(super) fn show(ui: &mut Ui, view: &View, practice: &Practice, intents: &mut Intents) {
    let text = view.text;
    match practice.status() {
        PracticeStatus::Reading => go_on(ui, view, practice, intents),
        PracticeStatus::Trying => {
            if practice.is_under_way() {
                headline(ui, tr!(text, "practice-go-on"), Palette::of(ui).good);
            }
            choices(ui, text, practice, intents);
            if let Some(step) = practice.hint_step() {
                widgets::in_view(ui, |ui| widgets::card(ui, None, |ui| hint(ui, text, practice, step)));
            }
        }
        PracticeStatus::Checking => {
            note(ui, tr!(text, "coach-thinking"));
        }
        PracticeStatus::Wrong(refutation) => {
            widgets::in_view(ui, |ui| wrong(ui, view, practice, refutation.as_ref(), intents))
        }
        PracticeStatus::GivenUp => widgets::in_view(ui, |ui| given_up(ui, view, practice, intents)),
        PracticeStatus::Solved(solution) => widgets::in_view(ui, |ui| solved(ui, view, practice, solution, intents)),
    }
    if practice.is_under_way() && !practice.is_solved() {
        start_over(ui, text, practice, intents);
    }
}

fn start_over(ui: &mut Ui, text: &Text, practice: &Practice, intents: &mut Intents) {
    if practice.has_strayed() {
        note(ui, tr!(text, "practice-strayed"));
    }
    if button(ui, tr!(text, "practice-strayed.start-over")).clicked() {
        intents.push(PracticeCommand::StartOver);
    }
}

/// What the coach says in the card, for the board to mark its points. `None` in the course, which has its own marks.
pub(super) fn coachs_sentence(text: &Text, practice: &Practice) -> Option<String> {
    if let Series::Course(_) = practice.series() {
        return None;
    }
    let problem = practice.problem();
    Some(match practice.status() {
        PracticeStatus::Trying if practice.hint_step().is_some() => {
            text.exercise_hint(practice.hint()?, &problem.board)
        }
        PracticeStatus::Wrong(Some(refutation)) => {
            text.refutation(refutation, practice.tried()?, &text.colour_word(!problem.to_move))
        }
        PracticeStatus::GivenUp => text.solution_of(practice.hint()?),
        PracticeStatus::Solved(solution) => text.solution(solution),
        _ => return None,
    })
}

/// One of the course's own sentences on this exercise. `None` outside the course.
fn from_course(text: &Text, practice: &Practice, part: &str) -> Option<String> {
    let Series::Course(chapter) = practice.series() else { return None };
    Some(text.course_step(chapter, practice.index(), part))
}

fn choices(ui: &mut Ui, text: &Text, practice: &Practice, intents: &mut Intents) {
    let Task::Choose(_) = practice.task() else { return };
    for (index, part) in [".first", ".second"].into_iter().enumerate() {
        if button(ui, from_course(text, practice, part).unwrap_or_default()).clicked() {
            intents.push(PracticeCommand::Choose(index));
        }
    }
}

fn hint(ui: &mut Ui, text: &Text, practice: &Practice, step: HintStep) {
    let taught = from_course(text, practice, ".hint");
    let theme = taught.clone().or_else(|| Some(text.exercise_hint(practice.hint()?, &practice.problem().board)));
    say(ui, theme.unwrap_or_else(|| tr!(text, "coach-thinking")));
    let Some(hint) = practice.hint() else { return };
    let told = match (step, hint.line.first()) {
        (HintStep::Move, Some(&point)) if taught.is_some() => {
            Some(tr!(text, "hint-step-point", point = text.point(point)))
        }
        _ => text.hint_step(hint, step),
    };
    if let Some(told) = told {
        widgets::announce(&note(ui, told));
    }
}

fn wrong(ui: &mut Ui, view: &View, practice: &Practice, refutation: Option<&Refutation>, intents: &mut Intents) {
    let text = view.text;
    let enemy = text.colour_word(!practice.problem().to_move);
    headline(ui, tr!(text, "practice-wrong"), Palette::of(ui).danger);
    widgets::card(ui, None, |ui| {
        let why = match (refutation, practice.tried()) {
            (Some(refutation), Some(tried)) => text.refutation(refutation, tried, &enemy),
            _ => from_course(text, practice, ".hint").unwrap_or_default(),
        };
        say(ui, why);
        line(ui, view, practice, intents);
    });
    try_again(ui, text, intents);
}

fn given_up(ui: &mut Ui, view: &View, practice: &Practice, intents: &mut Intents) {
    let text = view.text;
    headline(ui, tr!(text, "practice-solution"), Palette::of(ui).accent);
    widgets::card(ui, None, |ui| {
        let why = practice.hint().map(|hint| text.solution_of(hint));
        say(ui, why.unwrap_or_else(|| tr!(text, "coach-thinking")));
        line(ui, view, practice, intents);
    });
    try_again(ui, text, intents);
}

fn line(ui: &mut Ui, view: &View, practice: &Practice, intents: &mut Intents) {
    if let Some(line) = practice.line() {
        coaching::line_controls(ui, view, line, tr!(view.text, "show-line"), intents);
    }
}

pub(super) fn try_again(ui: &mut Ui, text: &Text, intents: &mut Intents) {
    if primary(ui, tr!(text, "try-again")).by_default().clicked() {
        intents.push(PracticeCommand::TryAgain);
    }
}

fn solved(ui: &mut Ui, view: &View, practice: &Practice, solution: &Solution, intents: &mut Intents) {
    let text = view.text;
    headline(ui, tr!(text, "practice-solved"), Palette::of(ui).good);
    widgets::card(ui, None, |ui| {
        say(ui, from_course(text, practice, ".done").unwrap_or_else(|| text.solution(solution)));
        if let Series::Puzzles(_) = practice.series() {
            note(ui, if practice.is_clean() { tr!(text, "practice-clean") } else { tr!(text, "practice-helped") });
            let rating = text.rating(view.session.progress().puzzle_rating().now());
            note(ui, tr!(text, "home-progress.puzzles", rating));
        }
    });
    go_on(ui, view, practice, intents);
}

pub(super) fn go_on(ui: &mut Ui, view: &View, practice: &Practice, intents: &mut Intents) {
    let text = view.text;
    let label = match (practice.series().after(practice.index(), view.session.progress()), practice.series()) {
        (Some((_, 0)), Series::Course(_)) => tr!(text, "course.next-chapter"),
        (Some(_), Series::Course(_)) => tr!(text, "course-go-on"),
        (Some(_), _) => tr!(text, "next"),
        (None, Series::Course(chapter)) if chapter.part == Part::Basics => tr!(text, "course.first-game"),
        (None, _) => tr!(text, "done"),
    };
    if primary(ui, label).by_default().clicked() {
        intents.push(PracticeCommand::Next);
    }
}
