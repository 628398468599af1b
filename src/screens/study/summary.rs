//! The first page of a review: the turning point, and how well each side played.

use egui::{Direction, Label, Layout, RichText, Ui, vec2};

use crate::{
    app::StudyCommand,
    coach::{Grade, Reviewed, Summary},
    rules::Colour,
    screens::{
        View,
        theme::{GAP, Palette},
        view::Intents,
        widgets::{self, say, small_button},
    },
    text::tr,
};

const COLUMN_WIDTH: f32 = 22.0;
const ROW_HEIGHT: f32 = 17.0;

pub(super) fn turn(ui: &mut Ui, view: &View, summary: &Summary, review: &[Reviewed], intents: &mut Intents) {
    let text = view.text;
    widgets::card(ui, None, |ui| {
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        say(ui, text.turn(summary, review));
        if let Some(entry) = summary.focus().and_then(|index| review.get(index))
            && small_button(ui, tr!(text, "review-see-why"))
        {
            intents.push(StudyCommand::GoTo(entry.node));
        }
    });
}

/// The grades stand in two halves, side by side, so that the smallest window has room for them.
pub(super) fn grades(ui: &mut Ui, view: &View, summary: &Summary) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(12.0, 0.0);
        ui.spacing_mut().interact_size.y = ROW_HEIGHT;
        table_row(ui, RichText::new(tr!(view.text, "summary-accuracy")), |ui, colour| {
            let accuracy = summary.accuracy(colour).map_or("–".into(), |accuracy| format!("{accuracy}%"));
            ui.label(RichText::new(format!("{} {accuracy}", view.text.colour(colour))).small());
        });
        let (better, worse) = Grade::ALL.split_at(Grade::ALL.len() / 2);
        ui.columns_const(|[left, right]| {
            counts(left, view, summary, better);
            counts(right, view, summary, worse);
        });
        if summary.has_ungraded {
            widgets::note(ui, tr!(view.text, "summary-ungraded"));
        }
    });
}

fn counts(ui: &mut Ui, view: &View, summary: &Summary, grades: &[Grade]) {
    let cell = vec2(COLUMN_WIDTH, ROW_HEIGHT);
    ui.spacing_mut().item_spacing.x = 0.0;
    table_row(ui, RichText::new("").small(), |ui, colour| {
        let centred = Layout::centered_and_justified(Direction::TopDown);
        ui.allocate_ui_with_layout(cell, centred, |ui| widgets::stone(ui, view.pictures, colour, 11.0));
    });
    for &grade in grades {
        let name = RichText::new(view.text.grade(grade)).small().color(Palette::of(ui).grade(grade));
        table_row(ui, name, |ui, colour| {
            ui.add_sized(cell, Label::new(RichText::new(summary.count(colour, grade).to_string()).small()));
        });
    }
}

fn table_row(ui: &mut Ui, name: RichText, cell: impl Fn(&mut Ui, Colour)) {
    ui.horizontal(|ui| {
        ui.label(name);
        widgets::right_to_left(ui, |ui| {
            for colour in [Colour::White, Colour::Black] {
                cell(ui, colour);
            }
        });
    });
}
