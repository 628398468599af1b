//! Where the button at the top of a screen leads.

use super::Session;
use crate::app::{
    Screen,
    study::{AfterSaving, ListToReopen},
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Retreat {
    To(Screen),
    /// The list that the study was picked from, over the title.
    MyGames,
    OtherList,
    /// These two lead back from a game of the library.
    Explorer,
    Finder,
}

impl Session {
    pub fn retreat(&self) -> Retreat {
        if let Some(visit) = self.visit.as_ref().filter(|_| self.screen() == Screen::Study) {
            return if visit.is_from_finder { Retreat::Finder } else { Retreat::Explorer };
        }
        let screen = self.screen_behind();
        let list = self.study.as_ref().and_then(|study| study.list());
        match (self.screen(), screen, list) {
            (Screen::Study, Screen::Title, Some(ListToReopen::MyGames)) => Retreat::MyGames,
            (Screen::Study, Screen::Title, Some(_)) => Retreat::OtherList,
            _ => Retreat::To(screen),
        }
    }

    pub(super) fn go_back(&mut self) {
        match self.retreat() {
            Retreat::To(screen) => self.go(screen),
            Retreat::Explorer | Retreat::Finder => self.leave_study(AfterSaving::EndVisit),
            Retreat::MyGames | Retreat::OtherList => {
                self.go(Screen::Title);
                self.reopen_list();
            }
        }
    }

    /// The nearest screen on the way here that still has something to show.
    fn screen_behind(&self) -> Screen {
        if self.screen() == Screen::Study && self.came_from_exercise() {
            return Screen::Practice;
        }
        self.navigation.trail().find(|&screen| !self.is_empty(screen)).unwrap_or(Screen::Title)
    }
}
