//! A square that is ticked or empty, and its label.

use egui::{
    Color32, Rect, Response, Sense, StrokeKind, TextStyle, TextWrapMode, Ui, Vec2, WidgetInfo, WidgetText, WidgetType,
    vec2,
};

use crate::screens::theme::{GAP, Palette};

const SIDE: f32 = 18.0;
/// The tick's three points, from the middle of the square.
const TICK: [Vec2; 3] = [vec2(-4.5, 0.0), vec2(-1.5, 3.2), vec2(4.5, -3.5)];

/// A click asks for the opposite of `is_on`.
pub(in crate::screens) fn check_box(ui: &mut Ui, is_on: bool, label: impl Into<WidgetText>) -> Response {
    let indent = SIDE + GAP;
    let label = label.into().into_galley(ui, Some(TextWrapMode::Wrap), ui.available_width() - indent, TextStyle::Body);
    let size = vec2(indent + label.size().x, label.size().y.max(ui.spacing().interact_size.y));
    let (rect, response) = ui.allocate_at_least(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, ui.is_enabled(), is_on, label.text()));

    let palette = Palette::of(ui);
    let colour = match (ui.is_enabled(), is_on) {
        (false, _) => palette.disabled,
        (true, true) => palette.accent,
        (true, false) if response.hovered() => palette.text,
        (true, false) => palette.faint,
    };
    let square = Rect::from_center_size(rect.left_center() + vec2(SIDE / 2.0, 0.0), Vec2::splat(SIDE));
    let painter = ui.painter();
    painter.rect(square, 3, if is_on { colour } else { Color32::TRANSPARENT }, (1.5, colour), StrokeKind::Inside);
    if is_on {
        painter.line(TICK.map(|offset| square.center() + offset).into(), (2.4, palette.on_accent));
    }
    let corner = rect.left_center() + vec2(indent, -label.size().y / 2.0);
    painter.galley(corner, label, if ui.is_enabled() { palette.text } else { palette.disabled });
    response
}

/// A [`check_box`] for a field of a form.
pub(in crate::screens) fn toggle(ui: &mut Ui, is_on: &mut bool, label: String) {
    if check_box(ui, *is_on, label).clicked() {
        *is_on = !*is_on;
    }
}
