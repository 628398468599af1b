//! Questions and messages.

use egui::Ui;

use crate::{
    app::{Choice, Confirmation, DiskRequest, Harm, Hazard, Message, NavigationCommand},
    rules::Action,
    screens::{
        View,
        theme::GAP,
        view::Intents,
        widgets::{Button, Focus, note, primary, say},
    },
    text::{Argument, file, file_name, tr},
};

/// A question in words. Cancel is always there too.
struct Wording {
    title: String,
    body: String,
    /// The answer that Enter gives.
    expected: (String, Choice),
    /// An answer that loses something, or is seldom wanted.
    alternative: Option<(String, Choice)>,
    names_log: bool,
}

/// Its message has the attributes `body` and `yes`, and `other` if there is a second answer.
fn simple<'a>(view: &View, key: &str, subject: impl Into<Argument<'a>> + Clone) -> Wording {
    let words = |attribute: &str| tr!(view.text, &format!("{key}{attribute}"), subject);
    let expected = (words(".yes"), Choice::Main);
    Wording { title: words(""), body: words(".body"), expected, alternative: None, names_log: false }
}

fn with_other(view: &View, key: &str, subject: &str) -> Wording {
    let other = tr!(view.text, &format!("{key}.other"));
    Wording { alternative: Some((other, Choice::Other)), ..simple(view, key, subject) }
}

fn wording(confirmation: &Confirmation, view: &View) -> Wording {
    let text = view.text;
    let colour = |seat| text.colour_word(view.game.state().colour(seat));
    match confirmation {
        Confirmation::OverwriteSlot(slot) => simple(view, "ask-overwrite", &slot.number().to_string()),
        Confirmation::DeleteSlot(slot) => simple(view, "ask-delete", &slot.number().to_string()),
        Confirmation::Resign(seat) => simple(view, "ask-resign", colour(!*seat)),
        Confirmation::Draw(seat) => simple(view, "ask-draw", colour(*seat)),
        Confirmation::LeaveFriend(_) | Confirmation::LeaveFriendToJoin(_) => {
            let key = if view.game.awaits_friend() { "ask-drop-invitation" } else { "ask-leave-friend" };
            simple(view, key, text.friend_in(view.game.save()))
        }
        Confirmation::DeleteProfile(id) => simple(view, "ask-delete-profile", view.names().listed_profile(*id)),
        Confirmation::DeleteMoves => simple(view, "ask-delete-moves", ""),
        Confirmation::DeleteGame(game) => {
            let when = text.when_played(game, view.session.moment().timestamp);
            let parts = [view.names().versus(&game.record, ""), text.record_facts(&game.record), when];
            let subject = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ");
            simple(view, "ask-delete-game", &subject)
        }
        Confirmation::DeleteUnreadable(path) => simple(view, "ask-delete-file", &file_name(path)),
        Confirmation::AddBook(path) => simple(view, "ask-add-book", &file_name(path)),
        Confirmation::RemoveFromLibrary(source) => simple(view, "ask-remove-source", &file_name(&source.path)),
        Confirmation::SaveOver { request, hazard, .. } => save_over(view, &file_name(&request.path), hazard),
        Confirmation::ReplaceDiagram { path, .. } => simple(view, "ask-replace", &file(path)),
        Confirmation::UnsavedStudy(_) => {
            let name = view
                .session
                .study()
                .map(|study| view.names().study_name(study, view.session.places()))
                .unwrap_or_default();
            with_other(view, "ask-save", &name)
        }
        Confirmation::GameNotKept { error, .. } => {
            Wording { names_log: true, ..with_other(view, "ask-not-kept", &text.write_failure(error)) }
        }
        Confirmation::QuitUnsaved(error) => {
            Wording { names_log: true, ..with_other(view, "ask-quit", &text.write_failure(error)) }
        }
        Confirmation::Failed { request: DiskRequest::SaveRecord(..), error } => {
            let alternative = Some((tr!(text, "save-elsewhere"), Choice::SaveElsewhere));
            Wording { names_log: true, alternative, ..simple(view, "ask-not-saved", &text.write_failure(error)) }
        }
        Confirmation::Failed { error, .. } => {
            Wording { names_log: true, ..simple(view, "ask-retry", &text.write_failure(error)) }
        }
    }
}

/// Enter never gives the answer that loses something.
fn save_over(view: &View, file: &str, hazard: &Hazard) -> Wording {
    let text = view.text;
    let mut body = tr!(text, "ask-save-over.body", file = file.to_owned(), harms = text.harms(&hazard.harms));
    if hazard.can_add {
        body = format!("{body}\n\n{}", tr!(text, "ask-save-over.or-add"));
    }
    let elsewhere = (tr!(text, "save-elsewhere"), Choice::SaveElsewhere);
    let replace = (tr!(text, "ask-save-over.replace"), Choice::Main);
    // Someone who saves one game of many means never to replace them all.
    let is_game_of_many = matches!(hazard.harms[..], [Harm::ChangedOnDisk, Harm::OtherGames(_), ..]);
    let (expected, alternative) = match (hazard.can_add, is_game_of_many) {
        (true, true) => ((tr!(text, "ask-save-over.add"), Choice::Other), Some(elsewhere)),
        (true, false) => ((tr!(text, "ask-save-over.add"), Choice::Other), Some(replace)),
        (false, true) => (elsewhere, None),
        (false, false) => (elsewhere, Some(replace)),
    };
    Wording { title: tr!(text, "ask-save-over"), body, expected, alternative, names_log: false }
}

fn loses_something(confirmation: &Confirmation, choice: Choice) -> bool {
    match confirmation {
        Confirmation::OverwriteSlot(_)
        | Confirmation::DeleteSlot(_)
        | Confirmation::Resign(_)
        | Confirmation::DeleteMoves
        | Confirmation::DeleteGame(_)
        | Confirmation::DeleteProfile(_)
        | Confirmation::DeleteUnreadable(_)
        | Confirmation::RemoveFromLibrary(_)
        | Confirmation::SaveOver { .. }
        | Confirmation::ReplaceDiagram { .. } => choice == Choice::Main,
        Confirmation::UnsavedStudy(_) | Confirmation::GameNotKept { .. } | Confirmation::QuitUnsaved(_) => {
            choice == Choice::Other
        }
        Confirmation::Draw(_)
        | Confirmation::LeaveFriend(_)
        | Confirmation::LeaveFriendToJoin(_)
        | Confirmation::AddBook(_)
        | Confirmation::Failed { .. } => false,
    }
}

pub(super) fn title_and_width(confirmation: &Confirmation, view: &View) -> (String, f32) {
    let Wording { title, alternative, names_log, .. } = wording(confirmation, view);
    (title, if alternative.is_some() || names_log { 500.0 } else { 400.0 })
}

pub(super) fn show(ui: &mut Ui, view: &View, confirmation: &Confirmation, intents: &mut Intents) {
    let Wording { body, expected, alternative, names_log, .. } = wording(confirmation, view);
    say(ui, body);
    if names_log {
        note(ui, tr!(view.text, "log-is-at", log = file(&view.session.places().log_file)));
    }
    ui.add_space(GAP);
    ui.spacing_mut().button_padding.x = 4.0;
    let cancel = (tr!(view.text, "cancel"), None);
    let answer = |(label, choice)| (label, Some(choice));
    let answers: Vec<(String, Option<Choice>)> =
        [alternative.map(answer), Some(cancel), Some(answer(expected))].into_iter().flatten().collect();
    let last = answers.len() - 1;
    ui.columns(answers.len(), |columns| {
        for (index, (ui, (label, choice))) in columns.iter_mut().zip(answers).enumerate() {
            let mut button = Button::new(label);
            if choice.is_some_and(|choice| loses_something(confirmation, choice)) {
                button = button.destructive();
            }
            let response = if index == last { button.primary().show(ui).by_default() } else { button.show(ui) };
            if response.clicked() {
                answer_with(choice, view, confirmation, intents);
            }
        }
    });
}

fn answer_with(choice: Option<Choice>, view: &View, confirmation: &Confirmation, intents: &mut Intents) {
    let Some(choice) = choice else {
        intents.push(NavigationCommand::Close);
        return;
    };
    intents.push(NavigationCommand::Answer(choice));
    let game = view.game;
    match *confirmation {
        Confirmation::Resign(seat) => intents.push(game.request_by(seat, Action::Resign(game.state().colour(seat)))),
        Confirmation::Draw(seat) => intents.push(game.request_by(!seat, Action::AgreeDraw)),
        _ => {}
    }
}

pub(super) fn message(ui: &mut Ui, view: &View, message: &Message, intents: &mut Intents) {
    say(ui, view.text.message(message, view.session.places()));
    ui.add_space(GAP);
    if primary(ui, tr!(view.text, "ok")).by_default().clicked() {
        intents.push(NavigationCommand::Close);
    }
}
