//! Feeds bytes to each decoder, as deep as they go. The property tests and the fuzz targets share these.

pub mod http3;
mod mesh;
mod portable;
pub mod relay;

use std::sync::LazyLock;
use std::time::Duration;

pub use http3::webtransport;
pub use mesh::peer;
pub use portable::portable_save;
pub use relay::relay;
use tickseal::prelude::*;
use tickseal::{Replay, ReplayInfo};
use tickseal_netcode::duration_of;
use tickseal_netcode::records::Header;
use tickseal_netcode::replay::ReplayWriter;
use tickseal_netcode::room::{Output, Room, RoomSettings, Ticket};
use tickseal_netcode::room_log::{LogReader, LogWriter};
use tickseal_netcode::session::Session;
use tickseal_netcode::transport::{QueueTransport, Request};
use tickseal_netcode::wire::{ClientMessage, Hello, LinkId, MatchInfo, Packet};
use tickseal_world::engine::{GameRules, Reader, xxh3_64, xxh3_64_with_seed};

static DRIFT: LazyLock<Game> =
    LazyLock::new(|| crate::drift::game().build().expect("the game is sound"));
const LINK: LinkId = LinkId(1);

/// A decoder: its name, what feeds it, and sound bytes to start from.
pub struct Decoder {
    /// The name of its fuzz target.
    pub name: &'static str,
    /// Must never panic or hang.
    pub feed: fn(&[u8]),
    /// Bytes that it accepts.
    pub sample: fn() -> Vec<u8>,
}

/// Every decoder.
pub const ALL: [Decoder; 12] = [
    Decoder { name: "relay", feed: relay, sample: relay::sample },
    Decoder { name: "webtransport", feed: webtransport, sample: http3::sample },
    Decoder { name: "peer", feed: peer, sample: mesh::sample },
    Decoder { name: "room", feed: room, sample: || Recorded::new().to_room },
    Decoder { name: "client", feed: client, sample: || Recorded::new().to_client },
    Decoder { name: "greeting", feed: greeting, sample: || hello().to_bytes() },
    Decoder { name: "replay", feed: replay, sample: || Recorded::new().replay },
    Decoder { name: "room_log", feed: room_log, sample: || Recorded::new().log },
    Decoder { name: "save", feed: save, sample: || Recorded::new().save },
    Decoder { name: "portable_save", feed: portable_save, sample: portable::sample },
    Decoder { name: "level", feed: level, sample: || tickseal_arena::LEVEL.into() },
    Decoder { name: "gltf", feed: gltf, sample: || tickseal_arena::CORNER.into() },
];

fn hello() -> Hello {
    Hello {
        identity: DRIFT.identity().clone(),
        room: "r".into(),
        player: "p".into(),
        local_players: 1,
        ..Hello::default()
    }
}

fn new_room() -> Room {
    Room::new(
        World::new(&DRIFT, 0).expect("it starts"),
        MatchInfo::default(),
        RoomSettings::default(),
        Duration::ZERO,
    )
}

/// A client that has dialed and greeted.
fn new_client() -> (Session, QueueTransport) {
    let mut client =
        Session::client(&DRIFT, hello(), Duration::ZERO).expect("the greeting is sound");
    client.advance(Duration::ZERO, &mut QueueTransport::default(), &mut (), &mut ());
    (client, QueueTransport::default())
}

/// Packets lie end to end, each after its kind and its length.
fn packets(bytes: &[u8]) -> impl Iterator<Item = (Duration, Packet)> {
    let mut input = Reader::new(bytes);
    (1..200).map_while(move |tick| {
        let kind = if input.byte().ok()? % 2 == 0 { Packet::Datagram } else { Packet::Message };
        Some((duration_of(tick.into()), kind(input.sized().ok()?.into())))
    })
}

fn append(packet: &Packet, out: &mut Vec<u8>) {
    let (Packet::Datagram(bytes) | Packet::Message(bytes)) = packet;
    out.push(matches!(packet, Packet::Message(_)).into());
    tickseal_world::engine::write_varint(bytes.len() as u64, out);
    out.extend(bytes);
}

/// A short, sound match, in every form that a decoder reads.
#[derive(Default)]
struct Recorded {
    to_room: Vec<u8>,
    to_client: Vec<u8>,
    replay: Vec<u8>,
    log: Vec<u8>,
    save: Vec<u8>,
}

impl Recorded {
    fn new() -> Self {
        let (mut room, mut recorded) = (new_room(), Recorded::default());
        let (mut client, mut transport) = new_client();
        let mut input = DRIFT.input().neutral().to_vec();
        let (header, mut noise) =
            (Header::new(&DRIFT, MatchInfo::default(), "r", 0), Random::new(3));
        let mut replay =
            ReplayWriter::create(&mut recorded.replay, &header).expect("a Vec takes any write");
        let mut log = LogWriter::create(&mut recorded.log, &header).expect("a Vec takes any write");
        room.join(LINK, &hello(), Ticket::Open);
        for now in (1..40).map(|tick| duration_of(tick.into())) {
            let entry = room.seal(now);
            log.append(&entry)
                .and_then(|()| replay.push(&entry.delta))
                .expect("a Vec takes any write");
            room.flush(|_, output| {
                if let Output::Send(packet) = output {
                    append(&packet, &mut recorded.to_client);
                    transport.deliver(LINK, packet);
                }
            });
            (0..5).for_each(|_| DRIFT.input().noise(&mut input, &mut noise));
            client.give_input(0, &input);
            client.advance(now, &mut transport, &mut (), &mut ());
            if noise.chance(0.2) {
                client.command(0, "shop:buy", vec![1, 0, 0, 0]).expect("it has its seat");
            }
            for request in transport.requests.drain(..) {
                if let Request::Send(_, packet) = request {
                    append(&packet, &mut recorded.to_room);
                    room.receive(LINK, &packet, now);
                }
            }
        }
        append(
            &Packet::Message(ClientMessage::Desync { tick: Tick(5) }.to_bytes()),
            &mut recorded.to_room,
        );
        replay.finish().expect("a Vec takes any write");
        Recorded { save: room.world().save(), ..recorded }
    }
}

/// What a client sends to a room.
pub fn room(bytes: &[u8]) {
    let mut room = new_room();
    room.join(LINK, &hello(), Ticket::Open);
    for (now, packet) in packets(bytes) {
        room.receive(LINK, &packet, now);
        room.seal(now);
        room.flush(|_, _| {});
    }
}

/// What a server sends to a client.
pub fn client(bytes: &[u8]) {
    let (mut client, mut transport) = new_client();
    for (now, packet) in packets(bytes) {
        transport.deliver(LINK, packet);
        client.advance(now, &mut transport, &mut (), &mut ());
        client.next_deadline();
    }
}

/// A client's first message.
pub fn greeting(bytes: &[u8]) {
    if let Ok(hello) = Hello::accept(bytes, &DRIFT) {
        let mut room = new_room();
        room.join(LINK, &hello, Ticket::Open);
        room.seal(Duration::ZERO);
        room.flush(|_, _| {});
    }
}

/// Makes each block's hash right, so that what is inside it gets read.
fn rehash_blocks(bytes: &[u8]) -> Vec<u8> {
    let (mut bytes, mut start) = (bytes.to_vec(), 10);
    let mut chain = xxh3_64(bytes.get(..start).unwrap_or_default());
    while let Some(length) = bytes.get(start..).and_then(<[u8]>::first_chunk)
        && let end = start + 4 + u32::from_le_bytes(*length) as usize
        && end + 8 <= bytes.len()
    {
        chain = xxh3_64_with_seed(&bytes[start..end], chain);
        bytes[end..end + 8].copy_from_slice(&chain.to_le_bytes());
        start = end + 8;
    }
    bytes
}

/// A replay.
pub fn replay(bytes: &[u8]) {
    let bytes = rehash_blocks(bytes);
    ReplayInfo::read(&bytes[..]).ok();
    if let Ok(mut replay) = Replay::open(&DRIFT, std::io::Cursor::new(bytes)) {
        replay.seek(Tick(500)).ok();
        replay.seek(Tick(3)).ok();
    }
}

/// A room's log.
pub fn room_log(bytes: &[u8]) {
    let (bytes, mut room) = (rehash_blocks(bytes), new_room());
    let Ok((mut log, _)) = LogReader::open(&bytes[..]) else { return };
    while let Ok(Some(entry)) = log.next_entry() {
        if room.recall(entry, Duration::ZERO).is_err() {
            return;
        }
    }
    room.join(LINK, &hello(), Ticket::Vouched);
    room.kick("p");
    room.seal(Duration::ZERO);
    room.flush(|_, _| {});
}

/// A saved world without physics, whose hash is made right.
pub fn save(bytes: &[u8]) {
    let body = &bytes[..bytes.len().saturating_sub(8)];
    if let Ok(mut world) = World::restore(&DRIFT, &[body, &xxh3_64(body).to_le_bytes()].concat()) {
        let before = world.clone();
        world.step_predicted();
        world.checksum();
        world.diff(&before);
    }
}

/// A level file.
pub fn level(bytes: &[u8]) {
    if let Ok(game) = tickseal_arena::game().level("level.toml", bytes).build() {
        let mut world = World::new(&game, 0).expect("building the game started this world");
        (0..3).for_each(|_| world.step_predicted());
    }
}

/// A glTF file.
pub fn gltf(bytes: &[u8]) {
    if let Ok(mesh) = tickseal::read_gltf(bytes, |_| Ok(vec![1; 200])) {
        Game::builder("mesh").collision_mesh("mesh", mesh).build().ok();
    }
}
