//! The record against each opponent, and what the ladder's next step takes.

use egui::{Align2, FontId, Sense, Ui, WidgetInfo, WidgetType, vec2};

use crate::{
    app::{Occupant, Participant, Rung, Tally},
    rules::Seat,
    screens::{
        View, opponents,
        theme::{self, Palette, ROW, icon},
        widgets::{self, note},
    },
    text::tr,
};

const EMBLEM_WIDTH: f32 = 24.0;
const COLUMN_WIDTH: f32 = 52.0;

pub(super) fn show(ui: &mut Ui, view: &View) {
    let session = view.session;
    let ladder = &session.standing().ladder;
    note(ui, view.text.next_step(ladder));
    let records = session.statistics().opponents(session.profiles().current());
    if records.is_empty() {
        return;
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    let (heads, _) = ui.allocate_exact_size(vec2(ui.available_width(), 20.0), Sense::hover());
    let names = ["won", "lost", "drawn"].map(|column| tr!(view.text, &format!("progress-record.{column}")));
    columns(ui, heads, names, FontId::proportional(theme::SMALL), Palette::of(ui).faint);
    for (opponent, tally) in &records {
        row(ui, view, opponent, tally);
    }
}

fn row(ui: &mut Ui, view: &View, opponent: &Participant, tally: &Tally) {
    let palette = Palette::of(ui);
    let name = view.names().participant(opponent);
    let won = tally.wins[Seat::First];
    let lost = tally.wins[Seat::Second];
    let drawn = tally.draws;
    let mut summary = tr!(view.text, "progress-record", name = name.clone(), won, lost, drawn);
    if tally.helped > 0 {
        summary = tr!(view.text, "progress-record.helped", summary, count = tally.helped);
    }
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &summary));
    response.on_hover_text(&summary);

    let painter = ui.painter();
    painter.hline(rect.x_range(), rect.top(), (1.0, palette.edge));
    let occupant = opponent.occupant();
    opponents::paint_emblem(painter, rect.left_center() + vec2(EMBLEM_WIDTH / 2.0, 0.0), EMBLEM_WIDTH, occupant);
    let indent = EMBLEM_WIDTH + theme::GAP;
    let galley = widgets::one_line_galley(ui, name, rect.width() - 3.0 * COLUMN_WIDTH - 2.0 * indent);
    let place = Align2::LEFT_CENTER.anchor_size(rect.left_center() + vec2(indent, 0.0), galley.size());
    painter.galley(place.min, galley, palette.text);
    if is_beaten(view, occupant) {
        let beside = place.right_center() + vec2(6.0, 0.0);
        painter.text(beside, Align2::LEFT_CENTER, icon::TROPHY, theme::filled(theme::BODY), palette.accent);
    }
    columns(
        ui,
        rect,
        [won, lost, drawn].map(|count| count.to_string()),
        FontId::proportional(theme::BODY),
        palette.text,
    );
}

fn is_beaten(view: &View, occupant: Occupant) -> bool {
    occupant.level().is_some_and(|level| view.session.standing().ladder.rung(level) == Rung::Beaten)
}

/// At the right end of a row.
fn columns(ui: &Ui, row: egui::Rect, cells: [String; 3], font: FontId, colour: egui::Color32) {
    let mut at = row.right_center() - vec2(2.0 * COLUMN_WIDTH + theme::GAP, 0.0);
    for cell in cells {
        ui.painter().text(at, Align2::RIGHT_CENTER, cell, font.clone(), colour);
        at.x += COLUMN_WIDTH;
    }
}
