//! What is the same on every screen: warnings, notices, the focus ring, and the keys that work everywhere.

use egui::{Context, Id, Key, Modifiers, RichText, Ui};

use super::{
    Geometry, View,
    keys::pressed,
    theme::{self, Palette},
    view::Intents,
    widgets,
};
use crate::{
    app::{Dialog, FileCommand, NavigationCommand, Switch},
    text::{file, tr},
};

const SWITCH_KEYS: [(Key, Switch); 4] =
    [(Key::M, Switch::Muted), (Key::N, Switch::MoveNumbers), (Key::C, Switch::Coordinates), (Key::T, Switch::Threats)];

/// It stays for as long as some of the player's work is not on disk, and covers nothing.
pub(super) fn write_warning(ui: &mut Ui, view: &View) {
    let Some(error) = view.session.unwritten() else { return };
    let text = view.text;
    let palette = Palette::of(ui);
    widgets::strip(ui, "unwritten", palette.panel.lerp_to_gamma(palette.danger, 0.22), |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        widgets::say(ui, format!("⚠  {}", tr!(text, "unwritten")));
        let log = file(&view.session.places().log_file);
        let detail = tr!(text, "unwritten.detail", failure = text.write_failure(error), log);
        widgets::paragraph(ui, RichText::new(detail).small());
    });
}

pub(super) fn show(ui: &Ui, view: &View) -> Intents {
    if view.session.has_waited_long() {
        notice(ui.ctx(), tr!(view.text, "working"));
    } else if let Some(news) = view.session.notice() {
        notice(ui.ctx(), view.text.notice(news, view.game.save(), view.session.profiles()));
    }
    focus_ring(ui.ctx(), view);
    common_keys(ui, view)
}

fn common_keys(ui: &Ui, view: &View) -> Intents {
    let mut intents = Intents::default();
    let settings = view.session.settings();
    let pressed_anywhere = |key| ui.input(|input| input.key_pressed(key));
    let shows_keys = matches!(view.session.dialogs().last(), Some(Dialog::Keys));
    if (pressed_anywhere(Key::F1) && !shows_keys) || pressed(ui, Modifiers::SHIFT, Key::Questionmark) {
        intents.push(Dialog::Keys);
    }
    if pressed_anywhere(Key::F11) {
        intents.push(settings.toggled(Switch::FullScreen));
    }
    if pressed(ui, Modifiers::COMMAND, Key::N) {
        intents.push(NavigationCommand::NewGame);
    }
    if pressed(ui, Modifiers::COMMAND, Key::O) {
        intents.push(FileCommand::Browse);
    }
    if pressed(ui, Modifiers::COMMAND, Key::B) {
        intents.push(NavigationCommand::BlankBoard(view.session.blank_board()));
    }
    if pressed(ui, Modifiers::COMMAND, Key::L) {
        intents.push(Dialog::Library);
    }
    if pressed(ui, Modifiers::COMMAND, Key::V) {
        intents.push(FileCommand::Paste);
    }
    for (key, switch) in SWITCH_KEYS {
        if pressed(ui, Modifiers::NONE, key) {
            intents.push(settings.toggled(switch));
        }
    }
    intents
}

fn notice(ctx: &Context, news: String) {
    let middle = Geometry::published(ctx).map_or(ctx.viewport_rect(), Geometry::outline).center().x;
    let area = egui::Area::new(Id::new(("notice", &news))).order(egui::Order::Tooltip).interactable(false);
    area.pivot(egui::Align2::CENTER_TOP).fixed_pos([middle, 10.0]).show(ctx, |ui| {
        ui.set_max_width(460.0);
        let frame = egui::Frame::popup(ui.style()).stroke((1.0, Palette::of(ui).accent));
        frame.inner_margin(egui::vec2(16.0, 9.0)).show(ui, |ui| widgets::say(ui, news));
    });
}

#[derive(Clone, Copy, Default)]
struct FocusMemory {
    /// A key has been pressed since the pointer was.
    by_keys: bool,
    dialogs: usize,
}

/// Shown once a key has been pressed, until the pointer is.
fn focus_ring(ctx: &Context, view: &View) {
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
