//! The joiner's part: asking a host for the seat, and taking it.

use super::Session;
use crate::{
    app::{
        Confirmation, ConnectionId, Dialog, Distant, DistantForm, Goodbye, JoinRequest, Log, Match, Name,
        PROTOCOL_VERSION, Pairing, PeerMessage, Person, ProfileCommand, Role, Save, Setting, Terms, Token,
        distant::{Connection, Joining},
    },
    rules::Colour,
};

impl Session {
    pub(super) fn distant_form(&self) -> DistantForm {
        let name = self.typed_name(&Person::Profile(self.profiles.current()));
        DistantForm { name, colour: Some(Colour::Black), ..DistantForm::default() }
    }

    /// A profile with no name takes the one that a friend is told, so that its records say who played.
    pub(super) fn name_unnamed_profile(&mut self, name: Option<Name>) {
        let profile = self.profiles.current();
        if let Some(name) = name.filter(|_| self.profiles.name(profile).is_none()) {
            self.command_profile(ProfileCommand::Rename(profile, name));
        }
    }

    pub(super) fn join(&mut self, game: &mut Match, request: JoinRequest) {
        let known_host = game.distant().and_then(|distant| distant.pairing.host.as_ref());
        let is_on_the_board = known_host.is_some_and(|known| known.key == request.host.key);
        // A second window on the same data folder has the host's game on its board too, but does not listen.
        if is_on_the_board && (self.link.is_listening() || game.is_connected()) {
            // It is the player's own invitation, or one that they have taken up already.
            return self.go_to_game(game);
        }
        if !is_on_the_board && self.would_leave_friend(game) {
            return self.ask(Confirmation::LeaveFriendToJoin(Box::new(request)));
        }
        let JoinRequest { host, secret, name } = request;
        let computers_key = self.settings.link_key.unwrap_or_else(Token::random);
        if self.settings.link_key.is_none() {
            self.set(Setting::LinkKey(computers_key));
        }
        let own_name = Name::new(&name).ok();
        // The host of the game on the board may have a new address.
        self.stop_link(game);
        self.link.join_trouble = None;
        self.link.joining =
            Some(Joining { key: computers_key.for_host(&host.key), host, secret, own_name, terms: None });
        self.navigation.open(Dialog::Joining);
    }

    pub(super) fn say_hello(&mut self, game: &Match, connection: ConnectionId) {
        let (name, secret) = match (&self.link.joining, game.distant()) {
            (Some(joining), _) => (joining.own_name.as_ref(), joining.secret),
            (None, Some(Distant { pairing, .. })) => (pairing.own_name.as_ref(), pairing.secret),
            (None, None) => return,
        };
        let hello = PeerMessage::Hello { version: PROTOCOL_VERSION, name: Name::to_send(name), secret };
        self.send(connection, hello);
    }

    pub(super) fn welcomed(&mut self, game: &mut Match, connection: ConnectionId, name: &str, terms: Terms) {
        let Some(running) = &mut self.link.running else { return };
        let key = running.key;
        let same_game = game.distant().filter(|distant| distant.log.key() == key);
        let joining_terms = self.link.joining.as_ref().and_then(|joining| joining.terms);
        let known_terms = same_game.map(|distant| *distant.referee().terms()).or(joining_terms);
        let log = Log::replay(Role::Joiner, key, terms, Vec::new()).ok();
        let Some(log) = log.filter(|_| known_terms.is_none_or(|known| known == terms)) else {
            return self.hang_up(game, connection, Goodbye::AgainstRules);
        };
        running.strangers.remove(&connection);
        running.friend = Some(Connection::new(connection));
        self.name_unnamed_profile(self.link.joining.as_ref().and_then(|joining| joining.own_name.clone()));
        let friends_name = Name::received(name);
        if same_game.is_some() {
            game.change_pairing(|pairing| pairing.friends_name = friends_name);
            if let Some(joining) = self.link.joining.take() {
                game.change_pairing(|pairing| {
                    pairing.route = joining.host.route();
                    pairing.host = Some(joining.host);
                    pairing.waits_to_be_asked = false;
                });
                self.link.wanted = Some(key);
                self.go_to_game(game);
            }
        } else if let Some(joining) = self.link.joining.as_mut().filter(|joining| joining.terms.is_none()) {
            joining.terms = Some(terms);
            let pairing = Pairing {
                own_name: joining.own_name.clone(),
                friends_name,
                friends_key: Some(joining.host.key),
                secret: joining.secret,
                route: joining.host.route(),
                host: Some(joining.host.clone()),
                waits_to_be_asked: false,
            };
            let distant = Distant { pairing, log, is_ending_delivered: false };
            self.start(game, Save::with_friend(distant, self.profiles.current()));
        }
    }
}
