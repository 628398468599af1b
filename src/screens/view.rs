//! What a screen is given, and what it gives back.

use super::Pictures;
use crate::{
    app::{Intent, Match, Session},
    records::Record,
    text::{Names, Text},
};

#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub session: &'a Session,
    pub game: &'a Match,
    pub pictures: &'a Pictures,
    pub text: &'a Text,
}

impl<'a> View<'a> {
    pub(super) fn names(&self) -> Names<'a> {
        self.text.names(self.session.profiles())
    }

    pub(super) fn game_record(&self) -> Box<Record> {
        Box::new(self.names().record_of(self.game.save()))
    }
}

/// What the player has asked for in one frame, in order.
#[derive(Default)]
pub(super) struct Intents(pub Vec<Intent>);

impl Intents {
    pub fn push(&mut self, intent: impl Into<Intent>) {
        self.0.push(intent.into());
    }

    pub fn extend(&mut self, more: Self) {
        self.0.extend(more.0);
    }
}
