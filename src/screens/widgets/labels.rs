//! Text, and other things that are only looked at.

use std::sync::Arc;

use egui::{
    Color32, Galley, Response, RichText, Sense, Ui, Vec2, WidgetText, accesskit::Live, text::TextWrapping, vec2,
};

use crate::{
    rules::Colour,
    screens::{
        Pictures,
        theme::{self, Palette},
    },
};

const CLOSING_SIGNS: &str = "，：；！？）”。、」』・ー…っゃゅょッャュョ";
const OPENING_SIGNS: &str = "（“「『";

/// A label none of whose lines starts with a closing Chinese or Japanese sign, or ends with an opening one.
/// egui allows both, so it narrows until none does.
pub(in crate::screens) fn paragraph(ui: &mut Ui, text: impl Into<WidgetText>) -> Response {
    let text = text.into();
    for step in 0..5_u8 {
        let width = ui.available_width() - f32::from(step) * theme::SMALL;
        let galley = text.clone().into_galley(ui, None, width, egui::TextStyle::Body);
        let mut first_glyphs = galley.rows.iter().filter_map(|row| row.glyphs.first());
        let mut last_glyphs = galley.rows.iter().filter_map(|row| row.glyphs.last());
        if first_glyphs.all(|first| !CLOSING_SIGNS.contains(first.chr))
            && last_glyphs.all(|last| !OPENING_SIGNS.contains(last.chr))
        {
            // In a column egui would stretch the lines to both edges.
            let is_as_egui_would = step == 0 && !ui.layout().horizontal_justify();
            return if is_as_egui_would { ui.label(text) } else { ui.label(galley) };
        }
    }
    ui.label(text)
}

/// Cut short at `width`, with the whole text as its tooltip.
pub(in crate::screens) fn one_line(ui: &mut Ui, text: impl Into<WidgetText>, width: f32) -> Response {
    ui.label(one_line_galley(ui, text, width))
}

/// The first wording that fits `width`, in small and faint type. The first of all is its tooltip if that does not.
pub(in crate::screens) fn fullest_note(ui: &mut Ui, wordings: &[String], width: f32) {
    let styled = |wording: &String| RichText::new(wording).small().weak();
    let fitting = wordings.iter().find(|wording| !one_line_galley(ui, styled(wording), width).elided);
    let Some(shown) = fitting.or(wordings.last()) else { return };
    let label = one_line(ui, styled(shown), width);
    if *shown != wordings[0] {
        label.on_hover_text(&wordings[0]);
    }
}

/// A [`one_line`] for a painter.
pub(in crate::screens) fn one_line_galley(ui: &Ui, text: impl Into<WidgetText>, width: f32) -> Arc<Galley> {
    let job = text.into().into_layout_job(ui.style(), egui::FontSelection::Default, ui.text_valign());
    let mut job = Arc::unwrap_or_clone(job);
    // Each is one byte, as is the space, so the sections keep their places.
    job.text = job.text.replace(|character: char| character.is_ascii_control(), " ");
    job.wrap = TextWrapping::truncate_at_width(width.max(0.0));
    ui.fonts_mut(|fonts| fonts.layout_job(job))
}

pub(in crate::screens) fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    paragraph(ui, RichText::new(text).small().weak())
}

/// What is wrong with something that was typed or chosen.
pub(in crate::screens) fn complain(ui: &mut Ui, text: String) {
    announce(&paragraph(ui, RichText::new(text).small().color(Palette::of(ui).danger)));
}

pub(in crate::screens) fn subheading(ui: &mut Ui, text: String) {
    ui.label(RichText::new(text).small().color(Palette::of(ui).accent));
}

/// A bold line over a faint one, each cut short at `width`.
pub(in crate::screens) fn title_and_remark(ui: &mut Ui, title: &str, remark: &str, width: f32) {
    ui.vertical(|ui| {
        ui.set_width(width);
        ui.spacing_mut().item_spacing.y = 0.0;
        one_line(ui, theme::strong(title), width);
        one_line(ui, RichText::new(remark).small().weak(), width);
    });
}

pub(in crate::screens) fn headline(ui: &mut Ui, text: String, colour: Color32) {
    announce(&ui.label(theme::strong(text).size(theme::LARGE).color(colour)));
}

/// A sentence that a screen reader speaks whenever it changes.
pub(in crate::screens) fn say(ui: &mut Ui, text: String) {
    announce(&paragraph(ui, text));
}

pub(in crate::screens) fn announce(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
}

pub(in crate::screens) fn stone(ui: &mut Ui, pictures: &Pictures, colour: Colour, width: f32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(width), Sense::hover());
    pictures.paint_rimmed_stone(ui.painter(), rect.center(), width, colour);
}

pub(in crate::screens) fn progress(ui: &mut Ui, done: usize, all: usize) {
    let palette = Palette::of(ui);
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 5.0), Sense::hover());
    let filled = rect.with_max_x(rect.left() + rect.width() * done as f32 / all.max(1) as f32);
    ui.painter().rect_filled(rect, 3, palette.control);
    ui.painter().rect_filled(filled, 3, palette.accent);
}
