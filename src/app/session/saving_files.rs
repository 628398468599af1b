//! Asking for a path, and saving a record there.

use std::path::{Path, PathBuf};

use super::Session;
use crate::{
    app::{
        Confirmation, Consent, Dialog, DiskRequest, Effect, Message, Notice, PathAnswer, PathPrompt, PathPurpose,
        PathRequest, ReadRequest, SaveOutcome, SaveRequest, Setting, Source, StudyCommand, path_request::SaveSequel,
        study::AfterSaving,
    },
    records::{Format, Loss, Record},
};

impl Session {
    pub(super) fn save_study(&mut self, then: Option<AfterSaving>) {
        let Some(study) = &self.study else { return };
        let Some((source, format)) = study.source().and_then(|source| Some((source, source.format?))) else {
            self.save_study_as(Box::new(study.record().clone()), then);
            return;
        };
        let request = SaveRequest {
            record: study.record().clone(),
            source: Some(source.clone()),
            path: source.path.clone(),
            format,
            is_in_place: true,
            consent: Consent::None,
        };
        let sequel = SaveSequel { study: Some(study.version()), then };
        self.request_save(request, sequel);
    }

    pub(super) fn save_study_as(&mut self, record: Box<Record>, then: Option<AfterSaving>) {
        let Some(study) = &self.study else { return };
        self.ask_path(PathPurpose::SaveRecord {
            record,
            source: study.source().cloned(),
            sequel: SaveSequel { study: Some(study.version()), then },
        });
    }

    pub(super) fn request_save(&mut self, request: SaveRequest, sequel: SaveSequel) {
        if let Some(study) = &mut self.study
            && study.source().is_some_and(|source| source.path == request.path)
        {
            study.expect_save();
        }
        self.request(DiskRequest::SaveRecord(Box::new(request), sequel));
    }

    /// Asks for another path for a record that could not be saved where it was meant to go.
    pub(super) fn save_elsewhere(&mut self, request: SaveRequest, sequel: SaveSequel) {
        self.ask_path(PathPurpose::SaveRecord { record: Box::new(request.record), source: request.source, sequel });
    }

    pub(super) fn ask_path(&mut self, purpose: PathPurpose) {
        // The names of the files in My games mean nothing to a player.
        let source = match &purpose {
            PathPurpose::SaveRecord { source: Some(source), .. } if !self.is_in_my_games(&source.path) => Some(source),
            _ => None,
        };
        let suggested_name = match &purpose {
            PathPurpose::Open
            | PathPurpose::Merge
            | PathPurpose::ChooseGuest
            | PathPurpose::AddFiles
            | PathPurpose::AddFolder => None,
            PathPurpose::ExportDiagram(_) => Some("diagram.png".into()),
            PathPurpose::SaveRecord { record, .. } => Some(
                source.and_then(name_after).or_else(|| name_after_title(record)).unwrap_or_else(|| "game.sgf".into()),
            ),
        };
        let neighbour = source.map(|source| &source.path).or(self.settings.recent.first());
        let folder = neighbour.and_then(|path| path.parent()).map(Path::to_owned);
        let request = PathRequest { id: self.new_id(), purpose, folder, suggested_name };
        if self.has_system_dialog {
            self.notify(Notice::DialogIsOpen);
        } else {
            self.has_system_dialog = true;
            self.emit(Effect::AskPath(request.clone()));
        }
        self.navigation.close_where(|dialog| matches!(dialog, Dialog::Menu));
        self.navigation.open(Dialog::Path(PathPrompt { request, typed: String::new(), has_system_dialog: true }));
    }

    /// The system's dialog may answer after the game's own prompt has been closed. It is obeyed all the same.
    pub(super) fn take_path(&mut self, request: PathRequest, answer: PathAnswer) {
        if !matches!(answer, PathAnswer::Typed(_)) {
            self.has_system_dialog = false;
        }
        if answer == PathAnswer::NoDialog {
            for dialog in self.navigation.dialogs_mut() {
                if let Dialog::Path(prompt) = dialog {
                    prompt.has_system_dialog = false;
                }
            }
            return;
        }
        self.navigation.close_where(|dialog| matches!(dialog, Dialog::Path(prompt) if prompt.request.id == request.id));
        let (chosen, is_picked) = match answer {
            PathAnswer::Picked(path) => (path, true),
            PathAnswer::Typed(typed) => (self.typed_path(&typed), false),
            PathAnswer::PickedSeveral(paths) => return self.add_to_library(paths),
            PathAnswer::Cancelled | PathAnswer::NoDialog => return,
        };
        let path = request.purpose.complete(&chosen);
        // The system's dialog asked about the name that was typed, not about that name with an extension.
        let may_replace = is_picked && path == chosen;
        match request.purpose {
            PathPurpose::Open => self.read(ReadRequest::to_study(path, None)),
            PathPurpose::Merge => self.read_to_merge(ReadRequest::to_study(path, None)),
            PathPurpose::AddFiles | PathPurpose::AddFolder => self.add_to_library(vec![path]),
            PathPurpose::ChooseGuest => self.set(Setting::AddGuest(path)),
            PathPurpose::ExportDiagram(diagram) => {
                self.request(DiskRequest::ExportDiagram { diagram, path, may_replace })
            }
            PathPurpose::SaveRecord { record, source, sequel } => {
                let consent = if may_replace { Consent::ByName } else { Consent::None };
                let format = Format::of(&path).unwrap_or(Format::Sgf);
                let request = SaveRequest { record: *record, source, path, format, is_in_place: false, consent };
                self.request_save(request, sequel);
            }
        }
    }

    fn is_in_my_games(&self, path: &Path) -> bool {
        path.starts_with(&self.places.my_games)
    }

    /// A path may be pasted with quotes, or start with `~/`.
    fn typed_path(&self, typed: &str) -> PathBuf {
        let typed = typed.trim().trim_matches(['"', '\'']);
        match (typed.strip_prefix("~/"), &self.places.user_home) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => self.places.working_folder.join(typed),
        }
    }

    pub(super) fn take_save_outcome(&mut self, request: Box<SaveRequest>, sequel: SaveSequel, outcome: SaveOutcome) {
        match outcome {
            SaveOutcome::Saved { source, losses } => self.record_saved(&request, sequel, source, losses),
            SaveOutcome::NeedsConsent(hazard) => {
                self.ask(Confirmation::SaveOver { request, sequel, hazard });
            }
            SaveOutcome::SourceGone => {
                self.notify(Notice::FileGone(request.path.clone()));
                self.save_elsewhere(*request, sequel);
            }
        }
    }

    fn record_saved(&mut self, request: &SaveRequest, sequel: SaveSequel, source: Source, losses: Vec<Loss>) {
        let was_told = matches!(request.consent, Consent::Replace(_));
        let mut is_up_to_date = false;
        // A later save may be about to put another state of the study in the file.
        let is_last_save = self.open_saves == 0;
        let now = self.now.running;
        if let Some(version) = sequel.study
            && let Some(study) = self.studies_mut().find(|study| study.version().id == version.id)
        {
            is_up_to_date = is_last_save && study.version() == version;
            if losses.is_empty() && is_up_to_date {
                // The study takes up the review, if that went into the file.
                if *study.record() != request.record {
                    study.apply(StudyCommand::Annotated(request.record.clone()), now).ok();
                }
                study.set_saved(source, Some(study.version().revision));
            } else if losses.is_empty() {
                study.set_saved(source, is_last_save.then_some(version.revision));
            } else if study.source().is_some_and(|own| own.path == source.path) {
                study.set_saved(source, None);
            }
        }
        let is_in_my_games = self.is_in_my_games(&request.path);
        if !is_in_my_games {
            self.set(Setting::Recent(request.path.clone()));
        }
        match sequel.then {
            Some(then) if is_up_to_date && was_told => self.leave_study_at_once(then),
            Some(then) => self.leave_study(then),
            None => {}
        }
        if losses.is_empty() && is_in_my_games {
            self.notify(Notice::SavedToMyGames);
        } else if losses.is_empty() || was_told {
            self.notify(Notice::FileSaved(request.path.clone()));
        } else {
            self.alert(Message::SavedWithLosses(request.path.clone(), losses));
        }
    }
}

/// One game of many is named by its number.
fn name_after(source: &Source) -> Option<String> {
    let stem = source.path.file_stem()?.to_str()?;
    Some(if source.games > 1 { format!("{stem}-{}.sgf", source.index + 1) } else { format!("{stem}.sgf") })
}

/// The event of a record with no players is its title. Only its letters and digits are safe in a file's name.
fn name_after_title(record: &Record) -> Option<String> {
    const LONGEST_NAME: usize = 60;
    let details = &record.details;
    let title: String = details.event.chars().take(LONGEST_NAME).collect();
    let words: Vec<&str> = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let has_players = !details.black.is_empty() || !details.white.is_empty();
    (!has_players && !words.is_empty()).then(|| format!("{}.sgf", words.join("-")))
}
