//! One connection, from its first line to its last.

use std::{io::ErrorKind, time::Duration};

use futures_util::StreamExt;
use iroh::endpoint::{Connection, RecvStream, SendStream};
use tokio::{
    sync::mpsc::UnboundedReceiver,
    time::{Instant, timeout},
};
use tokio_util::codec::{FramedRead, LinesCodec, LinesCodecError};

use super::{
    switchboard::Switchboard,
    wire::{self, LONGEST_FIRST_LINE, LONGEST_LINE, RateLimit},
};
use crate::app::{ConnectionId, Goodbye, LinkEvent, PeerMessage, SILENCE, Token, Trouble};

/// A side with nothing to say sends an empty line this often.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// How long a goodbye gets to arrive.
const LINGER: Duration = Duration::from_secs(1);

/// Who must speak first. A host may be silent for as long as its player takes to say yes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Opener {
    ThisSide,
    OtherSide,
}

pub(super) async fn converse(switchboard: &Switchboard, connection: Connection, opener: Opener) {
    let (id, mut outbox) = switchboard.add_connection(&connection);
    let streams = match opener {
        Opener::ThisSide => timeout(SILENCE, connection.open_bi()).await,
        Opener::OtherSide => timeout(SILENCE, connection.accept_bi()).await,
    };
    let Ok(Ok((mut outgoing, incoming))) = streams else { return switchboard.remove_connection(id) };
    switchboard.report(LinkEvent::Connected(id, Token(*connection.remote_id().as_bytes())));
    let trouble = tokio::select! {
        // What has come is read before a failure to write is believed, as it may say why.
        biased;
        trouble = read_all(switchboard, id, incoming, opener) => trouble,
        trouble = write_all(switchboard, &mut outgoing, &mut outbox) => trouble,
    };
    switchboard.remove_connection(id);
    switchboard.report(LinkEvent::Closed(id, trouble.clone()));
    if let Trouble::Ended(why) = trouble {
        timeout(LINGER, say_goodbye(&mut outgoing, &connection, why)).await.ok();
    }
    connection.close(0_u8.into(), b"");
}

async fn read_all(switchboard: &Switchboard, id: ConnectionId, incoming: RecvStream, opener: Opener) -> Trouble {
    let opened = Instant::now();
    let mut lines = FramedRead::new(incoming, LinesCodec::new_with_max_length(LONGEST_FIRST_LINE));
    let mut rate = RateLimit::default();
    let mut has_spoken = false;
    loop {
        let line = match timeout(SILENCE, lines.next()).await {
            Ok(Some(Ok(line))) => line,
            Ok(Some(Err(LinesCodecError::MaxLineLengthExceeded))) => return Trouble::Ended(Goodbye::Oversized),
            Ok(Some(Err(LinesCodecError::Io(error)))) if error.kind() == ErrorKind::InvalidData => {
                return Trouble::Ended(Goodbye::Malformed);
            }
            _ => return Trouble::Lost,
        };
        if let Err(why) = rate.count(opened.elapsed()) {
            return Trouble::Ended(why);
        }
        if line.is_empty() {
            let is_loitering = opener == Opener::OtherSide && !has_spoken && opened.elapsed() > 2 * SILENCE;
            if is_loitering {
                return Trouble::Lost;
            }
            continue;
        }
        match wire::decode(&line) {
            Ok(PeerMessage::Goodbye(why)) => return Trouble::Told(why),
            Ok(message) => switchboard.report(LinkEvent::Received(id, message)),
            Err(why) => return Trouble::Ended(why),
        }
        if !has_spoken {
            has_spoken = true;
            switchboard.mark_spoken(id);
            *lines.decoder_mut() = LinesCodec::new_with_max_length(LONGEST_LINE);
        }
    }
}

async fn write_all(
    switchboard: &Switchboard,
    outgoing: &mut SendStream,
    outbox: &mut UnboundedReceiver<PeerMessage>,
) -> Trouble {
    loop {
        let message = tokio::select! {
            // A resignation just before quitting still goes out.
            biased;
            message = timeout(HEARTBEAT, outbox.recv()) => message.ok().flatten(),
            () = switchboard.stop.cancelled() => return Trouble::Ended(Goodbye::Left),
        };
        if let Some(PeerMessage::Goodbye(why)) = message {
            return Trouble::Ended(why);
        }
        if !matches!(timeout(SILENCE, write_line(outgoing, message.as_ref())).await, Ok(true)) {
            return Trouble::Lost;
        }
    }
}

/// It says whether it could.
async fn write_line(outgoing: &mut SendStream, message: Option<&PeerMessage>) -> bool {
    let line = message.map(wire::encode).unwrap_or_default() + "\n";
    outgoing.write_all(line.as_bytes()).await.is_ok()
}

/// The other side closes the connection once it has read this.
async fn say_goodbye(outgoing: &mut SendStream, connection: &Connection, why: Goodbye) {
    if write_line(outgoing, Some(&PeerMessage::Goodbye(why))).await {
        connection.closed().await;
    }
}
