//! How the link to a distant friend stands. None of it is stored.

use std::{collections::HashMap, time::Duration};

use super::{
    ConnectionId, HostAddress, Listing, LogEntry, NearbyGame, Phrase, PrivateKey, PublicKey, Route, Secret, Terms,
    Trouble,
};
use crate::app::Name;

#[derive(Debug, Default)]
pub(crate) struct LinkState {
    /// The key of the game that the player has chosen to be connected for.
    pub(in crate::app) wanted: Option<PrivateKey>,
    pub(in crate::app) joining: Option<Joining>,
    pub(in crate::app) running: Option<OpenLink>,
    pub(in crate::app) links_started: u64,
    /// That of the game on the board, and that of the last attempt to join another.
    pub(in crate::app) trouble: Option<Trouble>,
    pub(in crate::app) join_trouble: Option<Trouble>,
    /// It is shown until the friend next moves.
    pub(in crate::app) friends_phrase: Option<Phrase>,
    /// `None` unless they are being looked for.
    pub(in crate::app) nearby: Option<Result<Vec<NearbyGame>, String>>,
    /// The last run has left an invitation open, and the player has not yet gone on with it or given it up.
    pub(in crate::app) has_invitation_from_before: bool,
    /// The invitation is to be printed once there is one.
    pub(in crate::app) prints_invitation: bool,
}

/// An attempt to get a seat. It lasts until its game is on the board.
#[derive(Debug)]
pub(in crate::app) struct Joining {
    pub key: PrivateKey,
    pub host: HostAddress,
    pub secret: Option<Secret>,
    pub own_name: Option<Name>,
    /// What the host has welcomed this side to.
    pub terms: Option<Terms>,
}

#[derive(Debug)]
pub(in crate::app) struct OpenLink {
    pub number: u64,
    pub key: PrivateKey,
    pub is_listening: bool,
    pub listing: Option<Listing>,
    /// The connections that have not been given the seat.
    pub strangers: HashMap<ConnectionId, PublicKey>,
    pub knock: Option<Knock>,
    pub friend: Option<Connection>,
}

/// Someone who waits for the host's yes.
#[derive(Debug)]
pub(in crate::app) struct Knock {
    pub connection: ConnectionId,
    pub name: Option<Name>,
}

#[derive(Debug)]
pub(in crate::app) struct Connection {
    pub id: ConnectionId,
    /// This side's log as it has been sent, and the friend's as it has come.
    pub sent: Option<Vec<LogEntry>>,
    pub received: Option<Vec<LogEntry>>,
    /// What has come is not merged yet.
    pub has_news: bool,
    /// What the player to move had left, by the friend's last word.
    pub friends_reading: Option<Duration>,
    /// By the host's clock, how long ago the joiner's time ran out.
    pub overdue: Duration,
}

impl OpenLink {
    pub fn new(number: u64, key: PrivateKey) -> Self {
        Self { number, key, is_listening: false, listing: None, strangers: HashMap::new(), knock: None, friend: None }
    }
}

impl Connection {
    pub fn new(id: ConnectionId) -> Self {
        Self { id, sent: None, received: None, has_news: false, friends_reading: None, overdue: Duration::ZERO }
    }
}

impl LinkState {
    /// Whether this side listens or dials.
    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// The way to the host that is being joined.
    pub fn joining_route(&self) -> Option<Route> {
        self.joining.as_ref().map(|joining| joining.host.route())
    }

    pub fn join_trouble(&self) -> Option<&Trouble> {
        self.join_trouble.as_ref()
    }

    /// Whether an invitation would be answered now.
    pub fn is_listening(&self) -> bool {
        self.running.as_ref().is_some_and(|running| running.is_listening)
    }

    pub fn trouble(&self) -> Option<&Trouble> {
        self.trouble.as_ref()
    }

    pub fn friends_phrase(&self) -> Option<Phrase> {
        self.friends_phrase
    }

    pub fn nearby(&self) -> Option<&Result<Vec<NearbyGame>, String>> {
        self.nearby.as_ref()
    }

    /// Who waits for the host's yes, with their name if they have given one.
    pub fn knock(&self) -> Option<(ConnectionId, Option<&Name>)> {
        let knock = self.running.as_ref()?.knock.as_ref()?;
        Some((knock.connection, knock.name.as_ref()))
    }

    /// Whether this side has asked a host from the list, who has yet to answer.
    pub fn awaits_yes(&self) -> bool {
        let has_reached_host = self.running.as_ref().is_some_and(|running| !running.strangers.is_empty());
        has_reached_host && self.joining.as_ref().is_some_and(|joining| joining.secret.is_none())
    }

    /// That of whatever the link is now for.
    pub(in crate::app) fn trouble_mut(&mut self) -> &mut Option<Trouble> {
        if self.joining.is_some() { &mut self.join_trouble } else { &mut self.trouble }
    }

    pub(in crate::app) fn friend_mut(&mut self) -> Option<&mut Connection> {
        self.running.as_mut()?.friend.as_mut()
    }
}
