//! Lists, and their rows.

use egui::{Button, Color32, Response, RichText, ScrollArea, Ui, vec2};

use super::focused;
use crate::{
    rules::Colour,
    screens::theme::{self, Palette, ROW},
};

/// Its text on the left, a faint remark on the right.
pub(in crate::screens) fn row(
    ui: &mut Ui,
    selected: bool,
    left: impl Into<RichText>,
    right: impl Into<RichText>,
) -> Response {
    let button = Button::selectable(selected, left.into()).right_text(right.into().small()).truncate();
    ui.add(button.min_size(vec2(ui.available_width(), ROW)))
}

/// A [`row`] that starts with a move's number and stone, if it has them.
pub(in crate::screens) fn move_row(
    ui: &mut Ui,
    selected: bool,
    stone: Option<(usize, Colour)>,
    label: String,
    remark: RichText,
) -> Response {
    let indent = egui::Atom { size: Some(vec2(50.0, 0.0)), ..Default::default() };
    let button = Button::selectable(selected, (indent, label)).right_text(remark.small()).truncate();
    let shown = ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = ROW;
        ui.spacing_mut().button_padding = vec2(8.0, 2.0);
        ui.add(button.min_size(vec2(ui.available_width(), ROW)))
    });
    if let Some((number, colour)) = stone {
        let at = shown.inner.rect.left_center();
        let font = egui::FontId::proportional(theme::SMALL);
        let fill = if colour == Colour::Black { Color32::BLACK } else { Color32::WHITE };
        ui.painter().text(at + vec2(30.0, 0.0), egui::Align2::RIGHT_CENTER, number, font, Palette::of(ui).faint);
        ui.painter().circle(at + vec2(47.0, 0.0), 7.0, fill, (1.0, Color32::from_gray(120)));
    }
    shown.inner
}

/// A long list of [`row`]s, of which only those in view are made. It can be told to `scroll_to` one.
pub(in crate::screens) fn list(
    ui: &mut Ui,
    height: f32,
    count: usize,
    scroll_to: Option<usize>,
    each: impl FnMut(&mut Ui, usize),
) {
    let mut area = area_of_height(height);
    if let Some(index) = scroll_to {
        let centred = (index as f32 + 0.5) * ROW - height / 2.0;
        area = area.vertical_scroll_offset(centred.min(count as f32 * ROW - height).max(0.0));
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = ROW;
        ui.spacing_mut().button_padding = vec2(8.0, 2.0);
        show_rows(ui, area, ROW, count, each);
    });
}

/// The same for rows of another height, which keep the spacing of `ui`.
pub(in crate::screens) fn rows(
    ui: &mut Ui,
    height: f32,
    row_height: f32,
    count: usize,
    each: impl FnMut(&mut Ui, usize),
) {
    show_rows(ui, area_of_height(height), row_height, count, each);
}

fn area_of_height(height: f32) -> ScrollArea {
    ScrollArea::vertical().id_salt("list").max_height(height).min_scrolled_height(height).auto_shrink(false)
}

fn show_rows(ui: &mut Ui, area: ScrollArea, row_height: f32, count: usize, mut each: impl FnMut(&mut Ui, usize)) {
    area.show_rows(ui, row_height, count, |ui, rows| {
        for index in rows {
            each(ui, index);
        }
        if let Some(focused) = focused(ui.ctx())
            && focused.gained_focus()
            && ui.min_rect().contains_rect(focused.rect)
        {
            ui.scroll_to_rect(focused.rect.expand(row_height), None);
        }
    });
}
