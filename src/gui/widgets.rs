//! The controls that screens are built from.

use bevy_egui::egui::{
    self, Align, Button, Color32, Frame, Id, Layout, Rect, Response, RichText, Sense, Stroke, Ui, UiBuilder, Vec2,
    WidgetInfo, WidgetType, accesskit::Live, vec2,
};

use super::{
    art::Art,
    theme::{self, GAP, MARGIN, Palette, RADIUS, TARGET},
};
use crate::rules::Colour;

/// The whole window, under any dialog.
pub(super) fn root(ctx: &egui::Context) -> Ui {
    Ui::new(
        ctx.clone(),
        Id::new("root"),
        UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(ctx.viewport_rect()),
    )
}

/// The panel beside the board. What is left of `ui` is the board's.
pub(super) fn side_panel(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let spare = ui.available_width() - ui.available_height();
    let frame = Frame::new().fill(Palette::of(ui).panel).inner_margin(MARGIN);
    let panel = egui::Panel::right("side").exact_size(spare.clamp(290.0, 350.0)).resizable(false);
    panel.show_separator_line(false).frame(frame).show(ui, contents);
}

/// Stays at the foot of a side panel. It must come before the rest.
pub(super) fn footer(ui: &mut Ui, rows: u8, contents: impl FnOnce(&mut Ui)) -> Rect {
    let whole = ui.available_rect_before_wrap();
    let (above, below) = whole.split_top_bottom_at_y(whole.bottom() - f32::from(rows) * (TARGET + GAP));
    contents(&mut ui.new_child(UiBuilder::new().id_salt("footer").max_rect(below.with_min_y(below.top() + GAP))));
    ui.set_max_height(above.height());
    above
}

/// Scrolls if it must, and keeps the focus in view.
pub(super) fn scrolling<R>(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let area = egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink([false, true]);
    area.show(ui, |ui| {
        let result = contents(ui);
        let focused = ui.memory(egui::Memory::focused).and_then(|id| ui.ctx().read_response(id));
        let is_new = |id| ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(ui.id(), Id::NULL), id)) != id;
        if let Some(focused) = focused.filter(|focused| {
            focused.layer_id == ui.layer_id() && ui.min_rect().contains_rect(focused.rect) && is_new(focused.id)
        }) {
            ui.scroll_to_rect(focused.rect, None);
        }
        result
    })
    .inner
}

/// As wide as there is room.
pub(super) fn button(ui: &mut Ui, label: impl Into<RichText>) -> Response {
    button_if(ui, true, label)
}

pub(super) fn button_if(ui: &mut Ui, enabled: bool, label: impl Into<RichText>) -> Response {
    let palette = Palette::of(ui);
    let button = if enabled {
        Button::new(label.into())
    } else {
        Button::new(label.into().color(palette.disabled)).fill(palette.card)
    };
    ui.add_enabled_ui(enabled, |ui| {
        ui.add_sized([ui.available_width(), ui.spacing().interact_size.y], button.truncate())
    })
    .inner
}

/// The one thing that a screen most expects to be pressed.
pub(super) fn primary(ui: &mut Ui, label: String) -> Response {
    let palette = Palette::of(ui);
    ui.scope(|ui| {
        let (widgets, lit) = (&mut ui.visuals_mut().widgets, palette.accent.lerp_to_gamma(Color32::WHITE, 0.18));
        (widgets.inactive.weak_bg_fill, widgets.active.weak_bg_fill, widgets.hovered.weak_bg_fill) =
            (palette.accent, palette.accent, lit);
        button(ui, RichText::new(label).color(palette.on_accent))
    })
    .inner
}

pub(super) trait Focus {
    /// Takes the keyboard's focus if nothing has it.
    fn by_default(self) -> Self;
    /// Names a control that shows only a sign, for the pointer and for a screen reader.
    fn named(self, name: String) -> Self;
}

impl Focus for Response {
    fn by_default(self) -> Self {
        let is_tabbing = self.ctx.input(|input| input.key_pressed(egui::Key::Tab));
        if !is_tabbing
            && self.enabled()
            && self.ctx.memory(|memory| memory.focused().is_none() && memory.allows_interaction(self.layer_id))
        {
            self.request_focus();
        }
        self
    }

    fn named(self, name: String) -> Self {
        self.widget_info(|| WidgetInfo::labeled(WidgetType::Button, self.enabled(), &name));
        self.on_hover_text(name)
    }
}

/// A row of choices that fills the width. It says whether one was pressed.
pub(super) fn segments<T: PartialEq + Copy>(
    ui: &mut Ui,
    value: &mut T,
    choices: impl IntoIterator<Item = (T, String)>,
) -> bool {
    tabs(ui, value, choices).iter().any(Response::clicked)
}

/// The same, giving each choice's response.
pub(super) fn tabs<T: PartialEq + Copy>(
    ui: &mut Ui,
    value: &mut T,
    choices: impl IntoIterator<Item = (T, String)>,
) -> Vec<Response> {
    let (choices, accent): (Vec<_>, _) = (choices.into_iter().collect(), Palette::of(ui).accent);
    let mut tab = |ui: &mut Ui, (choice, label)| {
        let edge = if *value == choice { Stroke::new(1.0, accent) } else { Stroke::NONE };
        let button = Button::new(label).selected(*value == choice).stroke(edge).truncate();
        let response = ui.add_sized([ui.available_width(), TARGET], button);
        if response.clicked() {
            *value = choice;
        }
        response
    };
    ui.scope(|ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (4.0, 4.0);
        ui.columns(choices.len(), |columns| {
            columns.iter_mut().zip(choices).map(|(ui, choice)| tab(ui, choice)).collect()
        })
    })
    .inner
}

/// A list that drops down. It says whether a choice was pressed.
pub(super) fn drop_down<T: PartialEq + Copy>(
    ui: &mut Ui,
    value: &mut T,
    choices: impl IntoIterator<Item = T>,
    name: impl Fn(T) -> String,
) -> bool {
    let list = egui::ComboBox::from_id_salt(ui.next_auto_id())
        .width(ui.available_width())
        .truncate()
        .selected_text(name(*value));
    let shown = list.show_ui(ui, |ui| {
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (0.0, 28.0);
        let mut pressed = false;
        for choice in choices {
            let is_chosen = *value == choice;
            let response = ui.selectable_value(value, choice, name(choice));
            enter_popup(ui, &response, is_chosen);
            pressed |= response.clicked();
        }
        if pressed {
            ui.close();
        }
        pressed
    });
    let pressed = shown.inner == Some(true);
    if pressed && ui.input(|input| !input.pointer.any_released()) {
        shown.response.request_focus();
    }
    pressed
}

/// Makes a button open a list of commands, each made with [`item`].
pub(super) fn menu(button: &Response, contents: impl FnOnce(&mut Ui)) {
    egui::Popup::menu(button).show(|ui| {
        let spacing = ui.spacing_mut();
        (spacing.item_spacing.y, spacing.interact_size.y, spacing.button_padding) = (0.0, ROW, vec2(8.0, 2.0));
        ui.set_width(230.0);
        ui.visuals_mut().widgets.inactive.bg_fill = Palette::of(ui).hover;
        scrolling(ui, ui.ctx().viewport_rect().height() - 110.0, contents);
    });
}

pub(super) fn item(ui: &mut Ui, enabled: bool, label: String) -> bool {
    let colour = if enabled { Palette::of(ui).text } else { Palette::of(ui).disabled };
    let response = ui.add_enabled(enabled, Button::new(RichText::new(label).color(colour)));
    enter_popup(ui, &response, enabled);
    if response.clicked() {
        ui.close();
    }
    response.clicked()
}

/// Brings the focus into a list that has just opened, and keeps it there.
fn enter_popup(ui: &Ui, response: &Response, is_first: bool) {
    ui.memory_mut(|memory| memory.set_modal_layer(ui.layer_id()));
    let focused = ui.memory(egui::Memory::focused).and_then(|id| ui.ctx().read_response(id));
    if is_first && response.enabled() && focused.is_none_or(|focused| focused.layer_id != ui.layer_id()) {
        response.request_focus();
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

/// A label, and a control that takes the rest of the row.
pub(super) fn field<R>(ui: &mut Ui, label: String, control: impl FnOnce(&mut Ui) -> R) -> R {
    ui.horizontal(|ui| {
        ui.allocate_ui_with_layout(vec2(116.0, TARGET), Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_width(116.0);
            ui.add(egui::Label::new(RichText::new(label).weak()).truncate());
        });
        ui.vertical(control).inner
    })
    .inner
}

pub(super) fn text_field(ui: &mut Ui, text: &mut String, hint: String) -> Response {
    ui.add(egui::TextEdit::singleline(text).hint_text(hint).margin(vec2(10.0, 7.0)).desired_width(f32::INFINITY))
}

pub(super) fn card<R>(ui: &mut Ui, edge: Option<Color32>, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let palette = Palette::of(ui);
    let frame = Frame::new()
        .fill(palette.card)
        .corner_radius(RADIUS)
        .inner_margin(11)
        .stroke((1.0, edge.unwrap_or(palette.card)));
    frame
        .show(ui, |ui| {
            ui.take_available_width();
            contents(ui)
        })
        .inner
}

pub(super) fn slider<T: egui::emath::Numeric>(value: &mut T, range: std::ops::RangeInclusive<T>) -> egui::Slider<'_> {
    egui::Slider::new(value, range)
        .show_value(false)
        .trailing_fill(true)
        .handle_shape(egui::style::HandleShape::Rect { aspect_ratio: 0.5 })
}

/// A label none of whose lines starts with a closing Chinese sign. egui allows that, so the label narrows until none does.
pub(super) fn paragraph(ui: &mut Ui, text: impl Into<egui::WidgetText>) -> Response {
    let (text, width) = (text.into(), ui.available_width());
    let narrowed =
        |step: u8| text.clone().into_galley(ui, None, width - f32::from(step) * theme::SMALL, egui::TextStyle::Body);
    let is_tidy = |galley: &egui::Galley| {
        galley.rows.iter().filter_map(|row| row.glyphs.first()).all(|first| !"，：；！？）”。、".contains(first.chr))
    };
    match (0..5).map(|step| (step, narrowed(step))).find(|(_, galley)| is_tidy(galley)) {
        Some((1.., galley)) => ui.label(galley),
        _ => ui.label(text),
    }
}

pub(super) fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    paragraph(ui, RichText::new(text).small().weak())
}

pub(super) fn headline(ui: &mut Ui, text: String, colour: Color32) {
    announce(&ui.label(RichText::new(text).size(theme::LARGE).color(colour)));
}

/// A sentence that a screen reader speaks whenever it changes.
pub(super) fn say(ui: &mut Ui, text: String) {
    announce(&paragraph(ui, text));
}

pub(super) fn announce(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
}

pub(super) fn stone(ui: &mut Ui, art: &Art, colour: Colour, width: f32) {
    let centre = ui.allocate_exact_size(Vec2::splat(width), Sense::hover()).0.center();
    ui.painter().circle_filled(centre, width / 2.0 + 1.0, Color32::from_gray(110));
    art.paint_stone(ui.painter(), centre, width, colour, 1.0);
}

pub(super) fn progress(ui: &mut Ui, done: usize, all: usize) {
    let (palette, rect) = (Palette::of(ui), ui.allocate_exact_size(vec2(ui.available_width(), 5.0), Sense::hover()).0);
    ui.painter().rect_filled(rect, 3, palette.control);
    ui.painter().rect_filled(
        rect.with_max_x(rect.left() + rect.width() * done as f32 / all.max(1) as f32),
        3,
        palette.accent,
    );
}

/// A row of a list: its text on the left, a faint remark on the right.
pub(super) fn row(ui: &mut Ui, selected: bool, left: impl Into<RichText>, right: impl Into<RichText>) -> Response {
    let button = Button::selectable(selected, left.into()).right_text(right.into().small()).truncate();
    ui.add(button.min_size(vec2(ui.available_width(), ROW)))
}

/// A [`row`] that starts with a move's number and stone, if it has them.
pub(super) fn move_row(
    ui: &mut Ui,
    selected: bool,
    stone: Option<(usize, Colour)>,
    label: String,
    remark: RichText,
) -> Response {
    let indent = egui::Atom { size: Some(vec2(50.0, 0.0)), ..Default::default() };
    let button = Button::selectable(selected, (indent, label)).right_text(remark.small()).truncate();
    let response = ui.scope(|ui| {
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding) = (ROW, vec2(8.0, 2.0));
        ui.add(button.min_size(vec2(ui.available_width(), ROW)))
    });
    if let Some((number, colour)) = stone {
        let (painter, at, font) =
            (ui.painter(), response.inner.rect.left_center(), egui::FontId::proportional(theme::SMALL));
        painter.text(at + vec2(30.0, 0.0), egui::Align2::RIGHT_CENTER, number, font, Palette::of(ui).faint);
        painter.circle(
            at + vec2(47.0, 0.0),
            7.0,
            [Color32::BLACK, Color32::WHITE][colour as usize],
            (1.0, Color32::from_gray(120)),
        );
    }
    response.inner
}

pub(super) const ROW: f32 = 30.0;

/// A long list of [`row`]s, of which only those in view are made.
pub(super) fn list(ui: &mut Ui, height: f32, count: usize, show: Option<usize>, mut each: impl FnMut(&mut Ui, usize)) {
    ui.scope(|ui| {
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding) =
            (0.0, ROW, vec2(8.0, 2.0));
        let mut area = egui::ScrollArea::vertical()
            .id_salt("list")
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink(false);
        if let Some(index) = show {
            area = area.vertical_scroll_offset(
                ((index as f32 + 0.5) * ROW - height / 2.0).min(count as f32 * ROW - height).max(0.0),
            );
        }
        area.show_rows(ui, ROW, count, |ui, rows| {
            for index in rows {
                let before = ui.cursor().top();
                each(ui, index);
                let focused = ui.memory(egui::Memory::focused).and_then(|id| ui.ctx().read_response(id));
                let is_here = |rect: Rect| ui.min_rect().contains_rect(rect) && rect.center().y > before;
                if let Some(focused) = focused.filter(|focused| is_here(focused.rect) && focused.gained_focus()) {
                    ui.scroll_to_rect(focused.rect.expand(ROW), None);
                }
            }
        });
    });
}
