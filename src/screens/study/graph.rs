//! The graph of the winning chances through a game.

use egui::{Align2, Color32, FontId, Pos2, Rect, Sense, Ui, pos2, vec2};

use crate::{
    coach::Reviewed,
    records::NodeId,
    screens::theme::{DARK, Palette},
    text::{Text, percent, tr},
};

const PLOT_HEIGHT: f32 = 56.0;
/// The room for the labels above and below.
const LABELS: f32 = 16.0;
/// The room for the scale on the left.
const SCALE_WIDTH: f32 = 34.0;
const BLACKS: Color32 = Color32::from_gray(10);
const WHITES: Color32 = Color32::from_gray(214);

/// Black's share is the dark part, from below. It gives the move that is pressed.
pub(super) fn show(ui: &mut Ui, review: &[Reviewed], present: NodeId, text: &Text) -> Option<NodeId> {
    let moves: Vec<&Reviewed> = review.iter().filter(|entry| entry.stone.is_some()).collect();
    let last = moves.len().checked_sub(1)?.max(1) as f32;
    let size = vec2(ui.available_width(), PLOT_HEIGHT + 2.0 * LABELS);
    let (whole, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
    let rect = whole.shrink2(vec2(1.0, LABELS)).with_min_x(whole.left() + SCALE_WIDTH);
    let plot = rect.shrink2(vec2(0.0, 5.0));
    let place = |(index, entry): (usize, &&Reviewed)| {
        pos2(plot.left() + plot.width() * index as f32 / last, plot.bottom() - plot.height() * entry.black_chance())
    };
    let curve: Vec<Pos2> = moves.iter().enumerate().map(place).collect();
    let painter = ui.painter();
    painter.rect_filled(rect, 0, WHITES);
    painter.add(area_below(&curve, rect.bottom()));
    painter.line(curve.clone(), (1.2, BLACKS));
    painter.hline(rect.x_range(), rect.center().y, (1.0, Color32::from_gray(120)));
    painter.rect_stroke(rect, 0, (1.0, Palette::of(ui).hover), egui::StrokeKind::Outside);
    for (entry, &at) in moves.iter().zip(&curve) {
        if entry.node == present {
            painter.vline(at.x, rect.y_range(), (2.0, DARK.accent));
        }
        if entry.grade().is_error() {
            painter.circle(at, 3.5, DARK.grade(entry.grade()), (1.0, BLACKS));
        }
    }
    label(ui, rect, &moves, present, text);
    let pointer = response.on_hover_text(tr!(text, "review-graph")).interact_pointer_pos()?;
    let share = ((pointer.x - plot.left()) / plot.width()).clamp(0.0, 1.0);
    moves.get((share * last).round() as usize).map(|entry| entry.node)
}

fn area_below(curve: &[Pos2], bottom: f32) -> egui::Mesh {
    let mut mesh = egui::Mesh::default();
    for (index, &point) in (0..).zip(curve) {
        mesh.colored_vertex(point, BLACKS);
        mesh.colored_vertex(pos2(point.x, bottom), BLACKS);
        if index > 0 {
            mesh.add_triangle(2 * index - 2, 2 * index - 1, 2 * index);
            mesh.add_triangle(2 * index - 1, 2 * index, 2 * index + 1);
        }
    }
    mesh
}

/// What it shows and the present chance above it, the scale beside it, and move numbers below it.
fn label(ui: &Ui, rect: Rect, moves: &[&Reviewed], present: NodeId, text: &Text) {
    let faint = Palette::of(ui).faint;
    let write = |at: Pos2, anchor: Align2, words: String, colour: Color32| {
        ui.painter().text(at, anchor, words, FontId::proportional(12.0), colour);
    };
    write(rect.left_top() - vec2(0.0, 2.0), Align2::LEFT_BOTTOM, tr!(text, "review-graph.title"), faint);
    if let Some(entry) = moves.iter().find(|entry| entry.node == present) {
        let now = format!("{}%", percent(entry.black_chance()));
        write(rect.right_top() - vec2(0.0, 2.0), Align2::RIGHT_BOTTOM, now, Palette::of(ui).accent);
    }
    for (share, at) in
        [(100, rect.left_top() + vec2(0.0, 5.0)), (50, rect.left_center()), (0, rect.left_bottom() - vec2(0.0, 5.0))]
    {
        write(at - vec2(4.0, 0.0), Align2::RIGHT_CENTER, format!("{share}%"), faint);
    }
    let ends =
        [(moves.first(), rect.left_bottom(), Align2::LEFT_TOP), (moves.last(), rect.right_bottom(), Align2::RIGHT_TOP)];
    for (entry, corner, anchor) in ends {
        if let Some(entry) = entry {
            write(corner + vec2(0.0, 2.0), anchor, tr!(text, "review-graph.move", number = entry.number), faint);
        }
    }
}
