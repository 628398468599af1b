//! Using the study's tools, and merging what has been read into the study.

use super::{Session, state::ReadPurpose};
use crate::{
    app::{Confirmation, EditCommand, FileContents, Message, Notice, ReadRequest, Sound, StudyPreferences, Tool},
    records::{OffBoard, Record},
    rules::TimeControl,
};

/// In nodes. More would keep the window waiting, and belong in the library.
const MOST_MERGED: usize = 1_000_000;

impl Session {
    pub fn shows_tree(&self) -> bool {
        self.study_preferences.shows_tree
    }

    /// Whether a click on the board marks a point of the study.
    pub(super) fn is_marking(&self) -> bool {
        self.study_on_screen().is_some_and(|study| study.tool() != Tool::Stone)
    }

    pub(super) fn command_edit(&mut self, command: EditCommand) {
        let Some(study) = &mut self.study else { return };
        match command {
            EditCommand::Toolbox(toolbox) => study.set_toolbox(toolbox),
            EditCommand::Mark(_) if study.tool() == Tool::Text && study.toolbox().text.trim().is_empty() => {
                self.notify(Notice::NoLabelTyped);
            }
            EditCommand::Mark(point) => study.mark(point),
            EditCommand::Merit(merit) => study.set_merit(merit),
            EditCommand::Reorder(places) => study.reorder(places),
            EditCommand::Transform(transform) => {
                if let Err(OffBoard(point)) = study.transform(transform) {
                    let notes = study.record().notes(study.line().node());
                    let is_marked = notes.label(point).is_some() || notes.symbol(point).is_some();
                    let is_in_sight = is_marked || !study.line().view().board.is_vacant(point);
                    self.refuse_shift(if is_in_sight {
                        Notice::OffBoard(point)
                    } else {
                        Notice::OffBoardElsewhere(point)
                    });
                }
            }
            EditCommand::ShowTree(shows_tree) => {
                self.set_study_preferences(StudyPreferences { shows_tree, ..self.study_preferences });
            }
        }
    }

    pub(super) fn refuse_shift(&mut self, reason: Notice) {
        self.sound(Sound::Refuse);
        self.notify(reason);
    }

    pub(super) fn read_to_merge(&mut self, request: ReadRequest) {
        let purpose = self.study().map_or(ReadPurpose::Open, |study| ReadPurpose::MergeInto(study.version().id));
        self.read_for(purpose, request);
    }

    /// Nothing is merged if the study with this id has been closed meanwhile.
    pub(super) fn merge_reading(&mut self, id: u64, contents: FileContents) {
        let Some(study) = self.study.as_mut().filter(|study| study.version().id == id) else { return };
        let before = study.version();
        let (report, warnings) = match contents {
            FileContents::Invitation(_) => return self.notify(Notice::NothingToMerge),
            FileContents::Book(path) => return self.ask(Confirmation::AddBook(path)),
            FileContents::Save(save) => (study.merge([&Record::of_game(&save.game, TimeControl::None)]), Vec::new()),
            FileContents::Games { games, .. }
                if games.iter().flat_map(|game| game.record.walk()).nth(MOST_MERGED).is_some() =>
            {
                return self.notify(Notice::TooMuchToMerge);
            }
            FileContents::Games { games, warnings, .. } => {
                (study.merge(games.iter().map(|game| &game.record)), warnings)
            }
        };
        if report.left_out > 0 || !warnings.is_empty() {
            self.alert(Message::MergedInPart(report, warnings));
        } else if study.version() == before {
            self.notify(Notice::NothingToMerge);
        } else {
            self.notify(Notice::Merged(report));
        }
    }
}
