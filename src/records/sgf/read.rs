//! From SGF's tokens to records.

use std::borrow::Cow;

use super::{
    tokens::{Token, Tokens, Values, unescape},
    values,
};
use crate::{
    records::{
        Flaw, Format, Library, ReadError, Step,
        builder::{Builder, size_to_hold},
        errors::excerpt,
        tree::Fill,
    },
    rules::{Action, Board, Colour, Opening, Rule},
};

type Property<'a> = (Cow<'a, str>, Values<'a>);

pub(in crate::records) fn recognises(text: &str) -> bool {
    let mut tokens = Tokens(text);
    tokens.skip_to_game();
    tokens.any(|token| matches!(token, Token::Property(..)))
}

pub(in crate::records) fn read(text: &str, library: &mut Library) -> Result<(), ReadError> {
    let mut tokens = Tokens(text);
    let mut refused = None;
    library.format = Some(Format::Sgf);
    loop {
        if !tokens.skip_to_game().trim().is_empty() {
            library.has_unread_text = true;
        }
        if tokens.0.is_empty() {
            break;
        }
        match size(tokens.clone()) {
            Ok(size) => read_game(&mut tokens, Builder::new(size.into(), Rule::Freestyle, library)?),
            Err(size) => {
                for _skipped in one_game(&mut tokens) {}
                library.warn(1, Flaw::Size(size.clone()));
                refused = Some(size);
            }
        }
    }
    match refused {
        Some(size) if library.games.is_empty() => Err(ReadError::Size(size)),
        _ => Ok(()),
    }
}

/// The tokens up to the parenthesis that closes the first or, if that is missing, up to the next game.
fn one_game<'a>(tokens: &mut Tokens<'a>) -> impl Iterator<Item = Token<'a>> {
    let mut depth = 0_i64;
    let mut is_closed = false;
    let mut has_moves = false;
    std::iter::from_fn(move || {
        if is_closed || (has_moves && tokens.is_at_header()) {
            return None;
        }
        let token = tokens.next()?;
        match &token {
            Token::Open => depth += 1,
            Token::Close => depth -= 1,
            Token::Property(name, _) if name == "B" => has_moves = true,
            _ => {}
        }
        is_closed = depth == 0;
        Some(token)
    })
}

/// The size that the game states, or else the smallest common one that holds its stones.
fn size(mut tokens: Tokens) -> Result<u8, String> {
    let mut furthest = 0;
    for token in one_game(&mut tokens) {
        let Token::Property(name, values) = token else { continue };
        if name == "SZ" && !values[0].trim().is_empty() {
            return stated_size(values[0]).ok_or_else(|| excerpt(values[0]));
        }
        if !["B", "W", "AB", "AW"].contains(&name.as_ref()) {
            continue;
        }
        for value in values.iter().filter(|value| !values::is_pass(value, 15)) {
            if let Some((x, y)) = values::indices(value)
                && x.max(y) < Board::MAX_SIZE.into()
            {
                furthest = furthest.max(x).max(y);
            }
        }
    }
    Ok(size_to_hold(furthest))
}

/// The size in `15` or `15:15`, if a board can have it.
fn stated_size(value: &str) -> Option<u8> {
    let (width, height) = value.split_once([':', 'x', 'X', '*']).unwrap_or((value, value));
    if width.trim() != height.trim() {
        return None;
    }
    Board::check_size(width.trim().parse().ok()?).ok()
}

fn read_game(tokens: &mut Tokens, mut builder: Builder) {
    let mut marks = Vec::new();
    let mut node = Vec::new();
    let mut is_root = true;
    // Empty nodes are dropped, but an empty variation still decides which line is the main one.
    let mut is_empty_variation = false;
    for token in one_game(tokens) {
        if !matches!(token, Token::Property(..) | Token::Stray(_)) && !node.is_empty() {
            read_node(&mut node, is_root, &mut builder);
            is_root = false;
            is_empty_variation = false;
        }
        match token {
            Token::Property(name, values) => node.push((name, values)),
            // One program fills the root with a time stamp.
            Token::Stray(text) if text.bytes().all(|byte| byte.is_ascii_digit()) => builder.note_unread_text(),
            Token::Stray(text) => builder.warn(Flaw::Stray(excerpt(text))),
            Token::Node => {}
            Token::Open => {
                is_empty_variation = !marks.is_empty();
                if is_empty_variation {
                    is_root = false;
                }
                marks.push(builder.mark());
            }
            Token::Close => {
                if is_empty_variation {
                    builder.push(None);
                    is_empty_variation = false;
                }
                if let Some(mark) = marks.pop() {
                    builder.back_to(mark);
                }
            }
        }
    }
    if !marks.is_empty() {
        read_node(&mut node, is_root, &mut builder);
        builder.warn(Flaw::CutShort);
    }
    builder.finish();
}

/// A node may hold many moves, as some programs leave out the semicolons; and set-up stones besides.
/// Empties `properties`, so that the next node can use its room.
fn read_node(properties: &mut Vec<Property>, is_root: bool, builder: &mut Builder) {
    let is_step = |(name, _): &Property| ["B", "W", "XA"].contains(&name.as_ref());
    let is_set_up = |(name, _): &Property| ["AB", "AW", "AE"].contains(&name.as_ref());
    properties.sort_by_key(|property| !is_set_up(property));
    let set_up_count = properties.partition_point(is_set_up);
    let (set_up, rest) = properties.split_at_mut(set_up_count);
    let first_step = rest.iter().position(is_step);
    let is_only_notes = first_step.is_none() && !rest.is_empty();
    if !is_root && (is_only_notes || !set_up.is_empty()) {
        builder.push(None);
    }
    // The step goes first, as it makes the node that the notes belong to.
    if !is_root && let Some(first) = first_step {
        rest[..=first].rotate_right(1);
    }
    for (name, values) in properties.drain(..) {
        if !read_detail(&name, &values, builder) {
            read_property(&name, &values, builder);
        }
    }
}

/// Takes a property that is about the whole game, wherever it stands.
fn read_detail(name: &str, values: &[&str], builder: &mut Builder) -> bool {
    let record = &mut builder.record;
    // A name such as `[a][b]c` looks like two values.
    let text = || unescape(&values.join("][")).trim().to_owned();
    match name {
        "GM" | "FF" | "CA" | "SZ" => {}
        "PB" if record.details.black.is_empty() => record.details.black = text(),
        "PW" if record.details.white.is_empty() => record.details.white = text(),
        "EV" if record.details.event.is_empty() => record.details.event = text(),
        "DT" if record.details.date.is_empty() => record.details.date = text(),
        "RE" if record.details.result.is_none()
            && let Some(result) = values::result(&text()) =>
        {
            record.details.result = Some(result);
        }
        "RU" => {
            let (rule, opening) = values::rules(&text());
            record.opening = opening;
            if let Some(rule) = rule {
                record.rule = rule;
                record.rule_is_assumed = false;
            } else if opening != Opening::Free {
                record.rule = Rule::Standard;
            }
            // Words that say more than we would are kept.
            return text().eq_ignore_ascii_case(&super::write::rule_name(record));
        }
        "XR" if record.rule_is_assumed => {
            if let (Some(rule), _) = values::rules(&text()) {
                record.rule = rule;
            }
        }
        // Only renju has fifth moves to offer.
        "5A" if record.rule_is_assumed => {
            record.rule = Rule::Renju;
            return false;
        }
        _ => return false,
    }
    true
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
        "XA" if let Some(action) = values::action(values[0], size) => builder.play(action),
        "XA" => builder.warn(Flaw::Stray(excerpt(values[0]))),
        "AB" | "AW" | "AE" => {
            for value in values.iter().filter(|value| !value.trim().is_empty()) {
                let (from, to) = value.split_once(':').unwrap_or((value, value));
                match values::point(from, size).zip(values::point(to, size)) {
                    Some(corners) => builder.fill(Fill(corners.into(), values::colour(&name[1..]))),
                    None => builder.warn(Flaw::Stray(excerpt(value))),
                }
            }
        }
        _ => read_note(name, values, builder),
    }
}

fn read_note(name: &str, values: &[&str], builder: &mut Builder) {
    let size = builder.size();
    let Some(notes) = builder.notes() else { return };
    let mut texts: Vec<String> = values.iter().map(|value| unescape(value)).collect();
    match name {
        "C" => {
            if !notes.comment.is_empty() {
                notes.comment.push('\n');
            }
            // RenLib parts a comment's title from its body with a backspace.
            notes.comment += &texts.join("][").replace('\u{8}', "\n");
        }
        "LB" => {
            for text in &texts {
                if let Some((place, label)) = text.split_once(':')
                    && let Some(point) = values::point(place, size)
                {
                    notes.labels.push((point, label.to_owned()));
                }
            }
        }
        "PL" => notes.to_move = values::colour(values[0]),
        "XP" if texts.len() > 1 => {
            let name = texts.remove(0);
            notes.other.push((name, texts));
        }
        _ => notes.other.push((name.to_owned(), texts)),
    }
}
