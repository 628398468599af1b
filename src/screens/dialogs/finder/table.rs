//! The games that were found, under headings that sort them.

use egui::{Align, Rect, RichText, Sense, Ui, WidgetInfo, WidgetType, vec2};

use crate::{
    app::{FinderForm, LibraryCommand},
    library::{GameSummary, Order},
    rules::Colour,
    screens::{
        theme::{GAP, Palette, ROW},
        view::Intents,
        widgets::{paint_cell, painted_row},
    },
    text::{Text, one_line, tr},
};

/// Each column, with its share of the width.
const COLUMNS: [(Order, f32); 7] = [
    (Order::Black, 0.195),
    (Order::White, 0.195),
    (Order::Result, 0.085),
    (Order::Event, 0.19),
    (Order::Opening, 0.13),
    (Order::Length, 0.085),
    (Order::Date, 0.12),
];

fn cells(row: Rect) -> [(Order, Rect); 7] {
    let mut left = row.left() + GAP;
    COLUMNS.map(|(order, share)| {
        let width = share * (row.width() - GAP);
        let cell = row.with_min_x(left).with_max_x(left + width - GAP);
        left += width;
        (order, cell)
    })
}

pub(super) fn headings(ui: &mut Ui, text: &Text, form: &mut FinderForm) {
    let palette = Palette::of(ui);
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), ROW - GAP));
    ui.painter().hline(row.x_range(), row.bottom() + GAP / 2.0, (1.0, palette.edge));
    for (index, (order, cell)) in cells(row).into_iter().enumerate() {
        let column = text.order(order);
        let is_chosen = form.search.order == order;
        let heading = ui.interact(cell.expand(GAP / 2.0), ui.id().with(("heading", index)), Sense::click());
        let label = tr!(text, "finder-sort", column);
        heading.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_chosen, &label));
        let words = match is_chosen {
            true if form.search.is_descending => RichText::new(format!("{column} ⏷")).color(palette.accent),
            true => RichText::new(format!("{column} ⏶")).color(palette.accent),
            false => RichText::new(column).color(if heading.hovered() { palette.text } else { palette.faint }),
        };
        paint_cell(ui, cell, Align::Min, words.small());
        if heading.on_hover_text(label).clicked() {
            form.sort_by(order);
        }
    }
}

pub(super) fn row(ui: &mut Ui, text: &Text, game: &GameSummary, intents: &mut Intents) {
    let row = painted_row(ui, ROW, &text.game_summary(game));
    for (order, cell) in cells(row.rect) {
        let remark = |words: String| RichText::new(words).small().weak();
        let words = match order {
            Order::Black => text.player_of(game, Colour::Black).into(),
            Order::White => text.player_of(game, Colour::White).into(),
            Order::Result => RichText::new(text.short_result(game)).small(),
            Order::Event => remark(one_line(&game.event)),
            Order::Opening => remark(game.opening.map(|opening| text.listed_opening(opening)).unwrap_or_default()),
            Order::Length => remark(game.moves.to_string()),
            Order::Date => remark(one_line(&game.date)),
        };
        paint_cell(ui, cell, Align::Min, words);
    }
    if row.clicked() {
        intents.push(LibraryCommand::OpenGame(game.id));
    }
}
