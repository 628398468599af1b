//! What games can be found by.

use std::iter::once;

use egui::Ui;
use strum::IntoEnumIterator;

use crate::{
    app::{FinderForm, Study},
    library::{Search, WantedResult},
    rules::{Colour, RenjuOpening, Rule},
    screens::{
        View,
        widgets::{self, Button, Focus, check_box, drop_down, text_field},
    },
    text::{Text, tr},
};

pub(super) fn show(ui: &mut Ui, view: &View, form: &mut FinderForm) {
    let text = view.text;
    players(ui, text, &mut form.search);
    conditions(ui, text, form);
    ui.horizontal(|ui| {
        let search = &mut form.search;
        let study = view.session.study_on_screen();
        let is_by_position = search.position.is_some();
        if (is_by_position || study.is_some()) && check_box(ui, is_by_position, tr!(text, "finder-position")).clicked()
        {
            search.position = study.filter(|_| !is_by_position).map(Study::position);
        }
        widgets::toggle(ui, &mut search.only_own, tr!(text, "finder-own"));
        widgets::right_to_left(ui, |ui| {
            if Button::new(tr!(text, "finder-clear")).quiet().compact().show(ui).clicked() {
                *form = FinderForm::default();
            }
        });
    });
}

/// The choices, after one that stands for any of them.
fn or_any<T>(choices: impl IntoIterator<Item = T>) -> impl Iterator<Item = Option<T>> {
    once(None).chain(choices.into_iter().map(Some))
}

fn players(ui: &mut Ui, text: &Text, search: &mut Search) {
    ui.columns_const(|[player, colour, result, event]| {
        let label = tr!(text, "finder-player");
        text_field(player, &label, &mut search.player, &label).by_default();
        let has_player = !search.player.trim().is_empty();

        let name = |colour| text.wanted_colour(colour);
        colour.add_enabled_ui(has_player, |ui| {
            let picked = drop_down(ui, &tr!(text, "finder-colour"), search.colour, or_any(Colour::BOTH), name);
            search.colour = picked.unwrap_or(search.colour);
        });

        let is_of_player = |result: &WantedResult| matches!(result, WantedResult::PlayerWon | WantedResult::PlayerLost);
        let results = or_any(WantedResult::iter().filter(|result| has_player || !is_of_player(result)));
        let picked = drop_down(result, &tr!(text, "result"), search.result, results, |kind| text.wanted_result(kind));
        search.result = picked.unwrap_or(search.result);

        let label = tr!(text, "event");
        text_field(event, &label, &mut search.event, &label);
    });
}

fn conditions(ui: &mut Ui, text: &Text, form: &mut FinderForm) {
    let search = &mut form.search;
    ui.columns_const(|[rule, opening, from, until]| {
        let name = |rule: Option<Rule>| rule.map_or_else(|| tr!(text, "finder-rule.any"), |rule| text.rule(rule));
        let picked = drop_down(rule, &tr!(text, "finder-rule"), search.rule, or_any(Rule::OFFERED), name);
        search.rule = picked.unwrap_or(search.rule);

        let name = |opening: Option<RenjuOpening>| {
            opening.map_or_else(|| tr!(text, "finder-opening.any"), |opening| text.listed_opening(opening))
        };
        let picked =
            drop_down(opening, &tr!(text, "finder-opening"), search.opening, or_any(RenjuOpening::all()), name);
        search.opening = picked.unwrap_or(search.opening);

        text_field(from, &tr!(text, "finder-date.from"), &mut form.from, &tr!(text, "finder-date.from-hint"));
        text_field(until, &tr!(text, "finder-date.until"), &mut form.until, &tr!(text, "finder-date.until-hint"));
    });
}
