//! The game's moves, two to a row, with the latest in view.

use egui::{Align2, Color32, FontId, Rect, RichText, Sense, Ui, WidgetInfo, WidgetType, vec2};

use crate::{
    rules::{Action, Colour, Point},
    screens::{
        View,
        theme::{self, GAP, Palette, RADIUS},
        widgets,
    },
    text::tr,
};

const HEADING_HEIGHT: f32 = 24.0;
const ROW_HEIGHT: f32 = 26.0;
const PADDING: f32 = 6.0;
const NAME_INDENT: f32 = 59.0;

/// With too little room it is left out. It gives the move that is pointed at.
pub(super) fn show(ui: &mut Ui, view: &View, height: f32) -> Option<Point> {
    let list_height = height - HEADING_HEIGHT - 2.0 * PADDING - GAP / 2.0;
    if list_height < ROW_HEIGHT {
        return None;
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    heading(ui, view);
    let frame = egui::Frame::new().fill(Palette::of(ui).card).corner_radius(RADIUS).inner_margin(PADDING);
    frame.show(ui, |ui| list(ui, view, list_height)).inner
}

fn heading(ui: &mut Ui, view: &View) {
    let setup = view.game.save().game.setup();
    let conditions = view.text.conditions(setup.rule, setup.size, setup.opening);
    ui.spacing_mut().interact_size.y = HEADING_HEIGHT;
    egui::Sides::new().height(HEADING_HEIGHT).shrink_right().truncate().show(
        ui,
        |ui| ui.label(RichText::new(tr!(view.text, "tab-moves")).small().weak()),
        |ui| ui.label(RichText::new(conditions).small().weak()),
    );
}

/// For each turn, the index of its stone among the moves, or `None` for a pass.
fn turns(view: &View) -> Vec<Option<usize>> {
    let mut stones = 0..;
    let actions = view.game.save().game.history().iter().map(|entry| entry.action);
    let turn = |action| match action {
        Action::Place(_) => Some(stones.next()),
        Action::Pass => Some(None),
        _ => None,
    };
    actions.filter_map(turn).collect()
}

fn list(ui: &mut Ui, view: &View, height: f32) -> Option<Point> {
    let moves = turns(view);
    let rows = moves.len().div_ceil(2);
    let mut area = egui::ScrollArea::vertical().id_salt("moves").max_height(height).min_scrolled_height(height);
    if widgets::has_changed(ui, ui.id().with("laid out"), (moves.len(), height.to_bits())) {
        area = area.vertical_scroll_offset((rows as f32 * ROW_HEIGHT - height).max(0.0));
    }
    let mut pointed = None;
    area.auto_shrink(false).show_rows(ui, ROW_HEIGHT, rows, |ui, shown| {
        if moves.is_empty() {
            egui::Frame::new().inner_margin(PADDING).show(ui, |ui| widgets::note(ui, tr!(view.text, "no-moves")));
        }
        for row in shown {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
            let (left, right) = rect.split_left_right_at_fraction(0.5);
            for (&turn, rect) in moves[2 * row..].iter().zip([left, right]) {
                match turn {
                    Some(index) if cell(ui, view, rect, index) => pointed = Some(view.game.state().moves()[index]),
                    Some(_) => {}
                    None => pass_cell(ui, view, rect),
                }
            }
        }
    });
    pointed
}

fn pass_cell(ui: &Ui, view: &View, rect: Rect) {
    let name = tr!(view.text, "pass");
    let response = ui.interact(rect, ui.id().with(("pass", rect.min.x as i32, rect.min.y as i32)), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &name));
    let at = rect.left_center() + vec2(NAME_INDENT, 0.0);
    ui.painter().text(at, Align2::LEFT_CENTER, name, FontId::proportional(theme::BODY), Palette::of(ui).faint);
}

/// It says whether it is pointed at.
fn cell(ui: &Ui, view: &View, rect: Rect, index: usize) -> bool {
    let palette = Palette::of(ui);
    let state = view.game.state();
    let point = state.moves()[index];
    let name = view.text.point(point);
    let response = ui.interact(rect, ui.id().with(index), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, format!("{}. {name}", index + 1)));
    let painter = ui.painter();
    if index + 1 == state.moves().len() {
        painter.rect_filled(rect, RADIUS - 2, palette.wash);
    } else if response.hovered() {
        painter.rect_filled(rect, RADIUS - 2, palette.control);
    }
    let at = |x: f32| rect.left_center() + vec2(x, 0.0);
    let stone = if state.board().get(point) == Some(Colour::Black) { Color32::BLACK } else { Color32::WHITE };
    painter.text(at(30.0), Align2::RIGHT_CENTER, index + 1, FontId::proportional(theme::SMALL), palette.faint);
    painter.circle(at(45.0), 6.0, stone, (1.0, Color32::from_gray(120)));
    painter.text(at(NAME_INDENT), Align2::LEFT_CENTER, name, FontId::proportional(theme::BODY), palette.text);
    response.hovered()
}
