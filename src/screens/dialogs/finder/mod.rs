//! Finding games in the library, a page at a time.

mod form;
mod table;

use egui::{RichText, Ui};

use crate::{
    app::{FinderForm, LibraryCommand},
    screens::{
        View, library_failure,
        theme::{GAP, Palette, ROW, TARGET, icon},
        view::Intents,
        widgets::{self, Button},
    },
    text::{Text, one_line, tr},
};

const TALLEST_LIST: f32 = 16.0 * ROW;

pub(super) fn show(ui: &mut Ui, view: &View, height: f32, intents: &mut Intents) {
    if library_failure::show(ui, view, intents) {
        return;
    }
    let text = view.text;
    let library = view.session.library();
    let bottom = ui.cursor().top() + height;
    let mut form = library.finder().clone();
    form::show(ui, view, &mut form);
    table::headings(ui, text, &mut form);
    if form != *library.finder() {
        intents.push(LibraryCommand::Search(Box::new(form.clone())));
    }

    let height = (bottom - ui.cursor().top() - TARGET - GAP).clamp(ROW, TALLEST_LIST);
    let games = library.found().map_or(&[][..], |(_, found)| &found.games);
    // Another page starts at its top, and the same page stays where it was scrolled to.
    let page = (games.first().map(|game| game.id), games.last().map(|game| game.id));
    ui.push_id(page, |ui| {
        widgets::list(ui, height, games.len(), None, |ui, index| table::row(ui, text, &games[index], intents));
    });
    ui.horizontal(|ui| {
        let count = library.found().map_or(0, |(_, found)| found.count);
        let explore = Button::new(tr!(text, "finder-explore")).icon(icon::COMPASS).compact();
        // The word on a wrong date needs the room.
        if form.wrong_date().is_none() && explore.enabled(count > 0).show(ui).clicked() {
            intents.push(LibraryCommand::ExploreFound);
        }
        status(ui, view, &form, FinderForm::last_page(count) > 0);
        widgets::right_to_left(ui, |ui| pages(ui, text, form.page, count, intents));
    });
}

fn status(ui: &mut Ui, view: &View, form: &FinderForm, has_pages: bool) {
    let text = view.text;
    let words = match (form.wrong_date(), view.session.library().found()) {
        (Some(wrong), _) => {
            RichText::new(tr!(text, "finder-date.wrong", typed = one_line(&wrong.0))).color(Palette::of(ui).caution)
        }
        (None, None) => tr!(text, "working").into(),
        (None, Some((_, found))) if found.count == 0 => tr!(text, "finder-found.none").into(),
        (None, Some((_, found))) if found.count <= FinderForm::PAGE => tr!(text, "games-all", all = found.count).into(),
        (None, Some((start, found))) => {
            tr!(text, "finder-found", first = start + 1, last = start + found.games.len(), all = found.count).into()
        }
    };
    let for_pages = if has_pages { 4.0 * (TARGET + GAP) } else { 0.0 };
    widgets::announce(&widgets::one_line(ui, words, ui.available_width() - for_pages));
}

/// From right to left.
fn pages(ui: &mut Ui, text: &Text, page: usize, count: usize, intents: &mut Intents) {
    let last = FinderForm::last_page(count);
    if last == 0 {
        return;
    }
    for (sign, name, target) in [
        (icon::CARET_LINE_RIGHT, tr!(text, "finder-page.last"), last),
        (icon::CARET_RIGHT, tr!(text, "finder-page.next"), last.min(page + 1)),
        (icon::CARET_LEFT, tr!(text, "finder-page.previous"), page.saturating_sub(1)),
        (icon::CARET_LINE_LEFT, tr!(text, "finder-page.first"), 0),
    ] {
        if Button::icon_only(sign, name).enabled(target != page).show(ui).clicked() {
            intents.push(LibraryCommand::TurnToPage(target));
        }
    }
}
