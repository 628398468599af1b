//! The six slots as cards, on the title screen and in the slot picker.

use egui::{
    Align2, Color32, FontId, Key, Modifiers, Painter, Rect, Response, Sense, Ui, WidgetInfo, WidgetType,
    epaint::RectShape, pos2, vec2,
};
use jiff::tz::TimeZone;

use super::{
    View,
    keys::pressed,
    theme::{self, Palette, RADIUS},
    view::Intents,
    widgets::Focus,
};
use crate::{
    app::{Cause, Confirmation, Dialog, FileCommand, FileError, Seating, Slot, SlotContents, SlotPurpose},
    text::{Text, tr},
};

const KEYS: [Key; Slot::COUNT] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6];
const GAP: f32 = 14.0;
const CAPTION_HEIGHT: f32 = 66.0;

/// Three across and two down, as large as fit.
pub(super) fn show(ui: &mut Ui, view: &View, height: f32, purpose: SlotPurpose, intents: &mut Intents) {
    let width = ((ui.available_width() - 2.0 * GAP) / 3.0).floor();
    let size = vec2(width, ((height - GAP) / 2.0).min(width + CAPTION_HEIGHT).floor());
    let (_, whole) = ui.allocate_space(vec2(ui.available_width(), 2.0 * size.y + GAP));
    for slot in Slot::all() {
        let place = vec2((slot.index() % 3) as f32, (slot.index() / 3) as f32);
        let rect = Rect::from_min_size(whole.min + place * (size + egui::Vec2::splat(GAP)), size);
        let is_clicked = card(ui, view, rect, slot, purpose, intents);
        if is_clicked || pressed(ui, Modifiers::NONE, KEYS[slot.index()]) {
            intents.push(match purpose {
                SlotPurpose::Load => FileCommand::LoadSlot(slot, Seating::default()),
                SlotPurpose::Save => FileCommand::SaveSlot(slot),
            });
        }
    }
}

/// It says whether it was pressed.
fn card(ui: &mut Ui, view: &View, rect: Rect, slot: Slot, purpose: SlotPurpose, intents: &mut Intents) -> bool {
    let palette = Palette::of(ui);
    let contents = view.session.slots().get(slot);
    let lines = caption(contents, view.text);
    let is_empty = matches!(contents, SlotContents::Empty);
    let can_be_pressed = !is_empty || purpose == SlotPurpose::Save;
    let mut response =
        ui.interact(rect, ui.id().with(slot), if can_be_pressed { Sense::click() } else { Sense::hover() });
    if can_be_pressed && ui.layer_id() != egui::LayerId::background() {
        response = response.by_default();
    }
    let name = format!("{}: {}", tr!(view.text, "slot", number = slot.number()), lines.join(", "));
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &name));

    let painter = ui.painter();
    let fill = if is_empty { palette.table.lerp_to_gamma(palette.panel, 0.5) } else { palette.card };
    painter.rect_filled(rect, RADIUS, fill);
    if let SlotContents::Game { .. } = contents {
        paint_game(painter, rect, view.pictures.thumbnails[slot.index()], lines);
    } else {
        let colour = if is_empty { palette.disabled } else { palette.danger };
        painter.text(rect.center(), Align2::CENTER_CENTER, &lines[0], FontId::proportional(theme::BODY), colour);
    }
    let is_lit = can_be_pressed && response.contains_pointer();
    let edge = if is_lit { (2.0, palette.accent) } else { (1.0, palette.control) };
    painter.rect_stroke(rect, RADIUS, edge, egui::StrokeKind::Inside);
    let badge = Rect::from_min_size(rect.min + vec2(7.0, 7.0), egui::Vec2::splat(24.0));
    painter.rect_filled(badge, 6, palette.panel);
    let font = FontId::proportional(theme::SMALL + 1.0);
    painter.text(badge.center(), Align2::CENTER_CENTER, slot.number(), font, palette.text);

    let corner = badge.translate(vec2(rect.width() - 38.0, 0.0));
    if !is_empty && delete_button(ui, corner, &response, tr!(view.text, "slot-delete", number = slot.number())) {
        intents.push(Dialog::Confirm(Confirmation::DeleteSlot(slot)));
    }
    response.clicked()
}

fn paint_game(painter: &Painter, rect: Rect, thumbnail: Option<egui::TextureId>, lines: Vec<String>) {
    let palette = Palette::in_context(painter.ctx());
    let (picture, caption) = rect.split_top_bottom_at_y(rect.bottom() - CAPTION_HEIGHT);
    let top = egui::CornerRadius { nw: RADIUS, ne: RADIUS, ..Default::default() };
    // The whole board always shows. In a wide card its wood is drawn out to the sides.
    let shown = Rect::from_center_size(pos2(0.5, 0.5), vec2(picture.aspect_ratio(), 1.0));
    painter.add(match thumbnail {
        Some(texture) => RectShape::filled(picture, top, Color32::WHITE).with_texture(texture, shown),
        None => RectShape::filled(picture, top, palette.control),
    });
    let mut at = caption.min + vec2(9.0, 6.0);
    for (index, line) in lines.into_iter().enumerate() {
        let size = if index == 0 { theme::SMALL + 1.0 } else { theme::SMALL - 0.5 };
        let colour = if index == 0 { palette.text } else { palette.faint };
        let mut job = egui::text::LayoutJob::simple_singleline(line, FontId::proportional(size), colour);
        job.wrap = egui::text::TextWrapping::truncate_at_width(rect.width() - 14.0);
        painter.galley(at, painter.layout_job(job), colour);
        at.y += size + 5.0;
    }
}

/// It shows while its card is pointed at, and says whether it was pressed.
fn delete_button(ui: &Ui, rect: Rect, card: &Response, name: String) -> bool {
    let palette = Palette::of(ui);
    let delete = ui.interact(rect, card.id.with("delete"), Sense::click()).named(name);
    if card.contains_pointer() || card.has_focus() || delete.has_focus() {
        ui.painter().rect_filled(rect, 6, if delete.hovered() { palette.danger } else { palette.panel });
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, "×", FontId::proportional(theme::LARGE), palette.text);
    }
    delete.clicked() || (card.has_focus() && pressed(ui, Modifiers::NONE, Key::Delete))
}

fn caption(contents: &SlotContents, text: &Text) -> Vec<String> {
    match contents {
        SlotContents::Game { save, .. } => {
            let count = tr!(text, "move-count", count = save.state().moves().len());
            let date = TimeZone::system().to_datetime(save.saved_at).strftime("%Y-%m-%d  %H:%M").to_string();
            vec![text.pairing(save), format!("{} · {count}", text.rule(save.state().rule())), date]
        }
        SlotContents::Empty => vec![tr!(text, "slot-empty")],
        SlotContents::Unreadable(FileError { cause: Cause::Newer(_), .. }) => vec![tr!(text, "slot-newer")],
        SlotContents::Unreadable(_) => vec![tr!(text, "slot-damaged")],
    }
}
