//! Turns games into what the network sees and what it should answer.

use super::{PlayedGame, PlayedMove};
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
    rules::{Colour, Point},
};

pub(super) struct Sample {
    pub variant: usize,
    /// The mover's expected result, from 0 to 1.
    pub value: f32,
    /// Each point that makes anything.
    pub points: Box<[PointFeatures]>,
    /// The policy's rows for each candidate, the best first. Empty if there is nothing to learn.
    pub moves: Box<[[u16; 6]]>,
}

/// The first rows of the mover's and the enemy's codes on a point, and the point's region.
pub(super) struct PointFeatures {
    pub own_row: u16,
    pub enemy_row: u16,
    pub region: u16,
}

impl Sample {
    /// `best` is the move to learn, if there is one.
    fn new(position: &Position, geometry: &Geometry, value: f32, best: Option<Point>) -> Self {
        let own = position.to_move();
        let first_row = |cell: Cell, colour: Colour| {
            code_row(position.rule().restricts(colour), position.shapes(cell)[colour].code())
        };
        let makes_anything = |&cell: &Cell| position.shapes(cell).0.iter().any(|shape| shape.code() != 0);
        let point_features = |cell: Cell| PointFeatures {
            own_row: first_row(cell, own) as u16,
            enemy_row: first_row(cell, !own) as u16,
            region: geometry.region(cell) as u16,
        };
        let move_rows = |cell: Cell| {
            let attack = first_row(cell, own) + OWN_POLICY;
            let defence = first_row(cell, !own) + ENEMY_POLICY;
            let [last, earlier, ring, edge] = geometry.placement_rows(position, own, position.recent(), cell);
            [attack, defence, last, earlier, ring, edge].map(|row| row as u16)
        };
        let candidates = match best {
            Some(best) => candidates_led_by(position, best.into()),
            None => Vec::new(),
        };
        Self {
            variant: variant(position),
            value,
            points: position.vacant().iter().filter(makes_anything).map(point_features).collect(),
            moves: candidates.into_iter().map(move_rows).collect(),
        }
    }
}

/// The legal candidates with `best` first, or none if it is not among them.
fn candidates_led_by(position: &Position, best: Cell) -> Vec<Cell> {
    let mut cells: Vec<Cell> = position.candidates().cells.iter().filter(|&cell| position.is_legal(cell)).collect();
    match cells.iter().position(|&cell| cell == best) {
        Some(index) => cells.swap(0, index),
        None => cells.clear(),
    }
    cells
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
        let hold_out_every = if self.games < 500 { 5 } else { 40 };
        let held_out = self.games % hold_out_every == 2;
        let samples = if held_out { &mut self.validation } else { &mut self.training };
        let geometry = Geometry::new(game.size);
        for ((problem, played), value) in game.positions().zip(labels(game)) {
            let PlayedMove { best: Some(best), score, .. } = played else { continue };
            let position = Position::new(&problem);
            // The search never asks about these.
            if position.verdict().is_some() || position.faces_four() {
                continue;
            }
            // Long drawn-out endings would crowd out everything else, so half of their positions are left out.
            let stones = usize::from(game.size).pow(2) - position.vacancies();
            if stones > 60 && mix(position.key()).is_multiple_of(2) {
                continue;
            }
            let move_to_learn = if score.is_some_and(is_loss) { None } else { Some(best) };
            samples.push(Sample::new(&position, &geometry, value, move_to_learn));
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
