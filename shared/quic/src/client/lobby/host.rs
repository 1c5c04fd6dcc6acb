//! The thread on which a player's machine runs its room.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use tickseal_netcode::duration_of;
use tickseal_netcode::handover::Handover;
use tickseal_netcode::room::{Guest, HostedRoom, Output, Room, RoomSettings};
use tickseal_netcode::wire::{LinkId, MatchInfo, Packet};
use tickseal_world::engine::{StartWorld, Watch};
use tickseal_world::{Game, World};
use tokio::sync::mpsc;

use super::socket::MemberSocket;
use crate::Link;
use crate::client::threads;

/// Past this many, datagrams are lost and messages wait.
const MAX_WAITING_EVENTS: usize = 4096;
/// As much as a server's room has, which scripts need.
const STACK_BYTES: usize = 8 << 20;

/// What a player chooses for the room, should its machine come to run it.
#[derive(Clone, Default)]
pub struct HostChoices {
    /// The limits of a room that it opens. A room that it takes over keeps its own.
    pub limits: RoomSettings,
    /// The game's settings for a room that it opens.
    pub settings: Option<Vec<u8>>,
    /// Makes what times the hooks on the room's thread.
    pub start_watch: Option<Arc<dyn Fn() -> Arc<Watch> + Send + Sync>>,
}

pub(super) enum HostEvent {
    Up(LinkId, Guest, Link),
    Packet(LinkId, Packet, Duration),
    Closed(LinkId),
}

/// A room that this machine runs, or has run.
#[derive(Clone)]
pub(super) struct Host {
    /// It closes when the room has stopped.
    pub events: mpsc::Sender<HostEvent>,
    must_quit: Arc<AtomicBool>,
    problem: Arc<OnceLock<String>>,
}

pub(super) struct Start {
    pub game: Game,
    pub choices: HostChoices,
    pub term: u32,
    pub handover: Option<Handover>,
}

impl Host {
    pub fn start(start: Start, socket: Arc<MemberSocket>) -> Host {
        let (events, waiting) = mpsc::channel(MAX_WAITING_EVENTS);
        let host = Host { events, must_quit: Arc::default(), problem: Arc::default() };
        let (must_quit, problem) = (host.must_quit.clone(), host.problem.clone());
        let thread = std::thread::Builder::new().name("tickseal-room".into());
        let spawned =
            threads::spawn(thread.stack_size(STACK_BYTES), move || match open(start, &socket) {
                Ok(room) => run(room, &socket, waiting, &must_quit),
                Err(why) => drop(problem.set(why)),
            });
        if let Err(error) = spawned {
            host.problem.get_or_init(|| error.to_string());
        }
        host
    }

    pub fn quit(&self) {
        self.must_quit.store(true, Relaxed);
    }

    /// Why the room could not start.
    pub fn problem(&self) -> Option<&String> {
        self.problem.get()
    }
}

fn open(start: Start, socket: &MemberSocket) -> Result<HostedRoom, String> {
    let Start { game, choices, term, handover } = start;
    let watch = choices.start_watch.map(|start_watch| start_watch());
    let secret_key = socket.with(|client, _| client.secret_key());
    let secret_key = secret_key.ok_or("the lobby has chosen another host")?;
    let mut room = match handover {
        Some(handover) => Room::take_over(handover, term, secret_key, watch, socket.now())?,
        None => {
            let info = MatchInfo { id: random()?, seed: u64::from_le_bytes(random()?) };
            let world = match watch {
                Some(watch) => World::watched(&game, info.seed, watch),
                None => World::new(&game, info.seed),
            };
            let world = world.map_err(|error| format!("its level does not start: {error}"))?;
            let limits = RoomSettings { secret_key, ..choices.limits };
            let mut room = Room::new(world, info, limits, socket.now());
            room.allow_takeover();
            if let Some(settings) = choices.settings {
                room.configure(settings).map_err(|error| error.to_string())?;
            }
            room
        }
    };
    // A guest gets at most one snapshot a second, which bounds these threads.
    room.set_snapshot_runner(|job| {
        drop(threads::spawn(std::thread::Builder::new().name("tickseal-snapshot".into()), || {
            job.run()
        }))
    });
    Ok(HostedRoom::new(room, term))
}

fn random<const N: usize>() -> Result<[u8; N], String> {
    let mut bytes = [0; N];
    ring::rand::SecureRandom::fill(&ring::rand::SystemRandom::new(), &mut bytes)
        .map_err(|_| "the system gives no random numbers")?;
    Ok(bytes)
}

fn run(
    mut room: HostedRoom,
    socket: &MemberSocket,
    mut events: mpsc::Receiver<HostEvent>,
    must_quit: &AtomicBool,
) {
    let mut links = BTreeMap::new();
    while !room.has_ended() {
        std::thread::sleep(room.room().next_seal().saturating_sub(socket.now()));
        for event in std::iter::from_fn(|| events.try_recv().ok()).take(MAX_WAITING_EVENTS) {
            match event {
                HostEvent::Up(id, guest, link) => {
                    room.link_up(id, guest);
                    links.insert(id, link);
                }
                HostEvent::Packet(id, packet, at) => room.receive(id, &packet, at),
                HostEvent::Closed(id) => room.link_closed(id),
            }
        }
        let (phase, hears_relay) = socket.with(|client, now| {
            client.set_sealed(room.sealed());
            (client.phase(), client.hears_relay(now))
        });
        if phase.and_then(|phase| phase.term()).is_some_and(|term| term > room.sealed().term) {
            return;
        }
        if must_quit.load(Relaxed) {
            room.quit();
        }
        let sealed = room.tick(socket.now(), hears_relay, |id, output| match output {
            Output::Send(packet) => drop(links.get(&id).map(|link| link.send(packet))),
            Output::Close => drop(links.remove(&id)),
        });
        if sealed.is_none() {
            std::thread::sleep(duration_of(1.0));
        }
    }
}
