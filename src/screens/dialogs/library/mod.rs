//! What the library holds, and adding to it.

mod adding;

use egui::{Align, Layout, RichText, Ui, vec2};

use crate::{
    app::{Confirmation, Dialog, LibraryCommand},
    library::{Contents, SourceId, SourceSummary},
    screens::{
        View, library_failure,
        theme::{self, GAP, Palette, ROW, icon},
        view::Intents,
        widgets::{self, Button, Focus, note},
    },
    text::{Text, file, file_name, tr},
};

const MOST_SOURCES_IN_VIEW: f32 = 4.5;

pub(super) fn show(ui: &mut Ui, view: &View, intents: &mut Intents) {
    if library_failure::show(ui, view, intents) {
        return;
    }
    let text = view.text;
    let library = view.session.library();
    let contents = library.contents();
    widgets::paragraph(ui, contents.map_or_else(|| tr!(text, "working"), |contents| holdings(text, contents)));
    ui.columns_const(|[left, right]| {
        if Button::new(tr!(text, "library-explore")).icon(icon::COMPASS).show(left).by_default().clicked() {
            intents.push(LibraryCommand::Explore);
        }
        if Button::new(tr!(text, "finder.open")).icon(icon::MAGNIFYING_GLASS).show(right).clicked() {
            intents.push(LibraryCommand::Find);
        }
    });
    ui.separator();
    adding::show(ui, view, intents);
    if let Some(Contents { sources, .. }) = contents.filter(|contents| !contents.sources.is_empty()) {
        let height = (sources.len() as f32).min(MOST_SOURCES_IN_VIEW) * ROW;
        let may_remove = library.activity().is_none();
        widgets::list(ui, height, sources.len(), None, |ui, index| {
            ui.horizontal(|ui| source_row(ui, text, &sources[index], may_remove, intents));
        });
    }
    widgets::card(ui, None, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.label(theme::strong(tr!(text, "library-renjunet")).size(theme::SMALL));
        note(ui, tr!(text, "library-renjunet.how"));
    });
}

fn holdings(text: &Text, contents: &Contents) -> String {
    let books = contents.sources.iter().filter(|source| matches!(source.id, SourceId::Book(_))).count();
    if contents.games + books + contents.values == 0 {
        return tr!(text, "library-holds.nothing");
    }
    tr!(text, "library-holds", games = contents.games, own = contents.own_games, books, values = contents.values)
}

fn source_row(ui: &mut Ui, text: &Text, source: &SourceSummary, may_remove: bool, intents: &mut Intents) {
    let name = file_name(&source.path);
    let sign = if matches!(source.id, SourceId::Book(_)) { icon::BOOK_OPEN } else { icon::STACK };
    ui.label(RichText::new(sign).font(theme::outlined(theme::LARGE)).color(Palette::of(ui).faint));
    widgets::one_line(ui, name.clone(), ui.available_width() - 220.0).on_hover_text(file(&source.path));
    ui.allocate_ui_with_layout(vec2(ui.available_width() - GAP, ROW), Layout::right_to_left(Align::Center), |ui| {
        let remove = Button::icon_only(icon::TRASH, tr!(text, "library-remove", name)).destructive();
        if remove.enabled(may_remove).show(ui).clicked() {
            intents.push(Dialog::Confirm(Confirmation::RemoveFromLibrary(source.clone())));
        }
        ui.label(RichText::new(text.source_size(source)).small().weak());
    });
}
