//! The study's name, its rule and its result.

use egui::{RichText, Ui};

use super::saving;
use crate::{
    app::{BlankBoard, NavigationCommand, Study, StudyCommand},
    rules::{Board, RenjuOpening, Rule},
    screens::{
        View,
        theme::{self, Palette},
        view::Intents,
        widgets::{self, item},
    },
    text::{Text, board_size, file_name, tr},
};

pub(super) fn show(ui: &mut Ui, view: &View, study: &Study, intents: &mut Intents) {
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 22.0;
        ui.spacing_mut().button_padding = egui::vec2(6.0, 1.0);
        name(ui, view, study, intents);
        ui.horizontal(|ui| {
            rule(ui, view.text, study, intents);
            if study.is_still_blank() {
                size(ui, study, intents);
            }
            remarks(ui, view, study);
        });
    });
}

/// Unsaved changes show as a star, and a button that saves them.
fn name(ui: &mut Ui, view: &View, study: &Study, intents: &mut Intents) {
    let text = view.text;
    let file = match study.source() {
        Some(source) => file_name(&source.path),
        None if study.began_blank() => tr!(text, "untitled"),
        None => String::new(),
    };
    let star = if study.is_edited() { "* " } else { "" };
    let name = theme::strong(format!("{star}{}", view.names().versus(study.record(), &file))).size(theme::LARGE);
    egui::Sides::new().height(26.0).shrink_left().truncate().show(
        ui,
        |ui| ui.label(name),
        |ui| {
            if study.is_edited() {
                let palette = Palette::of(ui);
                let save = egui::Button::new(RichText::new(tr!(text, "save-record")).small().color(palette.on_accent));
                if ui.add(save.fill(palette.accent)).on_hover_text(tr!(text, "save-record.why")).clicked() {
                    saving::save(text, study, intents);
                }
            }
        },
    );
}

fn rule(ui: &mut Ui, text: &Text, study: &Study, intents: &mut Intents) {
    let record = study.record();
    let rule = text.rule(record.rule);
    let label = if record.rule_is_assumed { tr!(text, "rule-assumed", rule) } else { rule };
    widgets::menu(&ui.button(RichText::new(format!("{label} ⏷")).small()), |ui| {
        for rule in Rule::OFFERED {
            if !item(ui, rule != record.rule || record.rule_is_assumed, text.rule(rule)) {
                continue;
            }
            if study.is_still_blank() {
                intents.push(NavigationCommand::BlankBoard(BlankBoard { rule, size: record.size() }));
            } else {
                intents.push(StudyCommand::Rule(rule));
            }
        }
    });
}

fn size(ui: &mut Ui, study: &Study, intents: &mut Intents) {
    let record = study.record();
    widgets::menu(&ui.button(RichText::new(format!("{} ⏷", board_size(record.size()))).small()), |ui| {
        for size in Board::MIN_SIZE..=Board::MAX_SIZE {
            if item(ui, size != record.size(), board_size(size)) {
                intents.push(NavigationCommand::BlankBoard(BlankBoard { rule: record.rule, size }));
            }
        }
    });
}

fn remarks(ui: &mut Ui, view: &View, study: &Study) {
    let text = view.text;
    let record = study.record();
    let result =
        if study.is_in_variation() { Some(tr!(text, "in-variation")) } else { view.names().record_result(record) };
    let position = study.line().view();
    let opening = text.renju_opening(&position.moves, record.size());
    let bare_opening = RenjuOpening::of(&position.moves, record.size()).map(|opening| text.opening_name(opening));
    let is_set_up = position.moves.is_empty() && position.board.stones().next().is_some();
    let mover = is_set_up.then(|| tr!(text, "turn-of.colour", colour = text.colour_word(position.to_move)));
    let with =
        |opening| [mover.clone(), result.clone(), opening].into_iter().flatten().collect::<Vec<_>>().join("  ·  ");
    let width = ui.available_width();
    widgets::fullest_note(ui, &[opening, bare_opening, None].map(with), width);
}
