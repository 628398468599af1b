//! How to play, and the list of keys.

use bevy_egui::egui::{self, RichText, Ui};

use super::Dialog;
use crate::{
    gui::{
        practice::{Course, Practise},
        shell::Shell,
        theme::{GAP, Palette},
        widgets::{self, Focus, button, note, primary},
        words,
    },
    rules::Rule,
    text::tr,
};

pub(super) fn how_to_play(ui: &mut Ui, shell: &mut Shell) {
    let text = shell.text();
    widgets::paragraph(ui, tr!(text, "how-to-play.aim"));
    ui.add_space(GAP / 2.0);
    if primary(ui, tr!(text, "lesson-start")).by_default().clicked() {
        shell.send(Practise(Course::Lesson, 0));
    }
    widgets::card(ui, None, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for rule in Rule::OFFERED {
            ui.label(RichText::new(words::rule(text, rule)).color(Palette::of(ui).accent));
            note(ui, tr!(text, &format!("rule-{rule}.about")));
            ui.add_space(if rule == Rule::Caro { 0.0 } else { GAP });
        }
    });
    if button(ui, tr!(text, "keys.open")).clicked() {
        shell.open(Dialog::Keys);
    }
}

pub(super) fn keys(ui: &mut Ui, shell: &mut Shell) {
    let text = shell.text();
    ui.columns_const(|[left, right]| {
        // Each message is a heading, then a line for each key: the key, a bar, and what it does.
        for (ui, groups) in
            [(left, vec![tr!(text, "keys.everywhere")]), (right, vec![tr!(text, "keys.game"), tr!(text, "keys.study")])]
        {
            ui.spacing_mut().interact_size.y = 0.0;
            for group in groups {
                let (heading, rows) = group.split_once('\n').unwrap_or_default();
                ui.vertical(|ui| ui.label(RichText::new(heading).color(Palette::of(ui).accent)));
                egui::Grid::new(heading).spacing([12.0, 4.0]).min_col_width(88.0).show(ui, |ui| {
                    for (key, effect) in rows.lines().filter_map(|row| row.split_once(" | ")) {
                        ui.label(
                            RichText::new(if cfg!(target_os = "macos") {
                                key.replace("Ctrl", "Cmd")
                            } else {
                                key.into()
                            })
                            .small(),
                        );
                        note(ui, effect);
                        ui.end_row();
                    }
                });
            }
        }
    });
    if button(ui, tr!(text, "close")).by_default().clicked() {
        shell.close();
    }
}
