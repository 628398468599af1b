//! Writing records, and what each format cannot hold.

use std::fmt;

use super::{Format, NodeId, Notes, Record, move_list, piskvork, players::is_bookkeeping, sgf};
use crate::rules::{Action, Colour, Opening, Rule};

/// Something in a record that was not written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Loss {
    OtherGames,
    Variations,
    Comments,
    SetUp,
    /// Passes, swaps, offers, or two moves in a row by one colour.
    Turns,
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
            Self::SetUp => "set-up stones",
            Self::Turns => "passes, swaps and moves out of turn",
            Self::Details => "names, event, date or result",
            Self::Rule => "the rule",
            Self::Size => "the board size",
        })
    }
}

/// The text of a file, and what it leaves out.
pub(crate) fn write(games: &[Record], format: Format) -> (String, Vec<Loss>) {
    match (format, games.first()) {
        (Format::Piskvork, Some(first)) => (piskvork::write(first), losses(first, games.len(), format)),
        (Format::MoveList, Some(first)) => (move_list::write(first), losses(first, games.len(), format)),
        _ => {
            let mut text = String::new();
            for record in games {
                sgf::write(record, &mut text);
            }
            (text, Vec::new())
        }
    }
}

/// What is left out by a format that holds only the main line of the first game.
fn losses(record: &Record, game_count: usize, format: Format) -> Vec<Loss> {
    let is_list = format == Format::MoveList;
    let mut losses = Vec::new();
    if game_count > 1 {
        losses.push(Loss::OtherGames);
    }
    if record.walk().any(|id| record.next_sibling(id).is_some()) {
        losses.push(Loss::Variations);
    }
    let notes = || record.walk().map(|id| record.notes(id));
    let has_properties = |notes: &Notes| notes.other.iter().any(|(property, _)| !is_bookkeeping(property));
    if notes().any(|notes| !notes.comment.is_empty() || !notes.labels.is_empty() || has_properties(notes)) {
        losses.push(Loss::Comments);
    }
    if notes().any(|notes| !notes.fills.is_empty()) {
        losses.push(Loss::SetUp);
    }
    let steps = record.line_from(NodeId::ROOT).filter_map(|id| record.step(id));
    let is_plain = |action| matches!(action, Action::Place(_)) || (is_list && action == Action::Pass);
    if steps.enumerate().any(|(index, step)| !is_plain(step.action) || step.colour != Colour::after(index)) {
        losses.push(Loss::Turns);
    }
    let details = &record.details;
    let has_names = !details.black.is_empty() || !details.white.is_empty();
    let loses_names = has_names && (is_list || !piskvork::holds_names(record));
    if loses_names || !details.event.is_empty() || !details.date.is_empty() || details.result.is_some() {
        losses.push(Loss::Details);
    }
    if record.rule != Rule::Freestyle || record.opening != Opening::Free {
        losses.push(Loss::Rule);
    }
    if is_list && move_list::implied_size(record) != record.size() {
        losses.push(Loss::Size);
    }
    losses
}
