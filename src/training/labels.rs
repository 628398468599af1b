//! What a network should answer in each position of a game.

use super::{PlayedGame, played_game::Detour};
use crate::{
    engine::{
        grid::Cell,
        hashing::mix,
        network::Prediction,
        position::Position,
        score::{Score, expectation, for_colour, is_loss, is_win},
    },
    rules::{Colour, Point},
};

/// Which of the two networks is trained.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Learner {
    Player,
    Prover,
}

impl Learner {
    /// A record has no scores, and its result does not tell the prover when the win became forced.
    pub fn learns_from(self, game: &PlayedGame) -> bool {
        self == Self::Player || game.moves.iter().any(|played| played.score.is_some())
    }

    fn predictions(self) -> &'static [Prediction] {
        match self {
            Self::Player => &[Prediction::Outcome],
            Self::Prover => &[Prediction::ForcedWin(Colour::Black), Prediction::ForcedWin(Colour::White)],
        }
    }
}

/// How much of a position's label comes from the labels that follow it, and at last from the result.
const HINDSIGHT: f32 = 0.75;
/// The same for a forced win. One that is found many moves later was probably not there yet.
const HINDSIGHT_OF_A_WIN: f32 = 0.6;
/// The most chance of a forced win that a lead without a proof counts for, and the lead that earns half of that.
const UNPROVED_WIN: f32 = 0.05;
const LARGE_LEAD: Score = 800;
/// An attacker's move is learned only where a forced win is at least this likely.
const LIKELY_WIN: f32 = 0.2;

/// Long drawn-out endings would crowd out everything else, so after this move only half of the positions are learned,
/// and there are no detours.
pub(super) const LATE_GAME: usize = 60;

pub(super) struct Label {
    pub prediction: Prediction,
    /// The mover's expected result, from 0 to 1. With a forced win in question, the defender gets 1 for holding.
    pub expectation: f32,
    /// Whether the game was drawn, where that is learned.
    pub drawn: Option<bool>,
    pub best: Option<Cell>,
}

impl Label {
    fn new(prediction: Prediction, mover: Colour, for_black: f32, best: Option<Point>, score: Option<Score>) -> Self {
        let expectation = if mover == Colour::Black { for_black } else { 1.0 - for_black };
        let is_lost = score.is_some_and(is_loss);
        let is_no_attack = prediction == Prediction::ForcedWin(mover) && expectation < LIKELY_WIN;
        let best = if is_lost || is_no_attack { None } else { best.map(Cell::from) };
        Self { prediction, expectation, drawn: None, best }
    }
}

/// Visits each position of `game` that is worth learning, once for each prediction of the `learner`.
pub(super) fn teaching_moments(game: &PlayedGame, learner: Learner, visit: impl FnMut(&Position, Label)) {
    some_teaching_moments(game, learner, || true, visit);
}

/// The same for some of them: `is_wanted` is asked once for each move and each detour, in the same order every time.
pub(super) fn some_teaching_moments(
    game: &PlayedGame,
    learner: Learner,
    mut is_wanted: impl FnMut() -> bool,
    mut visit: impl FnMut(&Position, Label),
) {
    if !learner.learns_from(game) {
        return;
    }
    let Some((start, _)) = game.positions().next() else { return };
    let mut position = Position::new(&start);
    let mut detours = game.detours.iter().peekable();
    let answers = Vec::from_iter(
        learner.predictions().iter().map(|&prediction| (prediction, answers_for_black(game, prediction))),
    );
    let drawn = (learner == Learner::Player).then_some(game.winner.is_none());
    for (index, played) in game.moves.iter().enumerate() {
        let is_thinned_out = index > LATE_GAME && mix(position.key()).is_multiple_of(2);
        if is_wanted() && played.best.is_some() && !is_thinned_out && needs_the_network(&mut position) {
            for (prediction, for_black) in &answers {
                let label = Label::new(*prediction, position.to_move(), for_black[index], played.best, played.score);
                visit(&position, Label { drawn, ..label });
            }
        }
        while let Some(detour) = detours.next_if(|detour| detour.turning == index) {
            if is_wanted() {
                visit_detour(&mut position, detour, learner, &mut visit);
            }
        }
        position.make(played.point.into());
    }
}

fn visit_detour(position: &mut Position, detour: &Detour, learner: Learner, visit: &mut impl FnMut(&Position, Label)) {
    for &point in &detour.line {
        position.make(point.into());
    }
    if needs_the_network(position) {
        let mover = position.to_move();
        for &prediction in learner.predictions() {
            let for_black = answer_by_search(prediction, for_colour(mover, detour.score));
            visit(position, Label::new(prediction, mover, for_black, Some(detour.best), Some(detour.score)));
        }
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

/// Black's expectation by Black's `score` alone.
fn answer_by_search(prediction: Prediction, score: Score) -> f32 {
    let chance_of_forced_win = |lead| if is_win(lead) { 1.0 } else { UNPROVED_WIN * expectation(lead - LARGE_LEAD) };
    match prediction {
        Prediction::Outcome => expectation(score),
        Prediction::ForcedWin(Colour::Black) => chance_of_forced_win(score),
        Prediction::ForcedWin(Colour::White) => 1.0 - chance_of_forced_win(-score),
    }
}

/// Black's expectation before each move: the search's own, blended with what the rest of the game showed. What follows
/// a deliberate stray says nothing of the position before it.
fn answers_for_black(game: &PlayedGame, prediction: Prediction) -> Vec<f32> {
    let mut for_black = match (game.winner, prediction) {
        (Some(Colour::Black), _) | (None, Prediction::ForcedWin(Colour::White)) => 1.0,
        (Some(Colour::White), _) | (None, Prediction::ForcedWin(Colour::Black)) => 0.0,
        (None, Prediction::Outcome) => 0.5,
    };
    let usual_hindsight = if prediction == Prediction::Outcome { HINDSIGHT } else { HINDSIGHT_OF_A_WIN };
    let mut answers = vec![0.0; game.moves.len()];
    for (index, played) in game.moves.iter().enumerate().rev() {
        if let Some(score) = played.score {
            let hindsight = if played.best == Some(played.point) { usual_hindsight } else { 0.0 };
            let by_search = answer_by_search(prediction, for_colour(Colour::after(index), score));
            for_black = hindsight * for_black + (1.0 - hindsight) * by_search;
        }
        answers[index] = for_black;
    }
    answers
}
