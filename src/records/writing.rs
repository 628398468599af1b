//! Writing records, and what each format cannot hold.

use std::fmt;

use super::{Format, NodeId, Notes, Record, move_list, piskvork, players::is_bookkeeping, renlib, sgf};
use crate::rules::{Action, Colour, Opening, Rule};

/// Something in a record that was not written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Loss {
    OtherGames,
    Variations,
    Comments,
    /// In a library: whatever is noted apart from comments on moves, labels on next moves and marks of a good move.
    OtherNotes,
    SetUp,
    /// Passes, swaps, offers, or two moves in a row by one colour.
    Turns,
    /// In a library: the steps that are neither a stone nor a pass.
    Choices,
    Details,
    Rule,
    Size,
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OtherGames => "all games but the first",
            Self::Variations => "variations",
            Self::Comments => "comments, labels and other notes",
            Self::OtherNotes => "symbols, bad-move marks, and notes that are not on a move",
            Self::SetUp => "set-up stones",
            Self::Turns => "passes, swaps and moves out of turn",
            Self::Choices => "swaps, offers and other steps that are not moves",
            Self::Details => "names, event, date or result",
            Self::Rule => "the rule",
            Self::Size => "the board size",
        })
    }
}

#[derive(Debug, thiserror::Error)]
#[error("a RenLib library holds only a 15×15 board; SGF holds any")]
pub(crate) struct WrongSize;

pub(crate) fn write_sgf(games: &[Record]) -> String {
    let mut text = String::new();
    for record in games {
        sgf::write(record, &mut text);
    }
    text
}

/// The bytes of a file, and what it leaves out.
pub(crate) fn write(games: &[Record], format: Format) -> Result<(Vec<u8>, Vec<Loss>), WrongSize> {
    let Some(first) = games.first() else { return Ok(Default::default()) };
    let bytes = match format {
        Format::Sgf => return Ok((write_sgf(games).into_bytes(), Vec::new())),
        Format::Piskvork => piskvork::write(first).into_bytes(),
        Format::MoveList => move_list::write(first).into_bytes(),
        Format::RenLib if first.size() == renlib::SIZE => renlib::write(first),
        Format::RenLib => return Err(WrongSize),
    };
    let mut losses = if games.len() > 1 { vec![Loss::OtherGames] } else { Vec::new() };
    if format == Format::RenLib {
        losses.extend(lost_in_library(first));
    } else {
        losses.extend(lost_in_line(first, format));
    }
    losses.extend(lost_of_conditions(first, format));
    Ok((bytes, losses))
}

fn has_set_up(record: &Record) -> bool {
    record.walk().any(|id| !record.notes(id).fills.is_empty())
}

fn lost_in_library(record: &Record) -> Vec<Loss> {
    let mut losses = Vec::new();
    if !record.walk().all(|id| renlib::holds_notes(record, id)) {
        losses.push(Loss::OtherNotes);
    }
    if has_set_up(record) {
        losses.push(Loss::SetUp);
    }
    if record.walk().filter_map(|id| record.step(id)).any(|step| !step.is_move()) {
        losses.push(Loss::Choices);
    }
    losses
}

/// For a format that holds only the main line.
fn lost_in_line(record: &Record, format: Format) -> Vec<Loss> {
    let mut losses = Vec::new();
    if record.walk().any(|id| record.next_sibling(id).is_some()) {
        losses.push(Loss::Variations);
    }
    let has_properties = |notes: &Notes| notes.other.iter().any(|(property, _)| !is_bookkeeping(property));
    let mut notes = record.walk().map(|id| record.notes(id));
    if notes.any(|notes| !notes.comment.is_empty() || notes.has_marked_points() || has_properties(notes)) {
        losses.push(Loss::Comments);
    }
    if has_set_up(record) {
        losses.push(Loss::SetUp);
    }
    let steps = record.line_from(NodeId::ROOT).filter_map(|id| record.step(id));
    let is_plain =
        |action| matches!(action, Action::Place(_)) || (format == Format::MoveList && action == Action::Pass);
    if steps.enumerate().any(|(index, step)| !is_plain(step.action) || step.colour != Colour::after(index)) {
        losses.push(Loss::Turns);
    }
    losses
}

fn lost_of_conditions(record: &Record, format: Format) -> Vec<Loss> {
    let mut losses = Vec::new();
    let details = &record.details;
    let has_names = !details.black.is_empty() || !details.white.is_empty();
    let loses_names = has_names && format != Format::Piskvork;
    if loses_names || !details.event.is_empty() || !details.date.is_empty() || details.result.is_some() {
        losses.push(Loss::Details);
    }
    let assumed = if format == Format::RenLib { Rule::Renju } else { Rule::Freestyle };
    if record.rule != assumed || record.opening != Opening::Free {
        losses.push(Loss::Rule);
    }
    if format == Format::MoveList && move_list::implied_size(record) != record.size() {
        losses.push(Loss::Size);
    }
    losses
}
