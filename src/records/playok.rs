//! PlayOK's downloads: tags and numbered moves, with Swap2's choices among them.
//!
//! The tags and the result name the seats, so after a swap the player tagged Black holds White.

use std::collections::HashMap;

use super::{Flaw, Library, ReadError, Score, builder::Builder, sgf};
use crate::rules::{Action, Opening, Rule};

fn tag(line: &str) -> Option<(String, &str)> {
    let (name, value) = line.trim().strip_prefix('[')?.strip_suffix(']')?.trim().split_once(' ')?;
    Some((name.to_lowercase(), value.trim().strip_prefix('"')?.strip_suffix('"')?))
}

pub(super) fn recognises(text: &str) -> bool {
    let top = text.lines().filter(|line| !line.trim().is_empty()).take(8);
    top.take_while(|line| !line.contains("(;")).any(|line| tag(line).is_some())
}

pub(super) fn read(text: &str, library: &mut Library) -> Result<(), ReadError> {
    let mut lines =
        text.lines().filter(|line| !line.trim().is_empty()).skip_while(|line| tag(line).is_none()).peekable();
    let mut refused = None;
    while lines.peek().is_some() {
        let tags: HashMap<_, _> =
            std::iter::from_fn(|| lines.next_if(|line| tag(line).is_some()).and_then(tag)).collect();
        let body = std::iter::from_fn(|| lines.next_if(|line| tag(line).is_none()));
        let words = body.flat_map(str::split_whitespace).filter_map(|word| word.rsplit('.').next());
        let words: Vec<String> = words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect();
        if let Err(ReadError::Size(size)) = read_game(&tags, &words, library) {
            library.warn(1, Flaw::Size(size.clone()));
            refused = Some(size);
        }
    }
    refused.filter(|_| library.games.is_empty()).map_or(Ok(()), |size| Err(ReadError::Size(size)))
}

fn read_game(tags: &HashMap<String, &str>, words: &[String], library: &mut Library) -> Result<(), ReadError> {
    let tag = |name: &str| tags.get(name).copied().filter(|value| !["?", "-"].contains(value)).unwrap_or_default();
    let size = tag("gametype").split(',').nth(1).and_then(|size| size.trim().parse().ok());
    let mut builder = Builder::new(size.unwrap_or(15), Rule::Standard, library)?;
    let is_choice = |index: usize| words.get(index).is_some_and(|word| word == "black" || word == "white");
    let adds_two = (0..words.len().min(8)).find(|&index| is_choice(index)).is_some_and(|index| index > 4);
    let (mut swapped, mut result) = (false, None);
    for (index, word) in words.iter().enumerate() {
        match word.as_str() {
            "black" | "white" => {
                // After three stones the second player chooses, and after five the opener.
                swapped = (word == "black") != adds_two;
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
    let seats = if swapped { ["white", "black"] } else { ["black", "white"] };
    [details.black, details.white] = seats.map(|seat| tag(seat).to_owned());
    details.event =
        [tag("event"), tag("site")].into_iter().find(|name| !name.is_empty()).unwrap_or_default().to_owned();
    details.date = tag("date").replace('.', "-");
    let by_seat = sgf::result(tag("result")).or_else(|| sgf::result(result?));
    details.result = by_seat.map(|score| Score::from(score.winner.map(|seat| if swapped { !seat } else { seat })));
    builder.finish();
    Ok(())
}
