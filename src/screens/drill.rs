//! The screen of a drill: what is asked, how the last move went, and the summary.

use egui::{Key, Modifiers, RichText, Ui};

use super::{
    View,
    board::{self, Marks, Picture, Steering},
    keys::pressed,
    recall,
    theme::{DARK, Palette},
    top_bar,
    view::Intents,
    widgets::{self, Focus, button, button_if, headline, note, primary, say},
};
use crate::{
    app::{Drill, DrillCommand, DrillSource, DrillStatus, Miss, Remark},
    text::{Text, excerpt, tr},
};

/// The summary lists no more. The deck has them all.
const MOST_MISSES_LISTED: usize = 30;

pub(super) fn show(ui: &mut Ui, view: &View, drill: &Drill) -> Intents {
    let mut intents = Intents::default();
    widgets::side_panel(ui, |ui| {
        top_bar::show(ui, view, &mut intents);
        let room = widgets::footer(ui, 1, |ui| buttons(ui, view.text, drill, &mut intents));
        widgets::scrolling(ui, room.height(), |ui| {
            heading(ui, view, drill);
            status(ui, view.text, drill);
        });
    });
    let problem = drill.problem();
    let question = drill.question();
    let picture = Picture {
        board: &problem.board,
        moves: drill.moves(),
        is_unnumbered: false,
        finish: None,
        hand: question.is_some().then_some(problem.to_move),
        steering: Steering::Arrows,
    };
    intents.extend(board::show(ui, view, &picture, |marks| mark(marks, drill)));
    intents
}

fn heading(ui: &mut Ui, view: &View, drill: &Drill) {
    let text = view.text;
    note(ui, tr!(text, "drill-progress", found = drill.found(), all = drill.total()));
    widgets::progress(ui, drill.found(), drill.total());
    ui.heading(match drill.source() {
        DrillSource::Record => tr!(text, "drill-title"),
        DrillSource::Book(opening) => tr!(text, "drill-title.book", name = text.opening_name(opening)),
    });
    ui.horizontal(|ui| {
        widgets::stone(ui, view.pictures, drill.colour(), 22.0);
        ui.label(tr!(text, "you-are", colour = text.colour_word(drill.colour())));
    });
}

fn status(ui: &mut Ui, text: &Text, drill: &Drill) {
    let palette = Palette::of(ui);
    let is_book = drill.source() != DrillSource::Record;
    match (drill.status(), drill.question()) {
        (DrillStatus::Correcting(miss), question) => {
            let left = question.map_or(1, |question| question.answers.len());
            let right = text.point(miss.right);
            match miss.played {
                Some(_) if is_book => headline(ui, tr!(text, "drill-wrong.book"), palette.danger),
                Some(_) => headline(ui, tr!(text, "drill-wrong"), palette.danger),
                None => headline(ui, tr!(text, "practice-solution"), palette.accent),
            }
            widgets::card(ui, None, |ui| {
                if left > 1 {
                    say(ui, tr!(text, "drill-correction.several", left, right));
                } else {
                    say(ui, tr!(text, "drill-correction", right));
                }
                note(ui, tr!(text, "drill-correction.deck"));
            });
            comment(ui, tr!(text, "drill-comment.move", right), drill.comment_on_answer());
        }
        (_, Some(_)) if is_book => say(ui, tr!(text, "drill-task.book", number = drill.moves().len() + 1)),
        (_, Some(question)) => say(ui, text.recall_task(&question)),
        (DrillStatus::LineDone, _) => {
            headline(ui, tr!(text, "drill-line-done"), palette.good);
            note(ui, tr!(text, "drill-line-done.next"));
        }
        (DrillStatus::Finished, _) => headline(ui, tr!(text, "drill-finished"), palette.good),
        (DrillStatus::Asking | DrillStatus::Replying(_), None) => {
            note(ui, tr!(text, "drill-replying", colour = text.colour_word(!drill.colour())));
        }
    }
    if let Some(remark) = drill.remark() {
        widgets::card(ui, None, |ui| say(ui, words_for(text, remark)));
    }
    comment(ui, tr!(text, "drill-comment"), drill.comment());
    if drill.status() == DrillStatus::Finished {
        widgets::card(ui, None, |ui| summary(ui, text, drill));
    }
}

fn comment(ui: &mut Ui, title: String, comment: Option<String>) {
    let Some(comment) = comment else { return };
    widgets::card(ui, None, |ui| {
        note(ui, title);
        ui.label(excerpt(&comment));
    });
}

fn words_for(text: &Text, remark: Remark) -> String {
    match remark {
        Remark::Transposes => tr!(text, "drill-transposes"),
        Remark::Replaced { played, by } => {
            tr!(text, "drill-replaced", played = text.point(played), by = text.point(by))
        }
        Remark::Repeated(point) => tr!(text, "drill-repeated", played = text.point(point)),
    }
}

fn summary(ui: &mut Ui, text: &Text, drill: &Drill) {
    let misses = drill.misses();
    let right = drill.total().saturating_sub(misses.len());
    say(ui, tr!(text, "drill-summary", lines = drill.lines_done(), right, all = drill.total()));
    if misses.is_empty() {
        return;
    }
    note(ui, tr!(text, "drill-summary.deck"));
    ui.spacing_mut().item_spacing.y = 2.0;
    for &Miss { number, played, right } in misses.iter().take(MOST_MISSES_LISTED) {
        let right = text.point(right);
        let line = match played {
            Some(played) => tr!(text, "drill-miss", number, right, played = text.point(played)),
            None => tr!(text, "drill-miss.shown", number, right),
        };
        ui.label(RichText::new(line).small());
    }
}

fn buttons(ui: &mut Ui, text: &Text, drill: &Drill, intents: &mut Intents) {
    match drill.status() {
        DrillStatus::LineDone => {
            if primary(ui, tr!(text, "drill-next-line")).by_default().clicked() {
                intents.push(DrillCommand::NextLine);
            }
        }
        DrillStatus::Finished => ui.columns_const(|[left, right]| {
            if button(left, tr!(text, "drill-again")).clicked() {
                intents.push(DrillCommand::Again);
            }
            if primary(right, tr!(text, "done")).by_default().clicked() {
                intents.push(DrillCommand::Leave);
            }
        }),
        status => {
            // An id of its own, or it would take the focus, and with it Enter, from the button that was here.
            let shown = ui.push_id("show", |ui| button_if(ui, status == DrillStatus::Asking, tr!(text, "drill-show")));
            if shown.inner.clicked() || pressed(ui, Modifiers::NONE, Key::H) {
                intents.push(DrillCommand::ShowMove);
            }
        }
    }
}

fn mark(marks: &Marks, drill: &Drill) {
    let problem = drill.problem();
    marks.forbidden(&problem);
    marks.offers(&drill.offers_made());
    if let Some(question) = drill.question() {
        recall::mark(marks, &question, &problem);
    }
    match drill.status() {
        DrillStatus::Correcting(miss) => {
            marks.suggestion(miss.right, problem.to_move);
            if let Some(played) = miss.played {
                marks.ghost(played, problem.to_move, 0.25);
                marks.badge(played, "×", DARK.danger);
            }
        }
        DrillStatus::LineDone | DrillStatus::Finished => {
            if let Some(&last) = drill.moves().last().filter(|_| drill.offers_made().is_empty()) {
                marks.badge(last, "✔", DARK.good);
            }
        }
        DrillStatus::Asking | DrillStatus::Replying(_) => {}
    }
}
