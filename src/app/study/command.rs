//! What can be asked of a study.

use std::path::PathBuf;

use super::{AnalysisCommand, FoundLines, NotedMove};
use crate::{
    app::{GameList, ListOrigin, ListedGame, Rewind, Source, game_list::Search},
    records::{Details, NodeId, Record},
    rules::{Point, Rule},
};

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub(crate) enum Tab {
    #[default]
    Moves,
    Analysis,
    Explorer,
    Review,
}

#[derive(Debug, Clone)]
pub(crate) enum StudyCommand {
    /// Goes to a place in the present line, or as near as there is.
    Seek(usize),
    GoTo(NodeId),
    NextVariation,
    PreviousVariation,
    ToggleAutoplay,
    ShowTab(Tab),
    Analysis(AnalysisCommand),
    /// Writes lines into the record, as one change. The board stays as it is.
    AddLines(FoundLines),
    /// The same for single moves with their values. New ones follow the record's own, in this order.
    AddNotedMoves(Vec<NotedMove>),
    StartReview,
    CancelReview,
    /// Shows the summary of the review, at the turning point.
    ShowSummary,
    /// Shows the verdict on the move that decided the game, as soon as the review has found it.
    SeeWhy,
    /// Follows the record's move on a point, or adds one.
    Play(Point),
    /// Sets the comment of a node.
    Comment(NodeId, String),
    Details(Details),
    Rule(Rule),
    /// Makes the present line the main one.
    Promote,
    /// Deletes the present move and all that follows it.
    Delete,
    /// Takes the record with its review written in.
    Annotated(Record),
    Rewind(Rewind),
}

/// All that a study starts from.
#[derive(Debug, Clone)]
pub(crate) struct StudyStart {
    pub record: Record,
    pub source: Option<Source>,
    pub list: Option<ListToReopen>,
    pub tab: Tab,
    /// It opens with [`StudyCommand::SeeWhy`].
    pub seeks_cause: bool,
}

/// The list that a game was picked from. One that is on disk is read again, so that it is never stale.
#[derive(Debug, Clone)]
pub(crate) enum ListToReopen {
    File(PathBuf, Search),
    MyGames,
    Pasted(GameList),
}

impl ListToReopen {
    /// The source's file, if that has more games than one.
    pub(super) fn round(source: &Source) -> Option<Self> {
        (source.games > 1).then(|| Self::File(source.path.clone(), Search::default()))
    }

    pub fn of(list: &GameList) -> Self {
        match list.origin() {
            ListOrigin::File(path) => Self::File(path.clone(), list.last_search()),
            ListOrigin::MyGames => Self::MyGames,
            ListOrigin::Clipboard => Self::Pasted(list.clone()),
        }
    }
}

impl StudyStart {
    pub fn of(game: ListedGame) -> Self {
        Self { source: game.source, ..Self::new(game.record, Tab::Moves) }
    }

    /// A record that is in no file.
    pub fn new(record: Record, tab: Tab) -> Self {
        Self { record, source: None, list: None, tab, seeks_cause: false }
    }
}

/// A game of the library, to be looked at for a while.
#[derive(Debug, Clone)]
pub(crate) struct GameVisit {
    pub record: Record,
    /// Where it has the position that it was found by.
    pub place: Option<NodeId>,
    pub is_from_finder: bool,
}

/// One state of one study.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct StudyVersion {
    pub id: u64,
    pub revision: u64,
}

/// What waits for the study's changes to be saved or given up.
#[derive(Debug, Clone)]
pub(crate) enum AfterSaving {
    Open(Box<StudyStart>),
    Close,
    /// From the analysis of an exercise to the review that the exercise came from.
    BackToReview,
    Visit(Box<GameVisit>),
    EndVisit,
}
