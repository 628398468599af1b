//! What a study's analysis is asked, and what it has found.

use super::Findings;
use crate::{
    engine::{MoveFilter, Problem, Restriction, Topic},
    rules::{ByColour, Point},
    thinker::Question,
};

#[derive(Debug, Clone)]
pub(crate) enum AnalysisCommand {
    Ask(Topic),
    /// While it is on, the map takes the topic's place wherever three or four stones are down.
    MapOpening(bool),
    Pause,
    /// It also makes an analysis go on whose time has run out.
    Resume,
    UnfoldControls(bool),
    /// Whether the best moves are looked for while the explorer is shown too.
    GoOnInExplorer(bool),
    /// Puts a restriction on a move, or lifts it if the move has that one.
    Toggle(Point, Restriction),
    LiftRestrictions,
    /// What a click on the board does in this position, in place of playing.
    SetClick(Option<Restriction>),
}

#[derive(Debug, Default)]
pub(crate) struct AnalysisState {
    topic: Topic,
    maps_opening: bool,
    is_paused: bool,
    is_unfolded: bool,
    goes_on_in_explorer: bool,
    restrictions: Option<Restrictions>,
    latest: Option<Latest>,
    /// By the mover, and apart from the rest, so that each outlasts a look at one of its moves.
    latest_maps: ByColour<Option<Latest>>,
}

/// They hold for one position.
#[derive(Debug)]
struct Restrictions {
    problem: Problem,
    filter: MoveFilter,
    click: Option<Restriction>,
}

#[derive(Debug)]
struct Latest {
    question: Question,
    findings: Option<Findings>,
    is_finished: bool,
}

impl AnalysisState {
    pub fn topic(&self) -> Topic {
        self.topic
    }

    pub fn maps_opening(&self) -> bool {
        self.maps_opening
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn is_unfolded(&self) -> bool {
        self.is_unfolded
    }

    pub fn goes_on_in_explorer(&self) -> bool {
        self.goes_on_in_explorer && !self.is_paused && self.topic == Topic::BestMoves
    }

    pub fn filter(&self, problem: &Problem) -> MoveFilter {
        self.restrictions_in(problem).map(|restrictions| restrictions.filter.clone()).unwrap_or_default()
    }

    pub fn click(&self, problem: &Problem) -> Option<Restriction> {
        self.restrictions_in(problem)?.click
    }

    pub(super) fn apply(&mut self, command: AnalysisCommand, problem: &Problem) {
        match command {
            AnalysisCommand::Ask(topic) => {
                self.topic = topic;
                self.is_paused = false;
            }
            AnalysisCommand::MapOpening(is_on) => {
                self.maps_opening = is_on;
                self.is_paused = false;
            }
            AnalysisCommand::Pause => self.is_paused = true,
            AnalysisCommand::Resume => {
                self.is_paused = false;
                for latest in self.latest.iter_mut().chain(self.latest_maps.0.iter_mut().flatten()) {
                    latest.is_finished = false;
                }
            }
            AnalysisCommand::GoOnInExplorer(goes_on) => {
                self.goes_on_in_explorer = goes_on;
                if goes_on {
                    self.apply(AnalysisCommand::Ask(Topic::BestMoves), problem);
                }
            }
            AnalysisCommand::UnfoldControls(is_unfolded) => self.is_unfolded = is_unfolded,
            AnalysisCommand::Toggle(point, restriction) if problem.is_legal(point) => {
                let filter = &mut self.restrictions_for(problem).filter;
                let has_it = filter.points(restriction).contains(&point);
                filter.set(problem, point, (!has_it).then_some(restriction));
            }
            AnalysisCommand::Toggle(..) => {}
            AnalysisCommand::LiftRestrictions => self.restrictions = None,
            AnalysisCommand::SetClick(click) => self.restrictions_for(problem).click = click,
        }
    }

    pub(super) fn findings(&self, question: &Question) -> Option<&Findings> {
        self.latest_of(question)?.findings.as_ref()
    }

    pub(super) fn is_working_on(&self, question: &Question) -> bool {
        !self.is_paused && !self.latest_of(question).is_some_and(|latest| latest.is_finished)
    }

    /// A search that was resumed starts again from the first depth, and is not shown until it has caught up.
    pub(super) fn take(&mut self, question: &Question, findings: Option<Findings>, is_finished: bool) {
        let is_behind = match (self.findings(question), &findings) {
            (Some(Findings::Lines(old)), Some(Findings::Lines(new))) => new.depth < old.depth,
            (Some(Findings::OpeningMap(old)), Some(Findings::OpeningMap(new))) => new.nodes < old.nodes,
            _ => false,
        };
        if is_behind && !is_finished {
            return;
        }
        let slot = match question {
            Question::OpeningMap(survey) => &mut self.latest_maps[survey.problem.to_move],
            _ => &mut self.latest,
        };
        *slot = Some(Latest { question: question.clone(), findings, is_finished });
    }

    fn latest_of(&self, question: &Question) -> Option<&Latest> {
        self.latest.iter().chain(self.latest_maps.0.iter().flatten()).find(|latest| latest.question == *question)
    }

    /// The solver takes no restrictions.
    fn restrictions_in(&self, problem: &Problem) -> Option<&Restrictions> {
        self.restrictions.as_ref().filter(|restrictions| self.topic.ranks_moves() && restrictions.problem == *problem)
    }

    fn restrictions_for(&mut self, problem: &Problem) -> &mut Restrictions {
        self.restrictions.take_if(|restrictions| restrictions.problem != *problem);
        let none = || Restrictions { problem: problem.clone(), filter: MoveFilter::default(), click: None };
        self.restrictions.get_or_insert_with(none)
    }
}
