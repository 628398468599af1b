//! A record's place in a file, and saving to one without harming what else it holds.

use std::path::PathBuf;

use crate::records::{Encoding, Format, Loss, Record};

/// Where a game was read from or last saved to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Source {
    pub path: PathBuf,
    /// `None` if Tengen cannot write the file's format.
    pub format: Option<Format>,
    /// The one that the player chose to read it in, if any.
    pub encoding: Option<Encoding>,
    /// Of the game as the file has it. The game is found again by this, as the file may change meanwhile.
    pub fingerprint: u64,
    /// It tells equal games apart.
    pub index: usize,
    /// How many games the file had.
    pub games: usize,
}

#[derive(Debug, Clone)]
pub(crate) struct SaveRequest {
    pub record: Record,
    pub source: Option<Source>,
    pub path: PathBuf,
    pub format: Format,
    /// It goes back to its source, which must still be there.
    pub is_in_place: bool,
    pub consent: Consent,
}

/// What the player has agreed to. A number is the [`Hazard::file_hash`] that they were told about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Consent {
    None,
    /// The system's dialog has asked whether to replace a file of this name, whatever is in it.
    ByName,
    Replace(u64),
    /// Add the game to those in the file.
    Add(u64),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum SaveOutcome {
    /// With what the format could not hold.
    Saved { source: Source, losses: Vec<Loss> },
    /// Nothing was written.
    NeedsConsent(Hazard),
    /// Nothing was written: the source has been moved or deleted.
    SourceGone,
}

/// What saving would cost.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Hazard {
    pub file_hash: u64,
    /// Never empty.
    pub harms: Vec<Harm>,
    /// The game can be added to the file instead, at no cost.
    pub can_add: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Harm {
    /// The source no longer has the game as it was opened.
    ChangedOnDisk,
    /// So many other games would go.
    OtherGames(usize),
    /// Another file's copy of this game, as it was opened, would go.
    EarlierCopy,
    /// The file is no game record.
    OtherContents,
    /// The parts of the file that were not read would go.
    UnreadParts,
    /// The format cannot hold this.
    Format(Loss),
}
