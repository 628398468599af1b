//! The session's one door for what the player asks.

use super::{Session, state::ReadPurpose};
use crate::{
    app::{
        Clipping, Command, DemonstrationCommand, Dialog, DiskJob, DiskRequest, DrillCommand, EditCommand,
        EditorCommand, Effect, FileCommand, Intent, Match, MatchCommand, Message, NavigationCommand, Notice,
        PathPurpose, PracticeCommand, ReadRequest, Screen, Setting, Sound, Switch, Tab, Update,
        path_request::SaveSequel,
        study::{AfterSaving, StudyStart},
    },
    records::OffBoard,
    rules::Point,
};

impl Session {
    pub fn apply(&mut self, game: &mut Match, command: Command) {
        if matches!(command, Command::Match(_) | Command::Study(_) | Command::Edit(_) | Command::Practice(_)) {
            self.change_subject();
        }
        match command {
            Command::Demonstration(command) => self.demonstration.apply(command, self.now.running),
            Command::Navigate(command) => self.navigate(game, command),
            Command::Match(command) => self.command_match(game, command),
            Command::Distant(command) => self.command_distant(game, command),
            Command::Study(command) => self.command_study(command),
            Command::Edit(command) => self.command_edit(command),
            Command::Practice(command) => self.command_practice(game, command),
            Command::Openings(command) => self.command_openings(game, command),
            Command::Drill(command) => self.command_drill(command),
            Command::Editor(command) => self.command_editor(command),
            Command::File(command) => self.command_file(game, command),
            Command::Library(command) => self.command_library(command),
            Command::Profile(command) => self.command_profile(command),
            Command::Set(setting) => self.change_setting(game, setting),
            Command::Cursor(command) => self.cursor.apply(command),
        }
    }

    /// What a click on a point asks for, if anything yet.
    pub fn click(&mut self, game: &Match, point: Point) -> Option<Intent> {
        let needs_two = self.settings.confirm_moves && self.screen() != Screen::Editor && !self.is_marking();
        if self.cursor.click(point, needs_two) { self.intent_at(game, point) } else { None }
    }

    /// What choosing a point means on the present screen.
    pub fn intent_at(&self, game: &Match, point: Point) -> Option<Intent> {
        Some(match self.screen() {
            Screen::Title => return None,
            // The second half of a double click on the last move needs no answer.
            Screen::Play if game.is_over() && game.state().board().get(point).is_some() => return None,
            Screen::Play if game.may_withdraw_fifth(point) => MatchCommand::WithdrawFifth(point).into(),
            Screen::Play => game.request_by(game.local_seat(), game.state().action_at(point)).into(),
            // The board is not the record's while a line is played on it.
            Screen::Study if self.demonstration.playback.is_some() => DemonstrationCommand::Stop.into(),
            Screen::Study if self.is_marking() => EditCommand::Mark(point).into(),
            Screen::Study => self.study()?.command_at(point).into(),
            Screen::Practice => PracticeCommand::Try(point).into(),
            Screen::Drill => DrillCommand::Try(point).into(),
            Screen::Editor => EditorCommand::Toggle(point).into(),
        })
    }

    fn navigate(&mut self, game: &mut Match, command: NavigationCommand) {
        match command {
            NavigationCommand::Go(Screen::Play) => self.go_to_game(game),
            NavigationCommand::Go(Screen::Editor) => {
                self.editor.suggest_rule(self.blank_board().rule);
                self.go(Screen::Editor);
            }
            NavigationCommand::Go(screen) => self.go(screen),
            NavigationCommand::Back => self.go_back(),
            NavigationCommand::Open(dialog) => self.navigation.open(dialog),
            NavigationCommand::Update(dialog) => {
                // Something else may have opened since the dialog was drawn.
                let is_same_kind =
                    |open: &&mut Dialog| std::mem::discriminant(*open) == std::mem::discriminant(&dialog);
                if let Some(open) = self.navigation.dialogs_mut().iter_mut().rfind(is_same_kind) {
                    *open = dialog;
                }
            }
            NavigationCommand::Escape if self.reading.is_some() => self.reading = None,
            NavigationCommand::Escape if self.dialogs().is_empty() => {
                if self.screen() != Screen::Title {
                    self.navigation.open(Dialog::Menu);
                }
            }
            NavigationCommand::Close | NavigationCommand::Escape => self.navigation.close(),
            NavigationCommand::Answer(choice) => self.answer_confirmation(game, choice),
            NavigationCommand::NewGame => self.offer_new_game(game),
            NavigationCommand::PlayOn => self.offer_to_play_on(game),
            NavigationCommand::EditPosition => {
                if let Some(study) = &self.study {
                    self.editor.set_position(study.problem());
                    self.update(Update::Editor(self.editor.setup()));
                    self.go(Screen::Editor);
                }
            }
            NavigationCommand::BlankBoard(board) => self.open_blank_board(board),
            NavigationCommand::Study(record, tab) => self.study_record(game, StudyStart::new(*record, tab)),
            NavigationCommand::SeeWhy(record) => {
                self.study_record(game, StudyStart { seeks_cause: true, ..StudyStart::new(*record, Tab::Review) });
            }
            NavigationCommand::CloseStudy => self.leave_study(AfterSaving::Close),
            NavigationCommand::Quit => self.quit(game),
        }
    }

    fn command_file(&mut self, game: &mut Match, command: FileCommand) {
        match command {
            FileCommand::LoadSlot(slot, seating) => self.request(DiskRequest::LoadSlot { slot, seating }),
            FileCommand::SaveSlot(slot) => self.save_slot(game, slot, false),
            FileCommand::RefreshSlots => self.emit(Effect::Disk(DiskJob::RefreshSlots)),
            FileCommand::Browse => self.ask_path(PathPurpose::Open),
            // A file that is dropped on the library goes into it.
            FileCommand::Open(path, _) if self.is_in_library_dialog() => {
                self.add_to_library(vec![self.places.working_folder.join(path)])
            }
            FileCommand::Open(path, seating) => {
                self.read(ReadRequest::File { path: self.places.working_folder.join(path), encoding: None, seating });
            }
            FileCommand::Reopen(path, encoding) => {
                self.read_for(ReadPurpose::ChangeEncoding, ReadRequest::to_study(path, encoding));
            }
            FileCommand::Paste => self.read(ReadRequest::Clipboard),
            FileCommand::MergeFile => self.ask_path(PathPurpose::Merge),
            FileCommand::MergeClipboard => self.read_to_merge(ReadRequest::Clipboard),
            FileCommand::MyGames => self.read(ReadRequest::MyGames),
            FileCommand::OtherGames => self.reopen_list(),
            FileCommand::Search { query, found } => {
                if let Some(Dialog::Games(list)) = self.navigation.dialogs_mut().last_mut() {
                    list.search(query, found);
                }
            }
            FileCommand::PickGame(index) => self.pick_game(index),
            FileCommand::ContinueGame(index) => self.continue_game(game, index),
            FileCommand::DeleteGame(index) => self.ask_to_delete_game(index),
            FileCommand::SaveStudy => self.save_study(None),
            FileCommand::SaveStudyAs(record) => self.save_study_as(record, None),
            FileCommand::SaveCopy(record) => {
                self.ask_path(PathPurpose::SaveRecord { record, source: None, sequel: SaveSequel::default() });
            }
            FileCommand::Copy(clipping) => {
                self.notify(if matches!(clipping, Clipping::Sgf(_)) { Notice::CopiedSgf } else { Notice::Copied });
                self.emit(Effect::Copy(clipping));
            }
            FileCommand::ExportDiagram(diagram) => self.ask_path(PathPurpose::ExportDiagram(diagram)),
            FileCommand::ChooseGuest => self.ask_path(PathPurpose::ChooseGuest),
            FileCommand::PathAnswered(request, answer) => self.take_path(*request, answer),
        }
    }

    fn command_editor(&mut self, command: EditorCommand) {
        if let EditorCommand::Toggle(point) = command {
            let is_vacant = self.editor.position().board.is_vacant(point);
            self.sound(if is_vacant { Sound::Stone } else { Sound::Lift });
        }
        let before = self.editor.setup();
        if let Err(OffBoard(point)) = self.editor.apply(command) {
            self.refuse_shift(Notice::OffBoard(point));
        }
        if self.editor.setup() != before {
            self.update(Update::Editor(self.editor.setup()));
        }
    }

    fn change_setting(&mut self, game: &mut Match, setting: Setting) {
        if setting == Setting::Switch(Switch::Threats, true) && self.is_help_barred(game) {
            return self.notify(Notice::HelpBarred);
        }
        if let Setting::RenameGuest { old, new } = setting {
            game.rename_guest(old, new);
        }
        if let Setting::RemoveGuest(name) = setting
            && let Some(guest) = self.settings.guests.find(name)
        {
            self.emit(Effect::EndGuest(guest.program.clone()));
        }
        if let Setting::Language(language) = setting {
            if let Some(language) = language.filter(|&language| !(self.locale.has_font)(language)) {
                self.alert(Message::FontMissing(language));
                return;
            }
            self.locale.for_this_run = None;
        }
        self.set(setting);
    }
}
