//! What the player can ask of the library.

use super::FinderForm;
use crate::library::GameId;

#[derive(Debug)]
pub(crate) enum LibraryCommand {
    /// These two ask for paths.
    ChooseFiles,
    ChooseFolder,
    CancelImport,
    DismissReport,
    /// Asks again what could not be answered.
    Retry,
    /// Shows the explorer: on the record that is in view, or else on a blank board like that of most games.
    Explore,
    /// Shows it for only the games of the finder's search.
    ExploreFound,
    /// Lets it count every game again.
    ExploreAll,
    /// Whether the explorer counts the games of the other rules too.
    OtherRules(bool),
    /// Opens the finder as it was left.
    Find,
    /// Opens it on the games that the explorer counts.
    FindPosition,
    Search(Box<FinderForm>),
    TurnToPage(usize),
    /// One that the finder or the explorer lists.
    OpenGame(GameId),
}
