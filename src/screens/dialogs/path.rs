//! The prompt that stands behind the system's file dialog, and takes a typed path.

use egui::Ui;

use crate::{
    app::{Dialog, FileCommand, NavigationCommand, PathAnswer, PathPrompt},
    screens::{
        view::Intents,
        widgets::{self, Focus, button, primary, say},
    },
    text::{Text, tr},
};

pub(super) fn show(ui: &mut Ui, text: &Text, prompt: &PathPrompt, intents: &mut Intents) {
    say(ui, if prompt.has_system_dialog { tr!(text, "path-or-dialog") } else { tr!(text, "no-dialog") });
    let mut typed = prompt.typed.clone();
    let label = tr!(text, "path-hint");
    let field = widgets::text_field(ui, &label, &mut typed, &label);
    let mut is_entered = widgets::is_entered(&field);
    if field.by_default().changed() {
        intents.push(NavigationCommand::Update(Dialog::Path(PathPrompt { typed: typed.clone(), ..prompt.clone() })));
    }
    ui.columns_const(|[left, right]| {
        if button(left, tr!(text, "cancel")).clicked() {
            intents.push(NavigationCommand::Close);
        }
        if primary(right, tr!(text, "ok")).clicked() {
            is_entered = true;
        }
    });
    if is_entered && !typed.trim().is_empty() {
        intents.push(FileCommand::PathAnswered(Box::new(prompt.request.clone()), PathAnswer::Typed(typed)));
    }
}
