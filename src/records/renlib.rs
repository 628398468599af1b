//! RenLib's `.lib`: a tree on 15×15, as two bytes a node in depth-first order.

use super::{Flaw, Library, ReadError, builder::Builder, encoding};
use crate::rules::{Action, Point, Rule};

const MAGIC: &[u8] = b"\xffRenLib\xff";
const HEADER: usize = 20;
const CENTRE: u8 = 0x78;

const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const OLD_COMMENT: u8 = 0x20;
const COMMENT: u8 = 0x08;
const NOT_A_MOVE: u8 = 0x02;
const MORE_FLAGS: u8 = 0x01;
/// In the second byte of the further flags.
const LABEL: u8 = 0x01;

pub(super) fn recognises(bytes: &[u8]) -> bool {
    // The oldest files have no header, and start at the centre. So does text that starts with `x`, or in UTF-16.
    let is_bare = matches!(bytes, [CENTRE, 0 | 0x04 | 0x08 | 0x10 | 0x14 | 0x18, 0x56..=0x9a, ..])
        && bytes.len().is_multiple_of(2)
        && bytes.as_chunks::<2>().0.iter().any(|node| node[1] & IS_LEAF != 0);
    bytes.starts_with(MAGIC) || is_bare
}

struct Node<'a> {
    place: u8,
    flags: u8,
    comment: &'a [u8],
    label: &'a [u8],
}

/// The next node, or `None` if the file ends before it does.
fn node<'a>(rest: &mut &'a [u8]) -> Option<Node<'a>> {
    let &[place, flags] = rest.split_off(..2)? else { return None };
    let mut has_label = false;
    if flags & MORE_FLAGS != 0 {
        let more_flags = rest.split_off(..2)?;
        has_label = more_flags[1] & LABEL != 0;
    }
    let mut node = Node { place, flags, comment: &[], label: &[] };
    if flags & COMMENT != 0 {
        node.comment = string(rest, |&byte| byte == 0)?;
    } else if flags & OLD_COMMENT != 0 {
        node.comment = string(rest, |&byte| byte == 0 || byte >= 0x80)?;
    }
    if has_label {
        node.label = string(rest, |&byte| byte == 0)?;
    }
    Some(node)
}

/// The next string. With the byte that ends it, it is padded to an even length.
fn string<'a>(rest: &mut &'a [u8], is_end: fn(&u8) -> bool) -> Option<&'a [u8]> {
    let length = rest.iter().position(is_end)?;
    let padded_length = (length + 1).next_multiple_of(2).min(rest.len());
    let padded = rest.split_off(..padded_length)?;
    Some(&padded[..length])
}

pub(super) fn read(bytes: &[u8], library: &mut Library) -> Result<(), ReadError> {
    let body = if bytes.starts_with(MAGIC) { bytes.get(HEADER..).unwrap_or_default() } else { bytes };
    let nodes = || {
        let mut rest = body;
        std::iter::from_fn(move || node(&mut rest))
    };
    let mut foreign_text = Vec::new();
    for node in nodes() {
        for text in [node.comment, node.label] {
            if !text.is_ascii() {
                foreign_text.extend_from_slice(text);
                foreign_text.push(b' ');
            }
        }
    }
    let encoding = encoding::detect(&foreign_text, None);
    let text = |bytes| encoding.decode_without_bom_handling(bytes).0.replace("\r\n", "\n").replace('\u{8}', "\n");

    let mut builder = Builder::new(15, Rule::Renju, library)?;
    let root = builder.mark();
    let mut marks = Vec::new();
    let mut is_whole = false;
    for Node { place, flags, comment, label } in nodes() {
        if flags & HAS_SIBLING != 0 {
            marks.push(builder.mark());
        }
        let point = Point::from_top(i32::from(place % 16) - 1, (place / 16).into(), 15);
        // A label belongs to the position before its move, where it tells the choices apart.
        if !label.is_empty()
            && let Some(point) = point
            && let Some(notes) = builder.notes()
        {
            notes.labels.push((point, text(label)));
        }
        if place != 0 && flags & NOT_A_MOVE == 0 {
            match point {
                Some(point) => builder.play(Action::Place(point)),
                None => builder.malformed(&format!("byte {place:#04x}")),
            }
        }
        if !comment.is_empty()
            && let Some(notes) = builder.notes()
        {
            notes.comment = text(comment).trim().to_owned();
        }
        is_whole = flags & IS_LEAF != 0 && marks.is_empty();
        if flags & IS_LEAF != 0 {
            builder.back_to(marks.pop().unwrap_or(root));
        }
    }
    if !is_whole {
        builder.warn(Flaw::CutShort);
    }
    builder.finish();
    Ok(())
}
