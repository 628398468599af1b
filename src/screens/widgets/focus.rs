//! The keyboard's focus.

use egui::{Context, Key, Response, WidgetInfo, WidgetType};

pub(in crate::screens) trait Focus {
    /// Takes the keyboard's focus if nothing has it.
    fn by_default(self) -> Self;
    /// Names a control that shows only a sign, for the pointer and for a screen reader.
    fn named(self, name: String) -> Self;
}

impl Focus for Response {
    fn by_default(self) -> Self {
        let is_tabbing = self.ctx.input(|input| input.key_pressed(Key::Tab));
        let is_free = self.ctx.memory(|memory| memory.focused().is_none() && memory.allows_interaction(self.layer_id));
        if is_free && !is_tabbing && self.enabled() {
            self.request_focus();
        }
        self
    }

    fn named(self, name: String) -> Self {
        self.widget_info(|| WidgetInfo::labeled(WidgetType::Button, self.enabled(), &name));
        self.on_hover_text(name)
    }
}

/// The control that has the focus.
pub(in crate::screens) fn focused(ctx: &Context) -> Option<Response> {
    ctx.read_response(ctx.memory(egui::Memory::focused)?)
}
