//! A study: a document, the place in it, and what the engine says of it.

use std::time::Duration;

use super::{
    AnalysisState, StudyCommand, StudyStart, StudyVersion, Tab, Toolbox,
    command::ListToReopen,
    document::{Document, Field},
    line::Line,
    review::Review,
};
use crate::{
    app::{Extension, Rewind, Source},
    engine::Problem,
    library::Position,
    records::{NodeId, Record, Step},
    rules::{Point, Refusal},
};

const AUTOPLAY_PACE: Duration = Duration::from_millis(900);
/// A record with more nodes than this is a library, and is entered from its root.
const LARGEST_GAME: usize = 1000;

#[derive(Debug)]
pub(crate) struct Study {
    id: u64,
    pub(super) document: Document,
    source: Option<Source>,
    /// The fingerprint that a record from no file had at first, unless it was a blank board.
    opened_as: Option<u64>,
    began_blank: bool,
    /// Where the game ended, if it was opened with a recorded result.
    game_end: Option<NodeId>,
    list: Option<ListToReopen>,
    pub(super) line: Line,
    pub(super) tab: Tab,
    pub(super) toolbox: Toolbox,
    pub(super) review: Option<Review>,
    /// The player waits for the review to say why the game was lost.
    pub(super) seeks_cause: bool,
    pub(super) analysis: AnalysisState,
    /// When autoplay takes its next step.
    autoplay_at: Option<Duration>,
}

impl Study {
    pub(in crate::app) fn new(id: u64, start: StudyStart) -> Self {
        let is_library = start.record.walk().nth(LARGEST_GAME).is_some();
        let line = Line::through(&start.record, if is_library { NodeId::ROOT } else { start.record.end() });
        let began_blank = start.source.is_none() && start.record.is_blank();
        let opened_as = (start.source.is_none() && !began_blank).then(|| start.record.fingerprint());
        let game_end =
            Some(start.record.end()).filter(|&end| end != NodeId::ROOT && start.record.details.result.is_some());
        let mut study = Self {
            id,
            game_end,
            opened_as,
            began_blank,
            document: Document::new(start.record, true),
            source: start.source,
            list: start.list,
            line,
            tab: start.tab,
            toolbox: Toolbox { is_open: began_blank, ..Toolbox::default() },
            review: None,
            seeks_cause: start.seeks_cause,
            analysis: AnalysisState::default(),
            autoplay_at: None,
        };
        if start.tab == Tab::Review {
            study.start_review();
        }
        study
    }

    /// A study whose changes were not saved when the program last ended.
    pub(in crate::app) fn recovered(id: u64, record: Record, source: Option<Source>, place: NodeId) -> Self {
        let list = source.as_ref().and_then(ListToReopen::round);
        let mut study = Self::new(id, StudyStart { record, source, list, tab: Tab::Moves, seeks_cause: false });
        study.document.set_saved(None);
        study.line.go_to(study.document.record(), place);
        study
    }

    pub fn version(&self) -> StudyVersion {
        StudyVersion { id: self.id, revision: self.document.revision() }
    }

    pub fn record(&self) -> &Record {
        self.document.record()
    }

    pub fn began_blank(&self) -> bool {
        self.began_blank
    }

    /// Whether it is a blank board that nothing has been done with, so that another can take its place.
    pub fn is_still_blank(&self) -> bool {
        let is_unused = self.record().is_blank() && !self.is_edited() && !self.can_rewind(Rewind::Redo);
        self.began_blank && self.source.is_none() && is_unused
    }

    pub fn source(&self) -> Option<&Source> {
        self.source.as_ref()
    }

    pub fn list(&self) -> Option<&ListToReopen> {
        self.list.as_ref()
    }

    /// Whether it has changes that are not saved.
    pub fn is_edited(&self) -> bool {
        self.document.is_edited()
    }

    pub fn line(&self) -> &Line {
        &self.line
    }

    pub fn tab(&self) -> Tab {
        self.tab
    }

    pub fn is_autoplaying(&self) -> bool {
        self.autoplay_at.is_some()
    }

    pub fn problem(&self) -> Problem {
        Problem::at(self.record().rule, self.line.view())
    }

    pub fn position(&self) -> Position {
        let view = self.line.view();
        Position { board: view.board.clone(), to_move: view.to_move }
    }

    pub fn is_in_variation(&self) -> bool {
        let so_far = &self.line.nodes()[..=self.line.index()];
        so_far.windows(2).any(|pair| self.record().children(pair[0].0).next() != Some(pair[1].0))
    }

    pub fn can_rewind(&self, rewind: Rewind) -> bool {
        self.document.can_rewind(rewind)
    }

    /// Whether a step would change the present move's comment, and nothing else.
    pub fn would_rewind_comment(&self, rewind: Rewind) -> bool {
        self.document.field_to_rewind(rewind) == Some(Field::Comment(self.line.node()))
    }

    /// The one door for a change. Only a stone can be refused.
    pub(in crate::app) fn apply(&mut self, command: StudyCommand, time: Duration) -> Result<(), Refusal> {
        let node = self.line.node();
        let branch_point = self.branch_point();
        if let Some(review) = &mut self.review
            && !matches!(command, StudyCommand::ShowTab(_) | StudyCommand::Annotated(_))
        {
            review.shows_summary = matches!(command, StudyCommand::ShowSummary);
        }
        self.seeks_cause = matches!(command, StudyCommand::SeeWhy);
        match command {
            StudyCommand::ShowSummary => self.go_to_turning_point(),
            StudyCommand::SeeWhy => self.see_why(),
            StudyCommand::Seek(index) => self.line.seek(self.document.record(), index),
            StudyCommand::GoTo(node) | StudyCommand::Comment(node, _) if !self.record().has(node) => {}
            StudyCommand::GoTo(node) => self.line.go_to(self.document.record(), node),
            StudyCommand::NextVariation => self.switch_variation(1),
            StudyCommand::PreviousVariation => self.switch_variation(-1),
            StudyCommand::ToggleAutoplay => self.toggle_autoplay(time),
            StudyCommand::ShowTab(tab) => {
                self.tab = tab;
                self.open_summary();
            }
            StudyCommand::Analysis(command) => self.analysis.apply(command, &self.problem()),
            StudyCommand::AddLines(lines) => self.edit_in_place(|record| lines.write(record, branch_point)),
            StudyCommand::AddNotedMoves(moves) => self.edit_in_place(|record| {
                for noted in moves {
                    noted.write(record, branch_point);
                }
            }),
            StudyCommand::StartReview => self.start_review(),
            StudyCommand::CancelReview => self.review = None,
            StudyCommand::Play(point) => self.play(point)?,
            StudyCommand::Comment(node, comment) => {
                let change = |record: &mut Record| record.notes_mut(node).comment = comment;
                self.document.type_into(Field::Comment(node), node, time, change);
            }
            StudyCommand::Details(details) => {
                self.document.type_into(Field::Details, node, time, |record| record.details = details);
            }
            StudyCommand::Rule(rule) => self.edit(|record| {
                record.rule = rule;
                record.rule_is_assumed = false;
                node
            }),
            StudyCommand::Promote => self.edit(|record| {
                record.promote(node);
                node
            }),
            StudyCommand::Delete => self.edit(|record| {
                record.remove(node);
                record.parent(node).unwrap_or(NodeId::ROOT)
            }),
            StudyCommand::Annotated(annotated) => self.edit(|record| {
                *record = annotated;
                node
            }),
            StudyCommand::Rewind(rewind) => {
                if let Some(place) = self.document.rewind(rewind) {
                    self.show_change(place);
                }
            }
        }
        Ok(())
    }

    /// The node that moves from the present position follow. Nothing follows a game's ending.
    pub(in crate::app) fn branch_point(&self) -> NodeId {
        let node = self.line.node();
        self.record().parent(node).filter(|_| self.record().is_ending(node)).unwrap_or(node)
    }

    /// Moves that a change adds after the end of a finished game become variations.
    fn edit(&mut self, change: impl FnOnce(&mut Record) -> NodeId) {
        let game_end = self.game_end.filter(|&end| end == self.record().end());
        let place = self.document.edit(self.line.node(), |record| {
            let place = change(record);
            if let Some(end) = game_end
                && record.details.result.is_some()
                && record.children(end).next().is_some()
            {
                record.end_after(end);
            }
            place
        });
        self.show_change(place);
    }

    /// For a change that removes no node. The line that is on the board stays there.
    pub(super) fn edit_in_place(&mut self, change: impl FnOnce(&mut Record)) {
        let node = self.line.node();
        let (end, _) = self.line.end();
        self.edit(|record| {
            change(record);
            node
        });
        self.line = Line::through(self.document.record(), end);
        self.line.go_to(self.document.record(), node);
    }

    fn show_change(&mut self, place: NodeId) {
        self.autoplay_at = None;
        self.line = Line::through(self.document.record(), place);
        if let Some(review) = &mut self.review {
            review.follow(self.document.record());
        }
    }

    fn play(&mut self, point: Point) -> Result<(), Refusal> {
        self.autoplay_at = None;
        let node = self.branch_point();
        let record = self.document.record();
        if let Some(known) = record.children(node).find(|&child| record.point(child) == Some(point)) {
            self.line.go_to(record, known);
            return Ok(());
        }
        let view = self.line.view();
        if !view.board.is_vacant(point) {
            return Err(Refusal::Occupied);
        }
        if view.five.is_some() {
            return Err(Refusal::GameOver);
        }
        if let Some(reason) = record.rule.forbids(&view.board, point, view.to_move) {
            return Err(Refusal::Forbidden(reason));
        }
        let step = Step::stone(view.to_move, point);
        self.edit(|record| record.follow(node, step));
        Ok(())
    }

    /// Goes round the alternatives to the present move.
    fn switch_variation(&mut self, stride: isize) {
        let record = self.document.record();
        let node = self.line.node();
        let Some(parent) = record.parent(node) else { return };
        let siblings: Vec<NodeId> = record.children(parent).collect();
        let Some(place) = siblings.iter().position(|&id| id == node) else { return };
        let next = (place as isize + stride).rem_euclid(siblings.len() as isize);
        self.line.go_to(record, siblings[next as usize]);
    }

    fn toggle_autoplay(&mut self, time: Duration) {
        if self.autoplay_at.take().is_some() {
            return;
        }
        if self.line.is_at_end() {
            self.line.seek(self.document.record(), 0);
        }
        self.autoplay_at = Some(time + AUTOPLAY_PACE);
    }
}

/// What the session tells a study, and asks of it.
impl Study {
    /// `revision` is `None` if the file does not hold all of it.
    pub(in crate::app) fn set_saved(&mut self, source: Source, revision: Option<u64>) {
        if self.list.is_none() {
            self.list = ListToReopen::round(&source);
        }
        self.source = Some(source);
        self.document.set_saved(revision);
    }

    /// Whether `start` would open the game that this study was opened on, or last saved as.
    pub(in crate::app) fn is_of_same_game(&self, start: &StudyStart) -> bool {
        match (&self.source, &start.source) {
            (Some(own), Some(other)) => own.path == other.path && own.fingerprint == other.fingerprint,
            (None, None) => self.opened_as == Some(start.record.fingerprint()),
            _ => false,
        }
    }

    /// If it is of the file that has gained a line, it gains the line too, so that saving it cannot drop that.
    pub(in crate::app) fn follow_file(&mut self, Extension { before, after, game }: &Extension) {
        if self.source.as_ref() != Some(before) {
            return;
        }
        let was_edited = self.is_edited();
        let node = self.line.node();
        self.edit(|record| {
            record.merge_game(game);
            node
        });
        self.set_saved(after.clone(), if was_edited { None } else { Some(self.document.revision()) });
    }

    /// Its present state is no work of the player's, so nobody is asked to save it.
    pub(in crate::app) fn count_as_unedited(&mut self) {
        self.document.count_as_unedited();
    }

    /// Its file is about to change, so the state that the file has had no longer counts as saved.
    pub(in crate::app) fn expect_save(&mut self) {
        if self.is_edited() {
            self.document.set_saved(None);
        }
    }

    pub(in crate::app) fn autoplay_at(&self) -> Option<Duration> {
        self.autoplay_at
    }

    /// Takes autoplay's step if it is due, and says whether it did. Autoplay ends when the board is not in view.
    pub(in crate::app) fn autoplay(&mut self, time: Duration, is_in_view: bool) -> bool {
        if !is_in_view || self.line.is_at_end() {
            self.autoplay_at = None;
        }
        let is_due = self.autoplay_at.is_some_and(|due| due <= time);
        if is_due {
            self.line.seek(self.document.record(), self.line.index() + 1);
            self.autoplay_at = (!self.line.is_at_end()).then_some(time + AUTOPLAY_PACE);
        }
        is_due
    }
}
