//! The analysis, in two lines above the explorer.

use egui::{RichText, Ui};

use crate::{
    app::{AnalysisCommand, Findings, Study, StudyCommand},
    rules::Colour,
    screens::{View, theme::Palette, view::Intents, widgets},
    text::{Text, tr},
};

pub(super) fn show(ui: &mut Ui, view: &View, study: &Study, intents: &mut Intents) {
    let text = view.text;
    let position = study.line().view();
    let is_on = study.analysis().goes_on_in_explorer();
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 20.0;
        ui.spacing_mut().item_spacing.y = 2.0;
        if widgets::check_box(ui, is_on, RichText::new(tr!(text, "explorer-analyse")).small()).clicked() {
            intents.push(StudyCommand::Analysis(AnalysisCommand::GoOnInExplorer(!is_on)));
        }
        if is_on {
            let words = match &position.five {
                Some((winner, _)) => text.result(Some(*winner)),
                None => summary(text, study.findings(view.session.settings()), position.to_move),
            };
            let accent = Palette::of(ui).accent;
            // Always one line, so that the moves below do not shift under the pointer.
            widgets::one_line(ui, RichText::new(words).small().color(accent), ui.available_width());
        }
    });
}

fn summary(text: &Text, findings: Option<&Findings>, mover: Colour) -> String {
    match findings {
        Some(Findings::Lines(analysis)) => match analysis.lines.first() {
            Some(best) => text.best_line(best, mover),
            None => tr!(text, "analysis-no-move"),
        },
        Some(Findings::Guest { point, .. }) => text.point(*point),
        Some(Findings::GuestFailed(fault)) => text.fault(fault),
        Some(Findings::Proof(_) | Findings::OpeningMap(_)) | None => tr!(text, "coach-thinking"),
    }
}
