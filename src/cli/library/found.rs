//! Prints what `tengen-cli library find` has found.

use std::io::Write;

use serde_json::{Value, json};

use super::opened::counted;
use crate::{
    app::Language,
    cli::{
        json::{escaped, if_known, winner_name},
        outcome::{Outcome, printable},
    },
    library::{Exploration, GameSummary, NextMove, Position, Worth},
    rules::{Colour, Point, Rule},
    text::{Text, percent},
};

pub(super) struct Findings {
    pub position: Position,
    pub count: usize,
    /// Each with its main line.
    pub games: Vec<(GameSummary, Vec<Point>)>,
    /// The one that the books and the values are for.
    pub rule: Rule,
    pub exploration: Exploration,
}

impl Findings {
    pub fn print_json(&self, out: &mut impl Write) -> Outcome {
        let next = &self.exploration.next;
        let played = next.iter().filter(|next| next.results.games > 0).map(played_json);
        let known =
            next.iter().filter(|next| !next.books.is_empty() || next.worth.is_some()).map(|next| self.book_json(next));
        let comments =
            self.exploration.comments.iter().map(|comment| json!({ "book": comment.book, "text": comment.text }));
        let all = json!({
            "count": self.count,
            "next": Value::from_iter(played),
            "games": Value::from_iter(self.games.iter().map(|(game, moves)| game_json(game, moves))),
            "book": { "rule": self.rule.to_string(), "moves": Value::from_iter(known), "comments": Value::from_iter(comments) },
        });
        Ok(writeln!(out, "{}", escaped(&all))?)
    }

    fn book_json(&self, next: &NextMove) -> Value {
        let (verdict, moves, chance) = match next.worth {
            Some(Worth::Wins(moves)) => (Some("wins"), moves, None),
            Some(Worth::Loses(moves)) => (Some("loses"), moves, None),
            Some(Worth::Draws) => (Some("draws"), None, None),
            Some(Worth::Chance(chance)) => (None, None, Some(f64::from(percent(chance)) / 100.0)),
            None => (None, None, None),
        };
        json!({ "move": next.point, "twins": next.twins, "label": self.label(next.point), "verdict": verdict, "in": moves, "chance": chance })
    }

    fn label(&self, point: Point) -> Option<&str> {
        self.exploration.labels.iter().find(|(at, _)| *at == point).map(|(_, label)| label.as_str())
    }

    pub fn print_text(&self, out: &mut impl Write) -> Outcome {
        let next = &self.exploration.next;
        let mark = |point: Point| next.iter().any(|next| next.point == point).then_some('*');
        writeln!(out, "{}\n", self.position.board.drawing(mark))?;
        writeln!(out, "{}.", counted(self.count, "game"))?;
        for comment in &self.exploration.comments {
            writeln!(out, "{}", printable(&format!("{}: {}", comment.book, comment.text)))?;
        }
        if !next.is_empty() {
            writeln!(out, "\nNext   Games   Black   White   Draws   Score  Book ({})", self.rule)?;
        }
        for next in next {
            writeln!(out, "{}", self.move_row(next).trim_end())?;
        }
        if !self.games.is_empty() {
            writeln!(out)?;
        }
        for (game, _) in &self.games {
            writeln!(out, "{}", printable(game_row(game).trim_end()))?;
        }
        if self.count > self.games.len() {
            writeln!(out, "and {} more; --limit lists more of them", self.count - self.games.len())?;
        }
        Ok(())
    }

    /// The score is that of the side to move.
    fn move_row(&self, next: &NextMove) -> String {
        let results = next.results;
        let counts =
            [results.games, results.black, results.white, results.draws].map(|count| format!("{count:8}")).concat();
        let score =
            results.score(self.position.to_move).map(|score| format!("{}%", percent(score))).unwrap_or_default();
        let label = self.label(next.point).map(|label| format!("“{}”", printable(label)));
        let book: Vec<String> = [next.worth.map(worth_in_words), label].into_iter().flatten().collect();
        format!("{:4}{counts}{score:>8}  {}", next.point, book.join(" "))
    }
}

fn played_json(next: &NextMove) -> Value {
    let results = next.results;
    json!({ "move": next.point, "twins": next.twins, "games": results.games, "black": results.black, "white": results.white, "draws": results.draws })
}

fn game_json(game: &GameSummary, moves: &[Point]) -> Value {
    json!({
        "black": if_known(&game.black),
        "white": if_known(&game.white),
        "event": if_known(&game.event),
        "date": if_known(&game.date),
        "winner": game.winner.map(winner_name),
        "rule": game.rule.to_string(),
        "size": game.size,
        "opening": opening_name(game),
        "moves": moves,
        "own": game.is_own,
    })
}

fn opening_name(game: &GameSummary) -> Option<String> {
    game.opening.map(|opening| Text::of(Language::ENGLISH).opening_name(opening))
}

fn game_row(game: &GameSummary) -> String {
    let result = match game.winner {
        Some(Some(Colour::Black)) => "1-0",
        Some(Some(Colour::White)) => "0-1",
        Some(None) => "½-½",
        None => "",
    };
    let [black, white] = [&game.black, &game.white].map(|name| if name.is_empty() { "?" } else { name });
    let opening = opening_name(game).unwrap_or_default();
    format!("{:10}  {result:3} {:>4} moves  {opening:9}  {black} – {white}  {}", game.date, game.moves, game.event)
}

fn worth_in_words(worth: Worth) -> String {
    match worth {
        Worth::Wins(Some(moves)) => format!("wins in {moves}"),
        Worth::Wins(None) => "wins".into(),
        Worth::Loses(Some(moves)) => format!("loses in {moves}"),
        Worth::Loses(None) => "loses".into(),
        Worth::Draws => "draws".into(),
        Worth::Chance(chance) => format!("{}%", percent(chance)),
    }
}
