//! The ways to get a record onto the board.

use bevy_egui::egui::{RichText, Ui};

use crate::{
    gui::{
        files::{Browse, Clip, Errand, OpenKeptGames, UsePath},
        screens::editor::SetUp,
        shell::{Screen, Shell},
        widgets::{self, Focus, button, note},
        words,
    },
    text::tr,
};

pub(super) fn show(ui: &mut Ui, has_study: bool, shell: &mut Shell) {
    let text = shell.text();
    ui.columns_const(|[left, right]| {
        if widgets::primary(left, tr!(text, "my-games")).by_default().clicked() {
            shell.send(OpenKeptGames);
        }
        if button(right, tr!(text, "open-file")).clicked() {
            shell.send(Browse(Errand::OPEN));
        }
    });
    ui.columns_const(|[left, right]| {
        if button(left, tr!(text, "paste-game")).clicked() {
            shell.send(Clip::Paste);
        }
        if button(right, tr!(text, "set-up")).clicked() {
            shell.send(SetUp(None));
        }
    });
    if has_study && button(ui, tr!(text, "back-to-record")).clicked() {
        shell.go(Screen::Study);
    }
    note(ui, tr!(text, "records.about"));
    let recent = shell.settings.recent.clone();
    if !recent.is_empty() {
        ui.label(tr!(text, "recent"));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    for path in recent {
        let folder: String = path.parent().map(words::file_name).unwrap_or_default().chars().take(20).collect();
        if widgets::row(ui, false, words::file_name(&path), RichText::new(folder).weak())
            .on_hover_text(words::file(&path))
            .clicked()
        {
            shell.send(UsePath(Errand::OPEN, path));
        }
    }
}
