//! Choosing what to add to the library, and how that goes.

use egui::{Align, FontSelection, Layout, RichText, Ui, text::LayoutJob, vec2};

use crate::{
    app::{Activity, ImportProgress, ImportReport, LibraryCommand},
    screens::{
        View,
        theme::{GAP, Palette, TARGET, icon},
        view::Intents,
        widgets::{self, Button, note},
    },
    text::{Text, file_name, tr},
};

const MOST_PROBLEMS_IN_VIEW: f32 = 2.5;
const PROBLEM_HEIGHT: f32 = 38.0;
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
        (None, None) => advice(ui, view),
    });
}

fn advice(ui: &mut Ui, view: &View) {
    if view.session.desktop().takes_drops {
        note(ui, tr!(view.text, "library-add.drop"));
    }
    note(ui, tr!(view.text, "library-add"));
}

fn importing(ui: &mut Ui, text: &Text, progress: &ImportProgress, intents: &mut Intents) {
    const STEPS: usize = 1000;
    widgets::card(ui, None, |ui| {
        ui.horizontal(|ui| {
            let words = tr!(text, "importing", file = file_name(&progress.file));
            widgets::one_line(ui, words, ui.available_width() - CANCEL_WIDTH);
            widgets::right_to_left(ui, |ui| {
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
            let height = (problems as f32).min(MOST_PROBLEMS_IN_VIEW) * PROBLEM_HEIGHT;
            widgets::rows(ui, height, PROBLEM_HEIGHT, problems, |ui, index| {
                let [file, reason] = text.import_problem(report, index).unwrap_or_default();
                problem_row(ui, file, reason);
            });
        }
    });
}

/// Two lines. The reason comes first and takes what it needs of them, as a file's name could fill both.
fn problem_row(ui: &mut Ui, file: String, reason: String) {
    let width = ui.available_width();
    let is_long = widgets::one_line_galley(ui, RichText::new(&reason).small(), width).elided;
    let reason = reason + if is_long { " " } else { "\n" };
    let mut job = LayoutJob::default();
    for part in [RichText::new(reason).color(Palette::of(ui).text), RichText::new(file).weak()] {
        part.small().append_to(&mut job, ui.style(), FontSelection::Default, Align::Center);
    }
    job.wrap.max_width = width;
    job.wrap.max_rows = 2;
    let galley = ui.fonts_mut(|fonts| fonts.layout_job(job));
    ui.allocate_ui_with_layout(vec2(width, PROBLEM_HEIGHT), Layout::left_to_right(Align::Center), |ui| {
        ui.set_height(PROBLEM_HEIGHT);
        ui.label(galley);
    });
}
