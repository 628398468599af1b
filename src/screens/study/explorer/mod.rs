//! What the library knows of the position on the board.

mod analysis_line;
mod counted;
mod games;
mod marks;
mod next_moves;

use egui::Ui;
pub(super) use marks::mark;

use crate::{
    app::{Dialog, Study, StudyCommand},
    library::{Exploration, Lookup},
    rules::Point,
    screens::{
        View, library_failure,
        theme::icon,
        view::Intents,
        widgets::{self, Button, note},
    },
    text::{excerpt, one_line, tr},
};

/// It gives the move that is pointed at.
pub(super) fn show(ui: &mut Ui, view: &View, study: &Study, intents: &mut Intents) -> Option<Point> {
    analysis_line::show(ui, view, study, intents);
    if library_failure::show(ui, view, intents) {
        return None;
    }
    let text = view.text;
    let library = view.session.library();
    let Some((lookup, exploration)) = library.exploration() else {
        note(ui, tr!(text, "working"));
        return None;
    };
    if let Some(search) = &lookup.among {
        counted::search_chip(ui, text, search, intents);
    }
    // The position before stays until the answer comes, so that the panel does not blink. It takes no clicks.
    let is_present = view.session.exploration().is_some();
    let mut asked = Intents::default();
    let pointed = findings(ui, view, lookup, exploration, &mut asked);
    if is_present {
        intents.extend(asked);
    }

    if library.contents().is_some_and(|contents| contents.sources.is_empty()) {
        widgets::card(ui, None, |ui| {
            widgets::paragraph(ui, tr!(text, "explorer-empty"));
            if widgets::primary(ui, tr!(text, "explorer-empty.fill")).clicked() {
                intents.push(Dialog::Library);
            }
        });
    } else if Button::new(tr!(text, "library.open")).icon(icon::BOOKS).show(ui).clicked() {
        intents.push(Dialog::Library);
    }
    if !counted::is_mostly_other_rules(lookup, exploration) {
        counted::other_rules(ui, text, lookup, exploration, intents);
    }
    pointed.filter(|_| is_present)
}

fn findings(ui: &mut Ui, view: &View, lookup: &Lookup, found: &Exploration, intents: &mut Intents) -> Option<Point> {
    let text = view.text;
    let mover = lookup.position.to_move;
    let count = found.results.games;
    if count > 0 {
        widgets::say(ui, tr!(text, "explorer-reached", count));
    } else if lookup.among.is_some() {
        note(ui, tr!(text, "explorer-among.none"));
    } else if found.next.is_empty() && lookup.with_other_rules {
        note(ui, tr!(text, "explorer-unknown"));
    } else if found.next.is_empty() {
        note(ui, tr!(text, "explorer-unknown.under-rule", rule = text.rule(lookup.rule)));
    }
    let is_dead_end = lookup.among.is_some() && (count == 0 || found.next.is_empty());
    let can_go_back = view.session.study().is_some_and(|study| study.line().index() > 0);
    if is_dead_end && can_go_back && widgets::button(ui, tr!(text, "explorer-from-start")).clicked() {
        intents.push(StudyCommand::Seek(0));
    }
    if counted::is_mostly_other_rules(lookup, found) {
        counted::other_rules(ui, text, lookup, found, intents);
    }
    // Beside a live analysis it would come and grow, and shift the moves under the pointer.
    let is_analysing = view.session.study().is_some_and(|study| study.analysis().goes_on_in_explorer());
    if let Some(value) = found.remembered.as_ref().filter(|_| !is_analysing) {
        note(ui, text.remembered(value, mover));
    }
    let pointed = next_moves::show(ui, text, found, mover, intents);
    for comment in &found.comments {
        widgets::card(ui, None, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            note(ui, one_line(&comment.book));
            widgets::paragraph(ui, excerpt(&comment.text));
        });
    }
    games::show(ui, text, found, intents);
    pointed
}
