//! What is the same on every screen: notices, the focus ring, and the keys that work everywhere.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiPrimaryContextPass,
    egui::{self, Key, Modifiers},
};

use super::{Dialog, Layer};
use crate::gui::{
    files::{Browse, Clip, Errand},
    keyboard::pressed,
    shell::{Dialogs, Notice, Screen, Shell},
    theme::{self, Palette},
    widgets,
};
use crate::storage::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, (common_keys, notice, focus_ring).in_set(Layer::Overlay));
}

fn common_keys(
    mut context: Single<&mut EguiContext>,
    (dialogs, screen): (Res<Dialogs>, Res<State<Screen>>),
    mut shell: Shell,
) {
    let ctx = context.get_mut();
    let ui = &egui::Ui::new(
        ctx.clone(),
        "keys".into(),
        egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(egui::Rect::ZERO),
    );
    let has_game = matches!(screen.get(), Screen::Play | Screen::Study);
    let anywhere = |key| ctx.input(|input| input.key_pressed(key));
    if anywhere(Key::F1) && !matches!(dialogs.0.last(), Some(Dialog::Keys))
        || pressed(ui, Modifiers::SHIFT, Key::Questionmark)
    {
        shell.open(Dialog::Keys);
    } else if anywhere(Key::F11) {
        toggle(&mut shell, |settings| &mut settings.full_screen);
    } else if pressed(ui, Modifiers::COMMAND, Key::N) {
        shell.open(Dialog::new_game(&shell.settings, None));
    } else if pressed(ui, Modifiers::COMMAND, Key::O) {
        shell.send(Browse(Errand::OPEN));
    } else if pressed(ui, Modifiers::COMMAND, Key::V) {
        shell.send(Clip::Paste);
    } else if has_game && pressed(ui, Modifiers::COMMAND, Key::C) {
        shell.send(Clip::Copy);
    } else if has_game && pressed(ui, Modifiers::COMMAND | Modifiers::SHIFT, Key::S) {
        shell.send(Browse(Errand::SaveAs));
    } else if pressed(ui, Modifiers::NONE, Key::M) {
        toggle(&mut shell, |settings| &mut settings.muted);
    } else if pressed(ui, Modifiers::NONE, Key::N) {
        toggle(&mut shell, |settings| &mut settings.move_numbers);
    } else if pressed(ui, Modifiers::NONE, Key::C) {
        toggle(&mut shell, |settings| &mut settings.coordinates);
    } else if pressed(ui, Modifiers::NONE, Key::T) {
        toggle(&mut shell, |settings| &mut settings.threats);
    }
}

fn toggle(shell: &mut Shell, part: fn(&mut Settings) -> &mut bool) {
    let value = !*part(&mut shell.settings.clone());
    shell.set(move |settings| *part(settings) = value);
}

fn notice(
    mut context: Single<&mut EguiContext>,
    mut notice: ResMut<Notice>,
    stage: Res<crate::gui::board::Stage>,
    shell: Shell,
) {
    let Some((news, since)) = &notice.0 else { return };
    let Some(left) = Duration::from_millis(2200 + 25 * news.len() as u64).checked_sub(since.elapsed()) else {
        return notice.0 = None;
    };
    shell.wake.within(left);
    let ctx = context.get_mut();
    let middle = stage.0.as_ref().map_or(ctx.viewport_rect(), |(geometry, _)| geometry.outline()).center().x;
    let area = egui::Area::new(egui::Id::new(("notice", news))).order(egui::Order::Tooltip).interactable(false);
    area.pivot(egui::Align2::CENTER_TOP).fixed_pos([middle, 10.0]).show(ctx, |ui| {
        ui.set_max_width(460.0);
        let frame =
            egui::Frame::popup(ui.style()).stroke((1.0, Palette::of(ui).accent)).inner_margin(egui::vec2(16.0, 9.0));
        frame.show(ui, |ui| widgets::say(ui, news.clone()));
    });
}

/// Shown once a key has been pressed, until the pointer is.
fn focus_ring(
    mut context: Single<&mut EguiContext>,
    dialogs: Res<Dialogs>,
    (mut by_keys, mut depth): (Local<bool>, Local<usize>),
) {
    let ctx = context.get_mut();
    ctx.input(|input| {
        *by_keys = (*by_keys || input.events.iter().any(|event| matches!(event, egui::Event::Key { .. })))
            && !input.pointer.any_pressed()
    });
    let focused = ctx.memory(egui::Memory::focused).and_then(|id| ctx.read_response(id));
    // The focus must not stay on a control that a dialog has covered.
    if std::mem::replace(&mut *depth, dialogs.0.len()) != dialogs.0.len() {
        focused.inspect(|focused| focused.surrender_focus());
    } else if let Some(focused) = focused.filter(|focused| *by_keys && focused.interact_rect.is_positive()) {
        let painter = ctx.layer_painter(egui::LayerId::new(egui::Order::Tooltip, "focus".into()));
        let ring = (2.0, Palette::in_context(ctx).text);
        painter.rect_stroke(focused.interact_rect.expand(2.0), theme::RADIUS + 1, ring, egui::StrokeKind::Outside);
    }
}
