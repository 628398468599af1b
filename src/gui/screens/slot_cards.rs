//! The six slots as cards, on the title screen and in the slot picker.

use bevy::{ecs::system::SystemParam, prelude::Res};
use bevy_egui::egui::{
    self, Align2, Color32, FontId, Key, Modifiers, Rect, Sense, Ui, WidgetInfo, WidgetType, pos2, vec2,
};
use jiff::tz::TimeZone;

use super::dialogs::{Dialog, Question};
use crate::{
    gui::{
        keyboard::pressed,
        shell::Shell,
        slots::{LoadSlot, SaveSlot, Slots},
        theme::{self, Palette, RADIUS},
        thumbnails::Thumbnails,
        widgets::Focus,
        words,
    },
    rules::Colour,
    storage::{Slot, StoreError},
    text::{Text, tr},
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::gui) enum Purpose {
    Load,
    Save,
}

#[derive(SystemParam)]
pub(super) struct SlotCards<'w> {
    slots: Res<'w, Slots>,
    thumbnails: Res<'w, Thumbnails>,
}

const KEYS: [Key; Slot::COUNT] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6];
const GAP: f32 = 14.0;
const CAPTION: f32 = 66.0;

impl SlotCards<'_> {
    /// Three across and two down, as large as fit.
    pub fn show(&self, ui: &mut Ui, height: f32, purpose: Purpose, shell: &mut Shell) {
        let side = ((ui.available_width() - 2.0 * GAP) / 3.0).floor();
        let card = vec2(side, ((height - GAP) / 2.0).min(side + CAPTION).floor());
        let corner = ui.allocate_space(vec2(ui.available_width(), 2.0 * card.y + GAP)).1.min;
        for slot in Slot::all() {
            let place = vec2((slot.index() % 3) as f32, (slot.index() / 3) as f32);
            let rect = Rect::from_min_size(corner + place * (card + egui::Vec2::splat(GAP)), card);
            if self.card(ui, rect, slot, purpose, shell) || pressed(ui, Modifiers::NONE, KEYS[slot.index()]) {
                match (purpose, self.slots.get(slot)) {
                    (Purpose::Load, _) => shell.send(LoadSlot(slot, [None; 2])),
                    (Purpose::Save, Ok(None)) => shell.send(SaveSlot(slot)),
                    (Purpose::Save, _) => shell.open(Dialog::Confirm(Question::Overwrite(slot))),
                }
            }
        }
    }

    fn card(&self, ui: &mut Ui, rect: Rect, slot: Slot, purpose: Purpose, shell: &mut Shell) -> bool {
        let (text, palette, lines) = (shell.text(), Palette::of(ui), self.caption(slot, shell.text()));
        let is_empty = matches!(self.slots.get(slot), Ok(None));
        let sense = if is_empty && purpose == Purpose::Load { Sense::hover() } else { Sense::click() };
        let mut response = ui.interact(rect, ui.id().with(slot), sense);
        if ui.layer_id() != egui::LayerId::background() && sense.senses_click() {
            response = response.by_default();
        }
        let name = format!("{}: {}", tr!(text, "slot", number = slot.number()), lines.join(", "));
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &name));
        let (painter, is_lit) = (ui.painter(), response.contains_pointer() && sense.senses_click());
        let (picture, caption) = rect.split_top_bottom_at_y(rect.bottom() - CAPTION);
        painter.rect_filled(
            rect,
            RADIUS,
            if is_empty { palette.table.lerp_to_gamma(palette.panel, 0.5) } else { palette.card },
        );
        if let Ok(Some(_)) = self.slots.get(slot) {
            let top = egui::CornerRadius { nw: RADIUS, ne: RADIUS, ..Default::default() };
            // The whole board always shows. In a wide card its wood is drawn out to the sides.
            let shown = Rect::from_center_size(pos2(0.5, 0.5), vec2(picture.aspect_ratio(), 1.0));
            painter.add(match self.thumbnails.get(slot) {
                Some(texture) => {
                    egui::epaint::RectShape::filled(picture, top, Color32::WHITE).with_texture(texture, shown)
                }
                None => egui::epaint::RectShape::filled(picture, top, palette.control),
            });
            let mut at = caption.min + vec2(9.0, 6.0);
            for (index, line) in lines.into_iter().enumerate() {
                let (size, colour) =
                    if index == 0 { (theme::SMALL + 1.0, palette.text) } else { (theme::SMALL - 0.5, palette.faint) };
                let mut job = egui::text::LayoutJob::simple_singleline(line, FontId::proportional(size), colour);
                job.wrap = egui::text::TextWrapping::truncate_at_width(rect.width() - 14.0);
                painter.galley(at, painter.layout_job(job), colour);
                at.y += size + 5.0;
            }
        } else {
            let colour = if is_empty { palette.disabled } else { palette.danger };
            painter.text(rect.center(), Align2::CENTER_CENTER, &lines[0], FontId::proportional(theme::BODY), colour);
        }
        painter.rect_stroke(
            rect,
            RADIUS,
            if is_lit { (2.0, palette.accent) } else { (1.0, palette.control) },
            egui::StrokeKind::Inside,
        );
        let badge = Rect::from_min_size(rect.min + vec2(7.0, 7.0), egui::Vec2::splat(24.0));
        painter.rect_filled(badge, 6, palette.panel);
        painter.text(
            badge.center(),
            Align2::CENTER_CENTER,
            slot.number(),
            FontId::proportional(theme::SMALL + 1.0),
            palette.text,
        );

        if !is_empty {
            let corner = badge.translate(vec2(rect.width() - 38.0, 0.0));
            let delete = ui.interact(corner, response.id.with("delete"), Sense::click()).named(tr!(text, "delete"));
            if is_lit || delete.has_focus() || response.has_focus() {
                painter.rect_filled(corner, 6, if delete.hovered() { palette.danger } else { palette.panel });
                painter.text(
                    corner.center(),
                    Align2::CENTER_CENTER,
                    "×",
                    FontId::proportional(theme::LARGE),
                    palette.text,
                );
            }
            if delete.clicked() || (response.has_focus() && pressed(ui, Modifiers::NONE, Key::Delete)) {
                shell.open(Dialog::Confirm(Question::Delete(slot)));
            }
        }
        response.clicked()
    }

    fn caption(&self, slot: Slot, text: &Text) -> Vec<String> {
        match self.slots.get(slot) {
            Ok(Some(save)) => {
                let state = save.game.state();
                let [first, second] = Colour::BOTH.map(|colour| words::seat(text, save.players, state.seat(colour)));
                let count = tr!(text, "move-count", count = state.moves().len());
                let date = TimeZone::system().to_datetime(save.saved_at).strftime("%Y-%m-%d  %H:%M").to_string();
                vec![tr!(text, "versus", first, second), format!("{} · {count}", words::rule(text, state.rule())), date]
            }
            Ok(None) => vec![tr!(text, "slot-empty")],
            Err(StoreError::Newer(_)) => vec![tr!(text, "slot-newer")],
            Err(_) => vec![tr!(text, "slot-damaged")],
        }
    }
}
