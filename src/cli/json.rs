//! The values that the commands' JSON has in common.

use crate::rules::Colour;

/// JSON lets the upper control characters stand, and a terminal would obey them.
pub(super) fn escaped(json: &serde_json::Value) -> String {
    let mut text = String::new();
    for c in json.to_string().chars() {
        if c.is_control() {
            text += &format!("\\u{:04x}", u32::from(c));
        } else {
            text.push(c);
        }
    }
    text
}

/// To three decimal places.
pub(super) fn rounded(share: f32) -> f64 {
    (f64::from(share) * 1000.0).round() / 1000.0
}

/// A record's text is empty where it is not known, and JSON then has `null`.
pub(super) fn if_known(text: &str) -> Option<&str> {
    (!text.is_empty()).then_some(text)
}

/// `None` is a draw.
pub(super) fn winner_name(winner: Option<Colour>) -> String {
    winner.map_or("draw".into(), |colour| colour.to_string())
}
