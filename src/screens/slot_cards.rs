//! The six slots as cards, on the title screen and in the slot picker.

use egui::{
    Align2, Color32, CornerRadius, FontId, Key, Modifiers, Painter, Rect, Response, Sense, StrokeKind, Ui, Vec2,
    WidgetInfo, WidgetType, vec2,
};

use super::{
    View,
    board::miniature,
    keys::pressed,
    theme::{self, Palette, RADIUS},
    view::Intents,
    widgets::Focus,
};
use crate::{
    app::{Cause, Confirmation, Dialog, FileCommand, FileError, Save, Seating, Slot, SlotContents, SlotPurpose},
    rules::Rule,
    text::tr,
};

const KEYS: [Key; Slot::COUNT] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6];
const GAP: f32 = 12.0;
const LINE_HEIGHT: f32 = 18.0;
const CAPTION_MARGIN: Vec2 = vec2(8.0, 5.0);
/// A card lower than this leaves out the last line of its caption.
const FULL_CARD_HEIGHT: f32 = 165.0;
const BADGE: f32 = 22.0;

#[derive(Clone, Copy)]
pub(super) enum Layout {
    /// Three across and two down.
    Grid,
    Row,
}

/// The cards are as large as fit the width of `ui` and `height`.
pub(super) fn show(ui: &mut Ui, view: &View, height: f32, layout: Layout, purpose: SlotPurpose, intents: &mut Intents) {
    let columns = match layout {
        Layout::Grid => 3,
        Layout::Row => Slot::COUNT,
    };
    let counts = vec2(columns as f32, (Slot::COUNT / columns) as f32);
    let gaps = GAP * (counts - Vec2::splat(1.0));
    let room = ((vec2(ui.available_width(), height) - gaps) / counts).floor();
    let size = vec2(room.x, room.y.min(room.x + 3.0 * LINE_HEIGHT));
    let (_, whole) = ui.allocate_space(size * counts + gaps);
    for slot in Slot::all() {
        let place = vec2((slot.index() % columns) as f32, (slot.index() / columns) as f32);
        let rect = Rect::from_min_size(whole.min + place * (size + Vec2::splat(GAP)), size);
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
    let lines = caption(contents, view);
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
    let badge = Rect::from_min_size(rect.min + vec2(6.0, 6.0), Vec2::splat(BADGE));
    let small = FontId::proportional(theme::SMALL);
    if is_empty {
        if can_be_pressed {
            painter.text(badge.center(), Align2::CENTER_CENTER, slot.number(), small.clone(), palette.faint);
            painter.text(rect.center(), Align2::CENTER_CENTER, &lines[0], small, palette.faint);
        } else {
            painter.text(rect.center(), Align2::CENTER_CENTER, slot.number(), small, palette.disabled);
        }
    } else {
        painter.rect_filled(rect, RADIUS, palette.card);
        if let SlotContents::Game { save, .. } = contents {
            paint_game(painter, view, rect, slot, save, &lines);
            response = response.on_hover_text(lines.join("\n"));
        } else {
            painter.text(rect.center(), Align2::CENTER_CENTER, &lines[0], small.clone(), palette.danger);
        }
        painter.rect_filled(badge, 6, palette.panel);
        painter.text(badge.center(), Align2::CENTER_CENTER, slot.number(), small, palette.text);
    }
    let edge = match (can_be_pressed, response.contains_pointer()) {
        (true, true) => (2.0, palette.accent),
        (true, false) => (1.0, palette.control),
        (false, _) => (1.0, palette.control.lerp_to_gamma(palette.panel, 0.45)),
    };
    painter.rect_stroke(rect, RADIUS, edge, StrokeKind::Inside);

    let corner = badge.translate(vec2(rect.width() - BADGE - 12.0, 0.0));
    if !is_empty && delete_button(ui, corner, &response, tr!(view.text, "slot-delete", number = slot.number())) {
        intents.push(Dialog::Confirm(Confirmation::DeleteSlot(slot)));
    }
    response.clicked()
}

fn paint_game(painter: &Painter, view: &View, rect: Rect, slot: Slot, save: &Save, lines: &[String]) {
    let palette = Palette::in_context(painter.ctx());
    let lines = if rect.height() < FULL_CARD_HEIGHT { &lines[..2] } else { lines };
    let caption_height = lines.len() as f32 * LINE_HEIGHT + 2.0 * CAPTION_MARGIN.y;
    let (picture, caption) = rect.split_top_bottom_at_y(rect.bottom() - caption_height);
    let top = CornerRadius { nw: RADIUS, ne: RADIUS, ..Default::default() };
    match view.pictures.thumbnails[slot.index()] {
        Some(thumbnail) => thumbnail.paint(painter, picture, top, save.state().board()),
        None => miniature::paint(painter, picture, top, save.state().board(), view.pictures),
    }
    let standing = if save.state().outcome().is_some() { palette.accent } else { palette.faint };
    let mut at = caption.min + CAPTION_MARGIN;
    for (line, colour) in lines.iter().zip([palette.text, standing, palette.faint]) {
        let mut job =
            egui::text::LayoutJob::simple_singleline(line.clone(), FontId::proportional(theme::SMALL), colour);
        job.wrap = egui::text::TextWrapping::truncate_at_width(rect.width() - 1.5 * CAPTION_MARGIN.x);
        painter.galley(at, painter.layout_job(job), Color32::PLACEHOLDER);
        at.y += LINE_HEIGHT;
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

/// For a game: its players, its result or else its length, and when it was saved.
fn caption(contents: &SlotContents, view: &View) -> Vec<String> {
    let text = view.text;
    match contents {
        SlotContents::Game { save, .. } => {
            let length = || tr!(text, "move-count", count = save.state().moves().len());
            let when = text.when(save.saved_at, view.session.moment().timestamp);
            let conditions = match save.state().rule() {
                Rule::Freestyle => when,
                rule => format!("{} · {when}", text.rule(rule)),
            };
            vec![view.names().pairing(save), view.names().save_result(save).unwrap_or_else(length), conditions]
        }
        SlotContents::Empty => vec![tr!(text, "slot-empty")],
        SlotContents::Unreadable(FileError { cause: Cause::Newer(_), .. }) => vec![tr!(text, "slot-newer")],
        SlotContents::Unreadable(_) => vec![tr!(text, "slot-damaged")],
    }
}
