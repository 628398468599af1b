//! What becomes of a file, a paste or a list once it has been read.

use super::{Session, state::ReadPurpose};
use crate::{
    app::{
        Cause, Confirmation, Dialog, FileContents, GameList, ListOrigin, ListedGame, Match, Message, ReadRequest,
        Seating, Setting, Source, Study,
        study::{AfterSaving, ListToReopen, StudyStart},
    },
    rules::Rule,
};

impl Session {
    pub(super) fn take_reading(
        &mut self,
        game: &mut Match,
        request: ReadRequest,
        purpose: ReadPurpose,
        read: Result<FileContents, Cause>,
    ) {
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
            Ok(contents) if let ReadPurpose::MergeInto(id) = purpose => self.merge_reading(id, contents),
            Ok(FileContents::Invitation(pasted)) => self.offer_to_join(game, pasted),
            Ok(FileContents::Save(mut save)) => {
                if let Some(distant) = &mut save.distant {
                    distant.pairing.waits_to_be_asked = true;
                }
                self.resume(game, *save, seating);
            }
            Ok(FileContents::Book(path)) => self.ask(Confirmation::AddBook(path)),
            Ok(FileContents::Games { mut games, warnings, unreadable }) => {
                if origin == ListOrigin::Clipboard {
                    self.assume_usual_rule(&mut games);
                }
                if let ListOrigin::File(path) = &origin {
                    self.set(Setting::Recent(path.clone()));
                }
                let is_from_details = matches!(self.dialogs().last(), Some(Dialog::Details));
                let is_study_reread = purpose == ReadPurpose::ChangeEncoding && self.take_up_new_encoding(&games);
                if is_study_reread && is_from_details {
                    self.navigation.open(Dialog::Details);
                } else {
                    self.show_games(game, GameList::new(origin, games, unreadable), seating);
                }
                if !warnings.is_empty() {
                    self.alert(Message::OpenedWithWarnings(warnings));
                }
            }
        }
    }

    /// A game that gives no sign of its rule is read as freestyle. The rule of a blank board is the better guess.
    fn assume_usual_rule(&self, games: &mut [ListedGame]) {
        for ListedGame { record, .. } in games {
            if record.rule_is_assumed && record.rule == Rule::Freestyle {
                record.rule = self.blank_board().rule;
            }
        }
    }

    /// If the games are those of the study's file, the study is read again too. Left garbled, it would garble the whole
    /// file when it was saved. It says whether that was so.
    fn take_up_new_encoding(&mut self, games: &[ListedGame]) -> bool {
        let Some(study) = self.study.as_ref().filter(|study| !study.is_edited()) else { return false };
        let Some(old) = study.source() else { return false };
        let is_reread = |new: &Source| new.path == old.path && new.encoding != old.encoding;
        let Some(same) = games.get(old.index).filter(|game| game.source.as_ref().is_some_and(is_reread)) else {
            return false;
        };
        let start = StudyStart { list: study.list().cloned(), ..StudyStart::of(same.clone()) };
        self.leave_study_at_once(AfterSaving::Open(Box::new(start)));
        true
    }

    fn show_games(&mut self, game: &mut Match, mut list: GameList, seating: Seating) {
        match list.games() {
            [only] if *list.origin() != ListOrigin::MyGames => {
                if seating == Seating::default() {
                    self.open_study(StudyStart::of(only.clone()));
                } else {
                    self.start_seated(game, only.record.game_at(only.record.end()), seating);
                }
            }
            _ => {
                if let Some(ListToReopen::File(path, search)) = self.study.as_ref().and_then(Study::list)
                    && *list.origin() == ListOrigin::File(path.clone())
                {
                    list.search_again(search);
                }
                self.navigation.close_where(|dialog| matches!(dialog, Dialog::Games(_)));
                self.navigation.open(Dialog::Games(list));
            }
        }
    }

    pub(super) fn pick_game(&mut self, index: usize) {
        let Some(Dialog::Games(list)) = self.dialogs().last() else { return };
        let Some(picked) = list.games().get(index).cloned() else { return };
        let list = Some(ListToReopen::of(list));
        self.open_study(StudyStart { list, ..StudyStart::of(picked) });
    }

    /// The one on the board may have gone further since it was kept.
    pub(super) fn continue_game(&mut self, game: &mut Match, index: usize) {
        let Some(Dialog::Games(list)) = self.dialogs().last() else { return };
        let Some(save) = list.games().get(index).and_then(|listed| listed.unfinished.clone()) else { return };
        if save.id == game.save().id || Some(save.id) == game.save().last_game() {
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
            Some(ListToReopen::File(path, _)) => {
                let encoding = study.source().filter(|source| source.path == path).and_then(|source| source.encoding);
                self.read(ReadRequest::to_study(path, encoding));
            }
            None => {}
        }
    }
}
