//! What the book advises at a step of any opening rule, by playing the rule's steps out over the book's moves.

use super::Book;
use crate::{
    engine::{
        ValuedMove,
        score::{Score, for_colour},
    },
    rules::{Action, Decision, KeyedPosition, Opening, State},
};

/// Choices that are this near the best are played too, for variety. It is about three points of win chance.
const NEAR_EQUAL: Score = 30;
/// The same for the first three stones before a swap, or one opening would be played every time. About seven points.
const NEAR_EQUAL_OPENING: Score = 80;
/// The book holds strong moves, not even ones. If its most even stone leaves this much, a search may do better.
const LOPSIDED: Score = 100;

/// A step, and the score that it leads to for the player who holds Black before it.
#[derive(Clone, Copy)]
struct Choice {
    action: Action,
    score: Score,
}

impl Book {
    /// One of the best steps. `None` if the book does not know the position well enough.
    pub fn advise(&self, state: &State, rng: &mut fastrand::Rng) -> Option<Action> {
        if state.decision() == Decision::Offer {
            return rng.choice(self.still_to_offer(state)?).map(|valued| Action::Offer(valued.point));
        }
        let standing = self.moves(&state.into()).first().map(|best| best.black_score);
        let choices = self.choices(state, standing);
        let best = choices.iter().map(|choice| for_actor(state, choice.score)).max()?;
        let is_stone_before_swap = state.swap_ahead() && matches!(state.decision(), Decision::Place(_));
        if is_stone_before_swap && best < -LOPSIDED {
            return None;
        }
        let picks_opening = is_stone_before_swap && state.moves().len() < 3;
        let margin = if picks_opening { NEAR_EQUAL_OPENING } else { NEAR_EQUAL };
        let near_best = |choice: &Choice| for_actor(state, choice.score) >= best - margin;
        let good: Vec<Choice> = choices.into_iter().filter(near_best).collect();
        let action = rng.choice(good)?.action;
        let Action::Place(point) = action else { return Some(action) };
        let twins = KeyedPosition::of(state.board(), state.to_move()).twins(point);
        let allowed: Vec<Action> =
            twins.into_iter().map(Action::Place).filter(|&twin| state.check(twin).is_ok()).collect();
        rng.choice(allowed)
    }

    /// The best fifth moves that complete the offers. `None` if the book has too few.
    fn still_to_offer(&self, state: &State) -> Option<Vec<ValuedMove>> {
        let missing = usize::from(state.declared()).saturating_sub(state.offers().len());
        let mut moves = self.moves(&state.into());
        moves.retain(|valued| state.check(Action::Offer(valued.point)).is_ok());
        moves.get(..missing).map(<[_]>::to_vec)
    }

    /// The steps whose outcome is known. `standing` is Black's score for the stones as they are.
    fn choices(&self, state: &State, standing: Option<Score>) -> Vec<Choice> {
        let choice = |action: Action, standing: Option<Score>| {
            let mut after = state.clone();
            after.apply(action).ok()?;
            Some(Choice { action, score: self.outcome(&after, standing)? })
        };
        match state.decision() {
            Decision::Place(_) => {
                let place = |valued: ValuedMove| choice(Action::Place(valued.point), Some(valued.black_score));
                self.moves(&state.into()).into_iter().filter_map(place).collect()
            }
            Decision::Swap | Decision::SwapOrAddTwo | Decision::SwapOrOfferTen => {
                let Some(keep) = choice(Action::Keep, standing) else { return Vec::new() };
                let swap = Choice { action: Action::Swap, score: -keep.score };
                [keep, swap].into_iter().chain(choice(Action::OfferTen, standing)).collect()
            }
            Decision::Declare => {
                (1..=Opening::MOST_DECLARED).filter_map(|count| choice(Action::Declare(count), standing)).collect()
            }
            Decision::Offer => {
                let weakest = self.still_to_offer(state).and_then(|mut moves| moves.pop());
                let offer =
                    |valued: ValuedMove| Choice { action: Action::Offer(valued.point), score: valued.black_score };
                weakest.into_iter().map(offer).collect()
            }
            Decision::Pick => self.picks(state).unwrap_or_default(),
        }
    }

    /// `None` unless the book knows every offer.
    fn picks(&self, state: &State) -> Option<Vec<Choice>> {
        let moves = self.moves(&state.into());
        let pick = |&offer| {
            let known = moves.iter().find(|valued| valued.is_alike(state.board(), offer))?;
            Some(Choice { action: Action::Place(offer), score: known.black_score })
        };
        state.offers().iter().map(pick).collect()
    }

    /// The score of the player who now holds Black, if both take the best steps to the end of the opening.
    fn outcome(&self, state: &State, standing: Option<Score>) -> Option<Score> {
        if !state.in_opening() {
            return standing;
        }
        let scores = self.choices(state, standing).into_iter().map(|choice| choice.score);
        scores.max_by_key(|&score| for_actor(state, score))
    }
}

fn for_actor(state: &State, black_score: Score) -> Score {
    for_colour(state.colour(state.actor()), black_score)
}
