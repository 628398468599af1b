//! What a player writes on a position: labels and symbols on points, and whether the move was good or bad.

use super::{Notes, Symbol};
use crate::rules::Point;

/// What the record's author thinks of a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Merit {
    Good,
    Bad,
}

impl Merit {
    pub const BOTH: [Self; 2] = [Self::Good, Self::Bad];

    pub fn sign(self) -> &'static str {
        match self {
            Self::Good => "!",
            Self::Bad => "?",
        }
    }

    fn property(self) -> &'static str {
        match self {
            Self::Good => Notes::MARK,
            Self::Bad => "BM",
        }
    }
}

/// SGF allows a move one of these at most: good, bad, doubtful or interesting.
const MERIT_PROPERTIES: [&str; 4] = ["TE", "BM", "DO", "IT"];

impl Notes {
    pub fn label(&self, point: Point) -> Option<&str> {
        self.labels.iter().find(|(at, _)| *at == point).map(|(_, label)| label.as_str())
    }

    pub fn symbol(&self, point: Point) -> Option<Symbol> {
        self.symbols.iter().find(|(at, _)| *at == point).map(|&(_, symbol)| symbol)
    }

    pub fn has_marked_points(&self) -> bool {
        !self.labels.is_empty() || !self.symbols.is_empty()
    }

    /// Takes any label or symbol off a point.
    pub fn clear_point(&mut self, point: Point) {
        self.labels.retain(|(at, _)| *at != point);
        self.symbols.retain(|(at, _)| *at != point);
    }

    /// It takes the place of whatever is on the point.
    pub fn set_label(&mut self, point: Point, label: String) {
        self.clear_point(point);
        self.labels.push((point, label));
    }

    /// It takes the place of whatever is on the point.
    pub fn set_symbol(&mut self, point: Point, symbol: Symbol) {
        self.clear_point(point);
        self.symbols.push((point, symbol));
        // In one order, a record is the same after it has been saved and read again.
        self.sort_symbols();
    }

    pub(super) fn sort_symbols(&mut self) {
        self.symbols.sort_by_key(|(_, symbol)| symbol.property());
    }

    pub fn merit(&self) -> Option<Merit> {
        Merit::BOTH.into_iter().find(|merit| self.property(merit.property()).is_some())
    }

    pub fn set_merit(&mut self, merit: Option<Merit>) {
        self.other.retain(|(name, _)| !MERIT_PROPERTIES.contains(&name.as_str()));
        if let Some(merit) = merit {
            self.other.push((merit.property().into(), vec!["1".into()]));
        }
    }
}
