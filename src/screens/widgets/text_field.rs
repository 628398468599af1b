//! A line to type in.

use egui::{Key, Response, Ui, vec2};

/// `label` is what a screen reader calls it.
pub(in crate::screens) fn text_field(ui: &mut Ui, label: &str, text: &mut String, hint: &str) -> Response {
    let id = ui.id().with(label);
    // egui keeps a field's undo history for ever, and the field may since have come to show something else.
    if !ui.memory(|memory| memory.has_focus(id))
        && let Some(mut state) = egui::TextEdit::load_state(ui.ctx(), id)
    {
        state.clear_undoer();
        state.store(ui.ctx(), id);
    }
    let field = egui::TextEdit::singleline(text).id(id).hint_text(hint);
    let response = ui.add(field.margin(vec2(10.0, 7.0)).desired_width(f32::INFINITY));
    ui.ctx().accesskit_node_builder(id, |node| node.set_label(label));
    response
}

/// Whether the player has just left the field by Enter.
pub(in crate::screens) fn is_entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter))
}
