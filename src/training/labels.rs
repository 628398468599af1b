//! What a network should answer in each position of a game.

use super::{PlayedGame, played_game::Detour};
use crate::{
    engine::{
        grid::Cell,
        hashing::mix,
        position::Position,
        score::{Score, expectation, is_loss},
    },
    rules::{Colour, Point},
};

/// How much of a position's label comes from the labels that follow it, and at last from the result.
const HINDSIGHT: f32 = 0.75;

/// Long drawn-out endings would crowd out everything else, so after this move only half of the positions are learned,
/// and there are no detours.
pub(super) const LATE_GAME: usize = 60;

pub(super) struct Label {
    /// The mover's expected result, from 0 to 1.
    pub expectation: f32,
    /// A detour has no result.
    pub drawn: Option<bool>,
    /// The move to learn. A lost position has none.
    pub best: Option<Cell>,
}

/// Visits each position of `game` that is worth learning.
pub(super) fn teaching_moments(game: &PlayedGame, visit: impl FnMut(&Position, Label)) {
    some_teaching_moments(game, || true, visit);
}

/// The same for some of them: `is_wanted` is asked once for each move and each detour, in the same order every time.
pub(super) fn some_teaching_moments(
    game: &PlayedGame,
    mut is_wanted: impl FnMut() -> bool,
    mut visit: impl FnMut(&Position, Label),
) {
    let Some((start, _)) = game.positions().next() else { return };
    let mut position = Position::new(&start);
    let mut detours = game.detours.iter().peekable();
    for (index, (played, expectation)) in game.moves.iter().zip(expectations(game)).enumerate() {
        let is_thinned_out = index > LATE_GAME && mix(position.key()).is_multiple_of(2);
        if is_wanted() && played.best.is_some() && !is_thinned_out && needs_the_network(&mut position) {
            let best = move_to_learn(played.best, played.score);
            visit(&position, Label { expectation, drawn: Some(game.winner.is_none()), best });
        }
        while let Some(detour) = detours.next_if(|detour| detour.turning == index) {
            if is_wanted() {
                visit_detour(&mut position, detour, &mut visit);
            }
        }
        position.make(played.point.into());
    }
}

fn visit_detour(position: &mut Position, detour: &Detour, visit: &mut impl FnMut(&Position, Label)) {
    for &point in &detour.line {
        position.make(point.into());
    }
    if needs_the_network(position) {
        let best = move_to_learn(Some(detour.best), Some(detour.score));
        visit(position, Label { expectation: expectation(detour.score), drawn: None, best });
    }
    for _ in &detour.line {
        position.unmake();
    }
}

/// The search settles the other positions by itself. Leaving them out teaches the network that what only looks like a
/// win by fours is none.
fn needs_the_network(position: &mut Position) -> bool {
    position.verdict().is_none() && !position.faces_four() && !position.has_quick_win_by_fours()
}

fn move_to_learn(best: Option<Point>, score: Option<Score>) -> Option<Cell> {
    if score.is_some_and(is_loss) { None } else { best.map(Cell::from) }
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
