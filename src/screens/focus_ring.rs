//! The ring round the control that has the keyboard's focus.

use egui::{Context, Id};

use super::{
    View,
    theme::{self, Palette},
    widgets,
};

#[derive(Clone, Copy, Default)]
struct FocusMemory {
    /// A key has been pressed since the pointer was.
    by_keys: bool,
    dialogs: usize,
}

/// Shown once a key has been pressed, until the pointer is.
pub(super) fn show(ctx: &Context, view: &View) {
    let id = Id::new("focus");
    let before: FocusMemory = ctx.data(|data| data.get_temp(id)).unwrap_or_default();
    let has_key = ctx.input(|input| input.events.iter().any(|event| matches!(event, egui::Event::Key { .. })));
    let has_click = ctx.input(|input| input.pointer.any_pressed());
    let memory =
        FocusMemory { by_keys: (before.by_keys || has_key) && !has_click, dialogs: view.session.dialogs().len() };
    ctx.data_mut(|data| data.insert_temp(id, memory));

    let Some(focused) = widgets::focused(ctx) else { return };
    if memory.dialogs != before.dialogs {
        // The focus must not stay on a control that a dialog has covered.
        focused.surrender_focus();
    } else if memory.by_keys && focused.interact_rect.is_positive() {
        let painter = ctx.layer_painter(egui::LayerId::new(egui::Order::Tooltip, id));
        let ring = (2.0, Palette::in_context(ctx).text);
        painter.rect_stroke(focused.interact_rect.expand(2.0), theme::RADIUS + 1, ring, egui::StrokeKind::Outside);
    }
}
