//! Counting a finished game, what it has meant for its player, and what to do next.

use super::Session;
use crate::{
    app::{Fortune, RatingChange, Save, Unrated, Update},
    engine::Level,
    rules::Ending,
};

/// A game shorter than this has nothing for a review to explain.
const FEWEST_MOVES_TO_EXPLAIN: usize = 5;

/// What a person's game against a program has led to.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Aftermath {
    pub rating: Result<RatingChange, Unrated>,
    /// After a win against a level, if the ladder's next one is higher.
    pub next_opponent: Option<Level>,
    /// The level above after a win with help, and the one below after several losses in a row.
    pub other_opponent: Option<Level>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum NextStep {
    NextOpponent(Level),
    OtherOpponent(Level),
    SeeWhy,
    Review,
    Rematch,
    NewGame,
}

pub(crate) struct NextSteps {
    pub obvious: NextStep,
    pub others: [NextStep; 2],
}

impl Session {
    /// For a finished game.
    pub fn next_steps(&self, save: &Save) -> NextSteps {
        let aftermath = self.aftermath(save);
        if let Some(level) = aftermath.and_then(|aftermath| aftermath.next_opponent) {
            return NextSteps { obvious: NextStep::NextOpponent(level), others: [NextStep::Rematch, NextStep::Review] };
        }
        let other_opponent = aftermath.and_then(|aftermath| aftermath.other_opponent);
        let last = other_opponent.map_or(NextStep::NewGame, NextStep::OtherOpponent);
        let is_on_time = save.state().outcome().is_some_and(|outcome| outcome.ending == Ending::Time);
        let has_cause = !is_on_time && save.state().moves().len() >= FEWEST_MOVES_TO_EXPLAIN;
        if has_cause && Fortune::of(save) == Some(Fortune::Lost) {
            NextSteps { obvious: NextStep::SeeWhy, others: [NextStep::Rematch, last] }
        } else {
            NextSteps { obvious: NextStep::Rematch, others: [NextStep::Review, last] }
        }
    }

    /// `None` unless the game is over, and was a person's against a program.
    pub fn aftermath(&self, save: &Save) -> Option<Aftermath> {
        let seat = save.lone_person()?;
        let ending = save.result(self.now.timestamp)?;
        let rating = match self.statistics.rating_change(&ending) {
            Err(Unrated::Helped | Unrated::NoProfile) if save.is_from_position() => Err(Unrated::SetUp),
            Err(Unrated::NoProfile) if ending.helped => Err(Unrated::Helped),
            rating => rating,
        };
        let mut aftermath = Aftermath { rating, next_opponent: None, other_opponent: None };
        if let Some(level) = save.occupants[!seat].level()
            && let Some((profile, _)) = ending.challenger()
        {
            let ladder = &self.statistics.standing(profile).ladder;
            if ending.winner == Some(seat) {
                aftermath.next_opponent = Some(ladder.next()).filter(|&next| next > level);
                aftermath.other_opponent = level.above();
            } else if ending.winner.is_some() {
                aftermath.other_opponent = ladder.easier_than(level);
            }
        }
        Some(aftermath)
    }

    /// Counts a finished game, and puts it among the player's games.
    pub(super) fn keep_ending(&mut self, save: &Save) {
        let Some(result) = save.result(self.now.timestamp) else { return };
        self.update(Update::KeepGame(Box::new(save.clone())));
        if result.challenger().is_some_and(|(profile, _)| !self.profiles.has(profile)) {
            return;
        }
        let next_before = self.standing().ladder.next();
        self.statistics.count(result.clone());
        self.update(Update::Result(result));
        if self.standing().ladder.next() != next_before {
            self.suggest_next_opponent();
        }
    }
}
