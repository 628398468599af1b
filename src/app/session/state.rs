//! What a session holds, and what screens can read of it.

use std::time::Duration;

use crate::{
    app::{
        Confirmation, Demonstration, Desktop, Dialog, DiskJob, DiskRequest, Distant, Drill, Editor, Effect, FileError,
        Language, LibraryState, LinkState, Match, Message, Moment, Notice, Objection, Places, Practice, ProfileId,
        Profiles, Progress, ProgressByProfile, ReadRequest, Screen, Setting, Settings, Slots, Sound, Statistics,
        Stored, Study, StudyPreferences, Tab, Update, cursor::Cursor, navigation::Navigation, study::StudyVersion,
    },
    rules::{Board, Clocks, Point},
    thinker::Question,
};

const NOTICE_TIME: Duration = Duration::from_secs(4);
const OBJECTION_TIME: Duration = Duration::from_secs(3);

/// What decides the language, apart from the settings.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Locale {
    /// From the command line, until the player picks one.
    pub for_this_run: Option<Language>,
    pub system: Language,
    /// Finding a font loads it, so it is asked only when words of that language are to be drawn.
    pub has_font: fn(Language) -> bool,
}

impl Default for Locale {
    fn default() -> Self {
        Self { for_this_run: None, system: Language::ENGLISH, has_font: |_| true }
    }
}

/// Something that is shown until a time.
#[derive(Debug)]
pub(super) struct Timed<T> {
    pub value: T,
    pub until: Duration,
}

/// What the writer was last given.
#[derive(Debug, Default)]
pub(super) struct Autosaved {
    pub match_revision: u64,
    pub clocks: Option<Clocks>,
    /// When the match was given.
    pub at: Duration,
    /// The study that has a draft, and the fingerprint of its source.
    pub draft: Option<(StudyVersion, Option<u64>)>,
}

/// The program ends when the writer has caught up.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Quitting {
    /// The game that has just ended gets until this time to have its mistakes counted.
    LookingThrough(Duration),
    Flushing,
    /// The writer has been given more since it was asked to flush.
    Overtaken,
}

/// What is to become of a file or a paste once it has been read.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum ReadPurpose {
    Open,
    /// The player has chosen another encoding for it.
    ChangeEncoding,
    /// The study with this id.
    MergeInto(u64),
}

/// Where leaving the exercises leads back to.
#[derive(Default)]
pub(super) enum WayBack {
    #[default]
    Lists,
    /// The exercise was started from one of the title screen's cards.
    Title,
    /// The review in the study with this id.
    Review(u64),
    /// The same, while the analysis of an exercise has the study's place. It has no unsaved changes.
    SetAside(Box<Study>),
}

/// The study is a game of the library, and this is the way back from it.
pub(super) struct Visit {
    /// The study that it has taken the place of.
    pub behind: Option<Study>,
    pub from: Screen,
    pub is_from_finder: bool,
}

pub(crate) struct Session {
    pub(super) now: Moment,
    pub(super) places: Places,
    pub(super) locale: Locale,
    pub(super) navigation: Navigation,
    pub(super) cursor: Cursor,
    pub(super) study: Option<Study>,
    pub(super) practice: Option<Practice>,
    pub(super) drill: Option<Drill>,
    pub(super) way_back: WayBack,
    pub(super) visit: Option<Visit>,
    pub(super) library: LibraryState,
    pub(super) link: LinkState,
    pub(super) demonstration: Demonstration,
    /// The question about the last finished game, until its mistakes have been counted for the profile that made them.
    pub(super) game_to_look_through: Option<(ProfileId, Question)>,
    pub(super) editor: Editor,
    pub(super) study_preferences: StudyPreferences,
    pub(super) settings: Settings,
    pub(super) statistics: Statistics,
    pub(super) profiles: Profiles,
    pub(super) progress: ProgressByProfile,
    pub(super) slots: Slots,
    pub(super) notice: Option<Timed<Notice>>,
    pub(super) objection: Option<Timed<(Point, Objection)>>,
    pub(super) autosaved: Autosaved,
    /// Why some of the player's work is not on disk.
    pub(super) unwritten: Option<FileError>,
    /// How many requests have had no report yet.
    pub(super) open_requests: usize,
    /// How many of those save a record.
    pub(super) open_saves: usize,
    /// The one read whose result is still wanted.
    pub(super) reading: Option<(ReadRequest, ReadPurpose)>,
    /// Since when there has been a request or a read.
    pub(super) waiting_since: Duration,
    pub(super) quitting: Option<Quitting>,
    pub(super) has_system_dialog: bool,
    desktop: Desktop,
    effects: Vec<Effect>,
    ids: fastrand::Rng,
}

impl Session {
    /// Takes up where the last run ended. `seed` makes the ids of new games and studies.
    pub fn new(stored: Stored, places: Places, locale: Locale, now: Moment, seed: u64) -> (Self, Match) {
        let game = Match::new(stored.autosave);
        let study = stored.draft.map(|draft| Study::recovered(draft.id, draft.record, draft.source, draft.place));
        let mut session = Self {
            now,
            places,
            locale,
            navigation: Navigation::default(),
            cursor: Cursor::default(),
            study,
            practice: None,
            drill: None,
            way_back: WayBack::default(),
            visit: None,
            library: LibraryState::default(),
            link: LinkState::default(),
            demonstration: Demonstration::default(),
            game_to_look_through: None,
            editor: Editor::new(stored.editor),
            study_preferences: stored.study_preferences,
            settings: stored.settings,
            statistics: stored.statistics,
            profiles: stored.profiles,
            progress: stored.progress,
            slots: stored.slots,
            notice: None,
            objection: None,
            autosaved: Autosaved { clocks: game.save().clocks, ..Autosaved::default() },
            unwritten: None,
            open_requests: 0,
            open_saves: 0,
            reading: None,
            quitting: None,
            has_system_dialog: false,
            desktop: Desktop::USUAL,
            waiting_since: Duration::ZERO,
            effects: Vec::new(),
            ids: fastrand::Rng::with_seed(seed),
        };
        session.link.has_invitation_from_before =
            game.awaits_friend() && game.distant().and_then(Distant::invitation).is_some();
        session.autosaved.draft = session.wanted_draft();
        session.find_kept_review();
        if stored.has_unwritten_ending {
            session.keep_ending(&game.save().redone());
            session.update(Update::Autosave(Box::new(game.save().clone())));
        }
        for error in stored.unreadable {
            session.alert(Message::Unreadable(error));
        }
        if stored.has_moved_drafts {
            session.alert(Message::DraftsMoved);
        }
        if session.language() != session.wanted_language() {
            session.alert(Message::FontMissing(session.wanted_language()));
        }
        (session, game)
    }

    pub fn moment(&self) -> Moment {
        self.now
    }

    pub fn desktop(&self) -> Desktop {
        self.desktop
    }

    /// It is known only once the window is open.
    pub fn set_desktop(&mut self, desktop: Desktop) {
        self.desktop = desktop;
    }

    pub fn places(&self) -> &Places {
        &self.places
    }

    pub fn locale(&self) -> Locale {
        self.locale
    }

    pub fn screen(&self) -> Screen {
        self.navigation.screen()
    }

    /// The last is on top.
    pub fn dialogs(&self) -> &[Dialog] {
        self.navigation.dialogs()
    }

    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    pub fn study(&self) -> Option<&Study> {
        self.study.as_ref()
    }

    pub fn study_on_screen(&self) -> Option<&Study> {
        self.study().filter(|_| self.screen() == Screen::Study)
    }

    pub(super) fn study_on_tab(&self, tab: Tab) -> Option<&Study> {
        self.study_on_screen().filter(|study| study.tab() == tab)
    }

    pub fn library(&self) -> &LibraryState {
        &self.library
    }

    pub fn practice(&self) -> Option<&Practice> {
        self.practice.as_ref()
    }

    pub fn drill(&self) -> Option<&Drill> {
        self.drill.as_ref()
    }

    /// Whether an exercise was left for the present screen, and still waits.
    pub(super) fn came_from_exercise(&self) -> bool {
        self.practice.is_some() && self.navigation.previous() == Screen::Practice
    }

    pub fn demonstration(&self) -> &Demonstration {
        &self.demonstration
    }

    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn statistics(&self) -> &Statistics {
        &self.statistics
    }

    pub fn profiles(&self) -> &Profiles {
        &self.profiles
    }

    /// The current profile's.
    pub fn progress(&self) -> &Progress {
        self.progress.of(self.profiles.current())
    }

    pub fn slots(&self) -> &Slots {
        &self.slots
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref().map(|notice| &notice.value)
    }

    pub fn objection(&self) -> Option<(Point, Objection)> {
        self.objection.as_ref().map(|objection| objection.value)
    }

    pub fn unwritten(&self) -> Option<&FileError> {
        self.unwritten.as_ref()
    }

    /// How long the player has waited for the disk, if they are waiting.
    pub fn waited(&self) -> Option<Duration> {
        let is_waiting = self.open_requests > 0 || self.reading.is_some();
        is_waiting.then(|| self.now.running.saturating_sub(self.waiting_since))
    }

    /// Without a font for it, a language would be drawn as boxes.
    pub fn language(&self) -> Language {
        if (self.locale.has_font)(self.wanted_language()) { self.wanted_language() } else { Language::ENGLISH }
    }

    fn wanted_language(&self) -> Language {
        self.locale.for_this_run.or(self.settings.language).unwrap_or(self.locale.system)
    }

    /// The stones on the board. The title screen has none.
    pub fn board(&self, game: &Match) -> Option<Board> {
        if let Some(playback) = &self.demonstration.playback {
            return Some(playback.settled().board);
        }
        Some(match self.screen() {
            Screen::Title => return None,
            Screen::Play => game.state().board().clone(),
            Screen::Study => self.study()?.line().view().board.clone(),
            Screen::Practice => self.practice()?.shown().board,
            Screen::Drill => self.drill()?.problem().board,
            Screen::Editor => self.editor.position().board.clone(),
        })
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}

/// The small steps that the other files are made of.
impl Session {
    pub(super) fn new_id(&mut self) -> u64 {
        self.ids.u64(..)
    }

    pub(super) fn toss_coin(&mut self) -> bool {
        self.ids.bool()
    }

    pub(super) fn emit(&mut self, effect: Effect) {
        let is_write = matches!(effect, Effect::Disk(DiskJob::Update(_) | DiskJob::Request(_)));
        if is_write && self.quitting == Some(Quitting::Flushing) {
            self.quitting = Some(Quitting::Overtaken);
        }
        self.effects.push(effect);
    }

    pub(super) fn sound(&mut self, sound: Sound) {
        self.emit(Effect::Sound(sound));
    }

    pub(super) fn update(&mut self, update: Update) {
        self.emit(Effect::Disk(DiskJob::Update(update)));
    }

    pub(super) fn request(&mut self, request: DiskRequest) {
        self.start_waiting();
        self.open_requests += 1;
        if matches!(request, DiskRequest::SaveRecord(..)) {
            self.open_saves += 1;
        }
        self.emit(Effect::Disk(DiskJob::Request(request)));
    }

    pub(super) fn read(&mut self, request: ReadRequest) {
        self.read_for(ReadPurpose::Open, request);
    }

    pub(super) fn read_for(&mut self, purpose: ReadPurpose, request: ReadRequest) {
        self.start_waiting();
        self.reading = Some((request.clone(), purpose));
        self.emit(Effect::Read(request));
    }

    fn start_waiting(&mut self) {
        if self.waited().is_none() {
            self.waiting_since = self.now.running;
        }
    }

    pub(super) fn set(&mut self, setting: Setting) {
        self.settings.apply(&setting);
        self.update(Update::Setting(setting));
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        self.notice = Some(Timed { value: notice, until: self.now.running + NOTICE_TIME });
    }

    pub(super) fn object(&mut self, point: Point, objection: Objection) {
        self.objection = Some(Timed { value: (point, objection), until: self.now.running + OBJECTION_TIME });
    }

    pub(super) fn ask(&mut self, confirmation: Confirmation) {
        self.navigation.open(Dialog::Confirm(confirmation));
    }

    pub(super) fn alert(&mut self, message: Message) {
        self.navigation.open(Dialog::Message(message));
    }

    /// Takes away what was said about the position that is no longer shown.
    pub(super) fn change_subject(&mut self) {
        self.objection = None;
        self.demonstration = Demonstration::default();
    }

    pub(super) fn is_empty(&self, screen: Screen) -> bool {
        match screen {
            Screen::Study => self.study.is_none(),
            Screen::Practice => self.practice.is_none(),
            Screen::Drill => self.drill.is_none(),
            Screen::Title | Screen::Play | Screen::Editor => false,
        }
    }

    /// Goes to a screen, or to the title if that has nothing to show.
    pub(super) fn go(&mut self, screen: Screen) {
        let is_empty = self.is_empty(screen);
        if screen != self.screen() {
            self.cursor = Cursor::default();
        }
        self.change_subject();
        self.navigation.go(if is_empty { Screen::Title } else { screen });
    }

    /// Whether the player is on this screen, with no dialog over it.
    pub(super) fn is_in_view(&self, screen: Screen) -> bool {
        self.screen() == screen && self.dialogs().is_empty()
    }

    /// Whether the clock runs and a program may think. A distant friend is not kept waiting by a menu.
    pub(super) fn is_running(&self, game: &Match) -> bool {
        let is_at_board = self.is_in_view(Screen::Play) || game.distant().is_some();
        is_at_board && self.quitting.is_none() && game.goes_on()
    }
}
