//! Playing a distant friend: what the player asks, and what the game on the board allows.

use super::Session;
use crate::app::{DistantCommand, Event, Goodbye, JoinRequest, Match, Notice, PeerMessage, Trouble};

impl Session {
    pub(super) fn command_distant(&mut self, game: &mut Match, command: DistantCommand) {
        match command {
            DistantCommand::Host { is_over_internet, rule, size } => {
                self.host_at_launch(game, is_over_internet, rule, size);
            }
            DistantCommand::Join(invitation) => {
                self.forget_invitation_from_before();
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
        let is_inviting = game.awaits_friend() && (self.link.is_listening() || self.link.has_invitation_from_before);
        is_inviting || (game.is_connected() && !game.is_over())
    }

    /// A game that the command line names starts with no question.
    pub(super) fn forget_invitation_from_before(&mut self) {
        self.link.has_invitation_from_before = false;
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
}
