//! `study.ron`: what one study leaves to the next.

use serde::{Deserialize, Serialize};

use crate::{
    app::{self, StudyPreferences},
    rules::{Board, Rule},
};

#[derive(Serialize, Deserialize, Default)]
#[serde(default)]
pub(in crate::storage) struct Study {
    version: u32,
    blank_board: Option<BlankBoard>,
    shows_tree: bool,
}

#[derive(Serialize, Deserialize)]
struct BlankBoard {
    rule: Rule,
    size: u8,
}

impl From<StudyPreferences> for Study {
    fn from(preferences: StudyPreferences) -> Self {
        let blank_board = preferences.blank_board.map(|board| BlankBoard { rule: board.rule, size: board.size });
        Self { version: 3, blank_board, shows_tree: preferences.shows_tree }
    }
}

impl From<Study> for StudyPreferences {
    fn from(stored: Study) -> Self {
        let in_range = |board: BlankBoard| app::BlankBoard {
            rule: board.rule,
            size: board.size.clamp(Board::MIN_SIZE, Board::MAX_SIZE),
        };
        Self { blank_board: stored.blank_board.map(in_range), shows_tree: stored.shows_tree }
    }
}
