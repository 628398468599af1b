//! The tool that is in hand in a study.

use crate::records::Symbol;

/// What a click on the board does.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub(crate) enum Tool {
    #[default]
    Stone,
    /// The first letter that is not on the board yet.
    Letter,
    Number,
    Text,
    Symbol(Symbol),
    Eraser,
}

#[derive(Debug, Clone, PartialEq, Default)]
pub(crate) struct Toolbox {
    pub is_open: bool,
    pub tool: Tool,
    /// What [`Tool::Text`] writes.
    pub text: String,
    /// The buttons that turn and shift the record are unfolded.
    pub shows_transforms: bool,
}
