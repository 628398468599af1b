//! RenjuNet's `.rif`: XML with lists of rules, players and tournaments, and then games that refer to them by id.
//!
//! It is read event by event, so only the lists are held beside the games.

use std::collections::HashMap;

use quick_xml::{
    Reader,
    escape::{resolve_predefined_entity, unescape_with},
    events::{BytesStart, Event},
};

use super::{Flaw, GameFile, Limit, NodeId, ReadError, Score, builder::Builder, game_file::BetweenGames, words};
use crate::rules::{Colour, Opening, Point, Rule};

pub(super) fn recognises(text: &str) -> bool {
    let top = &text[..text.floor_char_boundary(4096)];
    top.trim_start().starts_with('<') && top.contains("<database")
}

/// Each is by id.
#[derive(Default)]
struct Lists {
    rules: HashMap<String, (Rule, Opening)>,
    players: HashMap<String, String>,
    tournaments: HashMap<String, Tournament>,
}

struct Tournament {
    name: String,
    date: String,
}

/// A game that is being read.
struct Game {
    attributes: Attributes,
    moves: String,
    info: String,
}

pub(super) fn read(text: &str, game_file: &mut GameFile, between: BetweenGames) -> Result<(), ReadError> {
    let mut reader = Reader::from_str(text);
    let config = reader.config_mut();
    config.allow_dangling_amp = true;
    config.check_end_names = false;
    config.expand_empty_elements = true;
    let mut lists = Lists::default();
    let mut game = None;
    let mut depth = 0_usize;
    let mut content_start = 0;
    loop {
        let event_start = reader.buffer_position() as usize;
        match reader.read_event() {
            Ok(Event::Start(element)) => {
                // The reader keeps the name of each open element.
                depth += 1;
                game_file.check(Limit::Line, depth);
                match element.name().as_ref() {
                    b"game" => {
                        game = Some(Game { attributes: Attributes::of(&element), moves: "".into(), info: "".into() })
                    }
                    b"move" | b"info" => content_start = reader.buffer_position() as usize,
                    _ => lists.add(&element, game_file),
                }
            }
            Ok(Event::End(element)) => {
                depth = depth.saturating_sub(1);
                let mut content = || {
                    let start = std::mem::replace(&mut content_start, event_start);
                    unescape(text.get(start..event_start).unwrap_or_default())
                };
                match (element.name().as_ref(), &mut game) {
                    (b"move", Some(game)) => game.moves = content(),
                    (b"info", Some(game)) => game.info = content(),
                    (b"game", Some(finished)) => {
                        finished.add_to(game_file, &lists)?;
                        game = None;
                        if between(game_file, event_start as f32 / text.len() as f32).is_break() {
                            return Ok(());
                        }
                    }
                    (b"database", _) => return Ok(()),
                    _ => {}
                }
            }
            Ok(Event::Eof) | Err(_) => {
                game_file.warn(1, None, Flaw::CutShort);
                return Ok(());
            }
            Ok(_) => {}
        }
        game_file.refuse_excess()?;
    }
}

/// An entity that is not known stays as it is written.
fn unescape(raw: &str) -> String {
    let entity = |name: &str| match name {
        "copy" => Some("©"),
        "nbsp" => Some(" "),
        _ => resolve_predefined_entity(name),
    };
    let raw = raw.trim();
    if let Some(literal) = raw.strip_prefix("<![CDATA[").and_then(|rest| rest.strip_suffix("]]>")) {
        return literal.to_owned();
    }
    raw.split_inclusive(';').map(|piece| unescape_with(piece, entity).unwrap_or(piece.into())).collect()
}

struct Attributes(Vec<(Vec<u8>, String)>);

impl Attributes {
    fn of(element: &BytesStart) -> Self {
        const MOST: usize = 64;
        let mut attributes = element.html_attributes();
        let pairs = attributes.with_checks(false).take(MOST).flatten();
        Self(pairs.map(|pair| (pair.key.0.to_vec(), unescape(&String::from_utf8_lossy(&pair.value)))).collect())
    }

    /// Empty if it is missing.
    fn get(&self, name: &str) -> &str {
        self.0.iter().find(|(key, _)| key == name.as_bytes()).map_or("", |(_, value)| value)
    }
}

impl Lists {
    fn add(&mut self, element: &BytesStart, game_file: &mut GameFile) {
        let attributes = Attributes::of(element);
        let id = attributes.get("id").to_owned();
        let name = attributes.get("name");
        match element.name().as_ref() {
            b"rule" => {
                let (rule, opening) = words::rules(name);
                let is_gomoku = name.to_lowercase().contains("gomoku");
                let usual = if is_gomoku { Rule::Standard } else { Rule::Renju };
                // "Gomoku - Free" has a free opening, and no overlines.
                let rule = rule.filter(|_| !is_gomoku || name.to_lowercase().contains("style")).unwrap_or(usual);
                self.rules.insert(id, (rule, opening));
            }
            b"player" => {
                let shown = match attributes.get("native_name") {
                    "" => format!("{name} {}", attributes.get("surname")).trim().to_owned(),
                    native => native.to_owned(),
                };
                self.players.insert(id, shown);
            }
            b"tournament" => {
                let by_month = format!("{}-{}", attributes.get("year"), attributes.get("month"));
                let date = words::iso_date(attributes.get("start")).or_else(|| words::iso_date(&by_month));
                self.tournaments.insert(id, Tournament { name: name.to_owned(), date: date.unwrap_or_default() });
            }
            _ => return,
        }
        game_file.count_notes(1);
    }
}

impl Game {
    fn add_to(&self, game_file: &mut GameFile, lists: &Lists) -> Result<(), ReadError> {
        let mut builder = Builder::new(15, Rule::Renju, game_file)?;
        self.describe(&mut builder, lists);
        for word in self.moves.split_whitespace() {
            if builder.moves() == 4 {
                self.label_rejected_fifths(&mut builder);
            }
            builder.place(word.parse().ok(), word);
        }
        if !self.info.is_empty() {
            builder.record.notes_mut(NodeId::ROOT).comment.clone_from(&self.info);
        }
        builder.finish();
        Ok(())
    }

    fn describe(&self, builder: &mut Builder, lists: &Lists) {
        let get = |name| self.attributes.get(name);
        let record = &mut builder.record;
        if let Some(&(rule, opening)) = lists.rules.get(get("rule")) {
            record.rule = rule;
            record.rule_is_assumed = false;
            record.opening = opening;
        }
        let details = &mut record.details;
        details.black = lists.players.get(get("black")).cloned().unwrap_or_default();
        details.white = lists.players.get(get("white")).cloned().unwrap_or_default();
        if let Some(tournament) = lists.tournaments.get(get("tournament")) {
            details.event.clone_from(&tournament.name);
            details.date.clone_from(&tournament.date);
        }
        details.result = match get("bresult") {
            "1" | "1.0" => Some(Score::from(Some(Colour::Black))),
            "0" | "0.0" => Some(Score::from(Some(Colour::White))),
            "0.5" => Some(Score::from(None)),
            _ => None,
        };
        for (attribute, property) in [("round", "RO"), ("swap", "SW")] {
            if !get(attribute).is_empty() {
                builder.add_property(property, vec![get(attribute).to_owned()]);
            }
        }
    }

    fn label_rejected_fifths(&self, builder: &mut Builder) {
        let names = self.attributes.get("alt").split([',', ' ']);
        for (point, letter) in names.filter_map(|name| name.parse::<Point>().ok()).zip('A'..='Z') {
            builder.add_label(point, letter.to_string());
        }
    }
}
