//! A card from a drill, as `progress.ron` holds it.

use serde::{Deserialize, Serialize};

use crate::{
    app::{Card, Lesson, Recall},
    rules::Point,
    storage::version_1::Setup,
};

#[derive(Serialize, Deserialize)]
pub(super) struct MissedLine {
    position: Setup,
    last_move: Option<Point>,
    answers: Vec<Point>,
    found: Vec<Point>,
    equals: Vec<Point>,
    offers: Vec<Point>,
    is_offering: bool,
    streak: u8,
    /// In days since 1970.
    due: i64,
}

impl MissedLine {
    /// `None` unless the card is from a drill.
    pub fn of(card: &Card) -> Option<Self> {
        let Lesson::Recall(Recall { answers, found, equals, offers, is_offering }) = card.lesson.clone() else {
            return None;
        };
        let Card { last_move, streak, due, .. } = *card;
        Some(Self {
            position: (&card.position).into(),
            last_move,
            answers,
            found,
            equals,
            offers,
            is_offering,
            streak,
            due,
        })
    }
}

impl From<MissedLine> for Card {
    fn from(stored: MissedLine) -> Self {
        let MissedLine { position, last_move, answers, found, equals, offers, is_offering, streak, due } = stored;
        let lesson = Lesson::Recall(Recall { answers, found, equals, offers, is_offering });
        Self { position: position.into(), lesson, last_move, streak, due }
    }
}
