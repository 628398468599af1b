//! PlayOK's downloads: tags and numbered moves, with the choices of Swap2 or of renju's RIF rule among them.
//!
//! The tags and the result name the seats, so after a swap the player tagged Black holds White.

use std::collections::HashMap;

use super::{Flaw, GameFile, Limit, ReadError, Score, builder::Builder, words};
use crate::rules::{Action, Colour, Opening, Rule};

/// A turn in which the player puts no stone down.
const NO_STONE: &str = "--";
const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];
const TAGS: [&str; 8] = ["event", "site", "date", "black", "white", "result", "gametype", "rule"];

fn tag(line: &str) -> Option<(String, &str)> {
    let inside = line.trim().strip_prefix('[')?.strip_suffix(']')?;
    let (name, quoted) = inside.trim().split_once(' ')?;
    let value = quoted.trim().strip_prefix('"')?.strip_suffix('"')?;
    Some((name.to_lowercase(), value))
}

/// Tags from anywhere else are left to the reader of typed text.
pub(super) fn recognises(text: &str) -> bool {
    let top = || text.lines().filter(|line| !line.trim().is_empty()).take(20).take_while(|line| !line.contains("(;"));
    let is_own = |(name, value): (String, &str)| {
        let value = value.to_lowercase();
        name == "gametype" || (name == "site" && (value.contains("playok") || value.contains("kurnik")))
    };
    let body = top().skip_while(|line| tag(line).is_none()).filter(|line| tag(line).is_none());
    // A colour is chosen after three stones or five.
    let choice = unnumbered(body).take(8).position(|word| is_choice(&word));
    top().filter_map(tag).any(is_own) || choice.is_some_and(|index| index >= 3)
}

/// The words of some lines, in lower case and without the numbers of moves.
fn unnumbered<'a>(lines: impl Iterator<Item = &'a str>) -> impl Iterator<Item = String> {
    let words = lines.flat_map(str::split_whitespace).filter_map(|word| word.rsplit('.').next());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase)
}

pub(super) fn read(text: &str, game_file: &mut GameFile) -> Result<(), ReadError> {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let mut lines = lines.skip_while(|line| tag(line).is_none()).peekable();
    while lines.peek().is_some() {
        let mut tags = HashMap::new();
        while let Some((name, value)) = lines.peek().copied().and_then(tag) {
            if TAGS.contains(&name.as_str()) {
                tags.insert(name, value);
            }
            lines.next();
        }
        let body = std::iter::from_fn(|| lines.next_if(|line| tag(line).is_none()));
        let words: Vec<String> = unnumbered(body).take(Limit::Line.most() + 1).collect();
        game_file.check(Limit::Line, words.len());
        match read_game(&tags, &words, game_file) {
            Err(ReadError::Size(size)) => game_file.warn(1, None, Flaw::Size(size)),
            other => other?,
        }
        game_file.refuse_excess()?;
    }
    Ok(())
}

fn read_game(tags: &HashMap<String, &str>, words: &[String], game_file: &mut GameFile) -> Result<(), ReadError> {
    let tag = |name: &str| tags.get(name).copied().filter(|value| !["?", "-"].contains(value)).unwrap_or_default();
    let size = tag("gametype").split(',').nth(1).and_then(|size| size.trim().parse().ok());
    let mut builder = Builder::new(size.unwrap_or(15), Rule::Standard, game_file)?;
    let end = words.iter().position(|word| RESULTS.contains(&word.as_str()));
    let turns = &words[..end.unwrap_or(words.len())];
    let is_renju = [1, 3].iter().all(|&index| turns.get(index).is_some_and(|word| word == NO_STONE));
    let swapped = if is_renju { play_renju(turns, &mut builder) } else { play_gomoku(turns, &mut builder) };
    if end.is_none() {
        builder.warn(Flaw::CutShort);
    }
    let record = &mut builder.record;
    record.rule_is_assumed = record.opening == Opening::Free;
    if let (Some(rule), _) = words::rules(tag("rule")) {
        record.rule = rule;
        record.rule_is_assumed = false;
    }
    let details = &mut record.details;
    details.black = tag("black").to_owned();
    details.white = tag("white").to_owned();
    if swapped {
        std::mem::swap(&mut details.black, &mut details.white);
    }
    let event = if tag("event").is_empty() { tag("site") } else { tag("event") };
    details.event = event.to_owned();
    details.date = tag("date").replace('.', "-");
    let by_seat = words::result(tag("result")).or_else(|| words::result(&words[end?]));
    let colour_held = |seat: Colour| if swapped { !seat } else { seat };
    details.result = by_seat.map(|score| Score::from(score.winner.map(colour_held)));
    builder.finish();
    Ok(())
}

fn is_choice(word: &str) -> bool {
    word == "black" || word == "white"
}

/// It says whether the players swapped.
fn play_gomoku(turns: &[String], builder: &mut Builder) -> bool {
    let is_choice_at = |index: usize| turns.get(index).is_some_and(|word| is_choice(word));
    let adds_two = (0..8).find(|&index| is_choice_at(index)).is_some_and(|index| index > 4);
    let mut swapped = false;
    for (index, word) in turns.iter().enumerate() {
        if is_choice(word) {
            // After three stones the second player chooses, and after five the opener.
            swapped = if adds_two { word == "white" } else { word == "black" };
            builder.record.opening = Opening::Swap2;
            builder.play(if swapped { Action::Swap } else { Action::Keep });
        } else if word != NO_STONE {
            if adds_two && index == 3 {
                builder.play(Action::AddTwo);
            }
            builder.place(word.parse().ok(), word);
        } else if !is_choice_at(index + 1) && !is_choice_at(index.wrapping_sub(1)) {
            builder.play(Action::Pass);
        }
    }
    swapped
}

/// Three stones, the second player's colour, move 4, two fifth moves, the one that is kept, and the rest.
fn play_renju(turns: &[String], builder: &mut Builder) -> bool {
    builder.record.rule = Rule::Renju;
    builder.record.opening = Opening::Rif;
    let mut swapped = false;
    let mut offers = 0;
    for word in turns.iter().filter(|word| *word != NO_STONE) {
        match word.parse() {
            Err(_) if is_choice(word) => {
                swapped = word == "black";
                builder.play(if swapped { Action::Swap } else { Action::Keep });
            }
            Ok(point) if builder.moves() == 4 && offers < 2 => {
                offers += 1;
                builder.play(Action::Offer(point));
            }
            point => builder.place(point.ok(), word),
        }
    }
    swapped
}
