//! What can stand over a screen.

use std::path::PathBuf;

use super::{
    Cause, DiskRequest, DrillForm, FileError, GameList, GuestName, Hazard, JoinRequest, Language, ListedGame,
    NewGameForm, OpeningsForm, PathPrompt, ProfileId, ProfilesForm, Save, SaveRequest, ShareForm, Slot,
    path_request::SaveSequel, study::AfterSaving,
};
use crate::{
    coach::PuzzleTheme,
    library::SourceSummary,
    protocol::Fault,
    records::{Diagram, Loss, MergeReport, Warning},
    rules::Seat,
};

#[derive(Debug)]
pub(crate) enum Dialog {
    Menu,
    NewGame(NewGameForm),
    /// The wait for a host, or why it has failed. Closing it calls the attempt off.
    Joining,
    Profiles(ProfilesForm),
    Slots(SlotPurpose),
    Settings(SettingsPage),
    HowToPlay,
    Keys,
    About,
    Course,
    Puzzles(PuzzleTheme),
    Progress,
    Openings(OpeningsForm),
    Drill(DrillForm),
    Records,
    Games(GameList),
    Library,
    /// Finds games in the library.
    Finder,
    Details,
    Share(ShareForm),
    Path(PathPrompt),
    Confirm(Confirmation),
    Message(Message),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum SlotPurpose {
    Load,
    Save,
}

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub(crate) enum SettingsPage {
    #[default]
    General,
    Look,
    Board,
    Guest,
    Network,
}

/// A question for the player. Closing it changes nothing.
#[derive(Debug)]
pub(crate) enum Confirmation {
    OverwriteSlot(Slot),
    DeleteSlot(Slot),
    Resign(Seat),
    /// This seat offers it.
    Draw(Seat),
    /// This game would take the place of one with a distant friend, or of an invitation.
    LeaveFriend(Box<Save>),
    /// So would the game that is to be joined.
    LeaveFriendToJoin(Box<JoinRequest>),
    DeleteProfile(ProfileId),
    DeleteMoves,
    DeleteGame(Box<ListedGame>),
    /// A file among the player's games that cannot be read.
    DeleteUnreadable(PathBuf),
    /// A file that was to be opened, and can only be a book.
    AddBook(PathBuf),
    RemoveFromLibrary(SourceSummary),
    /// The main choice replaces what the file holds, and the other adds the game to it.
    SaveOver {
        request: Box<SaveRequest>,
        sequel: SaveSequel,
        hazard: Hazard,
    },
    ReplaceDiagram {
        diagram: Box<Diagram>,
        path: PathBuf,
    },
    /// The main choice saves the study's changes, and the other gives them up.
    UnsavedStudy(AfterSaving),
    /// The game in progress could not be set aside. The main choice tries again, and the other starts `next` anyway.
    GameNotKept {
        next: Box<Save>,
        error: FileError,
    },
    /// The main choice tries again, and the other quits anyway.
    QuitUnsaved(FileError),
    /// The main choice tries again.
    Failed {
        request: DiskRequest,
        error: FileError,
    },
}

/// Something that must be read.
#[derive(Debug)]
pub(crate) enum Message {
    /// A file of the data folder, at the start.
    Unreadable(FileError),
    SlotUnreadable(Slot, FileError),
    OpenFailed(FileError),
    PasteFailed(Cause),
    LibraryFailed(FileError),
    OpenedWithWarnings(Vec<Warning>),
    MergedInPart(MergeReport, Vec<Warning>),
    SavedWithLosses(PathBuf, Vec<Loss>),
    DraftsMoved,
    NoGuest(GuestName),
    GuestFailed(Fault),
    /// With the panic's message.
    Crashed(String),
    FontMissing(Language),
    /// The relay in the settings is not an address.
    BadRelay,
}

impl Dialog {
    /// Whether it stays open when the screen under it changes.
    pub(super) fn must_be_read(&self) -> bool {
        matches!(
            self,
            Self::Message(_)
                | Self::Confirm(
                    Confirmation::Failed { .. } | Confirmation::SaveOver { .. } | Confirmation::QuitUnsaved(_)
                )
        )
    }
}
