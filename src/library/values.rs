//! Values and proofs, remembered by position.

use rusqlite::{Connection, OptionalExtension};

use super::{Database, Position, Value, codes, error::Outcome};
use crate::{
    engine::{
        Network,
        score::{Score, is_decided},
    },
    rules::{KeyedPosition, Point, Rule},
};

/// A row of `remembered`.
struct Stored {
    score: Score,
    depth: u32,
    line: String,
    network: u32,
}

impl Database {
    /// Keeps a value, unless a better one is known.
    pub fn remember(&mut self, position: &Position, rule: Rule, value: &Value) -> Outcome {
        let transaction = self.begin_writing()?;
        let keyed = position.keyed();
        let network = Network::embedded_checksum();
        let old = stored(&transaction, &keyed, rule)?;
        // Another network's depth is no measure of its worth, but its proofs stand.
        let rival = old.filter(|old| old.network == network || is_decided(old.score));
        if rival.is_some_and(|old| Value { score: old.score, depth: old.depth, line: Vec::new() }.is_better_than(value))
        {
            return Ok(());
        }
        let turn = |&point: &Point| keyed.way_to_standard().point(point, position.board.size()).to_string();
        let line: Vec<String> = value.line.iter().map(turn).collect();
        transaction.execute(
            "REPLACE INTO remembered (position, rule, score, depth, line, network) VALUES (?, ?, ?, ?, ?, ?)",
            (codes::of_position(&keyed), codes::of_rule(rule), value.score, value.depth, line.join(" "), network),
        )?;
        Ok(transaction.commit()?)
    }

    /// It gives the number of values that there were.
    pub fn forget_values(&mut self) -> Outcome<usize> {
        let transaction = self.begin_writing()?;
        let count = transaction.execute("DELETE FROM remembered", [])?;
        transaction.commit()?;
        Ok(count)
    }

    pub fn recall(&self, position: &Position, rule: Rule) -> Outcome<Option<Value>> {
        let keyed = position.keyed();
        let Some(Stored { score, depth, line, .. }) = stored(&self.connection, &keyed, rule)? else { return Ok(None) };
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

pub(super) fn score_and_depth(
    connection: &Connection,
    position: &KeyedPosition,
    rule: Rule,
) -> Outcome<Option<(Score, u32)>> {
    Ok(stored(connection, position, rule)?.map(|stored| (stored.score, stored.depth)))
}

fn stored(connection: &Connection, position: &KeyedPosition, rule: Rule) -> Outcome<Option<Stored>> {
    let mut select = connection
        .prepare_cached("SELECT score, depth, line, network FROM remembered WHERE (position, rule) = (?, ?)")?;
    let key = (codes::of_position(position), codes::of_rule(rule));
    Ok(select
        .query_row(key, |row| {
            Ok(Stored {
                score: row.get::<_, i16>(0)?.into(),
                depth: row.get(1)?,
                line: row.get(2)?,
                network: row.get(3)?,
            })
        })
        .optional()?)
}
