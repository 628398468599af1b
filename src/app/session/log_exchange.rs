//! Keeps this side's log and the distant friend's alike, and tells the player what the friend has done.

use std::time::Duration;

use super::Session;
use crate::app::{
    Event, Goodbye, LogEntry, Match, Notice, Offer, PeerMessage, Played, Role, Screen, Sound, Update,
    cursor::Cursor,
    distant::{FriendsNews, LONGEST_LOG, shared_length},
};

impl Session {
    /// It is merged once its game is on the board.
    pub(super) fn receive_log(&mut self, game: &mut Match, from: usize, entries: Vec<LogEntry>, left_ms: Option<u64>) {
        let Some(friend) = self.link.friend_mut() else { return };
        let connection = friend.id;
        let received = friend.received.get_or_insert_default();
        if from > received.len() {
            return self.hang_up(game, connection, Goodbye::Malformed);
        }
        if from + entries.len() > LONGEST_LOG {
            return self.hang_up(game, connection, Goodbye::Oversized);
        }
        received.truncate(from);
        received.extend(entries);
        friend.has_news = true;
        friend.friends_reading = left_ms.map(Duration::from_millis);
    }

    /// Takes in what is new in the friend's log, and then sends what is new in this side's.
    pub(super) fn exchange_logs(&mut self, game: &mut Match) {
        let Some(friend) = self.link.friend_mut() else { return };
        let connection = friend.id;
        if std::mem::take(&mut friend.has_news) {
            let theirs = friend.received.clone().unwrap_or_default();
            if let Err(why) = self.merge_log(game, theirs) {
                return self.hang_up(game, connection, why);
            }
        }
        let Some((friend, distant)) = self.link.friend_mut().zip(game.distant()) else { return };
        let own = distant.log.entries();
        let from = shared_length(own, friend.sent.as_deref().unwrap_or_default());
        if friend.sent.as_ref().is_none_or(|sent| from < sent.len() || from < own.len()) {
            friend.sent = Some(own.to_vec());
            let left_ms = game.time_left().map(|left| left.as_millis() as u64);
            self.send(connection, PeerMessage::Log { from, entries: own[from..].to_vec(), left_ms });
        }
    }

    fn merge_log(&mut self, game: &mut Match, mut theirs: Vec<LogEntry>) -> Result<(), Goodbye> {
        self.hold_to_hosts_clock(game, &mut theirs);
        let Some(distant) = game.distant() else { return Ok(()) };
        let role = distant.role();
        let merged = distant.log.merged(&theirs)?;
        let news = FriendsNews::between(&distant.log, &merged);
        let is_agreed = shared_length(merged.entries(), &theirs) == merged.entries().len();

        let before = game.save().id;
        let has_position_changed = game.replace_log(merged);
        if !game.is_connected() {
            self.met(game, role, is_agreed);
        }
        if let Some(news) = news {
            self.tell_of(game, news);
        }
        if has_position_changed {
            self.position_agreed(game, before);
        }
        if is_agreed && game.save().is_ending_undelivered() {
            game.mark_ending_delivered();
            // My games no longer offers to go on with it.
            self.update(Update::KeepGame(Box::new(game.save().clone())));
        }
        Ok(())
    }

    /// Each side has now heard the other's log, so play can go on.
    fn met(&mut self, game: &mut Match, role: Role, is_agreed: bool) {
        game.set_connected(true);
        self.link.trouble = None;
        let hosts_reading = self.link.friend_mut().and_then(|friend| friend.friends_reading);
        if let Some(left) = hosts_reading.filter(|_| role == Role::Joiner && is_agreed) {
            game.set_time_left(left);
        }
        self.sound(Sound::Right);
        self.notify(Notice::FriendHere);
    }

    fn tell_of(&mut self, game: &Match, FriendsNews { event, lapsed_offer }: FriendsNews) {
        let is_in_view = self.is_in_view(Screen::Play);
        match event {
            Event::Act(action) if is_in_view => self.move_played(game, Played { seat: !game.local_seat(), action }),
            Event::Act(_) if !game.is_over() => {
                self.sound(Sound::Stone);
                self.notify(Notice::FriendDid(event));
            }
            Event::Act(_) | Event::Resign | Event::Timeout => {}
            Event::Offer(_) => {
                self.sound(Sound::Right);
                if !is_in_view {
                    self.notify(Notice::FriendDid(event));
                }
            }
            Event::Accept(_) | Event::Decline(_) | Event::Withdraw(_) | Event::EndHelp => {
                self.notify(Notice::FriendDid(event));
            }
        }
        if let Event::Act(_) = event {
            self.link.friends_phrase = None;
            // To play on is to decline.
            if let Some(offer) = lapsed_offer.filter(|_| !game.is_over()) {
                self.notify(Notice::FriendDid(Event::Decline(offer)));
            }
        }
    }

    /// What follows from a change that no request of this side's has made. `before` is the id that the game had.
    pub(super) fn position_agreed(&mut self, game: &Match, before: u64) {
        if let Some(friend) = self.link.friend_mut() {
            friend.overdue = Duration::ZERO;
        }
        if self.screen() == Screen::Play {
            self.change_subject();
            if game.save().id != before {
                self.cursor = Cursor::default();
            }
        }
        let last = game.distant().and_then(|distant| distant.log.entries().last());
        if game.is_over() {
            self.game_ended(game);
            if !self.is_in_view(Screen::Play) {
                self.notify(Notice::DistantGameEnded);
            }
        } else if last.is_some_and(|entry| entry.event == Event::Accept(Offer::TakeBack)) {
            self.sound(Sound::Lift);
        }
    }
}
