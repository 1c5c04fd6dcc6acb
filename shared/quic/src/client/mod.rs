//! A session's transport over quinn. One thread of the process does the I/O, so no call here waits for it.

pub(crate) mod connection;
mod destination;
mod goodbyes;
mod listener;
pub(crate) mod lobby;
mod peer_socket;
mod runtime;
mod threads;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

pub use destination::{Address, Destination, LocalAcceptor};
use goodbyes::OpenConnections;
use listener::Listener;
use runtime::Runtime;
pub use threads::wait_for_threads;
use tickseal_netcode::session::ClientError;
use tickseal_netcode::transport::{
    CloseReason, FIRST_ACCEPTED_LINK, LinkEvent, LinkTransport, Remote, Traffic,
};
use tickseal_netcode::wire::{LinkId, Packet};
use tokio::{sync::mpsc, task::AbortHandle, task::JoinSet};

use crate::{Link, LinkReader};

const MAX_WAITING_ARRIVALS: usize = 1024;
/// What strangers can cost a peer: connections at once, of which one address may have a quarter,
/// the time for each, and the gap between two.
const MAX_ACCEPTED_LINKS: usize = 64;
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(5);
const HANDSHAKE_GAP: Duration = Duration::from_millis(10);

/// What the network's thread tells the session's.
enum Arrival {
    /// A link that was dialed is up, or another peer has dialed this one.
    Up(Outgoing),
    Packet(Packet, Instant),
    Closed(CloseReason),
}

/// A link's sending half. The task that dials shares it, so that a greeting need not wait for a frame.
#[derive(Clone, Default)]
struct Outgoing(Arc<Mutex<LinkState>>);

enum LinkState {
    Dialing(Vec<Packet>),
    Up(Link),
    Closed,
}

impl Default for LinkState {
    fn default() -> Self {
        LinkState::Dialing(Vec::new())
    }
}

impl Outgoing {
    fn state(&self) -> MutexGuard<'_, LinkState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn connect(&self, link: Link) {
        let mut state = self.state();
        if let LinkState::Dialing(waiting) = &mut *state {
            waiting.drain(..).for_each(|packet| link.send(packet));
            *state = LinkState::Up(link);
        }
    }

    fn add_traffic(&self, traffic: &mut Traffic) {
        if let LinkState::Up(link) = &*self.state()
            && let Some(stats) = link.connection().map(quinn::Connection::stats)
        {
            traffic.bytes_up += stats.udp_tx.bytes;
            traffic.bytes_down += stats.udp_rx.bytes;
        }
    }
}

/// What a link's task reports to.
#[derive(Clone)]
struct Inbound {
    runtime: Runtime,
    destination: Destination,
    arrivals: mpsc::Sender<(LinkId, Arrival)>,
    open_connections: OpenConnections,
}

/// A client's links to its server, or a peer's to the others.
///
/// Dropping it closes its links. Their last messages are still delivered, and a process that exits
/// within half a second waits for that.
pub struct QuicTransport {
    /// Each with the task that dials it, if this end did.
    links: BTreeMap<LinkId, (Outgoing, Option<AbortHandle>)>,
    inbound: Inbound,
    arrivals: mpsc::Receiver<(LinkId, Arrival)>,
    traffic_of_closed_links: Traffic,
}

impl QuicTransport {
    /// A peer's starts to accept links at once.
    pub fn new(destination: Destination) -> Result<Self, ClientError> {
        let (sender, arrivals) = mpsc::channel(MAX_WAITING_ARRIVALS);
        let inbound = Inbound {
            runtime: Runtime::shared()?,
            destination,
            arrivals: sender,
            open_connections: OpenConnections::default(),
        };
        if let Some(listener) = inbound.destination.listener.clone() {
            inbound.runtime.spawn(inbound.clone().accept(listener));
        }
        let traffic_of_closed_links = Traffic::default();
        Ok(QuicTransport { links: BTreeMap::new(), inbound, arrivals, traffic_of_closed_links })
    }

    fn close_all(&mut self) {
        self.arrivals.close();
        while self.arrivals.try_recv().is_ok() {}
        while let Some(&link) = self.links.keys().next() {
            self.close(link);
        }
    }

    /// A client has no need to know that a link is up.
    fn link_up(&mut self, link: LinkId, outgoing: &Outgoing) -> Option<LinkEvent> {
        let (key, address) = match &*outgoing.state() {
            LinkState::Up(up) => self.inbound.destination.identify(up)?,
            _ => return None,
        };
        self.links.entry(link).or_insert_with(|| (outgoing.clone(), None));
        Some(LinkEvent::PeerConnected { link, key, address })
    }
}

impl LinkTransport for QuicTransport {
    fn dial(&mut self, id: LinkId, remote: Remote) {
        let index = match remote {
            Remote::Server => 0,
            Remote::Peer(seat) => seat.index(),
        };
        let outgoing = Outgoing::default();
        let (inbound, dialed) = (self.inbound.clone(), outgoing.clone());
        let task = self.inbound.runtime.spawn(async move {
            match inbound.destination.clone().dial(index).await {
                // A task of its own, so that abandoning the dial cannot skip the count.
                Ok(halves) => drop(tokio::spawn(inbound.read(id, dialed, halves))),
                Err(reason) => inbound.report(id, Arrival::Closed(reason)).await,
            }
        });
        self.links.insert(id, (outgoing, Some(task.abort_handle())));
    }

    fn send(&mut self, link: LinkId, packet: Packet) {
        let Some((outgoing, _)) = self.links.get(&link) else { return };
        match &mut *outgoing.state() {
            LinkState::Up(link) => link.send(packet),
            LinkState::Dialing(waiting) => waiting.push(packet),
            LinkState::Closed => {}
        }
    }

    fn close(&mut self, link: LinkId) {
        let Some((outgoing, dialing)) = self.links.remove(&link) else { return };
        outgoing.add_traffic(&mut self.traffic_of_closed_links);
        *outgoing.state() = LinkState::Closed;
        dialing.iter().for_each(AbortHandle::abort);
    }

    fn poll(&mut self) -> Option<LinkEvent> {
        loop {
            let (link, arrival) = self.arrivals.try_recv().ok()?;
            let event = match arrival {
                Arrival::Up(outgoing) => self.link_up(link, &outgoing),
                Arrival::Packet(packet, at) => {
                    Some(LinkEvent::Received { link, packet, age: at.elapsed() })
                }
                Arrival::Closed(reason) => Some(LinkEvent::Closed { link, reason }),
            };
            if event.is_some() {
                return event;
            }
        }
    }

    fn prepare_to_close(&mut self) {
        self.inbound.destination.listener.iter().for_each(Listener::repeat_packets);
    }

    fn traffic(&self) -> Traffic {
        let mut traffic = self.traffic_of_closed_links;
        self.links.values().for_each(|(outgoing, _)| outgoing.add_traffic(&mut traffic));
        traffic
    }
}

/// A transport over a real network.
pub trait NetworkTransport: LinkTransport + Send {
    /// Closes every link, and waits until they have delivered their last messages or `deadline` has come.
    fn close_and_wait(&mut self, deadline: Instant);
}

impl NetworkTransport for QuicTransport {
    fn close_and_wait(&mut self, deadline: Instant) {
        self.close_all();
        self.inbound.open_connections.wait(deadline);
    }
}

impl Drop for QuicTransport {
    fn drop(&mut self) {
        self.close_all();
        self.inbound
            .destination
            .listener
            .iter()
            .for_each(|listener| listener.release_port(&self.inbound.runtime));
        self.inbound.open_connections.wait_at_exit();
    }
}

impl Inbound {
    async fn report(&self, id: LinkId, arrival: Arrival) {
        self.arrivals.send((id, arrival)).await.ok();
    }

    /// Runs until the transport is gone.
    async fn accept(self, listener: Listener) {
        let (mut tasks, mut addresses) = (JoinSet::new(), Vec::new());
        for id in (FIRST_ACCEPTED_LINK..).map(LinkId) {
            let incoming = tokio::select! {
                Some(incoming) = listener.accept() => incoming,
                () = self.arrivals.closed() => return tasks.detach_all(),
            };
            while let Some(Ok(address)) = tasks.try_join_next() {
                let place = addresses.iter().position(|known| *known == address);
                place.map(|place| addresses.swap_remove(place));
            }
            let address = incoming.remote_address().ip();
            let from_there = addresses.iter().filter(|known| **known == address).count();
            if addresses.len() < MAX_ACCEPTED_LINKS && from_there < MAX_ACCEPTED_LINKS / 4 {
                let inbound = self.clone();
                addresses.push(address);
                tasks.spawn(async move {
                    let answer =
                        tokio::time::timeout(HANDSHAKE_TIMEOUT, Listener::answer(incoming));
                    if let Ok(Ok(halves)) = answer.await {
                        inbound.read(id, Outgoing::default(), halves).await;
                    }
                    address
                });
                tokio::time::sleep(HANDSHAKE_GAP).await;
            }
        }
    }

    async fn read(self, id: LinkId, outgoing: Outgoing, (link, mut reader): (Link, LinkReader)) {
        self.open_connections.opened();
        let is_stranger = self.destination.is_stranger(&link);
        outgoing.connect(link);
        self.report(id, Arrival::Up(outgoing)).await;
        let reason = loop {
            if is_stranger {
                break CloseReason::UnknownKey;
            }
            match reader.next().await {
                // When the app is not taking them, datagrams are lost and messages wait.
                Ok(packet @ Packet::Datagram(_)) => {
                    drop(self.arrivals.try_send((id, Arrival::Packet(packet, Instant::now()))))
                }
                Ok(packet) => self.report(id, Arrival::Packet(packet, Instant::now())).await,
                Err(reason) => break reason,
            }
        };
        self.report(id, Arrival::Closed(reason)).await;
        // The other end may have closed first, with this one's last messages still on their way.
        reader.closed().await;
        self.open_connections.closed();
    }
}
