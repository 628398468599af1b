//! All that the library knows of one position.

use std::collections::BTreeMap;

use super::{
    Database, Exploration, GameSummary, Lookup, NextMove, Position, Results, Search, Value, Worth, books, codes,
    error::Outcome,
    finder::{Conditions, SUMMARY, summary},
    values,
};
use crate::rules::Point;

const GAMES_LISTED: u32 = 50;
/// The visits that count, given the position, whether all rules do, and otherwise two that do.
const VISITS: &str = "position = ?1 AND (?2 OR visits.rule IN (?3, ?4))";

/// The results of some games, in all and by their next move in the standard orientation.
#[derive(Default)]
struct Tally {
    all: Results,
    by_move: BTreeMap<u16, Results>,
}

impl Tally {
    /// Each row has a next move and a winner.
    fn of(mut rows: rusqlite::Rows) -> Outcome<Self> {
        let mut tally = Self::default();
        while let Some(row) = rows.next()? {
            let winner = codes::winner(row.get(1)?);
            tally.all.count(winner);
            if let Some(next) = row.get(0)? {
                tally.by_move.entry(next).or_default().count(winner);
            }
        }
        Ok(tally)
    }
}

impl Database {
    pub fn explore(&self, lookup: &Lookup) -> Outcome<Exploration> {
        let _moment = self.snapshot()?;
        let mut select = self.connection.prepare_cached(&format!("SELECT next, winner FROM visits WHERE {VISITS}"))?;
        let tally = Tally::of(select.query(visits_of(lookup))?)?;
        Ok(Exploration { games: self.latest_games(lookup)?, ..self.exploration(lookup, &tally)? })
    }

    /// The same for only the games that a search finds, which it does not list.
    pub fn explore_among(&self, lookup: &Lookup, search: &Search) -> Outcome<Exploration> {
        let _moment = self.snapshot()?;
        let conditions = Conditions::of(&Search { position: None, ..search.clone() });
        let mut select = self.connection.prepare(&format!(
            "SELECT next, winner FROM visits WHERE position = {} AND game IN (SELECT id FROM games WHERE {})",
            codes::of_position(&lookup.position.keyed()),
            conditions.sql()
        ))?;
        let tally = Tally::of(select.query(conditions.values())?)?;
        self.exploration(lookup, &tally)
    }

    fn exploration(&self, lookup: &Lookup, tally: &Tally) -> Outcome<Exploration> {
        let Lookup { position, rule, .. } = lookup;
        let keyed = position.keyed();
        let remembered = self.recall(position, *rule)?;
        let labels = books::labels(&self.connection, &keyed, *rule)?;
        Ok(Exploration {
            results: tally.all,
            next: self.next_moves(lookup, tally, remembered.as_ref())?,
            games: Vec::new(),
            comments: books::comments(&self.connection, &keyed, *rule)?,
            labels: labels.into_iter().flat_map(|(code, label)| at_each_twin(position, code, label)).collect(),
            remembered,
        })
    }

    fn latest_games(&self, lookup: &Lookup) -> Outcome<Vec<GameSummary>> {
        let mut select = self.connection.prepare_cached(&format!(
            "SELECT {SUMMARY} FROM visits CROSS JOIN games ON id = game WHERE {VISITS} ORDER BY game DESC LIMIT {GAMES_LISTED}"
        ))?;
        Ok(select.query_map(visits_of(lookup), summary)?.collect::<Result<_, _>>()?)
    }

    fn next_moves(&self, lookup: &Lookup, tally: &Tally, remembered: Option<&Value>) -> Outcome<Vec<NextMove>> {
        let keyed = lookup.position.keyed();
        let mut moves = Vec::new();
        for point in lookup.position.board.vacant() {
            let twins = keyed.twins(point);
            if twins[0] != point {
                continue;
            }
            let after = keyed.after(point);
            let results = tally.by_move.get(&codes::of_point(keyed.standard_point(point))).copied();
            let in_book = books::move_to(&self.connection, &after, lookup.rule)?;
            let as_best = remembered.filter(|value| value.line.first().is_some_and(|best| twins.contains(best)));
            let worths = [
                values::score_of(&self.connection, &after, lookup.rule)?.map(Worth::before),
                as_best.map(|value| Worth::of(value.score)),
                in_book.as_ref().and_then(|known| known.worth),
            ];
            // A result that is certain counts for more than a chance, and then our own analysis for more than a book.
            let worth = worths.into_iter().flatten().min_by_key(|worth| !worth.is_decided());
            if results.is_some() || in_book.is_some() || worth.is_some() {
                let results = results.unwrap_or_default();
                moves.push(NextMove {
                    point,
                    twins: twins[1..].to_vec(),
                    results,
                    is_in_book: in_book.is_some(),
                    worth,
                });
            }
        }
        let rank = |next: &NextMove| next.worth.unwrap_or(Worth::Draws).rank();
        moves.sort_by(|a, b| b.results.games.cmp(&a.results.games).then(rank(b).total_cmp(&rank(a))));
        Ok(moves)
    }
}

/// The values for [`VISITS`].
fn visits_of(lookup: &Lookup) -> (i64, bool, u8, u8) {
    (
        codes::of_position(&lookup.position.keyed()),
        lookup.with_other_rules,
        codes::ANY_RULE,
        codes::of_rule(lookup.rule),
    )
}

fn at_each_twin(position: &Position, standard: u16, label: String) -> Vec<(Point, String)> {
    let keyed = position.keyed();
    let Some(standard) = codes::point(standard).filter(|&point| position.board.contains(point)) else {
        return Vec::new();
    };
    keyed.twins(keyed.own_point(standard)).into_iter().map(|point| (point, label.clone())).collect()
}
