//! Links that hold a game. Nothing is fetched.

use percent_encoding::percent_decode_str;

use super::openings::read_points;
use crate::rules::{Colour, Point, Rule};

#[derive(Default)]
pub(super) struct Linked {
    pub moves: Vec<Point>,
    pub stones: Vec<(Point, Colour)>,
    pub rule: Option<Rule>,
    pub is_site_known: bool,
}

/// `None` if no game is found in it.
pub(super) fn read(link: &str) -> Option<Linked> {
    let link = percent_decode_str(link).decode_utf8_lossy().to_lowercase();
    let fragment = link.split_once('#').map_or("", |(_, fragment)| fragment);
    let linked = if link.contains("gomocalc") {
        Linked { moves: read_points(fragment)?, is_site_known: true, ..Linked::default() }
    } else if link.contains("renju-note") || fragment.starts_with("g:") {
        renju_note(fragment)?
    } else if link.contains("renjuportal") {
        renju_portal(&link)?
    } else {
        let moves = link.split(['?', '&', '=', '#', '/']).filter_map(read_points).find(|points| points.len() >= 3)?;
        Linked { moves, ..Linked::default() }
    };
    (!linked.moves.is_empty() || !linked.stones.is_empty()).then_some(linked)
}

/// `g:H8H9,c:2,b:A1,w:B2`: the moves, the move shown, and set-up stones.
fn renju_note(fragment: &str) -> Option<Linked> {
    let mut linked = Linked { rule: Some(Rule::Renju), is_site_known: true, ..Linked::default() };
    for (key, value) in fragment.split(',').filter_map(|part| part.split_once(':')) {
        let colour = match key {
            "g" => {
                linked.moves = read_points(value)?;
                continue;
            }
            "b" => Colour::Black,
            "w" => Colour::White,
            _ => continue,
        };
        linked.stones.extend(read_points(value)?.into_iter().map(|point| (point, colour)));
    }
    Some(linked)
}

/// `mvs=7776`: a hex digit for the column and one for the row from the top.
fn renju_portal(link: &str) -> Option<Linked> {
    let mut parameters = link.split(['?', '&', '#']);
    let code = parameters.find_map(|part| part.strip_prefix("mvs=").or_else(|| part.strip_prefix("mv=")))?;
    let digits: Vec<u32> = code.chars().map(|digit| digit.to_digit(16)).collect::<Option<_>>()?;
    let (pairs, []) = digits.as_chunks() else { return None };
    let moves = pairs.iter().map(|&[x, y]| Point::from_top(x as i32, y as i32, 15)).collect::<Option<_>>()?;
    Some(Linked { moves, stones: Vec::new(), rule: Some(Rule::Renju), is_site_known: true })
}
