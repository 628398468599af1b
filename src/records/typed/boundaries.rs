//! Where one game ends and the next begins.

use super::{
    draft::Draft,
    titles::MOVES_OF_A_GAME,
    tokens::{Kind, Token},
    vocabulary::Key,
};
use crate::rules::{Colour, Point};

/// What lies between the last line of moves and the present line.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Gap {
    LineEnd,
    /// The last line was one run of points, such as `h8i9j10`, and too short to have been wrapped.
    AfterPacked,
    /// A blank line, or one of prose.
    Blank,
}

/// How a line of moves stands to the game so far.
#[derive(PartialEq)]
pub(super) enum Sequel {
    SameGame,
    NewGame,
    /// Nothing tells which.
    Unclear,
}

/// A line, or as much of it as belongs to one game.
pub(super) struct MovesLine<'a> {
    /// What stands before its first point.
    lead: &'a [Token<'a>],
    pub first: Point,
    points: usize,
    is_packed: bool,
}

impl<'a> MovesLine<'a> {
    /// `None` if it has no point.
    pub fn of(tokens: &'a [Token<'a>]) -> Option<Self> {
        let start = tokens.iter().position(|token| token.point().is_some())?;
        let points = tokens.iter().filter_map(Token::point).count();
        let is_packed = points >= MOVES_OF_A_GAME && tokens.iter().skip(1).all(|token| token.is_joined);
        Some(Self { lead: &tokens[..start], first: tokens[start].point()?, points, is_packed })
    }

    pub fn gap_after(&self) -> Gap {
        /// About 60 characters.
        const FEWEST_WRAPPED: usize = 24;
        if self.is_packed && self.points < FEWEST_WRAPPED { Gap::AfterPacked } else { Gap::LineEnd }
    }

    pub fn is_numbered_one(&self) -> bool {
        self.lead.iter().any(|token| matches!(token.kind, Kind::Number(1)))
    }

    fn is_long(&self) -> bool {
        self.points >= MOVES_OF_A_GAME
    }

    pub fn sequel_to(&self, draft: &Draft, gap: Gap) -> Sequel {
        if draft.is_over() || self.starts_again(draft) || self.lists_stones_again(draft, gap) {
            return Sequel::NewGame;
        }
        let says_it_goes_on = !self.lead.is_empty() || draft.awaits_move();
        if says_it_goes_on || !draft.has_moves() {
            return Sequel::SameGame;
        }
        match gap {
            // A column of moves may have a blank line after each, or after each pair.
            Gap::Blank if self.is_long() || draft.has_moves_on_next_lines() => Sequel::NewGame,
            Gap::AfterPacked if self.is_packed => Sequel::NewGame,
            _ if !self.is_long() => Sequel::SameGame,
            _ if draft.ends_in_five() => Sequel::NewGame,
            _ if draft.is_bare() && draft.move_count() > 1 => Sequel::Unclear,
            _ => Sequel::SameGame,
        }
    }

    fn starts_again(&self, draft: &Draft) -> bool {
        (self.is_numbered_one() && draft.move_count() > 1) || (self.is_long() && draft.starts_at(self.first))
    }

    fn lists_stones_again(&self, draft: &Draft, gap: Gap) -> bool {
        let [Token { kind: Kind::Colour(colour), .. }, Token { kind: Kind::Colon, .. }] = *self.lead else {
            return false;
        };
        draft.lists_stones_of(colour) && (gap == Gap::Blank || draft.lists_stones_of(!colour))
    }
}

/// Whether a field heads another game. Straight after the moves of a game that lacks it, it is about that game.
pub(super) fn field_starts_game(key: Key, draft: &Draft, gap: Gap) -> bool {
    if key == Key::Result {
        return draft.has_moves() && draft.has_result();
    }
    draft.has_moves() && !draft.is_position() && (gap == Gap::Blank || draft.has_field(key))
}

/// Whether a result that starts a line heads another game.
pub(super) fn result_starts_game(line: &[Token], draft: &Draft, gap: Gap) -> bool {
    let leads_on = line.iter().any(|token| token.point().is_some() || matches!(token.kind, Kind::Colon));
    let is_result = matches!(line[0].kind, Kind::Result(_));
    is_result && draft.has_moves() && (leads_on || (gap == Gap::Blank && draft.has_result()))
}

/// Whether `Black to play` heads another game.
pub(super) fn mover_starts_game(draft: &Draft, gap: Gap) -> bool {
    let heads_next_problem = gap == Gap::Blank && draft.has_stones() && draft.has_mover();
    draft.is_over() || heads_next_problem
}

/// The head of a table, such as `Move Black White`.
pub(super) fn is_table_head(line: &[Token]) -> bool {
    let names = |colour: Colour| line.iter().any(|token| matches!(token.kind, Kind::Colour(named) if named == colour));
    let is_label = |token: &Token| matches!(token.kind, Kind::Colour(_) | Kind::Colon | Kind::Aside | Kind::Moves);
    Colour::BOTH.into_iter().all(names) && line.iter().all(is_label)
}
