//! A few of the games that got to the position, and the way to all of them.

use egui::{Align, RichText, Ui, vec2};

use crate::{
    app::LibraryCommand,
    library::{Exploration, GameSummary},
    screens::{
        view::Intents,
        widgets::{button, note, paint_cell, painted_row},
    },
    text::{Text, one_line, tr},
};

const MOST_SHOWN: usize = 5;
const ROW_HEIGHT: f32 = 42.0;
const RESULT_WIDTH: f32 = 40.0;

pub(super) fn show(ui: &mut Ui, text: &Text, found: &Exploration, intents: &mut Intents) {
    if found.games.is_empty() {
        return;
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let has_all = found.games.len() == found.results.games;
        note(ui, if has_all { tr!(text, "explorer-games") } else { tr!(text, "explorer-games.some") });
        for game in found.games.iter().take(MOST_SHOWN) {
            game_row(ui, text, game, intents);
        }
    });
    let count = found.results.games;
    if count > MOST_SHOWN && button(ui, tr!(text, "explorer-games.all", count)).clicked() {
        intents.push(LibraryCommand::FindPosition);
    }
}

fn game_row(ui: &mut Ui, text: &Text, game: &GameSummary, intents: &mut Intents) {
    let row = painted_row(ui, ROW_HEIGHT, &text.game_summary(game));
    let (upper, lower) = row.rect.shrink2(vec2(6.0, 3.0)).split_top_bottom_at_fraction(0.5);
    let (players, result) = upper.split_left_right_at_x(upper.right() - RESULT_WIDTH);
    let mut facts = vec![one_line(&game.date), tr!(text, "move-count", count = game.moves), one_line(&game.event)];
    facts.retain(|fact| !fact.is_empty());
    paint_cell(ui, players, Align::Min, RichText::new(text.players_of(game)).small());
    paint_cell(ui, result, Align::Max, RichText::new(text.short_result(game)).small());
    paint_cell(ui, lower, Align::Min, RichText::new(facts.join(" · ")).small().weak());
    if row.clicked() {
        intents.push(LibraryCommand::OpenGame(game.id));
    }
}
