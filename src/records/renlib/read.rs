//! From a library's bytes to a record.

use super::layout::{
    COMMENT, END_OF_TITLE, FLAGS_KEPT, HAS_SIBLING, HEADER, IS_LEAF, LABEL, MAGIC, MORE_FLAGS, NO_POINT, NOT_A_MOVE,
    OLD_COMMENT, SIZE, point_at,
};
use crate::{
    records::{Encoding, Flaw, Format, GameFile, Limit, ReadError, builder::Builder},
    rules::{Action, Rule},
};

const CENTRE: u8 = 0x78;

pub(in crate::records) fn recognises(bytes: &[u8]) -> bool {
    // The oldest files have no header, and start at the centre. So does text that starts with `x`, or in UTF-16.
    let is_bare = matches!(bytes, [CENTRE, 0 | 0x04 | 0x08 | 0x10 | 0x14 | 0x18, 0x56..=0x9a, ..])
        && bytes.len().is_multiple_of(2)
        && bytes.as_chunks::<2>().0.iter().any(|node| node[1] & IS_LEAF != 0);
    bytes.starts_with(MAGIC) || is_bare
}

struct Node<'a> {
    place: u8,
    flags: u8,
    comment: Vec<u8>,
    label: &'a [u8],
}

/// The next node, or `None` if the file ends before it does.
fn node<'a>(rest: &mut &'a [u8]) -> Option<Node<'a>> {
    const TOP_BIT: u8 = 0x80;
    let &[place, flags] = rest.split_off(..2)? else { return None };
    let mut has_label = false;
    if flags & MORE_FLAGS != 0 {
        let more_flags = rest.split_off(..2)?;
        has_label = more_flags[1] & LABEL != 0;
    }
    let mut node = Node { place, flags, comment: Vec::new(), label: &[] };
    if flags & COMMENT != 0 {
        node.comment = string(rest, |&byte| byte == 0)?.0.to_vec();
    } else if flags & OLD_COMMENT != 0 {
        // Its last character is the one with the top bit set.
        let (start, last) = string(rest, |&byte| byte == 0 || byte >= TOP_BIT)?;
        node.comment = start.to_vec();
        node.comment.extend(Some(last & !TOP_BIT).filter(|&byte| byte != 0));
    }
    if has_label {
        node.label = string(rest, |&byte| byte == 0)?.0;
    }
    Some(node)
}

/// The next string and the byte that ends it. Together they are padded to an even length.
fn string<'a>(rest: &mut &'a [u8], is_end: fn(&u8) -> bool) -> Option<(&'a [u8], u8)> {
    let length = rest.iter().position(is_end)?;
    let padded_length = (length + 1).next_multiple_of(2).min(rest.len());
    let padded = rest.split_off(..padded_length)?;
    Some((&padded[..length], padded[length]))
}

fn nodes(bytes: &[u8]) -> impl Iterator<Item = Node<'_>> {
    let mut rest = if bytes.starts_with(MAGIC) { bytes.get(HEADER..).unwrap_or_default() } else { bytes };
    std::iter::from_fn(move || node(&mut rest))
}

/// A library names no encoding, so its comments and labels are all that there is to go by.
pub(super) fn guess_encoding(bytes: &[u8]) -> Encoding {
    let mut foreign_text = Vec::new();
    for node in nodes(bytes) {
        for text in [&node.comment, node.label] {
            if !text.is_ascii() {
                foreign_text.extend_from_slice(text);
                foreign_text.push(b' ');
            }
        }
    }
    Encoding::guess(&foreign_text)
}

pub(in crate::records) fn read(bytes: &[u8], game_file: &mut GameFile) -> Result<(), ReadError> {
    let encoding = game_file.encoding.unwrap_or_else(|| guess_encoding(bytes));
    game_file.format = Some(Format::RenLib);
    game_file.is_book = true;
    let mut builder = Builder::new(SIZE.into(), Rule::Renju, game_file)?;
    let root = builder.mark();
    let mut marks = Vec::new();
    let mut is_whole = false;
    for (index, node) in nodes(bytes).enumerate() {
        if node.flags & HAS_SIBLING != 0 {
            marks.push(builder.mark());
        }
        builder.check(Limit::Line, marks.len())?;
        let is_root = index == 0 && node.place == NO_POINT;
        add(&node, is_root, encoding, &mut builder);
        is_whole = node.flags & IS_LEAF != 0 && marks.is_empty();
        if node.flags & IS_LEAF != 0 {
            builder.back_to(marks.pop().unwrap_or(root));
        }
    }
    if !is_whole {
        builder.warn(Flaw::CutShort);
    }
    builder.finish();
    Ok(())
}

fn add(node: &Node, is_root: bool, encoding: Encoding, builder: &mut Builder) {
    let text = |bytes: &[u8], builder: &mut Builder| {
        let (text, has_errors) = encoding.decode_piece(bytes);
        if has_errors {
            builder.note_unread_text();
        }
        text.replace("\r\n", "\n").replace(END_OF_TITLE, "\n")
    };
    let point = point_at(node.place);
    // A label belongs to the position before its move, where it tells the choices apart.
    if let Some(point) = point.filter(|_| !node.label.is_empty()) {
        let label = text(node.label, builder);
        builder.add_label(point, label);
    }
    match point {
        _ if is_root || node.flags & NOT_A_MOVE != 0 => {}
        Some(point) => builder.play(Action::Place(point)),
        None if node.place == NO_POINT => builder.play(Action::Pass),
        None => builder.malformed(&format!("byte {:#04x}", node.place)),
    }
    if !node.comment.is_empty() {
        let comment = text(&node.comment, builder);
        builder.add_comment(comment.trim());
    }
    for (_, property) in FLAGS_KEPT.iter().filter(|(flag, _)| node.flags & flag != 0) {
        builder.add_property(property, vec!["1".into()]);
    }
    if node.flags & NOT_A_MOVE != 0 {
        builder.note_unread_text();
    }
}
