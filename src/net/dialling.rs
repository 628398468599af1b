//! The joiner's end of a link.

use std::{net::SocketAddr, time::Duration};

use iroh::{Endpoint, EndpointAddr, EndpointId, TransportAddr, Watcher, endpoint::Connection};
use tokio::time::{sleep, timeout};

use super::{
    connection::{Opener, converse},
    endpoint::{self, ALPN, Reach, is_on_this_network, no_network, relay_url},
    nearby::Search,
    switchboard::Switchboard,
};
use crate::app::{HostAddress, LinkEvent, PrivateKey, Trouble};

/// QUIC waits longer and longer between its tries, so a fresh attempt finds a host that has come back sooner.
const ATTEMPT_NEARBY: Duration = Duration::from_secs(3);
const ATTEMPT_BY_RELAY: Duration = Duration::from_secs(8);
const PAUSE: Duration = Duration::from_millis(500);

/// Until the link is stopped.
pub(super) async fn dial(
    switchboard: &Switchboard,
    key: PrivateKey,
    host: HostAddress,
    reach: Reach,
) -> Result<(), Trouble> {
    let id = EndpointId::from_bytes(&host.key.0).map_err(no_network)?;
    let relay = host.relay.as_ref().map(relay_url).transpose()?;
    let known = EndpointAddr::from_parts(id, relay.map(TransportAddr::Relay));
    let endpoint = endpoint::open(key, &host.route(), 0, reach).await?;
    let keep_trying = || keep_trying(switchboard, &endpoint, &host, &known, reach);
    while let Some(connection) = switchboard.stop.run_until_cancelled(keep_trying()).await {
        converse(switchboard, connection, Opener::ThisSide).await;
        switchboard.stop.run_until_cancelled(sleep(PAUSE)).await;
    }
    endpoint.close().await;
    Ok(())
}

async fn keep_trying(
    switchboard: &Switchboard,
    endpoint: &Endpoint,
    host: &HostAddress,
    known: &EndpointAddr,
    reach: Reach,
) -> Connection {
    let is_nearby = host.relay.is_none();
    // A host that has started again may have another address or port.
    let mut search = (is_nearby && reach == Reach::Anywhere).then(Search::start).and_then(Result::ok);
    let patience = if is_nearby { ATTEMPT_NEARBY } else { ATTEMPT_BY_RELAY };
    let mut last_trouble = None;
    loop {
        let announced: Vec<SocketAddr> = search.as_mut().map(|search| search.sockets_of(host.key)).unwrap_or_default();
        let sockets = host.sockets.iter().copied().chain(announced).filter(is_on_this_network);
        let address = known.clone().with_addrs(sockets.map(TransportAddr::Ip));
        if let Ok(Ok(connection)) = timeout(patience, endpoint.connect(address, ALPN)).await {
            return connection;
        }
        let has_relay = endpoint.home_relay_status().get().iter().any(|relay| relay.is_connected());
        let trouble = if is_nearby || has_relay { Trouble::NoAnswer } else { Trouble::NoRelay };
        if last_trouble.as_ref() != Some(&trouble) {
            last_trouble = Some(trouble.clone());
            switchboard.report(LinkEvent::Failed(trouble));
        }
        sleep(PAUSE).await;
    }
}
