//! What the session does with the coach's verdicts: offers a move back, counts weak spots and keeps reviews.

use std::sync::Arc;

use super::Session;
use crate::{
    app::{DiskJob, Effect, HintStep, KeptReview, Match, ProfileId, ProgressChange, Slip, Update, own_colour},
    coach::{Continuation, Judgement, Reviewed, Sight},
    records::Record,
    rules::{Colour, TimeControl},
    thinker::Question,
};

impl Session {
    /// How far the player can be expected to see, going by the level that they play against.
    pub fn sight(&self, game: &Match) -> Sight {
        let opponent = game.save().occupants.0.iter().find_map(|occupant| occupant.level());
        Sight::against(opponent.unwrap_or_else(|| self.standing().ladder.next()))
    }

    pub fn own_colour(&self, record: &Record) -> Option<Colour> {
        own_colour(record, &self.profiles)
    }

    pub(super) fn take_judgement(&mut self, game: &mut Match, judgement: Judgement) {
        if let Some(profile) = game.save().challenger() {
            self.count_mistakes(profile, [&judgement]);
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
        let Some(seat) = game.save().lone_person() else { return };
        let Some(profile) = game.save().challenger() else { return };
        let record = Arc::new(Record::of_game(&game.save().game, TimeControl::None));
        let player = game.state().colour(seat);
        let inherited = game.save().inherited_moves;
        self.game_to_look_through = Some((profile, Question::Mistakes { record, player, inherited }));
    }

    pub(super) fn take_mistakes(&mut self, mistakes: &[Judgement]) {
        if let Some((profile, _)) = self.game_to_look_through.take() {
            self.count_mistakes(profile, mistakes);
        }
    }

    fn count_mistakes<'a>(&mut self, profile: ProfileId, judgements: impl IntoIterator<Item = &'a Judgement>) {
        let slip = |judgement: &Judgement| Some(Slip { id: judgement.id(), kind: judgement.lesson()? });
        let slips: Vec<Slip> = judgements.into_iter().filter_map(slip).collect();
        if !slips.is_empty() && self.profiles.has(profile) {
            self.make_progress_for(profile, ProgressChange::Slipped(slips));
        }
    }

    pub(super) fn make_progress(&mut self, change: ProgressChange) {
        self.make_progress_for(self.profiles.current(), change);
    }

    fn make_progress_for(&mut self, profile: ProfileId, change: ProgressChange) {
        self.progress.apply(profile, &change);
        self.update(Update::Progress(profile, change));
    }

    pub(super) fn take_review(&mut self, review: Vec<Reviewed>) {
        let Some(study) = &mut self.study else { return };
        let Some(key) = study.review().map(|running| running.key()) else { return };
        study.take_review(review.clone());
        let record = study.record().clone();
        let own = self.own_colour(&record);
        let inherited = record.inherited_moves();
        let own_moves = review.iter().filter(|entry| Some(entry.player) == own && entry.number > inherited);
        self.count_mistakes(self.profiles.current(), own_moves.filter_map(Reviewed::judgement));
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
