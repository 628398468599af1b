//! Finding games by their details and by position.

use std::ops::Range;

use rusqlite::{Params, Row, params_from_iter};

use super::{Database, Found, GameId, GameSummary, Order, Search, WantedResult, codes, error::Outcome};
use crate::rules::Colour;

/// The columns that [`summary`] reads.
pub(super) const SUMMARY: &str =
    "games.id, black, white, event, date, day, games.winner, games.rule, size, opening, moves,
    EXISTS (SELECT 1 FROM records JOIN files ON files.id = file WHERE records.game = games.id AND collection IS NULL)";
pub(super) const OWN_GAMES: &str =
    "SELECT game FROM files CROSS JOIN records ON file = files.id WHERE collection IS NULL";
/// SQLite refuses an expression that is nested very deeply.
const MOST_WORDS: usize = 20;

pub(super) fn summary(row: &Row) -> rusqlite::Result<GameSummary> {
    let day: String = row.get(5)?;
    Ok(GameSummary {
        id: GameId(row.get(0)?),
        black: row.get(1)?,
        white: row.get(2)?,
        event: row.get(3)?,
        date: if day.is_empty() { row.get(4)? } else { day },
        winner: codes::winner(row.get(6)?),
        rule: codes::rule(row.get(7)?),
        size: row.get(8)?,
        opening: row.get::<_, Option<u8>>(9)?.and_then(codes::opening),
        moves: row.get::<_, u32>(10)? as usize,
        is_own: row.get(11)?,
    })
}

impl Database {
    /// `range` picks a page of the games, in the search's order.
    pub fn find(&self, search: &Search, range: Range<usize>) -> Outcome<Found> {
        let _moment = self.snapshot()?;
        let conditions = Conditions::of(search);
        let matching = format!("FROM games WHERE {}", conditions.sql());
        let count: u32 =
            self.connection.query_row(&format!("SELECT count(*) {matching}"), conditions.values(), |row| row.get(0))?;
        let count = count as usize;
        let start = range.start.min(count);
        let length = range.end.min(count).saturating_sub(start);
        let order = ordering(search);
        // Sorting only the ids is much quicker than sorting whole rows.
        let page = format!("SELECT id {matching} ORDER BY {order} LIMIT {length} OFFSET {start}");
        let mut select =
            self.connection.prepare(&format!("SELECT {SUMMARY} FROM games WHERE id IN ({page}) ORDER BY {order}"))?;
        let games = select.query_map(conditions.values(), summary)?.collect::<Result<_, _>>()?;
        Ok(Found { count, games })
    }
}

/// What is not known comes last, either way.
fn ordering(search: &Search) -> String {
    let column = match search.order {
        Order::Date => "nullif(day, '')",
        Order::Black => "nullif(black_lower, '')",
        Order::White => "nullif(white_lower, '')",
        Order::Event => "nullif(event_lower, '')",
        Order::Opening => "opening",
        Order::Result => "nullif(winner, 0)",
        Order::Length => "moves",
    };
    let direction = if search.is_descending { "DESC" } else { "ASC" };
    format!("{column} {direction} NULLS LAST, id {direction}")
}

/// A search as SQL about the table `games`. The player's text goes in only as bound values.
#[derive(Default)]
pub(super) struct Conditions {
    clauses: Vec<String>,
    texts: Vec<String>,
}

impl Conditions {
    pub fn of(search: &Search) -> Self {
        let mut conditions = Self::default();
        conditions.add_player_and_result(search);
        let event = conditions.has_words("event_lower", &search.event);
        conditions.clauses.push(event);
        // Only the visits know whether a game's file named its rule.
        let mut of_visits = String::new();
        match search.rule.map(codes::of_rule) {
            Some(rule) if search.with_unstated_rule && search.position.is_some() => {
                of_visits = format!(" AND visits.rule IN ({rule}, {})", codes::ANY_RULE);
            }
            Some(rule) => conditions.clauses.push(format!("rule = {rule}")),
            None => {}
        }
        if let Some(opening) = search.opening {
            conditions.clauses.push(format!("opening = {}", codes::of_opening(opening)));
        }
        for (limit, comparison) in [(&search.from, ">="), (&search.until, "<=")] {
            let Some(limit) = limit else { continue };
            // A game of 2019 may be of August 2019, so the two are compared as far as both go.
            let limit = conditions.bind(limit.0.clone());
            let clause =
                format!("day != '' AND substr(day, 1, length({limit})) {comparison} substr({limit}, 1, length(day))");
            conditions.clauses.push(clause);
        }
        if let Some(position) = &search.position {
            let key = codes::of_position(&position.keyed());
            conditions.clauses.push(format!("id IN (SELECT game FROM visits WHERE position = {key}{of_visits})"));
        }
        if search.only_own {
            conditions.clauses.push(format!("id IN ({OWN_GAMES})"));
        }
        conditions
    }

    pub fn sql(&self) -> String {
        self.clauses.join(" AND ")
    }

    pub fn values(&self) -> impl Params {
        params_from_iter(&self.texts)
    }

    fn add_player_and_result(&mut self, search: &Search) {
        let mut ways = Vec::new();
        for colour in Colour::BOTH.into_iter().filter(|&colour| search.colour.is_none_or(|wanted| wanted == colour)) {
            let column = if colour == Colour::Black { "black_lower" } else { "white_lower" };
            let mut way = self.has_words(column, &search.player);
            if let Some(result) = search.result {
                let winner = match result {
                    WantedResult::BlackWon => Some(Colour::Black),
                    WantedResult::WhiteWon => Some(Colour::White),
                    WantedResult::Drawn => None,
                    WantedResult::PlayerWon => Some(colour),
                    WantedResult::PlayerLost => Some(!colour),
                };
                way += &format!(" AND winner = {}", codes::of_winner(Some(winner)));
            }
            ways.push(way);
        }
        self.clauses.push(format!("({})", ways.join(" OR ")));
    }

    /// The words may come in any order, as a name and a surname do.
    fn has_words(&mut self, column: &str, text: &str) -> String {
        let mut tests = vec!["TRUE".to_owned()];
        for word in text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty()).take(MOST_WORDS)
        {
            tests.push(format!("instr({column}, {})", self.bind(word.to_lowercase())));
        }
        tests.join(" AND ")
    }

    /// It gives the name by which SQL refers to the text.
    fn bind(&mut self, text: String) -> String {
        self.texts.push(text);
        format!("?{}", self.texts.len())
    }
}
