//! A match whose game follows from the log that it shares with a distant friend.

use std::time::Duration;

use jiff::Timestamp;

use super::{Match, Refused};
use crate::{
    app::{Distant, Event, Log, Offer, Pairing},
    rules::{Action, Refusal, Seat},
};

impl Match {
    pub fn distant(&self) -> Option<&Distant> {
        self.save.distant.as_ref()
    }

    /// Whether it is an invitation that nobody has taken up yet.
    pub fn awaits_friend(&self) -> bool {
        self.distant().is_some_and(|distant| distant.pairing.friends_key.is_none())
    }

    pub fn is_connected(&self) -> bool {
        self.is_connected
    }

    /// To a distant friend.
    pub fn may_offer(&self, offer: Offer) -> bool {
        self.is_connected && self.distant().is_some_and(|distant| distant.referee().may_offer(distant.role(), offer))
    }

    /// Hints, threats, the coach and the analysis take a distant friend's yes, until the game is over.
    pub fn allows_help(&self) -> bool {
        self.is_over() || self.distant().is_none_or(|distant| distant.referee().allows_help())
    }

    /// A player may give up a game whose friend does not come back. The host's clock speaks for either seat.
    pub(super) fn refusal_with_friend(&self, seat: Seat, action: Action) -> Option<Refused> {
        let distant = self.distant()?;
        let is_resigning = matches!(action, Action::Resign(_)) && !self.awaits_friend();
        if !self.is_connected && !is_resigning {
            Some(Refused::NotConnected)
        } else {
            (seat != distant.own_seat() && action != Action::Timeout).then_some(Refused::WrongSeat)
        }
    }

    pub(super) fn log_action(&mut self, action: Action) -> Result<(), Refused> {
        let log = self.log_with(Event::of(action), None).ok_or(Refused::ByRule(Refusal::NotNow))?;
        self.replace_log(log);
        Ok(())
    }

    /// `None` if the event is not allowed.
    pub(in crate::app) fn log_with(&self, event: Event, at: Option<Timestamp>) -> Option<Log> {
        let mut log = self.distant()?.log.clone();
        log.add(event, self.time_left(), at).ok()?;
        Some(log)
    }
}

/// What the session does to it.
impl Match {
    pub(in crate::app) fn set_connected(&mut self, is_connected: bool) {
        self.is_connected = is_connected;
    }

    pub(in crate::app) fn change_pairing(&mut self, change: impl FnOnce(&mut Pairing)) {
        if let Some(distant) = &mut self.save.distant {
            change(&mut distant.pairing);
            self.save.follow_log();
            self.revision += 1;
        }
    }

    /// It says whether the position has changed.
    pub(in crate::app) fn replace_log(&mut self, log: Log) -> bool {
        let id = self.save.id;
        let before = self.state().clone();
        let left = self.time_left();
        let Some(distant) = self.save.distant.as_mut().filter(|distant| distant.log != log) else { return false };
        distant.is_ending_delivered &= before == *log.referee().game().state();
        distant.log = log;
        self.save.follow_log();
        self.revision += 1;

        let has_changed = self.save.id != id || *self.state() != before;
        if has_changed || !self.allows_help() {
            self.drop_advice();
        }
        match left {
            Some(left) if !has_changed && !self.is_over() => self.set_time_left(left),
            _ => self.save.reset_clocks(),
        }
        has_changed
    }

    pub(in crate::app) fn mark_ending_delivered(&mut self) {
        if let Some(distant) = &mut self.save.distant {
            distant.is_ending_delivered = true;
            self.revision += 1;
        }
    }

    /// It is never more than the last action left.
    pub(in crate::app) fn set_time_left(&mut self, left: Duration) {
        let seat = self.state().actor();
        self.save.reset_clocks();
        if let Some(clocks) = &mut self.save.clocks {
            clocks.set(seat, left.min(clocks.left(seat)));
        }
    }
}
