//! The questions that the session has for the thinker, and what it does with the answers.

use std::time::Duration;

use super::Session;
use crate::{
    app::{Findings, Match, Message, MoveRequest, Notice, Occupant, Practice, Screen, Study, StudyCommand},
    thinker::{Answer, Mover, Question, Timing},
};

/// A reply that comes sooner is hard to follow.
const SHORTEST_REPLY: Duration = Duration::from_millis(380);

impl Session {
    /// Everything that should be thought about now. The answer to anything else is no longer wanted.
    pub fn questions(&self, game: &Match) -> Vec<Question> {
        let mut questions = Vec::new();
        match self.screen() {
            Screen::Play => {
                questions.extend(self.move_question(game));
                questions.extend(game.advice().questions(game.state()));
            }
            Screen::Study if self.is_help_barred(game) => {}
            Screen::Study => {
                questions.extend(self.study().and_then(|study| study.open_analysis_question(&self.settings)))
            }
            Screen::Practice => questions.extend(self.practice().and_then(Practice::question)),
            Screen::Title | Screen::Drill | Screen::Editor => {}
        }
        questions.extend(self.study().filter(|_| !self.is_help_barred(game)).and_then(Study::review_question));
        questions.extend(self.game_to_look_through.as_ref().map(|(_, question)| question.clone()));
        questions
    }

    fn move_question(&self, game: &Match) -> Option<Question> {
        let mover = match game.save().actor().filter(|_| self.is_running(game))? {
            Occupant::Person => return None,
            Occupant::Computer(player) => Mover::Computer(player),
            Occupant::Guest(name) => Mover::Guest(self.settings.guests.find(name)?.program.clone()),
        };
        Some(Question::Move { state: game.state().clone(), mover })
    }

    /// How long the answer may take, if it is asked for now.
    pub fn timing(&self, game: &Match, question: &Question) -> Timing {
        let guest_turn = Duration::from_secs(self.settings.guest_seconds.into());
        match question {
            Question::Move { .. } => {
                let budget = game.budget();
                let allowed = budget.map_or(Duration::MAX, |budget| budget.target.unwrap_or(budget.limit * 9 / 10));
                Timing { budget, guest_turn: guest_turn.min(allowed), at_least: SHORTEST_REPLY.min(allowed / 4) }
            }
            Question::Attempt(..) => Timing { at_least: SHORTEST_REPLY, ..Timing::default() },
            _ => Timing { guest_turn, ..Timing::default() },
        }
    }

    /// It gives the action that a program asks to take, if the answer is one.
    pub fn take_answer(&mut self, game: &mut Match, question: &Question, answer: Answer) -> Option<MoveRequest> {
        if !self.questions(game).contains(question) {
            return None;
        }
        match (question, answer) {
            (_, Answer::Move(action)) => return Some(game.request_by(game.state().actor(), action)),
            (_, Answer::Chance(chance)) => {
                let agreement = game.weigh_draw(chance);
                if agreement.is_none() {
                    self.notify(Notice::DrawDeclined);
                }
                return agreement;
            }
            (Question::GameHint(_), Answer::Hint(hint)) => {
                game.take_hint(hint.map(|hint| *hint));
                self.play_hint_line(game);
            }
            (_, Answer::Hint(hint)) => self.take_practice_hint(hint.map(|hint| *hint)),
            (_, Answer::Judgement(judgement)) => self.take_judgement(game, *judgement),
            (_, Answer::Mistakes(mistakes)) => {
                self.take_mistakes(&mistakes);
                self.go_on_quitting(game);
            }
            (_, Answer::Attempt(verdict)) => self.take_verdict_on_try(verdict),
            (_, Answer::AnalysisSoFar(analysis)) => {
                let findings = Findings::Lines(analysis);
                self.remember(question, &findings, false);
                self.study.as_mut()?.take_findings(question, Some(findings), false);
            }
            (_, Answer::Analysis(analysis)) => self.finish_analysis(question, Some(Findings::Lines(analysis))),
            (_, Answer::OpeningMapSoFar(map)) => {
                self.study.as_mut()?.take_findings(question, Some(Findings::OpeningMap(map)), false);
            }
            (_, Answer::OpeningMap(map)) => self.finish_analysis(question, Some(Findings::OpeningMap(map))),
            (_, Answer::Proof(proof)) => self.finish_analysis(question, Some(Findings::Proof(proof))),
            (_, Answer::GuestAnalysis { point, message }) => {
                self.finish_analysis(question, Some(Findings::Guest { point, message }));
            }
            (_, Answer::ReviewSoFar { done, all }) => self.study.as_mut()?.take_review_progress(done, all),
            (_, Answer::Review(moves)) => self.take_review(moves),
            (Question::Move { .. }, Answer::GuestFailed(fault)) => {
                game.hold(true);
                self.alert(Message::GuestFailed(fault));
            }
            (_, Answer::GuestFailed(fault)) => self.finish_analysis(question, Some(Findings::GuestFailed(fault))),
            (_, Answer::Crashed(message)) => {
                self.withdraw(game, question);
                self.alert(Message::Crashed(message));
            }
        }
        None
    }

    fn finish_analysis(&mut self, question: &Question, findings: Option<Findings>) {
        if let Some(findings) = &findings {
            self.remember(question, findings, true);
        }
        if let Some(study) = &mut self.study {
            study.take_findings(question, findings, true);
        }
    }

    /// Stops asking a question that cannot be answered.
    fn withdraw(&mut self, game: &mut Match, question: &Question) {
        match question {
            Question::Move { .. } => game.hold(true),
            Question::GameHint(_) | Question::Judge { .. } | Question::Chance(_) => game.drop_advice(),
            Question::PracticeHint(..) | Question::Attempt(..) => {
                if let Some(practice) = &mut self.practice {
                    practice.take_hint(None);
                    practice.try_again();
                }
            }
            Question::Analyse(_) | Question::OpeningMap(_) | Question::GuestAnalyse { .. } => {
                self.finish_analysis(question, None)
            }
            Question::Review { .. } => self.change_study(StudyCommand::CancelReview),
            Question::Mistakes { .. } => self.game_to_look_through = None,
        }
    }
}
