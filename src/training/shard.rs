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
        let (mut view, mut moves) = (record.blank_view(), Vec::new());
        for id in record.line_from(NodeId::ROOT) {
            record.advance(&mut view, id);
            let in_turn = view.to_move == Colour::after(view.moves.len()) && record.notes(id).fills.is_empty();
            in_turn.then_some(())?;
            moves.extend(record.point(id).map(|point| PlayedMove { point, best: Some(point), score: None }));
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
        bytes.extend([game.rule as u8, game.size, game.winner.map_or(0, |colour| colour as u8 + 1)]);
        bytes.extend((game.moves.len() as u16).to_le_bytes());
        for played in &game.moves {
            let score = (played.score.unwrap_or(0) as i16).to_le_bytes();
            bytes.extend([bytes_of(Some(played.point)), bytes_of(played.best), score].as_flattened());
        }
    }
    bytes
}

pub(crate) fn read_shard(bytes: &[u8]) -> Result<Vec<PlayedGame>, String> {
    let mut rest = bytes.strip_prefix(MAGIC).ok_or("this is not a shard of a version that this program reads")?;
    let mut games = Vec::new();
    while !rest.is_empty() {
        games.push(read_game(&mut rest).ok_or_else(|| format!("the shard is damaged in game {}", games.len() + 1))?);
    }
    Ok(games)
}

fn read_game(rest: &mut &[u8]) -> Option<PlayedGame> {
    let &[rule, size, winner, low, high] = rest.split_off(..5)? else { return None };
    let mut board = Board::new(size).ok()?;
    let moves = rest.split_off(..6 * usize::from(u16::from_le_bytes([low, high])))?.as_chunks().0.iter();
    let moves = moves.map(|&[column, row, best_column, best_row, low, high]| {
        let point = Point::new(column.into(), row.into())?;
        board.place(point, Colour::Black).ok()?;
        let best = Point::new(best_column.into(), best_row.into());
        Some(PlayedMove { point, best, score: best.map(|_| i16::from_le_bytes([low, high]).into()) })
    });
    let moves = moves.collect::<Option<_>>()?;
    Some(PlayedGame { rule: *RULES.get(usize::from(rule))?, size, winner: *WINNERS.get(usize::from(winner))?, moves })
}
