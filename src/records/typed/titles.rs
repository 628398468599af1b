//! Which part of a line is a title or prose, and not part of a game.

use super::{
    moves::holds_moves,
    tokens::{Kind, Token},
};

/// A line with so many moves could be a game of its own.
pub(super) const MOVES_OF_A_GAME: usize = 3;

/// How many tokens at the start of a line are not part of a game. For prose that is all of them.
pub(super) fn title_length(line: &[Token]) -> usize {
    let points_in = |tokens: &[Token]| tokens.iter().filter_map(Token::point).count();
    let is_move = |token: &Token| match &token.kind {
        Kind::Bracket(inside) => holds_moves(inside),
        kind => matches!(kind, Kind::Move(_)),
    };
    // Remarks after a result do not make a line prose.
    let end = line.iter().position(|token| matches!(token.kind, Kind::Result(_) | Kind::Resignation));
    let before_result = &line[..end.unwrap_or(line.len())];
    let Some(first_move) = before_result.iter().position(is_move) else {
        let numbers = before_result.iter().filter(|token| matches!(token.kind, Kind::Number(_))).count();
        return if numbers > 1 || before_result.iter().any(Token::is_unknown) { line.len() } else { 0 };
    };
    if let Some(length) = heading_length(before_result).filter(|&length| points_in(&line[length..]) > 0) {
        return length;
    }
    match line[..first_move].iter().rposition(Token::is_unknown) {
        None => 0,
        Some(last)
            if points_in(line) >= MOVES_OF_A_GAME && !before_result[last + 1..].iter().any(Token::is_unknown) =>
        {
            // The numbers of a title, as in `Round 2 h8 i9`, are not those of moves.
            let is_own_number = |token: &&Token| matches!(token.kind, Kind::Number(2..));
            last + 1 + line[last + 1..first_move].iter().take_while(is_own_number).count()
        }
        Some(_) => line.len(),
    }
}

/// A title that ends at a colon or before move 1, such as `Game 3:` or `D1 1. h8`. It may have one point in it.
fn heading_length(line: &[Token]) -> Option<usize> {
    let is_end = |token: &Token| matches!(token.kind, Kind::Colon | Kind::Number(1));
    let end = line.iter().position(is_end)?;
    let (title, rest) = line.split_at(end);
    let points = title.iter().filter_map(Token::point).count();
    let has_words = title.iter().any(Token::is_unknown);
    let is_one_of_many_colons = rest.iter().skip(1).any(|token| matches!(token.kind, Kind::Colon));
    let is_lone_point = title.len() == 1 && points == 1 && !is_one_of_many_colons;
    let starts_with_move = title.first().is_some_and(|token| matches!(token.kind, Kind::Number(_) | Kind::Colour(_)));
    let length = match rest {
        [Token { kind: Kind::Colon, .. }, ..] => end + 1,
        // `Game 1: h8`.
        [_, Token { kind: Kind::Colon, .. }, ..] if has_words => end + 2,
        _ => end,
    };
    (is_lone_point || (has_words && points <= 1 && !starts_with_move)).then_some(length)
}
