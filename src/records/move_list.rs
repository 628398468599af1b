//! Moves as text: the `.txt` file, and the forms that other programs take by pasting.

use super::{NodeId, Record, Step, View, builder::size_for};
use crate::rules::{Colour, Point};

pub(super) fn write(record: &Record) -> String {
    let names: Vec<String> = moves_to(record, record.end()).into_iter().map(name).collect();
    names.join(" ") + "\n"
}

/// The size that the written list would be read with.
pub(super) fn implied_size(record: &Record) -> u8 {
    size_for(record.moves())
}

fn moves_to(record: &Record, id: NodeId) -> Vec<Step> {
    record.path(id).into_iter().filter_map(|id| record.step(id)).filter(|step| step.is_move()).collect()
}

fn name(step: Step) -> String {
    step.point().map_or("pass".into(), |point| point.to_string())
}

fn joined(points: &[Point], gap: &str) -> String {
    points.iter().map(Point::to_string).collect::<Vec<_>>().join(gap)
}

impl Record {
    /// The way to a node as `h8i9j10`, or the stones of each colour if plain moves cannot give the position.
    /// `None` for an empty board.
    pub fn move_string(&self, id: NodeId) -> Option<String> {
        let view = self.view(id);
        view.board.stones().next()?;
        if is_by_plain_moves(&view) {
            return Some(joined(&view.moves, ""));
        }
        if let Some(moves) = self.moves_with_passes(id) {
            return Some(moves);
        }
        let word = |colour| if colour == Colour::Black { "Black" } else { "White" };
        let mut lines = vec![format!("Size: {}", self.size())];
        for colour in Colour::BOTH {
            let stones = view.board.stones_of(colour);
            if !stones.is_empty() {
                lines.push(format!("{}: {}", word(colour), joined(&stones, " ")));
            }
        }
        lines.push(format!("{} to move", word(view.to_move)));
        Some(lines.join("\n"))
    }

    /// `None` unless they start with a stone on an empty board and take turns.
    fn moves_with_passes(&self, id: NodeId) -> Option<String> {
        let moves = moves_to(self, id);
        let is_in_turn = moves.iter().enumerate().all(|(index, step)| step.colour == Colour::after(index));
        let has_set_up = self.path(id).iter().any(|&id| !self.notes(id).fills.is_empty());
        let is_plain = is_in_turn && !has_set_up && moves.first()?.point().is_some();
        is_plain.then(|| moves.into_iter().map(name).collect::<Vec<_>>().join(" "))
    }

    /// `None` if a link cannot give the position: it has no size, and its colours alternate.
    pub fn gomocalc_link(&self, id: NodeId) -> Option<String> {
        let view = self.view(id);
        let order = if is_by_plain_moves(&view) { view.moves } else { in_turn(&view)? };
        let fits = self.size() == 15 && !order.is_empty();
        fits.then(|| format!("https://www.gomocalc.com/#/{}", joined(&order, "")))
    }
}

fn is_by_plain_moves(view: &View) -> bool {
    let is_in_turn = |(index, &point): (usize, &Point)| view.board.get(point) == Some(Colour::after(index));
    view.moves.len() == view.board.stones().count()
        && view.moves.iter().enumerate().all(is_in_turn)
        && view.to_move == Colour::after(view.moves.len())
}

/// The stones in some order that a game could have had.
fn in_turn(view: &View) -> Option<Vec<Point>> {
    let count = view.board.stones().count();
    let [mut black, mut white] = Colour::BOTH.map(|colour| view.board.stones_of(colour).into_iter());
    let order = (0..count).map(|index| if Colour::after(index) == Colour::Black { black.next() } else { white.next() });
    order.collect::<Option<_>>().filter(|_| view.to_move == Colour::after(count))
}
