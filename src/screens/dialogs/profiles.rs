//! Choosing, making, naming and deleting profiles.

use egui::Ui;

use crate::{
    app::{Confirmation, Dialog, NameError, NavigationCommand, Occupant, ProfileCommand, ProfileId, ProfilesForm},
    screens::{
        View, opponents,
        theme::{GAP, TARGET, icon},
        view::Intents,
        widgets::{self, Button, Focus, button, note},
    },
    text::{Text, tr},
};

pub(super) fn title(form: &ProfilesForm, text: &Text) -> String {
    match form {
        ProfilesForm::List => tr!(text, "profiles.title"),
        ProfilesForm::Creating(_) => tr!(text, "profile-new"),
        ProfilesForm::Renaming(..) => tr!(text, "profile-name"),
    }
}

pub(super) fn show(ui: &mut Ui, view: &View, form: &ProfilesForm, intents: &mut Intents) {
    match form {
        ProfilesForm::List => list(ui, view, intents),
        ProfilesForm::Creating(typed) => naming(ui, view, None, typed, intents),
        ProfilesForm::Renaming(id, typed) => naming(ui, view, Some(*id), typed, intents),
    }
}

fn turn_to(form: ProfilesForm, intents: &mut Intents) {
    intents.push(NavigationCommand::Update(Dialog::Profiles(form)));
}

fn list(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let text = view.text;
    let profiles = view.session.profiles();
    for id in profiles.ids() {
        ui.push_id(id.0, |ui| row(ui, view, id, intents));
    }
    let is_unnamed = profiles.name(profiles.current()).is_none();
    if is_unnamed && widgets::primary(ui, tr!(text, "profile-name.give")).by_default().clicked() {
        turn_to(ProfilesForm::Renaming(profiles.current(), String::new()), intents);
    }
    if Button::new(tr!(text, "profile-new")).icon(icon::USER_PLUS).show(ui).clicked() {
        turn_to(ProfilesForm::Creating(String::new()), intents);
    }
    note(ui, tr!(text, "profiles.about"));
}

fn row(ui: &mut Ui, view: &View, id: ProfileId, intents: &mut Intents) {
    let text = view.text;
    let profiles = view.session.profiles();
    let name = view.names().listed_profile(id);
    let card = widgets::clickable_card(ui, &name, id == profiles.current(), |ui| {
        ui.horizontal(|ui| {
            opponents::emblem(ui, Occupant::Person, 38.0);
            let width = ui.available_width() - 2.0 * (TARGET + GAP);
            widgets::title_and_remark(ui, &name, &summary(view, id), width);
            if Button::icon_only(icon::PENCIL_SIMPLE, tr!(text, "profile-name.change", name)).show(ui).clicked() {
                turn_to(ProfilesForm::Renaming(id, profiles.name(id).unwrap_or_default().to_owned()), intents);
            }
            let delete = Button::icon_only(icon::TRASH, tr!(text, "profile-delete", name)).destructive();
            if delete.enabled(profiles.may_delete(id)).show(ui).clicked() {
                intents.push(Dialog::Confirm(Confirmation::DeleteProfile(id)));
            }
        });
    });
    if card.response.clicked() {
        intents.push(ProfileCommand::Switch(id));
        intents.push(NavigationCommand::Close);
    }
}

/// The rating, and who comes next on the ladder.
fn summary(view: &View, id: ProfileId) -> String {
    let text = view.text;
    let standing = view.session.statistics().standing(id);
    let next = tr!(text, "profile-next", name = text.occupant(Occupant::of_level(standing.ladder.next())));
    if standing.rating.is_empty() {
        next
    } else {
        format!("{} · {next}", tr!(text, "seat-rating", rating = text.rating(standing.rating.now())))
    }
}

/// `id` is the profile to rename, or `None` for a new one.
fn naming(ui: &mut Ui, view: &View, id: Option<ProfileId>, shown: &str, intents: &mut Intents) {
    let text = view.text;
    let mut typed = shown.to_owned();
    let label = tr!(text, "profile-name");
    let field = widgets::text_field(ui, &label, &mut typed, &label);
    let is_entered = widgets::is_entered(&field);
    field.by_default();
    let checked = view.session.check_name(&typed, id);
    let complaint = checked.as_ref().err().filter(|&&error| error != NameError::Empty);
    // An empty label keeps the buttons in their place.
    let complaint = complaint.map(|&error| text.name_error(error)).unwrap_or_default();
    widgets::complain(ui, complaint);
    let mut is_cancelled = false;
    let mut is_confirmed = false;
    ui.columns_const(|[left, right]| {
        is_cancelled = button(left, tr!(text, "cancel")).clicked();
        is_confirmed = Button::new(tr!(text, "ok")).primary().enabled(checked.is_ok()).show(right).clicked();
    });
    match (checked, id) {
        _ if is_cancelled => turn_to(ProfilesForm::List, intents),
        (Ok(name), Some(id)) if is_confirmed || is_entered => intents.push(ProfileCommand::Rename(id, name)),
        (Ok(name), None) if is_confirmed || is_entered => intents.push(ProfileCommand::Create(name)),
        _ if typed == shown => {}
        (_, Some(id)) => turn_to(ProfilesForm::Renaming(id, typed), intents),
        (_, None) => turn_to(ProfilesForm::Creating(typed), intents),
    }
}
