//! A player's part in a room on players' machines: as its host, a guest or a peer.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tickseal_netcode::relay::{Credentials, Phase, RelayClient, RosterEntry};
use tickseal_netcode::room::Guest;
use tickseal_netcode::session::{Authority, ClientError, Leadership};
use tokio::sync::{mpsc, watch};
use tokio::task::AbortHandle;

use super::super::destination::unusable;
use super::super::{Listener, OpenConnections, Runtime};
use super::LobbySettings;
use super::guests::GuestLinks;
use super::host::{Host, Start};
use super::socket::MemberSocket;
use crate::{Address, Carrier, Destination, Fingerprint, FingerprintKey, PeerKey, Transport};

const RELAY_TIMEOUT: Duration = Duration::from_secs(10);
/// A host that quits waits this long for its guests to take its last ticks, and for the relay to answer.
const GOODBYE_TIMEOUT: Duration = Duration::from_millis(300);
/// Lost goodbyes are sent again for this long, in a process that goes on.
const LINGER: Duration = Duration::from_millis(1500);

pub(super) struct Member {
    pub socket: Arc<MemberSocket>,
    relay: SocketAddr,
    key: PeerKey,
    transport: Transport,
    /// In a hosted room: the endpoint that it dials from, and the way to a room of its own.
    endpoint: Option<(Listener, Destination)>,
    host: watch::Sender<Option<Host>>,
    /// The newest term whose host it has found.
    known_host: Option<(u32, Leadership)>,
    guest_connections: OpenConnections,
    tasks: Vec<AbortHandle>,
    runtime: Runtime,
}

impl Member {
    pub fn start(
        credentials: Credentials,
        relay: SocketAddr,
        key: PeerKey,
        settings: &LobbySettings,
    ) -> Result<Self, ClientError> {
        let runtime = Runtime::shared()?;
        let _entered = runtime.enter();
        let started = MemberSocket::start(credentials, relay, settings.listen, settings.relay_only);
        let (socket, transport, receiving) = started.map_err(|error| {
            ClientError::Invalid(format!("cannot open a UDP port to reach {relay}: {error}"))
        })?;
        Ok(Member {
            socket,
            relay,
            key,
            transport,
            endpoint: None,
            host: watch::Sender::new(None),
            known_host: None,
            guest_connections: OpenConnections::default(),
            tasks: vec![receiving],
            runtime: runtime.clone(),
        })
    }

    /// Once its room is ready: who seals there, and where its first links lead.
    pub fn try_enter(&mut self) -> Result<Option<(Authority, Destination)>, ClientError> {
        let (phase, roster, own, silence) = self.socket.with(|client, now| {
            let phase = client.phase().filter(|_| client.knows_members());
            let roster: Vec<_> = client.roster().cloned().collect();
            (phase, roster, client.member(), client.silence(now))
        });
        match (phase, roster.iter().find(|entry| entry.member == own)) {
            (Some(Phase::Mesh), _) => self.enter_mesh(&roster).map(Some),
            (Some(phase), Some(own)) if phase != Phase::Gathering => self.listen(own).map(Some),
            _ if silence < RELAY_TIMEOUT => Ok(None),
            _ => Err(ClientError::Unreachable(format!(
                "the lobby's relay at {} did not answer within 10 s; a firewall may be blocking UDP",
                self.relay
            ))),
        }
    }

    fn enter_mesh(&self, roster: &[RosterEntry]) -> Result<(Authority, Destination), ClientError> {
        let place = |entry: &RosterEntry| {
            (Fingerprint::from_key(entry.key), Address::Own(entry.member.into()))
        };
        let carrier = Carrier::Own(self.transport.clone());
        let peers = Destination::to_peers(carrier, &self.key, roster.iter().map(place).collect())?;
        let roster = roster.iter().map(|entry| (entry.key, "the lobby".into())).collect();
        Ok((Authority::Mesh { key: self.key.fingerprint().key(), roster }, peers))
    }

    /// Any guest may come to be the host, so each listens from the start.
    fn listen(&mut self, own: &RosterEntry) -> Result<(Authority, Destination), ClientError> {
        let _entered = self.runtime.enter();
        let listener = Listener::new(Carrier::Own(self.transport.clone()), &self.key.certificate)
            .map_err(unusable)?;
        let (acceptor, local_links) = mpsc::channel(8);
        let links = GuestLinks {
            socket: self.socket.clone(),
            host: self.host.subscribe(),
            open_connections: self.guest_connections.clone(),
        };
        let own = Guest { player: own.player.clone(), seats: own.seats, is_local: true };
        self.tasks
            .push(tokio::spawn(links.accept(listener.clone(), local_links, own)).abort_handle());
        let own_room = Destination::local(acceptor);
        self.endpoint = Some((listener, own_room.clone()));
        Ok((Authority::Host, own_room))
    }

    /// Who hosts the room, and the way there if that is news.
    pub fn leadership(&mut self) -> Option<(Leadership, Option<Destination>)> {
        if self.socket.with(|client, _| client.is_left_behind()) {
            return Some((Leadership::LeftBehind, None));
        }
        let (term, host) = match self.socket.with(|client, _| client.phase())? {
            Phase::Hosted { term, host } => (term, host),
            Phase::Electing { term } => return Some((Leadership::Electing { term }, None)),
            Phase::Over => return Some((Leadership::Over, None)),
            Phase::Gathering | Phase::Mesh => return None,
        };
        if let Some((_, known)) = self.known_host.as_ref().filter(|(known, _)| *known == term) {
            return Some((known.clone(), None));
        }
        let (entry, is_own) = self.socket.with(|client, _| {
            (client.roster().find(|entry| entry.member == host).cloned(), client.member() == host)
        });
        let Some(entry) = entry else { return Some((Leadership::Electing { term }, None)) };
        let (listener, own_room) = self.endpoint.as_ref()?;
        let way = match is_own {
            true => own_room.clone(),
            false => Destination::to_host(listener, &self.key, &entry).ok()?,
        };
        let leadership = Leadership::Host { term, player: entry.player, is_own };
        self.known_host = Some((term, leadership.clone()));
        Some((leadership, Some(way)))
    }

    pub fn host(&self, start: Start) {
        self.host.send_replace(Some(Host::start(start, self.socket.clone())));
    }

    /// Why its own room could not start.
    pub fn host_problem(&self) -> Option<String> {
        self.host.borrow().as_ref()?.problem().cloned()
    }

    /// Hands its room on, tells the relay, and then closes its socket. `goodbyes` counts it until the relay knows.
    pub fn leave(self, goodbyes: OpenConnections) {
        let runtime = self.runtime.clone();
        let host = self.host.borrow().clone();
        goodbyes.opened();
        runtime.spawn(async move {
            if let Some(host) = host {
                host.quit();
                wait_until(|| host.events.is_closed() && self.guest_connections.is_empty()).await;
            }
            self.socket.with(|client, _| client.leave());
            wait_until(|| self.socket.with(|client, _| RelayClient::has_left(client))).await;
            goodbyes.closed();
            tokio::time::sleep(LINGER).await;
            self.tasks.iter().for_each(AbortHandle::abort);
            drop(self);
        });
    }
}

async fn wait_until(is_done: impl Fn() -> bool) {
    let waiting = async {
        while !is_done() {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    };
    tokio::time::timeout(GOODBYE_TIMEOUT, waiting).await.ok();
}
