//! What the library is asked about a position, and what it knows of one.

use super::{GameSummary, Position, Search};
use crate::{
    engine::score::{Score, is_decided, plies_left, win_chance},
    rules::{Colour, Point, Rule},
};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Lookup {
    pub position: Position,
    /// Games and books whose file names no rule count under every rule.
    pub rule: Rule,
    /// Games of the other rules count too. Values never do.
    pub with_other_rules: bool,
    /// Only the games that this finds count, whatever its own position. Books and values count as ever.
    pub among: Option<Box<Search>>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Exploration {
    /// All the games that got here, also those that ended here.
    pub results: Results,
    /// How many games of other rules got here, whether they count or not.
    pub under_other_rules: usize,
    /// The most played first, and then the best.
    pub next: Vec<NextMove>,
    /// The last few of those games to have been added, the newest first.
    pub games: Vec<GameSummary>,
    pub comments: Vec<BookComment>,
    /// The books' labels, which may also be on points that are not in `next`.
    pub labels: Vec<(Point, String)>,
    pub remembered: Option<Value>,
}

/// How some games ended. Those with no result count only in `games`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Results {
    pub games: usize,
    pub black: usize,
    pub white: usize,
    pub draws: usize,
}

impl Results {
    pub(super) fn count(&mut self, winner: Option<Option<Colour>>) {
        self.games += 1;
        match winner {
            Some(Some(Colour::Black)) => self.black += 1,
            Some(Some(Colour::White)) => self.white += 1,
            Some(None) => self.draws += 1,
            None => {}
        }
    }

    /// The share of the points that a colour scored, if any game has a result.
    pub fn score(self, colour: Colour) -> Option<f32> {
        let wins = if colour == Colour::Black { self.black } else { self.white };
        let finished = self.black + self.white + self.draws;
        (finished > 0).then(|| (wins as f32 + self.draws as f32 / 2.0) / finished as f32)
    }
}

/// A move that a game, a book or an analysis has.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct NextMove {
    pub point: Point,
    /// The other points that are the same move, because the position is symmetric.
    pub twins: Vec<Point>,
    pub results: Results,
    /// The names of the books that have it.
    pub books: Vec<String>,
    pub worth: Option<Worth>,
    /// There is one whenever there is a `worth`.
    pub worth_source: Option<WorthSource>,
}

/// Who says what a move is worth.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum WorthSource {
    /// The book of this name. Nothing has checked its claim.
    Book(String),
    /// These two are our own analysis.
    Proof,
    Search {
        depth: u32,
    },
}

/// What a move is worth to the player who makes it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Worth {
    /// In so many of the winner's moves, where that is known. This move counts as the first.
    Wins(Option<u32>),
    /// To so many moves of the winner, where that is known.
    Loses(Option<u32>),
    Draws,
    /// The expected result, from 0 to 1.
    Chance(f32),
}

impl Worth {
    /// Of a move that has this score for its player.
    pub fn of(score: Score) -> Self {
        match plies_left(score) {
            Some(plies) if score > 0 => Self::Wins(Some(plies.div_ceil(2))),
            Some(plies) => Self::Loses(Some(plies.div_ceil(2))),
            None => Self::Chance(win_chance(score)),
        }
    }

    /// Of a move that leaves the opponent with this score.
    pub(super) fn before(reply: Score) -> Self {
        match Self::of(-reply) {
            Self::Wins(_) => Self::Wins(plies_left(reply).map(|plies| plies / 2 + 1)),
            other => other,
        }
    }

    pub(super) fn is_decided(self) -> bool {
        !matches!(self, Self::Chance(_))
    }

    /// Higher for a better move: a quicker win, or a slower loss.
    pub(super) fn rank(self) -> f32 {
        let haste = |moves: Option<u32>| moves.map_or(0.0, |moves| 1.0 / (1.0 + moves as f32));
        match self {
            Self::Wins(moves) => 2.0 + haste(moves),
            Self::Loses(moves) => -1.0 - haste(moves),
            Self::Draws => 0.5,
            Self::Chance(chance) => chance,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct BookComment {
    /// The name of the book's file.
    pub book: String,
    pub text: String,
}

/// What a search of all the moves found in a position.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Value {
    /// For the side to move. A win or a loss must have been proved.
    pub score: Score,
    pub depth: u32,
    /// The best move, and what is expected to follow.
    pub line: Vec<Point>,
}

impl Value {
    /// A proof beats any value, a quicker proof a slower one, and a deeper value a shallower one.
    pub fn is_better_than(&self, other: &Self) -> bool {
        match (is_decided(self.score), is_decided(other.score)) {
            (true, true) => self.score.abs() > other.score.abs(),
            (false, false) => self.depth > other.depth,
            (is_proof, _) => is_proof,
        }
    }
}
