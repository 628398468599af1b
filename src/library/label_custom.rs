//! Wins and losses, as the authors of RenLib libraries write them.
//!
//! A winning move is labelled `a` or `W`, and a losing one `c` or `L`, perhaps with a number after it. Other authors
//! only letter the choices. They cannot use a letter more often than the one before it, which tells the two apart.

use std::collections::HashMap;

use crate::records::{NodeId, Record, Verdict};

/// The letters that are verdicts in one record.
pub(super) struct LabelCustom(HashMap<char, Verdict>);

impl LabelCustom {
    pub fn of(record: &Record) -> Self {
        let mut counts: HashMap<char, usize> = HashMap::new();
        let labels = record.walk().flat_map(|node| &record.notes(node).labels);
        for letter in labels.filter_map(|(_, label)| letter(label)) {
            *counts.entry(letter).or_default() += 1;
        }
        let is_commoner = |letter: char, before: char| counts.get(&letter) > counts.get(&before);
        let meanings = [
            ('a', Verdict::Wins, is_commoner('c', 'b')),
            ('c', Verdict::Loses, is_commoner('c', 'b')),
            ('W', Verdict::Wins, is_commoner('W', 'V')),
            ('w', Verdict::Wins, is_commoner('w', 'v')),
            ('L', Verdict::Loses, is_commoner('L', 'K')),
            ('l', Verdict::Loses, is_commoner('l', 'k')),
        ];
        Self(
            meanings
                .into_iter()
                .filter(|&(.., is_used)| is_used)
                .map(|(letter, verdict, _)| (letter, verdict))
                .collect(),
        )
    }

    /// What the label on a node's move says of it.
    pub fn verdict(&self, record: &Record, node: NodeId) -> Option<Verdict> {
        let point = record.point(node)?;
        let (_, label) = record.notes(record.parent(node)?).labels.iter().find(|(at, _)| *at == point)?;
        self.0.get(&letter(label)?).copied()
    }
}

fn letter(label: &str) -> Option<char> {
    label.trim().trim_end_matches(|c: char| c.is_ascii_digit()).parse().ok()
}
