//! The numbers that stand for things in the file. They are stored, so they must never change.

use crate::{
    records::{Record, Verdict},
    rules::{Colour, KeyedPosition, Point, RenjuOpening, Rule},
};

/// For a game or a book whose file names no rule.
pub(super) const ANY_RULE: u8 = 0;
const RULES: [Rule; 5] = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::CaroOverline];
const WINNERS: [Option<Option<Colour>>; 4] = [None, Some(Some(Colour::Black)), Some(Some(Colour::White)), Some(None)];
const VERDICTS: [Verdict; 3] = [Verdict::Wins, Verdict::Loses, Verdict::Draws];
const ROW_LENGTH: u16 = 32;
const OPENINGS_OF_A_KIND: u8 = 13;

fn index_in<T: PartialEq>(table: &[T], value: T) -> u8 {
    table.iter().position(|entry| *entry == value).expect("the table has every value") as u8
}

/// SQLite's integers are signed.
pub(super) fn of_position(position: &KeyedPosition) -> i64 {
    position.key().cast_signed()
}

pub(super) fn of_rule(rule: Rule) -> u8 {
    index_in(&RULES, rule) + 1
}

/// A record that gives no sign of its rule is assumed to be freestyle. Any other assumption has a reason.
pub(super) fn of_games_rule(record: &Record) -> u8 {
    if record.rule_is_assumed && record.rule == Rule::Freestyle { ANY_RULE } else { of_rule(record.rule) }
}

/// RenLib's format is used for every rule, and names none.
pub(super) fn of_books_rule(record: &Record) -> u8 {
    if record.rule_is_assumed { ANY_RULE } else { of_rule(record.rule) }
}

pub(super) fn rule(code: u8) -> Rule {
    code.checked_sub(1).and_then(|index| RULES.get(usize::from(index))).copied().unwrap_or_default()
}

pub(super) fn of_winner(winner: Option<Option<Colour>>) -> u8 {
    index_in(&WINNERS, winner)
}

pub(super) fn winner(code: u8) -> Option<Option<Colour>> {
    *WINNERS.get(usize::from(code))?
}

pub(super) fn of_verdict(verdict: Verdict) -> u8 {
    index_in(&VERDICTS, verdict)
}

pub(super) fn verdict(code: u8) -> Option<Verdict> {
    VERDICTS.get(usize::from(code)).copied()
}

pub(super) fn of_point(point: Point) -> u16 {
    (point.row() * i32::from(ROW_LENGTH) + point.column()) as u16
}

pub(super) fn point(code: u16) -> Option<Point> {
    Point::new((code % ROW_LENGTH).into(), (code / ROW_LENGTH).into())
}

/// The direct openings are 1 to 13, and the indirect ones 14 to 26.
pub(super) fn of_opening(opening: RenjuOpening) -> u8 {
    opening.number as u8 + if opening.direct { 0 } else { OPENINGS_OF_A_KIND }
}

pub(super) fn opening(code: u8) -> Option<RenjuOpening> {
    let index = code.checked_sub(1).filter(|&index| index < 2 * OPENINGS_OF_A_KIND)?;
    Some(RenjuOpening { direct: index < OPENINGS_OF_A_KIND, number: usize::from(index % OPENINGS_OF_A_KIND) + 1 })
}
