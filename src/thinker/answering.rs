//! Works out the answers, with searchers that live as long as the program.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    path::Path,
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use super::{Answer, Exercise, Mover, Question, Timing, guests::GuestEngines};
use crate::{
    coach::{self, Coach, Hint, Reviewed},
    engine::{Analysis, Analyst, Computer, Inquiry, Insight, OpeningMap, Searcher, Thinking, spare_threads},
    protocol::{Fault, Guest, GuestOpinion},
    rules::{Action, Decision, State, Zone},
};

/// Questions of different kinds can be answered at once, from different threads.
#[derive(Default)]
pub(crate) struct Thinker {
    player: KeptComputer,
    coach: KeptComputer,
    reviewer: KeptComputer,
    analyst: Mutex<Option<Analyst>>,
    guests: GuestEngines,
}

/// A computer whose hash table is made when it is first needed, and then kept.
#[derive(Default)]
struct KeptComputer(Mutex<Option<Computer>>);

impl KeptComputer {
    /// Each use starts with an empty table, so that no answer depends on the questions before it.
    fn with<T>(&self, work: impl FnOnce(&mut Computer) -> T) -> T {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let computer = kept.get_or_insert_with(|| Computer::new(Searcher::default(), 0));
        computer.reset(fastrand::u64(..));
        work(computer)
    }

    fn coaching<T>(&self, stop: &AtomicBool, work: impl FnOnce(Coach) -> T) -> T {
        self.with(|computer| work(Coach::new(&mut computer.searcher, stop)))
    }
}

impl Thinker {
    /// Thinks until it has the answer, and may `report` early ones. Once `stop` is raised, all are meaningless.
    pub fn answer(
        &self,
        question: &Question,
        timing: Timing,
        stop: &AtomicBool,
        report: &mut dyn FnMut(Answer),
    ) -> Answer {
        let started = Instant::now();
        let answer = catch_unwind(AssertUnwindSafe(|| self.think(question, timing, stop, report)));
        while started.elapsed() < timing.at_least && !stop.load(Relaxed) {
            std::thread::sleep(Duration::from_millis(10));
        }
        answer.unwrap_or_else(|panic| {
            let literal = panic.downcast_ref::<&str>().map(ToString::to_string);
            let message = literal.or_else(|| panic.downcast_ref::<String>().cloned());
            Answer::Crashed(message.unwrap_or_default())
        })
    }

    /// Ends a guest if it is running. That may take a second.
    pub fn end_guest(&self, program: &Path) {
        self.guests.end(program);
    }

    fn think(&self, question: &Question, timing: Timing, stop: &AtomicBool, report: &mut dyn FnMut(Answer)) -> Answer {
        match question {
            Question::Move { state, mover } => self.choose_move(state, mover, timing, stop),
            Question::GameHint(state) if is_opening_decision(state) => {
                let hint = |computer: &mut Computer| Hint::in_opening(computer, state, Thinking::untimed(stop));
                Answer::Hint(Some(Box::new(self.coach.with(hint))))
            }
            Question::GameHint(state) => {
                Answer::Hint(self.coach.coaching(stop, |mut coach| coach.hint(&state.into())).map(Box::new))
            }
            Question::PracticeHint(Exercise { problem, goal, known }) => {
                let search = || self.coach.coaching(stop, |mut coach| coach.hint_towards(problem, *goal));
                Answer::Hint(Hint::along(problem, known).or_else(search).map(Box::new))
            }
            Question::Judge { before, played } => {
                let judge = |coach: Coach| coach.with_nodes(Coach::NODES / 3).judge(before, *played);
                Answer::Judgement(Box::new(self.coach.coaching(stop, judge)))
            }
            Question::Chance(problem) => {
                Answer::Chance(self.coach.coaching(stop, |mut coach| coach.assess(problem).chance))
            }
            Question::Attempt(Exercise { problem, goal, known }, point) => {
                let search = || self.coach.coaching(stop, |mut coach| coach.answer(problem, *goal, *point));
                Answer::Attempt(coach::Answer::along(problem, known, *point).unwrap_or_else(search))
            }
            Question::Analyse(inquiry) => self.analyse(inquiry, stop, report),
            Question::GuestAnalyse { state, inquiry, program } => {
                self.analyse_by_guest(program, state, inquiry, timing, stop, report).unwrap_or_else(Answer::GuestFailed)
            }
            Question::OpeningMap(survey) => self.coach.with(|computer| {
                let mut so_far = |map: &OpeningMap| report(Answer::OpeningMapSoFar(map.clone()));
                Answer::OpeningMap(computer.searcher.map_opening(survey, stop, &mut so_far))
            }),
            Question::Review { record, end } => {
                let mut progress = |done, all| report(Answer::ReviewSoFar { done, all });
                let moves = self.reviewer.coaching(stop, |mut coach| coach.review(record, *end, &mut progress));
                Answer::Review(moves.unwrap_or_default())
            }
            Question::Mistakes { record, player, inherited } => {
                let glance =
                    |coach: Coach| coach.with_nodes(Coach::NODES / 10).review(record, record.end(), &mut |_, _| {});
                let review = self.reviewer.coaching(stop, glance).unwrap_or_default();
                let own = review.iter().filter(|entry| entry.player == *player && entry.number > *inherited);
                let errors = own.filter_map(Reviewed::judgement).filter(|judgement| judgement.is_instructive());
                Answer::Mistakes(errors.cloned().collect())
            }
        }
    }

    fn choose_move(&self, state: &State, mover: &Mover, timing: Timing, stop: &AtomicBool) -> Answer {
        let thinking = Thinking { time: timing.budget, threads: spare_threads(), stop };
        match mover {
            Mover::Computer(player) => {
                let act = |computer: &mut Computer| computer.act(*player, state, thinking);
                Answer::Move(self.player.with(act))
            }
            Mover::Guest(_) if !Guest::can_be_asked(state) => {
                let act = |computer: &mut Computer| computer.act_for_guest(state, thinking);
                Answer::Move(self.player.with(act))
            }
            Mover::Guest(program) => match self.guests.ask(program, state, timing.guest_turn, stop) {
                Ok((point, _)) => Answer::Move(Action::Place(point)),
                Err(fault) => Answer::GuestFailed(fault),
            },
        }
    }

    fn analyse(&self, inquiry: &Inquiry, stop: &AtomicBool, report: &mut dyn FnMut(Answer)) -> Answer {
        let mut kept = self.analyst.lock().unwrap_or_else(PoisonError::into_inner);
        let mut so_far = |analysis: &Analysis| report(Answer::AnalysisSoFar(analysis.clone()));
        match kept.get_or_insert_default().answer(inquiry, stop, &mut so_far) {
            Insight::Lines(analysis) => Answer::Analysis(analysis),
            Insight::Proof(proof) => Answer::Proof(proof),
        }
    }

    /// A guest that offers no lines is asked for its move.
    fn analyse_by_guest(
        &self,
        program: &Path,
        state: &State,
        inquiry: &Inquiry,
        timing: Timing,
        stop: &AtomicBool,
        report: &mut dyn FnMut(Answer),
    ) -> Result<Answer, Fault> {
        let mut so_far = |analysis: &Analysis| report(Answer::AnalysisSoFar(analysis.clone()));
        let opinion = self.guests.with_analyst(program, |guest| guest.analyse(state, inquiry, stop, &mut so_far))?;
        Ok(match opinion {
            GuestOpinion::Lines(analysis) => Answer::Analysis(analysis),
            GuestOpinion::Move(point) => Answer::GuestAnalysis { point, message: String::new() },
            GuestOpinion::OffersNoLines => {
                let (point, message) = self.guests.ask(program, state, timing.guest_turn, stop)?;
                Answer::GuestAnalysis { point, message }
            }
        })
    }
}

/// Whether the opening rule makes the best step something other than the strongest move.
fn is_opening_decision(state: &State) -> bool {
    state.swap_ahead() || (state.in_opening() && state.decision() != Decision::Place(Zone::Anywhere))
}
