//! What the tab holds, from top to bottom.

use std::time::Duration;

use egui::{RichText, Ui};

use super::{controls, defences, lines, proof, remembered};
use crate::{
    app::{Findings, Study},
    engine::{Analysis, Topic, score::moves_left},
    rules::Point,
    screens::{
        View,
        view::Intents,
        widgets::{self, note},
    },
    text::{Text, excerpt, percent, tr},
};

/// The speed of a shorter search means nothing.
const SHORTEST_TIMED: Duration = Duration::from_millis(50);
const COMMENT_HEIGHT: f32 = 54.0;

/// It gives the first move of the line that is pointed at.
pub(in crate::screens::study) fn show(
    ui: &mut Ui,
    view: &View,
    study: &Study,
    findings: Option<&Findings>,
    intents: &mut Intents,
) -> Option<Point> {
    let text = view.text;
    let settings = view.session.settings();
    if let Some((winner, _)) = &study.line().view().five {
        comment(ui, study);
        ui.label(text.result(Some(*winner)));
        return None;
    }
    controls::show(ui, view, study, intents);
    comment(ui, study);
    remembered::show(ui, view, study, intents);
    let guest = study.analysing_guest(settings).map(|guest| guest.name.to_string());
    match findings {
        Some(Findings::Lines(analysis)) if analysis.lines.is_empty() => {
            note(ui, tr!(text, "analysis-no-move"));
        }
        Some(Findings::Lines(analysis)) if study.analysis().topic() == Topic::Defences => {
            effort(ui, text, analysis, guest);
            return defences::show(ui, text, study, analysis, intents);
        }
        Some(Findings::Lines(analysis)) => {
            lines::balance(ui, text, analysis, study.line().view().to_move);
            effort(ui, text, analysis, guest);
            return lines::rows(ui, text, study, &analysis.lines, intents);
        }
        Some(Findings::Proof(found)) => proof::show(ui, text, study, found, intents),
        Some(Findings::Guest { point, message }) => {
            ui.label(tr!(text, "analysis-guest", name = guest.unwrap_or_default(), point = text.point(*point)));
            note(ui, message.chars().filter(|c| !c.is_control()).take(300).collect::<String>());
        }
        Some(Findings::GuestFailed(fault)) => {
            note(ui, text.fault(fault));
        }
        Some(Findings::OpeningMap(_)) => {}
        None if study.is_analysing(settings) => {
            note(ui, tr!(text, "coach-thinking"));
        }
        None => {
            note(ui, tr!(text, "analysis-paused"));
        }
    }
    None
}

fn comment(ui: &mut Ui, study: &Study) {
    let node = study.line().node();
    let whole = study.record().notes(node).comment.trim();
    if whole.is_empty() {
        return;
    }
    let comment = RichText::new(excerpt(whole)).small();
    widgets::card(ui, None, |ui| {
        let area = egui::ScrollArea::vertical().id_salt(("comment", node)).auto_shrink([false, true]);
        area.max_height(COMMENT_HEIGHT)
            .min_scrolled_height(COMMENT_HEIGHT)
            .show(ui, |ui| widgets::paragraph(ui, comment));
    });
}

/// Whose figures they are, and how deep. The speed is there for whoever points at it.
fn effort(ui: &mut Ui, text: &Text, analysis: &Analysis, guest: Option<String>) {
    let mut parts: Vec<String> = guest.into_iter().collect();
    parts.push(text.search_effort(analysis.depth, None));
    if let Some(share) = analysis.draw_share.filter(|_| moves_left(analysis.score()).is_none()) {
        parts.push(tr!(text, "analysis-draws", percent = percent(share)));
    }
    let shown = note(ui, parts.join("  ·  "));
    if analysis.elapsed >= SHORTEST_TIMED && analysis.nodes > 0 {
        shown.on_hover_text(text.search_effort(analysis.depth, Some(analysis.nodes_a_second())));
    }
}
