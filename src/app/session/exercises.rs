//! Going through the lesson, the puzzles and the player's own mistakes.

use super::Session;
use crate::{
    app::{
        Course, Dialog, GameChoices, Match, Objection, Occupant, Practice, PracticeCommand, PracticeStatus,
        ProgressChange, Refused, Screen, Sound, Update, practice::Tried,
    },
    coach::{Answer, Puzzle, PuzzleKind},
    engine::Level,
    rules::{BySeat, Point},
};

impl Session {
    pub(super) fn command_practice(&mut self, game: &mut Match, command: PracticeCommand) {
        match (command, &mut self.practice) {
            (PracticeCommand::Start(course, index), _) => {
                if let Course::Mistakes { cards, from_review: true } = &course {
                    for card in cards {
                        self.make_progress(ProgressChange::AddCard(card.clone()));
                    }
                }
                self.start_exercise(course, index);
            }
            (_, None) => {}
            (PracticeCommand::Try(point), Some(practice)) => {
                let tried = practice.try_point(point);
                self.respond_to_try(point, tried);
            }
            (PracticeCommand::TryAgain, Some(practice)) => practice.try_again(),
            (PracticeCommand::Hint, Some(practice)) => practice.ask_hint(),
            (PracticeCommand::Next, Some(practice)) => {
                match (practice.next_index(&self.progress), practice.course().clone()) {
                    (Some(index), course) => self.start_exercise(course, index),
                    (None, Course::Lesson) => self.start_first_game(game),
                    (None, _) => self.leave_practice(),
                }
            }
            (PracticeCommand::Leave, Some(_)) => self.leave_practice(),
        }
    }

    fn start_exercise(&mut self, course: Course, index: usize) {
        self.practice = Practice::new(course, index);
        self.go(Screen::Practice);
    }

    fn respond_to_try(&mut self, point: Point, tried: Tried) {
        self.objection = None;
        match tried {
            Tried::Ignored => {}
            Tried::Refused(refusal) => self.object(point, Objection::Refused(Refused::ByRule(refusal))),
            Tried::NotForbidden => self.object(point, Objection::NotForbidden),
            Tried::Checking => self.sound(Sound::Stone),
            Tried::Solved => self.sound(Sound::Right),
        }
    }

    pub(super) fn take_verdict_on_try(&mut self, answer: Answer) {
        let Some(practice) = &mut self.practice else { return };
        practice.take_answer(answer);
        match practice.status() {
            PracticeStatus::Solved => {
                if let Some(change) = practice.achievement(self.now.today) {
                    self.make_progress(change);
                }
                self.sound(Sound::Right);
            }
            PracticeStatus::Wrong { .. } => self.sound(Sound::Refuse),
            PracticeStatus::Trying | PracticeStatus::Checking => self.sound(Sound::Stone),
        }
    }

    fn make_progress(&mut self, change: ProgressChange) {
        self.progress.apply(&change);
        self.update(Update::Progress(change));
    }

    /// The lesson ends in a coached game against the weakest level.
    fn start_first_game(&mut self, game: &mut Match) {
        let occupants = BySeat([Occupant::Person, Occupant::of_level(Level::WEAKEST)]);
        let choices = GameChoices { occupants, coached: true, ..GameChoices::default() };
        let save = self.new_save(choices.game(), &choices);
        self.start(game, save);
    }

    fn leave_practice(&mut self) {
        let Some(practice) = self.practice.take() else { return };
        match practice.course() {
            Course::Lesson => self.go(Screen::Title),
            Course::Mistakes { from_review: true, .. } => self.go(Screen::Study),
            Course::Mistakes { from_review: false, .. } => self.show_puzzles(PuzzleKind::default()),
            Course::Puzzles => self.show_puzzles(Puzzle::all()[practice.index()].kind),
        }
    }

    fn show_puzzles(&mut self, kind: PuzzleKind) {
        self.go(Screen::Title);
        self.navigation.open(Dialog::Puzzles(kind));
    }
}
