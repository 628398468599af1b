//! Real connections on loopback: between two sessions, and between a session and a mock that misbehaves.

use std::{
    sync::mpsc::{self, Receiver},
    time::{Duration, Instant},
};

use futures_util::StreamExt;
use iroh::{
    Endpoint, EndpointAddr, EndpointId,
    endpoint::{Connection, RecvStream, SendStream},
};
use tokio::runtime::Runtime;
use tokio_util::codec::{FramedRead, LinesCodec};

use super::{
    Link,
    endpoint::{self, ALPN, Reach, is_on_this_network},
    listening::MOST_CONNECTIONS,
    wire,
};
use crate::app::{
    tests::{
        distant::room::{distant_form, joining_form},
        table::{BLACK_WINS, Table},
    },
    *,
};

const PATIENCE: Duration = Duration::from_secs(60);

struct Side {
    table: Table,
    link: Link,
    reports: Receiver<LinkReport>,
}

fn new_link() -> (Link, Receiver<LinkReport>) {
    let (sender, reports) = mpsc::channel();
    (Link::on_loopback(move |report| sender.send(report).unwrap_or_default()), reports)
}

impl Side {
    fn new() -> Self {
        let (link, reports) = new_link();
        Self { table: Table::new(), link, reports }
    }

    fn hosting() -> Self {
        let mut host = Self::new();
        host.table.ask(MatchCommand::Start(distant_form(GameChoices::default(), "Ann")));
        host.until(|table| table.session.link().is_listening());
        host
    }

    fn joining(invitation: &Invitation) -> Self {
        let mut joiner = Self::new();
        joiner.table.ask(MatchCommand::Start(joining_form(invitation, "Bo")));
        joiner.work();
        joiner
    }

    fn invitation(&self) -> Invitation {
        self.table.game.distant().unwrap().invitation().unwrap()
    }

    fn work(&mut self) {
        loop {
            for job in std::mem::take(&mut self.table.link_jobs) {
                self.link.send(job);
            }
            let Ok(report) = self.reports.recv_timeout(Duration::from_millis(1)) else { return };
            self.table.hear(report);
        }
    }

    #[track_caller]
    fn until(&mut self, is_done: impl Fn(&Table) -> bool) {
        until(&mut [self], is_done);
    }

    fn restart(&mut self) {
        (self.link, self.reports) = new_link();
        self.table.kill_and_restart();
        self.table.ask(NavigationCommand::Go(Screen::Play));
    }
}

/// Until it holds for each of them.
#[track_caller]
fn until(sides: &mut [&mut Side], is_done: impl Fn(&Table) -> bool) {
    let started = Instant::now();
    while !sides.iter().all(|side| is_done(&side.table)) {
        assert!(started.elapsed() < PATIENCE, "gave up with {:?}", sides[0].table.session.link());
        for side in &mut *sides {
            side.work();
        }
    }
}

fn has_trouble(trouble: Trouble) -> impl Fn(&Table) -> bool {
    move |table| table.session.link().trouble() == Some(&trouble)
}

fn play(host: &mut Side, joiner: &mut Side, moves: &str) {
    until(&mut [host, joiner], |table| table.game.is_connected());
    for point in moves.split(' ') {
        let stones = host.table.stones();
        let mover = if host.table.game.is_persons_turn() { &mut *host } else { &mut *joiner };
        mover.table.click(point);
        until(&mut [host, joiner], |table| table.stones() > stones);
    }
}

/// A peer that writes whatever it is told to.
struct Mock {
    outgoing: SendStream,
    incoming: FramedRead<RecvStream, LinesCodec>,
    _connection: Connection,
    _endpoint: Endpoint,
    runtime: Runtime,
}

fn mock_endpoint() -> (Runtime, Endpoint) {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let endpoint = runtime.block_on(endpoint::open(Token::random(), &Route::SameNetwork, 0, Reach::Loopback)).unwrap();
    (runtime, endpoint)
}

impl Mock {
    fn dial(host: &HostAddress) -> Self {
        let (runtime, endpoint) = mock_endpoint();
        let address = EndpointAddr::new(EndpointId::from_bytes(&host.key.0).unwrap()).with_ip_addr(host.sockets[0]);
        let connection = runtime.block_on(endpoint.connect(address, ALPN)).unwrap();
        let streams = runtime.block_on(connection.open_bi()).unwrap();
        Self::new(runtime, endpoint, connection, streams)
    }

    fn new(runtime: Runtime, endpoint: Endpoint, connection: Connection, streams: (SendStream, RecvStream)) -> Self {
        let incoming = FramedRead::new(streams.1, LinesCodec::new());
        Self { outgoing: streams.0, incoming, _connection: connection, _endpoint: endpoint, runtime }
    }

    /// It has the seat in a real host's game, in which h8 is played.
    fn as_joiner() -> (Self, Side) {
        let mut host = Side::hosting();
        let mut mock = Self::dial(&host.invitation().host);
        mock.say(&PeerMessage::Hello { version: 1, name: "Mock".into(), secret: Some(host.invitation().secret) });
        mock.say(&PeerMessage::Log { from: 0, entries: Vec::new(), left_ms: None });
        mock.until(&mut host, |table| table.game.is_connected());
        host.table.click("h8");
        (mock, host)
    }

    /// A real joiner has the seat in its game, in which it has played h8.
    fn as_host() -> (Self, Side) {
        let (runtime, endpoint) = mock_endpoint();
        endpoint.set_alpns(vec![ALPN.to_vec()]);
        let host =
            HostAddress { key: Token(*endpoint.id().as_bytes()), sockets: endpoint.bound_sockets(), relay: None };
        let mut joiner = Side::joining(&Invitation { host, secret: Token::random() });
        let connection = runtime.block_on(async { endpoint.accept().await.unwrap().await }).unwrap();
        let streams = runtime.block_on(connection.accept_bi()).unwrap();
        let mut mock = Self::new(runtime, endpoint, connection, streams);
        let terms = r#"{"rule":"freestyle","size":15,"opening":"free","time_control":"Off","host_colour":"black","started_at":"2026-12-29T18:00:00Z"}"#;
        mock.say(&PeerMessage::Welcome {
            version: 1,
            name: "Mock".into(),
            terms: serde_json::from_str(terms).unwrap(),
        });
        mock.write(&entry_line(0, "host", "place h8"));
        mock.until(&mut joiner, |table| table.stones() == 1);
        (mock, joiner)
    }

    fn say(&mut self, message: &PeerMessage) {
        self.write((wire::encode(message) + "\n").as_bytes());
    }

    fn write(&mut self, bytes: &[u8]) {
        self.runtime.block_on(self.outgoing.write_all(bytes)).ok();
    }

    /// Lets both sides work for a moment, and gives any line that has come.
    fn next_line(&mut self, side: &mut Side) -> Option<String> {
        side.work();
        let line = async { tokio::time::timeout(Duration::from_millis(5), self.incoming.next()).await };
        self.runtime.block_on(line).ok()??.ok()
    }

    fn until(&mut self, side: &mut Side, is_done: impl Fn(&Table) -> bool) {
        let started = Instant::now();
        while !is_done(&side.table) {
            assert!(started.elapsed() < PATIENCE, "gave up with {:?}", side.table.session.link());
            self.next_line(side);
        }
    }

    fn goodbye(&mut self, side: &mut Side) -> Goodbye {
        let started = Instant::now();
        loop {
            assert!(started.elapsed() < PATIENCE, "no goodbye has come");
            if let Some(Ok(PeerMessage::Goodbye(why))) = self.next_line(side).map(|line| wire::decode(&line)) {
                return why;
            }
        }
    }
}

fn entry_line(from: usize, by: &str, event: &str) -> Vec<u8> {
    format!(r#"{{"log":{{"from":{from},"entries":[{{"by":"{by}","event":"{event}","seal":"{:032}"}}]}}}}{}"#, 0, '\n')
        .into()
}

#[test]
fn two_sides_play_a_game_through_a_restart_of_each() {
    let mut host = Side::hosting();
    let invitation = host.invitation();
    let mut joiner = Side::joining(&invitation);
    play(&mut host, &mut joiner, "h8 a1 i8");
    joiner.restart();
    host.until(has_trouble(Trouble::Told(Goodbye::Left)));
    play(&mut host, &mut joiner, "a2 j8 a3");
    host.restart();
    play(&mut host, &mut joiner, "k8 a4 l8");
    assert_eq!(host.invitation(), invitation);
    for side in [host, joiner] {
        assert_eq!(side.table.my_games()[0].moves().len(), BLACK_WINS.split(' ').count());
    }
}

#[test]
fn each_kind_of_bad_message_ends_the_link_with_its_reason_and_the_game_stays_whole() {
    for (own, other) in [("joiner", "host"), ("host", "joiner")] {
        let connect = if own == "host" { Mock::as_host } else { Mock::as_joiner };
        let from = usize::from(own == "host");
        let bad_messages = [
            (b"what?\n".to_vec(), Goodbye::Malformed),
            (b"\xff\xfe\n".to_vec(), Goodbye::Malformed),
            (b"{\"say\":\"any words\"}\n".to_vec(), Goodbye::Malformed),
            (vec![b' '; wire::LONGEST_LINE + 2], Goodbye::Oversized),
            (b"{\"say\":\"hello\"}\n".repeat(1000), Goodbye::TooFrequent),
            (b"\n".repeat(1000), Goodbye::TooFrequent),
            (entry_line(from, own, "place a1"), Goodbye::OutOfTurn),
            (entry_line(from, own, "accept draw"), Goodbye::AgainstRules),
            (entry_line(from, other, "resign"), Goodbye::Forged),
        ];
        for (bytes, why) in bad_messages {
            let (mut mock, mut side) = connect();
            mock.write(&bytes);
            assert_eq!(mock.goodbye(&mut side), why, "to the {other}");
            side.until(has_trouble(Trouble::Ended(why)));
            assert!(!side.table.game.is_connected());
            side.table.kill_and_restart();
            assert_eq!((side.table.stones(), side.table.game.is_over()), (1, false));
        }
    }
}

#[test]
fn a_stranger_is_told_why_it_gets_no_seat_and_the_friend_still_does() {
    let mut host = Side::hosting();
    let wrong_secret =
        wire::encode(&PeerMessage::Hello { version: 1, name: "Eve".into(), secret: Some(Token([0; 16])) });
    for (line, why) in [
        (wrong_secret.as_str(), Goodbye::WrongSecret),
        (r#"{"hello":{"version":2}}"#, Goodbye::OtherVersion),
        (r#"{"say":"hello"}"#, Goodbye::Malformed),
        (&"x".repeat(wire::LONGEST_FIRST_LINE + 1), Goodbye::Oversized),
    ] {
        let mut mock = Mock::dial(&host.invitation().host);
        mock.write(format!("{line}\n").as_bytes());
        assert_eq!(mock.goodbye(&mut host), why);
    }
    assert_eq!(host.table.session.link().trouble(), None);
    let mut joiner = Side::joining(&host.invitation());
    play(&mut host, &mut joiner, "h8");
}

#[test]
fn connections_that_say_nothing_give_way_to_the_friend() {
    let mut host = Side::hosting();
    let invitation = host.invitation();
    let mut idlers = Vec::new();
    for _ in 0..MOST_CONNECTIONS {
        let mut idler = Mock::dial(&invitation.host);
        idler.write(b"\n");
        idler.next_line(&mut host);
        idlers.push(idler);
    }
    // A real joiner would dial again until one of them had timed out.
    let mut friend = Mock::dial(&invitation.host);
    friend.say(&PeerMessage::Hello { version: 1, name: "Bo".into(), secret: Some(invitation.secret) });
    friend.until(&mut host, |table| !table.game.awaits_friend());
}

#[test]
fn a_peer_that_falls_silent_is_a_lost_connection() {
    let (mut mock, mut host) = Mock::as_joiner();
    mock.until(&mut host, has_trouble(Trouble::Lost));
    assert!(!host.table.game.is_connected());
}

#[test]
fn only_addresses_on_this_network_are_dialled() {
    let is_dialled = |socket: &str| is_on_this_network(&socket.parse().unwrap());
    assert!(["10.1.2.3:5", "192.168.0.9:5", "127.0.0.1:5", "[fd00::1]:5"].into_iter().all(is_dialled));
    assert!(!["203.0.113.9:5", "[2001:db8::1]:5"].into_iter().any(is_dialled));
}
