//! What a player writes on a position: labels and symbols on points, and whether the move was good or bad.

use super::Notes;
use crate::rules::Point;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Symbol {
    Triangle,
    Square,
    Circle,
    Cross,
}

impl Symbol {
    pub const ALL: [Self; 4] = [Self::Triangle, Self::Square, Self::Circle, Self::Cross];

    /// The lines that draw it, through corners that are so many cells right of and below the point.
    pub fn strokes(self) -> Vec<Vec<[f32; 2]>> {
        const SIDES: u8 = 24;
        let on_circle = |corner: u8| {
            let angle = std::f32::consts::TAU * f32::from(corner) / f32::from(SIDES);
            [0.23 * angle.cos(), 0.23 * angle.sin()]
        };
        match self {
            Self::Triangle => vec![vec![[0.0, 0.15], [-0.24, 0.15], [0.0, -0.27], [0.24, 0.15], [0.0, 0.15]]],
            Self::Square => vec![vec![[0.0, 0.2], [-0.2, 0.2], [-0.2, -0.2], [0.2, -0.2], [0.2, 0.2], [0.0, 0.2]]],
            Self::Circle => vec![(0..=SIDES).map(on_circle).collect()],
            Self::Cross => vec![vec![[-0.19, -0.19], [0.19, 0.19]], vec![[-0.19, 0.19], [0.19, -0.19]]],
        }
    }

    /// Its name in SGF.
    pub(super) fn property(self) -> &'static str {
        match self {
            Self::Triangle => "TR",
            Self::Square => "SQ",
            Self::Circle => "CR",
            Self::Cross => "MA",
        }
    }

    pub(super) fn of_property(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|symbol| symbol.property() == name)
    }
}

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
