//! Standard SGF: FF[4], GM[4], UTF-8.

use std::collections::BTreeMap;

use super::{
    tokens::push_escaped,
    values::{self, initial, letters},
};
use crate::{
    records::{NodeId, Record, tree::Fill},
    rules::{Action, Colour, Opening, Rule},
};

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
            write_node(record, id, out);
            let mut children = record.children(id);
            match (children.next(), children.next()) {
                (Some(only), None) => id = only,
                _ => break,
            }
            if count % 12 == 0 || record.parent(id) == Some(NodeId::ROOT) {
                out.push('\n');
            }
        }
        let start = pending.len();
        pending.extend(record.children(id).map(Some));
        pending[start..].reverse();
    }
    out.push('\n');
}

pub(super) fn rule_name(record: &Record) -> String {
    match record.opening {
        Opening::Free => record.rule.to_string(),
        opening => format!("{} {opening}", record.rule),
    }
}

/// Writes nothing if there are no values.
fn write_property(out: &mut String, name: &str, values: impl IntoIterator<Item = impl AsRef<str>>) {
    for (index, value) in values.into_iter().enumerate() {
        if index == 0 {
            out.push_str(name);
        }
        out.push('[');
        push_escaped(out, value.as_ref());
        out.push(']');
    }
}

fn write_node(record: &Record, id: NodeId, out: &mut String) {
    let size = record.size();
    let notes = record.notes(id);
    out.push(';');
    // A name may stand only once in a node.
    let mut other: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for (name, values) in &notes.other {
        other.entry(name).or_default().extend(values.iter().map(String::as_str));
    }
    if id == NodeId::ROOT {
        write_details(record, &mut other, out);
    }
    match record.step(id).map(|step| (initial(step.colour), step.action)) {
        Some((name, Action::Place(point))) => write_property(out, name, [letters(point, size)]),
        Some((name, Action::Pass)) => write_property(out, name, [""]),
        Some((_, action)) => write_property(out, "XA", [values::write_action(action, size)]),
        None => {}
    }
    for fills in notes.fills.chunk_by(|a, b| a.1 == b.1) {
        let area = |&Fill([from, to], _): &Fill| {
            if from == to {
                letters(from, size).to_string()
            } else {
                format!("{}:{}", letters(from, size), letters(to, size))
            }
        };
        let name = match fills[0].1 {
            Some(Colour::Black) => "AB",
            Some(Colour::White) => "AW",
            None => "AE",
        };
        write_property(out, name, fills.iter().map(area));
    }
    if let Some(colour) = notes.to_move {
        write_property(out, "PL", [initial(colour)]);
    }
    write_property(out, "LB", notes.labels.iter().map(|(point, text)| format!("{}:{text}", letters(*point, size))));
    if !notes.comment.is_empty() {
        write_property(out, "C", [&notes.comment]);
    }
    for (name, values) in other {
        if !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_uppercase()) {
            write_property(out, name, values);
        } else {
            write_property(out, "XP", [name].into_iter().chain(values));
        }
    }
}

fn write_details(record: &Record, other: &mut BTreeMap<&str, Vec<&str>>, out: &mut String) {
    let details = &record.details;
    out.push_str(&format!("FF[4]GM[4]CA[UTF-8]SZ[{}]", record.size()));
    let kept_rules = other.get("RU").and_then(|values| values.first()).map(|words| values::rules(words));
    let mut fields = vec![
        ("PB", details.black.clone()),
        ("PW", details.white.clone()),
        ("EV", details.event.clone()),
        ("DT", details.date.clone()),
    ];
    if let Some(score) = &details.result {
        fields.push(("RE", values::write_result(score)));
    }
    if !record.rule_is_assumed && kept_rules != Some((Some(record.rule), record.opening)) {
        fields.push(("RU", rule_name(record)));
    } else if record.rule_is_assumed && record.rule != Rule::Freestyle {
        fields.push(("XR", record.rule.to_string()));
    }
    for (name, value) in fields.into_iter().filter(|(_, value)| !value.is_empty()) {
        other.remove(name);
        write_property(out, name, [value]);
    }
}
