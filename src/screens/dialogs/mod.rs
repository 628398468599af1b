//! The dialogs. They form a stack, of which the top one is drawn.

mod about;
mod confirm;
mod course;
mod details;
mod drill;
mod encoding;
mod finder;
mod games;
mod help;
mod joining;
mod library;
mod menu;
mod new_game;
mod openings;
mod path;
mod profiles;
mod progress;
mod puzzles;
mod records;
mod settings;
mod share;

use egui::{Color32, Context, Ui};
pub(crate) use share::image_of;

use super::{
    View, slot_cards,
    theme::{self, Palette},
    view::Intents,
    widgets,
};
use crate::{
    app::{Dialog, NavigationCommand, SlotPurpose},
    text::{Text, tr},
};

pub(super) fn show(ctx: &Context, view: &View) -> Intents {
    let mut intents = Intents::default();
    let dialogs = view.session.dialogs();
    let Some(dialog) = dialogs.last() else { return intents };
    let window = ctx.viewport_rect();
    let fill = Palette::in_context(ctx).panel;
    let frame = egui::Frame::popup(&ctx.global_style()).fill(fill).corner_radius(14).inner_margin(22);
    let (title, width) = title_and_width(dialog, view);
    let id = egui::Id::new((std::mem::discriminant(dialog), dialogs.len()));
    let modal = egui::Modal::new(id).frame(frame).backdrop_color(Color32::from_black_alpha(205));
    let shown = modal.area(egui::Modal::default_area(id).fade_in(false)).show(ctx, |ui| {
        ui.set_width(width.min(window.width() - 76.0));
        let heading = egui::Label::new(egui::RichText::new(title).heading()).truncate();
        let beside_close = egui::vec2(ui.available_width() - theme::TARGET, 0.0);
        let title_row = ui.allocate_ui(beside_close, |ui| ui.add(heading)).inner.rect.with_max_x(ui.max_rect().right());
        ui.add_space(theme::GAP / 2.0);
        body(ui, view, dialog, window.height() - 122.0, &mut intents);
        // Last, so that it comes last for the Tab key.
        close_button(ui, title_row, view.text)
    });
    // A stray click must not dismiss the prompt that holds the clock while the system's dialog is open,
    // nor call off a join.
    let is_firm = matches!(dialog, Dialog::Path(_) | Dialog::Joining);
    let is_dismissed = shown.backdrop_response.clicked() && !shown.any_popup_open && !is_firm;
    if shown.inner || is_dismissed {
        intents.push(NavigationCommand::Close);
    }
    intents
}

fn title_and_width(dialog: &Dialog, view: &View) -> (String, f32) {
    let text = view.text;
    match dialog {
        Dialog::Menu => (tr!(text, "menu"), menu::width(view)),
        Dialog::NewGame(form) if form.plays_on() => (tr!(text, "play-on"), 760.0),
        Dialog::NewGame(_) => (tr!(text, "new-game"), 760.0),
        Dialog::Joining => (tr!(text, "joining"), 440.0),
        Dialog::Profiles(form) => (profiles::title(form, text), 460.0),
        Dialog::Slots(SlotPurpose::Save) => (tr!(text, "slots-save"), 560.0),
        Dialog::Slots(SlotPurpose::Load) => (tr!(text, "slots-load"), 560.0),
        Dialog::Settings(_) => (tr!(text, "settings"), 620.0),
        Dialog::HowToPlay => (tr!(text, "how-to-play"), 580.0),
        Dialog::Keys => (tr!(text, "keys"), 660.0),
        Dialog::About => (tr!(text, "about.title"), 520.0),
        Dialog::Puzzles(_) => (tr!(text, "puzzles"), 760.0),
        Dialog::Progress => (progress::title(view), 780.0),
        Dialog::Openings(_) => (tr!(text, "openings"), 780.0),
        Dialog::Drill(_) => (tr!(text, "drill-setup"), 480.0),
        Dialog::Course => (tr!(text, "course"), 680.0),
        Dialog::Records => (tr!(text, "records"), 540.0),
        Dialog::Games(list) => (games::title(list, text), 680.0),
        Dialog::Library => (tr!(text, "library"), 600.0),
        Dialog::Finder => (tr!(text, "finder"), 940.0),
        Dialog::Details => (tr!(text, "details"), 500.0),
        Dialog::Share(_) => (tr!(text, "share.title"), 640.0),
        Dialog::Path(prompt) => (text.path_title(&prompt.request.purpose), 500.0),
        Dialog::Confirm(confirmation) => confirm::title_and_width(confirmation, view),
        Dialog::Message(_) => (tr!(text, "message"), 480.0),
    }
}

fn body(ui: &mut Ui, view: &View, dialog: &Dialog, height: f32, intents: &mut Intents) {
    // Some of them fit themselves to the height, and the others scroll.
    match dialog {
        Dialog::Slots(purpose) => slot_cards::show(ui, view, height, slot_cards::Layout::Grid, *purpose, intents),
        Dialog::NewGame(form) => new_game::show(ui, view, form, height, intents),
        Dialog::Games(list) => games::show(ui, view, list, height, intents),
        Dialog::Finder => finder::show(ui, view, height, intents),
        Dialog::Puzzles(theme) => puzzles::show(ui, view, *theme, height, intents),
        Dialog::Openings(_) if view.session.is_help_barred(view.game) => {
            widgets::say(ui, view.text.help_barred(view.game.save()));
        }
        Dialog::Openings(form) => openings::show(ui, view, *form, height, intents),
        _ => widgets::scrolling(ui, height, |ui| match dialog {
            Dialog::Menu => menu::show(ui, view, intents),
            Dialog::Joining => joining::show(ui, view, intents),
            Dialog::Settings(page) => settings::show(ui, view, *page, intents),
            Dialog::HowToPlay => help::how_to_play(ui, view, intents),
            Dialog::Keys => help::keys(ui, view.text, intents),
            Dialog::About => about::show(ui, view, intents),
            Dialog::Profiles(form) => profiles::show(ui, view, form, intents),
            Dialog::Progress => progress::show(ui, view, intents),
            Dialog::Drill(form) => drill::show(ui, view, *form, intents),
            Dialog::Course => course::show(ui, view, intents),
            Dialog::Records => records::show(ui, view, intents),
            Dialog::Library => library::show(ui, view, intents),
            Dialog::Details => details::show(ui, view, intents),
            Dialog::Share(form) => share::show(ui, view, form, intents),
            Dialog::Path(prompt) => path::show(ui, view.text, prompt, intents),
            Dialog::Confirm(confirmation) => confirm::show(ui, view, confirmation, intents),
            Dialog::Message(message) => confirm::message(ui, view, message, intents),
            Dialog::Slots(_)
            | Dialog::NewGame(_)
            | Dialog::Games(_)
            | Dialog::Finder
            | Dialog::Puzzles(_)
            | Dialog::Openings(_) => {}
        }),
    }
}

/// It says whether it was pressed.
fn close_button(ui: &mut Ui, title_row: egui::Rect, text: &Text) -> bool {
    let centre = title_row.right_center() - egui::vec2(12.0, 0.0);
    let rect = egui::Rect::from_center_size(centre, egui::Vec2::splat(theme::TARGET));
    let corner = &mut ui.new_child(egui::UiBuilder::new().id_salt("close").max_rect(rect));
    widgets::Button::icon_only(theme::icon::X, tr!(text, "close")).height(theme::TARGET).show(corner).clicked()
}
