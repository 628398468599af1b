//! What happens by itself as time passes: the clock, autoplay, and notices that go away.

use std::time::Duration;

use super::Session;
use crate::{
    app::{Drill, Match, Message, Moment, MoveRequest, Occupant, Screen, Sound, Study},
    rules::{Action, Clocks},
};

/// A wait for the disk that lasts longer than this is shown.
const NOTICEABLE_WAIT: Duration = Duration::from_millis(400);

impl Session {
    /// Lets the time pass until `now`. It gives a timeout if a flag has fallen.
    pub fn advance(&mut self, game: &mut Match, now: Moment) -> Option<MoveRequest> {
        // The clocks count whole milliseconds, so the fractions must not be lost or rounded up.
        let elapsed = now.running.as_millis().saturating_sub(self.now.running.as_millis());
        self.now = now;
        self.notice.take_if(|notice| notice.until <= now.running);
        self.objection.take_if(|objection| objection.until <= now.running);

        self.demonstration.advance(now.running);
        self.advance_drill();
        self.go_on_quitting(game);

        let is_studying = self.is_in_view(Screen::Study);
        if self.study.as_mut().is_some_and(|study| study.autoplay(now.running, is_studying)) {
            self.change_subject();
            self.sound(Sound::Stone);
        }
        if self.screen() == Screen::Play && self.settings.threats {
            game.mark_helped();
        }
        if !self.is_running(game) {
            return None;
        }
        if let Some(Occupant::Guest(name)) = game.save().actor()
            && self.settings.guests.find(name).is_none()
        {
            game.hold(true);
            self.alert(Message::NoGuest(name));
            return None;
        }
        self.run_clock(game, Duration::from_millis(elapsed as u64))
    }

    fn run_clock(&mut self, game: &mut Match, elapsed: Duration) -> Option<MoveRequest> {
        if game.distant().is_some() && !game.is_persons_turn() {
            return self.run_friends_clock(game, elapsed);
        }
        let before = game.time_left()?;
        game.spend(elapsed);
        let left = game.time_left()?;
        if left.is_zero() {
            return Some(game.request_by(game.state().actor(), Action::Timeout));
        }
        if left < Clocks::LOW && left.as_secs() < before.as_secs() && game.is_persons_turn() {
            self.sound(Sound::Tick);
        }
        None
    }

    pub fn is_clock_running(&self, game: &Match) -> bool {
        self.is_running(game) && game.time_left().is_some()
    }

    pub fn has_waited_long(&self) -> bool {
        self.waited().is_some_and(|waited| waited >= NOTICEABLE_WAIT)
    }

    /// How soon something will change by itself, if anything will.
    pub fn next_change(&self, game: &Match) -> Option<Duration> {
        let deadlines = [
            self.notice.as_ref().map(|notice| notice.until),
            self.objection.as_ref().map(|objection| objection.until),
            self.study().and_then(Study::autoplay_at),
            self.demonstration.next_step_at(),
            self.quit_at(),
            self.drill().filter(|_| self.screen() == Screen::Drill).and_then(Drill::reply_at),
            (self.waited().is_some() && !self.has_waited_long()).then_some(self.waiting_since + NOTICEABLE_WAIT),
        ];
        let waits = deadlines.into_iter().flatten().map(|deadline| deadline.saturating_sub(self.now.running));
        let running_clock = game.time_left().filter(|_| self.is_running(game));
        // A distant friend's clock may stand at zero for a while.
        let to_next_second = |left: Duration| if left.is_zero() { 500 } else { u64::from(left.subsec_millis()) + 1 };
        let next_second = running_clock.map(to_next_second).map(Duration::from_millis);
        waits.chain(next_second).min()
    }
}
