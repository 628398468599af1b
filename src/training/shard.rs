//! The file that self-play writes: some games, at six bytes a move.
//!
//! After the magic and a version byte, each game is its rule, size and result (a byte each) and its number of
//! moves (`u16`). Each move is the point played and the point preferred (column, then row) and a score (`i16`).
//! Numbers are little-endian. A preferred point of 255, 255 marks a move that was not searched.
//!
//! From version 2, the number of detours (`u32`) follows the moves. Each is its turning (`u16`), the length of its line
//! (a byte), the line's points, the point preferred and a score.

use super::played_game::{Detour, PlayedGame, PlayedMove};
use crate::rules::{Board, Colour, Point, Rule};

const MAGIC: &[u8] = b"TENGENSH";
const VERSION: u8 = 2;
const RULES: [Rule; 5] = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::CaroOverline];
const WINNERS: [Option<Colour>; 3] = [None, Some(Colour::Black), Some(Colour::White)];

pub(crate) fn write_shard(games: &[PlayedGame]) -> Vec<u8> {
    let mut bytes = [MAGIC, &[VERSION]].concat();
    for game in games {
        let winner = match game.winner {
            None => 0,
            Some(Colour::Black) => 1,
            Some(Colour::White) => 2,
        };
        bytes.extend([game.rule as u8, game.size, winner]);
        bytes.extend((game.moves.len() as u16).to_le_bytes());
        for played in &game.moves {
            let score = played.score.unwrap_or(0) as i16;
            bytes.extend(bytes_of(played.point));
            bytes.extend(played.best.map_or([255; 2], bytes_of));
            bytes.extend(score.to_le_bytes());
        }
        bytes.extend((game.detours.len() as u32).to_le_bytes());
        for detour in &game.detours {
            bytes.extend((detour.turning as u16).to_le_bytes());
            bytes.push(detour.line.len() as u8);
            bytes.extend(detour.line.iter().copied().flat_map(bytes_of));
            bytes.extend(bytes_of(detour.best));
            bytes.extend((detour.score as i16).to_le_bytes());
        }
    }
    bytes
}

fn bytes_of(point: Point) -> [u8; 2] {
    [point.column() as u8, point.row() as u8]
}

pub(crate) fn read_shard(bytes: &[u8]) -> Result<Vec<PlayedGame>, String> {
    let Some(&[version @ 1..=VERSION, ref body @ ..]) = bytes.strip_prefix(MAGIC) else {
        return Err("this is not a shard of a version that this program reads".into());
    };
    let mut rest = body;
    let mut games = Vec::new();
    while !rest.is_empty() {
        match read_game(&mut rest, version) {
            Ok(game) => games.push(game),
            Err(damage) => return Err(format!("the shard is damaged in game {}: {damage}", games.len() + 1)),
        }
    }
    Ok(games)
}

#[derive(Debug, thiserror::Error)]
enum Damage {
    #[error("it is cut short")]
    CutShort,
    #[error("its rule is unknown")]
    Rule,
    #[error("its board size is impossible")]
    Size,
    #[error("its result is unknown")]
    Winner,
    #[error("a move is off the board or on a stone")]
    Move,
    #[error("a detour leaves from the wrong place")]
    Turning,
}

fn read_game(rest: &mut &[u8], version: u8) -> Result<PlayedGame, Damage> {
    let [rule, size, winner] = take(rest)?;
    let rule = *RULES.get(usize::from(rule)).ok_or(Damage::Rule)?;
    let winner = *WINNERS.get(usize::from(winner)).ok_or(Damage::Winner)?;
    let mut board = Board::new(size).map_err(|_| Damage::Size)?;
    let count = u16::from_le_bytes(take(rest)?);
    let mut moves = Vec::new();
    for _ in 0..count {
        let played = read_move(rest)?;
        board.place(played.point, Colour::Black).map_err(|_| Damage::Move)?;
        moves.push(played);
    }
    let mut game = PlayedGame { rule, size, winner, moves, detours: Vec::new() };
    if version > 1 {
        for _ in 0..u32::from_le_bytes(take(rest)?) {
            let detour = read_detour(rest)?;
            check_detour(&detour, &game, &board)?;
            game.detours.push(detour);
        }
    }
    Ok(game)
}

fn read_detour(rest: &mut &[u8]) -> Result<Detour, Damage> {
    let turning = u16::from_le_bytes(take(rest)?).into();
    let [length] = take(rest)?;
    let line = (0..length).map(|_| read_point(rest)?.ok_or(Damage::Move)).collect::<Result<_, _>>()?;
    let best = read_point(rest)?.ok_or(Damage::Move)?;
    let score = i16::from_le_bytes(take(rest)?).into();
    Ok(Detour { turning, line, best, score })
}

/// Whether `detour` can be the next of `game`, which is played on `board`.
fn check_detour(detour: &Detour, game: &PlayedGame, board: &Board) -> Result<(), Damage> {
    let earliest = game.detours.last().map_or(0, |last| last.turning);
    if !(earliest..game.moves.len()).contains(&detour.turning) {
        return Err(Damage::Turning);
    }
    for (index, &point) in detour.line.iter().enumerate() {
        let is_in_game = game.moves[..detour.turning].iter().any(|played| played.point == point);
        if !board.contains(point) || is_in_game || detour.line[..index].contains(&point) {
            return Err(Damage::Move);
        }
    }
    Ok(())
}

fn read_point(rest: &mut &[u8]) -> Result<Option<Point>, Damage> {
    let [column, row] = take(rest)?;
    Ok(Point::new(column.into(), row.into()))
}

fn read_move(rest: &mut &[u8]) -> Result<PlayedMove, Damage> {
    let point = read_point(rest)?.ok_or(Damage::Move)?;
    let best = read_point(rest)?;
    let score = i16::from_le_bytes(take(rest)?);
    match best {
        Some(_) => Ok(PlayedMove { point, best, score: Some(score.into()) }),
        None => Ok(PlayedMove::unsearched(point)),
    }
}

/// Takes the first `N` bytes off `rest`.
fn take<const N: usize>(rest: &mut &[u8]) -> Result<[u8; N], Damage> {
    let (first, others) = rest.split_first_chunk().ok_or(Damage::CutShort)?;
    *rest = others;
    Ok(*first)
}
