//! Accepts the other members' links, and carries them to the room while this machine runs it.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use tickseal_netcode::room::Guest;
use tickseal_netcode::wire::{LinkId, Packet};
use tokio::sync::{Semaphore, mpsc, watch};
use tokio::time::timeout;

use super::super::{HANDSHAKE_TIMEOUT, Listener, OpenConnections};
use super::host::{Host, HostEvent};
use super::socket::MemberSocket;
use crate::carrier::transport_address;
use crate::{FingerprintKey, Link, LinkReader, tls};

/// A client keeps up to five links on their way, and closed ones linger.
const MAX_LINKS_PER_MEMBER: usize = 12;
const MAX_LINKS: usize = 256;
/// A guest may hear of an election's result, or be on the roster, before this machine knows.
const NEWS_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub(super) struct GuestLinks {
    pub socket: Arc<MemberSocket>,
    pub host: watch::Receiver<Option<Host>>,
    pub open_connections: OpenConnections,
}

impl GuestLinks {
    /// `own` is the player of the links that come from this process.
    pub async fn accept(
        self,
        listener: Listener,
        mut local_links: mpsc::Receiver<(Link, LinkReader)>,
        own: Guest,
    ) {
        let places = Arc::new(Semaphore::new(MAX_LINKS));
        let mut by_member = BTreeMap::<u64, Arc<()>>::new();
        for id in (0..).map(LinkId) {
            let incoming = tokio::select! {
                Some(halves) = local_links.recv() => {
                    tokio::spawn(self.clone().carry(id, own.clone(), halves));
                    continue;
                }
                Some(incoming) = listener.accept() => incoming,
                else => return,
            };
            by_member.retain(|_, links| Arc::strong_count(links) > 1);
            let counted =
                by_member.entry(transport_address(incoming.remote_address())).or_default();
            if Arc::strong_count(counted) <= MAX_LINKS_PER_MEMBER
                && let Ok(place) = places.clone().try_acquire_owned()
            {
                let (links, counted) = (self.clone(), counted.clone());
                tokio::spawn(async move {
                    links.answer(id, incoming).await;
                    drop((counted, place));
                });
            }
        }
    }

    async fn answer(self, id: LinkId, incoming: quinn::Incoming) -> Option<()> {
        let halves = timeout(HANDSHAKE_TIMEOUT, Listener::answer(incoming)).await.ok()?.ok()?;
        let key = tls::proven_key(halves.0.connection()?)?.key();
        let look_up = async {
            loop {
                // A key that two members name belongs to the first, since the later may only have copied it.
                let found = self
                    .socket
                    .with(|client, _| client.roster().find(|entry| entry.key == key).cloned());
                match found {
                    Some(entry) => break entry,
                    None => tokio::time::sleep(NEWS_TIMEOUT / 50).await,
                }
            }
        };
        let entry = timeout(NEWS_TIMEOUT, look_up).await.ok()?;
        let guest = Guest { player: entry.player, seats: entry.seats, is_local: false };
        self.carry(id, guest, halves).await
    }

    async fn carry(
        mut self,
        id: LinkId,
        guest: Guest,
        (link, mut reader): (Link, LinkReader),
    ) -> Option<()> {
        let is_running = |host: &Option<Host>| host.iter().any(|host| !host.events.is_closed());
        let running = timeout(NEWS_TIMEOUT, self.host.wait_for(is_running));
        let events = running.await.ok()?.ok()?.as_ref()?.events.clone();
        events.send(HostEvent::Up(id, guest, link)).await.ok()?;
        self.open_connections.opened();
        while let Ok(packet) = reader.next().await {
            let is_datagram = matches!(packet, Packet::Datagram(_));
            let event = HostEvent::Packet(id, packet, self.socket.now());
            match is_datagram {
                true => drop(events.try_send(event)),
                false => drop(events.send(event).await),
            }
        }
        events.send(HostEvent::Closed(id)).await.ok();
        reader.closed().await;
        self.open_connections.closed();
        Some(())
    }
}
