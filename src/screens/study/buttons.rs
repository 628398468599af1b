//! The controls at the foot of the study's panel.

use egui::{RichText, Ui};

use crate::{
    app::{NavigationCommand, Study, StudyCommand},
    screens::{
        View,
        view::Intents,
        widgets::{self, Focus, button, button_if},
    },
    text::{Text, tr},
};

const PLAY_ON_WIDTH: f32 = 84.0;

pub(super) fn show(ui: &mut Ui, view: &View, study: &Study, intents: &mut Intents) {
    let text = view.text;
    ui.horizontal(|ui| {
        let beside_button = egui::vec2(ui.available_width() - PLAY_ON_WIDTH, ui.spacing().interact_size.y);
        ui.allocate_ui(beside_button, |ui| scrubber(ui, text, study, intents));
        ui.spacing_mut().button_padding.x = 4.0;
        if button_if(ui, study.line().view().five.is_none(), tr!(text, "play-on")).clicked() {
            intents.push(NavigationCommand::PlayOn);
        }
    });
    transport(ui, text, study, intents);
}

fn scrubber(ui: &mut Ui, text: &Text, study: &Study, intents: &mut Intents) {
    let last = study.line().last_index();
    // Swaps and offers are steps of the slider, but are not counted as moves.
    let number = |index: usize| study.line().nodes()[index].1;
    let shown = |index| format!("{} / {}", number(index), number(last));
    if let Some(index) = widgets::slider(ui, &tr!(text, "scrub"), study.line().index(), 0..=last, 1, shown) {
        intents.push(StudyCommand::Seek(index));
    }
}

fn transport(ui: &mut Ui, text: &Text, study: &Study, intents: &mut Intents) {
    let last = study.line().last_index();
    let index = study.line().index();
    ui.spacing_mut().button_padding.x = 2.0;
    ui.columns_const(|[first, back, play, forward, end]| {
        for (ui, sign, name, target) in [
            (first, "⏮", tr!(text, "go-first"), 0),
            (back, "⏴", tr!(text, "go-back"), index.saturating_sub(1)),
            (forward, "⏵", tr!(text, "go-forward"), index + 1),
            (end, "⏭", tr!(text, "go-last"), last),
        ] {
            if button(ui, sign).named(name).clicked() {
                intents.push(StudyCommand::Seek(target));
            }
        }
        let label = if study.is_autoplaying() {
            RichText::new("⏸")
        } else {
            RichText::new(tr!(text, "autoplay.short")).small()
        };
        if button_if(play, last > 0, label).named(tr!(text, "autoplay")).clicked() {
            intents.push(StudyCommand::ToggleAutoplay);
        }
    });
}
