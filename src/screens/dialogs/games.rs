//! Choosing one of many games, by its picture or by search.

use egui::{CornerRadius, Key, Modifiers, Rect, Response, RichText, Sense, Ui, WidgetInfo, WidgetType, pos2, vec2};

use super::encoding;
use crate::{
    app::{Confirmation, Dialog, FileCommand, FileError, GameList, ListOrigin, ListedGame, Study},
    records::Record,
    screens::{
        View,
        board::miniature,
        keys::pressed,
        theme::{self, GAP, Palette, RADIUS, ROW, TARGET, icon},
        view::Intents,
        widgets::{self, Button, Focus, note},
    },
    text::{Text, file_name, tr},
};

const ROW_HEIGHT: f32 = 72.0;
const ROW_GAP: f32 = 6.0;
const PICTURE_WIDTH: f32 = 88.0;
/// For the result and the time.
const RIGHT_WIDTH: f32 = 230.0;
const CONTINUE_WIDTH: f32 = 112.0;
const ENCODING_WIDTH: f32 = 240.0;

pub(super) fn title(list: &GameList, text: &Text) -> String {
    match list.origin() {
        ListOrigin::File(path) => file_name(path),
        ListOrigin::MyGames => tr!(text, "my-games"),
        ListOrigin::Clipboard => tr!(text, "pasted"),
    }
}

pub(super) fn show(ui: &mut Ui, view: &View, list: &GameList, height: f32, intents: &mut Intents) {
    let text = view.text;
    let bottom = ui.cursor().top() + height;
    if !list.unreadable().is_empty() {
        unreadable_files(ui, text, list, intents);
    }
    if list.games().is_empty() {
        ui.label(tr!(text, "no-games"));
        return;
    }
    match list.games()[0].source.as_ref().filter(|_| matches!(list.origin(), ListOrigin::File(_))) {
        Some(source) => {
            ui.horizontal(|ui| {
                ui.allocate_ui(vec2(ui.available_width() - ENCODING_WIDTH, TARGET), |ui| {
                    search(ui, view, list, intents)
                });
                ui.scope(|ui| encoding::choose(ui, text, source, intents))
                    .response
                    .on_hover_text(tr!(text, "encoding.about"));
            });
        }
        None => search(ui, view, list, intents),
    }
    let found = list.found().len();
    let all = list.games().len();
    note(ui, if found == all { tr!(text, "games-all", all) } else { tr!(text, "games-found", found, all) });
    // The height is that of the whole list, so that the dialog does not jump while the player types.
    let whole = all.min(7) as f32 * (ROW_HEIGHT + ROW_GAP) - ROW_GAP;
    let height = (bottom - ui.cursor().top()).clamp(ROW_HEIGHT, whole);
    ui.spacing_mut().item_spacing.y = ROW_GAP;
    widgets::rows(ui, height, ROW_HEIGHT, found, |ui, place| game_row(ui, view, list, list.found()[place], intents));
}

fn search(ui: &mut Ui, view: &View, list: &GameList, intents: &mut Intents) {
    let mut query = list.query().to_owned();
    let label = tr!(view.text, "search-hint");
    let field = widgets::text_field(ui, &label, &mut query, &label);
    let is_entered = widgets::is_entered(&field);
    if field.by_default().changed() {
        let found = view.names().search(list.games(), &query);
        intents.push(FileCommand::Search { query, found });
    }
    if let Some(&first) = list.found().first().filter(|_| is_entered) {
        intents.push(FileCommand::PickGame(first));
    }
}

fn game_row(ui: &mut Ui, view: &View, list: &GameList, index: usize, intents: &mut Intents) {
    let can_delete = *list.origin() == ListOrigin::MyGames;
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    let row = ui.interact(rect, ui.id().with(index), Sense::click());
    let words_end = rect.right() - if can_delete { TARGET + 2.0 * GAP } else { 2.0 * GAP };
    let can_continue = list.games()[index].unfinished.is_some();
    paint_row(ui, view, list, index, &row, if can_continue { words_end - CONTINUE_WIDTH - GAP } else { words_end });
    if can_continue {
        let corner = pos2(words_end - CONTINUE_WIDTH, rect.center().y - TARGET / 2.0);
        let place = egui::UiBuilder::new().id_salt(("continue", index));
        let place = place.max_rect(Rect::from_min_size(corner, vec2(CONTINUE_WIDTH, TARGET)));
        if Button::new(tr!(view.text, "continue")).primary().show(&mut ui.new_child(place)).clicked() {
            intents.push(FileCommand::ContinueGame(index));
        }
    }
    if row.clicked() {
        intents.push(FileCommand::PickGame(index));
    }
    if can_delete {
        let corner = Rect::from_min_size(pos2(words_end + GAP, rect.center().y - TARGET / 2.0), vec2(TARGET, TARGET));
        let delete = Button::icon_only(icon::TRASH, tr!(view.text, "delete-game", number = index + 1)).destructive();
        let is_clicked =
            delete.show(&mut ui.new_child(egui::UiBuilder::new().id_salt(index).max_rect(corner))).clicked();
        if is_clicked || (row.has_focus() && pressed(ui, Modifiers::NONE, Key::Delete)) {
            intents.push(FileCommand::DeleteGame(index));
        }
    }
}

/// The players over the conditions, and on the right the result over the time.
fn paint_row(ui: &Ui, view: &View, list: &GameList, index: usize, row: &Response, words_end: f32) {
    let palette = Palette::of(ui);
    let names = view.names();
    let game = &list.games()[index];
    let ListedGame { record, source, .. } = game;
    let is_own_list = *list.origin() == ListOrigin::MyGames;
    let is_open = source.is_some() && view.session.study().and_then(Study::source) == source.as_ref();
    let fill = match (is_open, row.contains_pointer()) {
        (_, true) => palette.control,
        (true, false) => palette.wash,
        (false, false) => palette.card,
    };
    ui.painter().rect_filled(row.rect, RADIUS, fill);
    let picture = row.rect.with_max_x(row.rect.left() + PICTURE_WIDTH);
    let corners = CornerRadius { nw: RADIUS, sw: RADIUS, ..Default::default() };
    miniature::paint(ui.painter(), picture, corners, &record.view(record.end()).board, view.pictures);

    let players = names.versus(record, "");
    let facts = view.text.record_facts(record);
    let facts = if is_own_list { facts } else { format!("#{} · {facts}", index + 1) };
    let unfinished = || if is_own_list { tr!(view.text, "result-unfinished") } else { String::new() };
    let result = names.record_result(record).unwrap_or_else(unfinished);
    let when = view.text.when_played(game, view.session.moment().timestamp);
    let label = format!("{players}, {result}, {facts}, {when}");
    row.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &label));

    let left = picture.right() + 14.0;
    let line = |middle: f32, start: RichText, end: RichText| {
        let end = widgets::one_line_galley(ui, end, RIGHT_WIDTH);
        let start = widgets::one_line_galley(ui, start, words_end - left - end.size().x - GAP);
        ui.painter().galley(pos2(left, middle - start.size().y / 2.0), start, palette.text);
        ui.painter().galley(pos2(words_end - end.size().x, middle - end.size().y / 2.0), end, palette.text);
    };
    let middle = row.rect.center().y;
    line(middle - 11.0, theme::strong(players), RichText::new(result).color(result_colour(ui, view, record)));
    line(middle + 12.0, RichText::new(facts).small().weak(), RichText::new(when).small().weak());
}

fn result_colour(ui: &Ui, view: &View, record: &Record) -> egui::Color32 {
    let palette = Palette::of(ui);
    let Some(result) = &record.details.result else { return palette.faint };
    match result.winner.zip(view.session.own_colour(record)) {
        Some((winner, own)) if winner == own => palette.good,
        Some(_) => palette.danger,
        None => palette.text,
    }
}

fn unreadable_files(ui: &mut Ui, text: &Text, list: &GameList, intents: &mut Intents) {
    let errors = list.unreadable();
    widgets::card(ui, Some(Palette::of(ui).danger), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        widgets::say(ui, tr!(text, "files-unreadable", count = errors.len()));
        let height = (errors.len() as f32).min(2.5) * ROW;
        widgets::list(ui, height, errors.len(), None, |ui, index| {
            ui.horizontal(|ui| unreadable_file(ui, text, list, &errors[index], intents));
        });
    });
}

fn unreadable_file(ui: &mut Ui, text: &Text, list: &GameList, error: &FileError, intents: &mut Intents) {
    let file = file_name(&error.path);
    let sentence = tr!(text, "files-unreadable.one", file, cause = text.cause(&error.cause));
    widgets::one_line(ui, RichText::new(sentence).small().weak(), ui.available_width() - TARGET - GAP);
    if list.may_delete_file(&error.path) {
        widgets::right_to_left(ui, |ui| {
            if Button::icon_only(icon::TRASH, tr!(text, "delete-file", file)).destructive().show(ui).clicked() {
                intents.push(Dialog::Confirm(Confirmation::DeleteUnreadable(error.path.clone())));
            }
        });
    }
}
