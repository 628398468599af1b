//! The screen for the lesson, the puzzles and the player's own mistakes.

use egui::{Key, Modifiers, Ui};

use super::{
    View,
    board::{self, Marks, Picture, Steering},
    keys::pressed,
    theme::{self, DARK, Palette},
    view::Intents,
    widgets::{self, Focus, button, button_if, headline, note, primary, say},
};
use crate::{
    app::{Course, Dialog, Practice, PracticeCommand, PracticeStatus},
    coach::{LESSON, Puzzle},
    text::{Text, tr},
};

pub(super) fn show(ui: &mut Ui, view: &View, practice: &Practice) -> Intents {
    let mut intents = Intents::default();
    widgets::side_panel(ui, |ui| {
        let room = widgets::footer(ui, 2, |ui| buttons(ui, view.text, practice, &mut intents));
        widgets::scrolling(ui, room.height(), |ui| {
            task(ui, view, practice);
            ui.add_space(theme::GAP);
            verdict(ui, view, practice, &mut intents);
        });
    });
    let shown = practice.shown();
    let five = shown.recent[0].and_then(|point| shown.rule.five(&shown.board, point, !shown.to_move));
    let recent: Vec<_> = shown.recent.into_iter().rev().flatten().collect();
    let picture = Picture {
        board: &shown.board,
        // The true numbers are not known.
        moves: if view.session.settings().move_numbers { &[] } else { &recent },
        five: five.as_deref(),
        hand: (*practice.status() == PracticeStatus::Trying).then_some(practice.problem().to_move),
        steering: Steering::Arrows,
    };
    intents.extend(board::show(ui, view, &picture, |marks| mark(marks, practice)));
    intents
}

fn mark(marks: &Marks, practice: &Practice) {
    let shown = practice.shown();
    let is_solved = *practice.status() == PracticeStatus::Solved;
    // The step that asks for a forbidden point does not show it beforehand.
    if practice.seeks_forbidden() && is_solved {
        marks.why_forbidden(practice.tried());
    }
    if !practice.seeks_forbidden() || is_solved {
        marks.forbidden(&shown);
    }
    if let (Course::Mistakes { cards, .. }, PracticeStatus::Trying) = (practice.course(), practice.status()) {
        let mistake = cards[practice.index()].mistake;
        marks.ghost(mistake, shown.to_move, 0.25);
        marks.badge(mistake, "?", DARK.danger);
    }
    match (practice.status(), practice.tried(), practice.hint()) {
        (PracticeStatus::Wrong { line, .. }, Some(point), _) => {
            marks.line(line, shown.to_move);
            marks.badge(point, "×", DARK.danger);
        }
        (PracticeStatus::Solved, Some(point), _) => marks.badge(point, "✔", DARK.good),
        (_, _, Some((hint, step))) => marks.hint(hint, step, shown.to_move),
        _ => {}
    }
}

/// How an exercise is introduced.
struct Introduction {
    number: usize,
    count: usize,
    title: String,
    task: String,
}

fn introduction(practice: &Practice, text: &Text) -> Introduction {
    let index = practice.index();
    let number = index + 1;
    let count = practice.course().len();
    match practice.course() {
        Course::Lesson => {
            let key = format!("lesson-{}", LESSON[index].name);
            Introduction { number, count, title: tr!(text, &format!("{key}.title")), task: tr!(text, &key) }
        }
        Course::Puzzles => {
            let puzzle = &Puzzle::all()[index];
            let key = format!("puzzle-{}", puzzle.kind.name());
            let same_kind = Puzzle::range_of(puzzle.kind);
            let task = tr!(text, &format!("{key}.task"), moves = puzzle.length);
            Introduction { number: number - same_kind.start, count: same_kind.len(), title: tr!(text, &key), task }
        }
        Course::Mistakes { cards, .. } => {
            let task = tr!(text, "retry-task", played = cards[index].mistake.to_string());
            Introduction { number, count, title: tr!(text, "retry-title"), task }
        }
    }
}

fn task(ui: &mut Ui, view: &View, practice: &Practice) {
    let text = view.text;
    let problem = practice.problem();
    let Introduction { number, count, title, task } = introduction(practice, text);
    note(ui, format!("{number} / {count}  ·  {}", text.rule(problem.rule)));
    widgets::progress(ui, number, count);
    ui.heading(title);
    ui.horizontal(|ui| {
        widgets::stone(ui, view.pictures, problem.to_move, 22.0);
        ui.label(tr!(text, "you-are", colour = text.colour(problem.to_move)));
    });
    say(ui, task);
}

fn verdict(ui: &mut Ui, view: &View, practice: &Practice, intents: &mut Intents) {
    let text = view.text;
    let palette = Palette::of(ui);
    match practice.status() {
        PracticeStatus::Trying if practice.is_under_way() => headline(ui, tr!(text, "practice-go-on"), palette.good),
        PracticeStatus::Trying => {}
        PracticeStatus::Checking => {
            note(ui, tr!(text, "coach-thinking"));
        }
        PracticeStatus::Wrong { line, loses } => {
            headline(ui, tr!(text, "practice-wrong"), palette.danger);
            let enemy = text.colour(!practice.problem().to_move);
            let point = line.first().map(ToString::to_string).unwrap_or_default();
            if *loses {
                say(ui, tr!(text, "practice-loses", enemy));
            } else {
                say(ui, tr!(text, "practice-answered", enemy, point));
            }
            if primary(ui, tr!(text, "try-again")).by_default().clicked() {
                intents.push(PracticeCommand::TryAgain);
            }
        }
        PracticeStatus::Solved => {
            headline(ui, tr!(text, "practice-solved"), palette.good);
            if let Course::Lesson = practice.course() {
                say(ui, tr!(text, &format!("lesson-{}.done", LESSON[practice.index()].name)));
            }
            let label = match (practice.next_index(view.session.progress()), practice.course()) {
                (Some(_), _) => tr!(text, "next"),
                (None, Course::Lesson) => tr!(text, "lesson-play"),
                (None, _) => tr!(text, "done"),
            };
            if primary(ui, label).by_default().clicked() {
                intents.push(PracticeCommand::Next);
            }
        }
    }
}

fn buttons(ui: &mut Ui, text: &Text, practice: &Practice, intents: &mut Intents) {
    ui.columns_const(|[left, right]| {
        if button_if(left, practice.may_hint(), tr!(text, "hint")).clicked() || pressed(left, Modifiers::NONE, Key::H) {
            intents.push(PracticeCommand::Hint);
        }
        if button_if(right, *practice.status() != PracticeStatus::Solved, tr!(text, "skip")).clicked() {
            intents.push(PracticeCommand::Next);
        }
    });
    ui.columns_const(|[left, right]| {
        if button(left, tr!(text, "leave")).clicked() {
            intents.push(PracticeCommand::Leave);
        }
        if button(right, tr!(text, "menu")).clicked() {
            intents.push(Dialog::Menu);
        }
    });
}
