//! From a record to a library's bytes.

use super::{
    layout::{
        COMMENT, END_OF_TITLE, FLAGS_KEPT, HAS_SIBLING, HEADER, IS_LEAF, LABEL, MAGIC, MORE_FLAGS, NO_POINT, place_of,
    },
    read::guess_encoding,
};
use crate::{
    records::{Encoding, NodeId, Record, Step, players::is_bookkeeping},
    rules::Colour,
};

const VERSION: [u8; 2] = [3, 4];

/// RenLib shows text in the system's legacy encoding, so the text goes in one that holds it and can be told again.
pub(in crate::records) fn write(record: &Record) -> Vec<u8> {
    let legacy = Encoding::FOR_OLD_PROGRAMS.into_iter().find_map(|encoding| {
        let writer = Writer::through(record, encoding);
        let can_be_told = !writer.has_foreign_text || guess_encoding(&writer.bytes) == encoding;
        (writer.is_exact && can_be_told).then_some(writer.bytes)
    });
    legacy.unwrap_or_else(|| Writer::through(record, Encoding::UTF_8).bytes)
}

/// Whether a library can hold all that is noted at a node.
pub(in crate::records) fn holds_notes(record: &Record, id: NodeId) -> bool {
    let notes = record.notes(id);
    let is_written = id == NodeId::ROOT || record.step(id).is_some_and(Step::is_move);
    let is_on_a_move = |(point, _): &(_, String)| record.children(id).any(|child| record.point(child) == Some(*point));
    let is_flag = |property: &str| FLAGS_KEPT.iter().any(|(_, kept)| *kept == property);
    (is_written || notes.comment.is_empty())
        && notes.symbols.is_empty()
        && notes.labels.iter().all(is_on_a_move)
        && notes.other.iter().all(|(property, _)| is_flag(property) || is_bookkeeping(property))
}

struct Writer<'a> {
    record: &'a Record,
    encoding: Encoding,
    bytes: Vec<u8>,
    has_foreign_text: bool,
    /// The encoding has had every character.
    is_exact: bool,
}

/// A move that is yet to be written.
struct Pending {
    id: NodeId,
    step: Step,
    has_sibling: bool,
    /// The colour that a library would give it.
    due: Colour,
}

impl<'a> Writer<'a> {
    fn through(record: &'a Record, encoding: Encoding) -> Self {
        let mut bytes = [MAGIC, &VERSION].concat();
        bytes.resize(HEADER, 0xff);
        let mut writer = Self { record, encoding, bytes, has_foreign_text: false, is_exact: true };
        let mut pending = Vec::new();
        let is_leaf = !writer.push_next_moves(NodeId::ROOT, Colour::Black, &mut pending);
        writer.node(NodeId::ROOT, if is_leaf { IS_LEAF } else { 0 });
        while let Some(Pending { id, step, has_sibling, due }) = pending.pop().filter(|_| writer.is_exact) {
            let mut flags = if has_sibling { HAS_SIBLING } else { 0 };
            if step.colour != due {
                // Colours alternate, so the other one passes.
                writer.bytes.extend([NO_POINT, flags]);
                flags = 0;
            }
            if !writer.push_next_moves(id, !step.colour, &mut pending) {
                flags |= IS_LEAF;
            }
            writer.node(id, flags);
        }
        writer
    }

    /// The moves that follow a node, past any swaps and offers, the first on top. It says whether there were any.
    fn push_next_moves(&self, parent: NodeId, due: Colour, pending: &mut Vec<Pending>) -> bool {
        let start = pending.len();
        let mut unseen = vec![parent];
        while let Some(id) = unseen.pop() {
            match self.record.step(id).filter(|step| step.is_move() && id != parent) {
                Some(step) => pending.push(Pending { id, step, has_sibling: true, due }),
                None => {
                    let first = unseen.len();
                    unseen.extend(self.record.children(id));
                    unseen[first..].reverse();
                }
            }
        }
        pending[start..].reverse();
        let Some(last) = pending.get_mut(start) else { return false };
        last.has_sibling = false;
        true
    }

    fn node(&mut self, id: NodeId, mut flags: u8) {
        let record = self.record;
        let notes = record.notes(id);
        let point = record.point(id);
        let labels = record.parent(id).map_or(&[][..], |parent| &record.notes(parent).labels);
        let label = labels.iter().find(|(at, label)| Some(*at) == point && !label.is_empty());
        if !notes.comment.is_empty() {
            flags |= COMMENT;
        }
        for (flag, _) in FLAGS_KEPT.iter().filter(|(_, property)| notes.property(property).is_some()) {
            flags |= flag;
        }
        let place = point.map_or(NO_POINT, place_of);
        match label {
            Some(_) => self.bytes.extend([place, flags | MORE_FLAGS, 0, LABEL]),
            None => self.bytes.extend([place, flags]),
        }
        if !notes.comment.is_empty() {
            self.string(&notes.comment.replacen('\n', END_OF_TITLE, 1).replace('\n', "\r\n"));
        }
        if let Some((_, label)) = label {
            self.string(label);
        }
    }

    fn string(&mut self, text: &str) {
        self.has_foreign_text |= !text.is_ascii();
        match self.encoding.encode(&text.replace('\0', " ")) {
            Some(bytes) => self.bytes.extend(bytes),
            None => self.is_exact = false,
        }
        self.bytes.resize((self.bytes.len() + 1).next_multiple_of(2), 0);
    }
}
