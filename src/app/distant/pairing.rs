//! What a save holds of a game with a distant friend: all that it takes to meet again.

use super::{HostAddress, Invitation, Log, Offer, PublicKey, Referee, Role, Route, Secret};
use crate::{app::Name, rules::Seat};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Distant {
    pub pairing: Pairing,
    pub log: Log,
    /// The friend has been seen to have the end of the game.
    pub is_ending_delivered: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Pairing {
    /// What the friend is told.
    pub own_name: Option<Name>,
    pub friends_name: Option<Name>,
    /// `None` while the seat is free. Once it is taken, only this key gets in.
    pub friends_key: Option<PublicKey>,
    /// Someone who joined from the list has none.
    pub secret: Option<Secret>,
    pub route: Route,
    /// The host knows its own once it has listened.
    pub host: Option<HostAddress>,
    /// It came in a file, which may be anyone's and name any address. Nothing is contacted until the player asks.
    pub waits_to_be_asked: bool,
}

impl Distant {
    pub fn role(&self) -> Role {
        self.log.role()
    }

    pub fn referee(&self) -> &Referee {
        self.log.referee()
    }

    pub fn own_seat(&self) -> Seat {
        self.referee().seat(self.role())
    }

    /// The same whenever the game is reached again, from a slot or by the invitation.
    pub fn game_id(&self) -> u64 {
        self.log.key().first_game_id().wrapping_add(self.referee().rematches())
    }

    pub fn offer_by(&self, role: Role) -> Option<Offer> {
        self.referee().offer_by(role)
    }

    pub fn invitation(&self) -> Option<Invitation> {
        Some(Invitation { host: self.pairing.host.clone()?, secret: self.pairing.secret? })
    }
}
