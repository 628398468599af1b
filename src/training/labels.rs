//! What a network should answer in each position of a game.

use super::PlayedGame;
use crate::{
    engine::{
        grid::Cell,
        hashing::mix,
        position::Position,
        score::{expectation, is_loss},
    },
    rules::Colour,
};

/// How much of a position's label comes from the labels that follow it, and at last from the result.
const HINDSIGHT: f32 = 0.75;

pub(super) struct Label {
    /// The mover's expected result, from 0 to 1.
    pub expectation: f32,
    pub drawn: bool,
    /// The move to learn. A lost position has none.
    pub best: Option<Cell>,
}

/// Visits each position of `game` that is worth learning.
pub(super) fn teaching_moments(game: &PlayedGame, mut visit: impl FnMut(&Position, Label)) {
    let Some((start, _)) = game.positions().next() else { return };
    let mut position = Position::new(&start);
    for (index, (played, expectation)) in game.moves.iter().zip(expectations(game)).enumerate() {
        // The search never asks about these.
        let is_evident = position.verdict().is_some() || position.faces_four();
        // Long drawn-out endings would crowd out everything else, so half of their positions are left out.
        let is_thinned_out = index > 60 && mix(position.key()).is_multiple_of(2);
        if played.best.is_some() && !is_evident && !is_thinned_out {
            let best = if played.score.is_some_and(is_loss) { None } else { played.best.map(Cell::from) };
            visit(&position, Label { expectation, drawn: game.winner.is_none(), best });
        }
        position.make(played.point.into());
    }
}

/// Each mover's expected result: the search's own, blended with what the rest of the game showed. What follows a
/// deliberate stray says nothing of the position before it.
fn expectations(game: &PlayedGame) -> Vec<f32> {
    let mut for_black = match game.winner {
        Some(Colour::Black) => 1.0,
        Some(Colour::White) => 0.0,
        None => 0.5,
    };
    let mut labels = vec![0.0; game.moves.len()];
    for (index, played) in game.moves.iter().enumerate().rev() {
        let view = |chance: f32| if Colour::after(index) == Colour::Black { chance } else { 1.0 - chance };
        if let Some(score) = played.score {
            let hindsight = if played.best == Some(played.point) { HINDSIGHT } else { 0.0 };
            for_black = hindsight * for_black + (1.0 - hindsight) * view(expectation(score));
        }
        labels[index] = view(for_black);
    }
    labels
}
