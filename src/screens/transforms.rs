//! The buttons that rotate, mirror and shift a record or a position.

use egui::Ui;

use super::{
    theme::icon,
    widgets::{self, Button},
};
use crate::{
    records::Transform,
    rules::Symmetry,
    text::{Text, tr},
};

pub(super) fn show(ui: &mut Ui, text: &Text) -> Option<Transform> {
    let buttons = [
        (icon::ARROW_COUNTER_CLOCKWISE, tr!(text, "turn-left"), Transform::Turn(Symmetry::ANTICLOCKWISE)),
        (icon::ARROW_CLOCKWISE, tr!(text, "turn-right"), Transform::Turn(Symmetry::CLOCKWISE)),
        (icon::FLIP_HORIZONTAL, tr!(text, "mirror-across"), Transform::Turn(Symmetry::LEFT_TO_RIGHT)),
        (icon::FLIP_VERTICAL, tr!(text, "mirror-down"), Transform::Turn(Symmetry::TOP_TO_BOTTOM)),
        (icon::ARROW_FAT_LEFT, tr!(text, "shift-left"), Transform::Shift { right: -1, up: 0 }),
        (icon::ARROW_FAT_UP, tr!(text, "shift-up"), Transform::Shift { right: 0, up: 1 }),
        (icon::ARROW_FAT_DOWN, tr!(text, "shift-down"), Transform::Shift { right: 0, up: -1 }),
        (icon::ARROW_FAT_RIGHT, tr!(text, "shift-right"), Transform::Shift { right: 1, up: 0 }),
    ];
    let mut chosen = None;
    widgets::icon_row(ui, buttons.len(), |ui| {
        for (sign, name, transform) in buttons {
            if Button::icon_only(sign, name).show(ui).clicked() {
                chosen = Some(transform);
            }
        }
    });
    chosen
}
