//! The title screen.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiPrimaryContextPass,
    egui::{self, Align2, Color32, FontId, Rect, Ui, UiBuilder, vec2},
};

use super::{
    Dialog, Layer,
    slot_cards::{self, SlotCards},
};
use crate::{
    gui::{
        board::{BoardView, Geometry},
        locale::Locale,
        play::MoveHistory,
        shell::{Screen, Shell},
        theme::{self, DARK, Palette},
        widgets::{self, Focus, button},
        words,
    },
    rules::{Board, Colour, Point},
    text::tr,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Screen).run_if(in_state(Screen::Title)));
}

fn show(
    mut context: Single<&mut EguiContext>,
    mut board: BoardView,
    cards: SlotCards,
    (history, locale): (Res<MoveHistory>, Res<Locale>),
    mut shell: Shell,
) {
    let ui = &mut widgets::root(context.get_mut());
    let window = ui.max_rect();
    let size = vec2(
        (window.width() - 56.0).min(960.0),
        (0.68 * window.height()).clamp(380.0, 480.0).min(window.height() - 124.0),
    );
    let (top, rest) = window.split_top_bottom_at_y(0.86 * (window.height() - size.y - 32.0));
    let body = Rect::from_center_size(rest.center(), size);
    banner(ui, top, body.left(), &mut board, &locale, &shell);
    ui.painter().rect_filled(rest, 0, Palette::of(ui).panel);

    let (left, right) = body.split_left_right_at_x(body.left() + (0.27 * size.x).max(190.0));
    let column = &mut ui.new_child(UiBuilder::new().max_rect(left).id_salt("choices"));
    widgets::scrolling(column, size.y, |ui| choices(ui, size.y, &history, &mut shell));
    let grid = &mut ui.new_child(UiBuilder::new().max_rect(right.with_min_x(right.left() + 28.0)).id_salt("slots"));
    cards.show(grid, size.y, slot_cards::Purpose::Load, &mut shell);
}

/// A stretch of board with a won game on it, fading into the name.
fn banner(ui: &Ui, area: Rect, indent: f32, view: &mut BoardView, locale: &Locale, shell: &Shell) {
    const BLACK: [(i32, i32); 7] = [(16, 12), (17, 12), (18, 12), (19, 12), (20, 12), (19, 13), (17, 11)];
    const WHITE: [(i32, i32); 6] = [(15, 12), (17, 13), (18, 13), (18, 11), (20, 11), (21, 13)];
    let mut board = Board::new(Board::MAX_SIZE).expect("the largest board is valid");
    for (stones, colour) in [(&BLACK[..], Colour::Black), (&WHITE[..], Colour::White)] {
        stones
            .iter()
            .filter_map(|&(column, row)| Point::new(column, row))
            .for_each(|point| board.set(point, Some(colour)));
    }
    view.decorate(Geometry::spanning(area.center(), 1.13 * area.width(), ui.pixels_per_point(), board.size()), board);

    let mut veil = egui::Mesh::default();
    for step in 0..=24 {
        let share = step as f32 / 24.0;
        let opacity = 1.0 - {
            let rise = ((share - 0.1) / 0.58).clamp(0.0, 1.0);
            (rise * rise * (3.0 - 2.0 * rise)).powi(2)
        };
        for y in [area.top(), area.bottom()] {
            veil.colored_vertex(
                egui::pos2(area.width() * share, y),
                Color32::from_black_alpha((251.0 * opacity) as u8),
            );
        }
        if step > 0 {
            veil.add_triangle(2 * step - 2, 2 * step - 1, 2 * step);
            veil.add_triangle(2 * step - 1, 2 * step, 2 * step + 1);
        }
    }
    let (painter, size) = (ui.painter(), (0.34 * area.height()).clamp(36.0, 68.0).round());
    painter.add(veil);
    let name = painter.text(
        egui::pos2(indent, area.center().y + 0.3 * size),
        Align2::LEFT_BOTTOM,
        "Tengen",
        FontId::proportional(size),
        DARK.text,
    );
    if locale.has_chinese() {
        painter.text(
            name.right_center() + vec2(0.3 * size, 0.06 * size),
            Align2::LEFT_CENTER,
            "天元",
            FontId::proportional(0.62 * size),
            DARK.accent,
        );
    }
    painter.text(
        name.left_bottom() + vec2(2.0, 4.0),
        Align2::LEFT_TOP,
        tr!(shell.text(), "tagline"),
        FontId::proportional(theme::BODY),
        DARK.faint,
    );
}

fn choices(ui: &mut Ui, height: f32, history: &MoveHistory, shell: &mut Shell) {
    let text = shell.text();
    ui.spacing_mut().interact_size.y = ((height - 96.0) / 7.0).floor().clamp(theme::TARGET, 52.0);
    let is_unfinished = history.is_started && history.actor().is_some();
    if history.is_started {
        let back = if is_unfinished {
            widgets::primary(ui, tr!(text, "continue")).by_default()
        } else {
            button(ui, tr!(text, "last-game"))
        };
        if back.clicked() {
            shell.go(Screen::Play);
        }
        let [first, second] =
            Colour::BOTH.map(|colour| words::seat(text, history.players, history.state().seat(colour)));
        let summary = format!(
            "{}  ·  {}",
            tr!(text, "versus", first, second),
            tr!(text, "move-count", count = history.state().moves().len())
        );
        ui.vertical_centered(|ui| ui.add(egui::Label::new(egui::RichText::new(summary).small().weak()).truncate()));
    }
    let new_game = tr!(text, "new-game");
    if (if is_unfinished { button(ui, new_game) } else { widgets::primary(ui, new_game).by_default() }).clicked() {
        shell.open(Dialog::new_game(&shell.settings, None));
    }
    ui.add_space(theme::GAP);
    for (label, dialog) in [
        (tr!(text, "how-to-play"), Dialog::HowToPlay),
        (tr!(text, "puzzles"), Dialog::Puzzles(default())),
        (tr!(text, "records"), Dialog::Records),
        (tr!(text, "settings"), Dialog::Settings(default())),
    ] {
        if button(ui, label).clicked() {
            shell.open(dialog);
        }
    }
    ui.add_space(theme::GAP);
    if button(ui, tr!(text, "quit")).clicked() {
        shell.quit();
    }
}
