//! The names of rules, players and results, and what a step of a game asks for.

use std::sync::LazyLock;

use clap::ValueEnum;
use jiff::tz::TimeZone;

use super::{Text, one_line, tr};
use crate::{
    app::{Language, Occupant, Places, Refused, Save, Study},
    records::Record,
    rules::{
        BySeat, Colour, Decision, Ending, Opening, Outcome, Point, Refusal, RenjuOpening, Rule, Seat, State, Zone,
    },
};

/// What the person at the screen is called in a record, in each language.
pub(crate) fn own_names() -> &'static [String] {
    static NAMES: LazyLock<Vec<String>> =
        LazyLock::new(|| Language::value_variants().iter().map(|&each| tr!(Text::of(each), "player-you")).collect());
    &NAMES
}

impl Text {
    pub fn colour(&self, colour: Colour) -> String {
        tr!(self, &colour.to_string())
    }

    pub fn rule(&self, rule: Rule) -> String {
        tr!(self, &format!("rule-{rule}"))
    }

    pub fn opening(&self, opening: Opening) -> String {
        tr!(self, &format!("opening-{opening}"))
    }

    /// The rule, the board and any opening rule, on one line.
    pub fn conditions(&self, rule: Rule, size: u8, opening: Opening) -> String {
        let mut parts = vec![self.rule(rule), format!("{size}×{size}")];
        if opening != Opening::Free {
            parts.push(self.opening(opening));
        }
        parts.join("  ·  ")
    }

    pub fn renju_opening(&self, moves: &[Point], size: u8) -> Option<String> {
        let RenjuOpening { direct, number } = RenjuOpening::of(moves, size)?;
        let names = if direct { tr!(self, "direct-openings") } else { tr!(self, "indirect-openings") };
        let name = names.split_whitespace().nth(number - 1)?.to_owned();
        Some(tr!(self, "renju-opening", name, number, kind = if direct { "direct" } else { "indirect" }))
    }

    pub fn occupant(&self, occupant: Occupant) -> String {
        match occupant.level() {
            Some(level) => tr!(self, "player-level", level = level.number()),
            None => tr!(self, &format!("player-{occupant}")),
        }
    }

    pub fn about_occupant(&self, occupant: Occupant) -> String {
        match occupant.level() {
            Some(level) => tr!(self, "player-level.about", level = level.number(), rating = level.rating().to_string()),
            None => tr!(self, &format!("player-{occupant}.about")),
        }
    }

    /// One person is "You"; two are numbered.
    pub fn seat(&self, save: &Save, seat: Seat) -> String {
        match (save.occupants[seat], save.occupants[!seat]) {
            (Occupant::Person, Occupant::Person) => {
                tr!(self, "player-numbered", number = if seat == Seat::First { 1 } else { 2 })
            }
            (Occupant::Person, _) => tr!(self, "player-you"),
            (occupant, _) => self.occupant(occupant),
        }
    }

    pub fn seats(&self, save: &Save) -> BySeat<String> {
        BySeat::from_fn(|seat| self.seat(save, seat))
    }

    /// Black's player and White's.
    pub fn pairing(&self, save: &Save) -> String {
        let name = |colour| self.seat(save, save.state().seat(colour));
        tr!(self, "versus", first = name(Colour::Black), second = name(Colour::White))
    }

    pub fn record_of(&self, save: &Save) -> Record {
        save.record(&self.seats(save), TimeZone::system().to_datetime(save.started_at).date())
    }

    /// The players, or failing them the event, or failing that `otherwise`.
    pub fn versus(&self, record: &Record, otherwise: &str) -> String {
        let details = &record.details;
        let title = [&details.event, otherwise].into_iter().find(|title| !title.is_empty());
        let name = |name: &String, colour| if name.is_empty() { self.colour(colour) } else { one_line(name) };
        match title.filter(|_| details.black.is_empty() && details.white.is_empty()) {
            Some(title) => one_line(title),
            None => {
                let first = name(&details.black, Colour::Black);
                let second = name(&details.white, Colour::White);
                tr!(self, "versus", first, second)
            }
        }
    }

    /// What a study is called as a document: its file's name, or else its players.
    pub fn study_name(&self, study: &Study, places: &Places) -> String {
        match study.source() {
            Some(source) if source.path.starts_with(&places.my_games) => self.versus(study.record(), ""),
            Some(source) if source.games > 1 => format!("{} #{}", super::file_name(&source.path), source.index + 1),
            Some(source) => super::file_name(&source.path),
            None => self.versus(study.record(), &tr!(self, "untitled")),
        }
    }

    /// A record's result, from the player's own side if it is the player's game.
    pub fn record_result(&self, record: &Record) -> Option<String> {
        let winner = record.details.result.as_ref()?.winner;
        Some(match winner.zip(record.details.colour_of(own_names())) {
            Some((winner, own)) if winner == own => tr!(self, "result-you-won"),
            Some(_) => tr!(self, "result-you-lost"),
            None => self.result(winner),
        })
    }

    /// The result, the length, any variations and the date, for a list.
    pub fn game_summary(&self, record: &Record) -> String {
        let length = tr!(self, "move-count", count = record.moves().len());
        let date: String = record.details.date.chars().filter(|c| !c.is_control()).take(12).collect();
        let count = record.walk().take(1000).filter(|&id| record.next_sibling(id).is_some()).count();
        let variations = if count > 0 { tr!(self, "variations", count) } else { String::new() };
        let parts = [self.record_result(record).unwrap_or_default(), length, variations, date];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("  ·  ")
    }

    pub fn result(&self, winner: Option<Colour>) -> String {
        match winner {
            Some(colour) => tr!(self, "result-wins", name = self.colour(colour)),
            None => tr!(self, "result-draw"),
        }
    }

    pub fn ending(&self, outcome: &Outcome) -> String {
        let loser = outcome.winner.map(|winner| self.colour(!winner)).unwrap_or_default();
        match &outcome.ending {
            Ending::Five(row) => {
                tr!(self, "ending-five", from = self.point(row[0]), to = self.point(row[row.len() - 1]))
            }
            Ending::Resignation => tr!(self, "ending-resignation", loser),
            Ending::Time => tr!(self, "ending-time", loser),
            Ending::FullBoard => tr!(self, "ending-full"),
            Ending::Passes => tr!(self, "ending-passes"),
            Ending::Agreement => tr!(self, "ending-agreement"),
        }
    }

    /// What a step of an opening rule asks for.
    pub fn decision(&self, state: &State) -> String {
        let colour = self.colour(state.to_move());
        let number = state.moves().len() + 1;
        match state.decision() {
            Decision::Place(zone) => {
                let place = match zone {
                    Zone::Anywhere => tr!(self, "step-anywhere", colour, number),
                    Zone::Within(1) => tr!(self, "step-centre"),
                    Zone::Within(width) => tr!(self, "step-within", colour, number, width),
                    Zone::Outside(width) => tr!(self, "step-outside", colour, number, width),
                };
                if state.swap_ahead() && zone != Zone::Within(1) { tr!(self, "step-keep-even", place) } else { place }
            }
            Decision::Swap if state.declared() > 0 => tr!(self, "step-swap-declared", count = state.declared()),
            Decision::Swap => tr!(self, "step-swap", colour),
            Decision::SwapOrAddTwo => tr!(self, "step-swap-or-add"),
            Decision::SwapOrOfferTen => tr!(self, "step-swap-or-ten"),
            Decision::Declare => tr!(self, "step-declare"),
            Decision::Offer => tr!(self, "step-offer", number = state.offers().len() + 1, count = state.declared()),
            Decision::Pick => tr!(self, "step-pick"),
        }
    }

    pub fn refused(&self, refused: Refused) -> String {
        match refused {
            Refused::Stale | Refused::WrongSeat => tr!(self, "refused-turn"),
            Refused::CoachWaits => tr!(self, "refused-coach"),
            Refused::ByRule(refusal) => self.refusal(refusal),
        }
    }

    pub(super) fn refusal(&self, refusal: Refusal) -> String {
        match refusal {
            Refusal::GameOver => tr!(self, "refused-over"),
            Refusal::OffBoard => tr!(self, "refused-off-board"),
            Refusal::Occupied => tr!(self, "refused-occupied"),
            Refusal::Forbidden(reason) => tr!(self, &format!("forbidden-{reason}")),
            Refusal::OutsideZone(Zone::Within(1)) => tr!(self, "step-centre"),
            Refusal::OutsideZone(Zone::Outside(width)) => tr!(self, "refused-inside", width),
            Refusal::OutsideZone(Zone::Within(width)) => tr!(self, "refused-outside", width),
            Refusal::Symmetric(twin) => tr!(self, "refused-symmetric", twin = self.point(twin)),
            Refusal::NotOffered => tr!(self, "refused-not-offered"),
            Refusal::NotNow | Refusal::OutsideZone(Zone::Anywhere) => tr!(self, "refused-not-now"),
        }
    }
}
