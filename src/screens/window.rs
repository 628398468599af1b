//! The whole window: a screen, the dialog over it, and the notices over that.

use egui::Ui;

use super::{
    View, dialogs, drill, editor, focus_ring, friend_strip, overlay, play, practice, shortcuts, study, title,
    view::Intents,
};
use crate::{
    app::{Intent, Screen, Session},
    text::Text,
};

pub(crate) fn show(ui: &mut Ui, view: &View) -> Vec<Intent> {
    overlay::write_warning(ui, view);
    let session = view.session;
    let mut intents = friend_strip::show(ui, view);
    intents.extend(match (session.screen(), session.study(), session.practice()) {
        (Screen::Play, ..) => play::show(ui, view),
        (Screen::Study, Some(study), _) => study::show(ui, view, study),
        (Screen::Practice, _, Some(practice)) => practice::show(ui, view, practice),
        (Screen::Drill, ..) if let Some(drill) = session.drill() => drill::show(ui, view, drill),
        (Screen::Editor, ..) => editor::show(ui, view),
        _ => title::show(ui, view),
    });
    intents.extend(dialogs::show(ui.ctx(), view));
    overlay::notice(ui.ctx(), view);
    focus_ring::show(ui.ctx(), view);
    intents.extend(shortcuts::common_keys(ui, view));
    let Intents(intents) = intents;
    intents
}

/// A record's name is in the title, with a star while it has unsaved changes.
pub(crate) fn window_title(session: &Session, text: &Text) -> String {
    let names = text.names(session.profiles());
    match session.study_on_screen() {
        Some(study) if study.is_edited() => format!("{}* - Tengen", names.study_name(study, session.places())),
        Some(study) => format!("{} - Tengen", names.study_name(study, session.places())),
        None => "Tengen".into(),
    }
}
