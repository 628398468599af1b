//! Opens this side's end of a link, set up to contact nothing that the player has not chosen.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use if_addrs::IfAddr;
use iroh::{
    Endpoint, RelayMode, RelayUrl, SecretKey,
    dns::DnsResolver,
    endpoint::{BindOpts, QuicTransportConfig, presets},
};

use crate::app::{PrivateKey, Relay, Route, Trouble};

/// The name of the protocol, for TLS. The version is in the greetings, so that a difference can be named.
pub(super) const ALPN: &[u8] = b"tengen";

/// The addresses that a link may use.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reach {
    Anywhere,
    /// With no multicast either.
    #[cfg(test)]
    Loopback,
}

pub(super) fn no_network(error: impl std::fmt::Display) -> Trouble {
    Trouble::NoNetwork(error.to_string())
}

pub(super) fn relay_url(relay: &Relay) -> Result<RelayUrl, Trouble> {
    relay.as_str().parse().map_err(|_| no_network(relay.as_str()))
}

/// With no look-up service, no port mapping on the router, and no name server but the system's. Port 0 is any.
pub(super) async fn open(key: PrivateKey, route: &Route, port: u16, reach: Reach) -> Result<Endpoint, Trouble> {
    let relays = match route {
        Route::SameNetwork => RelayMode::Disabled,
        Route::PublicRelays => RelayMode::Default,
        Route::Relay(relay) => RelayMode::custom([relay_url(relay)?]),
    };
    let one_stream =
        QuicTransportConfig::builder().max_concurrent_bidi_streams(1_u8.into()).max_concurrent_uni_streams(0_u8.into());
    let builder = Endpoint::builder(presets::Minimal)
        .secret_key(SecretKey::from_bytes(&key.0))
        .relay_mode(relays)
        .dns_resolver(DnsResolver::builder().with_system_defaults().disable_fallback().build())
        .transport_config(one_stream.build())
        .clear_ip_transports();
    let builder = match reach {
        #[cfg(test)]
        Reach::Loopback => builder.bind_addr((Ipv4Addr::LOCALHOST, port)),
        Reach::Anywhere => builder.bind_addr((Ipv4Addr::UNSPECIFIED, port)).and_then(|builder| {
            builder.bind_addr_with_opts((Ipv6Addr::UNSPECIFIED, port), BindOpts::default().set_is_required(false))
        }),
    };
    builder.map_err(no_network)?.bind().await.map_err(no_network)
}

/// Whether an address is a private one, or in a subnet that this computer is in.
pub(super) fn is_on_this_network(socket: &SocketAddr) -> bool {
    let address = socket.ip().to_canonical();
    let is_private = match address {
        IpAddr::V4(ip) => ip.is_private() || ip.is_link_local() || ip.is_loopback(),
        IpAddr::V6(ip) => ip.is_unique_local() || ip.is_unicast_link_local() || ip.is_loopback(),
    };
    let is_in = |subnet: IfAddr| match (subnet, address) {
        // A mask that Windows does not tell is given as empty, and would take in the whole internet.
        (IfAddr::V4(own), _) if own.netmask.is_unspecified() => false,
        (IfAddr::V6(own), _) if own.netmask.is_unspecified() => false,
        (IfAddr::V4(own), IpAddr::V4(ip)) => own.ip & own.netmask == ip & own.netmask,
        (IfAddr::V6(own), IpAddr::V6(ip)) => own.ip & own.netmask == ip & own.netmask,
        _ => false,
    };
    let mut subnets = if_addrs::get_if_addrs().unwrap_or_default().into_iter().map(|interface| interface.addr);
    is_private || subnets.any(is_in)
}
