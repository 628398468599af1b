//! The table of the moves that games, books and analyses go on with.

use egui::{Align, Align2, Color32, Id, Rect, RichText, Sense, Ui, vec2};

use crate::{
    app::StudyCommand,
    library::{Exploration, NextMove, Results, Worth, WorthSource},
    rules::{Colour, Point},
    screens::{
        theme::{self, Palette, icon},
        view::Intents,
        widgets::{Button, one_line_galley, paint_cell, painted_row},
    },
    text::{Text, one_line, percent, tr},
};

const ROW_HEIGHT: f32 = 26.0;
/// The rest are folded away, so that the games stay near.
const FIRST_ROWS: usize = 7;

/// Where the parts of a row go.
struct Cells {
    point: Rect,
    games: Rect,
    bar: Rect,
    score: Rect,
    worth: Rect,
}

impl Cells {
    fn of(row: Rect, worth_width: f32) -> Self {
        let row = row.shrink2(vec2(6.0, 0.0));
        let (point, rest) = row.split_left_right_at_x(row.left() + 36.0);
        let (games, rest) = rest.split_left_right_at_x(rest.left() + 54.0);
        let (rest, worth) = rest.split_left_right_at_x(rest.right() - worth_width);
        let (bar, score) = rest.split_left_right_at_x(rest.right() - 44.0);
        Self { point, games, bar: bar.with_min_x(bar.left() + 8.0), score, worth }
    }

    /// For a move that no game has.
    fn label(&self) -> Rect {
        self.games.union(self.score).translate(vec2(4.0, 0.0))
    }
}

pub(super) fn label_of<'a>(found: &'a Exploration, next: &NextMove) -> Option<&'a str> {
    let (_, label) = found.labels.iter().find(|(point, _)| *point == next.point || next.twins.contains(point))?;
    Some(label)
}

/// It gives the move that is pointed at.
pub(super) fn show(
    ui: &mut Ui,
    text: &Text,
    found: &Exploration,
    mover: Colour,
    intents: &mut Intents,
) -> Option<Point> {
    if found.next.is_empty() {
        return None;
    }
    let fold = Id::new("all next moves");
    let is_unfolded: bool = ui.data(|data| data.get_temp(fold)).unwrap_or_default();
    let can_fold = found.next.len() > FIRST_ROWS + 1;
    let shown = if can_fold && !is_unfolded { &found.next[..FIRST_ROWS] } else { &found.next };
    let worth_width = shown.iter().map(worth_width).fold(0.0, f32::max);
    let mut pointed = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        headings(ui, text, found.results.games > 0, worth_width);
        for next in shown {
            let label = label_of(found, next);
            let row = painted_row(ui, ROW_HEIGHT, &text.next_move(next, mover, label));
            paint_move(ui, text, &Cells::of(row.rect, worth_width), next, mover, label);
            if row.hovered() || (pointed.is_none() && row.has_focus()) {
                pointed = Some(next.point);
            }
            if row.clicked() {
                intents.push(StudyCommand::Play(next.point));
            }
        }
        if can_fold {
            let count = found.next.len() - FIRST_ROWS;
            let label = if is_unfolded { tr!(text, "explorer-fewer") } else { tr!(text, "explorer-more", count) };
            if Button::new(RichText::new(label).small()).quiet().height(ROW_HEIGHT).show(ui).clicked() {
                ui.data_mut(|data| data.insert_temp(fold, !is_unfolded));
            }
        }
    });
    pointed
}

fn worth_width(next: &NextMove) -> f32 {
    match next.worth_source {
        Some(WorthSource::Book(_)) => 54.0,
        Some(_) => 46.0,
        None => 0.0,
    }
}

fn headings(ui: &mut Ui, text: &Text, has_games: bool, worth_width: f32) {
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 20.0), Sense::hover());
    let cells = Cells::of(row, worth_width);
    let heading = |cell, align, words: String| paint_cell(ui, cell, align, RichText::new(words).small().weak());
    heading(cells.point.with_max_x(cells.point.right() + 8.0), Align::Min, tr!(text, "explorer-column.move"));
    if has_games {
        heading(cells.games, Align::Max, tr!(text, "explorer-column.games"));
        heading(cells.bar.expand(6.0), Align::Center, tr!(text, "explorer-column.results"));
        heading(cells.score, Align::Max, tr!(text, "explorer-column.score"));
    }
    if worth_width > 0.0 {
        heading(cells.worth, Align::Max, tr!(text, "explorer-column.worth"));
    }
}

fn paint_move(ui: &Ui, text: &Text, cells: &Cells, next: &NextMove, mover: Colour, label: Option<&str>) {
    let palette = Palette::of(ui);
    paint_cell(ui, cells.point, Align::Min, theme::strong(text.point(next.point)));
    if next.results.games > 0 {
        paint_cell(ui, cells.games, Align::Max, RichText::new(next.results.games.to_string()).small());
    } else if let Some(label) = label {
        paint_cell(ui, cells.label(), Align::Min, RichText::new(one_line(label)).small());
    } else if let Some(book) = next.books.first() {
        paint_cell(ui, cells.label(), Align::Min, RichText::new(text.in_book(book)).small().weak());
    }
    if let Some(score) = next.results.score(mover) {
        result_bar(ui, cells.bar, next.results);
        paint_cell(ui, cells.score, Align::Max, RichText::new(format!("{}%", percent(score))).small());
    }
    if let Some(worth) = next.worth {
        let colour = match worth {
            Worth::Wins(_) => palette.good,
            Worth::Loses(_) => palette.danger,
            Worth::Draws | Worth::Chance(_) => palette.accent,
        };
        let words = RichText::new(text.short_worth(worth)).small().color(colour);
        if let Some(WorthSource::Book(_)) = next.worth_source {
            let width = one_line_galley(ui, words.clone(), cells.worth.width()).size().x;
            let place = cells.worth.right_center() - vec2(width + 3.0, 0.0);
            ui.painter().text(
                place,
                Align2::RIGHT_CENTER,
                icon::BOOK_OPEN,
                theme::outlined(theme::SMALL),
                palette.faint,
            );
        }
        paint_cell(ui, cells.worth, Align::Max, words);
    }
}

/// Black's wins, the draws and White's wins, from left to right.
fn result_bar(ui: &Ui, cell: Rect, Results { black, white, draws, .. }: Results) {
    let bar = Rect::from_center_size(cell.center(), vec2(cell.width(), 10.0));
    let width_of_game = bar.width() / (black + draws + white) as f32;
    let mut left = bar.left();
    for (count, shade) in [(black, 8), (draws, 128), (white, 232)] {
        let part = bar.with_min_x(left).with_max_x(left + width_of_game * count as f32);
        ui.painter_at(part).rect_filled(bar, 3, Color32::from_gray(shade));
        left = part.right();
    }
    ui.painter().rect_stroke(bar, 3, (1.0, Palette::of(ui).disabled), egui::StrokeKind::Outside);
}
