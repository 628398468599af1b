//! The engine's value of a move, kept in the move's comment as `[Tengen: 63% for Black, …]`.
//!
//! There it outlasts any format that has comments, other programs show it, and it goes when the move is deleted.

use std::ops::Range;

use super::Notes;

const START: &str = "[Tengen: ";

impl Notes {
    /// Black's chance after the move, in percent.
    pub fn noted_chance(&self) -> Option<u8> {
        let (before_sign, _) = self.comment[self.value_note()?].split_once('%')?;
        let figure = before_sign.rsplit(|c: char| !c.is_ascii_digit()).next()?;
        figure.parse().ok().filter(|&chance| chance <= 100)
    }

    /// It takes the place of an earlier one. The first percentage in `words` must be Black's chance.
    pub fn set_value_note(&mut self, words: &str) {
        let note = format!("{START}{words}]");
        if let Some(earlier) = self.value_note() {
            self.comment.replace_range(earlier, &note);
            return;
        }
        if !self.comment.is_empty() && !self.comment.ends_with('\n') {
            self.comment.push('\n');
        }
        self.comment.push_str(&note);
    }

    fn value_note(&self) -> Option<Range<usize>> {
        self.comment.match_indices(START).find_map(|(start, _)| {
            let rest = &self.comment[start + START.len()..];
            let (words, after) = rest.split_at(rest.find(['[', ']', '\n'])?);
            (words.contains('%') && after.starts_with(']')).then_some(start..start + START.len() + words.len() + 1)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_note_replaces_only_an_earlier_one() {
        for (before, after) in [
            ("", "[Tengen: 黑方7%]"),
            ("90% sure", "90% sure\n[Tengen: 黑方7%]"),
            ("Mine [Tengen: 63% for Black] too [!]", "Mine [Tengen: 黑方7%] too [!]"),
            ("[Tengen: the centre]", "[Tengen: the centre]\n[Tengen: 黑方7%]"),
            ("[Tengen: 63%\nmine]", "[Tengen: 63%\nmine]\n[Tengen: 黑方7%]"),
        ] {
            let mut notes = Notes { comment: before.into(), ..Notes::default() };
            notes.set_value_note("黑方7%");
            assert_eq!(notes.comment, after);
            assert_eq!(notes.noted_chance(), Some(7));
        }
    }
}
