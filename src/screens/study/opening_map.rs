//! The map of fourth or fifth moves, and the values of those that are offered, in the analysis tab and on the board.

use egui::{Color32, RichText, Ui, vec2};

use super::analysis::pause_button;
use crate::{
    app::{AnalysisCommand, Findings, Study, StudyCommand},
    engine::{MappedMove, OpeningMap},
    rules::{Colour, Point},
    screens::{
        View,
        board::Marks,
        theme::{self, DARK, Palette, ROW, TARGET, icon, ink},
        view::Intents,
        widgets::{self, Button, note},
    },
    text::{Text, percent_of_score, tr},
};

fn map_in(findings: Option<&Findings>) -> Option<&OpeningMap> {
    if let Some(Findings::OpeningMap(map)) = findings { Some(map) } else { None }
}

fn is_of_fourth_moves(study: &Study) -> bool {
    study.line().view().to_move == Colour::White
}

fn chance(fifth: &MappedMove, colour: Colour) -> u8 {
    let black = percent_of_score(fifth.black_score);
    if colour == Colour::Black { black } else { 100 - black }
}

/// Above the usual analysis, where there is a fourth or fifth move to choose.
pub(super) fn offer_map(ui: &mut Ui, text: &Text, study: &Study, intents: &mut Intents) {
    let name = if is_of_fourth_moves(study) { tr!(text, "fourths.map") } else { tr!(text, "fifths-map") };
    if study.may_map_opening() && Button::new(name).icon(icon::MAP_TRIFOLD).show(ui).clicked() {
        intents.push(StudyCommand::Analysis(AnalysisCommand::MapOpening(true)));
    }
}

/// It gives the move whose row is pointed at.
pub(super) fn show(
    ui: &mut Ui,
    view: &View,
    study: &Study,
    findings: Option<&Findings>,
    height: f32,
    intents: &mut Intents,
) -> Option<Point> {
    let text = view.text;
    let bottom = ui.cursor().top() + height;
    let offers = study.offers();
    let map = map_in(findings);
    ui.horizontal(|ui| bar(ui, view, study, intents));
    let is_running = study.is_analysing(view.session.settings());
    let Some(map) = map else {
        note(ui, if is_running { tr!(text, "coach-thinking") } else { tr!(text, "analysis-paused") });
        return None;
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.spacing_mut().interact_size.y = 0.0;
        widgets::progress(ui, map.progress.searched, map.progress.to_search);
        note(ui, text.map_progress(map, is_running));
        if offers.is_empty() {
            summary(ui, text, map);
        } else {
            note(ui, tr!(text, "fifths-offers.about"));
        }
    });
    let add = if is_of_fourth_moves(study) { tr!(text, "fourths.add") } else { tr!(text, "fifths-add") };
    if offers.is_empty() && Button::new(add).icon(icon::PLUS).show(ui).clicked() {
        intents.push(StudyCommand::AddNotedMoves(text.noted_moves(map)));
    }
    let mut pointed = None;
    let count = map.moves.len();
    widgets::list(ui, (bottom - ui.cursor().top()).max(ROW), count, None, |ui, index| {
        let fifth = &map.moves[if offers.is_empty() { index } else { count - 1 - index }];
        let (name, value) =
            if offers.is_empty() { mapped_row(text, map, index) } else { offered_row(text, fifth, &offers, index) };
        let row = widgets::row(ui, false, name, RichText::new(value).color(Palette::of(ui).accent));
        if row.hovered() || row.has_focus() {
            pointed = Some(fifth.point);
        }
        if row.clicked() {
            intents.push(StudyCommand::Play(fifth.point));
        }
    });
    pointed
}

fn bar(ui: &mut Ui, view: &View, study: &Study, intents: &mut Intents) {
    let text = view.text;
    ui.spacing_mut().item_spacing.x = 0.0;
    let has_offers = !study.offers().is_empty();
    let title = if has_offers {
        tr!(text, "fifths-offers")
    } else if is_of_fourth_moves(study) {
        tr!(text, "fourths")
    } else {
        tr!(text, "fifths")
    };
    let buttons = if has_offers { 1.0 } else { 2.0 };
    let room = vec2(ui.available_width() - buttons * TARGET, TARGET);
    ui.allocate_ui_with_layout(room, egui::Layout::left_to_right(egui::Align::Center), |ui| {
        ui.set_min_size(room);
        widgets::one_line(ui, theme::strong(title), room.x);
    });
    pause_button(ui, view, study, intents);
    if !has_offers && Button::icon_only(icon::X, tr!(text, "fifths-map.close")).show(ui).clicked() {
        intents.push(StudyCommand::Analysis(AnalysisCommand::MapOpening(false)));
    }
}

fn summary(ui: &mut Ui, text: &Text, map: &OpeningMap) {
    if let Some(verdict) = text.verdict_on_ten(map) {
        widgets::say(ui, verdict);
    }
    if let Some(summary) = text.map_summary(map) {
        note(ui, summary);
    }
}

fn mapped_row(text: &Text, map: &OpeningMap, index: usize) -> (String, String) {
    let fifth = &map.moves[index];
    let mut value = text.distinctions(map, fifth);
    value.push(format!("{}%", chance(fifth, Colour::Black)));
    (format!("{}.  {}", index + 1, text.with_twins(fifth.point, &fifth.twins)), value.join("  ·  "))
}

fn offered_row(text: &Text, fifth: &MappedMove, offers: &[Point], rank: usize) -> (String, String) {
    let number = offers.iter().position(|&offer| offer == fifth.point).map_or(0, |index| index + 1);
    let chance = chance(fifth, Colour::White);
    let value = if rank == 0 { tr!(text, "fifths-offers.keep", chance) } else { format!("{chance}%") };
    (tr!(text, "fifths-offers.row", number, point = text.point(fifth.point)), value)
}

pub(super) fn mark(marks: &Marks, study: &Study, findings: Option<&Findings>, pointed: Option<Point>) {
    let offers = study.offers();
    match map_in(findings) {
        Some(map) if offers.is_empty() => mark_map(marks, map),
        Some(map) => mark_offers(marks, map),
        None => marks.offers(&offers),
    }
    if let Some(point) = pointed {
        marks.ring(point, ink::RIGHT);
    }
}

/// The picked moves are on dark discs, and those that still give the mover a game on pale ones. A twin is left bare.
fn mark_map(marks: &Marks, map: &OpeningMap) {
    const PLAYABLE: u8 = 30;
    let picked = map.picked();
    for fifth in &map.moves {
        let figure = chance(fifth, Colour::Black).to_string();
        if picked.contains(&fifth) {
            marks.label(fifth.point, &figure, ink::ADVICE);
        } else if chance(fifth, map.mover) >= PLAYABLE {
            marks.label(fifth.point, &figure, ink::GLOW);
        } else {
            marks.small_label(fifth.point, &figure);
        }
    }
    if let Some(even) = map.most_even() {
        marks.ring(even.point, Color32::WHITE);
        marks.badge(even.point, "=", DARK.good);
    }
    if let Some(tenth) = map.tenth_best() {
        marks.badge(tenth.point, "10", DARK.accent);
    }
}

fn mark_offers(marks: &Marks, map: &OpeningMap) {
    for fifth in &map.moves {
        marks.ghost(fifth.point, Colour::Black, 0.66);
        marks.label(fifth.point, &chance(fifth, Colour::White).to_string(), Color32::TRANSPARENT);
    }
    if let Some(kept) = map.moves.last() {
        marks.ring(kept.point, Color32::WHITE);
        marks.badge(kept.point, "✔", DARK.good);
    }
}
