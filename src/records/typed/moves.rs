//! A list of moves, each with the number and the colour before it, and the comments and variations after it.

use super::tokens::{Kind, Token, Tokens};
use crate::{
    records::{Flaw, GameFile, Limit, Place, errors::excerpt},
    rules::{Action, Colour, Point},
};

/// Brackets that lie deeper than this are comments.
const DEEPEST: usize = 50;

/// What has been said of a move before its point.
#[derive(Clone, Copy, Default)]
pub(super) struct Lead {
    pub number: Option<usize>,
    pub colour: Option<Colour>,
    pub has_colon: bool,
    /// `Moves:` or `Black to move` has ended any list of stones.
    pub follows_heading: bool,
}

pub(super) struct Played {
    /// The line ends at a flaw.
    pub action: Result<Action, Flaw>,
    pub place: Place,
    pub lead: Lead,
    pub comments: Vec<String>,
    /// Each takes the place of this move.
    pub variations: Vec<Vec<Played>>,
}

impl Played {
    pub fn new(action: Result<Action, Flaw>, place: Place, lead: Lead) -> Self {
        Self { action, place, lead, comments: Vec::new(), variations: Vec::new() }
    }

    pub fn point(&self) -> Option<Point> {
        if let Ok(Action::Place(point)) = self.action { Some(point) } else { None }
    }
}

#[derive(Default)]
pub(super) struct MoveList {
    pub moves: Vec<Played>,
    /// Those before the first move.
    pub comments: Vec<String>,
    pub lead: Lead,
    depth: usize,
    /// Its first move stood in brackets, so later ones that do are no variations.
    is_bracketed: bool,
}

impl MoveList {
    pub fn add(&mut self, token: &Token, game_file: &mut GameFile) {
        match &token.kind {
            Kind::Move(action) => self.push(Ok(*action), token.place, game_file),
            Kind::Number(number) => {
                self.lead.number = Some(*number);
                // As in chess, `1...` leads to White's move.
                if token.text.ends_with(['.', '…']) {
                    self.lead.colour = Some(Colour::White);
                }
            }
            Kind::Colour(colour) => self.lead.colour = Some(*colour),
            Kind::Colon => self.lead.has_colon = true,
            Kind::Moves => self.lead = Lead { follows_heading: true, ..Lead::default() },
            Kind::Comment(comment) => self.comment(comment, game_file),
            Kind::Bracket(inside) => self.bracket(inside, game_file),
            Kind::Aside | Kind::LineEnd => {}
            Kind::Link => self.comment(token.text, game_file),
            _ => self.push(Err(Flaw::Malformed(excerpt(token.text))), token.place, game_file),
        }
    }

    fn push(&mut self, action: Result<Action, Flaw>, place: Place, game_file: &mut GameFile) {
        game_file.check(Limit::Line, self.moves.len() + 1);
        if self.depth > 0 {
            game_file.count_notes(1);
        }
        if game_file.excess.is_none() {
            self.moves.push(Played::new(action, place, std::mem::take(&mut self.lead)));
        }
    }

    fn comment(&mut self, comment: &str, game_file: &mut GameFile) {
        game_file.count_notes(1);
        let comments = self.moves.last_mut().map_or(&mut self.comments, |last| &mut last.comments);
        if game_file.excess.is_none() {
            comments.push(comment.to_owned());
        }
    }

    /// Moves in brackets are a variation, unless a number or a colour waits for them or they come first. Words are a comment.
    fn bracket(&mut self, inside: &Tokens, game_file: &mut GameFile) {
        if self.depth == DEEPEST || !holds_moves(inside) {
            let says_something = |token: Token| !matches!(token.kind, Kind::Aside | Kind::Number(_));
            if inside.clone().any(says_something) && !inside.text().starts_with('%') {
                self.comment(inside.text(), game_file);
            }
            return;
        }
        self.is_bracketed |= self.moves.is_empty() && self.lead.number.is_none() && self.lead.colour.is_none();
        let is_awaited = self.is_bracketed || self.lead.number.is_some() || self.lead.colour.is_some();
        let mut variation = Self { depth: self.depth + 1, ..Self::default() };
        if is_awaited {
            variation.lead = std::mem::take(&mut self.lead);
        }
        for token in inside.clone() {
            variation.add(&token, game_file);
        }
        variation.moves.shrink_to_fit();
        match self.moves.last_mut().filter(|_| !is_awaited) {
            Some(last) => last.variations.push(variation.moves),
            None => self.moves.append(&mut variation.moves),
        }
        game_file.check(Limit::Line, self.moves.len());
    }
}

/// Whether there are moves, and nothing that is out of place among them.
pub(super) fn holds_moves(tokens: &Tokens) -> bool {
    let is_prose = |token: &Token| {
        let is_about_game =
            matches!(token.kind, Kind::Result(_) | Kind::Resignation | Kind::ToMove(_) | Kind::Field(..));
        token.is_unknown() || is_about_game
    };
    tokens.clone().any(|token| token.point().is_some()) && !tokens.clone().any(|token| is_prose(&token))
}
