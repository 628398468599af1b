//! The Chinese Computer Games Championship: `{[C5][first][second][result][date place][event];B(H,8);W(H,9)…}`.

use super::{Flaw, GameFile, ReadError, Step, builder::Builder, words};
use crate::rules::{Action, Colour, Rule};

/// What follows the opening brace of each game.
fn games(text: &str) -> impl Iterator<Item = &str> {
    let is_game = |rest: &&str| rest.trim_start().get(..4).is_some_and(|kind| kind.eq_ignore_ascii_case("[C5]"));
    text.split('{').skip(1).filter(is_game)
}

pub(super) fn recognises(text: &str) -> bool {
    games(text).next().is_some()
}

pub(super) fn read(text: &str, game_file: &mut GameFile) -> Result<(), ReadError> {
    for game in games(text) {
        let mut builder = Builder::new(15, Rule::Renju, game_file)?;
        let (mut rest, is_closed) = game.split_once('}').map_or((game, false), |(inside, _)| (inside, true));
        let mut field = || {
            let Some((value, after)) = rest.trim_start().strip_prefix('[').and_then(|open| open.split_once(']')) else {
                return "";
            };
            rest = after;
            value.trim()
        };
        let [_kind, first, second, result, when, event] = [(); 6].map(|()| field());
        let details = &mut builder.record.details;
        details.black = first.to_owned();
        details.white = second.to_owned();
        details.result = words::result(result);
        details.date = when.to_owned();
        details.event = event.to_owned();
        for word in rest.split([';', '；']).map(str::trim).filter(|word| !word.is_empty()) {
            match step(word) {
                Some(step) => builder.push(Some(step)),
                None => builder.malformed(word),
            }
        }
        if !is_closed {
            builder.warn(Flaw::CutShort);
        }
        builder.finish();
    }
    Ok(())
}

/// `B(H,8)`, which `MARK[1]` may follow.
fn step(word: &str) -> Option<Step> {
    let (colour, rest) = word.split_once(['(', '（'])?;
    let colour = match colour.trim() {
        "B" | "b" => Colour::Black,
        "W" | "w" => Colour::White,
        _ => return None,
    };
    let (place, mark) = rest.split_once([')', '）'])?;
    if mark.contains(['(', '（']) {
        return None;
    }
    let point = place.replace([',', '，', ' '], "").parse().ok()?;
    Some(Step { colour, action: Action::Place(point) })
}
