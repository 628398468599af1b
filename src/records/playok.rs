//! PlayOK's downloads: tags and numbered moves, with Swap2's choices among them.
//!
//! The tags and the result name the seats, so after a swap the player tagged Black holds White.

use std::collections::HashMap;

use super::{Flaw, Library, ReadError, Score, builder::Builder, sgf};
use crate::rules::{Action, Colour, Opening, Rule};

fn tag(line: &str) -> Option<(String, &str)> {
    let inside = line.trim().strip_prefix('[')?.strip_suffix(']')?;
    let (name, quoted) = inside.trim().split_once(' ')?;
    let value = quoted.trim().strip_prefix('"')?.strip_suffix('"')?;
    Some((name.to_lowercase(), value))
}

pub(super) fn recognises(text: &str) -> bool {
    let top = text.lines().filter(|line| !line.trim().is_empty()).take(8);
    top.take_while(|line| !line.contains("(;")).any(|line| tag(line).is_some())
}

pub(super) fn read(text: &str, library: &mut Library) -> Result<(), ReadError> {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let mut lines = lines.skip_while(|line| tag(line).is_none()).peekable();
    let mut refused = None;
    while lines.peek().is_some() {
        let mut tags = HashMap::new();
        while let Some((name, value)) = lines.peek().copied().and_then(tag) {
            tags.insert(name, value);
            lines.next();
        }
        let mut words = Vec::new();
        while let Some(line) = lines.next_if(|line| tag(line).is_none()) {
            let unnumbered = line.split_whitespace().filter_map(|word| word.rsplit('.').next());
            words.extend(unnumbered.filter(|word| !word.is_empty()).map(str::to_lowercase));
        }
        if let Err(ReadError::Size(size)) = read_game(&tags, &words, library) {
            library.warn(1, Flaw::Size(size.clone()));
            refused = Some(size);
        }
    }
    match refused {
        Some(size) if library.games.is_empty() => Err(ReadError::Size(size)),
        _ => Ok(()),
    }
}

fn read_game(tags: &HashMap<String, &str>, words: &[String], library: &mut Library) -> Result<(), ReadError> {
    let tag = |name: &str| tags.get(name).copied().filter(|value| !["?", "-"].contains(value)).unwrap_or_default();
    let size = tag("gametype").split(',').nth(1).and_then(|size| size.trim().parse().ok());
    let mut builder = Builder::new(size.unwrap_or(15), Rule::Standard, library)?;
    let is_choice = |index: usize| words.get(index).is_some_and(|word| word == "black" || word == "white");
    let first_choice = (0..words.len().min(8)).find(|&index| is_choice(index));
    let adds_two = first_choice.is_some_and(|index| index > 4);
    let mut swapped = false;
    let mut result = None;
    for (index, word) in words.iter().enumerate() {
        match word.as_str() {
            "black" | "white" => {
                // After three stones the second player chooses, and after five the opener.
                swapped = if adds_two { word == "white" } else { word == "black" };
                builder.record.opening = Opening::Swap2;
                builder.play(if swapped { Action::Swap } else { Action::Keep });
            }
            "--" if is_choice(index + 1) || is_choice(index.wrapping_sub(1)) => {}
            "--" => builder.play(Action::Pass),
            "1-0" | "0-1" | "1/2-1/2" | "*" => {
                result = Some(word.as_str());
                break;
            }
            _ => {
                if adds_two && index == 3 {
                    builder.play(Action::AddTwo);
                }
                builder.place(word.parse().ok(), word);
            }
        }
    }
    if result.is_none() {
        builder.warn(Flaw::CutShort);
    }
    let record = &mut builder.record;
    record.rule_is_assumed = record.opening == Opening::Free;
    let details = &mut record.details;
    details.black = tag("black").to_owned();
    details.white = tag("white").to_owned();
    if swapped {
        std::mem::swap(&mut details.black, &mut details.white);
    }
    let event = if tag("event").is_empty() { tag("site") } else { tag("event") };
    details.event = event.to_owned();
    details.date = tag("date").replace('.', "-");
    let by_seat = sgf::result(tag("result")).or_else(|| sgf::result(result?));
    let colour_held = |seat: Colour| if swapped { !seat } else { seat };
    details.result = by_seat.map(|score| Score::from(score.winner.map(colour_held)));
    builder.finish();
    Ok(())
}
