//! The dialogs. They form a stack, of which the top one is drawn.

mod details;
mod help;
mod menu;
mod new_game;
mod picker;
mod prompts;
mod puzzles;
mod records;
mod settings;

use std::path::Path;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContext, EguiPrimaryContextPass,
    egui::{self, Color32, RichText, Ui},
};
pub(super) use new_game::players_on_offer;
pub(in crate::gui) use picker::Picker;
pub(in crate::gui) use prompts::Question;
pub(super) use settings::board_switches;

use super::{
    Layer,
    slot_cards::{Purpose, SlotCards},
};
use crate::{
    coach::PuzzleKind,
    gui::{
        art::Art,
        files::Errand,
        locale::Locale,
        play::{MoveHistory, MoveRequested},
        shell::{Dialogs, Screen, Shell},
        store::{DataFolder, Stored},
        study::Study,
        theme::{self, Palette},
        widgets::{self, Focus},
    },
    rules::{Game, TimeControl},
    storage::{Progress, Settings, Statistics},
    text::{Text, tr},
};

pub(in crate::gui) enum Dialog {
    Menu,
    NewGame(Box<new_game::Form>),
    Slots(Purpose),
    Settings(settings::Page),
    HowToPlay,
    Keys,
    Puzzles(PuzzleKind),
    Records,
    Picker(Picker),
    Details,
    Confirm(Question),
    /// In place of the system's file dialog.
    TypePath(Errand, String),
    Message(String),
}

impl Dialog {
    /// `from` is a game to play on from.
    pub fn new_game(settings: &Settings, from: Option<(Game, TimeControl)>) -> Self {
        Self::NewGame(Box::new(new_game::Form::new(settings.new_game, from)))
    }

    pub fn replace_file(errand: Errand, path: &Path) -> Self {
        Self::Confirm(Question::ReplaceFile(errand, errand.complete(path)))
    }

    fn title_and_width(&self, text: &Text) -> (String, f32) {
        match self {
            Self::Menu => (tr!(text, "menu"), 270.0),
            Self::NewGame(form) => (form.title(text), 600.0),
            Self::Slots(Purpose::Save) => (tr!(text, "slots-save"), 560.0),
            Self::Slots(Purpose::Load) => (tr!(text, "slots-load"), 560.0),
            Self::Settings(_) => (tr!(text, "settings"), 540.0),
            Self::HowToPlay => (tr!(text, "how-to-play"), 580.0),
            Self::Keys => (tr!(text, "keys"), 660.0),
            Self::Puzzles(_) => (tr!(text, "puzzles"), 620.0),
            Self::Records => (tr!(text, "records"), 480.0),
            Self::Picker(picker) => (picker.title.clone(), 640.0),
            Self::Details => (tr!(text, "details"), 500.0),
            Self::Confirm(question) => (question.title(text), 400.0),
            Self::TypePath(errand, _) => (errand.title(text), 500.0),
            Self::Message(_) => (tr!(text, "message"), 480.0),
        }
    }
}

/// What the dialogs look at or change.
#[derive(SystemParam)]
struct Subjects<'w> {
    screen: Res<'w, State<Screen>>,
    history: Res<'w, MoveHistory>,
    requests: MessageWriter<'w, MoveRequested>,
    study: Option<ResMut<'w, Study>>,
    statistics: Res<'w, Stored<Statistics>>,
    progress: Res<'w, Stored<Progress>>,
    home: Res<'w, DataFolder>,
    locale: Res<'w, Locale>,
    art: Res<'w, Art>,
    cards: SlotCards<'w>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Dialog));
}

fn show(mut context: Single<&mut EguiContext>, mut dialogs: ResMut<Dialogs>, mut subjects: Subjects, mut shell: Shell) {
    let (ctx, depth, text) = (context.get_mut(), dialogs.0.len(), shell.text());
    let Some(dialog) = dialogs.0.last_mut() else { return };
    let ((title, width), palette, window) =
        (dialog.title_and_width(text), Palette::in_context(ctx), ctx.viewport_rect());
    let frame = egui::Frame::popup(&ctx.global_style()).fill(palette.panel).corner_radius(14).inner_margin(22);
    let id = egui::Id::new((std::mem::discriminant(dialog), depth));
    let modal = egui::Modal::new(id).frame(frame).backdrop_color(Color32::from_black_alpha(205));
    let shown = modal.area(egui::Modal::default_area(id).fade_in(false)).show(ctx, |ui| {
        ui.set_width(width.min(window.width() - 76.0));
        let corner = ui.heading(RichText::new(title)).rect.with_max_x(ui.max_rect().right());
        ui.add_space(theme::GAP / 2.0);
        let (height, shell) = (window.height() - 122.0, &mut shell);
        match dialog {
            Dialog::Slots(purpose) => subjects.cards.show(ui, height, *purpose, shell),
            Dialog::NewGame(form) => form.show(ui, height, &subjects.statistics, &subjects.art, shell),
            Dialog::Picker(picker) => picker.show(ui, height, shell),
            _ => widgets::scrolling(ui, height, |ui| body(ui, dialog, &mut subjects, shell)),
        }
        // Last, so that it comes last for the Tab key.
        close_button(ui, corner, text)
    });
    if shown.inner || (shown.backdrop_response.clicked() && !shown.any_popup_open) {
        shell.close();
    }
}

fn body(ui: &mut Ui, dialog: &mut Dialog, subjects: &mut Subjects, shell: &mut Shell) {
    match dialog {
        Dialog::Menu => menu::show(ui, *subjects.screen.get(), subjects.history.is_started, shell),
        Dialog::Settings(page) => settings::show(ui, page, &subjects.locale, &subjects.home, shell),
        Dialog::HowToPlay => help::how_to_play(ui, shell),
        Dialog::Keys => help::keys(ui, shell),
        Dialog::Puzzles(kind) => puzzles::show(ui, kind, &subjects.progress, shell),
        Dialog::Records => records::show(ui, subjects.study.is_some(), shell),
        Dialog::Details => subjects.study.iter_mut().for_each(|study| details::show(ui, study, shell)),
        Dialog::Confirm(question) => question.show(ui, &mut subjects.requests, subjects.study.as_deref_mut(), shell),
        Dialog::TypePath(errand, path) => prompts::type_path(ui, *errand, path, shell),
        Dialog::Message(message) => prompts::message(ui, message, shell),
        Dialog::Slots(_) | Dialog::NewGame(_) | Dialog::Picker(_) => {}
    }
}

fn close_button(ui: &mut Ui, title_row: egui::Rect, text: &Text) -> bool {
    let rect = egui::Rect::from_center_size(
        title_row.right_center() - egui::vec2(12.0, 0.0),
        egui::Vec2::splat(theme::TARGET),
    );
    let (response, palette) =
        (ui.interact(rect, ui.id().with("close"), egui::Sense::click()).named(tr!(text, "close")), Palette::of(ui));
    ui.painter().rect_filled(
        rect,
        theme::RADIUS,
        if response.hovered() { palette.hover } else { Color32::TRANSPARENT },
    );
    ui.painter().text(
        rect.center(),
        egui::Align2::CENTER_CENTER,
        "×",
        egui::FontId::proportional(theme::HEADING),
        palette.faint,
    );
    response.clicked()
}
