//! The two pages of settings that change the board, each beside a preview of it.

use egui::{Color32, Rect, RichText, Sense, StrokeKind, Ui, WidgetInfo, WidgetType, epaint::RectShape, vec2};
use strum::IntoEnumIterator;

use crate::{
    app::{BoardStyle, Setting, StoneStyle, Switch},
    rules::Colour,
    screens::{
        Piece, View,
        board::preview,
        switches::{board_switches, switch},
        theme::{GAP, Palette, RADIUS},
        view::Intents,
        widgets,
    },
    text::tr,
};

const NAME_HEIGHT: f32 = 24.0;

fn beside_preview(ui: &mut Ui, view: &View, controls: impl FnOnce(&mut Ui)) {
    ui.horizontal_top(|ui| {
        preview::show(ui, view, (0.42 * ui.available_width()).round());
        ui.add_space(GAP);
        ui.vertical(controls);
    });
}

pub(super) fn switches(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let text = view.text;
    beside_preview(ui, view, |ui| {
        board_switches(ui, view, intents);
        if widgets::check_box(ui, text.has_capital_points(), tr!(text, "capital-points")).clicked() {
            intents.push(Setting::CapitalPoints(!text.has_capital_points()));
        }
        switch(ui, view, Switch::ConfirmMoves, tr!(text, "confirm-moves"), intents);
        switch(ui, view, Switch::ReducedMotion, tr!(text, "reduced-motion"), intents);
    });
}

pub(super) fn styles(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let text = view.text;
    let settings = view.session.settings();
    beside_preview(ui, view, |ui| {
        ui.label(RichText::new(tr!(text, "board")).weak());
        let paint = |ui: &Ui, rect, style| paint_board(ui, view, rect, style);
        if let Some(style) = samples(ui, view, "board-style", settings.board, paint) {
            intents.push(Setting::Board(style));
        }
        ui.label(RichText::new(tr!(text, "stone-style")).weak());
        let paint = |ui: &Ui, rect, style| paint_stones(ui, view, rect, style);
        if let Some(style) = samples(ui, view, "stone-style", settings.stones, paint) {
            intents.push(Setting::Stones(style));
        }
        switch(ui, view, Switch::HighContrast, tr!(text, "high-contrast"), intents);
    });
}

/// A row of square pictures to choose from. The message `key` has the name of each as an attribute.
fn samples<T: IntoEnumIterator + PartialEq + Copy + std::fmt::Display>(
    ui: &mut Ui,
    view: &View,
    key: &str,
    value: T,
    paint: impl Fn(&Ui, Rect, T),
) -> Option<T> {
    let palette = Palette::of(ui);
    let count = T::iter().count() as f32;
    let width = (ui.available_width() / count).floor();
    let mut picked = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        for choice in T::iter() {
            let name = tr!(view.text, &format!("{key}.{choice}"));
            let is_chosen = choice == value && !view.session.settings().high_contrast;
            let (rect, response) = ui.allocate_exact_size(vec2(width, width + NAME_HEIGHT - GAP / 2.0), Sense::click());
            response.widget_info(|| WidgetInfo::selected(WidgetType::RadioButton, true, is_chosen, &name));
            let square = rect.with_max_y(rect.top() + width).shrink(5.0);
            paint(ui, square, choice);
            if is_chosen || response.hovered() {
                let ring = (2.0, if is_chosen { palette.accent } else { palette.disabled });
                ui.painter().rect_stroke(square.expand(2.0), RADIUS, ring, StrokeKind::Outside);
            }
            let label = widgets::one_line_galley(ui, RichText::new(name).small(), width);
            let corner = rect.center_bottom() - vec2(label.size().x / 2.0, label.size().y);
            ui.painter().galley(corner, label, if is_chosen { palette.accent } else { palette.faint });
            if response.clicked() {
                picked = Some(choice);
            }
        }
    });
    picked
}

fn paint_board(ui: &Ui, view: &View, rect: Rect, style: BoardStyle) {
    let shape = RectShape::filled(rect, RADIUS - 2, Color32::WHITE);
    ui.painter().add(shape.with_texture(view.pictures.pieces, Piece::board_sample(style)));
}

fn paint_stones(ui: &Ui, view: &View, rect: Rect, style: StoneStyle) {
    paint_board(ui, view, rect, view.session.settings().board);
    for (colour, shift) in [(Colour::White, 0.17), (Colour::Black, -0.17)] {
        let place = Rect::from_center_size(rect.center() + shift * rect.size(), 0.62 * rect.size());
        ui.painter().image(view.pictures.pieces, place, Piece::stone(style, colour, 0).cell(), Color32::WHITE);
    }
}
