//! A record on the board, with its moves, an analysis or a review beside it.

use std::time::Instant;

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiPrimaryContextPass,
    egui::{self, Key, Modifiers, Ui},
};

use super::{Dialog, Layer, editor::SetUp, study_analysis, study_moves, study_review};
use crate::{
    gui::{
        board::{BoardView, Picture, Steering},
        files::{Browse, Clip, Errand},
        keyboard::pressed,
        shell::{Screen, Shell},
        study::{Analyser, Study, Tab},
        theme,
        widgets::{self, Focus, button, button_if, item},
        words,
    },
    text::tr,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Screen).run_if(in_state(Screen::Study)));
}

fn show(
    mut context: Single<&mut EguiContext>,
    mut view: BoardView,
    mut study: If<ResMut<Study>>,
    analyser: Res<Analyser>,
    mut wheel: Local<f32>,
    mut shell: Shell,
) {
    let (ui, study, text) = (&mut widgets::root(context.get_mut()), &mut **study, shell.text());
    let (before, mut previewed) = ((study.node(), study.tab), None);
    widgets::side_panel(ui, |ui| {
        let room = widgets::footer(ui, 3, |ui| {
            transport(ui, study, &shell);
            buttons(ui, study, &mut shell);
        });
        heading(ui, study, &mut shell);
        let tabs = [
            (Tab::Moves, tr!(text, "tab-moves")),
            (Tab::Analysis, tr!(text, "tab-analysis")),
            (Tab::Review, tr!(text, "tab-review")),
        ];
        widgets::segments(ui, &mut study.tab, tabs);
        let height = room.bottom() - ui.cursor().top();
        match study.tab {
            Tab::Moves => study_moves::show(ui, height, study, &shell),
            Tab::Analysis => {
                previewed =
                    widgets::scrolling(ui, height, |ui| study_analysis::show(ui, study, &analyser.findings, &shell))
            }
            Tab::Review => widgets::scrolling(ui, height, |ui| study_review::show(ui, study, &mut shell)),
        }
    });
    keys(ui, study, &mut wheel, &mut shell);
    if before != (study.node(), study.tab) {
        shell.wake.settle();
    }

    let (position, problem) = (study.view(), study.problem());
    let earlier = study_review::earlier_board(study);
    let picture = Picture {
        board: earlier.unwrap_or(&position.board),
        moves: &position.moves,
        five: position.five.as_ref().map(|(_, row)| &row[..]),
        hand: (position.five.is_none() && study.tab == Tab::Moves).then_some(position.to_move),
        steering: Steering::ShiftArrows,
    };
    view.show(ui, &shell, &picture, |marks| {
        if position.five.is_none() && earlier.is_none() {
            marks.forbidden(&problem);
            if shell.settings.threats {
                marks.threats(&problem);
            }
        }
        match study.tab {
            Tab::Moves => study_moves::mark(marks, study),
            Tab::Analysis if before.0 == study.node() => {
                study_analysis::mark(marks, &analyser.findings, previewed, position.to_move)
            }
            Tab::Analysis => {}
            Tab::Review => study_review::mark(marks, study),
        }
    });
}

fn heading(ui: &mut Ui, study: &mut Study, shell: &mut Shell) {
    let (text, record) = (shell.text(), study.record());
    ui.add(
        egui::Label::new(egui::RichText::new(words::versus(text, record, &study.name)).size(theme::LARGE)).truncate(),
    );
    ui.horizontal(|ui| {
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding) = (22.0, egui::vec2(6.0, 1.0));
        let (record, rule) = (study.record(), words::rule(text, study.record().rule));
        let (current, result) = (record.rule, words::record_result(text, record));
        let rule = if record.rule_is_assumed { tr!(text, "rule-assumed", rule) } else { rule };
        widgets::menu(&ui.button(egui::RichText::new(format!("{rule} ⏷")).small()), |ui| {
            for rule in crate::rules::Rule::OFFERED {
                if item(ui, rule != current || study.record().rule_is_assumed, words::rule(text, rule)) {
                    study.set_rule(rule);
                }
            }
        });
        let opening = || words::renju_opening(text, &study.view().moves, study.record().size());
        let result = if study.is_in_variation() { Some(tr!(text, "in-variation")) } else { result };
        let remarks: Vec<String> = result.into_iter().chain(opening()).collect();
        ui.add(egui::Label::new(egui::RichText::new(remarks.join("  ·  ")).small().weak()).truncate());
    });
}

fn transport(ui: &mut Ui, study: &mut Study, shell: &Shell) {
    let (text, last, mut index) = (shell.text(), study.line().len() - 1, study.index());
    ui.spacing_mut().slider_width = ui.available_width();
    ui.scope(|ui| {
        ui.visuals_mut().selection.bg_fill = theme::Palette::of(ui).accent;
        ui.add_enabled(last > 0, widgets::slider(&mut index, 0..=last.max(1)).smart_aim(false))
            .named(tr!(text, "scrub"));
    });
    ui.spacing_mut().button_padding.x = 2.0;
    ui.columns_const(|[first, back, play, forward, end]| {
        for (ui, sign, name, target) in [
            (first, "⏮", tr!(text, "go-first"), 0),
            (back, "⏴", tr!(text, "go-back"), index.saturating_sub(1)),
            (forward, "⏵", tr!(text, "go-forward"), (index + 1).min(last)),
            (end, "⏭", tr!(text, "go-last"), last),
        ] {
            if button(ui, sign).named(name).clicked() {
                index = target;
            }
        }
        if button_if(
            play,
            last > 0,
            if study.autoplay.is_some() {
                "⏸".into()
            } else {
                egui::RichText::new(tr!(text, "autoplay.short")).small()
            },
        )
        .named(tr!(text, "autoplay"))
        .clicked()
        {
            toggle_autoplay(study, shell);
            index = study.index();
        }
    });
    if index != study.index() {
        study.seek(index);
    }
}

fn toggle_autoplay(study: &mut Study, shell: &Shell) {
    study.autoplay = study.autoplay.is_none().then(Instant::now);
    if study.autoplay.is_some() && study.index() + 1 == study.line().len() {
        study.seek(0);
    }
    shell.wake.settle();
}

fn buttons(ui: &mut Ui, study: &mut Study, shell: &mut Shell) {
    let text = shell.text();
    ui.spacing_mut().button_padding.x = 4.0;
    ui.columns_const(|[left, middle, right]| {
        if button_if(left, study.view().five.is_none(), tr!(text, "play-on")).clicked() {
            play_on(study, shell);
        }
        widgets::menu(&button(middle, tr!(text, "more")), |ui| more(ui, study, shell));
        if button(right, tr!(text, "menu")).clicked() {
            shell.open(Dialog::Menu);
        }
    });
}

fn play_on(study: &Study, shell: &mut Shell) {
    let record = study.record();
    // A resignation or an agreed draw is taken back.
    let mut game = record.game_at(study.node());
    while game.state().outcome().is_some() && game.undo() {}
    shell.open(Dialog::new_game(&shell.settings, Some((game, record.time_control()))));
}

fn more(ui: &mut Ui, study: &mut Study, shell: &mut Shell) {
    let text = shell.text();
    if item(ui, true, tr!(text, "save-as")) {
        shell.send(Browse(Errand::SaveAs));
    }
    if item(ui, true, tr!(text, "copy-game")) {
        shell.send(Clip::Copy);
    }
    if item(ui, true, tr!(text, "export-diagram")) {
        shell.send(Browse(Errand::Diagram));
    }
    ui.separator();
    if item(ui, true, tr!(text, "details")) {
        shell.open(Dialog::Details);
    }
    if item(ui, study.is_in_variation(), tr!(text, "promote")) {
        study.promote();
    }
    if item(ui, study.index() > 0, tr!(text, "delete-moves")) {
        delete(study, shell);
    }
    if study.can_undelete() && item(ui, true, tr!(text, "undelete")) {
        study.undelete();
    }
    if item(ui, true, tr!(text, "edit-position")) {
        shell.send(SetUp(Some(study.problem())));
    }
    if let Some((shelf, _)) = &study.shelf
        && item(ui, true, tr!(text, "other-games"))
    {
        shell.open(Dialog::Picker(shelf.clone()));
    }
    ui.separator();
    super::dialogs::board_switches(ui, shell);
}

/// One move goes at once; more are asked about.
fn delete(study: &mut Study, shell: &mut Shell) {
    if study.record().children(study.node()).next().is_some() && study.index() > 0 {
        shell.open(Dialog::Confirm(super::dialogs::Question::DeleteMoves));
    } else {
        study.delete();
    }
}

fn keys(ui: &Ui, study: &mut Study, wheel: &mut f32, shell: &mut Shell) {
    if ui.rect_contains_pointer(ui.available_rect_before_wrap()) {
        let notches = |event: &egui::Event| match event {
            egui::Event::MouseWheel { unit: egui::MouseWheelUnit::Point, delta, .. } => delta.y / 40.0,
            egui::Event::MouseWheel { delta, .. } => delta.y,
            _ => 0.0,
        };
        *wheel -= ui.input(|input| input.events.iter().map(notches).sum::<f32>());
    }
    if study.can_undelete() && pressed(ui, Modifiers::COMMAND, Key::Z) {
        study.undelete();
    }
    let (is_free, plain) = (crate::gui::board::has_keys(ui), |key| pressed(ui, Modifiers::NONE, key));
    let strides = [
        (Key::ArrowLeft, -1),
        (Key::ArrowRight, 1),
        (Key::PageUp, -10),
        (Key::PageDown, 10),
        (Key::Home, isize::MIN / 2),
        (Key::End, isize::MAX / 2),
    ];
    let stride = strides.into_iter().filter(|&(key, _)| is_free && plain(key)).map(|(_, stride)| stride).sum::<isize>()
        + wheel.trunc() as isize;
    let stride = stride - isize::from(pressed(ui, Modifiers::COMMAND, Key::Z))
        + isize::from(pressed(ui, Modifiers::COMMAND, Key::Y));
    *wheel = wheel.fract();
    if stride != 0 {
        study.seek(study.index().saturating_add_signed(stride));
    }
    for (key, forwards) in [(Key::ArrowUp, false), (Key::ArrowDown, true)] {
        if is_free && plain(key) {
            study.switch_variation(forwards);
        }
    }
    if is_free && plain(Key::Space) {
        toggle_autoplay(study, shell);
    } else if plain(Key::Delete) {
        delete(study, shell);
    } else if plain(Key::A) {
        study.tab = if study.tab == Tab::Analysis { Tab::Moves } else { Tab::Analysis };
    } else if plain(Key::R) {
        study.tab = Tab::Review;
    } else if plain(Key::P) && study.view().five.is_none() {
        play_on(study, shell);
    } else if pressed(ui, Modifiers::COMMAND, Key::S) {
        shell.send(Browse(Errand::SaveAs));
    }
}
