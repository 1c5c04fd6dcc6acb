//! Takes a connection from its first packet to its room.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tickseal::Cause;
use tickseal_netcode::room::{EndedMatches, Ticket};
use tickseal_netcode::transport::CloseReason;
use tickseal_netcode::wire::{Dismissal, Hello, LinkId, Packet, ServerCause, ServerMessage};
use tickseal_quic::{Incoming, Link, LinkReader};

use crate::limits::{AddressRates, Connections, Rate};
use crate::rooms::{self, JoinRequest, Opener, RoomHandle, RoomMessage};
use crate::state::ServerState;
use crate::{lock, token};

const GREETING_TIMEOUT: Duration = Duration::from_secs(5);
const RECOVERY_WAIT: Duration = Duration::from_millis(400);
/// A client sends some 60 datagrams a second, and a few messages.
const PACKETS_PER_SECOND: u32 = 300;

/// The ids of hosts' links, far from those of links over the network.
const FIRST_LOCAL_LINK: u64 = 1 << 62;

pub(crate) type LocalLinks = tokio::sync::mpsc::Receiver<(Link, LinkReader)>;

/// Lets in players of this very process, whom no limit or token concerns.
pub(crate) async fn serve_hosts(server: &Arc<ServerState>, mut links: LocalLinks) {
    for id in (FIRST_LOCAL_LINK..).map(LinkId) {
        let Some((link, mut reader)) = links.recv().await else { break };
        let server = server.clone();
        tokio::spawn(async move {
            if let Ok(greeting) = first_message(&mut reader).await {
                seat(&server, id, (link, reader), &greeting, None).await;
            }
        });
    }
    std::future::pending().await
}

/// What to do with each client that connects.
pub(crate) fn accept_handler(server: Arc<ServerState>) -> impl FnMut(Incoming<'_>) {
    let (connections, mut next_id) = (Connections::default(), 0);
    let mut handshakes = AddressRates::new(
        server.config.handshakes_per_second,
        server.config.handshakes_per_address(),
    );
    move |incoming| {
        let (config, address) = (&server.config, incoming.address());
        let permit = connections.admit(
            address.ip().into(),
            config.max_connections,
            config.max_connections_per_address,
        );
        let Some(permit) = permit else { return server.metrics.refused("connection_limit", 1) };
        if !handshakes.allows_one(address.ip().into()) {
            return server.metrics.refused("handshake_rate", 1);
        }
        let Some(halves) = incoming.answer() else {
            return server.metrics.refused("no_greeting", 1);
        };
        let (server, id) = (server.clone(), LinkId(next_id));
        next_id += 1;
        tokio::spawn(async move {
            server.metrics.connections.inc();
            serve_connection(&server, id, halves, address).await;
            server.metrics.connections.dec();
            drop(permit);
        });
    }
}

async fn serve_connection(
    server: &Arc<ServerState>,
    id: LinkId,
    mut halves: (Link, LinkReader),
    address: SocketAddr,
) {
    match tokio::time::timeout(GREETING_TIMEOUT, first_message(&mut halves.1)).await {
        Ok(Ok(greeting)) => seat(server, id, halves, &greeting, Some(address)).await,
        _ => server.metrics.refused("no_greeting", 1),
    }
}

/// A host has no `address`.
async fn seat(
    server: &Arc<ServerState>,
    id: LinkId,
    (link, reader): (Link, LinkReader),
    greeting: &[u8],
    address: Option<SocketAddr>,
) {
    let mut reader = TimedReader { reader, server, heard_at: server.now() };
    let hello = Hello::accept(greeting, &server.game);
    // A host's link cannot be cut.
    let session = hello.as_ref().ok().map(|hello| hello.session).filter(|_| address.is_some());
    session.into_iter().for_each(|session| server.absent_clients.linked(session));
    if let Ok(hello) = &hello {
        wait_for_recovery(server, &hello.room).await;
    }
    let reason = match hello.and_then(|hello| admit(server, hello, address)) {
        Ok((room, request)) => {
            room.join(id, link, request);
            let reason = forward(server, &room, id, &mut reader).await;
            room.send(RoomMessage::Closed(id));
            reason
        }
        Err(dismissal) => {
            let address = address.map(tracing::field::display);
            tracing::info!(
                address,
                cause = dismissal.cause.label(),
                detail = dismissal.detail,
                "refused a client"
            );
            server.metrics.refused(dismissal.cause.label(), 1);
            link.send(Packet::Message(ServerMessage::Dismissed(dismissal).to_bytes()));
            drop(link);
            // The connection counts until it has closed.
            reader.skip_to_end().await
        }
    };
    session
        .into_iter()
        .for_each(|session| server.absent_clients.unlinked(session, &reason, reader.heard_at));
}

/// Most rooms are back within a moment, which is sooner than their clients would dial again.
async fn wait_for_recovery(server: &ServerState, room: &str) {
    let deadline = server.now() + RECOVERY_WAIT;
    while server.now() < deadline && server.rooms.get(room).is_some_and(|room| room.is_recovering())
    {
        tokio::time::sleep(RECOVERY_WAIT / 20).await;
    }
}

/// A link's reader, and when it last gave a packet.
struct TimedReader<'s> {
    reader: LinkReader,
    server: &'s ServerState,
    heard_at: Duration,
}

impl TimedReader<'_> {
    async fn next(&mut self) -> Result<Packet, CloseReason> {
        let packet = self.reader.next().await?;
        self.heard_at = self.server.now();
        Ok(packet)
    }

    async fn skip_to_end(&mut self) -> CloseReason {
        loop {
            if let Err(reason) = self.next().await {
                return reason;
            }
        }
    }
}

async fn first_message(reader: &mut LinkReader) -> Result<Vec<u8>, CloseReason> {
    loop {
        if let Packet::Message(message) = reader.next().await? {
            return Ok(message);
        }
    }
}

fn admit(
    server: &Arc<ServerState>,
    mut hello: Hello,
    address: Option<SocketAddr>,
) -> Result<(Arc<RoomHandle>, JoinRequest), Dismissal> {
    let is_host = address.is_none();
    // Before the token, which may have expired or name the match. Only a client of that match knows its id.
    lock(&server.ended_matches).check(&hello)?;
    let open_room = server.rooms.get(&hello.room);
    if server.is_restarting() || open_room.as_ref().is_some_and(|room| room.is_recovering()) {
        return Err(rooms::restarting());
    }
    if open_room.is_none() {
        hello.check_sim_version(&server.game)?;
    }
    let running = open_room.as_ref().map(|room| room.info.id_text());
    let ticket = match is_host {
        true => Ticket::Host,
        false if server.token_secrets.is_empty() => Ticket::Open,
        false => token::verify(&mut hello, server, running)?,
    };
    let (room, refusal_if_new) = match open_room {
        Some(room) => (room, server.load.admit_player(server).err().filter(|_| !is_host)),
        None if hello.resume.is_some() => return Err(EndedMatches::unknown_match()),
        None if ticket == Ticket::Expired => return Err(Ticket::expiry()),
        None if server.config.backend_opens_rooms && !is_host => {
            return Err(Cause::RoomEnded.because("no room of that name is open"));
        }
        // Not final, since the room's players may be only a moment behind.
        None if hello.local_players == 0 && !is_host => {
            return Err(Cause::LinkDropped.because("the room has no players to watch"));
        }
        None => (
            rooms::open(
                server,
                &hello.room,
                Opener::Player(address.map(|address| address.ip().into())),
            )?,
            None,
        ),
    };
    Ok((room, JoinRequest { hello, ticket, refusal_if_new }))
}

/// Gives why the link ended.
async fn forward(
    server: &ServerState,
    room: &RoomHandle,
    id: LinkId,
    reader: &mut TimedReader<'_>,
) -> CloseReason {
    let mut packets = Rate::new(PACKETS_PER_SECOND + server.config.commands_per_second.min(10_000));
    loop {
        let packet = match reader.next().await {
            Ok(packet) => packet,
            Err(reason) => return reason,
        };
        let is_message = matches!(packet, Packet::Message(_));
        if packets.allows_one() && room.send(RoomMessage::Packet(id, packet, reader.heard_at)) {
            continue;
        }
        server.metrics.refused("packet_rate", 1);
        if is_message {
            // A message may not be lost, so the link goes. Its client dials again and resends.
            room.dismiss(
                id,
                &Cause::LinkDropped.because("the client sends more than its room takes"),
            );
            return CloseReason::Backlog;
        }
    }
}
