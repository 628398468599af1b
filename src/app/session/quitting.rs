//! The program ends once everything is on disk. A study's changes stay as a draft, and are offered again.

use std::{io, time::Duration};

use super::{Session, state::Quitting};
use crate::app::{Cause, Confirmation, Dialog, DiskRequest, Effect, FileError, Match};

/// A player who asks to quit again after so long is offered a way out.
const PATIENCE: Duration = Duration::from_secs(2);
/// Counting the mistakes of the game that has just ended holds up the exit for no longer than this.
const LONGEST_LOOK: Duration = Duration::from_secs(2);

impl Session {
    pub(super) fn quit(&mut self, game: &Match) {
        if self.quitting.is_some() {
            if self.waited().is_some_and(|waited| waited >= PATIENCE) {
                let silence = Cause::from(io::Error::from(io::ErrorKind::TimedOut));
                self.ask_to_quit_anyway(silence.at(&self.places.data_folder));
            }
            return;
        }
        if self.game_to_look_through.is_some() {
            self.quitting = Some(Quitting::LookingThrough(self.now.running + LONGEST_LOOK));
        } else {
            self.flush(game);
        }
    }

    /// When quitting goes on, if it waits for the last game's mistakes.
    pub(super) fn quit_at(&self) -> Option<Duration> {
        if let Some(Quitting::LookingThrough(deadline)) = self.quitting { Some(deadline) } else { None }
    }

    pub(super) fn go_on_quitting(&mut self, game: &Match) {
        if self.quit_at().is_some_and(|deadline| self.game_to_look_through.is_none() || deadline <= self.now.running) {
            self.flush(game);
        }
    }

    fn flush(&mut self, game: &Match) {
        if game.save().clocks != self.autosaved.clocks {
            self.autosave_match(game);
        }
        self.autosave(game);
        self.request(DiskRequest::Flush);
        self.quitting = Some(Quitting::Flushing);
    }

    pub(super) fn flushed(&mut self, game: &Match) {
        self.autosave(game);
        match self.quitting {
            Some(Quitting::Flushing) => {
                self.quitting = None;
                self.emit(Effect::Exit);
            }
            Some(Quitting::Overtaken) => self.flush(game),
            Some(Quitting::LookingThrough(_)) | None => {}
        }
    }

    pub(super) fn flush_failed(&mut self, error: FileError) {
        self.quitting = None;
        self.ask_to_quit_anyway(error);
    }

    fn ask_to_quit_anyway(&mut self, error: FileError) {
        self.navigation.close_where(|dialog| matches!(dialog, Dialog::Confirm(Confirmation::QuitUnsaved(_))));
        self.ask(Confirmation::QuitUnsaved(error));
    }
}
