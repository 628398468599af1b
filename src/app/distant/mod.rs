//! Playing a friend at another computer: what the two agree on, and the messages by which they do.
//!
//! Each side keeps a [`Log`] of all that either has done, and the game follows from that. `docs/protocol.md` has the rules.

mod command;
mod event;
mod form;
mod friends_news;
mod invitation;
mod keys;
mod link;
mod link_state;
mod log;
mod merging;
mod messages;
mod pairing;
mod referee;
mod route;
mod terms;

pub(crate) use command::{DistantCommand, JoinRequest};
pub(crate) use event::{Event, LogEntry, Offer, Role};
pub(crate) use form::DistantForm;
pub(super) use friends_news::FriendsNews;
pub(crate) use invitation::{Invitation, InvitationError};
pub(crate) use keys::{PrivateKey, PublicKey, Secret, Token};
pub(crate) use link::{ConnectionId, LinkEvent, LinkJob, LinkPlan, LinkReport, Listing, NearbyGame, SILENCE, Trouble};
pub(crate) use link_state::LinkState;
pub(super) use link_state::{Connection, Joining, Knock, OpenLink};
pub(crate) use log::Log;
pub(super) use merging::shared_length;
pub(crate) use messages::{Goodbye, PROTOCOL_VERSION, PeerMessage, Phrase};
pub(crate) use pairing::{Distant, Pairing};
pub(super) use referee::LONGEST_LOG;
pub(crate) use referee::Referee;
pub(crate) use route::{HostAddress, Relay, Route};
pub(crate) use terms::Terms;
