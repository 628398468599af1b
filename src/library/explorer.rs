//! All that the library knows of one position.

use std::collections::BTreeMap;

use super::{
    Database, Exploration, GameSummary, Lookup, NextMove, Position, Results, Search, Value, Worth, WorthSource, books,
    codes,
    error::Outcome,
    finder::{Conditions, SUMMARY, summary},
    values,
};
use crate::rules::{Point, Rule};

const GAMES_LISTED: usize = 50;

/// What one pass over a position's visits finds.
#[derive(Default)]
struct Tally {
    all: Results,
    /// By the next move in the standard orientation.
    by_move: BTreeMap<u16, Results>,
    under_other_rules: usize,
    last_added: Vec<i64>,
}

impl Database {
    pub fn explore(&self, lookup: &Lookup) -> Outcome<Exploration> {
        let _moment = self.snapshot()?;
        self.exploration(lookup, &self.tally(lookup)?)
    }

    /// Whether a book or a remembered value says anything of a position's moves. It reads no games, so it is quick.
    pub fn has_books_or_values(&self, position: &Position, rule: Rule) -> Outcome<bool> {
        let _moment = self.snapshot()?;
        let lookup = Lookup { position: position.clone(), rule, with_other_rules: false, among: None };
        let known = self.exploration(&lookup, &Tally::default())?;
        Ok(!known.next.is_empty() || !known.comments.is_empty())
    }

    fn tally(&self, lookup: &Lookup) -> Outcome<Tally> {
        let mut conditions = Conditions::default();
        let mut wanted = format!("position = {}", codes::of_position(&lookup.position.keyed()));
        if let Some(search) = &lookup.among {
            conditions = Conditions::of(&Search { position: None, ..Search::clone(search) });
            wanted += &format!(" AND EXISTS (SELECT 1 FROM games WHERE id = visits.game AND {})", conditions.sql());
        }
        let mut select = self
            .connection
            .prepare(&format!("SELECT game, next, winner, rule FROM visits WHERE {wanted} ORDER BY game DESC"))?;
        let mut rows = select.query(conditions.values())?;
        let own_rules = [codes::ANY_RULE, codes::of_rule(lookup.rule)];
        let mut tally = Tally::default();
        while let Some(row) = rows.next()? {
            if !own_rules.contains(&row.get(3)?) {
                tally.under_other_rules += 1;
                if !lookup.with_other_rules {
                    continue;
                }
            }
            let winner = codes::winner(row.get(2)?);
            tally.all.count(winner);
            if let Some(next) = row.get(1)? {
                tally.by_move.entry(next).or_default().count(winner);
            }
            if tally.last_added.len() < GAMES_LISTED {
                tally.last_added.push(row.get(0)?);
            }
        }
        Ok(tally)
    }

    fn exploration(&self, lookup: &Lookup, tally: &Tally) -> Outcome<Exploration> {
        let Lookup { position, rule, .. } = lookup;
        let keyed = position.keyed();
        let remembered = self.recall(position, *rule)?;
        let labels = books::labels(&self.connection, &keyed, *rule)?;
        Ok(Exploration {
            results: tally.all,
            under_other_rules: tally.under_other_rules,
            next: self.next_moves(lookup, tally, remembered.as_ref())?,
            games: self.newest_first(&tally.last_added)?,
            comments: books::comments(&self.connection, &keyed, *rule)?,
            labels: labels.into_iter().flat_map(|(code, label)| at_each_twin(position, code, label)).collect(),
            remembered,
        })
    }

    fn newest_first(&self, games: &[i64]) -> Outcome<Vec<GameSummary>> {
        let ids = games.iter().map(i64::to_string).collect::<Vec<_>>().join(", ");
        let mut select = self
            .connection
            .prepare(&format!("SELECT {SUMMARY} FROM games WHERE id IN ({ids}) ORDER BY day DESC, id DESC"))?;
        Ok(select.query_map([], summary)?.collect::<Result<_, _>>()?)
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
            let in_books = books::move_to(&self.connection, &after, lookup.rule)?;
            let as_best = remembered.filter(|value| value.line.first().is_some_and(|best| twins.contains(best)));
            let worths = [
                values::score_and_depth(&self.connection, &after, lookup.rule)?
                    .map(|(score, depth)| by_analysis(Worth::before(score), depth)),
                as_best.map(|value| by_analysis(Worth::of(value.score), value.depth)),
                in_books.first().and_then(|known| Some((known.worth?, WorthSource::Book(known.book.clone())))),
            ];
            // A result that is certain counts for more than a chance, and then our own analysis for more than a book.
            let (worth, worth_source) =
                worths.into_iter().flatten().min_by_key(|(worth, _)| !worth.is_decided()).unzip();
            if results.is_some() || !in_books.is_empty() || worth.is_some() {
                moves.push(NextMove {
                    point,
                    twins: twins[1..].to_vec(),
                    results: results.unwrap_or_default(),
                    books: in_books.into_iter().map(|known| known.book).collect(),
                    worth,
                    worth_source,
                });
            }
        }
        let rank = |next: &NextMove| next.worth.unwrap_or(Worth::Draws).rank();
        moves.sort_by(|a, b| b.results.games.cmp(&a.results.games).then(rank(b).total_cmp(&rank(a))));
        Ok(moves)
    }
}

fn by_analysis(worth: Worth, depth: u32) -> (Worth, WorthSource) {
    (worth, if worth.is_decided() { WorthSource::Proof } else { WorthSource::Search { depth } })
}

fn at_each_twin(position: &Position, standard: u16, label: String) -> Vec<(Point, String)> {
    let keyed = position.keyed();
    let Some(standard) = codes::point(standard).filter(|&point| position.board.contains(point)) else {
        return Vec::new();
    };
    keyed.twins(keyed.own_point(standard)).into_iter().map(|point| (point, label.clone())).collect()
}
