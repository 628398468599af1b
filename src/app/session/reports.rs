//! Takes in what the disk has done.

use super::Session;
use crate::app::{
    Confirmation, Dialog, DiskReport, DiskRequest, Done, FileError, GameList, Match, Message, Notice, SlotPurpose,
    study::ListToReopen,
};

impl Session {
    pub fn take_report(&mut self, game: &mut Match, report: DiskReport) {
        // These are the ones that follow a game being kept, changed or deleted.
        if matches!(report, DiskReport::Done(..) | DiskReport::GameExtended(_) | DiskReport::Statistics(_)) {
            self.library.outdate();
        }
        match report {
            DiskReport::Done(request, result) => {
                self.open_requests -= 1;
                if matches!(request, DiskRequest::SaveRecord(..)) {
                    self.open_saves -= 1;
                }
                match result {
                    Ok(done) => self.request_done(game, request, done),
                    Err(error) => self.request_failed(request, error),
                }
            }
            DiskReport::Read(request, result) => {
                if let Some((_, purpose)) = self.reading.take_if(|(wanted, _)| *wanted == request) {
                    self.take_reading(game, request, purpose, result);
                }
            }
            DiskReport::GameExtended(extension) => {
                for study in self.studies_mut() {
                    study.follow_file(&extension);
                }
            }
            DiskReport::Review(kept) => {
                if let Some(study) = &mut self.study {
                    study.take_kept_review(kept);
                }
            }
            DiskReport::Backlog(error) => self.unwritten = error,
            DiskReport::Slots(slots) => self.slots = *slots,
            DiskReport::Statistics(statistics) => self.statistics = *statistics,
            DiskReport::Profiles(profiles) => self.profiles.follow(profiles),
            DiskReport::Progress(progress) => self.progress = progress,
        }
    }

    fn request_done(&mut self, game: &mut Match, request: DiskRequest, done: Done) {
        match (request, done) {
            // The game went on while it was being set aside.
            (DiskRequest::SetAside { old, next }, _) if old.has_person() && !old.holds(game.save()) => {
                self.start(game, *next)
            }
            (DiskRequest::SetAside { next, .. }, done) => {
                self.start_at_once(game, *next);
                if matches!(done, Done::Finished) {
                    self.notify(Notice::GameSetAside);
                }
            }
            (DiskRequest::LoadSlot { seating, .. }, Done::Loaded(save)) => self.resume(game, *save, seating),
            (DiskRequest::LoadSlot { slot, .. }, _) => self.notify(Notice::SlotEmpty(slot)),
            (DiskRequest::SaveSlot { slot, .. }, Done::WouldReplace) => self.ask(Confirmation::OverwriteSlot(slot)),
            (DiskRequest::SaveSlot { slot, .. }, _) => {
                self.navigation.close_where(|dialog| matches!(dialog, Dialog::Menu | Dialog::Slots(SlotPurpose::Save)));
                self.notify(Notice::SlotSaved(slot));
            }
            (DiskRequest::SaveRecord(request, sequel), Done::Record(outcome)) => {
                self.take_save_outcome(request, sequel, outcome);
            }
            (DiskRequest::ExportDiagram { diagram, path, .. }, Done::WouldReplace) => {
                self.ask(Confirmation::ReplaceDiagram { diagram, path });
            }
            (DiskRequest::ExportDiagram { path, .. }, _) => self.notify(Notice::FileSaved(path)),
            (DiskRequest::DeleteGame(source), _) => self.change_lists(|list| list.remove(&source)),
            (DiskRequest::DeleteUnreadable(path), _) => self.change_lists(|list| list.remove_unreadable(&path)),
            (DiskRequest::FindKept { mut start, .. }, done) => {
                if let Done::Found(kept) = done {
                    start.record = kept.record;
                    start.source = kept.source;
                    start.list = Some(ListToReopen::MyGames);
                }
                self.open_study(*start);
            }
            (DiskRequest::Flush, _) => self.flushed(game),
            (DiskRequest::DeleteSlot(_) | DiskRequest::SaveRecord(..), _) => {}
        }
    }

    fn change_lists(&mut self, change: impl Fn(&mut GameList)) {
        for dialog in self.navigation.dialogs_mut() {
            if let Dialog::Games(list) = dialog {
                change(list);
            }
        }
    }

    fn request_failed(&mut self, request: DiskRequest, error: FileError) {
        match request {
            DiskRequest::SetAside { next, .. } => self.ask(Confirmation::GameNotKept { next, error }),
            DiskRequest::LoadSlot { slot, .. } => self.alert(Message::SlotUnreadable(slot, error)),
            DiskRequest::Flush => self.flush_failed(error),
            request => self.ask(Confirmation::Failed { request, error }),
        }
    }
}
