//! The palette, the type scale, the spacing and the radii.

use egui::{Color32, CornerRadius, FontId, Margin, Shadow, Stroke, TextStyle, style::WidgetVisuals, vec2};

use crate::{app::Settings, coach::Grade};

pub(super) const SMALL: f32 = 13.5;
pub(super) const BODY: f32 = 16.0;
pub(super) const LARGE: f32 = 20.0;
pub(super) const HEADING: f32 = 25.0;

pub(super) const GAP: f32 = 8.0;
pub(super) const MARGIN: i8 = 18;
pub(super) const RADIUS: u8 = 8;
/// The least height of anything that can be pressed.
pub(super) const TARGET: f32 = 34.0;
/// The height of a row in a list.
pub(super) const ROW: f32 = 30.0;

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub(super) struct Palette {
    /// Round the board.
    pub table: Color32,
    pub panel: Color32,
    pub card: Color32,
    pub control: Color32,
    pub hover: Color32,
    pub text: Color32,
    pub faint: Color32,
    pub disabled: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    /// Behind what is selected.
    pub wash: Color32,
    pub good: Color32,
    pub caution: Color32,
    pub danger: Color32,
}

pub(super) const DARK: Palette = Palette {
    table: rgb(0x15181b),
    panel: rgb(0x1d2125),
    card: rgb(0x272c31),
    control: rgb(0x32383f),
    hover: rgb(0x414952),
    text: rgb(0xeeeae2),
    faint: rgb(0xa3a6a8),
    disabled: rgb(0x62686e),
    accent: rgb(0xe8b65e),
    on_accent: rgb(0x120c02),
    wash: rgb(0x4d412b),
    good: rgb(0x7cc79a),
    caution: rgb(0xf09a54),
    danger: rgb(0xf27a6c),
};

const LIGHT: Palette = Palette {
    table: rgb(0xe4dfd5),
    panel: rgb(0xf4f1ea),
    card: rgb(0xfffdf9),
    control: rgb(0xe5dfd3),
    hover: rgb(0xd6cebe),
    text: rgb(0x14120f),
    faint: rgb(0x524e47),
    disabled: rgb(0xa09a8e),
    accent: rgb(0x8f5410),
    on_accent: rgb(0xffffff),
    wash: rgb(0xf1dcb4),
    good: rgb(0x186b3e),
    caution: rgb(0xa84a00),
    danger: rgb(0xb02418),
};

/// Colours on the wood, which is the same in both themes.
pub(crate) mod ink {
    use super::{Color32, rgb};

    pub const LINE: Color32 = rgb(0x382510);
    pub const EDGE: Color32 = rgb(0x8a5c2a);
    pub const MARK: Color32 = rgb(0xd43a22);
    pub const ADVICE: Color32 = rgb(0x125f9e);
    pub const RIGHT: Color32 = rgb(0x177245);
    pub const GLOW: Color32 = rgb(0xffe9a3);
    pub const PLAIN_BOARD: Color32 = rgb(0xffdd70);
}

impl Palette {
    pub fn of(ui: &egui::Ui) -> &'static Self {
        Self::in_context(ui.ctx())
    }

    pub fn in_context(ctx: &egui::Context) -> &'static Self {
        if ctx.theme() == egui::Theme::Dark { &DARK } else { &LIGHT }
    }

    pub fn grade(&self, grade: Grade) -> Color32 {
        match grade {
            Grade::Best => self.good,
            Grade::AlreadyLost | Grade::Good => self.faint,
            Grade::Inaccuracy => self.accent,
            Grade::Mistake => self.caution,
            Grade::Blunder | Grade::MissedWin => self.danger,
        }
    }
}

/// The colour round the board.
pub(crate) fn table_colour(settings: &Settings) -> Color32 {
    if settings.light_theme { LIGHT.table } else { DARK.table }
}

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
    let sizes =
        [(TextStyle::Small, SMALL), (TextStyle::Body, BODY), (TextStyle::Button, BODY), (TextStyle::Heading, HEADING)];
    style.text_styles.extend(sizes.map(|(kind, size)| (kind, FontId::proportional(size))));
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
    spacing.extra_text_line_spacing = 2.0;
    spacing.icon_width = 20.0;
    spacing.icon_width_inner = 11.0;
    spacing.icon_spacing = GAP;
    spacing.menu_margin = Margin::same(6);
    spacing.slider_rail_height = 5.0;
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
