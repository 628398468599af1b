//! The updates that are not on disk yet. Each stays until it has been written, or a newer one makes it needless.

use std::collections::BTreeMap;

use crate::{
    app::{
        Draft, GameResult, KeptReview, ProfileChange, ProfileId, ProgressChange, Save, Setting, StudyPreferences,
        Update,
    },
    rules::Setup,
};

#[derive(Default)]
pub(super) struct Backlog {
    pub games: Vec<Save>,
    pub results: Vec<GameResult>,
    pub autosave: Option<Save>,
    /// By the study's id. `None` is a draft to remove.
    pub drafts: BTreeMap<u64, Option<Draft>>,
    pub editor: Option<Setup>,
    pub study_preferences: Option<StudyPreferences>,
    pub settings: Vec<Setting>,
    pub profiles: Vec<ProfileChange>,
    pub progress: Vec<(ProfileId, ProgressChange)>,
    pub reviews: Vec<KeptReview>,
}

impl Backlog {
    pub fn add(&mut self, update: Update) {
        match update {
            Update::KeepGame(save) => self.games.push(*save),
            Update::Result(result) => self.results.push(result),
            Update::Autosave(save) => self.autosave = Some(*save),
            Update::Draft(draft) => {
                self.drafts.insert(draft.id, Some(*draft));
            }
            Update::DropDraft(id) => {
                self.drafts.insert(id, None);
            }
            Update::Editor(setup) => self.editor = Some(setup),
            Update::StudyPreferences(preferences) => self.study_preferences = Some(preferences),
            Update::Setting(setting) => self.settings.push(setting),
            Update::Profile(change) => self.profiles.push(change),
            Update::Progress(profile, change) => self.progress.push((profile, change)),
            Update::Review(review) => self.reviews.push(review),
        }
    }

    pub fn has_game(&self, id: u64) -> bool {
        self.games.iter().any(|save| save.id == id)
    }

    pub fn has_ending(&self, id: u64) -> bool {
        self.has_game(id) || self.results.iter().any(|result| result.id == id)
    }
}
