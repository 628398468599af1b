//! The page of the outside engines.

use egui::{RichText, Ui, vec2};

use crate::{
    app::{FileCommand, Guest, Setting},
    screens::{
        View,
        switches::choose_analyst,
        theme::{GAP, Palette, TARGET, icon},
        view::Intents,
        widgets::{self, Button, field, note},
    },
    text::{file, file_name, tr},
};

const NAME_WIDTH: f32 = 190.0;
const SECONDS: [u8; 6] = [1, 2, 5, 10, 30, 60];

pub(super) fn show(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let text = view.text;
    let settings = view.session.settings();
    note(ui, tr!(text, "guest-about"));
    for guest in settings.guests.iter() {
        ui.push_id(&guest.program, |ui| ui.horizontal(|ui| row(ui, view, guest, intents)));
    }
    if Button::new(tr!(text, "guest-choose")).icon(icon::PLUS).show(ui).clicked() {
        intents.push(FileCommand::ChooseGuest);
    }
    let label = tr!(text, "clock-per-move");
    let name = |count: u8| tr!(text, "seconds", count);
    if let Some(seconds) = field(ui, &label, |ui| widgets::drop_down(ui, &label, settings.guest_seconds, SECONDS, name))
    {
        intents.push(Setting::GuestSeconds(seconds));
    }
    choose_analyst(ui, view, intents);
}

/// The name takes effect as it is typed, whenever it is one that the guest can have.
fn row(ui: &mut Ui, view: &View, guest: &Guest, intents: &mut Intents) {
    let text = view.text;
    let id = ui.id().with("typed");
    let mut typed = ui.data(|data| data.get_temp(id)).unwrap_or_else(|| guest.name.to_string());
    let label = tr!(text, "guest-name", file = file_name(&guest.program));
    let name_field =
        ui.allocate_ui(vec2(NAME_WIDTH, TARGET), |ui| widgets::text_field(ui, &label, &mut typed, "")).inner;
    let checked = view.session.settings().guests.check_name(guest.name, &typed);
    if let Ok(new) = checked
        && name_field.changed()
    {
        intents.push(Setting::RenameGuest { old: guest.name, new });
    }
    if name_field.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, typed));
    } else {
        ui.data_mut(|data| data.remove::<String>(id));
    }
    let remark = match checked {
        Ok(_) => RichText::new(file_name(&guest.program)).weak(),
        Err(error) => RichText::new(text.name_error(error)).color(Palette::of(ui).danger),
    };
    let room = ui.available_width() - TARGET - 2.0 * GAP;
    ui.scope(|ui| widgets::one_line(ui, remark.small(), room)).response.on_hover_text(file(&guest.program));
    widgets::right_to_left(ui, |ui| {
        let remove = Button::icon_only(icon::TRASH, tr!(text, "guest-remove", name = guest.name.to_string()));
        if remove.destructive().show(ui).clicked() {
            intents.push(Setting::RemoveGuest(guest.name));
        }
    });
}
