//! The application, as Bevy's resources.

use bevy::prelude::*;

use crate::{
    app::{Intent, Match, Session},
    storage::Home,
    text::Text,
};

/// The game in progress, and the one source of truth for it.
#[derive(Resource, Deref, DerefMut)]
pub(super) struct MoveHistory(pub Match);

/// Everything else that the player is doing.
#[derive(Resource, Deref, DerefMut)]
pub(super) struct AppSession(pub Session);

#[derive(Resource, Deref)]
pub(super) struct DataFolder(pub Home);

/// Something that the player has asked for, by any means.
#[derive(Message)]
pub(super) struct Asked(pub Intent);

impl AppSession {
    pub fn text(&self) -> &'static Text {
        Text::for_window(self)
    }
}
