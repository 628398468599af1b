//! From SGF's tokens to records.

use super::{
    details::read_iwzq_event,
    nodes::read_node,
    tokens::{Token, Tokens},
    values,
};
use crate::{
    records::{
        Flaw, Format, GameFile, Limit, ReadError,
        builder::{Builder, size_to_hold},
        errors::excerpt,
        game_file::BetweenGames,
    },
    rules::{Board, Rule},
};

pub(in crate::records) fn recognises(text: &str) -> bool {
    let mut tokens = Tokens(text);
    tokens.skip_to_game();
    tokens.any(|token| matches!(token, Token::Property(..)))
}

pub(in crate::records) fn read(text: &str, game_file: &mut GameFile, between: BetweenGames) -> Result<(), ReadError> {
    let mut tokens = Tokens(text);
    game_file.format = Some(Format::Sgf);
    loop {
        if !tokens.skip_to_game().trim().is_empty() {
            game_file.has_unread_text = true;
        }
        if tokens.0.is_empty() {
            break;
        }
        match size(tokens.clone()) {
            Ok(size) => read_game(&mut tokens, Builder::new(size.into(), Rule::Freestyle, game_file)?)?,
            Err(size) => {
                for _skipped in one_game(&mut tokens) {}
                game_file.warn(1, None, Flaw::Size(size));
            }
        }
        if between(game_file, 1.0 - tokens.0.len() as f32 / text.len() as f32).is_break() {
            break;
        }
    }
    Ok(())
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

fn read_game(tokens: &mut Tokens, mut builder: Builder) -> Result<(), ReadError> {
    let mut marks = Vec::new();
    let mut node = Vec::new();
    let mut values_in_node = 0;
    let mut is_root = true;
    // Empty nodes are dropped, but an empty variation still decides which line is the main one.
    let mut is_empty_variation = false;
    for token in one_game(tokens) {
        if !matches!(token, Token::Property(..) | Token::Stray(_)) && !node.is_empty() {
            read_node(&mut node, is_root, &mut builder);
            values_in_node = 0;
            is_root = false;
            is_empty_variation = false;
        }
        match token {
            Token::Property(name, values) => {
                values_in_node += values.len();
                builder.check(Limit::Node, values_in_node)?;
                node.push((name, values));
            }
            // One program fills the root with a time stamp.
            Token::Stray(text) if text.bytes().all(|byte| byte.is_ascii_digit()) => builder.note_unread_text(),
            Token::Stray(text) => builder.stray(text),
            Token::Node => {}
            Token::Open => {
                is_empty_variation = !marks.is_empty();
                if is_empty_variation {
                    is_root = false;
                }
                marks.push(builder.mark());
                builder.check(Limit::Line, marks.len())?;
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
    read_iwzq_event(&mut builder.record);
    builder.finish();
    Ok(())
}
