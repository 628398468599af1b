//! The question that a study's analysis has for the thinker, and its answers.

use super::{AnalysisCommand, AnalysisState, Findings, Study, StudyCommand, Tab};
use crate::{
    app::{Guest, Settings},
    engine::{Inquiry, MoveFilter, Topic},
    rules::Point,
    thinker::Question,
};

impl Study {
    pub fn analysis(&self) -> &AnalysisState {
        &self.analysis
    }

    /// What the analysis has found about the position on the board.
    pub fn findings(&self, settings: &Settings) -> Option<&Findings> {
        self.analysis.findings(&self.analysis_question(settings)?)
    }

    pub fn is_analysing(&self, settings: &Settings) -> bool {
        self.open_analysis_question(settings).is_some()
    }

    /// A guest is asked only for the best moves, since the other answers are proofs.
    pub fn analysing_guest<'a>(&self, settings: &'a Settings) -> Option<&'a Guest> {
        settings.analysing_guest().filter(|_| self.analysis.topic() == Topic::BestMoves)
    }

    /// A click plays a stone, unless the player is choosing moves for the analysis.
    pub(in crate::app) fn command_at(&self, point: Point) -> StudyCommand {
        match self.analysis.click(&self.problem()).filter(|_| self.tab() == Tab::Analysis && !self.shows_opening_map())
        {
            Some(restriction) => StudyCommand::Analysis(AnalysisCommand::Toggle(point, restriction)),
            None => StudyCommand::Play(point),
        }
    }

    pub(in crate::app) fn open_analysis_question(&self, settings: &Settings) -> Option<Question> {
        self.analysis_question(settings).filter(|question| self.analysis.is_working_on(question))
    }

    pub(in crate::app) fn take_findings(&mut self, question: &Question, findings: Option<Findings>, is_finished: bool) {
        self.analysis.take(question, findings, is_finished);
    }

    fn analysis_question(&self, settings: &Settings) -> Option<Question> {
        let is_beside_explorer = self.tab() == Tab::Explorer && self.analysis.goes_on_in_explorer();
        if !(self.tab() == Tab::Analysis || is_beside_explorer) || self.line().view().five.is_some() {
            return None;
        }
        if let Some(survey) = self.opening_survey(settings) {
            return Some(Question::OpeningMap(survey));
        }
        let problem = self.problem();
        let inquiry = Inquiry {
            // The explorer does not show restrictions, so it has none.
            filter: if is_beside_explorer { MoveFilter::default() } else { self.analysis.filter(&problem) },
            problem,
            topic: self.analysis.topic(),
            lines: settings.analysis.line_count(),
            allowance: settings.analysis.allowance(),
        };
        Some(match self.analysing_guest(settings) {
            Some(guest) => {
                let state = self.record().free_game_at(self.line().node()).state().clone();
                Question::GuestAnalyse { state, inquiry, program: guest.program.clone() }
            }
            None => Question::Analyse(inquiry),
        })
    }
}
