//! The controls at the foot of the study's panel.

use egui::{RichText, Ui};

use crate::{
    app::{Dialog, FileCommand, NavigationCommand, Rewind, Study, StudyCommand},
    screens::{
        View,
        switches::board_switches,
        view::Intents,
        widgets::{self, Focus, button, button_if, item},
    },
    text::{Text, tr},
};

pub(super) fn show(ui: &mut Ui, view: &View, study: &Study, intents: &mut Intents) {
    let text = view.text;
    scrubber(ui, text, study, intents);
    transport(ui, text, study, intents);
    ui.spacing_mut().button_padding.x = 4.0;
    ui.columns_const(|[left, middle, right]| {
        if button_if(left, study.line().view().five.is_none(), tr!(text, "play-on")).clicked() {
            intents.push(NavigationCommand::PlayOn);
        }
        widgets::menu(&button(middle, tr!(text, "more")), |ui| more(ui, view, study, intents));
        if button(right, tr!(text, "menu")).clicked() {
            intents.push(Dialog::Menu);
        }
    });
}

fn scrubber(ui: &mut Ui, text: &Text, study: &Study, intents: &mut Intents) {
    let last = study.line().last_index();
    let shown = |index| format!("{index} / {last}");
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

fn more(ui: &mut Ui, view: &View, study: &Study, intents: &mut Intents) {
    let text = view.text;
    if item(ui, study.can_rewind(Rewind::Undo), tr!(text, "undo-edit")) {
        intents.push(StudyCommand::Rewind(Rewind::Undo));
    }
    if item(ui, study.can_rewind(Rewind::Redo), tr!(text, "redo-edit")) {
        intents.push(StudyCommand::Rewind(Rewind::Redo));
    }
    if item(ui, study.is_in_variation(), tr!(text, "promote")) {
        intents.push(StudyCommand::Promote);
    }
    if widgets::destructive_item(ui, study.line().index() > 0, tr!(text, "delete-moves")) {
        intents.push(StudyCommand::Delete);
    }
    if item(ui, true, tr!(text, "details")) {
        intents.push(Dialog::Details);
    }
    if item(ui, true, tr!(text, "edit-position")) {
        intents.push(NavigationCommand::EditPosition);
    }
    ui.separator();
    if item(ui, true, tr!(text, "save-as")) {
        save_as(text, study, intents);
    }
    if item(ui, true, tr!(text, "copy-game")) {
        copy(text, study, intents);
    }
    if item(ui, true, tr!(text, "export-diagram")) {
        intents.push(FileCommand::ExportDiagram);
    }
    if study.list().is_some() && item(ui, true, tr!(text, "other-games")) {
        intents.push(FileCommand::OtherGames);
    }
    if item(ui, true, tr!(text, "close-record")) {
        intents.push(NavigationCommand::CloseStudy);
    }
    ui.separator();
    board_switches(ui, view, intents);
}

/// A record that has no file yet is saved under a new name.
pub(super) fn save(text: &Text, study: &Study, intents: &mut Intents) {
    if study.source().is_some() {
        intents.push(FileCommand::SaveStudy);
    } else {
        save_as(text, study, intents);
    }
}

/// A review goes into the new file too.
pub(in crate::screens) fn save_as(text: &Text, study: &Study, intents: &mut Intents) {
    intents.push(FileCommand::SaveStudyAs(Box::new(text.annotated(study.record(), study.reviewed_moves()))));
}

pub(super) fn copy(text: &Text, study: &Study, intents: &mut Intents) {
    intents.push(FileCommand::Copy(Box::new(text.annotated(study.record(), study.reviewed_moves()))));
}
