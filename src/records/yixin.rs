//! Yixin-Board's `.sav`: the height, the width, the number of moves, and a row and a column for each.

use super::{Flaw, GameFile, ReadError, builder::Builder};
use crate::rules::{Point, Rule};

const SIZES: std::ops::RangeInclusive<i32> = 5..=22;

fn numbers(text: &str) -> impl Iterator<Item = Option<i32>> + Clone {
    text.split_whitespace().map(|word| word.parse().ok())
}

/// Without its extension, only the count of its numbers tells it from any other numbers.
pub(super) fn recognises(text: &str, is_named_sav: bool) -> bool {
    let mut numbers = numbers(text);
    let mut next = || numbers.next().flatten();
    let (Some(height), Some(width), Some(count @ 0..=484)) = (next(), next(), next()) else { return false };
    let expected = 2 * count as usize;
    let is_whole = numbers.clone().take(expected + 1).count() == expected && numbers.all(|number| number.is_some());
    SIZES.contains(&height) && (is_named_sav || (is_whole && (width == height || old_rule(width).is_some())))
}

/// An old version wrote the rule in place of the width.
fn old_rule(width: i32) -> Option<Rule> {
    [Rule::Freestyle, Rule::Standard, Rule::Renju].get(usize::try_from(width).ok()?).copied()
}

pub(super) fn read(text: &str, game_file: &mut GameFile) -> Result<(), ReadError> {
    let mut words = text.split_whitespace();
    let mut number = || words.next().and_then(|word| word.parse::<i32>().ok()).ok_or(ReadError::NotARecord);
    let height = number()?;
    let width = number()?;
    let count = number()?;
    let rule = old_rule(width);
    if rule.is_none() && width != height {
        return Err(ReadError::Size(format!("{width}x{height}")));
    }
    let mut builder = Builder::new(height.into(), rule.unwrap_or_default(), game_file)?;
    builder.record.rule_is_assumed = rule.is_none();
    for _ in 0..count {
        let Some((row, column)) = words.next().zip(words.next()) else {
            builder.warn(Flaw::CutShort);
            break;
        };
        let indices = column.parse().ok().zip(row.parse().ok());
        let point = indices.and_then(|(x, y)| Point::from_top(x, y, builder.size()));
        builder.place(point, &format!("{row} {column}"));
    }
    if let Some(word) = words.next() {
        builder.stray(word);
    }
    builder.finish();
    Ok(())
}
