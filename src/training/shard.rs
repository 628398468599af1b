//! The file that self-play writes: some games, at six bytes a move.
//!
//! After the magic and a version byte, each game is its rule, size and result (a byte each) and its number of
//! moves (`u16`). Each move is the point played and the point preferred (column, then row) and a score (`i16`).
//! Numbers are little-endian. A preferred point of 255, 255 marks a move that was not searched.

use crate::{
    engine::{Problem, score::Score},
    records::{NodeId, Record},
    rules::{Board, Colour, Point, Rule},
};

const MAGIC: &[u8] = b"TENGENSH\x01";
const RULES: [Rule; 5] = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::CaroOverline];
const WINNERS: [Option<Colour>; 3] = [None, Some(Colour::Black), Some(Colour::White)];

/// A game to learn from. Colours alternate from Black.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct PlayedGame {
    pub rule: Rule,
    pub size: u8,
    pub winner: Option<Colour>,
    pub moves: Vec<PlayedMove>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct PlayedMove {
    pub point: Point,
    /// The move to learn, if there is one.
    pub best: Option<Point>,
    /// The mover's score, if a search gave one.
    pub score: Option<Score>,
}

impl PlayedMove {
    pub fn unsearched(point: Point) -> Self {
        Self { point, best: None, score: None }
    }
}

impl PlayedGame {
    /// A record's main line, as far as its first five, if it has a result and the colours take turns from the start.
    pub fn of_record(record: &Record) -> Option<Self> {
        let mut view = record.blank_view();
        let mut moves = Vec::new();
        for id in record.line_from(NodeId::ROOT) {
            record.advance(&mut view, id);
            let in_turn = view.to_move == Colour::after(view.moves.len()) && record.notes(id).fills.is_empty();
            if !in_turn {
                return None;
            }
            if let Some(point) = record.point(id) {
                moves.push(PlayedMove { point, best: Some(point), score: None });
            }
            if view.five.is_some() {
                break;
            }
        }
        Some(Self { rule: record.rule, size: record.size(), winner: record.winner()?, moves })
    }

    /// Each move with the position before it.
    pub fn positions(&self) -> impl Iterator<Item = (Problem, PlayedMove)> {
        let start = Board::new(self.size).ok().map(|board| Problem::new(board, self.rule, Colour::Black));
        self.moves.iter().scan(start, |problem, &played| {
            let before = problem.clone()?;
            problem.as_mut()?.play(played.point);
            Some((before, played))
        })
    }
}

pub(crate) fn write_shard(games: &[PlayedGame]) -> Vec<u8> {
    let bytes_of = |point: Option<Point>| point.map_or([255; 2], |point| [point.column() as u8, point.row() as u8]);
    let mut bytes = MAGIC.to_vec();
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
            bytes.extend(bytes_of(Some(played.point)));
            bytes.extend(bytes_of(played.best));
            bytes.extend(score.to_le_bytes());
        }
    }
    bytes
}

pub(crate) fn read_shard(bytes: &[u8]) -> Result<Vec<PlayedGame>, String> {
    let mut rest = bytes.strip_prefix(MAGIC).ok_or("this is not a shard of a version that this program reads")?;
    let mut games = Vec::new();
    while !rest.is_empty() {
        match read_game(&mut rest) {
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
}

fn read_game(rest: &mut &[u8]) -> Result<PlayedGame, Damage> {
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
    Ok(PlayedGame { rule, size, winner, moves })
}

fn read_move(rest: &mut &[u8]) -> Result<PlayedMove, Damage> {
    let point_of = |[column, row]: [u8; 2]| Point::new(column.into(), row.into());
    let point = point_of(take(rest)?).ok_or(Damage::Move)?;
    let best = point_of(take(rest)?);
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
