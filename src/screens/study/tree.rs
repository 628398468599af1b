//! The record as a tree: moves run down, and variations branch off to the side.

use std::{collections::HashSet, sync::Arc};

use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Sense, Stroke, Ui, Vec2, WidgetInfo, WidgetType, pos2, vec2};

use super::variations;
use crate::{
    app::{PlacedNode, Study, StudyCommand, TreeLayout},
    records::{Merit, NodeId},
    rules::{Action, Colour},
    screens::{
        theme::{self, Palette, RADIUS, icon},
        view::Intents,
        widgets,
    },
    text::{Text, tr},
};

const CELL: Vec2 = vec2(40.0, 40.0);
const STONE_RADIUS: f32 = 12.5;
/// The strip on the left that has the move numbers.
const GUTTER: f32 = 28.0;
const LONGEST_TOOLTIP: usize = 200;

/// What is worked out once for each step or edit, and not for each frame.
struct Plan {
    /// The study's id and revision, and the ends of the present line's two parts.
    made_for: (u64, u64, NodeId, NodeId),
    layout: TreeLayout,
    on_line: HashSet<NodeId>,
}

/// Draws the part of a plan that is in view.
struct Drawing<'a> {
    plan: &'a Plan,
    study: &'a Study,
    text: &'a Text,
    painter: Painter,
    palette: &'static Palette,
    /// The top left corner of the first cell.
    origin: Pos2,
}

pub(super) fn show(ui: &mut Ui, text: &Text, study: &Study, height: f32, intents: &mut Intents) {
    let (whole, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let (gutter, room) = whole.split_left_right_at_x(whole.left() + GUTTER);
    let palette = Palette::of(ui);
    ui.painter().rect_filled(whole, RADIUS, palette.card);
    let (plan, is_new) = plan(ui, study);
    let size = CELL * vec2(plan.layout.columns as f32, plan.layout.rows as f32 + 0.2);
    let mut area = egui::ScrollArea::both().id_salt("tree").auto_shrink(false).min_scrolled_height(0.0);
    let is_resized = widgets::has_changed(ui, egui::Id::new("tree room"), room.size());
    if (is_new || is_resized)
        && let Some(present) = plan.layout.nodes.iter().find(|node| node.id == study.line().node())
    {
        let centred = CELL * vec2(present.column as f32 + 0.5, present.row as f32 + 0.5) - room.size() / 2.0;
        area = area.scroll_offset(centred.min(size - room.size()).max(Vec2::ZERO));
    }
    let shown = area.show(&mut ui.new_child(egui::UiBuilder::new().max_rect(room)), |ui| {
        let (content, _) = ui.allocate_exact_size(size, Sense::hover());
        ui.shrink_clip_rect(room);
        let drawing = Drawing { plan: &plan, study, text, painter: ui.painter().clone(), palette, origin: content.min };
        drawing.edges();
        for node in plan.layout.nodes.iter().filter(|node| room.intersects(drawing.cell(node))) {
            drawing.node(ui, node, intents);
        }
        drawing
    });
    shown.inner.numbers(&ui.painter_at(gutter));
}

/// It also says whether the plan has just been made.
fn plan(ui: &Ui, study: &Study) -> (Arc<Plan>, bool) {
    let id = egui::Id::new("tree plan");
    let line = study.line();
    let version = study.version();
    let made_for = (version.id, version.revision, line.node(), line.nodes()[line.last_index()].0);
    if let Some(kept) = ui.data(|data| data.get_temp::<Arc<Plan>>(id)).filter(|plan| plan.made_for == made_for) {
        return (kept, false);
    }
    let layout = TreeLayout::of(study.record(), line);
    let on_line = line.nodes().iter().skip(layout.first_index).take(layout.rows).map(|&(id, _)| id).collect();
    let plan = Arc::new(Plan { made_for, layout, on_line });
    ui.data_mut(|data| data.insert_temp(id, plan.clone()));
    (plan, true)
}

impl Drawing<'_> {
    fn centre(&self, row: usize, column: usize) -> Pos2 {
        self.origin + CELL * vec2(column as f32 + 0.5, row as f32 + 0.5)
    }

    fn cell(&self, node: &PlacedNode) -> Rect {
        Rect::from_center_size(self.centre(node.row, node.column), CELL)
    }

    /// Those of the present line are thicker, and lie on top.
    fn edges(&self) {
        let is_on_line = |node: &&PlacedNode| self.plan.on_line.contains(&node.id);
        for node in &self.plan.layout.nodes {
            self.edge(node, Stroke::new(1.3, self.palette.faint));
        }
        for node in self.plan.layout.nodes.iter().filter(is_on_line) {
            self.edge(node, Stroke::new(3.0, self.palette.accent));
        }
    }

    fn edge(&self, node: &PlacedNode, stroke: Stroke) {
        let Some(parent_column) = node.parent_column else { return };
        let from = self.centre(node.row - 1, parent_column);
        let to = self.centre(node.row, node.column);
        if self.painter.clip_rect().intersects(Rect::from_two_pos(from, to)) {
            let between = from.y.midpoint(to.y);
            let corners = [from, pos2(from.x, between), pos2(to.x, between), to];
            for ends in corners.windows(2).filter(|ends| ends[0] != ends[1]) {
                self.painter.line_segment([ends[0], ends[1]], stroke);
            }
        }
    }

    fn node(&self, ui: &Ui, node: &PlacedNode, intents: &mut Intents) {
        let record = self.study.record();
        let cell = self.cell(node);
        let is_present = node.id == self.study.line().node();
        // The arrow keys walk the tree, so Tab passes over its nodes.
        let response = ui.interact(cell, ui.id().with(node.id), Sense::CLICK);
        response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_present, self.name(node.id)));
        if is_present {
            self.painter.circle(cell.center(), STONE_RADIUS + 3.5, self.palette.wash, (2.0, self.palette.accent));
        } else if response.hovered() {
            self.painter.circle_filled(cell.center(), STONE_RADIUS + 3.5, self.palette.hover);
        }
        self.stone(node.id, cell.center());
        self.signs(node, cell.center());
        if response.clicked() {
            intents.push(StudyCommand::GoTo(node.id));
        }
        variations::menu(&response, self.text, record, node.id, intents);
        response.on_hover_ui(|ui| {
            ui.label(self.name(node.id));
            let comment: String = record.notes(node.id).comment.chars().take(LONGEST_TOOLTIP).collect();
            if !comment.is_empty() {
                ui.label(egui::RichText::new(comment).small().weak());
            }
        });
    }

    fn name(&self, id: NodeId) -> String {
        let record = self.study.record();
        let mut name = self.text.node(record, id);
        if record.point(id).is_some() {
            let since_set_up = record.path(id).into_iter().rev().take_while(|&id| record.notes(id).fills.is_empty());
            let number = since_set_up.filter(|&id| record.point(id).is_some()).count();
            name = tr!(self.text, "tree-move", number, point = name);
        }
        match record.notes(id).merit() {
            Some(merit) => format!("{name}  ·  {}", variations::merit_name(self.text, merit)),
            None => name,
        }
    }

    /// A move is a stone with its point's name, and any other step a grey disc.
    fn stone(&self, id: NodeId, centre: Pos2) {
        let step = self.study.record().step(id);
        let (fill, ink) = match step.filter(|step| step.point().is_some()).map(|step| step.colour) {
            Some(Colour::Black) => (Color32::BLACK, Color32::WHITE),
            Some(Colour::White) => (Color32::WHITE, Color32::BLACK),
            None => (self.palette.control, self.palette.text),
        };
        self.painter.circle(centre, STONE_RADIUS, fill, (1.0, Color32::from_gray(120)));
        let sign = |sign: &str| (sign.to_owned(), theme::outlined(theme::BODY));
        let (words, font) = match step.map(|step| step.action) {
            Some(Action::Place(point) | Action::Offer(point)) => (self.text.point(point), FontId::proportional(11.0)),
            Some(Action::Declare(count)) => (count.to_string(), FontId::proportional(11.0)),
            Some(Action::Swap) => sign(icon::ARROWS_LEFT_RIGHT),
            Some(Action::Pass) => sign(icon::SKIP_FORWARD),
            Some(Action::Resign(_) | Action::AgreeDraw | Action::Timeout) => sign(icon::FLAG),
            Some(_) => sign(icon::CHECK),
            None if self.study.record().is_ending(id) => sign(icon::FLAG),
            None => sign(icon::GRID_NINE),
        };
        self.painter.text(centre, Align2::CENTER_CENTER, words, font, ink);
    }

    /// Round the stone: its merit, whether it has a comment or marked points, and whether more moves follow.
    fn signs(&self, node: &PlacedNode, centre: Pos2) {
        let palette = self.palette;
        let notes = self.study.record().notes(node.id);
        let badge = |offset: Vec2, sign: &str, font: FontId, colour: Color32| {
            self.painter.circle_filled(centre + offset, 6.0, palette.card);
            self.painter.text(centre + offset, Align2::CENTER_CENTER, sign, font, colour);
        };
        if let Some(merit) = notes.merit() {
            let colour = if merit == Merit::Good { palette.good } else { palette.danger };
            badge(vec2(13.0, -10.0), merit.sign(), theme::bold(theme::SMALL), colour);
        }
        if !notes.comment.is_empty() {
            badge(vec2(13.0, 10.0), egui_phosphor::fill::CHAT, theme::filled(11.0), palette.text);
        }
        if notes.has_marked_points() {
            badge(vec2(-13.0, 10.0), egui_phosphor::fill::TRIANGLE, theme::filled(9.0), palette.accent);
        }
        if node.is_folded {
            for across in [-4.0, 0.0, 4.0] {
                self.painter.circle_filled(centre + vec2(across, STONE_RADIUS + 2.8), 1.2, palette.faint);
            }
        }
    }

    /// Those of the present line.
    fn numbers(&self, gutter: &Painter) {
        let layout = &self.plan.layout;
        let line = self.study.line();
        for (row, &(id, number)) in line.nodes().iter().skip(layout.first_index).take(layout.rows).enumerate() {
            let at = pos2(gutter.clip_rect().right() - 4.0, self.centre(row, 0).y);
            if self.study.record().point(id).is_some() && gutter.clip_rect().expand(CELL.y).contains(at) {
                let colour = if id == line.node() { self.palette.accent } else { self.palette.faint };
                gutter.text(at, Align2::RIGHT_CENTER, number, FontId::proportional(theme::SMALL - 1.0), colour);
            }
        }
    }
}
