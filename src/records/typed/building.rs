//! From a draft to a record.

use super::{
    draft::{Draft, resignation_of},
    moves::Played,
};
use crate::{
    records::{
        Flaw, GameFile, ReadError, Step,
        builder::{Builder, size_for},
        tree::Fill,
    },
    rules::{Action, Colour, Opening, Point, RenjuOpening, Rule},
};

impl Draft {
    /// For text after the last game that has no moves of its own.
    pub fn add_to_last_game(self, game_file: &mut GameFile) {
        let Some(last) = game_file.games.pop() else { return };
        let heading = self.heading.clone().map(|(place, text)| (place, Flaw::Stray(text)));
        for (place, flaw) in heading.into_iter().chain(self.flaws()) {
            game_file.warn(last.moves().len() + 1, Some(place), flaw);
        }
        game_file.games.push(last);
    }

    pub fn add_to(mut self, game_file: &mut GameFile) -> Result<(), ReadError> {
        self.refuse_numbers_like_points()?;
        self.drop_code();
        self.take_listed_stones();
        let size = self.size.unwrap_or_else(|| self.implied_size().into());
        for (at_move, place, flaw) in self.warnings.drain(..) {
            game_file.warn(at_move, Some(place), flaw);
        }
        // Only the standard rule is played with an opening rule and no other named.
        let assumed = if self.opening == Opening::Free { Rule::Freestyle } else { Rule::Standard };
        let mut builder = Builder::new(size, self.rule.unwrap_or(assumed), game_file)?;
        builder.record.rule_is_assumed = self.rule.is_none();
        builder.record.opening = self.opening;
        let first = self.set_up(&mut builder);
        for comment in &self.list.comments {
            builder.add_comment(comment);
        }
        // The moves of a problem are numbered from anywhere.
        let numbering = if self.stones.is_empty() { Numbering::Unknown } else { Numbering::Unchecked };
        let due = play(&self.list.moves, Turn { colour: first, ply: 1, numbering }, &mut builder);
        if let Some((place, words)) = self.late_mover.filter(|_| self.list.lead.colour == Some(!due)) {
            builder.place = Some(place);
            builder.warn(Flaw::Contradiction(words));
        }
        if self.is_resigned {
            self.details.result.get_or_insert(resignation_of(due));
        }
        builder.record.details = self.details;
        builder.finish();
        Ok(())
    }

    fn refuse_numbers_like_points(&self) -> Result<(), ReadError> {
        let name = |index: usize| Some(self.list.moves.get(index)?.point()?.to_string());
        if name(0).is_some_and(|name| name == "b1") && name(2).is_some_and(|name| name == "w1" || name == "w2") {
            return Err(ReadError::Unclear(self.list.moves[0].place, Flaw::NumberOrPoint));
        }
        Ok(())
    }

    /// `D1 h8 h9 h10` is the first direct opening under its own code, and `R3 h8` is round 3 on a board without r3.
    fn drop_code(&mut self) {
        let points: Vec<Point> = self.list.moves.iter().take(4).map_while(Played::point).collect();
        let Some((code, moves)) = points.split_first().filter(|_| self.is_bare()) else { return };
        let own_code = |RenjuOpening { direct, number }| format!("{}{number}", if direct { 'd' } else { 'i' });
        let rest = self.list.moves[1..].iter().filter_map(Played::point);
        let is_far_off = self.size.is_none() && size_for([*code]) > size_for(rest);
        let is_before_centre = moves.first() == Some(&Point::centre(15));
        if RenjuOpening::of(moves, 15).map(own_code) == Some(code.to_string()) || (is_far_off && is_before_centre) {
            let place = self.list.moves.remove(0).place;
            self.warnings.push((1, place, Flaw::Stray(code.to_string())));
        }
    }

    fn take_listed_stones(&mut self) {
        let mut count = self.listed_stones();
        let moves = &mut self.list.moves;
        // The last colour's list has nothing to end it, so a further line of points could be moves.
        let last_start = moves[..count].iter().rposition(|played| played.lead.colour.is_some()).unwrap_or(0);
        if let Some(index) = (last_start..count).find(|&index| moves[index].place.line != moves[last_start].place.line)
        {
            let name = moves[index].point().map(String::from).unwrap_or_default();
            moves[index].action = Err(Flaw::StoneOrMove(name));
            count = index;
        }
        let mut colour = Colour::Black;
        for played in moves.drain(..count) {
            colour = played.lead.colour.unwrap_or(colour);
            let Some(point) = played.point() else { continue };
            if self.stones.iter().any(|&(known, _)| known == point) {
                self.warnings.push((1, played.place, Flaw::Stray(point.to_string())));
            } else {
                self.stones.push((point, colour));
            }
        }
    }

    /// Go programs have no column i, so their last column is one further than it should be.
    fn implied_size(&mut self) -> u8 {
        let sound_moves = || self.list.moves.iter().take_while(|played| played.action.is_ok());
        let stones = self.stones.iter().map(|&(point, _)| point);
        let points: Vec<Point> = stones.chain(sound_moves().filter_map(Played::point)).collect();
        let size = size_for(points.iter().copied());
        let shifted = |point: &Point| Point::new(point.column() - 1, point.row()).unwrap_or(*point);
        let size_without_i = size_for(points.iter().map(shifted));
        let is_outside = |played: &&Played| played.point().is_some_and(|point| point.column() >= size_without_i.into());
        if size_without_i < size.min(20)
            && points.iter().all(|point| point.letter() != 'i')
            && let Some((index, played)) = sound_moves().enumerate().find(|(_, played)| is_outside(played))
            && let Some(point) = played.point()
        {
            self.warnings.push((index + 1, played.place, Flaw::MaySkipI(point)));
        }
        size
    }

    /// It gives the colour of the first move.
    fn set_up(&self, builder: &mut Builder) -> Colour {
        for &(point, colour) in &self.stones {
            if point.column().max(point.row()) < builder.size().into() {
                builder.fill(Fill([point; 2], Some(colour)));
            } else {
                builder.stray(&point.to_string());
            }
        }
        let stated = self.list.moves.first().and_then(|first| first.lead.colour).or(self.to_move);
        if !self.stones.is_empty() && stated.is_some() {
            builder.set_to_move(stated);
        }
        stated.unwrap_or(Colour::after(self.stones.len()))
    }
}

#[derive(Clone, Copy)]
struct Turn {
    colour: Colour,
    /// Counted from 1.
    ply: usize,
    numbering: Numbering,
}

/// What the numbers of moves count.
#[derive(Clone, Copy, PartialEq)]
enum Numbering {
    Unknown,
    Stones,
    Pairs,
    Unchecked,
}

impl Numbering {
    /// What is known once this ply has had this number. `None` if the number does not fit.
    fn after(self, number: usize, ply: usize) -> Option<Self> {
        match (self, number == ply, number == ply.div_ceil(2)) {
            (Self::Unknown, true, false) => Some(Self::Stones),
            (Self::Unknown, false, true) => Some(Self::Pairs),
            (Self::Unchecked, ..) | (Self::Unknown | Self::Stones, true, _) | (Self::Pairs, _, true) => Some(self),
            _ => None,
        }
    }
}

/// Plays a line and then its variations, and gives the colour that is due at its end.
fn play(moves: &[Played], mut turn: Turn, builder: &mut Builder) -> Colour {
    let mut branches = Vec::new();
    for played in moves {
        if !played.variations.is_empty() {
            branches.push((builder.mark(), turn, &played.variations));
        }
        builder.place = Some(played.place);
        let action = match &played.action {
            Ok(action) => *action,
            Err(flaw) => {
                builder.end_line(flaw.clone());
                break;
            }
        };
        let step =
            Step { colour: played.lead.colour.filter(|_| action != Action::Swap).unwrap_or(turn.colour), action };
        if let Some(number) = played.lead.number {
            turn.numbering = turn.numbering.after(number, turn.ply).unwrap_or_else(|| {
                builder.warn(Flaw::Misnumbered(number));
                Numbering::Unchecked
            });
        }
        if step.colour != turn.colour {
            builder.warn(Flaw::OutOfTurn);
        }
        builder.push(Some(step));
        for comment in &played.comments {
            builder.add_comment(comment);
        }
        if step.is_move() {
            turn = Turn { colour: !step.colour, ply: turn.ply + 1, ..turn };
        }
    }
    for (mark, turn, variations) in branches.into_iter().rev() {
        for variation in variations {
            builder.back_to(mark);
            play(variation, turn, builder);
        }
    }
    turn.colour
}
