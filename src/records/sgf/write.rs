//! Standard SGF: FF[4], GM[4], UTF-8.
//!
//! Some programs stop at a node with no move, so a choice, which is any other step, goes in a neighbouring move's node.

use std::{
    collections::{BTreeMap, HashMap},
    fmt::Write,
};

use super::{
    tokens::escape,
    values::{self, initial, letters},
};
use crate::{
    records::{NodeId, Notes, Record, Step, words},
    rules::{Action, Colour, Opening},
};

/// Each name once, with its values escaped.
type Properties<'a> = BTreeMap<&'a str, Vec<String>>;

/// A property of another program's that has one of these names would be misread, or would mislead.
const RESERVED: [&str; 20] = [
    "AB", "AE", "AW", "B", "CA", "DT", "FF", "GM", "QPR", "QSLW", "RU", "SZ", "W", "XA", "XB", "XD", "XO", "XP", "XQ",
    "XR",
];

pub(in crate::records) fn write(record: &Record, out: &mut String) {
    // What is left to write, last first. `None` closes a variation.
    let mut pending = vec![Some(NodeId::ROOT)];
    while let Some(next) = pending.pop() {
        let Some(mut id) = next else {
            out.push(')');
            continue;
        };
        pending.push(None);
        out.push_str(if id == NodeId::ROOT { "(" } else { "\n(" });
        for count in 1.. {
            let is_root = id == NodeId::ROOT;
            id = write_node(record, id, out);
            let Some(only) = only_child(record, id) else { break };
            id = only;
            if count % 12 == 0 || is_root {
                out.push('\n');
            }
        }
        let start = pending.len();
        pending.extend(record.children(id).map(Some));
        pending[start..].reverse();
    }
    out.push('\n');
}

fn only_child(record: &Record, id: NodeId) -> Option<NodeId> {
    record.children(id).next().filter(|&child| record.next_sibling(child).is_none())
}

/// The choices that follow each other from `first` on, with no other way between them.
fn choices_from(record: &Record, first: Option<NodeId>) -> Vec<NodeId> {
    let line = std::iter::successors(first, |&id| only_child(record, id));
    line.take_while(|&id| record.step(id).is_some_and(|step| !step.is_move())).collect()
}

/// Writes one node of the file, and gives the last node of the record that went into it.
fn write_node(record: &Record, first: NodeId, out: &mut String) -> NodeId {
    out.push(';');
    let mut id = first;
    let before = choices_from(record, Some(first));
    if let Some(&last) = before.last() {
        let Some(next) = only_child(record, last).filter(|&next| record.step(next).is_some_and(Step::is_move)) else {
            write_choices("XA", record, &before, out);
            return last;
        };
        write_choices("XB", record, &before, out);
        id = next;
    }
    write_own(record, id, out);
    if id != NodeId::ROOT && record.step(id).is_none() {
        return id;
    }
    let after = choices_from(record, only_child(record, id));
    write_choices("XA", record, &after, out);
    after.last().copied().unwrap_or(id)
}

/// A value for each choice, followed by a `NAME:value` for each of its notes.
fn write_choices(name: &str, record: &Record, choices: &[NodeId], out: &mut String) {
    let mut all = Vec::new();
    for &id in choices {
        all.extend(record.step(id).map(|step| values::write_action(step.action, record.size())));
        all.extend(inline(note_properties(record.notes(id), record.size())));
    }
    write_property(out, name, all);
}

fn inline(properties: Properties) -> impl Iterator<Item = String> {
    let named = |(name, values): (&str, Vec<String>)| {
        let name = escape(name);
        values.into_iter().map(move |value| format!("{name}:{value}"))
    };
    properties.into_iter().flat_map(named)
}

/// The values must be escaped. It writes nothing if there are none.
fn write_property(out: &mut String, name: &str, values: impl IntoIterator<Item = impl AsRef<str>>) {
    for (index, value) in values.into_iter().enumerate() {
        if index == 0 {
            out.push_str(name);
        }
        out.push('[');
        out.push_str(value.as_ref());
        out.push(']');
    }
}

/// The move or the set-up stones of a node, and its notes.
fn write_own(record: &Record, id: NodeId, out: &mut String) {
    let size = record.size();
    let notes = record.notes(id);
    let mut properties = note_properties(notes, size);
    if id == NodeId::ROOT {
        write_details(record, &mut properties, out);
    }
    let step = record.step(id);
    match step.map(|step| (initial(step.colour), step.action)) {
        Some((name, Action::Place(point))) => write_property(out, name, [letters(point, size)]),
        // RenLib knows a pass only as `tt`, which on a larger board is a point.
        Some((name, _)) => write_property(out, name, [if size <= 19 { "tt" } else { "" }]),
        None => write_set_up(notes, size, out),
    }
    let is_allowed = |name: &str| {
        let is_set_up_beside_move = name == "PL" && step.is_some();
        let is_well_formed = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_uppercase());
        is_well_formed && !RESERVED.contains(&name) && !is_set_up_beside_move
    };
    let (allowed, others): (Properties, Properties) = properties.into_iter().partition(|(name, _)| is_allowed(name));
    for (name, values) in allowed {
        write_property(out, name, values);
    }
    write_property(out, "XQ", inline(others));
}

fn note_properties(notes: &Notes, size: u8) -> Properties<'_> {
    let mut properties = Properties::new();
    let mut add = |name, value| properties.entry(name).or_default().push(value);
    if !notes.comment.is_empty() {
        add("C", escape(&notes.comment));
    }
    for (point, label) in &notes.labels {
        add("LB", format!("{}:{}", letters(*point, size), escape(label).replace(':', "\\:")));
    }
    for (point, symbol) in &notes.symbols {
        add(symbol.property(), letters(*point, size).to_string());
    }
    if let Some(colour) = notes.to_move {
        add("PL", initial(colour).into());
    }
    for (name, values) in &notes.other {
        for value in values {
            add(name, escape(value).replace(values::ESCAPED_COLON, "\\:"));
        }
    }
    properties
}

/// No point may be named twice, so each is written with what it holds in the end.
fn write_set_up(notes: &Notes, size: u8, out: &mut String) {
    let mut in_the_end: HashMap<_, _> = notes.set_up().collect();
    let stones: Vec<_> = notes.set_up().filter_map(|(point, _)| in_the_end.remove_entry(&point)).collect();
    for (name, stone) in [("AB", Some(Colour::Black)), ("AW", Some(Colour::White)), ("AE", None)] {
        let points = stones.iter().filter(|(_, held)| *held == stone);
        write_property(out, name, points.map(|&(point, _)| letters(point, size)));
    }
}

fn write_details(record: &Record, properties: &mut Properties, out: &mut String) {
    let details = &record.details;
    write!(out, "FF[4]GM[4]CA[UTF-8]SZ[{}]", record.size()).ok();
    let iso_date = words::iso_date(&details.date).unwrap_or_default();
    let mut fields = vec![("PB", details.black.clone()), ("PW", details.white.clone()), ("EV", details.event.clone())];
    fields.push(("DT", iso_date.clone()));
    if iso_date != details.date {
        fields.push(("XD", details.date.clone()));
    }
    if let Some(score) = &details.result {
        fields.push(("RE", values::write_result(score)));
    }
    // Without it, other programs would assume rules of their own.
    fields.push(("RU", record.rule.to_string()));
    if record.rule_is_assumed {
        fields.push(("XR", record.rule.to_string()));
    }
    if record.opening != Opening::Free {
        fields.push(("XO", record.opening.to_string()));
    }
    // The source's own words for the rule are kept for as long as they are true.
    let named_rule = record.notes(NodeId::ROOT).property("RU").and_then(|source| words::rules(source).0);
    if named_rule.is_some_and(|rule| rule != record.rule) {
        properties.remove("RU");
    }
    for (name, value) in fields.into_iter().filter(|(_, value)| !value.is_empty()) {
        if !RESERVED.contains(&name) {
            properties.remove(name);
        }
        write_property(out, name, [escape(&value.replace(['\r', '\n'], " "))]);
    }
}
