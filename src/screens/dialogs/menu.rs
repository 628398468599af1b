//! The one menu, behind Escape: what can be done on this screen, and beside that where else to go.

use egui::{Color32, RichText, Ui, WidgetInfo, WidgetType, vec2};

use crate::{
    app::{
        Confirmation, Dialog, DistantCommand, Event, FileCommand, Intent, MatchCommand, NavigationCommand, Offer,
        Rewind, Screen, ShareForm, SlotPurpose, Study, StudyCommand, Tab,
    },
    rules::{Action, Rule},
    screens::{
        View,
        study::saving::{save_as, share},
        switches::board_switches,
        theme::{self, GAP, Palette, icon},
        view::Intents,
        widgets::{Focus, note, primary},
    },
    text::tr,
};

const COLUMN_WIDTH: f32 = 250.0;
const ENTRY_HEIGHT: f32 = 32.0;

pub(super) fn width(view: &View) -> f32 {
    if matches!(view.session.screen(), Screen::Play | Screen::Study) { 2.0 * COLUMN_WIDTH + GAP } else { COLUMN_WIDTH }
}

pub(super) fn show(ui: &mut Ui, view: &View, intents: &mut Intents) {
    if primary(ui, tr!(view.text, "resume")).by_default().clicked() {
        intents.push(NavigationCommand::Close);
    }
    if view.session.is_clock_running(view.game) {
        note(ui, tr!(view.text, "clocks-run-on"));
    }
    ui.add_space(GAP / 2.0);
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = ENTRY_HEIGHT;
    let study = view.session.study_on_screen();
    if study.is_none() && view.session.screen() != Screen::Play {
        elsewhere(&mut Column { ui, intents }, view);
        return;
    }
    ui.columns_const(|[left, right]| {
        match study {
            Some(study) => this_record(&mut Column { ui: left, intents }, view, study),
            None => this_game(&mut Column { ui: left, intents }, view),
        }
        Column { ui: right, intents }.heading("Tengen".into());
        elsewhere(&mut Column { ui: right, intents }, view);
    });
    ui.add_space(GAP);
    ui.separator();
    egui::Frame::new().inner_margin(vec2(GAP, 0.0)).show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0 * GAP;
        ui.horizontal_wrapped(|ui| board_switches(ui, view, intents));
    });
}

fn this_game(column: &mut Column, view: &View) {
    let View { text, game, .. } = *view;
    column.heading(tr!(text, "menu-this-game"));
    column.opens(icon::FLOPPY_DISK, tr!(text, "save"), Dialog::Slots(SlotPurpose::Save));
    if column.closes(icon::EXPORT, tr!(text, "save-as"), true) {
        column.intents.push(FileCommand::SaveCopy(view.game_record()));
    }
    if column.closes(icon::COPY, tr!(text, "share"), true) {
        let record = *view.game_record();
        let end = record.end();
        column.intents.push(Dialog::Share(ShareForm::new(record, end)));
    }
    if column.closes(icon::MAGNIFYING_GLASS, tr!(text, "analyse"), game.allows_help()) {
        column.intents.push(NavigationCommand::Study(view.game_record(), Tab::Analysis));
    }
    let may_pass = game.is_persons_turn() && game.state().check(Action::Pass).is_ok();
    if game.state().rule() == Rule::Renju && column.closes(icon::SKIP_FORWARD, tr!(text, "pass"), may_pass) {
        column.intents.push(game.request_by(game.local_seat(), Action::Pass));
    }
    if game.distant().is_some() {
        with_friend(column, view);
    }
    let has_opponent = !game.awaits_friend();
    let may_end =
        !game.is_over() && game.save().has_person() && has_opponent && !view.session.is_behind_its_ending(game);
    let may_offer_draw = if game.distant().is_some() { game.may_offer(Offer::Draw) } else { may_end };
    if column.closes(icon::HANDSHAKE, tr!(text, "offer-draw"), may_offer_draw) {
        column.intents.push(MatchCommand::OfferDraw);
    }
    if column.destroys(icon::FLAG, tr!(text, "resign"), may_end) {
        column.intents.push(Dialog::Confirm(Confirmation::Resign(game.local_seat())));
    }
}

fn with_friend(column: &mut Column, view: &View) {
    let View { text, game, .. } = *view;
    if game.allows_help() && !game.is_over() {
        if column.closes(icon::LIGHTBULB, tr!(text, "ask-friend.end-help"), game.is_connected()) {
            column.intents.push(DistantCommand::Do(Event::EndHelp));
        }
    } else if column.closes(icon::LIGHTBULB, tr!(text, "ask-friend.allow-help"), game.may_offer(Offer::Help)) {
        column.intents.push(DistantCommand::Do(Event::Offer(Offer::Help)));
    }
    // It would stop the player's own clock.
    let is_on_the_clock = game.is_persons_turn() && view.session.is_clock_running(game);
    if column.closes(icon::PLUGS, tr!(text, "disconnect"), view.session.link().is_running() && !is_on_the_clock) {
        column.intents.push(DistantCommand::Disconnect);
    }
}

fn this_record(column: &mut Column, view: &View, study: &Study) {
    let text = view.text;
    column.heading(tr!(text, "menu-this-record"));
    for (sign, label, rewind) in [
        (icon::ARROW_U_UP_LEFT, tr!(text, "undo-edit"), Rewind::Undo),
        (icon::ARROW_U_UP_RIGHT, tr!(text, "redo-edit"), Rewind::Redo),
    ] {
        if column.closes(sign, label, study.can_rewind(rewind)) {
            column.intents.push(StudyCommand::Rewind(rewind));
        }
    }
    if column.closes(icon::GIT_MERGE, tr!(text, "promote"), study.is_in_variation()) {
        column.intents.push(StudyCommand::Promote);
    }
    if column.destroys(icon::TRASH, tr!(text, "delete-moves"), study.line().index() > 0) {
        column.intents.push(StudyCommand::Delete);
    }
    column.opens(icon::BARBELL, tr!(text, "drill-setup"), Dialog::Drill(Default::default()));
    if column.closes(icon::INFO, tr!(text, "details"), true) {
        column.intents.push(Dialog::Details);
    }
    if column.closes(icon::PENCIL_SIMPLE, tr!(text, "edit-position"), true) {
        column.intents.push(NavigationCommand::EditPosition);
    }
    if column.closes(icon::EXPORT, tr!(text, "save-as"), true) {
        save_as(text, study, column.intents);
    }
    if column.closes(icon::COPY, tr!(text, "share"), true) {
        share(text, study, column.intents);
    }
    if study.list().is_some() && column.closes(icon::LIST_BULLETS, tr!(text, "other-games"), true) {
        column.intents.push(FileCommand::OtherGames);
    }
    if column.closes(icon::X, tr!(text, "close-record"), true) {
        column.intents.push(NavigationCommand::CloseStudy);
    }
}

fn elsewhere(column: &mut Column, view: &View) {
    let text = view.text;
    if view.session.screen() != Screen::Play && view.game.is_started() {
        column.opens(icon::PLAY, tr!(text, "back-to-game"), NavigationCommand::Go(Screen::Play));
    }
    column.opens(icon::PLUS, tr!(text, "new-game"), NavigationCommand::NewGame);
    column.opens(icon::SQUARES_FOUR, tr!(text, "load"), Dialog::Slots(SlotPurpose::Load));
    column.opens(icon::CLOCK_COUNTER_CLOCKWISE, tr!(text, "my-games"), FileCommand::MyGames);
    column.opens(icon::CHART_LINE_UP, tr!(text, "progress"), Dialog::Progress);
    column.opens(icon::FOLDER_OPEN, tr!(text, "records"), Dialog::Records);
    if view.session.screen() == Screen::Study || view.game.state().rule() == Rule::Renju {
        column.opens(icon::BOOK_OPEN, tr!(text, "openings"), Dialog::Openings(Default::default()));
    }
    column.opens(icon::GEAR_SIX, tr!(text, "settings"), Dialog::Settings(Default::default()));
    column.opens(icon::HOUSE, tr!(text, "title-screen"), NavigationCommand::Go(Screen::Title));
    column.opens(icon::SIGN_OUT, tr!(text, "quit"), NavigationCommand::Quit);
}

struct Column<'a> {
    ui: &'a mut Ui,
    intents: &'a mut Intents,
}

impl Column<'_> {
    fn heading(&mut self, words: String) {
        let inset = egui::Frame::new().inner_margin(vec2(GAP, GAP / 2.0));
        inset.show(self.ui, |ui| note(ui, words));
    }

    /// An entry whose dialog, if it has one, leads back to the menu.
    fn opens(&mut self, sign: &str, label: String, intent: impl Into<Intent>) {
        if self.entry(sign, label, true, None) {
            self.intents.push(intent);
        }
    }

    /// An entry that closes the menu. It says whether it was pressed.
    fn closes(&mut self, sign: &str, label: String, is_enabled: bool) -> bool {
        let is_pressed = self.entry(sign, label, is_enabled, None);
        self.close_if(is_pressed)
    }

    /// The same for an entry that loses something.
    fn destroys(&mut self, sign: &str, label: String, is_enabled: bool) -> bool {
        let is_pressed = self.entry(sign, label, is_enabled, Some(Palette::of(self.ui).danger));
        self.close_if(is_pressed)
    }

    fn close_if(&mut self, is_pressed: bool) -> bool {
        if is_pressed {
            self.intents.push(NavigationCommand::Close);
        }
        is_pressed
    }

    fn entry(&mut self, sign: &str, label: String, is_enabled: bool, tint: Option<Color32>) -> bool {
        let palette = Palette::of(self.ui);
        let tint = if is_enabled { tint } else { Some(palette.disabled) };
        let sign = RichText::new(sign).font(theme::outlined(theme::LARGE)).color(tint.unwrap_or(palette.faint));
        let words = RichText::new(&label).color(tint.unwrap_or(palette.text));
        let button = egui::Button::new((sign, words, egui::Atom::grow())).frame_when_inactive(false).truncate();
        self.ui.spacing_mut().button_padding = vec2(GAP, 2.0);
        let response = self.ui.add_enabled(is_enabled, button.min_size(vec2(self.ui.available_width(), ENTRY_HEIGHT)));
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, is_enabled, &label));
        response.clicked()
    }
}
