//! Keeps the link to a distant friend running for as long as it is wanted, and no longer.

use super::Session;
use crate::app::{
    ConnectionId, Dialog, Distant, Effect, LinkJob, LinkPlan, LinkState, Listing, Match, PeerMessage, PrivateKey, Role,
    Route, Save, distant::OpenLink,
};

impl Session {
    pub fn link(&self) -> &LinkState {
        &self.link
    }

    /// Call it after any change. Until the player asks for a distant game, it does nothing.
    pub fn tend_link(&mut self, game: &mut Match) {
        self.tend_looking();
        let is_joining = self.dialogs().iter().any(|dialog| matches!(dialog, Dialog::Joining));
        if !is_joining {
            self.link.joining = None;
        }
        self.follow_relay_setting(game);
        let on_the_board = game.save().link_key();
        self.link.wanted.take_if(|wanted| Some(*wanted) != on_the_board);
        let wanted = self.link.joining.as_ref().map(|joining| joining.key).or(self.link.wanted);
        if wanted != self.link.running.as_ref().map(|running| running.key) {
            self.stop_link(game);
            if let Some(key) = wanted {
                self.start_link(game, key);
            }
        }
        if wanted.is_some() && wanted == on_the_board {
            self.tend_listing(game);
            self.exchange_logs(game);
        }
    }

    pub(super) fn send(&mut self, connection: ConnectionId, message: PeerMessage) {
        self.emit(Effect::Link(LinkJob::Send(connection, message)));
    }

    /// The game on the board is about to be replaced. Only a link that has just won a seat goes on.
    pub(super) fn leave_link(&mut self, game: &mut Match, next: &Save) {
        if self.link.joining.take().is_none_or(|joining| Some(joining.key) != next.link_key()) {
            self.stop_link(game);
        }
        self.link.trouble = None;
        self.link.friends_phrase = None;
    }

    pub(super) fn stop_link(&mut self, game: &mut Match) {
        game.set_connected(false);
        self.link.has_invitation_from_before = false;
        if self.link.running.take().is_some() {
            self.emit(Effect::Link(LinkJob::Stop));
        }
    }

    fn start_link(&mut self, game: &Match, key: PrivateKey) {
        let plan = match (&self.link.joining, game.distant()) {
            (Some(joining), _) => LinkPlan::Dial { key, host: joining.host.clone() },
            (None, Some(distant)) => match (distant.role(), distant.pairing.host.clone()) {
                (Role::Joiner, Some(host)) => LinkPlan::Dial { key, host },
                (_, own) => {
                    let port = own.and_then(|own| Some(own.sockets.first()?.port()));
                    LinkPlan::Listen { key, route: distant.pairing.route.clone(), port }
                }
            },
            (None, None) => return,
        };
        *self.link.trouble_mut() = None;
        self.link.links_started += 1;
        self.link.running = Some(OpenLink::new(self.link.links_started, key));
        self.emit(Effect::Link(LinkJob::Start(self.link.links_started, plan)));
    }

    /// Until a relay has answered, the host can name another. One that is still being typed is not tried.
    fn follow_relay_setting(&mut self, game: &mut Match) {
        let is_typing = self.dialogs().iter().any(|dialog| matches!(dialog, Dialog::Settings(_)));
        let Some(Distant { pairing, .. }) = game.distant().filter(|_| !is_typing) else { return };
        let may_change = pairing.host.is_none() && pairing.route != Route::SameNetwork;
        if let Some(route) =
            Route::over_internet(&self.settings.relay).filter(|route| may_change && *route != pairing.route)
        {
            game.change_pairing(|pairing| pairing.route = route);
            self.stop_link(game);
        }
    }

    /// A game on the same network is in the others' lists for as long as its seat is free.
    fn tend_listing(&mut self, game: &Match) {
        let open = game.distant().filter(|distant| game.awaits_friend() && distant.pairing.route == Route::SameNetwork);
        let listing = open.map(|open| Listing { name: open.pairing.own_name.clone(), terms: *open.referee().terms() });
        if let Some(running) = self.link.running.as_mut().filter(|running| running.listing != listing) {
            running.listing = listing.clone();
            self.emit(Effect::Link(LinkJob::List(listing)));
        }
    }

    fn tend_looking(&mut self) {
        let is_looking =
            self.dialogs().iter().any(|dialog| matches!(dialog, Dialog::NewGame(form) if form.is_looking()));
        if is_looking != self.link.nearby.is_some() {
            self.link.nearby = is_looking.then(|| Ok(Vec::new()));
            self.emit(Effect::Link(LinkJob::Look(is_looking)));
        }
    }
}
