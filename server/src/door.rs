//! Takes a connection from its first packet to its room.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tickseal::Cause;
use tickseal_netcode::room::Ticket;
use tickseal_netcode::wire::{Dismissal, Hello, LinkId, Packet, ServerMessage};
use tickseal_quic::{Knock, Link, LinkReader};

use crate::hub::Hub;
use crate::limits::{Connections, Rate};
use crate::rooms::{self, Joiner, Mail, RoomHandle};
use crate::token;

const GREETING_PATIENCE: Duration = Duration::from_secs(5);
/// A client sends some 60 datagrams a second, and a few messages.
const PACKETS_PER_SECOND: u32 = 300;

/// The ids of hosts' links, far from those of links over the network.
const FIRST_LOCAL_LINK: u64 = 1 << 62;

pub(crate) type LocalLinks = tokio::sync::mpsc::Receiver<(Link, LinkReader)>;

/// Lets in players of this very process, whom no limit or token concerns.
pub(crate) async fn serve_hosts(hub: &Arc<Hub>, mut links: LocalLinks) {
    for id in (FIRST_LOCAL_LINK..).map(LinkId) {
        let Some((link, mut reader)) = links.recv().await else { break };
        let hub = hub.clone();
        tokio::spawn(async move {
            if let Ok(greeting) = first_message(&mut reader).await {
                seat(&hub, id, (link, reader), &greeting, None).await;
            }
        });
    }
    std::future::pending().await
}

/// What to do with each client that knocks.
pub(crate) fn doorkeeper(hub: Arc<Hub>) -> impl FnMut(Knock<'_>) {
    let (connections, mut next_id) = (Connections::default(), 0);
    let mut handshakes = Rate::new(hub.config.handshakes_per_second);
    move |knock| {
        let (config, address) = (&hub.config, knock.address());
        let permit = connections.admit(
            address.ip(),
            config.max_connections,
            config.max_connections_per_address,
        );
        let Some(permit) = permit else { return hub.metrics.refused("connection_limit", 1) };
        if !handshakes.allows_one() {
            return hub.metrics.refused("handshake_rate", 1);
        }
        let Some(halves) = knock.answer() else { return hub.metrics.refused("no_greeting", 1) };
        let (hub, id) = (hub.clone(), LinkId(next_id));
        next_id += 1;
        tokio::spawn(async move {
            hub.metrics.connections.inc();
            attend(&hub, id, halves, address).await;
            hub.metrics.connections.dec();
            drop(permit);
        });
    }
}

async fn attend(hub: &Arc<Hub>, id: LinkId, mut halves: (Link, LinkReader), address: SocketAddr) {
    match tokio::time::timeout(GREETING_PATIENCE, first_message(&mut halves.1)).await {
        Ok(Ok(greeting)) => seat(hub, id, halves, &greeting, Some(address)).await,
        _ => hub.metrics.refused("no_greeting", 1),
    }
}

/// A host has no `address`.
async fn seat(
    hub: &Arc<Hub>,
    id: LinkId,
    (link, mut reader): (Link, LinkReader),
    greeting: &[u8],
    address: Option<SocketAddr>,
) {
    match admit(hub, greeting, address.is_none()) {
        Ok((room, joiner)) => {
            room.join(id, link, joiner);
            forward(hub, &room, id, &mut reader).await;
            room.post(Mail::Closed(id));
        }
        Err(dismissal) => {
            let address = address.map(tracing::field::display);
            tracing::info!(
                address,
                cause = dismissal.cause.label(),
                detail = dismissal.detail,
                "refused a client"
            );
            hub.metrics.refused(dismissal.cause.label(), 1);
            link.send(Packet::Message(ServerMessage::Dismissed(dismissal).to_bytes()));
            drop(link);
            // The connection counts until it has closed.
            while reader.next().await.is_ok() {}
        }
    }
}

async fn first_message(reader: &mut LinkReader) -> Result<Vec<u8>, String> {
    loop {
        if let Packet::Message(message) = reader.next().await? {
            return Ok(message);
        }
    }
}

fn admit(
    hub: &Arc<Hub>,
    greeting: &[u8],
    is_host: bool,
) -> Result<(Arc<RoomHandle>, Joiner), Dismissal> {
    let mut hello = Hello::accept(greeting, &hub.game)?;
    let open_room = hub.rooms.get(&hello.room);
    if open_room.is_none() {
        hello.check_sim_version(&hub.game)?;
    }
    let running = open_room.as_ref().map(|room| room.info.id_text());
    let ticket = match &hub.token_secret {
        _ if is_host => Ticket::Host,
        None => Ticket::Open,
        Some(secret) if token::verify(&mut hello, secret, &hub.game, running)? => Ticket::Expired,
        Some(_) => Ticket::Vouched,
    };
    let (room, refusal_if_new) = match open_room {
        Some(room) => (room, hub.load.admit_player(hub).err().filter(|_| !is_host)),
        None if hello.resume.is_some() => {
            return Err(Cause::RoomEnded.because("the match that this client was in has ended"));
        }
        None if ticket == Ticket::Expired => return Err(Ticket::expiry()),
        None if hub.config.backend_opens_rooms && !is_host => {
            return Err(Cause::RoomEnded.because("no room of that name is open"));
        }
        // Not final, since the room's players may be only a moment behind.
        None if hello.local_players == 0 && !is_host => {
            return Err(Cause::LinkDropped.because("the room has no players to watch"));
        }
        None => (rooms::open(hub, &hello.room, hub.config.empty_room_seconds)?, None),
    };
    Ok((room, Joiner { hello, ticket, refusal_if_new }))
}

async fn forward(hub: &Hub, room: &RoomHandle, id: LinkId, reader: &mut LinkReader) {
    let mut packets = Rate::new(PACKETS_PER_SECOND + hub.config.commands_per_second.min(10_000));
    while let Ok(packet) = reader.next().await {
        let is_message = matches!(packet, Packet::Message(_));
        if packets.allows_one() && room.post(Mail::Packet(id, packet, hub.now())) {
            continue;
        }
        hub.metrics.refused("packet_rate", 1);
        if is_message {
            // A message may not be lost, so the link goes. Its client dials again and resends.
            return room.dismiss(
                id,
                &Cause::LinkDropped.because("the client sends more than its room takes"),
            );
        }
    }
}
