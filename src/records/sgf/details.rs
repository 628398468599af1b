//! The properties that are about the whole game, wherever they stand.

use super::tokens::unescape;
use crate::{
    records::{NodeId, Record, words},
    rules::{Opening, Rule},
};

/// It says whether the record now holds all that the property says.
pub(super) fn read_detail(name: &str, values: &[&str], record: &mut Record) -> bool {
    // A name such as `[a][b]c` looks like two values.
    let text = || unescape(&values.join("][")).trim().to_owned();
    let details = &mut record.details;
    match name {
        "GM" | "FF" | "CA" | "SZ" => {}
        "PB" if details.black.is_empty() => details.black = text(),
        "PW" if details.white.is_empty() => details.white = text(),
        "EV" if details.event.is_empty() => details.event = text(),
        "DT" if details.date.is_empty() => details.date = text(),
        // Another program may have changed the date and left this.
        "XD" if words::iso_date(&text()).unwrap_or_default() == details.date => details.date = text(),
        "RE" if details.result.is_none()
            && let Some(result) = words::result(&text()) =>
        {
            details.result = Some(result);
        }
        "RU" => return read_rules(&text(), record),
        "XO" if let Ok(opening) = text().parse() => record.opening = opening,
        "XR" => {
            // Another program may have changed `RU` since. The first release wrote this without it.
            if let Some(rule) = words::rules(&text()).0.filter(|&rule| record.rule_is_assumed || rule == record.rule) {
                record.rule = rule;
                record.rule_is_assumed = true;
            }
        }
        // Only renju has fifth moves to offer.
        "5A" if record.rule_is_assumed => {
            record.rule = Rule::Renju;
            return false;
        }
        "GN" if record.rule_is_assumed && text().eq_ignore_ascii_case("gomokuquest") => {
            record.rule = Rule::Renju;
            record.rule_is_assumed = false;
            return false;
        }
        _ => return false,
    }
    true
}

/// The large collection of iwzq.com has each tournament's name where SGF has the copyright.
pub(super) fn read_iwzq_event(record: &mut Record) {
    let root = record.notes(NodeId::ROOT);
    let is_from_iwzq = root.property("US").is_some_and(|user| user.contains("iwzq"));
    if let Some(event) = root.property("CP").filter(|_| is_from_iwzq && record.details.event.is_empty()) {
        record.details.event = event.trim().to_owned();
    }
}

fn read_rules(text: &str, record: &mut Record) -> bool {
    let (rule, opening) = words::rules(text);
    if opening != Opening::Free {
        record.opening = opening;
    }
    if let Some(rule) = rule {
        record.rule = rule;
        record.rule_is_assumed = false;
    } else if opening != Opening::Free {
        record.rule = Rule::Standard;
    }
    // The first release wrote the opening rule here too.
    [record.rule.to_string(), format!("{} {opening}", record.rule)].iter().any(|own| text.eq_ignore_ascii_case(own))
}
