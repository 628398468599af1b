//! What one study leaves to the next, across restarts.

use crate::rules::Rule;

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub(crate) struct StudyPreferences {
    /// `None` until a blank board has been used.
    pub blank_board: Option<BlankBoard>,
    /// The moves are shown as a tree, and not as a list.
    pub shows_tree: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct BlankBoard {
    pub rule: Rule,
    pub size: u8,
}
