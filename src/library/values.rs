//! Values and proofs, remembered by position.

use rusqlite::{Connection, OptionalExtension};

use super::{Database, Position, Value, codes, error::Outcome};
use crate::{
    engine::score::{Score, is_decided},
    rules::{KeyedPosition, Point, Rule},
};

impl Value {
    /// A proof beats any value, a quicker proof a slower one, and a deeper value a shallower one.
    fn replaces(&self, old: &Self) -> bool {
        match (is_decided(self.score), is_decided(old.score)) {
            (true, true) => self.score.abs() > old.score.abs(),
            (false, false) => self.depth >= old.depth,
            (is_proof, _) => is_proof,
        }
    }
}

impl Database {
    /// Keeps a value, unless a better one is known.
    pub fn remember(&mut self, position: &Position, rule: Rule, value: &Value) -> Outcome {
        let transaction = self.begin_writing()?;
        if self.recall(position, rule)?.is_some_and(|old| !value.replaces(&old)) {
            return Ok(());
        }
        let keyed = position.keyed();
        let turn = |&point: &Point| keyed.way_to_standard().point(point, position.board.size()).to_string();
        let line: Vec<String> = value.line.iter().map(turn).collect();
        transaction.execute(
            "REPLACE INTO remembered VALUES (?, ?, ?, ?, ?)",
            (codes::of_position(&keyed), codes::of_rule(rule), value.score, value.depth, line.join(" ")),
        )?;
        Ok(transaction.commit()?)
    }

    pub fn recall(&self, position: &Position, rule: Rule) -> Outcome<Option<Value>> {
        let keyed = position.keyed();
        let Some((score, depth, line)) = stored(&self.connection, &keyed, rule)? else { return Ok(None) };
        let turn_back = keyed.way_to_standard().inverse();
        let mut board = position.board.clone();
        let line = line
            .split_whitespace()
            .map_while(|name| name.parse().ok().filter(|&point| position.board.contains(point)))
            .map(|point| turn_back.point(point, position.board.size()))
            .take_while(|&point| board.place(point, position.to_move).is_ok())
            .collect();
        Ok(Some(Value { score, depth, line }))
    }
}

pub(super) fn score_of(connection: &Connection, position: &KeyedPosition, rule: Rule) -> Outcome<Option<Score>> {
    Ok(stored(connection, position, rule)?.map(|(score, ..)| score))
}

fn stored(connection: &Connection, position: &KeyedPosition, rule: Rule) -> Outcome<Option<(Score, u32, String)>> {
    let mut select =
        connection.prepare_cached("SELECT score, depth, line FROM remembered WHERE (position, rule) = (?, ?)")?;
    let key = (codes::of_position(position), codes::of_rule(rule));
    Ok(select.query_row(key, |row| Ok((row.get::<_, i16>(0)?.into(), row.get(1)?, row.get(2)?))).optional()?)
}
