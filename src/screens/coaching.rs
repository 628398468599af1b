//! What the coach says of one move, in the panel and on the board. A game and a review both show it.

use egui::{RichText, Ui};

use super::{
    View,
    board::Marks,
    theme::{DARK, ROW, ink},
    view::Intents,
    widgets::{self, Focus, button, button_if, say, small_button},
};
use crate::{
    app::DemonstrationCommand,
    coach::{Continuation, Grade, Judgement, Reason},
    text::tr,
};

/// The reason, and the better move once it has been asked for.
pub(super) fn explain(ui: &mut Ui, view: &View, judgement: &Judgement, intents: &mut Intents) {
    let text = view.text;
    say(ui, text.reason(judgement));
    let is_missed = matches!(judgement.reason, Reason::Missed(_));
    if let Some(line) = judgement.punishment().filter(|_| !is_missed) {
        line_controls(ui, view, line, tr!(text, "show-punishment"), intents);
    }
    let better = text.better_move(judgement);
    if better.is_empty() {
        return;
    }
    if view.session.demonstration().is_answer_revealed {
        say(ui, better);
        line_controls(ui, view, judgement.better_line(), tr!(text, "show-better-line"), intents);
    } else if small_button(ui, tr!(text, "show-answer")) {
        intents.push(DemonstrationCommand::RevealAnswer);
    }
}

/// A button that plays a line, or while it plays, those that step through it.
pub(super) fn line_controls(ui: &mut Ui, view: &View, line: Continuation, label: String, intents: &mut Intents) {
    let text = view.text;
    let playback = view.session.demonstration().playback.as_ref();
    let Some(playback) = playback.filter(|playback| *playback.line() == line) else {
        if small_button(ui, label) {
            intents.push(DemonstrationCommand::Play(Box::new(line)));
        }
        return;
    };
    let shown = playback.shown();
    let all = line.moves.len();
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = ROW;
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding = egui::vec2(4.0, 2.0);
        ui.columns_const(|[back, count, forward, stop]| {
            if button_if(back, shown > 0, "⏴").named(tr!(text, "line-back")).clicked() {
                intents.push(DemonstrationCommand::Back);
            }
            let progress = RichText::new(tr!(text, "line-progress", shown, all)).small();
            widgets::announce(&count.add_sized([count.available_width(), ROW], egui::Label::new(progress)));
            if button_if(forward, shown < all, "⏵").named(tr!(text, "line-forward")).clicked() {
                intents.push(DemonstrationCommand::Forward);
            }
            if button(stop, "×").named(tr!(text, "line-stop")).clicked() {
                intents.push(DemonstrationCommand::Stop);
            }
        });
    });
}

/// On a board that has the move on it.
pub(super) fn mark(marks: &Marks, view: &View, judgement: &Judgement) {
    let stones = judgement.stones();
    let mut rows = judgement.rows();
    for row in &mut rows {
        row.retain(|point| stones.contains(point));
    }
    let is_warning = judgement.grade > Grade::Good && !matches!(judgement.reason, Reason::Missed(_));
    marks.outline(&rows, if is_warning { ink::MARK } else { ink::ADVICE });
    if view.session.demonstration().is_answer_revealed {
        marks.suggestion(judgement.best(), judgement.before.to_move);
    }
    marks.named_in(&view.text.reason(judgement), view.text, &judgement.before.after(judgement.played));
    if let Some(sign) = sign(judgement.grade) {
        marks.badge(judgement.played, sign, DARK.grade(judgement.grade));
    }
}

pub(super) fn sign(grade: Grade) -> Option<&'static str> {
    match grade {
        Grade::Best | Grade::AlreadyLost | Grade::Good => None,
        Grade::Inaccuracy => Some("?!"),
        Grade::Mistake | Grade::MissedWin => Some("?"),
        Grade::Blunder => Some("??"),
    }
}
