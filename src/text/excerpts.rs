//! Text and paths that come from outside, made fit to be shown.

use std::path::Path;

/// In characters. A file may have anything in a comment, and laying out a very long one would stall the window.
const LONGEST_COMMENT: usize = 4000;

/// For a label.
pub(crate) fn one_line(text: &str) -> String {
    text.chars().take(80).map(|c| if c.is_control() { ' ' } else { c }).collect()
}

/// For a comment that is only read.
pub(crate) fn excerpt(comment: &str) -> String {
    let readable = comment.chars().filter(|&c| c == '\n' || c == '\t' || !c.is_control());
    readable.take(LONGEST_COMMENT).collect()
}

pub(crate) fn file(path: &Path) -> String {
    path.display().to_string()
}

pub(crate) fn file_name(path: &Path) -> String {
    one_line(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}
