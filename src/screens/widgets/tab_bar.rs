//! A row of tabs that are too many for equal widths.

use egui::{Button, RichText, Stroke, Ui};

use super::one_line_galley;
use crate::screens::theme::{BODY, Palette, TARGET};

const GAP: f32 = 3.0;
const TEXT_SIZE: f32 = BODY - 1.0;

/// Each is as wide as its label, and they share what is left. It gives the one that is clicked.
pub(in crate::screens) fn tab_bar<T: PartialEq + Copy>(ui: &mut Ui, value: T, tabs: &[(T, String)]) -> Option<T> {
    let label = |words: &str| RichText::new(words).size(TEXT_SIZE);
    let widths: Vec<f32> = tabs.iter().map(|(_, words)| one_line_galley(ui, label(words), f32::MAX).size().x).collect();
    let spare = (ui.available_width() + GAP - widths.iter().sum::<f32>()) / tabs.len() as f32 - GAP;
    let accent = Palette::of(ui).accent;
    let mut clicked = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        ui.spacing_mut().button_padding.x = 1.0;
        for ((tab, words), width) in tabs.iter().zip(widths) {
            let edge = if value == *tab { Stroke::new(1.0, accent) } else { Stroke::NONE };
            let button = Button::new(label(words)).selected(value == *tab).stroke(edge).truncate();
            if ui.add_sized([(width + spare).floor(), TARGET], button).clicked() {
                clicked = Some(*tab);
            }
        }
    });
    clicked
}
