//! What the tasks of one link share: the way to the application, and the way from it to each connection.

use std::{
    collections::BTreeMap,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use iroh::endpoint::Connection;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio_util::sync::CancellationToken;

use crate::app::{ConnectionId, LinkEvent, LinkReport, PeerMessage};

pub(super) type Reporter = Arc<dyn Fn(LinkReport) + Send + Sync>;

pub(super) struct Switchboard {
    number: u64,
    reporter: Reporter,
    /// The oldest first.
    connections: Mutex<BTreeMap<ConnectionId, Entry>>,
    pub stop: CancellationToken,
}

struct Entry {
    outbox: UnboundedSender<PeerMessage>,
    /// The connection itself, until its first message has come.
    idle: Option<Connection>,
}

impl Switchboard {
    pub fn new(number: u64, reporter: Reporter) -> Self {
        Self { number, reporter, connections: Mutex::default(), stop: CancellationToken::new() }
    }

    pub fn report(&self, event: LinkEvent) {
        (self.reporter)(LinkReport::Event(self.number, event));
    }

    /// It gives the new connection's id, and the messages that are to go out on it.
    pub fn add_connection(&self, connection: &Connection) -> (ConnectionId, UnboundedReceiver<PeerMessage>) {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        let id = ConnectionId(NEXT.fetch_add(1, Relaxed));
        let (outbox, receiver) = mpsc::unbounded_channel();
        self.connections().insert(id, Entry { outbox, idle: Some(connection.clone()) });
        (id, receiver)
    }

    pub fn remove_connection(&self, id: ConnectionId) {
        self.connections().remove(&id);
    }

    pub fn mark_spoken(&self, id: ConnectionId) {
        if let Some(entry) = self.connections().get_mut(&id) {
            entry.idle = None;
        }
    }

    /// Closes the oldest connection that has sent no message, and says whether there was one.
    pub fn close_oldest_idle(&self) -> bool {
        let Some(oldest) = self.connections().values_mut().find_map(|entry| entry.idle.take()) else { return false };
        oldest.close(0_u8.into(), b"");
        true
    }

    /// What is sent to a connection that has ended is dropped.
    pub fn send(&self, id: ConnectionId, message: PeerMessage) {
        if let Some(entry) = self.connections().get(&id) {
            entry.outbox.send(message).ok();
        }
    }

    fn connections(&self) -> MutexGuard<'_, BTreeMap<ConnectionId, Entry>> {
        self.connections.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
