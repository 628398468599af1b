//! The board's wood, lines and stones, as sprites. The screens draw the marks over them.

mod art;
pub(super) mod stones;
mod thumbnails;

pub(super) use art::{Textures, to_bevy};
use bevy::prelude::*;
pub(super) use stones::Layout;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((art::plugin, thumbnails::plugin));
}
