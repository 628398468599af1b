//! Where the player is: a screen, and the dialogs over it.

use super::{Confirmation, Dialog};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub(crate) enum Screen {
    #[default]
    Title,
    Play,
    Study,
    Practice,
    Drill,
    Editor,
}

#[derive(Debug, Default)]
pub(super) struct Navigation {
    screen: Screen,
    previous: Screen,
    /// The screens that lead from the title to the present one, with none twice.
    trail: Vec<Screen>,
    /// Only the last is shown.
    dialogs: Vec<Dialog>,
}

impl Navigation {
    pub fn screen(&self) -> Screen {
        self.screen
    }

    pub fn previous(&self) -> Screen {
        self.previous
    }

    /// The screens that going back would pass, the nearest first.
    pub fn trail(&self) -> impl Iterator<Item = Screen> {
        self.trail.iter().rev().copied()
    }

    pub fn dialogs(&self) -> &[Dialog] {
        &self.dialogs
    }

    pub fn dialogs_mut(&mut self) -> &mut [Dialog] {
        &mut self.dialogs
    }

    pub fn go(&mut self, screen: Screen) {
        self.close_where(|dialog| !dialog.must_be_read());
        if screen != self.screen {
            self.extend_trail(screen);
            self.previous = self.screen;
            self.screen = screen;
        }
    }

    fn extend_trail(&mut self, next: Screen) {
        if matches!(next, Screen::Title | Screen::Play) {
            self.trail.clear();
        } else if let Some(place) = self.trail.iter().position(|&passed| passed == next) {
            self.trail.truncate(place);
        } else {
            self.trail.push(self.screen);
        }
    }

    pub fn open(&mut self, dialog: Dialog) {
        self.dialogs.push(dialog);
    }

    pub fn close(&mut self) {
        self.dialogs.pop();
    }

    /// Closes the top dialog and gives its question, if it is one.
    pub fn take_confirmation(&mut self) -> Option<Confirmation> {
        match self.dialogs.pop_if(|dialog| matches!(dialog, Dialog::Confirm(_)))? {
            Dialog::Confirm(confirmation) => Some(confirmation),
            _ => None,
        }
    }

    pub fn close_where(&mut self, is_done: impl Fn(&Dialog) -> bool) {
        self.dialogs.retain(|dialog| !is_done(dialog));
    }
}
