//! The one writer. It does its jobs in order, and tries a failed update again until it has been written.
//!
//! It has no thread of its own: whoever runs it calls [`Writer::work`] with new jobs, and now and then with none.

use std::path::Path;

use super::{
    Home,
    backlog::Backlog,
    crash::catch_crash,
    document::Autosave,
    drafts::Drafts,
    files::write_users_file,
    home::Single,
    my_games::{delete_game, delete_unreadable, find_kept, keep_game},
    record_file::save_record,
};
use crate::{
    app::{
        Cause, DiskJob, DiskReport, DiskRequest, Done, FileError, ProfileChange, Profiles, ProgressByProfile, Save,
        SaveOutcome, SaveRequest, Settings, Slot, Source, Statistics, Stored,
    },
    records::Diagram,
    rules::{BySeat, Setup},
};

/// The names that a game's players have in its record.
type Names<'a> = &'a dyn Fn(&Save) -> BySeat<String>;

type Report<'a> = &'a mut dyn FnMut(DiskReport);

pub(crate) struct Writer {
    home: Home,
    drafts: Drafts,
    backlog: Backlog,
    /// Why the backlog is not empty.
    failure: Option<FileError>,
    /// The autosave as this copy of the game last read or wrote it.
    autosaved: Option<Save>,
    /// The id of the study that was saved last, and where it then was.
    last_saved: Option<(u64, Source)>,
}

impl Writer {
    /// Reads what the data folder holds.
    pub fn open(home: Home) -> (Self, Stored) {
        fn load<T: Single>(home: &Home, unreadable: &mut Vec<FileError>) -> Option<T> {
            home.load().unwrap_or_else(|error| {
                tracing::warn!("cannot read {error}");
                unreadable.push(error);
                None
            })
        }
        home.sweep();
        let mut unreadable = Vec::new();
        let mut drafts = Drafts::new(home.clone());
        let autosave = load::<Autosave>(&home, &mut unreadable);
        let recovered = drafts.recover(&mut unreadable);
        let mut stored = Stored {
            settings: load(&home, &mut unreadable).unwrap_or_default(),
            statistics: load(&home, &mut unreadable).unwrap_or_default(),
            profiles: load(&home, &mut unreadable).unwrap_or_default(),
            progress: load(&home, &mut unreadable).unwrap_or_default(),
            editor: load(&home, &mut unreadable),
            study_preferences: load(&home, &mut unreadable).unwrap_or_default(),
            slots: home.read_slots(),
            has_unwritten_ending: autosave.as_ref().is_some_and(|autosave| autosave.has_unwritten_ending),
            autosave: autosave.map(|autosave| autosave.save),
            draft: recovered.draft,
            has_moved_drafts: recovered.has_moved_others,
            unreadable,
        };
        // If the list of profiles is lost, their results and progress are still to be had.
        for id in stored.statistics.profiles().chain(stored.progress.0.keys().copied()) {
            stored.profiles.adopt(id);
        }
        let autosaved = stored.autosave.clone();
        (Self { home, drafts, backlog: Backlog::default(), failure: None, autosaved, last_saved: None }, stored)
    }

    pub fn has_backlog(&self) -> bool {
        self.failure.is_some()
    }

    /// Does the jobs, and tries the backlog again. Of several updates to one file, only the last is written.
    pub fn work(&mut self, jobs: Vec<DiskJob>, names: Names, report: Report) {
        for job in jobs {
            match job {
                DiskJob::Update(update) => self.backlog.add(update),
                DiskJob::RefreshSlots => report(DiskReport::Slots(Box::new(self.home.read_slots()))),
                DiskJob::FindReview(key) => {
                    let unwritten = self.backlog.reviews.iter().rfind(|review| review.key == key).cloned();
                    if let Some(review) = unwritten.or_else(|| self.home.load_review(key)) {
                        report(DiskReport::Review(review));
                    }
                }
                DiskJob::Thumbnail { slot, board, png } => self.home.save_thumbnail(slot, &board, &png),
                DiskJob::Request(request) => {
                    self.write_backlog(names, report);
                    let result = self.guarded(|writer| writer.fulfil(&request, names, report));
                    if let Err(error) = &result {
                        tracing::warn!("cannot use {error}");
                    }
                    if matches!(request, DiskRequest::SaveSlot { .. } | DiskRequest::DeleteSlot(_)) {
                        report(DiskReport::Slots(Box::new(self.home.read_slots())));
                    }
                    report(DiskReport::Done(request, result));
                }
            }
        }
        self.write_backlog(names, report);
    }

    fn guarded<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T, FileError>) -> Result<T, FileError> {
        catch_crash(|| work(self)).map_err(|cause| cause.at(self.home.folder()))?
    }

    fn fulfil(&mut self, request: &DiskRequest, names: Names, report: Report) -> Result<Done, FileError> {
        match request {
            DiskRequest::SetAside { old, next } => self.set_aside(old, next, names, report),
            DiskRequest::LoadSlot { slot, .. } => {
                Ok(self.home.load_slot(*slot)?.map_or(Done::Nothing, |save| Done::Loaded(Box::new(save))))
            }
            DiskRequest::SaveSlot { slot, may_replace: false, .. } if self.home.slot_path(*slot).exists() => {
                Ok(Done::WouldReplace)
            }
            DiskRequest::SaveSlot { slot, save, .. } => self.home.save_slot(*slot, save).map(|()| Done::Finished),
            DiskRequest::DeleteSlot(slot) => self.home.delete_slot(*slot).map(|()| Done::Finished),
            DiskRequest::SaveRecord(request, sequel) => {
                self.save_record((**request).clone(), sequel.study.map(|version| version.id)).map(Done::Record)
            }
            DiskRequest::ExportDiagram { diagram, path, may_replace } => {
                export_diagram(diagram, path, *may_replace).map_err(|cause| cause.at(path))
            }
            DiskRequest::DeleteGame(source) => delete_game(&self.home, source).map(|()| Done::Finished),
            DiskRequest::DeleteUnreadable(path) => delete_unreadable(path).map(|()| Done::Finished),
            DiskRequest::FindKept { save, .. } => {
                Ok(find_kept(&self.home, save).map_or(Done::Nothing, |kept| Done::Found(Box::new(kept))))
            }
            DiskRequest::Flush => self.failure.clone().map_or(Ok(Done::Finished), Err),
        }
    }

    /// A study can be saved again before it has heard of its last save, and then still has the source from before that.
    fn save_record(&mut self, mut request: SaveRequest, study: Option<u64>) -> Result<SaveOutcome, FileError> {
        if let (Some((id, latest)), Some(source)) = (&self.last_saved, &mut request.source)
            && request.is_in_place
            && study == Some(*id)
            && source.path == latest.path
        {
            source.clone_from(latest);
        }
        let outcome = save_record(&request).map_err(|cause| cause.at(&request.path))?;
        if let (Some(id), SaveOutcome::Saved { source, .. }) = (study, &outcome) {
            self.last_saved = Some((id, source.clone()));
        }
        Ok(outcome)
    }

    fn set_aside(&self, old: &Save, next: &Save, names: Names, report: Report) -> Result<Done, FileError> {
        if let Some(error) = self.failure.clone().filter(|_| self.backlog.has_game(old.id)) {
            return Err(error);
        }
        let Some(unfinished) = old.unfinished() else { return Ok(Done::Nothing) };
        let is_in = |slot| matches!(self.home.load_slot(slot), Ok(Some(saved)) if saved.holds(&unfinished));
        if next.holds(&unfinished) || Slot::all().any(is_in) {
            return Ok(Done::Nothing);
        }
        keep(&self.home, &unfinished, names, report).map(|()| Done::Finished)
    }

    /// One file that cannot be written does not keep the others waiting.
    fn write_backlog(&mut self, names: Names, report: Report) {
        let results = [
            self.guarded(|writer| writer.write_games(names, report)),
            self.guarded(|writer| writer.write_results(report)),
            self.guarded(|writer| writer.write_autosave(names, report)),
            self.guarded(Self::write_drafts),
            self.guarded(Self::write_editor),
            self.guarded(Self::write_study_preferences),
            self.guarded(Self::write_settings),
            self.guarded(|writer| writer.write_progress(report)),
            self.guarded(|writer| writer.write_profiles(report)),
            self.guarded(Self::write_reviews),
        ];
        let failure = results.into_iter().find_map(Result::err);
        if failure != self.failure {
            match &failure {
                Some(error) => tracing::warn!("cannot write {error}"),
                None => tracing::info!("everything is written again"),
            }
            self.failure.clone_from(&failure);
            report(DiskReport::Backlog(failure));
        }
    }

    fn write_games(&mut self, names: Names, report: Report) -> Result<(), FileError> {
        let mut failure = None;
        self.backlog.games.retain(|save| {
            let Err(error) = keep(&self.home, save, names, report) else { return false };
            failure.get_or_insert(error);
            true
        });
        failure.map_or(Ok(()), Err)
    }

    fn write_results(&mut self, report: Report) -> Result<(), FileError> {
        if !self.backlog.results.is_empty() {
            let statistics = self.home.update(|statistics: &mut Statistics| {
                for result in &self.backlog.results {
                    statistics.count(result.clone());
                }
            })?;
            self.backlog.results.clear();
            report(DiskReport::Statistics(Box::new(statistics)));
        }
        Ok(())
    }

    /// While the game's ending is unwritten, the autosave says so, and stays in the backlog to say when it is not.
    fn write_autosave(&mut self, names: Names, report: Report) -> Result<(), FileError> {
        let Some(save) = &self.backlog.autosave else { return Ok(()) };
        let has_unwritten_ending = self.backlog.has_ending(save.id);
        self.home.replace(|old: Option<Autosave>| {
            if let Some(of_other_copy) = old.and_then(|old| self.about_to_be_lost(old, save)) {
                keep(&self.home, &of_other_copy, names, report)?;
            }
            Ok(Autosave { save: save.clone(), has_unwritten_ending })
        })?;
        self.autosaved = Some(save.clone());
        if !has_unwritten_ending {
            self.backlog.autosave = None;
        }
        Ok(())
    }

    /// The game in the autosave, if another copy has put it there and it is nowhere else.
    fn about_to_be_lost(&self, old: Autosave, new: &Save) -> Option<Save> {
        let is_ours = self.autosaved.as_ref().is_some_and(|ours| ours.holds(&old.save));
        if is_ours || new.holds(&old.save) {
            None
        } else if old.has_unwritten_ending {
            Some(old.save.redone())
        } else {
            old.save.unfinished()
        }
    }

    fn write_drafts(&mut self) -> Result<(), FileError> {
        let mut failure = None;
        self.backlog.drafts.retain(|&id, draft| {
            let result = match draft {
                Some(draft) => self.drafts.write(draft),
                None => self.drafts.remove(id),
            };
            let Err(error) = result else { return false };
            failure.get_or_insert(error);
            true
        });
        failure.map_or(Ok(()), Err)
    }

    fn write_study_preferences(&mut self) -> Result<(), FileError> {
        if let Some(preferences) = self.backlog.study_preferences {
            self.home.replace(|_| Ok(preferences))?;
            self.backlog.study_preferences = None;
        }
        Ok(())
    }

    fn write_editor(&mut self) -> Result<(), FileError> {
        if let Some(setup) = &self.backlog.editor {
            self.home.replace(|_: Option<Setup>| Ok(setup.clone()))?;
            self.backlog.editor = None;
        }
        Ok(())
    }

    fn write_settings(&mut self) -> Result<(), FileError> {
        if !self.backlog.settings.is_empty() {
            self.home.update(|settings: &mut Settings| {
                for setting in &self.backlog.settings {
                    settings.apply(setting);
                }
            })?;
            self.backlog.settings.clear();
        }
        Ok(())
    }

    fn write_reviews(&mut self) -> Result<(), FileError> {
        for review in &self.backlog.reviews {
            self.home.save_review(review)?;
        }
        self.backlog.reviews.clear();
        Ok(())
    }

    fn write_progress(&mut self, report: Report) -> Result<(), FileError> {
        if !self.backlog.progress.is_empty() {
            let progress = self.home.update(|progress: &mut ProgressByProfile| {
                for (profile, change) in &self.backlog.progress {
                    progress.apply(*profile, change);
                }
            })?;
            self.backlog.progress.clear();
            report(DiskReport::Progress(progress));
        }
        Ok(())
    }

    fn write_profiles(&mut self, report: Report) -> Result<(), FileError> {
        if self.backlog.profiles.is_empty() {
            return Ok(());
        }
        let profiles = self.home.update(|profiles: &mut Profiles| {
            for change in &self.backlog.profiles {
                profiles.adopt(change.profile());
                profiles.apply(change);
            }
        })?;
        for change in &self.backlog.profiles {
            // Another copy of the game may have left it as the only one.
            if !matches!(change, ProfileChange::Delete(id) if profiles.has(*id)) {
                self.follow_profile(change, report)?;
            }
        }
        self.backlog.profiles.clear();
        report(DiskReport::Profiles(profiles));
        Ok(())
    }

    /// Brings the results and the progress into line with a change to a profile.
    fn follow_profile(&self, change: &ProfileChange, report: Report) -> Result<(), FileError> {
        if let ProfileChange::Switch(_) = change {
            return Ok(());
        }
        let statistics = self.home.update(|statistics: &mut Statistics| statistics.follow(change))?;
        report(DiskReport::Statistics(Box::new(statistics)));
        if let ProfileChange::Delete(id) = change {
            report(DiskReport::Progress(self.home.update(|progress: &mut ProgressByProfile| progress.remove(*id))?));
        }
        Ok(())
    }
}

fn keep(home: &Home, save: &Save, names: Names, report: Report) -> Result<(), FileError> {
    if let Some(extension) = keep_game(home, save, &names(save))? {
        report(DiskReport::GameExtended(Box::new(extension)));
    }
    Ok(())
}

fn export_diagram(diagram: &Diagram, path: &Path, may_replace: bool) -> Result<Done, Cause> {
    if path.exists() && !path.is_file() {
        return Err(Cause::NotAFile);
    }
    if path.exists() && !may_replace {
        return Ok(Done::WouldReplace);
    }
    write_users_file(path, &diagram.png()?)?;
    Ok(Done::Finished)
}
