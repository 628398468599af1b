//! `tengen-cli library find`: from its flags to a search.

use std::io::Write;

use clap::ValueEnum;

use super::{found::Findings, opened::with_library};
use crate::{
    app::{Cause, Language},
    cli::outcome::Outcome,
    library::{Database, Lookup, Order, Position, RoughDate, Search, WantedResult},
    records::read_opening,
    rules::{Board, Colour, RenjuOpening, Rule},
    text::Text,
};

const USUAL_SIZE: u8 = 15;
/// With no rule given, the books and the values are those of the first of these that has any.
const RULES_OF_BOOKS: [Rule; 4] = [Rule::Renju, Rule::Freestyle, Rule::Standard, Rule::Caro];

/// Find games, and show the moves that were played next
#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    /// Games that reach this position by any order and symmetry, as in h8h9j10
    #[arg(long)]
    moves: Option<String>,
    /// The board's width, from 5 to 25 [default with --moves: 15]
    #[arg(long, allow_negative_numbers = true)]
    size: Option<i64>,
    /// Any part of a player's name
    #[arg(long, value_name = "TEXT")]
    player: Option<String>,
    /// The colour that this player had
    #[arg(long, alias = "color", requires = "player")]
    colour: Option<Colour>,
    /// Who won; `won` and `lost` are about --player
    #[arg(long, requires_ifs = [("won", "player"), ("lost", "player")])]
    result: Option<ResultFlag>,
    /// freestyle, standard, renju or caro
    #[arg(long)]
    rule: Option<Rule>,
    /// One of renju's 26 openings, as Kagetsu, 花月, D4 or I7
    #[arg(long, value_name = "NAME")]
    opening: Option<String>,
    /// Any part of the event's name
    #[arg(long, value_name = "TEXT")]
    event: Option<String>,
    /// The first year, month or day, as 2019, 2019-08 or 2019-08-03
    #[arg(long, value_name = "DATE")]
    from: Option<RoughDate>,
    /// The last one
    #[arg(long, value_name = "DATE")]
    until: Option<RoughDate>,
    /// Only your own games
    #[arg(long)]
    mine: bool,
    /// The order of the games; the newest come first unless this is given
    #[arg(long)]
    sort: Option<OrderFlag>,
    /// Turn the order round
    #[arg(long)]
    reverse: bool,
    /// How many games to list [default: 20, or 1000 with --json]
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum ResultFlag {
    Black,
    White,
    Draw,
    Won,
    Lost,
}

#[derive(Clone, Copy, ValueEnum)]
enum OrderFlag {
    Date,
    Black,
    White,
    Event,
    Opening,
    Result,
    Length,
}

impl Arguments {
    pub fn run(&self, out: &mut impl Write) -> Outcome {
        let position = self.position()?;
        let search = self.search(&position)?;
        let limit = self.limit.unwrap_or(if self.json { 1000 } else { 20 });
        let findings = with_library(|database| {
            let found = database.find(&search, 0..limit)?;
            let mut games = Vec::new();
            for summary in found.games {
                let moves = database.game(summary.id)?.map(|record| record.moves()).unwrap_or_default();
                games.push((summary, moves));
            }
            let rule = match self.rule {
                Some(rule) => rule,
                None => rule_of_books(database, &position)?,
            };
            let lookup =
                Lookup { position: position.clone(), rule, with_other_rules: true, among: Some(Box::new(search)) };
            let exploration = database.explore(&lookup)?;
            Ok(Findings { position, count: found.count, games, rule, exploration })
        })?;
        if self.json { findings.print_json(out) } else { findings.print_text(out) }
    }

    fn position(&self) -> Outcome<Position> {
        let size = self.size.map_or(Ok(USUAL_SIZE), Board::check_size)?;
        let text = self.moves.as_deref().unwrap_or_default();
        let moves =
            read_opening(text, size).ok_or_else(|| format!("`{text}` is not a list of moves such as h8h9j10"))?;
        Ok(Position::after(&moves, size)?)
    }

    fn search(&self, position: &Position) -> Outcome<Search> {
        let is_by_position = self.moves.is_some() || self.size.is_some();
        Ok(Search {
            player: self.player.clone().unwrap_or_default(),
            colour: self.colour,
            result: self.result.map(WantedResult::from),
            rule: self.rule,
            with_unstated_rule: false,
            opening: self.opening.as_deref().map(opening_named).transpose()?,
            event: self.event.clone().unwrap_or_default(),
            from: self.from.clone(),
            until: self.until.clone(),
            position: is_by_position.then(|| position.clone()),
            only_own: self.mine,
            order: self.sort.map(Order::from).unwrap_or_default(),
            is_descending: self.sort.is_none() != self.reverse,
        })
    }
}

fn rule_of_books(database: &Database, position: &Position) -> Result<Rule, Cause> {
    for rule in RULES_OF_BOOKS {
        if database.has_books_or_values(position, rule)? {
            return Ok(rule);
        }
    }
    Ok(RULES_OF_BOOKS[0])
}

fn opening_named(wanted: &str) -> Outcome<RenjuOpening> {
    let is_named = |opening: &RenjuOpening| {
        let code = format!("{}{}", if opening.direct { 'D' } else { 'I' }, opening.number);
        let names = Language::ALL.into_iter().map(|language| Text::of(language).opening_name(*opening));
        names.chain([code]).any(|name| name.eq_ignore_ascii_case(wanted.trim()))
    };
    let unknown =
        || format!("`{wanted}` is not one of the 26 openings: give a name such as Kagetsu, or D1 to D13 or I1 to I13");
    Ok(RenjuOpening::all().find(is_named).ok_or_else(unknown)?)
}

impl From<ResultFlag> for WantedResult {
    fn from(flag: ResultFlag) -> Self {
        match flag {
            ResultFlag::Black => Self::BlackWon,
            ResultFlag::White => Self::WhiteWon,
            ResultFlag::Draw => Self::Drawn,
            ResultFlag::Won => Self::PlayerWon,
            ResultFlag::Lost => Self::PlayerLost,
        }
    }
}

impl From<OrderFlag> for Order {
    fn from(flag: OrderFlag) -> Self {
        match flag {
            OrderFlag::Date => Self::Date,
            OrderFlag::Black => Self::Black,
            OrderFlag::White => Self::White,
            OrderFlag::Event => Self::Event,
            OrderFlag::Opening => Self::Opening,
            OrderFlag::Result => Self::Result,
            OrderFlag::Length => Self::Length,
        }
    }
}
