//! The egui screens, the dialogs over them, and the notices over those.

mod dialogs;
mod editor;
mod overlay;
mod play;
mod play_prompt;
mod practice;
mod slot_cards;
mod study;
mod study_analysis;
mod study_moves;
mod study_review;
mod title;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
pub(super) use dialogs::{Dialog, Picker};

/// The order of drawing. What one layer asks for takes effect after all have been drawn.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Layer {
    Screen,
    Dialog,
    Overlay,
}

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(EguiPrimaryContextPass, (Layer::Screen, Layer::Dialog, Layer::Overlay).chain_ignore_deferred());
    app.add_plugins((
        title::plugin,
        play::plugin,
        study::plugin,
        practice::plugin,
        editor::plugin,
        dialogs::plugin,
        overlay::plugin,
    ));
}
