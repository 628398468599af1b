//! Writing records, and what each format cannot hold.

use std::{fmt, path::Path};

use super::{NodeId, Record, move_list, piskvork, sgf};
use crate::rules::{Action, Colour, Opening, Rule};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Sgf,
    Piskvork,
    MoveList,
}

impl Format {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_lowercase().as_str() {
            "sgf" => Some(Self::Sgf),
            "psq" => Some(Self::Piskvork),
            "txt" => Some(Self::MoveList),
            _ => None,
        }
    }
}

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
    let (Some(record), Format::Piskvork | Format::MoveList) = (games.first(), format) else {
        let mut text = String::new();
        games.iter().for_each(|record| sgf::write(record, &mut text));
        return (text, Vec::new());
    };
    let (is_list, details) = (format == Format::MoveList, &record.details);
    let notes = || record.walk().map(|id| record.notes(id));
    let mut steps = record.line_from(NodeId::ROOT).filter_map(|id| record.step(id)).enumerate();
    let is_plain = |action| matches!(action, Action::Place(_)) || (is_list && action == Action::Pass);
    let has_names = !(details.black.is_empty() && details.white.is_empty());
    let loses_names = has_names && (is_list || !piskvork::holds_names(record));
    let losses = [
        (Loss::OtherGames, games.len() > 1),
        (Loss::Variations, record.walk().any(|id| record.next_sibling(id).is_some())),
        (Loss::Comments, notes().any(|notes| notes.comment.len() + notes.labels.len() + notes.other.len() > 0)),
        (Loss::SetUp, notes().any(|notes| !notes.fills.is_empty())),
        (Loss::Turns, steps.any(|(index, step)| !is_plain(step.action) || step.colour != Colour::after(index))),
        (Loss::Details, loses_names || details.event.len() + details.date.len() > 0 || details.result.is_some()),
        (Loss::Rule, record.rule != Rule::Freestyle || record.opening != Opening::Free),
        (Loss::Size, is_list && move_list::implied_size(record) != record.size()),
    ];
    let text = if is_list { move_list::write(record) } else { piskvork::write(record) };
    (text, losses.into_iter().filter_map(|(loss, happens)| happens.then_some(loss)).collect())
}
