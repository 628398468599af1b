//! The rows of an analysis: a move with its twins, its value, and its whole line.

use egui::{Align, Color32, Frame, Layout, Margin, RichText, Sense, Ui, UiBuilder, WidgetInfo, WidgetType};

use crate::{
    app::{AnalysisCommand, FoundLines, Study, StudyCommand},
    engine::{
        Analysis, Line, Restriction,
        score::{Score, is_loss, is_win, moves_left},
    },
    rules::{Colour, KeyedPosition, Point},
    screens::{
        theme::{self, Palette, RADIUS, icon},
        view::Intents,
        widgets::{self, Button, note},
    },
    text::{Text, percent_of_score, tr},
};

const BUTTON_SIZE: f32 = 26.0;
const LEAST_CHANCE_THAT_HOLDS: u8 = 5;

/// An unproved score never reads as a certainty.
pub(super) fn chance(score: Score) -> u8 {
    if is_win(score) {
        100
    } else if is_loss(score) {
        0
    } else {
        percent_of_score(score)
    }
}

/// No loss is proved, but it would mislead to say that the move holds.
pub(super) fn looks_lost(score: Score) -> bool {
    !is_loss(score) && chance(score) < LEAST_CHANCE_THAT_HOLDS
}

pub(super) fn balance(ui: &mut Ui, text: &Text, analysis: &Analysis, mover: Colour) {
    let own = chance(analysis.score());
    let for_black = if mover == Colour::Black { own } else { 100 - own };
    let black = format!("{} {for_black}%", text.colour(Colour::Black));
    let white = format!("{} {}%", text.colour(Colour::White), 100 - for_black);
    egui::Sides::new().height(18.0).show(ui, |ui| ui.label(black), |ui| ui.label(white));
    let (_, rect) = ui.allocate_space(egui::vec2(ui.available_width(), 10.0));
    let (left, right) = rect.split_left_right_at_fraction(f32::from(for_black) / 100.0);
    ui.painter_at(left).rect_filled(rect, 5, Color32::from_gray(8));
    ui.painter_at(right).rect_filled(rect, 5, Color32::from_gray(232));
    ui.painter().rect_stroke(rect, 5, (1.0, Palette::of(ui).disabled), egui::StrokeKind::Outside);
}

/// It gives the first move of the line that is pointed at.
pub(super) fn rows(ui: &mut Ui, text: &Text, study: &Study, lines: &[Line], intents: &mut Intents) -> Option<Point> {
    let position = study.line().view();
    let keyed = KeyedPosition::of(&position.board, position.to_move);
    let mut pointed = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
        ui.spacing_mut().interact_size.y = BUTTON_SIZE;
        for line in lines {
            let first = line.moves[0];
            let row = Row { text, line, names: text.with_twins(first, &keyed.twins(first)), mover: position.to_move };
            if row.show(ui, intents) {
                pointed = Some(first);
            }
        }
    });
    note(ui, tr!(text, "analysis-for", colour = text.colour_word(position.to_move)));
    pointed
}

struct Row<'a> {
    text: &'a Text,
    line: &'a Line,
    /// The move, and then its twins.
    names: String,
    mover: Colour,
}

impl Row<'_> {
    /// It says whether it is pointed at. A row keeps its id, and so the focus and an open menu, when it changes places.
    fn show(&self, ui: &mut Ui, intents: &mut Intents) -> bool {
        let first = self.line.moves[0];
        let builder = UiBuilder::new().id(egui::Id::new(("analysis row", first))).sense(Sense::click());
        let shown = ui.scope_builder(builder, |ui| {
            let fill = if ui.response().contains_pointer() { Palette::of(ui).card } else { Color32::TRANSPARENT };
            let margin = Margin { left: 6, right: 2, top: 2, bottom: 4 };
            Frame::new().fill(fill).corner_radius(RADIUS).inner_margin(margin).show(ui, |ui| {
                ui.style_mut().interaction.selectable_labels = false;
                ui.horizontal(|ui| self.heading(ui, intents));
                if self.line.moves.len() > 1 {
                    let rest = RichText::new(self.text.points(&self.line.moves[1..])).small().weak();
                    ui.add(egui::Label::new(rest).wrap());
                }
            });
        });
        let response = shown.response;
        let name = || format!("{}, {}", self.names, self.verdict());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name()));
        if response.clicked() {
            intents.push(StudyCommand::Play(first));
        }
        response.contains_pointer() || response.has_focus()
    }

    fn heading(&self, ui: &mut Ui, intents: &mut Intents) {
        let text = self.text;
        let first = self.line.moves[0];
        let point = text.point(first);
        let palette = Palette::of(ui);
        widgets::right_to_left(ui, |ui| {
            let more = Button::icon_only(icon::DOTS_THREE_VERTICAL, tr!(text, "analysis-restrict", point));
            widgets::menu(&more.show(ui), |ui| {
                for (restriction, label) in [
                    (Restriction::Excluded, tr!(text, "analysis-restrict.exclude", point)),
                    (Restriction::Forced, tr!(text, "analysis-restrict.force", point)),
                ] {
                    if widgets::item(ui, true, label) {
                        intents.push(StudyCommand::Analysis(AnalysisCommand::Toggle(first, restriction)));
                    }
                }
            });
            if Button::icon_only(icon::PLUS, tr!(text, "analysis-add-line", point)).show(ui).clicked() {
                intents.push(StudyCommand::AddLines(FoundLines {
                    first: self.mover,
                    lines: vec![self.line.moves.clone()],
                }));
            }
            ui.add_space(4.0);
            let colour = if is_loss(self.line.score) { palette.danger } else { palette.accent };
            ui.label(RichText::new(self.verdict()).color(colour));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(egui::Label::new(theme::strong(&self.names)).truncate());
            });
        });
    }

    fn verdict(&self) -> String {
        match moves_left(self.line.score) {
            Some(moves) if is_win(self.line.score) => tr!(self.text, "analysis-wins", moves),
            Some(moves) => tr!(self.text, "analysis-loses", moves),
            None => format!("{}%", chance(self.line.score)),
        }
    }
}
