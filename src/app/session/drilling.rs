//! Playing, studying and drilling the 26 openings, and drilling a record.

use super::Session;
use crate::{
    app::{
        Card, Dialog, Drill, DrillCommand, DrillForm, DrillSource, DrillStatus, Match, Notice, Objection,
        OpeningsCommand, OpeningsForm, ProgressChange, Refused, Screen, Sound, StudyCommand, Tab,
        drill::{Repertoire, game_of_opening},
        study::StudyStart,
    },
    engine::{Book, Problem},
    records::{NodeId, Record},
    rules::{Colour, Point, RenjuOpening, TimeControl},
};

impl Session {
    pub(super) fn command_openings(&mut self, game: &Match, command: OpeningsCommand) {
        match command {
            OpeningsCommand::Play(opening, rule) => {
                let free = game_of_opening(opening);
                self.offer_game_from(game, free.under_opening(rule).unwrap_or(free), TimeControl::None);
            }
            OpeningsCommand::Study(opening, record) => self.study_opening(opening, *record),
            OpeningsCommand::DrillBook(opening, colour) => self.drill_book(opening, colour),
            OpeningsCommand::DrillRecord(form) => self.drill_record(form),
        }
    }

    fn study_opening(&mut self, opening: RenjuOpening, record: Record) {
        self.open_study(StudyStart::new(record, Tab::Moves));
        // Unless a question about the last study's changes has come between.
        if self.is_in_view(Screen::Study) && self.study().is_some_and(|study| !study.is_edited()) {
            self.change_study(StudyCommand::Seek(opening.moves(Book::SIZE).len()));
        }
    }

    fn drill_book(&mut self, opening: RenjuOpening, colour: Colour) {
        let game = game_of_opening(opening);
        let start = Problem::from(game.state());
        let repertoire = Repertoire::of_book(&start, colour);
        let moves = game.state().moves().to_vec();
        self.start_drill(Drill::new(DrillSource::Book(opening), repertoire, colour, start, moves));
    }

    fn drill_record(&mut self, form: DrillForm) {
        let Some(study) = &self.study else { return };
        let record = study.record();
        let view = record.view(if form.from_here { study.line().node() } else { NodeId::ROOT });
        let start = Problem::at(record.rule, &view);
        self.start_drill(Drill::new(
            DrillSource::Record,
            Repertoire::of_record(record, form.colour),
            form.colour,
            start,
            view.moves,
        ));
    }

    fn start_drill(&mut self, mut drill: Drill) {
        if drill.total() == 0 {
            self.notify(Notice::NothingToDrill(drill.colour()));
            return;
        }
        drill.begin(self.new_id(), self.now.running);
        self.drill = Some(drill);
        self.go(Screen::Drill);
    }

    pub(super) fn command_drill(&mut self, command: DrillCommand) {
        let Some(drill) = &mut self.drill else { return };
        self.objection = None;
        match command {
            DrillCommand::Try(_) if drill.status() == DrillStatus::LineDone => drill.next_line(self.now.running),
            DrillCommand::Try(point) => self.try_in_drill(point),
            DrillCommand::ShowMove => {
                let card = drill.miss(None);
                self.add_missed_line(card);
            }
            DrillCommand::NextLine => drill.next_line(self.now.running),
            DrillCommand::Again => {
                let again = drill.again();
                self.start_drill(again);
            }
            DrillCommand::Leave => self.leave_drill(),
        }
    }

    fn try_in_drill(&mut self, point: Point) {
        let Some(drill) = &mut self.drill else { return };
        let Some(question) = drill.question() else { return };
        if let Some(refusal) = question.refuses(&drill.problem(), point) {
            self.object(point, Objection::Refused(Refused::ByRule(refusal)));
            return;
        }
        let card = drill.try_point(point, self.now.running);
        let sound = match drill.status() {
            DrillStatus::Correcting(_) => Sound::Refuse,
            DrillStatus::LineDone | DrillStatus::Finished => Sound::Right,
            DrillStatus::Asking | DrillStatus::Replying(_) => Sound::Stone,
        };
        self.sound(sound);
        self.add_missed_line(card);
    }

    fn add_missed_line(&mut self, card: Option<Card>) {
        if let Some(card) = card {
            self.make_progress(ProgressChange::MissedLine(card));
        }
    }

    pub(super) fn advance_drill(&mut self) {
        if self.screen() == Screen::Drill && self.drill.as_mut().is_some_and(|drill| drill.advance(self.now.running)) {
            self.sound(Sound::Stone);
        }
    }

    fn leave_drill(&mut self) {
        let Some(drill) = self.drill.take() else { return };
        match drill.source() {
            DrillSource::Record => self.go(Screen::Study),
            DrillSource::Book(chosen) => {
                self.go_back();
                self.navigation.open(Dialog::Openings(OpeningsForm { chosen, ..OpeningsForm::default() }));
            }
        }
    }
}
