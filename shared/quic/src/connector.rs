//! Does for a client or a peer what it asks of its transport, from any thread and without waiting.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use tickseal_netcode::Core;
use tickseal_netcode::client::{ClientError, Request};
use tickseal_netcode::wire::{LinkId, Packet};
use tokio::{runtime::Handle, sync::mpsc, task::AbortHandle, task::JoinSet};

use crate::listener::Listener;
use crate::route::runtime;
use crate::{Link, LinkReader, Route};

const MAX_WAITING_ARRIVALS: usize = 1024;
/// The ids of links that a peer accepts, far from those of the links that it dials.
const FIRST_ACCEPTED_LINK: u64 = 1 << 62;
/// What strangers can cost a peer: connections at once, of which one address may have a quarter,
/// the time for each, and the gap between two.
const MAX_ACCEPTED_LINKS: usize = 64;
const HANDSHAKE_PATIENCE: Duration = Duration::from_secs(5);
const HANDSHAKE_GAP: Duration = Duration::from_millis(10);

enum Arrival {
    Up(Link),
    Packet(Packet, Instant),
    Closed(String),
}

/// What a link's task reports to.
#[derive(Clone)]
struct Inlet {
    route: Route,
    arrivals: mpsc::Sender<(LinkId, Arrival)>,
    open_connections: Arc<AtomicUsize>,
}

enum Slot {
    /// With the messages that wait for it.
    Dialing(AbortHandle, Vec<Packet>),
    Up(Link),
}

/// A client's links to its server, or a peer's to the others.
pub struct Connector {
    runtime: &'static Handle,
    links: BTreeMap<LinkId, Slot>,
    inlet: Inlet,
    arrivals: mpsc::Receiver<(LinkId, Arrival)>,
    closed_links_bytes: (u64, u64),
}

impl Connector {
    /// A peer's starts to accept links at once.
    pub fn new(route: Route) -> Result<Self, ClientError> {
        let (runtime, (sender, arrivals)) = (runtime()?, mpsc::channel(MAX_WAITING_ARRIVALS));
        let inlet = Inlet { route, arrivals: sender, open_connections: Arc::default() };
        if let Some(listener) = inlet.route.listener.clone() {
            runtime.spawn(inlet.clone().accept(listener));
        }
        let (links, closed_links_bytes) = Default::default();
        Ok(Connector { runtime, links, inlet, arrivals, closed_links_bytes })
    }

    /// Gives `core` all that has arrived. `now` is its own time.
    pub fn deliver(&mut self, core: &mut Core, now: Duration) {
        for _ in 0..MAX_WAITING_ARRIVALS {
            let Ok((id, arrival)) = self.arrivals.try_recv() else { break };
            match arrival {
                Arrival::Packet(packet, at) => {
                    core.receive(id, &packet, now.saturating_sub(at.elapsed()));
                }
                Arrival::Closed(reason) => core.link_closed(id, &reason),
                Arrival::Up(link) => self.link_up(id, link, core),
            }
        }
        self.inlet.route.dead_end().into_iter().for_each(|error| core.give_up(error));
    }

    fn link_up(&mut self, id: LinkId, link: Link, core: &mut Core) {
        match self.links.get_mut(&id) {
            Some(Slot::Dialing(_, waiting)) => waiting.drain(..).for_each(|sent| link.send(sent)),
            _ if id.0 >= FIRST_ACCEPTED_LINK => {}
            _ => return,
        }
        if let Core::Peer(peer) = core {
            let Some((key, address)) = self.inlet.route.identify(&link) else { return };
            peer.link_up(id, key, &address);
        }
        self.links.insert(id, Slot::Up(link));
    }

    /// Does what `core` has asked for.
    pub fn serve(&mut self, core: &mut Core) {
        for request in core.take_requests() {
            match request {
                Request::Dial(id) => self.dial(id, 0),
                Request::DialPeer(id, seat) => self.dial(id, seat.index()),
                Request::Send(id, packet) => match self.links.get_mut(&id) {
                    Some(Slot::Up(link)) => link.send(packet),
                    Some(Slot::Dialing(_, waiting)) => waiting.push(packet),
                    None => {}
                },
                Request::Close(id) => match self.links.remove(&id) {
                    Some(Slot::Up(link)) => {
                        self.closed_links_bytes = with_bytes(self.closed_links_bytes, &link)
                    }
                    Some(Slot::Dialing(task, _)) => task.abort(),
                    None => {}
                },
            }
        }
    }

    /// The UDP payload sent and received so far.
    pub fn bytes(&self) -> (u64, u64) {
        self.links.values().fold(self.closed_links_bytes, |sum, slot| match slot {
            Slot::Up(link) => with_bytes(sum, link),
            Slot::Dialing(..) => sum,
        })
    }

    /// Waits, for `patience` at most, until the links that were closed have delivered their last words.
    pub fn linger(&mut self, patience: Duration) {
        self.arrivals.close();
        while self.arrivals.try_recv().is_ok() {}
        let deadline = Instant::now() + patience;
        while self.inlet.open_connections.load(Relaxed) > 0 && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(2));
        }
        let _entered = self.runtime.enter();
        self.inlet.route.listener.iter().for_each(Listener::let_go);
    }

    fn dial(&mut self, id: LinkId, index: usize) {
        let inlet = self.inlet.clone();
        let task = self.runtime.spawn(async move {
            match inlet.route.clone().dial(index).await {
                // A task of its own, so that abandoning the dial cannot skip the count.
                Ok(halves) => drop(tokio::spawn(inlet.read(id, halves))),
                Err(error) => inlet.report(id, Arrival::Closed(error.to_string())).await,
            }
        });
        self.links.insert(id, Slot::Dialing(task.abort_handle(), Vec::new()));
    }
}

fn with_bytes((up, down): (u64, u64), link: &Link) -> (u64, u64) {
    let Some(stats) = link.connection().map(quinn::Connection::stats) else { return (up, down) };
    (up + stats.udp_tx.bytes, down + stats.udp_rx.bytes)
}

impl Inlet {
    async fn report(&self, id: LinkId, arrival: Arrival) {
        self.arrivals.send((id, arrival)).await.ok();
    }

    /// Runs until the connector is gone.
    async fn accept(self, listener: Listener) {
        let (mut tasks, mut addresses) = (JoinSet::new(), Vec::new());
        for id in (FIRST_ACCEPTED_LINK..).map(LinkId) {
            let knock = tokio::select! {
                Some(knock) = listener.accept() => knock,
                () = self.arrivals.closed() => return tasks.detach_all(),
            };
            while let Some(Ok(address)) = tasks.try_join_next() {
                let place = addresses.iter().position(|known| *known == address);
                place.map(|place| addresses.swap_remove(place));
            }
            let address = knock.remote_address().ip();
            let from_there = addresses.iter().filter(|known| **known == address).count();
            if addresses.len() < MAX_ACCEPTED_LINKS && from_there < MAX_ACCEPTED_LINKS / 4 {
                let inlet = self.clone();
                addresses.push(address);
                tasks.spawn(async move {
                    let answer = tokio::time::timeout(HANDSHAKE_PATIENCE, Listener::answer(knock));
                    if let Ok(Ok(halves)) = answer.await {
                        inlet.read(id, halves).await;
                    }
                    address
                });
                tokio::time::sleep(HANDSHAKE_GAP).await;
            }
        }
    }

    async fn read(self, id: LinkId, (link, mut reader): (Link, LinkReader)) {
        self.open_connections.fetch_add(1, Relaxed);
        let is_stranger = self.route.is_stranger(&link);
        self.report(id, Arrival::Up(link)).await;
        let reason = loop {
            if is_stranger {
                break "its key is not in the roster".into();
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
        // The other end may have closed first, with this one's last words still on their way.
        reader.closed().await;
        self.open_connections.fetch_sub(1, Relaxed);
    }
}
