//! The words of a game with a distant friend.

use super::{Text, one_line, tr};
use crate::app::{Event, Goodbye, InvitationError, Name, Offer, Phrase, Route, Save, Terms, Trouble};

impl Text {
    pub fn friend(&self, name: Option<&Name>) -> String {
        name.map_or_else(|| tr!(self, "player-friend"), |name| name.as_str().to_owned())
    }

    pub fn friend_in(&self, save: &Save) -> String {
        self.friend(save.distant.as_ref().and_then(|distant| distant.pairing.friends_name.as_ref()))
    }

    pub fn help_barred(&self, save: &Save) -> String {
        tr!(self, "help-barred", name = self.friend_in(save))
    }

    pub fn phrase(&self, phrase: Phrase) -> String {
        tr!(self, &format!("phrase.{phrase}"))
    }

    pub fn terms(&self, terms: &Terms) -> String {
        self.timed_conditions(self.conditions(terms.rule, terms.size, terms.opening), terms.time_control)
    }

    /// What will be contacted.
    pub fn route(&self, route: &Route) -> String {
        match route {
            Route::SameNetwork => tr!(self, "route.same-network"),
            Route::PublicRelays => tr!(self, "route.public"),
            Route::Relay(relay) => tr!(self, "route.relay", relay = relay.name().to_owned()),
        }
    }

    pub fn invitation_error(&self, error: InvitationError) -> String {
        match error {
            InvitationError::Missing => tr!(self, "invitation-error.missing"),
            InvitationError::Newer => tr!(self, "invitation-error.newer"),
            InvitationError::Damaged => tr!(self, "invitation-error.damaged"),
        }
    }

    pub fn friend_offers(&self, offer: Offer, name: String) -> String {
        tr!(self, &format!("friend-offers.{offer}"), name)
    }

    pub(super) fn friend_did(&self, event: Event, name: String) -> String {
        match event {
            Event::Act(_) => tr!(self, "friend-moved", name),
            Event::Resign | Event::Timeout => tr!(self, "distant-game-ended", name),
            Event::Offer(offer) => self.friend_offers(offer, name),
            Event::Accept(offer) => tr!(self, &format!("friend-accepts.{offer}"), name),
            Event::Decline(offer) => tr!(self, &format!("friend-declines.{offer}"), name),
            Event::Withdraw(_) => tr!(self, "friend-withdraws", name),
            Event::EndHelp => tr!(self, "friend-ends-help", name),
        }
    }

    pub fn trouble(&self, trouble: &Trouble) -> String {
        match trouble {
            Trouble::Lost => tr!(self, "trouble.lost"),
            Trouble::NoAnswer => tr!(self, "trouble.no-answer"),
            Trouble::NoRelay => tr!(self, "trouble.no-relay"),
            Trouble::NoNetwork(cause) => tr!(self, "trouble.no-network", cause = one_line(cause)),
            Trouble::Ended(Goodbye::Left) => tr!(self, "trouble.disconnected"),
            Trouble::Ended(why) if why.is_breach() => tr!(self, &format!("their-breach.{why}")),
            Trouble::Told(why) if why.is_breach() => tr!(self, &format!("our-breach.{why}")),
            Trouble::Ended(why) | Trouble::Told(why) => self.goodbye(*why),
        }
    }

    fn goodbye(&self, why: Goodbye) -> String {
        tr!(self, &format!("goodbye.{why}"))
    }
}
