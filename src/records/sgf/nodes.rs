//! One node's properties: its moves, its set-up stones and its notes.

use std::borrow::Cow;

use super::{
    details::read_detail,
    tokens::{Values, unescape, unescape_keeping_colons},
    values,
};
use crate::{
    records::{Step, Symbol, builder::Builder, tree::Fill},
    rules::{Action, Colour},
};

pub(super) type Property<'a> = (Cow<'a, str>, Values<'a>);

const SET_UP: [&str; 3] = ["AB", "AW", "AE"];
const STEPS: [&str; 6] = ["B", "W", "XA", "XB", "QPR", "QSLW"];

/// A node may hold many moves, as some programs leave out the semicolons; and set-up stones besides.
/// Empties `properties`, so that the next node can use its room.
pub(super) fn read_node(properties: &mut Vec<Property>, is_root: bool, builder: &mut Builder) {
    let has = |names: &[&str]| properties.iter().any(|(name, _)| names.contains(&name.as_ref()));
    let needs_node_of_its_own = has(&SET_UP) || !has(&STEPS);
    if !is_root && needs_node_of_its_own && !properties.is_empty() {
        builder.push(None);
    }
    put_in_order(properties, is_root);
    for (name, values) in properties.drain(..) {
        if !read_detail(&name, &values, &mut builder.record) {
            read_property(&name, &values, builder);
        }
    }
}

/// Set-up stones, the steps that lead to the node's own, its own, and then the rest as it stands.
fn put_in_order(properties: &mut [Property], is_root: bool) {
    let is_leading = |name: &str| name == "XB" || name == "QPR";
    // The step makes the node that the notes belong to. The root's notes are its own.
    let own_step = properties.iter().position(|(name, _)| STEPS.contains(&name.as_ref()) && !is_leading(name));
    if let Some(index) = own_step.filter(|_| !is_root) {
        properties[..=index].rotate_right(1);
    }
    properties.sort_by_key(|(name, _)| match name.as_ref() {
        name if SET_UP.contains(&name) => 0,
        name if is_leading(name) => 1,
        _ => 2,
    });
}

fn read_property(name: &str, values: &[&str], builder: &mut Builder) {
    let size = builder.size();
    match name {
        "B" | "W" => {
            let colour = if name == "B" { Colour::Black } else { Colour::White };
            match values::point(values[0], size).map(Action::Place) {
                Some(action) => builder.push(Some(Step { colour, action })),
                None if values::is_pass(values[0], size) => builder.push(Some(Step { colour, action: Action::Pass })),
                None => builder.malformed(values[0]),
            }
        }
        // Gomoku Quest's first three moves, and its fourth.
        "QPR" | "QSLW" => {
            for value in values[0].split(',').filter(|value| !value.trim().is_empty()) {
                builder.place(values::point(value, size), value);
            }
        }
        "XA" | "XB" | "XQ" => {
            for value in values {
                match values::action(value, size).filter(|_| name != "XQ") {
                    Some(action) => builder.play(action),
                    None => read_inline_note(value, builder),
                }
            }
        }
        "AB" | "AW" | "AE" => {
            for value in values.iter().filter(|value| !value.trim().is_empty()) {
                match values::rectangle(value, size) {
                    Some(corners) => builder.fill(Fill(corners, values::colour(&name[1..]))),
                    None => builder.stray(value),
                }
            }
        }
        // The first release's form of `XQ`.
        "XP" if values.len() > 1 => read_note(&unescape(values[0]), &values[1..], builder),
        _ => read_note(name, values, builder),
    }
}

/// `NAME:value`.
fn read_inline_note(note: &str, builder: &mut Builder) {
    match note.split_once(':') {
        Some((name, value)) => read_note(&unescape(name), &[value], builder),
        None => builder.stray(note),
    }
}

fn read_note(name: &str, values: &[&str], builder: &mut Builder) {
    if let Some(symbol) = Symbol::of_property(name) {
        read_symbols(symbol, values, builder);
        return;
    }
    match name {
        // RenLib parts a comment's title from its body with a backspace.
        "C" => builder.add_comment(&unescape(&values.join("][")).replace('\u{8}', "\n")),
        "LB" => {
            for value in values {
                if let Some((place, label)) = value.split_once(':')
                    && let Some(point) = values::point(place, builder.size())
                {
                    builder.add_label(point, unescape(label));
                }
            }
        }
        "PL" => builder.set_to_move(values::colour(values[0])),
        _ => builder.add_property(name, values.iter().map(|value| unescape_keeping_colons(value)).collect()),
    }
}

/// A value that names no points is kept as it came.
fn read_symbols(symbol: Symbol, values: &[&str], builder: &mut Builder) {
    for value in values {
        match values::rectangle(value, builder.size()) {
            Some(corners) => builder.add_symbols(corners, symbol),
            None => builder.add_property(symbol.property(), vec![unescape_keeping_colons(value)]),
        }
    }
}
