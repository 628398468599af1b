//! The title screen.

use egui::{Align2, Color32, FontId, Rect, RichText, Ui, UiBuilder, vec2};

use super::{
    Geometry, View, slot_cards,
    theme::{self, DARK, Palette},
    view::Intents,
    widgets::{self, Focus, button, primary},
};
use crate::{
    app::{Dialog, NavigationCommand, Screen, SlotPurpose, Study},
    rules::{Board, Colour, Point},
    text::tr,
};

pub(super) fn show(ui: &mut Ui, view: &View) -> Intents {
    let mut intents = Intents::default();
    if let Some(study) = view.session.study().filter(|study| study.is_edited()) {
        offer_unsaved(ui, view, study, &mut intents);
    }
    let window = ui.available_rect_before_wrap();
    let width = (window.width() - 56.0).min(960.0);
    let height = (0.68 * window.height()).clamp(380.0, 480.0).min(window.height() - 124.0);
    let (top, rest) = window.split_top_bottom_at_y(window.top() + 0.86 * (window.height() - height - 32.0));
    let body = Rect::from_center_size(rest.center(), vec2(width, height));
    banner(ui, view, top, body.left());
    ui.painter().rect_filled(rest, 0, Palette::of(ui).panel);

    let (left, right) = body.split_left_right_at_x(body.left() + (0.27 * width).max(190.0));
    let column = &mut ui.new_child(UiBuilder::new().max_rect(left).id_salt("choices"));
    widgets::scrolling(column, height, |ui| choices(ui, view, height, &mut intents));
    let grid = &mut ui.new_child(UiBuilder::new().max_rect(right.with_min_x(right.left() + 28.0)).id_salt("slots"));
    slot_cards::show(grid, view, height, slot_cards::Layout::Row, SlotPurpose::Load, &mut intents);
    intents
}

fn offer_unsaved(ui: &mut Ui, view: &View, study: &Study, intents: &mut Intents) {
    let text = view.text;
    let sentence = tr!(text, "unsaved-offer", name = text.study_name(study, view.session.places()));
    widgets::strip(ui, "unsaved", Palette::of(ui).wash, |ui| {
        egui::Sides::new().height(theme::TARGET).shrink_left().truncate().show(
            ui,
            |ui| widgets::announce(&ui.label(sentence)),
            |ui| {
                if ui.button(tr!(text, "close-record")).clicked() {
                    intents.push(NavigationCommand::CloseStudy);
                }
                if ui.button(tr!(text, "unsaved-offer.open")).clicked() {
                    intents.push(NavigationCommand::Go(Screen::Study));
                }
            },
        );
    });
}

/// The won game that the banner shows.
pub(crate) fn title_board() -> Board {
    const BLACK: [(i32, i32); 7] = [(16, 12), (17, 12), (18, 12), (19, 12), (20, 12), (19, 13), (17, 11)];
    const WHITE: [(i32, i32); 6] = [(15, 12), (17, 13), (18, 13), (18, 11), (20, 11), (21, 13)];
    let mut board = Board::new(Board::MAX_SIZE).expect("the largest board is valid");
    for (stones, colour) in [(&BLACK[..], Colour::Black), (&WHITE[..], Colour::White)] {
        for point in stones.iter().filter_map(|&(column, row)| Point::new(column, row)) {
            board.set(point, Some(colour));
        }
    }
    board
}

/// A stretch of board, fading into the name.
fn banner(ui: &Ui, view: &View, area: Rect, indent: f32) {
    Geometry::spanning(area.center(), 1.13 * area.width(), ui.pixels_per_point(), Board::MAX_SIZE).publish(ui.ctx());
    let painter = ui.painter();
    painter.add(veil(area));
    let size = (0.34 * area.height()).clamp(36.0, 68.0).round();
    let baseline = egui::pos2(indent, area.center().y + 0.3 * size);
    let name = painter.text(baseline, Align2::LEFT_BOTTOM, "Tengen", FontId::proportional(size), DARK.text);
    if view.session.locale().has_chinese_font {
        let beside = name.right_center() + vec2(0.3 * size, 0.06 * size);
        painter.text(beside, Align2::LEFT_CENTER, "天元", FontId::proportional(0.62 * size), DARK.accent);
    }
    let below = name.left_bottom() + vec2(2.0, 4.0);
    painter.text(below, Align2::LEFT_TOP, tr!(view.text, "tagline"), FontId::proportional(theme::BODY), DARK.faint);
}

/// Dark on the left, and clear on the right.
fn veil(area: Rect) -> egui::Mesh {
    const STEPS: u32 = 24;
    let mut veil = egui::Mesh::default();
    for step in 0..=STEPS {
        let share = step as f32 / STEPS as f32;
        let rise = ((share - 0.1) / 0.58).clamp(0.0, 1.0);
        let opacity = 1.0 - (rise * rise * (3.0 - 2.0 * rise)).powi(2);
        for y in [area.top(), area.bottom()] {
            let at = egui::pos2(area.left() + area.width() * share, y);
            veil.colored_vertex(at, Color32::from_black_alpha((251.0 * opacity) as u8));
        }
        if step > 0 {
            veil.add_triangle(2 * step - 2, 2 * step - 1, 2 * step);
            veil.add_triangle(2 * step - 1, 2 * step, 2 * step + 1);
        }
    }
    veil
}

fn choices(ui: &mut Ui, view: &View, height: f32, intents: &mut Intents) {
    let View { text, game, .. } = *view;
    ui.spacing_mut().interact_size.y = ((height - 104.0) / 8.0).floor().clamp(theme::TARGET, 52.0);
    let is_unfinished = game.is_started() && !game.is_over();
    if game.is_started() {
        let back = if is_unfinished {
            primary(ui, tr!(text, "continue")).by_default()
        } else {
            button(ui, tr!(text, "last-game"))
        };
        if back.clicked() {
            intents.push(NavigationCommand::Go(Screen::Play));
        }
        let count = tr!(text, "move-count", count = game.state().moves().len());
        let summary = RichText::new(format!("{}  ·  {count}", text.pairing(game.save()))).small().weak();
        ui.vertical_centered(|ui| ui.add(egui::Label::new(summary).truncate()));
    }
    let label = tr!(text, "new-game");
    let new_game = if is_unfinished { button(ui, label) } else { primary(ui, label).by_default() };
    if new_game.clicked() {
        intents.push(NavigationCommand::NewGame);
    }
    ui.add_space(theme::GAP);
    for (label, dialog) in [
        (tr!(text, "how-to-play"), Dialog::HowToPlay),
        (tr!(text, "course"), Dialog::Course),
        (tr!(text, "puzzles"), Dialog::Puzzles(Default::default())),
        (tr!(text, "records"), Dialog::Records),
        (tr!(text, "settings"), Dialog::Settings(Default::default())),
    ] {
        if button(ui, label).clicked() {
            intents.push(dialog);
        }
    }
    ui.add_space(theme::GAP);
    if button(ui, tr!(text, "quit")).clicked() {
        intents.push(NavigationCommand::Quit);
    }
}
