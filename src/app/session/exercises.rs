//! Going through the course, the puzzles and the player's own mistakes.

use super::{Session, state::WayBack};
use crate::{
    app::{
        DailyPuzzle, Dialog, GameChoices, Match, Objection, Occupant, Practice, PracticeCommand, PracticeStatus,
        ProgressChange, Refused, Screen, Series, Sound, Tab,
        practice::Tried,
        study::{AfterSaving, StudyStart},
    },
    coach::{Answer, Hint, Part, PuzzleTheme},
    engine::Level,
    records::Record,
    rules::{BySeat, Game, Point, Setup, TimeControl},
};

impl Session {
    pub(super) fn command_practice(&mut self, game: &mut Match, command: PracticeCommand) {
        match (command, &mut self.practice) {
            (PracticeCommand::Start(series, index), _) => {
                if let Series::Mistakes { cards, from_review: true } = &series {
                    for card in cards {
                        self.make_progress(ProgressChange::AddCard(card.clone()));
                    }
                }
                self.way_back = match &self.study {
                    Some(study) if self.is_in_view(Screen::Study) => WayBack::Review(study.version().id),
                    _ if self.screen() == Screen::Title && self.dialogs().is_empty() => WayBack::Title,
                    _ => WayBack::Lists,
                };
                self.start_exercise(series, index);
            }
            (_, None) => {}
            (PracticeCommand::Try(point), Some(practice)) => {
                let tried = practice.try_point(point);
                self.respond_to_try(point, tried);
            }
            (PracticeCommand::Choose(answer), Some(practice)) => {
                practice.choose(answer);
                self.respond_to_verdict();
            }
            (PracticeCommand::TryAgain, Some(practice)) => practice.try_again(),
            (PracticeCommand::StartOver, Some(practice)) => practice.start_over(),
            (PracticeCommand::Hint, Some(practice)) => practice.ask_hint(),
            (PracticeCommand::ShowSolution, Some(practice)) => {
                practice.give_up();
                self.play_practice_line();
            }
            (PracticeCommand::Analyse, Some(_)) => self.analyse_exercise(game),
            (PracticeCommand::Previous, Some(practice)) => {
                let series = practice.series().clone();
                let index = practice.index().saturating_sub(1);
                self.start_exercise(series, index);
            }
            (PracticeCommand::Next, Some(practice)) => {
                let next = practice.series().after(practice.index(), self.progress.of(self.profiles.current()));
                match (next, practice.series()) {
                    (Some((series, index)), _) => self.start_exercise(series, index),
                    (None, Series::Course(chapter)) if chapter.part == Part::Basics && practice.is_solved() => {
                        self.start_first_game(game);
                    }
                    (None, _) => self.leave_practice(),
                }
            }
            (PracticeCommand::Leave, Some(_)) => self.leave_practice(),
        }
        self.remember_help();
    }

    /// Whether it was started as today's puzzle, from the title screen.
    pub fn is_daily_puzzle(&self, practice: &Practice) -> bool {
        let daily = || DailyPuzzle::of(self.progress(), self.now.today).puzzle().id;
        matches!(self.way_back, WayBack::Title) && practice.puzzle_id().is_some_and(|id| id == daily())
    }

    /// So that leaving a puzzle, or the program, does not make its solve a clean one.
    fn remember_help(&mut self) {
        let helped = self.practice.as_ref().filter(|practice| !practice.is_clean() && !practice.is_solved());
        if let Some(attempt) = helped.and_then(|practice| practice.attempt(self.now))
            && !self.progress().helped.contains(&attempt.puzzle)
        {
            self.make_progress(ProgressChange::Helped(attempt));
        }
    }

    fn start_exercise(&mut self, series: Series, index: usize) {
        self.practice = Practice::new(series, index);
        if let Some(practice) = &mut self.practice
            && practice.puzzle_id().is_some_and(|id| self.progress.of(self.profiles.current()).helped.contains(&id))
        {
            practice.take_help();
        }
        self.go(Screen::Practice);
    }

    fn respond_to_try(&mut self, point: Point, tried: Tried) {
        self.objection = None;
        match tried {
            Tried::Ignored => {}
            Tried::Refused(refusal) => self.object(point, Objection::Refused(Refused::ByRule(refusal))),
            Tried::NotForbidden => self.object(point, Objection::NotForbidden),
            Tried::Checking => self.sound(Sound::Stone),
            Tried::Judged => self.respond_to_verdict(),
        }
    }

    pub(super) fn take_verdict_on_try(&mut self, answer: Answer) {
        if let Some(practice) = &mut self.practice {
            practice.take_answer(answer);
            self.respond_to_verdict();
        }
    }

    fn respond_to_verdict(&mut self) {
        let Some(practice) = &self.practice else { return };
        match practice.status() {
            PracticeStatus::Solved(_) => {
                self.make_progress(practice.achievement(self.now));
                self.sound(Sound::Right);
            }
            PracticeStatus::Wrong(_) => {
                self.remember_help();
                self.sound(Sound::Refuse);
                self.play_practice_line();
            }
            _ => self.sound(Sound::Stone),
        }
    }

    pub(super) fn take_practice_hint(&mut self, hint: Option<Hint>) {
        if let Some(practice) = &mut self.practice {
            practice.take_hint(hint);
            self.play_practice_line();
        }
    }

    fn play_practice_line(&mut self) {
        if let Some(line) = self.practice.as_ref().and_then(Practice::line) {
            self.demonstration.play(line, self.now.running);
        }
    }

    /// An exercise that is over is analysed from its start, and any other where it stands.
    fn analyse_exercise(&mut self, game: &mut Match) {
        let Some(practice) = &mut self.practice else { return };
        practice.take_help();
        let start = practice.series().exercise(practice.index()).filter(|_| practice.is_solved());
        let problem = start.map_or_else(|| practice.problem(), |(problem, _)| problem);
        let Ok(position) = Game::new(Setup::from_position(&problem.board, problem.rule, problem.to_move)) else {
            return;
        };
        self.study_record(game, StudyStart::new(Record::of_game(&position, TimeControl::None), Tab::Analysis));
    }

    /// The basics end in a coached game against the weakest level.
    fn start_first_game(&mut self, game: &mut Match) {
        let occupants = BySeat([Occupant::Person, Occupant::of_level(Level::WEAKEST)]);
        let choices = GameChoices { occupants, coached: true, ..GameChoices::default() };
        let save = self.new_save(choices.game(), &choices);
        self.start(game, save);
    }

    fn leave_practice(&mut self) {
        let Some(practice) = self.practice.take() else { return };
        let has_review = match &self.way_back {
            WayBack::Lists => false,
            WayBack::Title => return self.go(Screen::Title),
            WayBack::Review(id) => self.study.as_ref().is_some_and(|study| study.version().id == *id),
            WayBack::SetAside(_) => {
                self.go(Screen::Study);
                self.leave_study(AfterSaving::BackToReview);
                return;
            }
        };
        match practice.series() {
            _ if has_review => self.go(Screen::Study),
            Series::Course(_) => self.return_to(Dialog::Course),
            Series::Mistakes { from_review: true, .. } => self.go(Screen::Study),
            Series::Mistakes { from_review: false, .. } => self.return_to(Dialog::Puzzles(PuzzleTheme::default())),
            Series::Puzzles(chapter) => self.return_to(Dialog::Puzzles(chapter.theme)),
        }
    }

    fn return_to(&mut self, dialog: Dialog) {
        self.go(Screen::Title);
        self.navigation.open(dialog);
    }
}
