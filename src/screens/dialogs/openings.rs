//! The 26 renju openings, to play, study or drill.

use egui::{Align2, CornerRadius, FontId, Rect, Sense, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};

use crate::{
    app::{Dialog, DrillForm, NavigationCommand, OpeningsCommand, OpeningsForm},
    engine::Book,
    rules::{Board, Colour, RenjuOpening},
    screens::{
        View,
        board::miniature,
        theme::{self, GAP, Palette, RADIUS, SMALL},
        view::Intents,
        widgets::{self, button, drop_down, note, primary},
    },
    text::{percent_of_score, tr},
};

const TILE_WIDTH: f32 = 80.0;
const TILE_PADDING: f32 = 6.0;
const CAPTION_LINE: f32 = 16.0;
/// The openings lie within the central 5×5.
const DIAGRAM_SIZE: u8 = 5;
/// What the chosen opening's name and buttons take.
const FOOT_HEIGHT: f32 = 150.0;

pub(super) fn show(ui: &mut Ui, view: &View, form: OpeningsForm, height: f32, intents: &mut Intents) {
    let mut changed = form;
    widgets::scrolling(ui, height - FOOT_HEIGHT, |ui| tiles(ui, view, &mut changed));
    ui.separator();
    chosen(ui, view, &mut changed, intents);
    if changed != form {
        intents.push(NavigationCommand::Update(Dialog::Openings(changed)));
    }
}

fn black_percent(opening: RenjuOpening) -> u8 {
    percent_of_score(Book::embedded().score_of(opening).unwrap_or(0))
}

fn tiles(ui: &mut Ui, view: &View, form: &mut OpeningsForm) {
    ui.spacing_mut().item_spacing = vec2(0.0, 2.0);
    let across = (ui.available_width() / TILE_WIDTH).floor().max(1.0);
    let width = (ui.available_width() / across).floor();
    let openings: Vec<RenjuOpening> = RenjuOpening::all().collect();
    for row in openings.chunks(across as usize) {
        ui.horizontal(|ui| {
            for &opening in row {
                if tile(ui, view, opening, width, opening == form.chosen) {
                    form.chosen = opening;
                }
            }
        });
    }
}

/// It says whether it was pressed.
fn tile(ui: &mut Ui, view: &View, opening: RenjuOpening, width: f32, is_chosen: bool) -> bool {
    let text = view.text;
    let palette = Palette::of(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(width, width + 2.0 * CAPTION_LINE), Sense::click());
    let name = text.opening_name(opening);
    let chance = black_percent(opening);
    let label = tr!(text, "openings-tile", name, chance);
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_chosen, &label));
    let painter = ui.painter();
    if is_chosen {
        painter.rect(rect, RADIUS, palette.wash, (1.0, palette.accent), StrokeKind::Inside);
    } else if response.hovered() {
        painter.rect_filled(rect, RADIUS, palette.control);
    }
    let diagram = Rect::from_min_size(rect.min, vec2(width, width)).shrink(TILE_PADDING);
    if let Some(board) = central_stones(opening) {
        miniature::paint(painter, diagram, CornerRadius::same(4), &board, view.pictures);
    }
    let value = text.opening_value(opening, chance);
    let first_line = diagram.center_bottom() + vec2(0.0, 3.0 + CAPTION_LINE / 2.0);
    painter.text(first_line, Align2::CENTER_CENTER, name, FontId::proportional(SMALL), palette.text);
    let second_line = first_line + vec2(0.0, CAPTION_LINE);
    painter.text(second_line, Align2::CENTER_CENTER, value, FontId::proportional(SMALL - 1.0), palette.faint);
    response.clicked()
}

fn central_stones(opening: RenjuOpening) -> Option<Board> {
    let [first, second, third] = opening.moves(DIAGRAM_SIZE);
    Board::with_stones(DIAGRAM_SIZE, &[first, third], &[second]).ok()
}

fn chosen(ui: &mut Ui, view: &View, form: &mut OpeningsForm, intents: &mut Intents) {
    let text = view.text;
    let opening = form.chosen;
    let name = text.full_opening_name(opening);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = GAP / 4.0;
        widgets::announce(&ui.label(theme::strong(name).size(theme::LARGE)));
        note(ui, tr!(text, "openings-value", chance = black_percent(opening)));
    });
    ui.columns_const(|[left, middle, right]| {
        if primary(left, tr!(text, "openings-play")).clicked() {
            intents.push(OpeningsCommand::Play(opening, form.rule));
        }
        if let Some(rule) =
            drop_down(left, &tr!(text, "opening"), form.rule, OpeningsForm::RULES, |rule| text.opening(rule))
        {
            form.rule = rule;
        }
        for colour in Colour::BOTH {
            if button(middle, tr!(text, "openings-drill", colour = colour.to_string())).clicked() {
                intents.push(OpeningsCommand::DrillBook(opening, colour));
            }
        }
        if button(right, tr!(text, "openings-study")).clicked() {
            intents.push(OpeningsCommand::Study(opening, Box::new(text.book_lines(opening))));
        }
        let has_record = view.session.study().is_some();
        let own = widgets::button_if(right, has_record, tr!(text, "openings-drill-record"));
        if own.on_disabled_hover_text(tr!(text, "openings-drill-record.none")).clicked() {
            intents.push(Dialog::Drill(DrillForm::default()));
        }
    });
}
