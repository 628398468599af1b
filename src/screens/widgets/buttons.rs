//! Buttons that are as wide as there is room.

use egui::{Button, Color32, Response, RichText, Ui};

use crate::screens::theme::Palette;

pub(in crate::screens) fn button(ui: &mut Ui, label: impl Into<RichText>) -> Response {
    button_if(ui, true, label)
}

pub(in crate::screens) fn button_if(ui: &mut Ui, enabled: bool, label: impl Into<RichText>) -> Response {
    let palette = Palette::of(ui);
    let button = if enabled {
        Button::new(label.into())
    } else {
        Button::new(label.into().color(palette.disabled)).fill(palette.card)
    };
    let size = [ui.available_width(), ui.spacing().interact_size.y];
    ui.add_enabled_ui(enabled, |ui| ui.add_sized(size, button.truncate())).inner
}

/// The one thing that a screen most expects to be pressed.
pub(in crate::screens) fn primary(ui: &mut Ui, label: String) -> Response {
    let palette = Palette::of(ui);
    let shown = ui.scope(|ui| {
        let widgets = &mut ui.visuals_mut().widgets;
        widgets.inactive.weak_bg_fill = palette.accent;
        widgets.active.weak_bg_fill = palette.accent;
        widgets.hovered.weak_bg_fill = palette.accent.lerp_to_gamma(Color32::WHITE, 0.18);
        button(ui, RichText::new(label).color(palette.on_accent))
    });
    shown.inner
}
