//! A study that starts from nothing, and what is remembered for the next.

use super::Session;
use crate::{
    app::{BlankBoard, StudyPreferences, Tab, Update, study::StudyStart},
    records::Record,
    rules::Rule,
};

impl Session {
    /// The first one is like the last new game.
    pub fn blank_board(&self) -> BlankBoard {
        let game = self.settings.new_game;
        self.study_preferences.blank_board.unwrap_or(BlankBoard { rule: game.rule, size: game.size })
    }

    pub(super) fn open_blank_board(&mut self, board: BlankBoard) {
        let Ok(record) = Record::blank(board.size, board.rule) else { return };
        self.remember_blank_board(board);
        self.open_study(StudyStart::new(record, Tab::Moves));
    }

    /// Call it when the study is given another rule.
    pub(super) fn remember_rule(&mut self, rule: Rule) {
        if let Some(study) = self.study.as_ref().filter(|study| study.began_blank()) {
            self.remember_blank_board(BlankBoard { rule, size: study.record().size() });
        }
    }

    fn remember_blank_board(&mut self, board: BlankBoard) {
        self.set_study_preferences(StudyPreferences { blank_board: Some(board), ..self.study_preferences });
    }

    pub(super) fn set_study_preferences(&mut self, preferences: StudyPreferences) {
        if preferences != self.study_preferences {
            self.study_preferences = preferences;
            self.update(Update::StudyPreferences(preferences));
        }
    }
}
