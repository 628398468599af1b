//! The moves that a player has prepared, by position, so that transpositions and mirror images are one.

use std::collections::HashMap;

use crate::{
    records::{Merit, NodeId, Record},
    rules::{Action, Colour, KeyedPosition, Point},
};

/// What is prepared in one position.
#[derive(Debug, Clone, Default)]
pub(super) struct Branches {
    /// Where fifth moves are offered, these are the ones that White keeps.
    pub moves: Vec<Point>,
    pub offers: Vec<Point>,
    /// They count as right, but no line goes on from them.
    pub equals: Vec<Point>,
}

impl Branches {
    /// Who chooses among the moves.
    pub fn chooser(&self, position: &KeyedPosition) -> Colour {
        if self.offers.is_empty() { position.to_move() } else { Colour::White }
    }
}

/// By the key of each position, in its standard orientation.
#[derive(Debug, Clone, Default)]
pub(in crate::app) struct Repertoire {
    branches: HashMap<u64, Branches>,
    comments: HashMap<u64, Vec<String>>,
}

impl Repertoire {
    /// Swaps and declarations change no stone, so they are passed over. So are a pass and a move out of turn, as a
    /// drill cannot ask for them. A move of the player's own that is marked as bad is left out, with all that follows.
    pub fn of_record(record: &Record, player: Colour) -> Self {
        let mut repertoire = Self::default();
        let position_at = |node| {
            let view = record.view(node);
            KeyedPosition::of(&view.board, view.to_move)
        };
        let mut waiting = vec![(NodeId::ROOT, position_at(NodeId::ROOT))];
        while let Some((node, position)) = waiting.pop() {
            repertoire.add_comment(&position, record.notes(node).comment.trim());
            for child in record.children(node) {
                let notes = record.notes(child);
                if notes.merit() == Some(Merit::Bad) && position.to_move() == player {
                    continue;
                }
                let is_set_up = !notes.fills.is_empty() || notes.to_move.is_some();
                let next = match record.step(child) {
                    _ if is_set_up => position_at(child),
                    Some(step) if step.is_move() => match step.point() {
                        Some(point) if step.colour == position.to_move() => {
                            repertoire.add_move(&position, point);
                            position.after(point)
                        }
                        _ => position_at(child),
                    },
                    Some(step)
                        if let Action::Offer(point) = step.action
                            && is_open(record, node, point) =>
                    {
                        add_once(&mut repertoire.entry(&position).offers, position.standard_point(point));
                        position
                    }
                    _ => position,
                };
                waiting.push((child, next));
            }
        }
        repertoire
    }

    pub(super) fn add_move(&mut self, position: &KeyedPosition, point: Point) {
        add_once(&mut self.entry(position).moves, position.standard_point(point));
        self.entry(&position.after(point));
    }

    pub(super) fn add_equal(&mut self, position: &KeyedPosition, point: Point) {
        add_once(&mut self.entry(position).equals, position.standard_point(point));
    }

    /// Whether some line comes to this position.
    pub(super) fn reaches(&self, position: &KeyedPosition) -> bool {
        self.branches.contains_key(&position.key())
    }

    /// Turned to the position's own board. If some fifth moves are offered, any other that is played counts as one too.
    pub(super) fn branches(&self, position: &KeyedPosition) -> Branches {
        let Some(standard) = self.branches.get(&position.key()) else { return Branches::default() };
        let turned = |points: &[Point]| points.iter().map(|&point| position.own_point(point)).collect();
        let mut branches = Branches {
            moves: turned(&standard.moves),
            offers: turned(&standard.offers),
            equals: turned(&standard.equals),
        };
        if !branches.offers.is_empty() {
            for &point in &branches.moves {
                add_once(&mut branches.offers, point);
            }
        }
        branches
    }

    /// What the record says wherever it has this position.
    pub(super) fn comment(&self, position: &KeyedPosition) -> Option<String> {
        self.comments.get(&position.key()).map(|comments| comments.join("\n"))
    }

    fn add_comment(&mut self, position: &KeyedPosition, comment: &str) {
        if comment.is_empty() {
            return;
        }
        let comments = self.comments.entry(position.key()).or_default();
        if comments.iter().all(|known| known != comment) {
            comments.push(comment.to_owned());
        }
    }

    fn entry(&mut self, position: &KeyedPosition) -> &mut Branches {
        self.branches.entry(position.key()).or_default()
    }
}

/// A file may offer any point.
fn is_open(record: &Record, node: NodeId, point: Point) -> bool {
    record.view(node).board.is_vacant(point)
}

fn add_once(points: &mut Vec<Point>, point: Point) {
    if !points.contains(&point) {
        points.push(point);
    }
}
