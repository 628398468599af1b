//! What the session does with the coach's verdicts: offers a move back, counts weak spots and keeps reviews.

use std::sync::Arc;

use super::Session;
use crate::{
    app::{DiskJob, Effect, HintStep, KeptReview, Match, ProgressChange, Slip, Update},
    coach::{Continuation, Judgement, Reviewed, Sight},
    records::Record,
    rules::{Colour, Seat, TimeControl},
    thinker::Question,
};

impl Session {
    /// How far the player can be expected to see, going by the level that they play against.
    pub fn sight(&self, game: &Match) -> Sight {
        let opponent = game.save().occupants.0.iter().find_map(|occupant| occupant.level());
        opponent.or_else(|| self.statistics.suggested_level()).map_or(Sight::BEGINNER, Sight::against)
    }

    /// The colour that the person at the screen had, if the record is of their game.
    pub fn own_colour(&self, record: &Record) -> Option<Colour> {
        record.details.colour_of(self.locale.own_names)
    }

    pub(super) fn take_judgement(&mut self, game: &mut Match, judgement: Judgement) {
        if lone_person(game).is_some() {
            self.count_mistakes([&judgement]);
        }
        game.take_judgement(judgement, self.sight(game));
    }

    /// Plays the hint's line, once all of the hint is asked for and known.
    pub(super) fn play_hint_line(&mut self, game: &Match) {
        if let (Some(hint), Some(HintStep::Line)) = (&game.advice().hint, game.advice().hint_step)
            && !hint.line.is_empty()
        {
            let line = Continuation { start: game.state().into(), moves: hint.line.clone() };
            self.demonstration.play(line, self.now.running);
        }
    }

    /// A person's game against a program is looked through for their mistakes, whether or not they review it.
    pub(super) fn look_through(&mut self, game: &Match) {
        let Some(seat) = lone_person(game) else { return };
        let record = Arc::new(Record::of_game(&game.save().game, TimeControl::None));
        let player = game.state().colour(seat);
        let inherited = self.inherited_moves.get(&game.save().id).copied().unwrap_or(0);
        self.game_to_look_through = Some(Question::Mistakes { record, player, inherited });
    }

    pub(super) fn take_mistakes(&mut self, mistakes: &[Judgement]) {
        self.game_to_look_through = None;
        self.count_mistakes(mistakes);
    }

    fn count_mistakes<'a>(&mut self, judgements: impl IntoIterator<Item = &'a Judgement>) {
        let slip = |judgement: &Judgement| Some(Slip { id: judgement.id(), kind: judgement.lesson()? });
        let slips: Vec<Slip> = judgements.into_iter().filter_map(slip).collect();
        if !slips.is_empty() {
            self.make_progress(ProgressChange::Slipped(slips));
        }
    }

    pub(super) fn make_progress(&mut self, change: ProgressChange) {
        self.progress.apply(&change);
        self.update(Update::Progress(change));
    }

    pub(super) fn take_review(&mut self, review: Vec<Reviewed>) {
        let Some(study) = &mut self.study else { return };
        let Some(key) = study.review().map(|running| running.key()) else { return };
        study.take_review(review.clone());
        let record = study.record().clone();
        let own = self.own_colour(&record);
        self.count_mistakes(review.iter().filter(|entry| Some(entry.player) == own).filter_map(Reviewed::judgement));
        if !review.is_empty() {
            let findings = review.iter().map(Reviewed::finding).collect();
            self.update(Update::Review(KeptReview { key, findings }));
        }
    }

    /// Asks whether the game that has been opened was reviewed before.
    pub(super) fn find_kept_review(&mut self) {
        if let Some(study) = &self.study {
            self.emit(Effect::Disk(DiskJob::FindReview(study.review_key())));
        }
    }
}

/// The seat of a person who plays against a program.
fn lone_person(game: &Match) -> Option<Seat> {
    let occupants = game.save().occupants;
    Seat::BOTH.into_iter().find(|&seat| occupants[seat].is_person() && !occupants[!seat].is_person())
}
