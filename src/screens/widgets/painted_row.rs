//! A row of a table, whose cells are painted.

use egui::{Align, Label, Rect, RectAlign, Response, RichText, Sense, Tooltip, Ui, WidgetInfo, WidgetType, pos2, vec2};

use super::one_line_galley;
use crate::screens::theme::{Palette, RADIUS};

/// The row is one button. Its `facts` are its tooltip, and what a screen reader calls it.
pub(in crate::screens) fn painted_row(ui: &mut Ui, height: f32, facts: &[String]) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, facts.join(", ")));
    if response.hovered() {
        ui.painter().rect_filled(rect, RADIUS - 2, Palette::of(ui).control);
        // Beside the row where there is room, so that it does not hide the next ones.
        let mut tooltip = Tooltip::for_enabled(&response);
        tooltip.popup = tooltip.popup.align(RectAlign::LEFT_START);
        tooltip.show(|ui| ui.add(Label::new(facts.join("\n")).selectable(false).extend()));
    }
    response
}

/// One line, cut short at the cell's width.
pub(in crate::screens) fn paint_cell(ui: &Ui, cell: Rect, align: Align, text: RichText) {
    let galley = one_line_galley(ui, text, cell.width());
    let left = cell.left() + align.to_factor() * (cell.width() - galley.size().x);
    ui.painter().galley(pos2(left, cell.center().y - galley.size().y / 2.0), galley, Palette::of(ui).text);
}
