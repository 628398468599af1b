//! The board's wood, lines and stones, as sprites. The screens draw the marks over them.

mod art;
mod look;
pub(super) mod stones;
mod thumbnails;

pub(super) use art::Textures;
use bevy::prelude::*;
pub(super) use look::to_bevy;
pub(super) use stones::Layout;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((art::plugin, thumbnails::plugin));
}
