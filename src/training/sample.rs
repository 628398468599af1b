//! Turns games into what the network sees and what it should answer.

use super::PlayedGame;
use crate::{
    engine::{
        grid::Cell,
        network::{
            features::{Geometry, variant},
            layout::{ENEMY_POLICY, OWN_POLICY, code_row},
        },
        position::{Position, mix},
        score::{expectation, is_loss},
    },
    rules::Colour,
};

pub(super) struct Sample {
    pub variant: usize,
    /// The mover's expected result, from 0 to 1.
    pub value: f32,
    /// For each point that makes anything: the first rows of the mover's and the enemy's codes, and its region.
    pub points: Box<[[u16; 3]]>,
    /// The policy's rows for each candidate, the best first. Empty if there is nothing to learn.
    pub moves: Box<[[u16; 6]]>,
}

#[derive(Default)]
pub(crate) struct Dataset {
    pub(super) training: Vec<Sample>,
    pub(super) validation: Vec<Sample>,
    games: u64,
}

/// How much of a position's label comes from the labels that follow it, and at last from the result.
const HINDSIGHT: f32 = 0.75;

impl Dataset {
    /// Positions of one game are alike, so whole games are held out: one in five at first, later one in forty.
    pub fn add(&mut self, game: &PlayedGame) {
        self.games += 1;
        let held_out = self.games % if self.games < 500 { 5 } else { 40 } == 2;
        let samples = if held_out { &mut self.validation } else { &mut self.training };
        let geometry = Geometry::new(game.size);
        for ((problem, played), value) in game.positions().zip(labels(game)) {
            let (position, own) = (Position::new(&problem), problem.to_move);
            // The search never asks about these.
            let Some(best) = played.best.filter(|_| position.verdict().is_none() && !position.faces_four()) else {
                continue;
            };
            // Long drawn-out endings would crowd out everything else.
            if position.vacancies() + 60 < usize::from(game.size).pow(2) && mix(position.key()).is_multiple_of(2) {
                continue;
            }
            let rows =
                |cell: Cell| [own, !own].map(|c| code_row(game.rule.restricts(c), position.shapes(cell)[c].code()));
            let vacant = position.vacant();
            let active = vacant.iter().filter(|&cell| position.shapes(cell).0.iter().any(|shape| shape.code() != 0));
            let points =
                active.map(|cell| [rows(cell)[0], rows(cell)[1], geometry.region(cell)].map(|n| n as u16)).collect();
            let mut cells: Vec<Cell> =
                position.candidates().cells.iter().filter(|&cell| position.is_legal(cell)).collect();
            match cells.iter().position(|&cell| cell == best.into()).filter(|_| !played.score.is_some_and(is_loss)) {
                Some(index) => cells.swap(0, index),
                None => cells.clear(),
            }
            let features = |cell: Cell| {
                let ([mine, theirs], [a, b, c, d]) =
                    (rows(cell), geometry.setting(&position, own, position.recent(), cell));
                [mine + OWN_POLICY, theirs + ENEMY_POLICY, a, b, c, d].map(|row| row as u16)
            };
            samples.push(Sample {
                variant: variant(&position),
                value,
                points,
                moves: cells.into_iter().map(features).collect(),
            });
        }
    }

    /// The numbers of training and of validation positions.
    pub fn sizes(&self) -> (usize, usize) {
        (self.training.len(), self.validation.len())
    }
}

/// Each mover's expected result: the search's win chance, blended with what the rest of the game showed.
/// What follows a deliberate stray says nothing of the position before it.
fn labels(game: &PlayedGame) -> Vec<f32> {
    let mut for_black = game.winner.map_or(0.5, |winner| f32::from(winner == Colour::Black));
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
