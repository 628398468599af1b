//! The first page of a review: the turning point, and how well each side played.

use egui::{Align, Layout, RichText, Ui};

use crate::{
    app::StudyCommand,
    coach::{Grade, Reviewed, Summary},
    rules::Colour,
    screens::{
        View,
        coaching::small_button,
        theme::Palette,
        view::Intents,
        widgets::{self, say},
    },
    text::tr,
};

const COLUMN_WIDTH: f32 = 56.0;

pub(super) fn turn(ui: &mut Ui, view: &View, summary: &Summary, review: &[Reviewed], intents: &mut Intents) {
    let text = view.text;
    widgets::card(ui, None, |ui| {
        say(ui, text.turn(summary, review));
        if let Some(entry) = summary.focus().and_then(|index| review.get(index))
            && small_button(ui, tr!(text, "review-see-why"))
        {
            intents.push(StudyCommand::GoTo(entry.node));
        }
    });
}

pub(super) fn grades(ui: &mut Ui, view: &View, summary: &Summary) {
    let text = view.text;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = 18.0;
        table_row(ui, RichText::new(""), |colour| RichText::new(text.colour(colour)).small().weak());
        table_row(ui, RichText::new(tr!(text, "summary-accuracy")), |colour| {
            RichText::new(summary.accuracy(colour).map_or("–".into(), |accuracy| format!("{accuracy}%")))
        });
        for grade in Grade::ALL {
            let name = RichText::new(text.grade(grade)).small().color(Palette::of(ui).grade(grade));
            table_row(ui, name, |colour| RichText::new(summary.count(colour, grade).to_string()).small());
        }
    });
}

fn table_row(ui: &mut Ui, name: RichText, cell: impl Fn(Colour) -> RichText) {
    ui.horizontal(|ui| {
        ui.label(name);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for colour in [Colour::White, Colour::Black] {
                ui.add_sized([COLUMN_WIDTH, 18.0], egui::Label::new(cell(colour)));
            }
        });
    });
}
