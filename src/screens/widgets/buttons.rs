//! Buttons.

use egui::{Align2, Color32, Response, RichText, Sense, Stroke, StrokeKind, Ui, Widget, WidgetInfo, WidgetType, vec2};

use super::labels::one_line_galley;
use crate::screens::theme::{self, BODY, GAP, Palette, RADIUS, ROW};

const ICON_SIZE: f32 = 19.0;

#[derive(Clone, Copy, PartialEq)]
enum Emphasis {
    /// The one thing that a screen most expects to be pressed.
    Primary,
    Plain,
    /// It has no fill until it is pointed at.
    Quiet,
}

#[derive(Clone, Copy, PartialEq)]
enum Width {
    All,
    Label,
    /// Only the icon shows.
    Square,
}

/// It is as wide as there is room, unless it is told otherwise.
#[must_use]
pub(in crate::screens) struct Button {
    label: RichText,
    icon: Option<&'static str>,
    emphasis: Emphasis,
    is_destructive: bool,
    is_enabled: bool,
    is_selected: Option<bool>,
    width: Width,
    height: Option<f32>,
}

struct Colours {
    fill: Color32,
    text: Color32,
}

impl Button {
    pub fn new(label: impl Into<RichText>) -> Self {
        Self {
            label: label.into(),
            icon: None,
            emphasis: Emphasis::Plain,
            is_destructive: false,
            is_enabled: true,
            is_selected: None,
            width: Width::All,
            height: None,
        }
    }

    /// `name` is its tooltip, and what a screen reader calls it.
    pub fn icon_only(icon: &'static str, name: impl Into<String>) -> Self {
        Self { width: Width::Square, ..Self::new(name.into()).icon(icon).quiet() }
    }

    pub fn primary(self) -> Self {
        Self { emphasis: Emphasis::Primary, ..self }
    }

    pub fn quiet(self) -> Self {
        Self { emphasis: Emphasis::Quiet, ..self }
    }

    /// Pressing it loses something.
    pub fn destructive(self) -> Self {
        Self { is_destructive: true, ..self }
    }

    pub fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn selected(self, is_selected: bool) -> Self {
        Self { is_selected: Some(is_selected), ..self }
    }

    /// Only as wide as its label.
    pub fn compact(self) -> Self {
        Self { width: Width::Label, ..self }
    }

    pub fn height(self, height: f32) -> Self {
        Self { height: Some(height), ..self }
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        ui.add(self)
    }

    fn colours(&self, palette: &Palette, response: &Response) -> Colours {
        let is_quiet = self.emphasis == Emphasis::Quiet;
        if !response.enabled() {
            let fill = if is_quiet { Color32::TRANSPARENT } else { palette.idle };
            return Colours { fill, text: palette.disabled };
        }
        let resting = match (self.emphasis, self.is_destructive) {
            _ if self.is_selected == Some(true) => Colours { fill: palette.wash, text: palette.accent },
            (Emphasis::Quiet, _) if !response.hovered() => Colours { fill: Color32::TRANSPARENT, text: palette.faint },
            (Emphasis::Primary, false) => Colours { fill: palette.accent, text: palette.on_accent },
            (Emphasis::Primary, true) => Colours { fill: palette.danger, text: palette.on_danger },
            (_, false) => Colours { fill: palette.control, text: palette.text },
            (_, true) => Colours { fill: palette.danger_wash, text: palette.danger },
        };
        if !response.hovered() || response.is_pointer_button_down_on() {
            return resting;
        }
        let towards = if self.emphasis == Emphasis::Primary { Color32::WHITE } else { resting.text };
        Colours { fill: resting.fill.lerp_to_gamma(towards, 0.1), ..resting }
    }

    fn icon_room(&self) -> f32 {
        if self.icon.is_some() { ICON_SIZE + 0.75 * GAP } else { 0.0 }
    }

    fn draw(self, ui: &mut Ui) -> Response {
        let padding = 2.0 * ui.spacing().button_padding.x;
        let icon_room = self.icon_room();
        let mut label = self.label.clone();
        if self.emphasis == Emphasis::Primary {
            label = label.family(theme::bold(BODY).family);
        }
        let label = one_line_galley(ui, label, ui.available_width() - padding - icon_room);
        let contents = icon_room + label.size().x;
        let height = self.height.unwrap_or(ui.spacing().interact_size.y);
        let width = match self.width {
            Width::All => ui.available_width(),
            Width::Label => contents + padding,
            Width::Square => height,
        };
        let (rect, response) = ui.allocate_at_least(vec2(width, height), Sense::click());
        let name = self.label.text();
        response.widget_info(|| WidgetInfo {
            selected: self.is_selected,
            ..WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), name)
        });

        let palette = Palette::of(ui);
        let colours = self.colours(palette, &response);
        let edge = if self.is_selected == Some(true) { Stroke::new(1.0, palette.accent) } else { Stroke::NONE };
        let painter = ui.painter();
        painter.rect(rect, RADIUS - 1, colours.fill, edge, StrokeKind::Inside);
        let left = rect.center() - vec2(contents / 2.0, 0.0);
        if let Some(icon) = self.icon {
            let centre = if self.width == Width::Square { rect.center() } else { left + vec2(ICON_SIZE / 2.0, 0.0) };
            painter.text(centre, Align2::CENTER_CENTER, icon, theme::outlined(ICON_SIZE), colours.text);
        }
        let is_name_hidden = self.width == Width::Square || label.elided;
        if self.width != Width::Square {
            painter.galley(left + vec2(icon_room, -label.size().y / 2.0), label, colours.text);
        }
        if is_name_hidden { response.on_hover_text(name).on_disabled_hover_text(name) } else { response }
    }
}

impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        // Always in a scope, so that the buttons after it keep their ids, and the focus, when it is disabled.
        ui.add_enabled_ui(self.is_enabled, |ui| self.draw(ui)).inner
    }
}

pub(in crate::screens) fn button(ui: &mut Ui, label: impl Into<RichText>) -> Response {
    Button::new(label).show(ui)
}

pub(in crate::screens) fn button_if(ui: &mut Ui, enabled: bool, label: impl Into<RichText>) -> Response {
    Button::new(label).enabled(enabled).show(ui)
}

/// Fills the width, each button with its label and an equal share of what is left. It gives the one that was pressed.
pub(in crate::screens) fn button_row(ui: &mut Ui, buttons: Vec<Button>) -> Option<usize> {
    let need = |button: &Button| button.icon_room() + one_line_galley(ui, button.label.clone(), f32::INFINITY).size().x;
    let needs: Vec<f32> = buttons.iter().map(need).collect();
    let count = buttons.len() as f32;
    let gaps = (count - 1.0) * ui.spacing().item_spacing.x;
    let share = (ui.available_width() - gaps - needs.iter().sum::<f32>()) / count;
    let mut pressed = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 2.0;
        for (index, (button, need)) in buttons.into_iter().zip(needs).enumerate() {
            let room = vec2((need + share).max(ICON_SIZE), button.height.unwrap_or(ui.spacing().interact_size.y));
            if ui.allocate_ui(room, |ui| button.show(ui)).inner.clicked() {
                pressed = Some(index);
            }
        }
    });
    pressed
}

pub(in crate::screens) fn primary(ui: &mut Ui, label: String) -> Response {
    Button::new(label).primary().show(ui)
}

/// It says whether it was pressed.
pub(in crate::screens) fn small_button(ui: &mut Ui, label: String) -> bool {
    let shown = ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = ROW;
        ui.spacing_mut().button_padding = egui::vec2(4.0, 2.0);
        button(ui, RichText::new(label).small())
    });
    shown.inner.clicked()
}
