//! Scores, from the mover's side: a logit of the win chance, or a win in so many plies.

use super::grid::Cell;
use crate::rules::Colour;

pub(crate) type Score = i32;

/// A move and how promising it looks, in the units of a score.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Rated {
    pub cell: Cell,
    pub rating: i16,
}

/// The search goes no deeper.
pub(super) const MAX_PLY: usize = 200;
pub(super) const INFINITE: Score = 31_000;
const WIN: Score = 30_000;
const DECIDED: Score = WIN - 1000;
/// No evaluation goes beyond this.
pub(crate) const MAX_EVAL: Score = 4000;
/// Score units in one logit.
pub(crate) const LOGIT: f32 = 200.0;

/// A win whose five is the move that leads to `ply`.
pub(super) const fn win_at(ply: usize) -> Score {
    WIN - ply as Score
}

/// A win in so many of the mover's moves, the five included.
pub(crate) fn win_in(moves: u32) -> Score {
    win_at((2 * moves as usize).saturating_sub(1))
}

/// Turns Black's score into `colour`'s, or back.
pub(crate) fn for_colour(colour: Colour, score: Score) -> Score {
    if colour == Colour::Black { score } else { -score }
}

pub(crate) fn is_win(score: Score) -> bool {
    score >= DECIDED
}

pub(crate) fn is_loss(score: Score) -> bool {
    score <= -DECIDED
}

pub(crate) fn is_decided(score: Score) -> bool {
    score.abs() >= DECIDED
}

/// How many moves, by both sides, a decided game still lasts.
pub(crate) fn plies_left(score: Score) -> Option<u32> {
    is_decided(score).then(|| (WIN - score.abs()).max(0) as u32)
}

/// The expected result, from 0 for a loss to 1 for a win, on the scale that the network is trained to.
pub(crate) fn expectation(score: Score) -> f32 {
    1.0 / (1.0 + (-score.clamp(-MAX_EVAL, MAX_EVAL) as f32 / LOGIT).exp())
}

/// The same as it is told to a player. Scores are surer than self-play's results bear out, so they are scaled down.
pub(crate) fn win_chance(score: Score) -> f32 {
    expectation(score * 3 / 4)
}

/// The undecided score that has this [`win_chance`].
pub(crate) fn of_win_chance(chance: f32) -> Score {
    let logit = (chance / (1.0 - chance)).ln();
    ((logit * LOGIT * 4.0 / 3.0).round() as Score).clamp(-MAX_EVAL, MAX_EVAL)
}

/// How many moves the winner still makes in a decided game, the five included.
pub(crate) fn moves_left(score: Score) -> Option<u32> {
    plies_left(score).map(|plies| plies.div_ceil(2))
}

/// Reads a win or a loss as [`describe`] writes it.
pub(crate) fn read_decided(text: &str) -> Option<Score> {
    let (sign, plies) = text.split_once('M')?;
    let win = Some(win_at(plies.parse::<u16>().ok()?.into())).filter(|&score| is_win(score))?;
    Some(if sign == "-" { -win } else { win })
}

/// The score as engines print it: `+M5` is a win in five plies.
pub(crate) fn describe(score: Score) -> String {
    match plies_left(score) {
        Some(plies) if score > 0 => format!("+M{plies}"),
        Some(plies) => format!("-M{plies}"),
        None => score.to_string(),
    }
}
