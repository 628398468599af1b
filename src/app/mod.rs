//! What the player is doing, in plain Rust: no window, files, threads, clock or translated text.
//!
//! A [`Match`] is the game in progress, and a [`Session`] is everything round it. Screens ask for changes with an
//! [`Intent`]. What must happen outside comes out as an [`Effect`], which carries all of its data.

mod advice;
mod analysis_settings;
mod attempts;
mod best_of;
mod card;
mod current_match;
mod cursor;
mod daily_puzzle;
mod demonstration;
mod desktop;
mod dialog;
mod disk;
mod distant;
mod drill;
mod editor;
mod ending;
mod file_error;
mod game_choices;
mod game_list;
mod game_result;
mod guests;
mod import;
mod intent;
mod ladder;
mod language;
mod library;
mod moment;
mod name;
mod navigation;
mod new_game;
mod news;
mod occupant;
mod openings;
mod participant;
mod path_request;
mod practice;
mod profiles;
mod progress;
mod rating;
mod record_file;
mod save;
mod series;
mod session;
mod settings;
mod sharing;
mod slot;
mod statistics;
mod study;
mod styles;
#[cfg(test)]
pub(crate) mod tests;
mod timed_play;
mod undo;
mod window_size;

pub(crate) use advice::{Advice, HintStep};
pub(crate) use analysis_settings::AnalysisSettings;
pub(crate) use attempts::{Attempt, Attempts};
pub(crate) use best_of::{BestOf, SeriesScore};
pub(crate) use card::{Card, Lesson, Recall};
pub(crate) use current_match::{Match, MoveRequest, Played, Refused, Rewind};
pub(crate) use cursor::CursorCommand;
pub(crate) use daily_puzzle::DailyPuzzle;
pub(crate) use demonstration::{Demonstration, DemonstrationCommand, Ghost, Playback};
pub(crate) use desktop::Desktop;
pub(crate) use dialog::{Confirmation, Dialog, Message, SettingsPage, SlotPurpose};
pub(crate) use disk::{
    DiskJob, DiskReport, DiskRequest, Done, Draft, Extension, FileContents, KeptReview, Places, ReadRequest, Stored,
    Update,
};
pub(crate) use distant::{
    ConnectionId, Distant, DistantCommand, DistantForm, Event, Goodbye, HostAddress, Invitation, InvitationError,
    JoinRequest, LinkEvent, LinkJob, LinkPlan, LinkReport, LinkState, Listing, Log, LogEntry, NearbyGame, Offer,
    PROTOCOL_VERSION, Pairing, PeerMessage, Phrase, PrivateKey, PublicKey, Relay, Role, Route, SILENCE, Secret, Terms,
    Token, Trouble,
};
pub(crate) use drill::{Drill, DrillSource, DrillStatus, Miss, Remark, record_of_opening};
pub(crate) use editor::{Editor, EditorCommand};
pub(crate) use ending::{Fortune, forbidden_block};
pub(crate) use file_error::{Cause, FileError};
pub(crate) use game_choices::{GameChoices, GameKind};
pub(crate) use game_list::{GameList, ListOrigin, ListedGame};
pub(crate) use game_result::{GameResult, ResultDetails, Unrated};
pub(crate) use guests::{Guest, GuestName, Guests};
pub(crate) use import::{ImportProgress, ImportReport};
pub(crate) use intent::{Choice, Command, FileCommand, Intent, MatchCommand, NavigationCommand};
pub(crate) use ladder::{Ladder, Rung};
pub(crate) use language::Language;
pub(crate) use library::{
    Activity, FinderForm, LibraryAnswer, LibraryChange, LibraryCommand, LibraryJob, LibraryQuery, LibraryQuestion,
    LibraryReport, LibraryState, PositionValue,
};
pub(crate) use moment::Moment;
pub(crate) use name::{Name, NameError};
pub(crate) use navigation::Screen;
pub(crate) use new_game::NewGameForm;
pub(crate) use news::{Effect, Notice, Objection, Sound};
pub(crate) use occupant::{Occupant, Seating};
pub(crate) use openings::{DrillCommand, DrillForm, OpeningsCommand, OpeningsForm};
pub(crate) use participant::{Participant, Person, own_colour, participant_in};
pub(crate) use path_request::{PathAnswer, PathPrompt, PathPurpose, PathRequest};
pub(crate) use practice::{Practice, PracticeCommand, PracticeStatus, Solution};
pub(crate) use profiles::{Profile, ProfileChange, ProfileCommand, ProfileId, Profiles, ProfilesForm};
pub(crate) use progress::{Progress, ProgressByProfile, ProgressChange, Slip};
pub(crate) use rating::{Rating, RatingChange, RatingHistory, RatingPoint};
pub(crate) use record_file::{Consent, Harm, Hazard, SaveOutcome, SaveRequest, Source};
pub(crate) use save::Save;
pub(crate) use series::Series;
pub(crate) use session::{Locale, NextStep, NextSteps, Retreat, Session};
pub(crate) use settings::{Setting, Settings, Switch};
pub(crate) use sharing::{Clipping, ShareForm};
pub(crate) use slot::{Slot, SlotContents, Slots};
pub(crate) use statistics::{Standing, Statistics, Tally};
pub(crate) use study::{
    AnalysisCommand, BlankBoard, EditCommand, Findings, FoundLines, NotedMove, PlacedNode, Study, StudyCommand,
    StudyPreferences, Tab, Tool, Toolbox, TreeLayout,
};
pub(crate) use styles::{BoardStyle, StoneStyle, Tune};
pub(crate) use window_size::WindowSize;
