//! The small dialogs: a question, a message, and a path to type.

use std::path::PathBuf;

use bevy::prelude::MessageWriter;
use bevy_egui::egui::{Key, Ui};

use super::Dialog;
use crate::{
    gui::{
        files::{Errand, UsePath},
        play::{MoveRequested, Source},
        shell::Shell,
        slots::{DeleteSlot, SaveSlot},
        study::Study,
        theme::GAP,
        widgets::{self, Focus, button, primary, say},
        words,
    },
    rules::{Action, Colour},
    storage::Slot,
    text::{Text, tr},
};

pub(in crate::gui) enum Question {
    Overwrite(Slot),
    Delete(Slot),
    Resign(Colour),
    /// This colour offers it.
    Draw(Colour),
    DeleteMoves,
    ReplaceFile(Errand, PathBuf),
}

impl Question {
    /// Its message has the attributes `body` and `yes`.
    fn words(&self, attribute: &str, text: &Text) -> String {
        let (key, subject) = match self {
            Self::Overwrite(slot) => ("ask-overwrite", slot.number().to_string()),
            Self::Delete(slot) => ("ask-delete", slot.number().to_string()),
            Self::Resign(colour) => ("ask-resign", text.colour(!*colour)),
            Self::Draw(colour) => ("ask-draw", text.colour(*colour)),
            Self::DeleteMoves => ("ask-delete-moves", String::new()),
            Self::ReplaceFile(_, path) => ("ask-replace", words::file(path)),
        };
        tr!(text, &format!("{key}{attribute}"), subject)
    }

    pub(super) fn title(&self, text: &Text) -> String {
        self.words("", text)
    }

    pub(super) fn show(
        &self,
        ui: &mut Ui,
        requests: &mut MessageWriter<MoveRequested>,
        study: Option<&mut Study>,
        shell: &mut Shell,
    ) {
        let text = shell.text();
        say(ui, self.words(".body", text));
        ui.add_space(GAP);
        let (no, yes) = ui.columns_const(|[left, right]| {
            (
                button(left, tr!(text, "cancel")).clicked(),
                primary(right, self.words(".yes", text)).by_default().clicked(),
            )
        });
        if no || yes {
            shell.close();
        }
        match self {
            _ if !yes => {}
            Self::Overwrite(slot) => shell.send(SaveSlot(*slot)),
            Self::Delete(slot) => shell.send(DeleteSlot(*slot)),
            Self::Resign(colour) => _ = requests.write(MoveRequested(Action::Resign(*colour), Source::Person)),
            Self::Draw(_) => _ = requests.write(MoveRequested(Action::AgreeDraw, Source::Person)),
            Self::DeleteMoves => study.into_iter().for_each(Study::delete),
            Self::ReplaceFile(errand, path) => shell.send(UsePath(*errand, path.clone())),
        }
    }
}

pub(super) fn message(ui: &mut Ui, message: &str, shell: &mut Shell) {
    say(ui, message.to_owned());
    ui.add_space(GAP);
    if primary(ui, tr!(shell.text(), "ok")).by_default().clicked() {
        shell.close();
    }
}

pub(super) fn type_path(ui: &mut Ui, errand: Errand, typed: &mut String, shell: &mut Shell) {
    let text = shell.text();
    say(ui, tr!(text, "no-dialog"));
    let field = widgets::text_field(ui, typed, tr!(text, "path-hint"));
    let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    field.by_default();
    if (primary(ui, tr!(text, "ok")).clicked() || is_entered) && !typed.trim().is_empty() {
        let typed = typed.trim().trim_matches(['"', '\'']);
        let in_home = typed.strip_prefix("~/").zip(std::env::home_dir()).map(|(rest, home)| home.join(rest));
        let path = in_home.unwrap_or_else(|| typed.into());
        shell.close();
        if matches!(errand, Errand::SaveAs | Errand::Diagram) && errand.complete(&path).exists() {
            shell.open(Dialog::replace_file(errand, &path));
        } else {
            shell.send(UsePath(errand, path));
        }
    }
}
