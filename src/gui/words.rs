//! The names of things, and the causes of failures, in the player's language.

use std::{io, path::Path};

use crate::{
    engine::Player,
    protocol::Fault,
    records::{Flaw, ReadError, Record, Warning},
    rules::{Colour, Decision, Ending, Opening, Outcome, Point, Refusal, RenjuOpening, Rule, Seat, State, Zone},
    storage::{OpenError, Save, StoreError},
    text::{Language, Text, tr},
};

pub(super) fn rule(text: &Text, rule: Rule) -> String {
    tr!(text, &format!("rule-{rule}"))
}

pub(super) fn opening(text: &Text, opening: Opening) -> String {
    tr!(text, &format!("opening-{opening}"))
}

/// The rule, the board and any opening rule, on one line.
pub(super) fn conditions(text: &Text, winning: Rule, size: u8, start: Opening) -> String {
    let start = (start != Opening::Free).then(|| opening(text, start));
    [rule(text, winning), format!("{size}×{size}")].into_iter().chain(start).collect::<Vec<_>>().join("  ·  ")
}

pub(super) fn renju_opening(text: &Text, moves: &[Point], size: u8) -> Option<String> {
    let RenjuOpening { direct, number } = RenjuOpening::of(moves, size)?;
    let names = if direct { tr!(text, "direct-openings") } else { tr!(text, "indirect-openings") };
    let name = names.split_whitespace().nth(number - 1)?.to_owned();
    Some(tr!(text, "renju-opening", name, number, kind = if direct { "direct" } else { "indirect" }))
}

pub(super) fn player(text: &Text, player: Player) -> String {
    match player {
        Player::Level(level) => tr!(text, "player-level", level = level.number()),
        _ => tr!(text, &format!("player-{player}")),
    }
}

pub(super) fn about_player(text: &Text, player: Player) -> String {
    match player {
        Player::Level(level) => {
            tr!(text, "player-level.about", level = level.number(), rating = level.rating().to_string())
        }
        _ => tr!(text, &format!("player-{player}.about")),
    }
}

/// One person is "You"; two are numbered.
pub(super) fn seat(text: &Text, players: [Player; 2], seat: Seat) -> String {
    match players {
        [Player::Human, Player::Human] => tr!(text, "player-numbered", number = seat as u8 + 1),
        _ if players[seat as usize].is_human() => tr!(text, "player-you"),
        _ => player(text, players[seat as usize]),
    }
}

pub(super) fn record_of(text: &Text, save: &Save) -> Record {
    save.record(|place| seat(text, save.players, place))
}

/// Whether a record's name is the one that Tengen gives to the person at the screen.
pub(super) fn is_you(name: &str) -> bool {
    [Language::En, Language::Zh].into_iter().any(|language| name == tr!(Text::of(language), "player-you"))
}

/// The players, or failing them the event, or failing that `otherwise`.
pub(super) fn versus(text: &Text, record: &Record, otherwise: &str) -> String {
    let details = &record.details;
    let title = [&details.event, otherwise].into_iter().find(|title| !title.is_empty());
    let name = |name: &String, colour| if name.is_empty() { text.colour(colour) } else { one_line(name) };
    match title.filter(|_| details.black.is_empty() && details.white.is_empty()) {
        Some(title) => one_line(title),
        None => tr!(
            text,
            "versus",
            first = name(&details.black, Colour::Black),
            second = name(&details.white, Colour::White)
        ),
    }
}

/// A record's result, from the player's own side if it is the player's game.
pub(super) fn record_result(text: &Text, record: &Record) -> Option<String> {
    let (details, winner) = (&record.details, record.details.result.as_ref()?.winner);
    Some(match winner.zip([&details.black, &details.white].into_iter().position(|name| is_you(name))) {
        Some((winner, own)) if winner as usize == own => tr!(text, "result-you-won"),
        Some(_) => tr!(text, "result-you-lost"),
        None => result(text, winner),
    })
}

/// Text from a file, made fit for a label.
pub(super) fn one_line(text: &str) -> String {
    text.chars().take(80).map(|c| if c.is_control() { ' ' } else { c }).collect()
}

pub(super) fn result(text: &Text, winner: Option<Colour>) -> String {
    winner.map_or_else(|| tr!(text, "result-draw"), |colour| tr!(text, "result-wins", name = text.colour(colour)))
}

pub(super) fn ending(text: &Text, outcome: &Outcome) -> String {
    let loser = outcome.winner.map(|winner| text.colour(!winner)).unwrap_or_default();
    match &outcome.ending {
        Ending::Five(row) => tr!(text, "ending-five", from = row[0].to_string(), to = row[row.len() - 1].to_string()),
        Ending::Resignation => tr!(text, "ending-resignation", loser),
        Ending::Time => tr!(text, "ending-time", loser),
        Ending::FullBoard => tr!(text, "ending-full"),
        Ending::Passes => tr!(text, "ending-passes"),
        Ending::Agreement => tr!(text, "ending-agreement"),
    }
}

/// What a step of an opening rule asks for.
pub(super) fn decision(text: &Text, state: &State) -> String {
    let (colour, number) = (text.colour(state.to_move()), state.moves().len() + 1);
    match state.decision() {
        Decision::Place(zone) => {
            let place = match zone {
                Zone::Anywhere => tr!(text, "step-anywhere", colour, number),
                Zone::Within(1) => tr!(text, "step-centre"),
                Zone::Within(width) => tr!(text, "step-within", colour, number, width),
                Zone::Outside(width) => tr!(text, "step-outside", colour, number, width),
            };
            if state.swap_ahead() && zone != Zone::Within(1) { tr!(text, "step-keep-even", place) } else { place }
        }
        Decision::Swap if state.declared() > 0 => tr!(text, "step-swap-declared", count = state.declared()),
        Decision::Swap => tr!(text, "step-swap", colour),
        Decision::SwapOrAddTwo => tr!(text, "step-swap-or-add"),
        Decision::SwapOrOfferTen => tr!(text, "step-swap-or-ten"),
        Decision::Declare => tr!(text, "step-declare"),
        Decision::Offer => tr!(text, "step-offer", number = state.offers().len() + 1, count = state.declared()),
        Decision::Pick => tr!(text, "step-pick"),
    }
}

pub(super) fn refusal(text: &Text, refusal: Refusal) -> String {
    match refusal {
        Refusal::GameOver => tr!(text, "refused-over"),
        Refusal::OffBoard => tr!(text, "refused-off-board"),
        Refusal::Occupied => tr!(text, "refused-occupied"),
        Refusal::Forbidden(reason) => tr!(text, &format!("forbidden-{reason}")),
        Refusal::OutsideZone(Zone::Within(1)) => tr!(text, "step-centre"),
        Refusal::OutsideZone(Zone::Outside(width)) => tr!(text, "refused-inside", width),
        Refusal::OutsideZone(Zone::Within(width)) => tr!(text, "refused-outside", width),
        Refusal::Symmetric(twin) => tr!(text, "refused-symmetric", twin = twin.to_string()),
        Refusal::NotOffered => tr!(text, "refused-not-offered"),
        Refusal::NotNow | Refusal::OutsideZone(Zone::Anywhere) => tr!(text, "refused-not-now"),
    }
}

pub(super) fn fault(text: &Text, fault: &Fault) -> String {
    match fault {
        Fault::Start(error) => tr!(text, "guest-unstarted", cause = io_error(text, error)),
        Fault::Exited | Fault::Cancelled => tr!(text, "guest-exited"),
        Fault::Silent => tr!(text, "guest-silent"),
        Fault::Rubbish(line) => tr!(text, "guest-rubbish", line = one_line(line)),
        Fault::Illegal(point, why) => {
            tr!(text, "guest-illegal", point = point.to_string(), cause = refusal(text, *why))
        }
    }
}

pub(super) fn file(path: &Path) -> String {
    path.display().to_string()
}

pub(super) fn file_name(path: &Path) -> String {
    one_line(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}

fn io_error(text: &Text, error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => tr!(text, "io-missing"),
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => tr!(text, "io-denied"),
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => tr!(text, "io-full"),
        io::ErrorKind::IsADirectory => tr!(text, "io-folder"),
        _ => error.to_string(),
    }
}

pub(super) fn write_failure(text: &Text, path: &Path, error: &io::Error) -> String {
    tr!(text, "write-failed", file = file(path), cause = io_error(text, error))
}

pub(super) fn store_error(text: &Text, error: &StoreError) -> String {
    match error {
        StoreError::Io(error) => io_error(text, error),
        StoreError::Damaged(detail) => tr!(text, "store-damaged", detail),
        StoreError::Newer(version) => tr!(text, "store-newer", version = *version),
    }
}

pub(super) fn open_error(text: &Text, error: &OpenError) -> String {
    match error {
        OpenError::Save(error) => store_error(text, error),
        OpenError::Record(ReadError::Io(error)) => io_error(text, error),
        OpenError::Record(ReadError::TooLarge(_)) => tr!(text, "read-too-large"),
        OpenError::Record(ReadError::Empty) => tr!(text, "read-empty"),
        OpenError::Record(ReadError::Size(size)) => tr!(text, "read-size", size),
        OpenError::Record(ReadError::NotARecord) => tr!(text, "read-no-record"),
    }
}

pub(super) fn warning(text: &Text, warning: &Warning) -> String {
    let flaw = match &warning.flaw {
        Flaw::Occupied(point) => tr!(text, "flaw-occupied", point = point.to_string()),
        Flaw::Malformed(word) => tr!(text, "flaw-malformed", word),
        Flaw::CutShort => tr!(text, "flaw-cut-short"),
        Flaw::Stray(word) => tr!(text, "flaw-stray", word),
        Flaw::Size(size) => tr!(text, "read-size", size),
        Flaw::More => return "…".into(),
    };
    tr!(text, "flaw", game = warning.game, number = warning.at_move, flaw)
}
