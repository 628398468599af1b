//! How things stand after the entries of a log, and the one place that decides which may come next.

use std::time::Duration;

use jiff::Timestamp;

use super::{Event, Goodbye, LogEntry, Offer, Role, Terms};
use crate::{
    app::timed_play::{last_clocks, play_timed},
    rules::{Action, Clocks, Colour, Game, Seat, State, TimeControl},
};

/// After so many entries no more offers are taken, which bounds the length of a log.
const LAST_ENTRY_FOR_OFFERS: usize = 2000;
/// A stone on every point of the largest board may follow, each after a pass.
pub(in crate::app) const LONGEST_LOG: usize = LAST_ENTRY_FOR_OFFERS + 1300;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Referee {
    terms: Terms,
    log_length: usize,
    /// How many games came before this one.
    rematches: u64,
    started_at: Timestamp,
    game: Game,
    /// With who made it. There is one at a time.
    offer: Option<(Role, Offer)>,
    allows_help: bool,
    /// This game has had a take-back, or help was allowed in it.
    is_helped: bool,
    /// An ending of this game has been taken back.
    is_reopened: bool,
}

impl Referee {
    pub(super) fn new(terms: Terms) -> Option<Self> {
        Some(Self {
            terms,
            log_length: 0,
            rematches: 0,
            started_at: terms.started_at,
            game: terms.game()?,
            offer: None,
            allows_help: false,
            is_helped: false,
            is_reopened: false,
        })
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    pub fn rematches(&self) -> u64 {
        self.rematches
    }

    pub fn started_at(&self) -> Timestamp {
        self.started_at
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn offer(&self) -> Option<(Role, Offer)> {
        self.offer
    }

    pub(super) fn offer_by(&self, role: Role) -> Option<Offer> {
        self.offer.filter(|&(by, _)| by == role).map(|(_, offer)| offer)
    }

    pub fn allows_help(&self) -> bool {
        self.allows_help
    }

    pub fn is_helped(&self) -> bool {
        self.is_helped
    }

    pub fn is_reopened(&self) -> bool {
        self.is_reopened
    }

    /// The two have played so long that they need a new invitation.
    pub fn is_full(&self) -> bool {
        self.log_length >= LAST_ENTRY_FOR_OFFERS
    }

    pub fn seat(&self, role: Role) -> Seat {
        let at_first = if self.terms.host_colour == Colour::Black { Seat::First } else { Seat::Second };
        let hosts = if self.rematches.is_multiple_of(2) { at_first } else { !at_first };
        if role == Role::Host { hosts } else { !hosts }
    }

    /// They start once each player has acted, since either may be away when a game begins.
    pub fn have_clocks_started(&self) -> bool {
        let is_timed = self.terms.time_control != TimeControl::None;
        is_timed && self.game.steps().any(|(before, _)| before.actor() == Seat::Second)
    }

    pub fn may_offer(&self, by: Role, offer: Offer) -> bool {
        let is_over = self.state().outcome().is_some();
        let makes_sense = match offer {
            Offer::TakeBack => self.own_steps(by).next().is_some(),
            Offer::Draw => !is_over,
            Offer::Rematch => is_over,
            Offer::Help => !is_over && !self.allows_help,
        };
        makes_sense && self.offer.is_none() && !self.is_full()
    }

    /// To offer what the other side has offered is to accept it.
    pub(super) fn meaning(&self, by: Role, event: Event) -> Event {
        match event {
            Event::Offer(offer) if offer != Offer::TakeBack && self.offer == Some((!by, offer)) => Event::Accept(offer),
            other => other,
        }
    }

    /// An entry that is refused changes nothing.
    pub(super) fn apply(&mut self, entry: &LogEntry) -> Result<(), Goodbye> {
        let by = entry.by;
        let is_to_move = self.seat(by) == self.state().actor();
        match entry.event {
            Event::Act(_) if !is_to_move => return Err(Goodbye::OutOfTurn),
            Event::Act(action) => self.act(entry, action)?,
            Event::Resign => self.act(entry, Action::Resign(self.state().colour(self.seat(by))))?,
            Event::Timeout if !is_to_move && by != Role::Host => return Err(Goodbye::OutOfTurn),
            Event::Timeout if self.have_clocks_started() => self.act(entry, Action::Timeout)?,
            Event::Offer(offer) if self.may_offer(by, offer) => self.offer = Some((by, offer)),
            Event::Accept(offer) if self.offer == Some((!by, offer)) => self.accept(entry, offer)?,
            Event::Decline(offer) if self.offer == Some((!by, offer)) => self.offer = None,
            Event::Withdraw(offer) if self.offer == Some((by, offer)) => self.offer = None,
            Event::EndHelp if self.allows_help => self.allows_help = false,
            _ => return Err(Goodbye::AgainstRules),
        }
        self.log_length += 1;
        Ok(())
    }

    fn state(&self) -> &State {
        self.game.state()
    }

    fn act(&mut self, entry: &LogEntry, action: Action) -> Result<(), Goodbye> {
        let mut clocks = last_clocks(&self.game, self.terms.time_control);
        // Until the clocks have started, a turn costs nothing and earns nothing.
        let mut time_control = TimeControl::None;
        if self.have_clocks_started() {
            clocks = clocks.map(|clocks| self.charged(clocks, entry));
            time_control = self.terms.time_control;
        }
        play_timed(&mut self.game, action, clocks, time_control).map_err(|_| Goodbye::AgainstRules)?;
        // To play on is to decline. A take-back was for the position that has gone, whoever has moved.
        let is_over = self.state().outcome().is_some();
        self.offer.take_if(|&mut (asker, offer)| is_over || asker != entry.by || offer == Offer::TakeBack);
        Ok(())
    }

    /// Nobody can have more left than they had.
    fn charged(&self, mut clocks: Clocks, entry: &LogEntry) -> Clocks {
        let actor = self.state().actor();
        if entry.event == Event::Timeout {
            clocks.set(actor, Duration::ZERO);
        } else if let Some(left) = entry.left_ms {
            clocks.set(actor, Duration::from_millis(left).min(clocks.left(actor)));
        }
        clocks
    }

    fn accept(&mut self, entry: &LogEntry, offer: Offer) -> Result<(), Goodbye> {
        match offer {
            Offer::TakeBack => {
                self.is_reopened |= self.state().outcome().is_some();
                self.game.cut_to(self.own_steps(!entry.by).last().ok_or(Goodbye::AgainstRules)?);
                self.is_helped = true;
            }
            Offer::Draw => self.act(entry, Action::AgreeDraw)?,
            Offer::Rematch => {
                self.game.cut_to(0);
                self.rematches += 1;
                self.is_reopened = false;
                self.started_at = entry.at.unwrap_or(self.started_at);
                self.is_helped = self.allows_help;
            }
            Offer::Help => {
                self.allows_help = true;
                self.is_helped = true;
            }
        }
        self.offer = None;
        Ok(())
    }

    /// For each step that a side has taken, how many actions came before it.
    fn own_steps(&self, role: Role) -> impl Iterator<Item = usize> {
        let seat = self.seat(role);
        self.game.steps().enumerate().filter_map(move |(done, (before, entry))| {
            let is_step = matches!(Event::of(entry.action), Event::Act(_));
            (is_step && before.actor() == seat).then_some(done)
        })
    }
}
