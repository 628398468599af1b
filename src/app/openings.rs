//! What can be asked of the 26 openings and of a drill, and the choices in their dialogs.

use crate::{
    records::Record,
    rules::{Colour, Opening, Point, RenjuOpening},
};

#[derive(Debug, Clone)]
pub(crate) enum OpeningsCommand {
    /// Opens the new-game dialog on its three stones.
    Play(RenjuOpening, Opening),
    /// Studies the book's lines, which come as a record in the player's language.
    Study(RenjuOpening, Box<Record>),
    DrillBook(RenjuOpening, Colour),
    /// Drills the record in the study.
    DrillRecord(DrillForm),
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum DrillCommand {
    Try(Point),
    ShowMove,
    NextLine,
    Again,
    Leave,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct OpeningsForm {
    pub chosen: RenjuOpening,
    /// For a game that starts from it.
    pub rule: Opening,
}

impl OpeningsForm {
    /// The opening rules under which a game can start with any of the 26.
    pub const RULES: [Opening; 5] =
        [Opening::Taraguchi10, Opening::Soosyrv8, Opening::Yamaguchi, Opening::Rif, Opening::Free];
}

impl Default for OpeningsForm {
    fn default() -> Self {
        Self { chosen: RenjuOpening { direct: true, number: 1 }, rule: Self::RULES[0] }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct DrillForm {
    pub colour: Colour,
    /// From the study's present move, and not from the start of the record.
    pub from_here: bool,
}

impl Default for DrillForm {
    fn default() -> Self {
        Self { colour: Colour::Black, from_here: false }
    }
}
