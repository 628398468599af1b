//! Dresses egui's own widgets in the theme.

use std::time::Duration;

use egui::{Color32, CornerRadius, FontId, Margin, Shadow, Stroke, TextStyle, style::WidgetVisuals, vec2};

use super::{
    fonts::bold,
    palette::{DARK, LIGHT, Palette},
    sizes::{BODY, GAP, HEADING, RADIUS, SMALL, TARGET},
};
use crate::app::Settings;

/// A click this soon after another is the second half of a double click.
pub(crate) const DOUBLE_CLICK: Duration = Duration::from_millis(450);

/// The interface grows with the window, and with the chosen text size.
pub(crate) fn zoom(window: egui::Vec2, settings: &Settings) -> f32 {
    let fit = (window.x / 1180.0).min(window.y / 780.0).max(0.9);
    // Each new scale needs its glyphs drawn again, so it moves in steps.
    (fit * f32::from(settings.text_size) / 5.0).round() / 20.0
}

pub(crate) fn apply(ctx: &egui::Context, settings: &Settings) {
    let theme = if settings.light_theme { egui::Theme::Light } else { egui::Theme::Dark };
    let palette = if settings.light_theme { &LIGHT } else { &DARK };
    let mut style = theme.default_style();
    style.text_styles.extend([
        (TextStyle::Small, FontId::proportional(SMALL)),
        (TextStyle::Body, FontId::proportional(BODY)),
        (TextStyle::Button, FontId::proportional(BODY)),
        (TextStyle::Heading, bold(HEADING)),
    ]);
    style.animation_time = if settings.reduced_motion { 0.0 } else { 0.1 };
    style.scroll_animation = egui::style::ScrollAnimation::none();
    style.interaction.selectable_labels = false;
    space(&mut style.spacing);
    colour(&mut style.visuals, palette);
    ctx.set_theme(theme);
    ctx.set_style_of(theme, style);
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // A second pass would draw a view that the intents of the first have not changed yet.
        options.max_passes = std::num::NonZeroUsize::MIN;
    });
}

fn space(spacing: &mut egui::Spacing) {
    spacing.item_spacing = vec2(GAP, GAP);
    spacing.button_padding = vec2(12.0, 5.0);
    spacing.interact_size = vec2(TARGET, TARGET);
    spacing.extra_text_line_spacing = 3.0;
    spacing.icon_width = 20.0;
    spacing.icon_width_inner = 11.0;
    spacing.icon_spacing = GAP;
    spacing.menu_margin = Margin::same(6);
    spacing.combo_height = 420.0;
    spacing.scroll = egui::style::ScrollStyle {
        dormant_handle_opacity: 0.35,
        floating_width: 4.0,
        floating_allocated_width: 9.0,
        ..egui::style::ScrollStyle::floating()
    };
    spacing.scroll.fade.strength = 0.0;
}

fn colour(visuals: &mut egui::Visuals, palette: &Palette) {
    let widget = |fill: Color32| WidgetVisuals {
        bg_fill: fill,
        weak_bg_fill: fill,
        bg_stroke: Stroke::NONE,
        corner_radius: CornerRadius::same(RADIUS - 1),
        fg_stroke: Stroke::new(1.6, palette.text),
        expansion: 0.0,
    };
    let widgets = &mut visuals.widgets;
    widgets.noninteractive = WidgetVisuals { bg_stroke: Stroke::new(1.0, palette.control), ..widget(palette.panel) };
    widgets.inactive = widget(palette.control);
    widgets.hovered = widget(palette.hover);
    widgets.active = widget(palette.hover);
    widgets.open = widget(palette.hover);
    visuals.selection = egui::style::Selection { bg_fill: palette.wash, stroke: Stroke::new(1.0, palette.accent) };
    visuals.panel_fill = palette.panel;
    visuals.window_fill = palette.card;
    visuals.extreme_bg_color = palette.table;
    visuals.weak_text_color = Some(palette.faint);
    visuals.window_stroke = Stroke::new(1.0, palette.hover);
    visuals.menu_corner_radius = CornerRadius::same(RADIUS);
    visuals.popup_shadow = Shadow { offset: [0, 6], blur: 20, spread: 0, color: Color32::from_black_alpha(110) };
    // bevy_egui mixes in linear light, which turns faded colours grey and makes dark text thin.
    visuals.disabled_alpha = 1.0;
    if !visuals.dark_mode {
        visuals.text_options.color_transfer_function = egui::epaint::FontColorTransferFunction::Gamma(0.42);
    }
    // A blinking cursor would keep the window awake.
    visuals.text_cursor =
        egui::style::TextCursorStyle { stroke: Stroke::new(2.0, palette.accent), blink: false, ..Default::default() };
}
