//! One game as the text has it so far.

use super::{
    board::Picture,
    links::Linked,
    moves::{Lead, MoveList, Played},
    tokens::Token,
    vocabulary::Key,
};
use crate::{
    records::{Details, Flaw, Place, Score, errors::excerpt, words},
    rules::{Action, Board, Colour, Opening, Point, Rule},
};

/// More than a library shows.
const MOST_WARNINGS: usize = 50;
const MOST_STONES: usize = (Board::MAX_SIZE as usize).pow(2);

#[derive(Default)]
pub(super) struct Draft {
    pub list: MoveList,
    pub details: Details,
    pub size: Option<i64>,
    pub rule: Option<Rule>,
    pub opening: Opening,
    pub stones: Vec<(Point, Colour)>,
    pub to_move: Option<Colour>,
    has_picture: bool,
    /// Those of its fields, each once.
    keys: Vec<Key>,
    /// Where `White to play` has followed a move, and how it was written.
    pub late_mover: Option<(Place, String)>,
    pub is_resigned: bool,
    /// No more moves can be part of it.
    is_over: bool,
    /// The first field, and how it was written.
    pub heading: Option<(Place, String)>,
    /// Each with the number of the move that was due.
    pub warnings: Vec<(usize, Place, Flaw)>,
}

/// What the next line needs to know.
impl Draft {
    pub fn move_count(&self) -> usize {
        self.list.moves.len()
    }

    pub fn has_moves(&self) -> bool {
        !self.list.moves.is_empty()
    }

    pub fn has_stones(&self) -> bool {
        self.has_moves() || self.has_picture || !self.stones.is_empty()
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub fn has_field(&self, key: Key) -> bool {
        self.keys.contains(&key)
    }

    pub fn has_result(&self) -> bool {
        self.details.result.is_some()
    }

    pub fn has_mover(&self) -> bool {
        self.to_move.is_some()
    }

    /// Whether all that it has of the players and the stones is this colour's name.
    pub fn names_only(&self, colour: Colour) -> bool {
        !self.has_stones() && !self.details.name(colour).is_empty() && self.details.name(!colour).is_empty()
    }

    /// Whether all that it has of the stones is `Black:` or `White:`.
    pub fn awaits_stones_of(&self, colour: Colour) -> bool {
        !self.has_stones() && self.list.lead.colour == Some(colour)
    }

    /// Whether its first three moves are a column with no blank line in it.
    pub fn has_moves_on_next_lines(&self) -> bool {
        matches!(&self.list.moves[..], [first, _, third, ..] if first.place.line + 2 == third.place.line)
    }

    /// A line has ended between a number or a colour and its move.
    pub fn awaits_move(&self) -> bool {
        let lead = self.list.lead;
        lead.number.is_some() || lead.colour.is_some() || lead.follows_heading
    }

    /// Whether its moves have neither numbers nor colours.
    pub fn is_bare(&self) -> bool {
        self.list.moves.first().is_some_and(|first| first.lead.number.is_none() && first.lead.colour.is_none())
    }

    pub fn starts_at(&self, point: Point) -> bool {
        self.list.moves.first().and_then(Played::point) == Some(point)
    }

    pub fn ends_in_five(&self) -> bool {
        let moves = &self.list.moves;
        let Some(last) = moves.last().and_then(Played::point) else { return false };
        let own: Vec<Point> = moves.iter().rev().step_by(2).take(MOST_STONES / 2).filter_map(Played::point).collect();
        let board = Board::with_stones(Board::MAX_SIZE, &own, &[]);
        board.is_ok_and(|board| Rule::Standard.five(&board, last, Colour::Black).is_some())
    }

    /// Whether all that it has so far is stones by colour.
    pub fn is_position(&self) -> bool {
        self.has_moves() && self.listed_stones() == self.move_count()
    }

    pub fn lists_stones_of(&self, colour: Colour) -> bool {
        self.list.moves[..self.listed_stones()].iter().any(|played| played.lead.colour == Some(colour))
    }

    /// Whether it is surely a game. Prose may start with a point by chance.
    pub fn is_sound(&self) -> bool {
        let sound_moves = self.list.moves.iter().take_while(|played| played.action.is_ok());
        let points = sound_moves.filter_map(Played::point).count();
        let is_clean = self.flaws().is_empty();
        self.has_picture || !self.stones.is_empty() || points > 1 || (points == 1 && is_clean)
    }

    pub fn flaws(&self) -> Vec<(Place, Flaw)> {
        let broken = self.list.moves.iter().find_map(|played| Some((played.place, played.action.clone().err()?)));
        self.warnings.iter().map(|(_, place, flaw)| (*place, flaw.clone())).chain(broken).collect()
    }

    /// How many of its first moves are in truth a list of stones: `Black: h8 i8 White: g7 g9`.
    pub fn listed_stones(&self) -> usize {
        let may_be_stone = |(index, played): &(usize, &Played)| {
            played.point().is_some() && played.lead.number.is_none() && (*index == 0 || !played.lead.follows_heading)
        };
        let listed = self.list.moves.iter().take(MOST_STONES).enumerate().take_while(may_be_stone);
        let count = listed.clone().count();
        let starts: Vec<_> = listed.filter(|(_, played)| played.lead.colour.is_some()).take(3).collect();
        let is_list = match starts[..] {
            // With a side to move, even one stone of each colour is a position.
            [(0, only)] if self.to_move.is_some() => only.lead.has_colon,
            [(0, first), (_, other)] if self.to_move.is_some() && other.lead.has_colon => {
                first.lead.colour != other.lead.colour
            }
            [(0, only)] => only.lead.has_colon && count > 1,
            // `Black h8 White h9 i8` names the colours of the first moves.
            [(0, first), (second, other)] => {
                first.lead.colour != other.lead.colour && count > 2 && (second > 1 || other.lead.has_colon)
            }
            _ => false,
        };
        if is_list { count } else { 0 }
    }
}

/// What a line can add.
impl Draft {
    pub fn set_field(&mut self, key: Key, value: &str, place: Place) {
        self.heading.get_or_insert_with(|| (place, excerpt(value)));
        if !self.has_field(key) {
            self.keys.push(key);
        }
        if matches!(key, Key::Player(_)) {
            self.list.lead = Lead::default();
        }
        let mut is_understood = true;
        match key {
            Key::Player(Colour::Black) => value.clone_into(&mut self.details.black),
            Key::Player(Colour::White) => value.clone_into(&mut self.details.white),
            Key::Event => value.clone_into(&mut self.details.event),
            Key::Date => value.clone_into(&mut self.details.date),
            Key::Result => {
                self.details.result = words::result(value);
                is_understood = self.details.result.is_some();
            }
            Key::Rule => {
                (self.rule, self.opening) = words::rules(value);
                is_understood = self.rule.is_some() || self.opening != Opening::Free;
            }
            // It may be the number of a table.
            Key::Board if !value.contains(['x', 'X', '×', '*']) => {}
            Key::Size | Key::Board => {
                let mut sides = value.split(|c: char| !c.is_ascii_digit()).filter_map(|side| side.parse().ok());
                self.size = sides.next().filter(|&width| sides.all(|height| height == width));
                is_understood = self.size.is_some();
            }
            Key::Other => {}
        }
        if !is_understood {
            self.warn(place, Flaw::Stray(excerpt(value)));
        }
    }

    pub fn set_picture(&mut self, picture: &Picture) {
        self.size = self.size.filter(|_| !picture.is_whole).or(Some(picture.size.into()));
        self.stones.clone_from(&picture.stones);
        self.has_picture = true;
    }

    pub fn set_link(&mut self, linked: Linked, place: Place) {
        if !linked.is_site_known {
            self.warn(place, Flaw::UnknownSite);
        }
        let played = |point| Played::new(Ok(Action::Place(point)), place, Lead::default());
        self.list.moves = linked.moves.into_iter().map(played).collect();
        self.to_move = Some(Colour::Black);
        self.stones = linked.stones;
        self.rule = linked.rule.or(self.rule);
        self.is_over = true;
    }

    pub fn set_to_move(&mut self, colour: Colour, token: &Token) {
        let earlier = self.to_move.replace(colour);
        if self.has_moves() && !self.is_position() {
            self.to_move = earlier;
            self.late_mover = Some((token.place, excerpt(token.text)));
            self.list.lead.colour = Some(colour);
        }
        self.list.lead.follows_heading = true;
    }

    /// A result before the moves is part of their heading.
    pub fn end(&mut self, score: Score, token: &Token) {
        self.heading.get_or_insert_with(|| (token.place, excerpt(token.text)));
        if self.details.result.as_ref().is_some_and(|earlier| earlier.winner != score.winner) {
            self.warn(token.place, Flaw::Contradiction(excerpt(token.text)));
            self.is_over = true;
            return;
        }
        self.details.result = Some(score);
        self.is_over = self.has_stones();
    }

    pub fn resign(&mut self) {
        match self.list.lead.colour {
            Some(colour) => self.details.result = Some(resignation_of(colour)),
            None => self.is_resigned = true,
        }
        self.is_over = self.has_stones();
    }

    /// Gives up its only move, if that stands bare on its line, as a title such as `D1` does.
    pub fn take_lone_point(&mut self) -> Option<(Place, Point)> {
        let [only] = &self.list.moves[..] else { return None };
        let lone = (only.place, only.point()?);
        if !self.is_bare() || self.is_over || !self.stones.is_empty() {
            return None;
        }
        self.list.moves.clear();
        Some(lone)
    }

    /// `Black: k2` was a name after all, if that is all there is when White's name comes.
    pub fn take_stone_as_name(&mut self, colour: Colour) {
        if let [only] = &self.list.moves[..]
            && let Some(point) = only.point().filter(|_| only.lead.has_colon && only.lead.colour == Some(colour))
        {
            let place = only.place;
            self.list.moves.clear();
            self.set_field(Key::Player(colour), &point.to_string(), place);
        }
    }

    pub fn warn_of(&mut self, left_out: &mut Vec<(Place, Flaw)>) {
        for (place, flaw) in left_out.drain(..) {
            self.warn(place, flaw);
        }
    }

    pub fn warn_once(&mut self, place: Place, flaw: Flaw) {
        if !self.warnings.iter().any(|(_, _, known)| *known == flaw) {
            self.warn(place, flaw);
        }
    }

    fn warn(&mut self, place: Place, flaw: Flaw) {
        if self.warnings.len() < MOST_WARNINGS {
            self.warnings.push((self.move_count() + 1, place, flaw));
        }
    }
}

pub(super) fn resignation_of(colour: Colour) -> Score {
    Score { winner: Some(!colour), reason: "R".into() }
}
