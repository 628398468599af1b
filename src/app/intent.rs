//! What the player can ask for.

use std::path::PathBuf;

use super::{
    BlankBoard, Clipping, CursorCommand, DemonstrationCommand, Dialog, DistantCommand, DrillCommand, EditCommand,
    EditorCommand, LibraryCommand, MoveRequest, NewGameForm, Occupant, OpeningsCommand, PathAnswer, PathRequest,
    PracticeCommand, ProfileCommand, Rewind, Screen, Seating, Setting, Slot, StudyCommand, Tab,
};
use crate::{
    engine::Level,
    records::{Diagram, Encoding, Record},
    rules::{Point, Rule, Seat},
};

#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "one is made for each press, and is gone within the frame")]
pub(crate) enum Intent {
    /// For [`super::Match::request`].
    Move(MoveRequest),
    /// For [`super::Match::rewind`].
    Rewind(Rewind),
    /// For [`super::Session::apply`].
    Command(Command),
}

#[derive(Debug)]
pub(crate) enum Command {
    Navigate(NavigationCommand),
    Match(MatchCommand),
    Distant(DistantCommand),
    Study(StudyCommand),
    Edit(EditCommand),
    Practice(PracticeCommand),
    Openings(OpeningsCommand),
    Drill(DrillCommand),
    Demonstration(DemonstrationCommand),
    Editor(EditorCommand),
    File(FileCommand),
    Library(LibraryCommand),
    Profile(ProfileCommand),
    Set(Setting),
    Cursor(CursorCommand),
}

#[derive(Debug)]
pub(crate) enum NavigationCommand {
    Go(Screen),
    /// Takes the [`super::Retreat`] from this screen.
    Back,
    Open(Dialog),
    /// Shows the top dialog with other contents.
    Update(Dialog),
    Close,
    /// Calls off a read, or closes the top dialog, or opens the menu.
    Escape,
    /// Answers the question on top.
    Answer(Choice),
    /// Opens the new-game dialog.
    NewGame,
    /// The same, from the position in the study or the editor.
    PlayOn,
    /// Opens the editor on the study's position.
    EditPosition,
    /// Studies an empty board.
    BlankBoard(BlankBoard),
    /// Studies a record that is in no file.
    Study(Box<Record>, Tab),
    /// Reviews it, and opens the verdict on the move that decided it.
    SeeWhy(Box<Record>),
    CloseStudy,
    Quit,
}

/// [`super::Confirmation`] says what each means.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Choice {
    Main,
    Other,
    /// Asks for another path for the record that was to be saved.
    SaveElsewhere,
}

#[derive(Debug)]
pub(crate) enum MatchCommand {
    Start(NewGameForm),
    /// From the command line. With nobody seated it only presets the next new game.
    Launch {
        seating: Seating,
        rule: Option<Rule>,
        size: Option<u8>,
    },
    /// A game against this program, at once.
    Challenge(Occupant),
    /// Between two people it changes the colours, and goes on with their series. To a distant friend it is an offer.
    Rematch,
    /// A rematch against another level.
    RematchAt(Level),
    Seat(Seat, Occupant),
    Coach(bool),
    /// Pauses the programs, or lets them go on.
    Hold(bool),
    Hint,
    /// Declines the coach's offer to take a move back.
    KeepMove,
    OfferDraw,
    /// Takes a fifth move off again, while more are still to be offered.
    WithdrawFifth(Point),
}

#[derive(Debug)]
pub(crate) enum FileCommand {
    LoadSlot(Slot, Seating),
    SaveSlot(Slot),
    /// Another copy of the game may have changed them.
    RefreshSlots,
    /// Asks for a file to open.
    Browse,
    Open(PathBuf, Seating),
    /// Reads a file again, in this encoding or else in the one that is guessed.
    Reopen(PathBuf, Option<Encoding>),
    Paste,
    /// Asks for a file to merge into the study.
    MergeFile,
    MergeClipboard,
    MyGames,
    /// Opens the list that the study was picked from.
    OtherGames,
    /// These four are for the list on top.
    Search {
        query: String,
        found: Vec<usize>,
    },
    PickGame(usize),
    ContinueGame(usize),
    DeleteGame(usize),
    /// Saves the study to its own file, or asks for one.
    SaveStudy,
    /// With the study's record as it is to be written, which may have the review in it.
    SaveStudyAs(Box<Record>),
    /// Saves a record that is not the study's.
    SaveCopy(Box<Record>),
    Copy(Clipping),
    ExportDiagram(Box<Diagram>),
    ChooseGuest,
    PathAnswered(Box<PathRequest>, PathAnswer),
}

/// Lets each kind of command stand for an intent.
macro_rules! commands {
    ($($variant:ident($kind:ty)),* $(,)?) => {$(
        impl From<$kind> for Intent {
            fn from(command: $kind) -> Self {
                Self::Command(Command::$variant(command))
            }
        }
    )*};
}

commands!(
    Edit(EditCommand),
    Navigate(NavigationCommand),
    Match(MatchCommand),
    Distant(DistantCommand),
    Study(StudyCommand),
    Practice(PracticeCommand),
    Openings(OpeningsCommand),
    Drill(DrillCommand),
    Demonstration(DemonstrationCommand),
    Editor(EditorCommand),
    File(FileCommand),
    Library(LibraryCommand),
    Profile(ProfileCommand),
    Set(Setting),
    Cursor(CursorCommand),
);

impl From<MoveRequest> for Intent {
    fn from(request: MoveRequest) -> Self {
        Self::Move(request)
    }
}

impl From<Rewind> for Intent {
    fn from(rewind: Rewind) -> Self {
        Self::Rewind(rewind)
    }
}

/// A dialog stands for opening it.
impl From<Dialog> for Intent {
    fn from(dialog: Dialog) -> Self {
        NavigationCommand::Open(dialog).into()
    }
}
