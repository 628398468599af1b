//! Setting up a position.

use egui::Ui;

use super::{
    View,
    board::{self, Picture, Steering},
    keys::rewind_pressed,
    theme::Palette,
    top_bar, transforms,
    view::Intents,
    widgets::{self, button, button_if, drop_down, note, segments},
};
use crate::{
    app::{EditorCommand, NavigationCommand, Rewind, Tab},
    records::Record,
    rules::{Board, Colour, Game, Rule, TimeControl},
    text::{board_size, tr},
};

pub(super) fn show(ui: &mut Ui, view: &View) -> Intents {
    let mut intents = Intents::default();
    let editor = view.session.editor();
    let game = editor.game();
    widgets::side_panel(ui, |ui| {
        top_bar::show(ui, view, &mut intents);
        let room = widgets::footer(ui, 2, |ui| buttons(ui, view, game.as_ref(), &mut intents));
        widgets::scrolling(ui, room.height(), |ui| {
            tools(ui, view, &mut intents);
            if game.is_none() {
                ui.colored_label(Palette::of(ui).danger, tr!(view.text, "editor-over"));
            }
        });
    });
    if let Some(rewind) = rewind_pressed(ui) {
        intents.push(EditorCommand::Rewind(rewind));
    }
    let position = editor.position();
    let hand = Some(editor.tool().unwrap_or(position.to_move));
    let picture = Picture {
        board: &position.board,
        moves: &[],
        is_unnumbered: false,
        finish: None,
        hand,
        steering: Steering::Arrows,
    };
    intents.extend(board::show(ui, view, &picture, |marks| marks.forbidden(position)));
    intents
}

fn tools(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let text = view.text;
    let editor = view.session.editor();
    let position = editor.position();
    ui.heading(tr!(text, "set-up"));
    note(ui, tr!(text, "editor-help"));
    let tools = [
        (None, tr!(text, "editor-alternate")),
        (Some(Colour::Black), text.colour(Colour::Black)),
        (Some(Colour::White), text.colour(Colour::White)),
    ];
    if let Some(tool) = segments(ui, editor.tool(), tools) {
        intents.push(EditorCommand::Tool(tool));
    }
    note(ui, tr!(text, "editor-to-move"));
    if let Some(colour) = segments(ui, position.to_move, Colour::BOTH.map(|colour| (colour, text.colour(colour)))) {
        intents.push(EditorCommand::ToMove(colour));
    }
    note(ui, tr!(text, "transforms"));
    if let Some(transform) = transforms::show(ui, text) {
        intents.push(EditorCommand::Transform(transform));
    }
    let label = tr!(text, "rule");
    note(ui, &label);
    if let Some(rule) = drop_down(ui, &label, position.rule, Rule::OFFERED, |rule| text.rule(rule)) {
        intents.push(EditorCommand::Rule(rule));
    }
    let label = tr!(text, "board");
    note(ui, &label);
    let sizes = Board::MIN_SIZE..=Board::MAX_SIZE;
    if let Some(size) = drop_down(ui, &label, position.board.size(), sizes, board_size) {
        intents.push(EditorCommand::Size(size));
    }
}

/// `game` is `None` if the position is finished.
fn buttons(ui: &mut Ui, view: &View, game: Option<&Game>, intents: &mut Intents) {
    let text = view.text;
    let editor = view.session.editor();
    ui.spacing_mut().button_padding.x = 4.0;
    ui.columns_const(|[left, middle, right]| {
        if button_if(left, editor.can_rewind(Rewind::Undo), tr!(text, "undo-edit")).clicked() {
            intents.push(EditorCommand::Rewind(Rewind::Undo));
        }
        if button_if(middle, editor.can_rewind(Rewind::Redo), tr!(text, "redo-edit")).clicked() {
            intents.push(EditorCommand::Rewind(Rewind::Redo));
        }
        if button(right, tr!(text, "editor-clear")).clicked() {
            intents.push(EditorCommand::Clear);
        }
    });
    ui.columns_const(|[left, right]| {
        if button_if(left, game.is_some(), tr!(text, "play-on")).clicked() {
            intents.push(NavigationCommand::PlayOn);
        }
        if button_if(right, game.is_some(), tr!(text, "analyse")).clicked()
            && let Some(game) = game
        {
            intents.push(NavigationCommand::Study(Box::new(Record::of_game(game, TimeControl::None)), Tab::Analysis));
        }
    });
}
