//! The host's end of a link.

use std::{future::pending, net::SocketAddr, sync::Arc, time::Duration};

use iroh::{Endpoint, EndpointAddr, Watcher, endpoint::IncomingAddr};
use tokio::{
    sync::watch,
    task::JoinSet,
    time::{sleep, timeout},
};

use super::{
    connection::{Opener, converse},
    endpoint::{self, ALPN, Reach, is_on_this_network},
    nearby,
    switchboard::Switchboard,
};
use crate::app::{HostAddress, LinkEvent, Listing, PrivateKey, Relay, Route, SILENCE, Token, Trouble};

/// The player is told after so long that the relay does not answer.
const RELAY_PATIENCE: Duration = Duration::from_secs(10);
const PORT_TRIES: u8 = 10;
const PORT_PAUSE: Duration = Duration::from_millis(200);
pub(super) const MOST_CONNECTIONS: usize = 16;
/// More would only make an invitation long.
const MOST_SOCKETS: usize = 6;

pub(super) struct Listener {
    pub key: PrivateKey,
    pub route: Route,
    pub port: Option<u16>,
    pub listing: watch::Receiver<Option<Listing>>,
}

impl Listener {
    /// Until the link is stopped.
    pub async fn run(self, switchboard: &Arc<Switchboard>, reach: Reach) -> Result<(), Trouble> {
        let endpoint = self.open(reach).await?;
        let is_nearby = self.route == Route::SameNetwork;
        endpoint.set_alpns(vec![ALPN.to_vec()]);
        let mut connections = JoinSet::new();
        tokio::select! {
            () = self.make_known(&endpoint, switchboard, reach) => {}
            () = accept_all(&endpoint, is_nearby, switchboard, &mut connections) => {}
            () = switchboard.stop.cancelled() => {}
        }
        // Each says goodbye.
        connections.join_all().await;
        endpoint.close().await;
        Ok(())
    }

    /// On the port that the invitation names, if that is free or about to be.
    async fn open(&self, reach: Reach) -> Result<Endpoint, Trouble> {
        if let Some(port) = self.port {
            for _ in 0..PORT_TRIES {
                if let Ok(endpoint) = endpoint::open(self.key, &self.route, port, reach).await {
                    return Ok(endpoint);
                }
                sleep(PORT_PAUSE).await;
            }
        }
        endpoint::open(self.key, &self.route, 0, reach).await
    }

    /// Tells the application where this side can be reached, and on the same network the other computers too.
    async fn make_known(self, endpoint: &Endpoint, switchboard: &Switchboard, reach: Reach) {
        let is_nearby = self.route == Route::SameNetwork;
        if !is_nearby && timeout(RELAY_PATIENCE, endpoint.online()).await.is_err() {
            switchboard.report(LinkEvent::Failed(Trouble::NoRelay));
            endpoint.online().await;
        }
        let mut own = endpoint.watch_addr();
        let address = loop {
            if let Some(address) = address_in(&own.get(), is_nearby) {
                break address;
            }
            if own.updated().await.is_err() {
                return;
            }
        };
        switchboard.report(LinkEvent::Listening(address.clone()));
        if is_nearby && reach == Reach::Anywhere {
            // The invitation works without it.
            if let Err(error) = nearby::announce(&address, self.listing).await {
                tracing::warn!("the game cannot be announced on this network: {error}");
            }
        }
        pending().await
    }
}

/// Over the internet an invitation names only the relay, through which the two find any shorter way.
fn address_in(own: &EndpointAddr, is_nearby: bool) -> Option<HostAddress> {
    let key = Token(*own.id.as_bytes());
    if !is_nearby {
        return Some(HostAddress {
            key,
            sockets: Vec::new(),
            relay: Some(Relay::new(own.relay_urls().next()?.as_str())?),
        });
    }
    let has_ipv4 = own.ip_addrs().any(SocketAddr::is_ipv4);
    let sockets: Vec<_> =
        own.ip_addrs().copied().filter(|socket| socket.is_ipv4() == has_ipv4).take(MOST_SOCKETS).collect();
    (!sockets.is_empty()).then_some(HostAddress { key, sockets, relay: None })
}

async fn accept_all(
    endpoint: &Endpoint,
    is_nearby: bool,
    switchboard: &Arc<Switchboard>,
    connections: &mut JoinSet<()>,
) {
    while let Some(incoming) = endpoint.accept().await {
        if is_nearby && !matches!(incoming.remote_addr(), IncomingAddr::Ip(socket) if is_on_this_network(&socket)) {
            incoming.ignore();
            continue;
        }
        while connections.try_join_next().is_some() {}
        // Connections that say nothing must not keep the friend out.
        if connections.len() >= MOST_CONNECTIONS && !switchboard.close_oldest_idle() {
            incoming.refuse();
            continue;
        }
        let switchboard = switchboard.clone();
        connections.spawn(async move {
            if let Some(Ok(Ok(connection))) = switchboard.stop.run_until_cancelled(timeout(SILENCE, incoming)).await {
                converse(&switchboard, connection, Opener::OtherSide).await;
            }
        });
    }
}
