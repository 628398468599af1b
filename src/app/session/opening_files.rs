//! What becomes of a file, a paste or a list once it has been read.

use super::Session;
use crate::app::{
    Cause, Confirmation, Dialog, FileContents, GameList, ListOrigin, Match, Message, ReadRequest, Seating, Setting,
    Tab,
    study::{AfterSaving, ListToReopen, StudyStart},
};

impl Session {
    pub(super) fn take_reading(&mut self, game: &mut Match, request: ReadRequest, read: Result<FileContents, Cause>) {
        let (origin, seating) = match request {
            ReadRequest::File { path, seating, .. } => (ListOrigin::File(path), seating),
            ReadRequest::Clipboard => (ListOrigin::Clipboard, Seating::default()),
            ReadRequest::MyGames => (ListOrigin::MyGames, Seating::default()),
        };
        match read {
            Err(cause) => self.alert(match origin {
                ListOrigin::File(path) => Message::OpenFailed(cause.at(path)),
                ListOrigin::MyGames => Message::OpenFailed(cause.at(&self.places.data_folder)),
                ListOrigin::Clipboard => Message::PasteFailed(cause),
            }),
            Ok(FileContents::Save(save)) => self.resume(game, *save, seating),
            Ok(FileContents::Games { games, warnings, unreadable }) => {
                if let ListOrigin::File(path) = &origin {
                    self.set(Setting::Recent(path.clone()));
                }
                self.show_games(game, GameList::new(origin, games, unreadable), seating);
                if !warnings.is_empty() {
                    self.alert(Message::OpenedWithWarnings(warnings));
                }
            }
        }
    }

    fn show_games(&mut self, game: &mut Match, list: GameList, seating: Seating) {
        match list.games() {
            [only] if *list.origin() != ListOrigin::MyGames => {
                if seating == Seating::default() {
                    let start = StudyStart::of(only.clone(), Tab::Moves);
                    self.leave_study(AfterSaving::Open(Box::new(start)));
                } else {
                    self.start_seated(game, only.record.game_at(only.record.end()), seating);
                }
            }
            _ => {
                self.navigation.close_where(|dialog| matches!(dialog, Dialog::Games(_) | Dialog::Details));
                self.navigation.open(Dialog::Games(list));
            }
        }
    }

    pub(super) fn pick_game(&mut self, index: usize) {
        let Some(Dialog::Games(list)) = self.dialogs().last() else { return };
        let Some(picked) = list.games().get(index).cloned() else { return };
        let list = Some(ListToReopen::of(list));
        let start = StudyStart { list, ..StudyStart::of(picked, Tab::Moves) };
        self.leave_study(AfterSaving::Open(Box::new(start)));
    }

    /// The one on the board may have gone further since it was kept.
    pub(super) fn continue_game(&mut self, game: &mut Match, index: usize) {
        let Some(Dialog::Games(list)) = self.dialogs().last() else { return };
        let Some(save) = list.games().get(index).and_then(|listed| listed.unfinished.clone()) else { return };
        if save.id == game.save().id {
            self.go_to_game(game);
        } else {
            self.resume(game, *save, Seating::default());
        }
    }

    pub(super) fn ask_to_delete_game(&mut self, index: usize) {
        if let Some(Dialog::Games(list)) = self.dialogs().last()
            && *list.origin() == ListOrigin::MyGames
            && let Some(game) = list.games().get(index).cloned()
        {
            self.ask(Confirmation::DeleteGame(Box::new(game)));
        }
    }

    pub(super) fn reopen_list(&mut self) {
        let Some(study) = &self.study else { return };
        match study.list().cloned() {
            Some(ListToReopen::Pasted(list)) => self.navigation.open(Dialog::Games(list)),
            Some(ListToReopen::MyGames) => self.read(ReadRequest::MyGames),
            Some(ListToReopen::File(path)) => {
                let encoding = study.source().filter(|source| source.path == path).and_then(|source| source.encoding);
                self.read(ReadRequest::to_study(path, encoding));
            }
            None => {}
        }
    }
}
