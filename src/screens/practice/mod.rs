//! The screen for the course, the puzzles and the player's own mistakes.

mod panel;
mod prepared;
mod verdict;

use egui::Ui;

use super::{
    View,
    board::{self, Finish, Marks, Picture, Steering},
    theme::{DARK, ink},
    top_bar,
    view::Intents,
    widgets,
};
use crate::{
    app::{Lesson, Practice, PracticeStatus, Series, Solution},
    coach::Task,
    text::Text,
};

pub(super) fn show(ui: &mut Ui, view: &View, practice: &Practice) -> Intents {
    let mut intents = Intents::default();
    widgets::side_panel(ui, |ui| {
        top_bar::show(ui, view, &mut intents);
        let room = widgets::footer(ui, 2, |ui| panel::buttons(ui, view.text, practice, &mut intents));
        widgets::scrolling(ui, room.height(), |ui| {
            panel::task(ui, view, practice);
            match practice.recall() {
                Some(question) => prepared::verdict(ui, view, practice, question, &mut intents),
                None => verdict::show(ui, view, practice, &mut intents),
            }
        });
    });
    let shown = practice.shown();
    let five = shown.recent[0].and_then(|point| shown.rule.five(&shown.board, point, !shown.to_move));
    let recent: Vec<_> = shown.recent.into_iter().rev().flatten().collect();
    let may_place = *practice.status() == PracticeStatus::Trying && practice.asks_for_point();
    let picture = Picture {
        board: &shown.board,
        moves: &recent,
        is_unnumbered: true,
        finish: five.as_deref().map(Finish::studied),
        hand: may_place.then_some(shown.to_move),
        steering: Steering::Arrows,
    };
    intents.extend(board::show(ui, view, &picture, |marks| mark(marks, view.text, practice)));
    intents
}

fn mark(marks: &Marks, text: &Text, practice: &Practice) {
    let shown = practice.shown();
    // An exercise that asks for a forbidden point does not show it beforehand.
    if practice.seeks_forbidden() && practice.is_solved() {
        marks.why_forbidden(practice.tried());
    }
    if practice.task() != Task::Read && (!practice.seeks_forbidden() || practice.is_solved()) {
        marks.forbidden(&shown);
    }
    if let Some(question) = practice.recall() {
        return prepared::mark(marks, practice, question);
    }
    match practice.series() {
        Series::Course(chapter) => {
            let step = &chapter.steps[practice.index()];
            marks.outline(&step.outlined(), ink::ADVICE);
            for (letter, point) in ('A'..).zip(step.lettered()) {
                marks.label(point, &letter.to_string(), ink::ADVICE);
            }
        }
        Series::Mistakes { cards, .. } if *practice.status() == PracticeStatus::Trying => {
            if let Lesson::Improve(mistake) = cards[practice.index()].lesson {
                marks.ghost(mistake, shown.to_move, 0.25);
                marks.badge(mistake, "?", DARK.danger);
            }
        }
        Series::Mistakes { .. } | Series::Puzzles(_) => {}
    }
    match (practice.status(), practice.tried()) {
        (PracticeStatus::Wrong(Some(refutation)), Some(point)) => {
            marks.outline(&refutation.rows(), ink::MARK);
            marks.badge(point, "×", DARK.danger);
        }
        (PracticeStatus::Solved(solution), Some(point)) => {
            match solution {
                // The five has a mark of its own.
                Solution::Win(_) if practice.problem().makes_five(point) => {}
                Solution::Win(plan) => marks.outline(&plan.rows(), ink::RIGHT),
                Solution::Move(_, purpose) if !practice.seeks_forbidden() => marks.outline(&purpose.rows(), ink::RIGHT),
                Solution::Passable(judgement) => marks.outline(&judgement.purpose.rows(), ink::RIGHT),
                Solution::Move(..) | Solution::Choice => {}
            }
            marks.badge(point, "✔", DARK.good);
        }
        _ => {
            if let (Some(hint), Some(step)) = (practice.hint(), practice.hint_step()) {
                marks.hint(hint, step);
            }
        }
    }
    if let Some(sentence) = verdict::coachs_sentence(text, practice) {
        marks.named_in(&sentence, text, &shown);
    }
}
