//! What one peer sends another, from its greeting to a desync's state dump and its goodbye.

use std::time::Duration;

use tickseal::{Tick, World};
use tickseal_netcode::duration_of;
use tickseal_netcode::observer::Observer;
use tickseal_netcode::session::{PeerSettings, Session};
use tickseal_netcode::transport::{LinkEvent, QueueTransport, Request};
use tickseal_netcode::wire::mesh::Key;
use tickseal_netcode::wire::{LinkId, Packet};
use tickseal_world::engine::WorldByName;

use super::{DRIFT, append, packets};

/// One of three, each of whose links is named for the seat at its other end.
fn new_peer(seat: u8) -> (Session, QueueTransport) {
    let settings = PeerSettings {
        room: "r".into(),
        player: "p".into(),
        key: Key([seat; 32]),
        roster: (0..3).map(|seat| (Key([seat; 32]), String::new())).collect(),
        nonce: [seat; 16],
        ..PeerSettings::default()
    };
    let mut transport = QueueTransport::default();
    let peer = Session::peer(&DRIFT, settings, Duration::ZERO).expect("the roster is sound");
    for other in (0..3).filter(|&other| other != seat) {
        let (link, key) = (LinkId(100 + u64::from(other)), Key([other; 32]));
        transport.events.push_back(LinkEvent::PeerConnected { link, key, address: String::new() });
    }
    (peer, transport)
}

struct Corrupter(bool);

impl Observer for Corrupter {
    fn tamper(&mut self, world: &mut World) {
        if self.0 && world.tick() == Tick(20) {
            world.corrupt();
        }
    }
}

/// Plays a match in which seat 2 leaves and seat 1 then desyncs. `from_1` stands between seats 1 and 0.
fn play(mut from_1: impl FnMut(Vec<Packet>) -> Vec<Packet>) {
    let mut peers = [0, 1, 2].map(new_peer);
    for tick in 0..60 {
        let now = duration_of(tick.into());
        if tick == 10 {
            peers[2].0.leave();
        }
        for from in 0..3 {
            let (peer, transport) = &mut peers[from];
            peer.advance(now, transport, &mut (), &mut Corrupter(from == 1));
            let mut sent = [const { Vec::new() }; 3];
            for request in transport.requests.drain(..) {
                if let Request::Send(link, packet) = request {
                    sent[link.0 as usize - 100].push(packet);
                }
            }
            if from == 1 {
                sent[0] = from_1(std::mem::take(&mut sent[0]));
            }
            for ((_, transport), packets) in peers.iter_mut().zip(sent) {
                packets
                    .into_iter()
                    .for_each(|packet| transport.deliver(LinkId(100 + from as u64), packet));
            }
        }
    }
}

pub(super) fn sample() -> Vec<u8> {
    let mut bytes = Vec::new();
    play(|packets| {
        packets.iter().for_each(|packet| append(packet, &mut bytes));
        packets
    });
    bytes
}

/// What a peer sends to another.
pub fn peer(bytes: &[u8]) {
    let mut forged = packets(bytes).map(|(_, packet)| packet);
    play(|honest| forged.by_ref().take(honest.len().max(1)).collect());
}
