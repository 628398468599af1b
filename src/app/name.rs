//! What a person has chosen to be called.

use std::sync::Arc;

/// One line of text, with no space at either end.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Name(Arc<str>);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NameError {
    #[error("a name is empty")]
    Empty,
    #[error("a name has more than {} characters", Name::LONGEST)]
    TooLong,
    #[error("two people have the same name")]
    Taken,
}

impl Name {
    /// In characters.
    pub const LONGEST: usize = 24;

    pub fn new(typed: &str) -> Result<Self, NameError> {
        let is_gap = |character: char| character.is_whitespace() || character.is_control();
        let words: Vec<&str> = typed.split(is_gap).filter(|word| !word.is_empty()).collect();
        let name = words.join(" ");
        match name.chars().count() {
            0 => Err(NameError::Empty),
            1..=Self::LONGEST => Ok(Self(name.into())),
            _ => Err(NameError::TooLong),
        }
    }

    /// From another computer. What is too long is cut, and signs that would turn or hide the text round it are dropped.
    pub fn received(sent: &str) -> Option<Self> {
        let visible: String = sent.trim().chars().filter(|&sign| !is_invisible(sign)).take(Self::LONGEST).collect();
        Self::new(&visible).ok()
    }

    /// No name is sent as an empty one.
    pub fn to_send(name: Option<&Self>) -> String {
        name.map(Self::as_str).unwrap_or_default().to_owned()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Capitals make no difference.
    pub fn is_like(&self, other: &Self) -> bool {
        self.0.to_lowercase() == other.0.to_lowercase()
    }
}

fn is_invisible(sign: char) -> bool {
    let turns_text = matches!(sign, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}');
    turns_text || matches!(sign, '\u{200b}' | '\u{2060}'..='\u{206f}' | '\u{feff}')
}
