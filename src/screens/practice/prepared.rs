//! A card of the deck that asks for a move of the player's repertoire.

use egui::Ui;

use super::verdict::{go_on, try_again};
use crate::{
    app::{Practice, PracticeStatus, Recall},
    screens::{
        View,
        board::Marks,
        recall,
        theme::{DARK, Palette},
        view::Intents,
        widgets::{self, headline, say},
    },
    text::tr,
};

pub(super) fn verdict(ui: &mut Ui, view: &View, practice: &Practice, question: &Recall, intents: &mut Intents) {
    let text = view.text;
    let palette = Palette::of(ui);
    match practice.status() {
        PracticeStatus::Wrong(_) => headline(ui, tr!(text, "drill-wrong"), palette.danger),
        PracticeStatus::GivenUp => headline(ui, tr!(text, "practice-solution"), palette.accent),
        PracticeStatus::Solved(_) => {
            headline(ui, tr!(text, "practice-solved"), palette.good);
            return go_on(ui, view, practice, intents);
        }
        PracticeStatus::Reading | PracticeStatus::Trying | PracticeStatus::Checking => return,
    }
    let right = text.point(question.answers[0]);
    let answer = if question.answers.len() > 1 {
        tr!(text, "recall-answer.several", right)
    } else {
        tr!(text, "recall-answer", right)
    };
    widgets::card(ui, None, |ui| say(ui, answer));
    try_again(ui, text, intents);
}

pub(super) fn mark(marks: &Marks, practice: &Practice, question: &Recall) {
    let problem = practice.problem();
    recall::mark(marks, question, &problem);
    if matches!(practice.status(), PracticeStatus::Wrong(_) | PracticeStatus::GivenUp) {
        marks.suggestion(question.answers[0], problem.to_move);
    }
    match practice.tried() {
        Some(point) if practice.is_solved() => marks.badge(point, "✔", DARK.good),
        Some(point) => marks.badge(point, "×", DARK.danger),
        None => {}
    }
}
