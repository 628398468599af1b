//! The host's part: making an invitation, and deciding who gets the seat.

use super::Session;
use crate::{
    app::{
        ConnectionId, Distant, DistantForm, Effect, GameChoices, Goodbye, HostAddress, Log, Match, Message, Name,
        Notice, PROTOCOL_VERSION, Pairing, PeerMessage, Role, Route, Save, Screen, Secret, Sound, Terms, Token,
        distant::{Connection, Knock},
    },
    rules::{Colour, Rule},
};

impl Session {
    pub(super) fn host_at_launch(
        &mut self,
        game: &mut Match,
        over_internet: bool,
        rule: Option<Rule>,
        size: Option<u8>,
    ) {
        let form = DistantForm { is_over_internet: over_internet, ..self.distant_form() };
        self.link.prints_invitation = true;
        self.forget_invitation_from_before();
        self.invite(game, &GameChoices::default().with(rule, size), &form);
    }

    pub(super) fn invite(&mut self, game: &mut Match, choices: &GameChoices, form: &DistantForm) {
        let Some(route) = form.route(&self.settings.relay) else { return self.alert(Message::BadRelay) };
        let by_chance = if self.toss_coin() { Colour::Black } else { Colour::White };
        let terms = Terms {
            rule: choices.rule,
            size: choices.size,
            opening: choices.game().setup().opening,
            time_control: choices.time_control,
            host_colour: form.colour.unwrap_or(by_chance),
            started_at: self.now.timestamp,
        };
        let Ok(log) = Log::replay(Role::Host, Token::random(), terms, Vec::new()) else { return };
        let own_name = Name::new(&form.name).ok();
        self.name_unnamed_profile(own_name.clone());
        let pairing = Pairing {
            own_name,
            friends_name: None,
            friends_key: None,
            secret: Some(Token::random()),
            route,
            host: None,
            waits_to_be_asked: false,
        };
        let distant = Distant { pairing, log, is_ending_delivered: false };
        self.start(game, Save::with_friend(distant, self.profiles.current()));
    }

    pub(super) fn listening(&mut self, game: &mut Match, address: HostAddress) {
        let Some(running) = &mut self.link.running else { return };
        running.is_listening = true;
        self.link.trouble = None;
        game.change_pairing(|pairing| {
            pairing.route = address.route();
            pairing.host = Some(address);
        });
        if let Some(invitation) = game.distant().and_then(Distant::invitation)
            && std::mem::take(&mut self.link.prints_invitation)
        {
            self.emit(Effect::Print(invitation.to_string()));
        }
    }

    /// Answers a stranger's hello.
    pub(super) fn greet(&mut self, game: &mut Match, connection: ConnectionId, name: &str, secret: Option<Secret>) {
        let Some(running) = &mut self.link.running else { return };
        let Some(&key) = running.strangers.get(&connection) else { return };
        let Some(Distant { pairing, .. }) = game.distant() else { return };
        let name = Name::received(name);
        let has_secret = secret.zip(pairing.secret).is_some_and(|(told, own)| told.matches(&own));
        let is_overtaken = running.friend.as_ref().is_some_and(|friend| friend.id > connection);
        match pairing.friends_key {
            // It was held up on a connection that the friend has since given up.
            Some(friend) if friend == key && is_overtaken => self.hang_up(game, connection, Goodbye::Replaced),
            Some(friend) if friend == key => self.seat_friend(game, connection, name),
            Some(_) => self.hang_up(game, connection, Goodbye::SeatTaken),
            None if has_secret => self.seat_friend(game, connection, name),
            None if secret.is_some() || pairing.route != Route::SameNetwork => {
                self.hang_up(game, connection, Goodbye::WrongSecret);
            }
            None if running.knock.is_some() => self.hang_up(game, connection, Goodbye::Busy),
            None => {
                running.knock = Some(Knock { connection, name: name.clone() });
                self.sound(Sound::Right);
                if !self.is_in_view(Screen::Play) {
                    self.notify(Notice::Knock(name));
                }
            }
        }
    }

    pub(super) fn answer_knock(&mut self, game: &mut Match, connection: ConnectionId, lets_in: bool) {
        let Some(running) = &mut self.link.running else { return };
        let Some(knock) = running.knock.take_if(|knock| knock.connection == connection) else { return };
        if lets_in {
            self.seat_friend(game, connection, knock.name);
        } else {
            self.hang_up(game, connection, Goodbye::Declined);
        }
    }

    fn seat_friend(&mut self, game: &mut Match, connection: ConnectionId, name: Option<Name>) {
        let Some(running) = &mut self.link.running else { return };
        let Some(key) = running.strangers.remove(&connection) else { return };
        let earlier = running.friend.replace(Connection::new(connection));
        let knock = running.knock.take();
        if let Some(earlier) = earlier {
            self.send(earlier.id, PeerMessage::Goodbye(Goodbye::Replaced));
        }
        if let Some(knock) = knock {
            self.hang_up(game, knock.connection, Goodbye::SeatTaken);
        }
        game.set_connected(false);
        game.change_pairing(|pairing| {
            pairing.friends_key = Some(key);
            pairing.friends_name = name;
        });
        let Some(distant) = game.distant() else { return };
        let name = Name::to_send(distant.pairing.own_name.as_ref());
        self.send(
            connection,
            PeerMessage::Welcome { version: PROTOCOL_VERSION, name, terms: *distant.referee().terms() },
        );
    }
}
