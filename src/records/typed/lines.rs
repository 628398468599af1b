//! Reads text line by line, and adds each line to the game that it belongs to.

use super::{
    boundaries::{Gap, MovesLine, Sequel, field_starts_game, is_table_head, mover_starts_game, result_starts_game},
    draft::Draft,
    links,
    titles::title_length,
    tokens::{Kind, Token, Tokens},
    vocabulary::{Key, plain},
};
use crate::{
    records::{Flaw, Format, GameFile, Limit, Place, ReadError, errors::excerpt, words},
    rules::{Action, Colour, Point},
};

/// Text with so many lines of prose before any move is something else, even if it has a point or two by chance.
const MOST_PROSE: usize = 40;

pub(in crate::records) fn read(text: &str, game_file: &mut GameFile) -> Result<(), ReadError> {
    if text.contains('\0') {
        return Err(ReadError::NotARecord);
    }
    let plain = plain(text);
    let mut reader = Reader { game_file, draft: Draft::default(), left_out: Vec::new(), gap: Gap::Blank };
    let mut line = Vec::new();
    for token in Tokens::new(text, &plain) {
        let is_plain =
            matches!(token.kind, Kind::Move(Action::Place(_) | Action::Pass) | Kind::Number(_) | Kind::LineEnd);
        reader.game_file.has_unread_text |= !is_plain;
        if matches!(token.kind, Kind::LineEnd) {
            reader.line(&line)?;
            line.clear();
        } else {
            line.push(token);
            reader.game_file.check(Limit::Line, line.len());
        }
        reader.game_file.refuse_excess()?;
    }
    reader.line(&line)?;
    reader.finish()
}

struct Reader<'a> {
    game_file: &'a mut GameFile,
    draft: Draft,
    /// What has been left out since the last move. It is told with the game that follows it.
    left_out: Vec<(Place, Flaw)>,
    gap: Gap,
}

impl Reader<'_> {
    fn line(&mut self, line: &[Token]) -> Result<(), ReadError> {
        if line.is_empty() {
            self.gap = Gap::Blank;
            return Ok(());
        }
        if is_table_head(line) || self.take_as_name(line) {
            return Ok(());
        }
        if result_starts_game(line, &self.draft, self.gap) {
            self.next_game()?;
        }
        let goes_on = self.draft.awaits_move() && line[0].point().is_some();
        let (title, mut rest) = line.split_at(if goes_on { 0 } else { title_length(line) });
        self.leave_out(title)?;
        while !rest.is_empty() {
            let ends_game = |token: &Token| matches!(token.kind, Kind::Result(_) | Kind::Resignation);
            let length = rest.iter().position(ends_game).map_or(rest.len(), |index| index + 1);
            let (part, after) = rest.split_at(length);
            self.part_of_game(part)?;
            // Whatever follows a result, as in `1-0 on time`, is like a line of its own.
            let (remark, after) = after.split_at(title_length(after));
            self.leave_out(remark)?;
            rest = after;
        }
        Ok(())
    }

    /// `White:` or `White: k2` gives a name, however odd, if the other colour's line has given one or nothing.
    fn take_as_name(&mut self, line: &[Token]) -> bool {
        let [Token { kind: Kind::Colour(colour), place, .. }, Token { kind: Kind::Colon, .. }, rest @ ..] = line else {
            return false;
        };
        let name = match rest {
            [] if self.draft.awaits_stones_of(!*colour) || self.draft.names_only(!*colour) => "",
            [only] if self.draft.names_only(!*colour) => only.text,
            _ => return false,
        };
        self.draft.set_field(Key::Player(*colour), name, *place);
        true
    }

    fn leave_out(&mut self, tokens: &[Token]) -> Result<(), ReadError> {
        let Some(first) = tokens.first() else { return Ok(()) };
        self.gap = Gap::Blank;
        let gap = |token: &Token| if token.is_joined { "" } else { " " };
        let text: String = tokens.iter().take(12).flat_map(|token| [gap(token), token.text]).collect();
        let flaw = match first.kind {
            Kind::HexCode => Flaw::HexCode(excerpt(&text)),
            _ if words::iso_date(&text.replace(' ', "-")).is_some() => Flaw::Stray(excerpt(&text)),
            _ if tokens.iter().all(|token| matches!(token.kind, Kind::Number(_))) => Flaw::OnlyNumbers(excerpt(&text)),
            _ => Flaw::Stray(excerpt(&text)),
        };
        self.note(first.place, flaw)?;
        // `Black to play and win` still says who moves, and a link is one wherever it stands.
        for (index, token) in tokens.iter().enumerate() {
            match token.kind {
                Kind::ToMove(_) if index == 0 => self.take(token)?,
                Kind::Link => self.link(token)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn note(&mut self, place: Place, flaw: Flaw) -> Result<(), ReadError> {
        if self.left_out.len() < MOST_PROSE {
            self.left_out.push((place, flaw));
        } else if self.game_file.games.is_empty() && !self.draft.has_stones() {
            return Err(refusal(&self.left_out));
        }
        Ok(())
    }

    fn part_of_game(&mut self, part: &[Token]) -> Result<(), ReadError> {
        let moves = MovesLine::of(part);
        // Fields before the moves say for themselves which game they head.
        let fields = part.iter().take_while(|token| matches!(token.kind, Kind::Field(..))).count();
        for token in &part[..fields] {
            self.take(token)?;
        }
        if let Some(moves) = &moves {
            self.start_moves(moves, part[0].place)?;
        }
        for token in &part[fields..] {
            self.take(token)?;
        }
        self.gap = moves.map_or(self.gap, |moves| moves.gap_after());
        Ok(())
    }

    fn start_moves(&mut self, moves: &MovesLine, place: Place) -> Result<(), ReadError> {
        // A title such as `D1` looks like a move, until a game starts after it.
        let is_start = moves.is_numbered_one() || moves.first == Point::centre(15);
        if is_start && let Some((place, title)) = self.draft.take_lone_point() {
            self.note(place, Flaw::Stray(title.to_string()))?;
        }
        match moves.sequel_to(&self.draft, self.gap) {
            Sequel::SameGame => {}
            Sequel::NewGame => self.next_game()?,
            Sequel::Unclear => self.draft.warn_once(place, Flaw::JoinedLines),
        }
        self.draft.warn_of(&mut self.left_out);
        Ok(())
    }

    fn take(&mut self, token: &Token) -> Result<(), ReadError> {
        match &token.kind {
            Kind::Field(key, value) => self.field(*key, value, token.place)?,
            Kind::Picture(None) => self.note(token.place, Flaw::Diagram)?,
            Kind::Picture(Some(picture)) => {
                self.start_position()?;
                self.draft.set_picture(picture);
            }
            Kind::Link => self.link(token)?,
            Kind::ToMove(colour) => self.mover(*colour, token)?,
            Kind::Result(score) => self.draft.end(score.clone(), token),
            Kind::Resignation => self.draft.resign(),
            _ => self.draft.list.add(token, self.game_file),
        }
        Ok(())
    }

    fn field(&mut self, key: Key, value: &str, place: Place) -> Result<(), ReadError> {
        if let Key::Player(colour) = key {
            self.draft.take_stone_as_name(!colour);
        }
        if field_starts_game(key, &self.draft, self.gap) {
            self.next_game()?;
        }
        self.draft.set_field(key, value, place);
        Ok(())
    }

    fn mover(&mut self, colour: Colour, token: &Token) -> Result<(), ReadError> {
        if mover_starts_game(&self.draft, self.gap) {
            self.next_game()?;
        }
        self.draft.set_to_move(colour, token);
        Ok(())
    }

    fn link(&mut self, token: &Token) -> Result<(), ReadError> {
        let Some(linked) = links::read(token.text) else { return self.note(token.place, Flaw::EmptyLink) };
        self.game_file.check(Limit::Line, linked.moves.len());
        self.start_position()?;
        self.draft.set_link(linked, token.place);
        Ok(())
    }

    /// For a diagram or a link, which holds all of its stones.
    fn start_position(&mut self) -> Result<(), ReadError> {
        if self.draft.has_stones() {
            self.next_game()?;
        }
        self.draft.warn_of(&mut self.left_out);
        Ok(())
    }

    fn next_game(&mut self) -> Result<(), ReadError> {
        self.game_file.refuse_excess()?;
        std::mem::take(&mut self.draft).add_to(self.game_file)
    }

    fn finish(mut self) -> Result<(), ReadError> {
        self.draft.warn_of(&mut self.left_out);
        if self.draft.is_sound() || (self.draft.has_stones() && !self.game_file.games.is_empty()) {
            self.next_game()?;
        } else if self.game_file.games.is_empty() {
            return Err(refusal(&self.draft.flaws()));
        } else {
            self.draft.add_to_last_game(self.game_file);
        }
        self.game_file.format = Some(Format::MoveList);
        Ok(())
    }
}

/// With the first cause that is more than some unknown words.
fn refusal(flaws: &[(Place, Flaw)]) -> ReadError {
    let cause = flaws.iter().find(|(_, flaw)| !matches!(flaw, Flaw::Stray(_)));
    cause.map_or(ReadError::NotARecord, |(place, flaw)| ReadError::Unclear(*place, flaw.clone()))
}
