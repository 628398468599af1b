//! A record on the board, with its moves, an analysis or a review beside it.

mod analysis;
mod buttons;
mod explorer;
mod graph;
mod heading;
mod markup;
mod moves;
mod opening_map;
mod review;
pub(super) mod saving;
mod shortcuts;
mod summary;
mod tools;
mod tree;
mod variations;

use egui::Ui;

use super::{
    View,
    board::{self, Finish, Picture, Steering},
    top_bar,
    view::Intents,
    widgets,
};
use crate::{
    app::{Study, StudyCommand, Tab, Tool},
    text::tr,
};

pub(super) fn show(ui: &mut Ui, view: &View, study: &Study) -> Intents {
    let mut intents = Intents::default();
    let text = view.text;
    let findings = study.findings(view.session.settings());
    let is_help_barred = view.session.is_help_barred(view.game);
    let mut previewed = None;
    shortcuts::document_keys(ui, view, study, &mut intents);
    widgets::side_panel(ui, |ui| {
        top_bar::show(ui, view, &mut intents);
        let room = widgets::footer(ui, 2, |ui| buttons::show(ui, view, study, &mut intents));
        heading::show(ui, view, study, &mut intents);
        let tabs = [
            (Tab::Moves, tr!(text, "tab-moves")),
            (Tab::Analysis, tr!(text, "tab-analysis")),
            (Tab::Explorer, tr!(text, "tab-explorer")),
            (Tab::Review, tr!(text, "tab-review")),
        ];
        if let Some(tab) = widgets::tab_bar(ui, study.tab(), &tabs) {
            intents.push(StudyCommand::ShowTab(tab));
        }
        let height = room.bottom() - ui.cursor().top();
        match study.tab() {
            Tab::Moves => moves::show(ui, view, study, height, &mut intents),
            _ if is_help_barred => widgets::say(ui, text.help_barred(view.game.save())),
            Tab::Analysis if study.shows_opening_map() => {
                previewed = opening_map::show(ui, view, study, findings, height, &mut intents);
            }
            Tab::Analysis => {
                previewed = widgets::scrolling(ui, height, |ui| {
                    opening_map::offer_map(ui, text, study, &mut intents);
                    analysis::show(ui, view, study, findings, &mut intents)
                });
            }
            Tab::Explorer => {
                previewed = widgets::scrolling(ui, height, |ui| explorer::show(ui, view, study, &mut intents));
            }
            Tab::Review => widgets::scrolling(ui, height, |ui| review::show(ui, view, study, &mut intents)),
        }
    });
    shortcuts::board_keys(ui, view, study, &mut intents);
    shortcuts::editing_keys(ui, view, study, &mut intents);

    let position = study.line().view();
    let is_open = position.five.is_none();
    let picture = Picture {
        board: &position.board,
        moves: &position.moves,
        is_unnumbered: false,
        finish: position.five.as_ref().map(|(_, row)| Finish::studied(row)),
        hand: (is_open && study.tab() == Tab::Moves && study.tool() == Tool::Stone).then_some(position.to_move),
        steering: Steering::ShiftArrows,
    };
    intents.extend(board::show(ui, view, &picture, |marks| {
        if is_open {
            let problem = study.problem();
            marks.forbidden(&problem);
            if view.session.settings().threats && !is_help_barred {
                marks.threats(&problem);
            }
        }
        markup::mark_points(marks, study);
        // The review has a badge of its own for the move.
        if study.tab() != Tab::Review {
            markup::mark_merit(marks, study, study.line().node());
        }
        match study.tab() {
            Tab::Moves => moves::mark(marks, study),
            _ if is_help_barred => {}
            Tab::Analysis if study.shows_opening_map() => opening_map::mark(marks, study, findings, previewed),
            Tab::Analysis => analysis::mark(marks, study, findings, previewed),
            Tab::Explorer => explorer::mark(marks, view, previewed),
            Tab::Review => review::mark(marks, view, study),
        }
    }));
    intents
}
