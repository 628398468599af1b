//! Playing a distant friend: what the player asks, and the exchange of the two logs.

use std::time::Duration;

use super::Session;
use crate::app::{
    DistantCommand, Event, Goodbye, JoinRequest, LogEntry, Match, Notice, Offer, PeerMessage, Played, Role, Screen,
    Sound, Trouble, Update,
    cursor::Cursor,
    distant::{LONGEST_LOG, shared_length},
};

impl Session {
    pub(super) fn command_distant(&mut self, game: &mut Match, command: DistantCommand) {
        match command {
            DistantCommand::Host { is_over_internet, rule, size } => {
                self.host_at_launch(game, is_over_internet, rule, size);
            }
            DistantCommand::Join(invitation) => {
                self.join(game, JoinRequest::by_invitation(*invitation, self.distant_form().name));
            }
            DistantCommand::Knock { host, name } => self.join(game, JoinRequest { host, secret: None, name }),
            DistantCommand::AnswerKnock { connection, lets_in } => self.answer_knock(game, connection, lets_in),
            DistantCommand::Do(event) => self.do_with_friend(game, event),
            DistantCommand::Say(phrase) => {
                if let Some(connection) = self.link.friend_mut().map(|friend| friend.id) {
                    self.send(connection, PeerMessage::Say(phrase));
                    self.notify(Notice::Said(phrase));
                }
            }
            DistantCommand::Disconnect => self.disconnect(game),
            DistantCommand::Reconnect => {
                game.change_pairing(|pairing| pairing.waits_to_be_asked = false);
                self.link.wanted = game.save().link_key();
            }
        }
    }

    /// If the game on the board is with a distant friend, and there is something left to tell each other.
    pub(super) fn want_link(&mut self, game: &Match) {
        let is_open = !game.is_over() || game.save().is_ending_undelivered();
        if is_open && game.distant().is_some_and(|distant| !distant.pairing.waits_to_be_asked) {
            self.link.wanted = game.save().link_key();
        }
    }

    /// Whether a friend is being played, or an invitation is waiting to be taken up.
    pub(super) fn would_leave_friend(&self, game: &Match) -> bool {
        let is_inviting = self.link.is_listening() && game.awaits_friend();
        is_inviting || (game.is_connected() && !game.is_over())
    }

    pub(super) fn disconnect(&mut self, game: &mut Match) {
        self.link.wanted = None;
        self.link.trouble = Some(Trouble::Ended(Goodbye::Left));
        self.stop_link(game);
    }

    /// Whether the board has an earlier stage of a game that has ended. To resign it would replace that ending.
    pub fn is_behind_its_ending(&self, game: &Match) -> bool {
        let has_never_ended = !game.is_over() && game.distant().is_some_and(|distant| !distant.referee().is_reopened());
        has_never_ended && !game.is_connected() && self.statistics.has_result(game.save().id)
    }

    /// While a friend who has not agreed to help is played, the engine is silent on every board.
    pub fn is_help_barred(&self, game: &Match) -> bool {
        self.link.wanted.is_some() && !game.awaits_friend() && !game.allows_help()
    }

    pub(super) fn do_with_friend(&mut self, game: &mut Match, event: Event) {
        let before = game.save().id;
        // An answer may come just after its offer has lapsed.
        let log = game.log_with(event, game.is_over().then_some(self.now.timestamp)).filter(|_| game.is_connected());
        if log.is_some_and(|log| game.replace_log(log)) {
            self.position_agreed(game, before);
        }
    }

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
        let known = shared_length(distant.log.entries(), merged.entries());
        let news = merged.entries()[known..].iter().filter(|entry| entry.by != role);
        let last_news = news.map(|entry| entry.event).next_back();
        // To play on is to decline.
        let is_accepted = |offer| merged.entries()[known..].iter().any(|entry| entry.event == Event::Accept(offer));
        let is_open = |offer| merged.referee().offer() == Some((role, offer));
        let lapsed_offer = distant.offer_by(role).filter(|&offer| !is_accepted(offer) && !is_open(offer));
        let is_agreed = shared_length(merged.entries(), &theirs) == merged.entries().len();

        let before = game.save().id;
        let has_position_changed = game.replace_log(merged);
        if !game.is_connected() {
            self.met(game, role, is_agreed);
        }
        if let Some(event) = last_news {
            self.tell_of(game, event);
        }
        if let Some(Event::Act(_)) = last_news {
            self.link.friends_phrase = None;
            if let Some(offer) = lapsed_offer.filter(|_| !game.is_over()) {
                self.notify(Notice::FriendDid(Event::Decline(offer)));
            }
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

    fn tell_of(&mut self, game: &Match, event: Event) {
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
    }

    /// What follows from a change that no request of this side's has made. `before` is the id that the game had.
    fn position_agreed(&mut self, game: &Match, before: u64) {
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
