//! Choosing a puzzle by its theme and chapter, or the mistakes that are due.

use egui::{RichText, Ui, UiBuilder};
use strum::IntoEnumIterator;

use crate::{
    app::{Dialog, NavigationCommand, PracticeCommand, Series},
    coach::{PuzzleChapter, PuzzleTheme},
    screens::{
        View,
        theme::{GAP, Palette, ROW, SMALL},
        view::Intents,
        widgets::{self, Focus, note},
    },
    text::tr,
};

const THEMES_WIDTH: f32 = 210.0;
const HEIGHT: f32 = 400.0;
/// What the card of the player's own mistakes takes.
const DECK_HEIGHT: f32 = 70.0;
const ACROSS: f32 = 12.0;

pub(super) fn show(ui: &mut Ui, view: &View, theme: PuzzleTheme, height: f32, intents: &mut Intents) {
    widgets::card(ui, None, |ui| deck(ui, view, intents));
    let (_, room) = ui.allocate_space(egui::vec2(ui.available_width(), HEIGHT.min(height - DECK_HEIGHT)));
    let (left, right) = room.split_left_right_at_x(room.left() + THEMES_WIDTH);
    let list = &mut ui.new_child(UiBuilder::new().id_salt("themes").max_rect(left));
    widgets::scrolling(list, room.height(), |ui| themes(ui, view, theme, intents));

    let ui =
        &mut ui.new_child(UiBuilder::new().id_salt("chapters").max_rect(right.with_min_x(right.left() + 2.0 * GAP)));
    heading(ui, view, theme, intents);
    ui.push_id(theme.to_string(), |ui| {
        widgets::scrolling(ui, room.bottom() - ui.cursor().top(), |ui| {
            for chapter in PuzzleChapter::of(theme) {
                puzzles(ui, view, chapter, intents);
            }
        });
    });
}

/// How many of a theme's puzzles are solved, and how many it has.
fn tally(view: &View, theme: PuzzleTheme) -> (usize, usize) {
    let all: usize = PuzzleChapter::of(theme).map(|chapter| chapter.puzzles.len()).sum();
    (all - view.session.progress().unsolved(theme).count(), all)
}

fn themes(ui: &mut Ui, view: &View, shown: PuzzleTheme, intents: &mut Intents) {
    ui.spacing_mut().item_spacing.y = 2.0;
    for theme in PuzzleTheme::iter() {
        let (done, all) = tally(view, theme);
        let count = RichText::new(format!("{done}/{all}")).weak();
        if widgets::row(ui, theme == shown, view.text.puzzle_theme(theme), count).clicked() {
            intents.push(NavigationCommand::Update(Dialog::Puzzles(theme)));
        }
    }
}

fn heading(ui: &mut Ui, view: &View, theme: PuzzleTheme, intents: &mut Intents) {
    let text = view.text;
    let (done, all) = tally(view, theme);
    widgets::paragraph(ui, tr!(text, &format!("puzzle-{theme}.about")));
    note(ui, tr!(text, "puzzles-solved", done, all));
    if let Some((chapter, index)) = view.session.progress().unsolved(theme).next()
        && widgets::primary(ui, tr!(text, "puzzle-next")).by_default().clicked()
    {
        intents.push(PracticeCommand::Start(Series::Puzzles(chapter), index));
    }
}

/// A button for each puzzle of a chapter.
fn puzzles(ui: &mut Ui, view: &View, chapter: &'static PuzzleChapter, intents: &mut Intents) {
    let text = view.text;
    let progress = view.session.progress();
    let palette = Palette::of(ui);
    let ratings = chapter.puzzles.iter().map(|puzzle| puzzle.rating());
    let least = ratings.clone().min().unwrap_or_default().to_string();
    let most = ratings.max().unwrap_or_default().to_string();
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.add_space(GAP);
    let name = tr!(text, "puzzle-chapter", number = chapter.number);
    note(ui, [name, text.rule(chapter.rule), tr!(text, "puzzle-ratings", least, most)].join("  ·  "));
    let across = ACROSS.max(chapter.puzzles.len() as f32);
    let size = egui::vec2((ui.available_width() / across - 3.0).floor(), ROW);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.spacing_mut().button_padding = egui::Vec2::ZERO;
        ui.spacing_mut().interact_size = size;
        for (index, puzzle) in chapter.puzzles.iter().enumerate() {
            let number = index + 1;
            let (label, state) = if progress.clean.contains(&puzzle.id) {
                (RichText::new("★").color(palette.accent), tr!(text, "practice-clean"))
            } else if progress.solved.contains(&puzzle.id) {
                (RichText::new("✔").color(palette.good), tr!(text, "puzzle-solved"))
            } else {
                (RichText::new(number.to_string()), String::new())
            };
            let name =
                tr!(text, "puzzle-named", chapter = chapter.number, number, rating = puzzle.rating().to_string());
            let button = ui.add_sized(size, egui::Button::new(label.size(SMALL)));
            if button.named(format!("{name}\n{state}").trim_end().to_owned()).clicked() {
                intents.push(PracticeCommand::Start(Series::Puzzles(chapter), index));
            }
        }
    });
}

fn deck(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let text = view.text;
    let progress = view.session.progress();
    let cards: Vec<_> = progress.due(view.session.moment().today).cloned().collect();
    if progress.deck.is_empty() {
        note(ui, tr!(text, "deck-empty"));
    } else if cards.is_empty() {
        note(ui, tr!(text, "deck-resting", count = progress.deck.len()));
    } else if widgets::button(ui, tr!(text, "deck-due", count = cards.len())).clicked() {
        intents.push(PracticeCommand::Start(Series::Mistakes { cards, from_review: false }, 0));
    }
}
