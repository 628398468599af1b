//! Choosing what to add to the library, and how that goes.

use egui::{Align, Layout, RichText, Ui};

use crate::{
    app::{Activity, ImportProgress, ImportReport, LibraryCommand},
    screens::{
        View,
        theme::{GAP, Palette, ROW, TARGET, icon},
        view::Intents,
        widgets::{self, Button, note},
    },
    text::{Text, file_name, tr},
};

const MOST_PROBLEMS_IN_VIEW: f32 = 2.5;
const CANCEL_WIDTH: f32 = 110.0;

pub(super) fn show(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let text = view.text;
    let library = view.session.library();
    ui.columns_const(|[left, right]| {
        if Button::new(tr!(text, "library-add.files")).icon(icon::FILE_PLUS).primary().show(left).clicked() {
            intents.push(LibraryCommand::ChooseFiles);
        }
        if Button::new(tr!(text, "library-add.folder")).icon(icon::FOLDER_PLUS).show(right).clicked() {
            intents.push(LibraryCommand::ChooseFolder);
        }
    });
    ui.push_id("adding", |ui| match (library.activity(), library.report()) {
        (Some(Activity::Importing(progress)), _) => importing(ui, text, progress, intents),
        (Some(Activity::Cancelling), _) => widgets::say(ui, tr!(text, "importing.cancelling")),
        (Some(Activity::Removing), _) => widgets::say(ui, tr!(text, "library-removing")),
        (None, Some(report)) => ended(ui, text, report, intents),
        (None, None) => drop(note(ui, tr!(text, "library-add"))),
    });
}

fn importing(ui: &mut Ui, text: &Text, progress: &ImportProgress, intents: &mut Intents) {
    const STEPS: usize = 1000;
    widgets::card(ui, None, |ui| {
        ui.horizontal(|ui| {
            let words = tr!(text, "importing", file = file_name(&progress.file));
            widgets::one_line(ui, words, ui.available_width() - CANCEL_WIDTH);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if Button::new(tr!(text, "cancel")).compact().show(ui).clicked() {
                    intents.push(LibraryCommand::CancelImport);
                }
            });
        });
        widgets::progress(ui, (progress.share.clamp(0.0, 1.0) * STEPS as f32) as usize, STEPS);
        note(ui, tr!(text, "importing.so-far", count = progress.games));
    });
}

fn ended(ui: &mut Ui, text: &Text, report: &ImportReport, intents: &mut Intents) {
    let palette = Palette::of(ui);
    let edge = if report.skipped.is_empty() { palette.good } else { palette.caution };
    widgets::card(ui, Some(edge), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(ui.available_width() - TARGET - GAP);
                widgets::say(ui, text.import_report(report).join("\n"));
            });
            if Button::icon_only(icon::X, tr!(text, "import-report.dismiss")).show(ui).clicked() {
                intents.push(LibraryCommand::DismissReport);
            }
        });
        let problems = report.skipped.len() + report.irregular.len();
        if problems > 0 {
            widgets::list(ui, (problems as f32).min(MOST_PROBLEMS_IN_VIEW) * ROW, problems, None, |ui, index| {
                let problem = RichText::new(text.import_problem(report, index).unwrap_or_default()).small().weak();
                ui.horizontal(|ui| widgets::one_line(ui, problem, ui.available_width()));
            });
        }
    });
}
