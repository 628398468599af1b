//! Panels, cards and areas that scroll.

use egui::{
    Align, Color32, Frame, Id, InnerResponse, Layout, Rect, RichText, Sense, Ui, UiBuilder, WidgetInfo, WidgetType,
    vec2,
};

use super::{announce, focused, has_changed};
use crate::screens::theme::{GAP, MARGIN, Palette, RADIUS, ROW, TARGET};

const LABEL_WIDTH: f32 = 116.0;

/// The panel beside the board. What is left of `ui` is the board's.
pub(in crate::screens) fn side_panel(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let spare = ui.available_width() - ui.available_height();
    let frame = Frame::new().fill(Palette::of(ui).panel).inner_margin(MARGIN);
    let panel = egui::Panel::right("side").exact_size(spare.clamp(290.0, 350.0)).resizable(false);
    panel.show_separator_line(false).frame(frame).show(ui, contents);
}

/// A band across the top of the window. What is left of `ui` lies under it.
pub(in crate::screens) fn strip(ui: &mut Ui, id: &'static str, fill: Color32, contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().fill(fill).inner_margin(egui::Margin::symmetric(MARGIN, 8));
    egui::Panel::top(id).resizable(false).show_separator_line(false).frame(frame).show(ui, contents);
}

/// A [`strip`] with a sentence, and `buttons` from its right end.
pub(in crate::screens) fn sentence_strip(
    ui: &mut Ui,
    id: &'static str,
    fill: Color32,
    sentence: String,
    buttons: impl FnOnce(&mut Ui),
) {
    strip(ui, id, fill, |ui| {
        let sides = egui::Sides::new().height(TARGET).shrink_left().truncate();
        sides.show(ui, |ui| announce(&ui.label(sentence)), buttons);
    });
}

/// Fills what is left of a row from its right end.
pub(in crate::screens) fn right_to_left<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) {
    ui.with_layout(Layout::right_to_left(Align::Center), contents);
}

/// Stays at the foot of a side panel. It must come before what is to fill the panel, and gives the room for that.
pub(in crate::screens) fn footer(ui: &mut Ui, rows: u8, contents: impl FnOnce(&mut Ui)) -> Rect {
    let whole = ui.available_rect_before_wrap();
    let (above, below) = whole.split_top_bottom_at_y(whole.bottom() - f32::from(rows) * (TARGET + GAP));
    contents(&mut ui.new_child(UiBuilder::new().id_salt("footer").max_rect(below.with_min_y(below.top() + GAP))));
    ui.set_max_height(above.height());
    // That has put the cursor back at the top, over whatever is there.
    ui.add_space(above.top() - ui.cursor().top());
    above
}

/// Scrolls if it must, and keeps the focus in view.
pub(in crate::screens) fn scrolling<R>(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let area = egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink([false, true]);
    let shown = area.show(ui, |ui| {
        let result = contents(ui);
        if let Some(focused) = focused(ui.ctx())
            && focused.layer_id == ui.layer_id()
            && ui.min_rect().contains_rect(focused.rect)
            && has_changed(ui, ui.id(), focused.id)
        {
            ui.scroll_to_rect(focused.rect, None);
        }
        result
    });
    shown.inner
}

/// Inside [`scrolling`], something that comes into view when it appears or changes its height. A panel has one at most.
pub(in crate::screens) fn in_view(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let rect = ui.scope(contents).response.rect;
    let id = Id::new("in view");
    let pass = ui.ctx().cumulative_pass_nr();
    let before: Option<(u64, f32)> = ui.data(|data| data.get_temp(id));
    ui.data_mut(|data| data.insert_temp(id, (pass, rect.height())));
    let is_same = before.is_some_and(|(drawn, height)| drawn + 1 == pass && (height - rect.height()).abs() < 2.0);
    if !is_same {
        ui.scroll_to_rect(rect, None);
    }
}

/// A row of so many square buttons, spread over the width. They shrink if they must.
pub(in crate::screens) fn icon_row(ui: &mut Ui, count: usize, buttons: impl FnOnce(&mut Ui)) {
    let width = ui.available_width();
    let side = (width / count as f32).floor().min(ROW);
    ui.scope(|ui| {
        ui.spacing_mut().interact_size = vec2(side, side);
        ui.spacing_mut().item_spacing.x = ((width - side * count as f32) / (count as f32 - 1.0).max(1.0)).floor();
        ui.horizontal(buttons);
    });
}

/// A label, and a control that takes the rest of the row.
pub(in crate::screens) fn field<R>(ui: &mut Ui, label: &str, control: impl FnOnce(&mut Ui) -> R) -> R {
    let row = ui.horizontal(|ui| {
        ui.allocate_ui_with_layout(vec2(LABEL_WIDTH, TARGET), Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_width(LABEL_WIDTH);
            ui.add(egui::Label::new(RichText::new(label).weak()).truncate());
        });
        ui.vertical(control).inner
    });
    row.inner
}

pub(in crate::screens) fn card<R>(ui: &mut Ui, edge: Option<Color32>, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let fill = Palette::of(ui).card;
    framed(ui, fill, edge.unwrap_or(fill), contents)
}

/// A card that is one button, which a screen reader calls `name`. Buttons inside it take their own clicks.
pub(in crate::screens) fn clickable_card<R>(
    ui: &mut Ui,
    name: &str,
    selected: bool,
    contents: impl FnOnce(&mut Ui) -> R,
) -> InnerResponse<R> {
    let palette = Palette::of(ui);
    let shown = ui.scope_builder(UiBuilder::new().sense(Sense::click()), |ui| {
        let resting = if selected { palette.card.lerp_to_gamma(palette.wash, 0.6) } else { palette.card };
        let is_hovered = ui.is_enabled() && ui.response().hovered();
        let fill = if is_hovered { resting.lerp_to_gamma(palette.hover, 0.4) } else { resting };
        framed(ui, fill, if selected { palette.accent } else { palette.edge }, contents)
    });
    shown.response.widget_info(|| WidgetInfo::selected(WidgetType::Button, ui.is_enabled(), selected, name));
    shown
}

fn framed<R>(ui: &mut Ui, fill: Color32, edge: Color32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new().fill(fill).corner_radius(RADIUS).inner_margin(11).stroke((1.0, edge));
    let shown = frame.show(ui, |ui| {
        ui.take_available_width();
        contents(ui)
    });
    shown.inner
}
