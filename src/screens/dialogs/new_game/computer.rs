//! The page for a game against a program: the ladder, the players that stand apart from it, and the colour.

use egui::{Align2, Rect, RichText, Sense, StrokeKind, Ui, WidgetInfo, WidgetType, pos2, vec2};

use crate::{
    app::{NewGameForm, Occupant, Rung},
    engine::Level,
    rules::Colour,
    screens::{
        View, opponents,
        theme::{self, GAP, Palette, RADIUS, icon},
        widgets::{self, note},
    },
    text::tr,
};

const ACROSS: usize = 5;
const LEVEL_HEIGHT: f32 = 58.0;
const OTHER_HEIGHT: f32 = 46.0;
const ROW_GAP: f32 = 6.0;
const COLOURS_WIDTH: f32 = 330.0;

pub(super) fn show(ui: &mut Ui, view: &View, form: &mut NewGameForm) {
    let text = view.text;
    let levels: Vec<_> = Level::all().map(Occupant::of_level).collect();
    ui.spacing_mut().item_spacing.y = ROW_GAP;
    heading(ui, tr!(text, "ladder"), text.next_step(&view.session.standing().ladder));
    cards(ui, view, &levels, LEVEL_HEIGHT, form);
    ui.add_space(GAP / 2.0);
    heading(ui, tr!(text, "classics"), tr!(text, "classics.about"));
    cards(ui, view, &others(view), OTHER_HEIGHT, form);
    ui.add_space(1.5 * GAP);
    introduce(ui, view, form.opponent());
    ui.add_space(1.5 * GAP);
    ui.horizontal(|ui| {
        colours(ui, view, form);
        ui.add_space(GAP);
        if widgets::check_box(ui, form.is_coached(), tr!(text, "coached")).clicked() {
            form.set_coached(!form.is_coached());
        }
    });
}

/// The classics and the guests.
fn others(view: &View) -> Vec<Occupant> {
    let mut programs = view.session.settings().occupants_on_offer();
    programs.retain(|occupant| !occupant.is_person() && occupant.level().is_none());
    programs
}

/// For those that do not fit beside the classics.
pub(super) fn height_of_more_guests(view: &View) -> f32 {
    (others(view).len().div_ceil(ACROSS) - 1) as f32 * (OTHER_HEIGHT + ROW_GAP)
}

fn heading(ui: &mut Ui, title: String, remark: String) {
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        ui.horizontal(|ui| {
            ui.label(theme::strong(title).size(theme::SMALL));
            widgets::one_line(ui, RichText::new(remark).small().weak(), ui.available_width());
        });
    });
}

fn cards(ui: &mut Ui, view: &View, programs: &[Occupant], height: f32, form: &mut NewGameForm) {
    for row in programs.chunks(ACROSS) {
        let (_, whole) = ui.allocate_space(vec2(ui.available_width(), height));
        let step = (whole.width() + GAP) / ACROSS as f32;
        for (index, &program) in row.iter().enumerate() {
            let rect = Rect::from_min_size(whole.min + vec2(index as f32 * step, 0.0), vec2(step - GAP, height));
            if card(ui, view, rect, program, program == form.opponent()) {
                form.choices = form.choices.against(program);
            }
        }
    }
}

/// It says whether it was pressed.
fn card(ui: &Ui, view: &View, rect: Rect, program: Occupant, is_chosen: bool) -> bool {
    let text = view.text;
    let palette = Palette::of(ui);
    let name = text.occupant(program);
    let standing = standing(view, program);
    let response = ui.interact(rect, ui.id().with(program.to_string()), Sense::click());
    let parts = [Some(name.clone()), Some(text.strength(program)), standing.as_ref().map(|(_, words)| words.clone())];
    let label = parts.into_iter().flatten().collect::<Vec<_>>().join(", ");
    response.widget_info(|| WidgetInfo::selected(WidgetType::RadioButton, true, is_chosen, &label));

    let resting = if is_chosen { palette.wash } else { palette.card };
    let fill = if response.hovered() { resting.lerp_to_gamma(palette.hover, 0.4) } else { resting };
    let edge = if is_chosen { palette.accent } else { palette.edge };
    let painter = ui.painter();
    painter.rect(rect, RADIUS, fill, (1.0, edge), StrokeKind::Inside);
    let emblem = (rect.height() - 18.0).min(0.28 * rect.width());
    opponents::paint_emblem(painter, rect.left_center() + vec2(GAP + emblem / 2.0, 0.0), emblem, program);
    let left = rect.left() + emblem + 2.0 * GAP;
    let name = widgets::one_line_galley(ui, theme::strong(name), rect.right() - left - 2.0);
    painter.galley(pos2(left, rect.center().y - name.size().y + 1.0), name, palette.text);
    let rating = program.rating().map_or_else(|| "?".to_owned(), |rating| rating.to_string());
    let lower = rect.center().y + 10.0;
    painter.text(
        pos2(left, lower),
        Align2::LEFT_CENTER,
        rating,
        egui::FontId::proportional(theme::SMALL),
        palette.faint,
    );
    if let Some((mark, _)) = standing {
        paint_mark(ui, view, pos2(rect.right() - GAP, lower), mark);
    }
    response.on_hover_text(format!("{label}\n{}", text.about_occupant(program))).clicked()
}

#[derive(Clone, Copy)]
enum Mark {
    Beaten,
    BeatenWithHelp,
    Next,
}

/// How the player stands with a level, as a mark and in words.
fn standing(view: &View, program: Occupant) -> Option<(Mark, String)> {
    let ladder = &view.session.standing().ladder;
    let level = program.level()?;
    Some(match ladder.rung(level) {
        Rung::Beaten => (Mark::Beaten, tr!(view.text, "rung.beaten")),
        Rung::BeatenWithHelp => (Mark::BeatenWithHelp, tr!(view.text, "rung.helped")),
        Rung::Unbeaten if level == ladder.next() => (Mark::Next, tr!(view.text, "rung.next")),
        Rung::Unbeaten => return None,
    })
}

fn paint_mark(ui: &Ui, view: &View, right_centre: egui::Pos2, mark: Mark) {
    let palette = Palette::of(ui);
    let (words, font, colour) = match mark {
        Mark::Beaten => (icon::TROPHY.to_owned(), theme::filled(17.0), palette.accent),
        Mark::BeatenWithHelp => (icon::TROPHY.to_owned(), theme::outlined(17.0), palette.faint),
        Mark::Next => (tr!(view.text, "rung.next"), theme::bold(theme::SMALL), palette.accent),
    };
    ui.painter().text(right_centre, Align2::RIGHT_CENTER, words, font, colour);
}

fn introduce(ui: &mut Ui, view: &View, program: Occupant) {
    let text = view.text;
    ui.horizontal(|ui| {
        opponents::emblem(ui, program, 48.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.spacing_mut().interact_size.y = 24.0;
            ui.horizontal(|ui| {
                ui.label(theme::strong(text.occupant(program)).size(theme::LARGE));
                note(ui, text.strength(program));
            });
            widgets::say(ui, text.about_occupant(program));
        });
    });
}

fn colours(ui: &mut Ui, view: &View, form: &mut NewGameForm) {
    let mut offered = vec![Some(Colour::Black), Some(Colour::White)];
    if !form.plays_on() {
        offered.push(None);
    }
    let choices = offered.into_iter().map(|colour| (colour, view.text.own_colour(colour)));
    let room = vec2(COLOURS_WIDTH.min(0.55 * ui.available_width()), theme::TARGET);
    if let Some(colour) = ui.allocate_ui(room, |ui| widgets::segments(ui, form.own_colour(), choices)).inner {
        form.set_own_colour(colour);
    }
}
