//! A room on players' machines, with the real relay, elections and takeovers, in virtual time.

use std::collections::{BTreeMap, BTreeSet};
use std::net::SocketAddr;
use std::time::Duration;

use tickseal::{Checksum, Game, Notice, Random, Tick};
use tickseal_netcode::duration_of;
use tickseal_netcode::handover::Handover;
use tickseal_netcode::relay::{Applicant, Phase, Relay, RelayClient, RoomPlan};
use tickseal_netcode::room::{Guest, HostedRoom, Output, Room, RoomSettings};
use tickseal_netcode::session::{Admission, Authority, Leadership, MeshChoices, Session};
use tickseal_netcode::transport::Request;
use tickseal_netcode::wire::{Hello, LinkId, MatchInfo, Packet, mesh::Key};

use super::branches::Branches;
use super::lobby::LobbySlots;
use super::network::{Carried, DIAL_ROUND_TRIPS, Path, link_event};
use super::reference::{ReferenceRun, watch};
use super::{Conditions, Passage, VirtualClient};
use crate::setup::MatchSetup;

const STEP: Duration = Duration::from_millis(4);
const ROOM: u64 = 0;
const UP: usize = 0;
const DOWN: usize = 1;

/// One player's machine. Its client's `up` and `down` are its way to everyone.
pub struct VirtualMachine {
    /// Its client.
    pub client: VirtualClient,
    /// Whether its process has been killed.
    pub is_dead: bool,
    /// Whether it has lost the relay alone, while its direct paths work.
    pub has_lost_relay: bool,
    /// What it has confirmed since it was last told that ticks were lost.
    pub(super) confirmed: Vec<(Tick, Checksum)>,
    last_confirmed: Option<(Tick, Checksum)>,
    pub(super) room: Option<HostedRoom>,
    /// Every link that has reached it, as its rooms name them.
    links: BTreeSet<LinkId>,
    relay_client: RelayClient,
    relay_paths: [Path; 2],
    started_at: Duration,
    /// The machine that its new links go to, and the one that each link went to.
    host: usize,
    dialed: BTreeMap<LinkId, usize>,
}

/// Running it checks each confirmed tick against an offline run of the ticks that some host sealed.
pub struct VirtualHostedMatch {
    /// Every machine that was ever added. The first is the first host, and each one's place is its member's number.
    pub machines: Vec<VirtualMachine>,
    /// The virtual time.
    pub now: Duration,
    /// Each guest and host between which nothing gets through.
    pub unreachable_pairs: Vec<(usize, usize)>,
    pub(super) branches: Branches,
    pub(super) setup: MatchSetup,
    /// Whether any host has refused a command.
    pub(super) has_refused_commands: bool,
    game: Game,
    seed: u64,
    relay: Relay,
    /// By guest and host.
    paths: BTreeMap<(usize, usize), [Path; 2]>,
    random: Random,
}

fn address_of(machine: usize) -> SocketAddr {
    ([10, 0, 0, 1], machine as u16 + 1).into()
}

fn relay_address() -> SocketAddr {
    ([10, 0, 0, 2], 1).into()
}

fn room_link(guest: usize, link: LinkId) -> LinkId {
    LinkId((guest as u64) << 32 | link.0)
}

impl VirtualHostedMatch {
    /// A room with no members yet.
    pub fn new(game: &Game, seed: u64) -> Result<Self, String> {
        let mut relay = Relay::new(u128::from(seed).to_le_bytes(), 256 << 10);
        relay.open(ROOM, RoomPlan::Hosted { seats: game.seats() }, Duration::ZERO);
        Ok(VirtualHostedMatch {
            machines: Vec::new(),
            now: Duration::ZERO,
            unreachable_pairs: Vec::new(),
            branches: Branches::new(game, seed)?,
            setup: MatchSetup::default(),
            has_refused_commands: false,
            game: game.clone(),
            seed,
            relay,
            paths: BTreeMap::new(),
            random: Random::new(!seed),
        })
    }

    /// The newest term's tick.
    pub fn tick(&self) -> Tick {
        self.branches.newest().run.world.tick()
    }

    /// What the relay says that the room is doing.
    pub fn phase(&self) -> Option<Phase> {
        self.relay.phase(ROOM)
    }

    /// The machine that the relay has as the host.
    pub fn host(&self) -> Option<usize> {
        match self.phase()? {
            Phase::Hosted { host, .. } => Some(host as usize),
            _ => None,
        }
    }

    /// Adds a machine, unless the room is full, and gives its place.
    pub fn add(&mut self, local_players: u8, conditions: Conditions) -> Option<usize> {
        let index = self.machines.len();
        let player = format!("bot-{index}");
        let applicant =
            Applicant { player, identity: None, key: Key::default(), seats: local_players };
        let (player, credentials) = self.relay.admit(ROOM, applicant, self.now).ok()?;
        let hello = Hello {
            player: player.clone(),
            local_players,
            session: (self.random.bits(), 0),
            join_data: self.setup.join_data_of(index),
            ..Hello::default()
        };
        let choices = MeshChoices { settings: None, nonce: [0; 16] };
        let mut session = Session::through_lobby(&self.game, hello, choices, Duration::ZERO)
            .expect("the name is within limits");
        session.set_watch(Some(watch()));
        let mut client = VirtualClient::new(session, conditions, self.now, self.random.bits());
        let admission = Some(Admission { room: "room".into(), player, authority: Authority::Host });
        client.lobby = Some(LobbySlots { admission, ..LobbySlots::default() });
        client.autoplay.sent_commands = Some(Vec::new());
        self.machines.push(VirtualMachine {
            client,
            is_dead: false,
            has_lost_relay: false,
            confirmed: Vec::new(),
            last_confirmed: None,
            room: None,
            links: BTreeSet::new(),
            relay_client: RelayClient::new(credentials, relay_address(), None),
            relay_paths: Default::default(),
            started_at: self.now,
            host: 0,
            dialed: BTreeMap::new(),
        });
        Some(index)
    }

    /// Runs for about as long as `ticks` take.
    pub fn run(&mut self, ticks: u64) -> Result<(), String> {
        let end = self.now + duration_of(ticks as f64);
        while self.now + STEP / 2 < end {
            self.now += STEP;
            if self.now.subsec_millis() == 0 {
                self.relay.expire(self.now);
            }
            for index in 0..self.machines.len() {
                if !self.machines[index].is_dead {
                    self.run_relay_client(index);
                    let outcome = self.run_room(index).and_then(|()| self.run_client(index));
                    outcome.map_err(|problem| format!("\"bot-{index}\": {problem}"))?;
                }
            }
        }
        Ok(())
    }

    fn run_relay_client(&mut self, index: usize) {
        let (now, machine) = (self.now, &mut self.machines[index]);
        // Reports are few, so a burst of losses that counts packets would last for seconds.
        let [mut up, mut down] = [machine.client.up, machine.client.down].map(|mut conditions| {
            conditions.impairment.loss *= (std::mem::take(&mut conditions.burst) + 1) as f32;
            if machine.has_lost_relay {
                conditions.passage = Passage::Cut;
            }
            conditions
        });
        let ([to_relay, from_relay], own_time) =
            (&mut machine.relay_paths, now - machine.started_at);
        let datagram = |bytes| (LinkId(0), Some(Packet::Datagram(bytes)));
        while let Some(((_, Some(Packet::Datagram(report))), _)) =
            to_relay.receive(now, now, &mut up.passage)
        {
            let mut answer = Vec::new();
            if self.relay.receive(address_of(index), &report, now, &mut answer).is_ok() {
                from_relay.send(datagram(answer), now, &down, &mut self.random);
            }
        }
        while let Some(((_, Some(Packet::Datagram(answer))), _)) =
            from_relay.receive(now, now, &mut down.passage)
        {
            machine.relay_client.receive(relay_address(), &answer, own_time);
        }
        for (_, report) in machine.relay_client.poll(own_time) {
            to_relay.send(datagram(report), now, &up, &mut self.random);
        }
    }

    /// Those of the way from a guest to a host, or back.
    fn conditions(&self, (guest, host): (usize, usize), direction: usize) -> Conditions {
        let ways =
            |index: usize| [self.machines[index].client.up, self.machines[index].client.down];
        match ways(host)[1 - direction].passage {
            _ if guest == host => Conditions::default(),
            _ if self.unreachable_pairs.contains(&(guest, host)) => {
                Conditions { passage: Passage::Cut, ..ways(guest)[direction] }
            }
            Passage::Open => ways(guest)[direction],
            passage => Conditions { passage, ..ways(guest)[direction] },
        }
    }

    fn send(&mut self, ends: (usize, usize), direction: usize, carried: Carried, at: Duration) {
        let conditions = self.conditions(ends, direction);
        if !self.machines[if direction == UP { ends.1 } else { ends.0 }].is_dead {
            let path = &mut self.paths.entry(ends).or_default()[direction];
            path.send(carried, at, &conditions, &mut self.random);
        }
    }

    fn receive(&mut self, ends: (usize, usize), direction: usize) -> Option<(Carried, Duration)> {
        let mut passage = self.conditions(ends, direction).passage;
        let path = &mut self.paths.get_mut(&ends)?[direction];
        path.receive(Duration::ZERO, self.now, &mut passage)
    }

    fn send_to_guest(&mut self, host: usize, link: LinkId, packet: Option<Packet>) {
        let carried = (LinkId(link.0 & 0xffff_ffff), packet);
        self.send(((link.0 >> 32) as usize, host), DOWN, carried, self.now);
    }

    fn run_room(&mut self, host: usize) -> Result<(), String> {
        for guest in 0..self.machines.len() {
            while let Some(((link, packet), _)) = self.receive((guest, host), UP) {
                self.room_receives(host, guest, room_link(guest, link), packet);
            }
        }
        let (now, machine) = (self.now, &mut self.machines[host]);
        let has_left = machine.client.lobby.as_ref().is_some_and(|lobby| lobby.has_left);
        let Some(room) = machine.room.as_mut().filter(|room| room.room().next_seal() <= now) else {
            if has_left && machine.room.is_none() {
                machine.relay_client.leave();
            }
            return Ok(());
        };
        let term = room.sealed().term;
        let is_deposed = machine.relay_client.phase().and_then(Phase::term) > Some(term);
        if is_deposed || room.has_ended() {
            let open: Vec<_> =
                machine.links.iter().copied().filter(|&link| room.has_link(link)).collect();
            machine.room = None;
            open.into_iter().for_each(|link| self.send_to_guest(host, link, None));
            return Ok(());
        }
        if has_left {
            room.quit();
        }
        let mut outputs = Vec::new();
        let hears_relay = machine.relay_client.hears_relay(now - machine.started_at);
        let entry = room.tick(now, hears_relay, |link, output| outputs.push((link, output)));
        machine.relay_client.set_sealed(room.sealed());
        self.has_refused_commands |= room.room().stats().commands_refused > 0;
        if let Some((entry, branch)) = entry.zip(self.branches.0.get_mut(&term)) {
            branch.step(entry.delta)?;
            if branch.run.at(room.sealed().tick) != Some(room.room().checksum()) {
                return Err("its room differs from an offline run of its ticks".into());
            }
        }
        for (link, output) in outputs {
            self.send_to_guest(
                host,
                link,
                if let Output::Send(packet) = output { Some(packet) } else { None },
            );
        }
        Ok(())
    }

    fn room_receives(&mut self, host: usize, guest: usize, link: LinkId, packet: Option<Packet>) {
        let seats = self.machines[guest].client.session.local_players() as u8;
        let machine = &mut self.machines[host];
        let is_new = matches!(packet, Some(Packet::Message(_))) && machine.links.insert(link);
        let Some(room) = machine.room.as_mut().filter(|room| !room.has_ended()) else {
            if is_new {
                self.send_to_guest(host, link, None);
            }
            return;
        };
        if is_new {
            room.link_up(
                link,
                Guest { player: format!("bot-{guest}"), seats, is_local: guest == host },
            );
        }
        match packet {
            Some(packet) => room.receive(link, &packet, self.now),
            None => room.link_closed(link),
        }
    }

    fn run_client(&mut self, index: usize) -> Result<(), String> {
        let now = self.now;
        if self.machines[index].client.wake_at > now {
            return Ok(());
        }
        for host in 0..self.machines.len() {
            while let Some((carried, at)) = self.receive((index, host), DOWN) {
                self.machines[index]
                    .client
                    .transport
                    .events
                    .push_back(link_event(carried, now - at));
            }
        }
        let machine = &mut self.machines[index];
        let leadership = machine.leadership(index);
        let client = &mut machine.client;
        client.lobby.iter_mut().for_each(|lobby| lobby.leadership.clone_from(&leadership));
        let since = std::mem::replace(&mut client.ran_at, now);
        client.clock += (now - since).mul_f64(client.clock_rate);
        let known_notices = client.notices.len();
        client.advance(&|tick, checksum| self.branches.nearest(tick, checksum))?;
        client.changes.clear();
        client.wake_at = match client.session.failure() {
            Some(_) => Duration::MAX,
            None => now + client.frame.unwrap_or(duration_of(1.0)),
        };
        if client.notices[known_notices..].contains(&Notice::HistoryLost) {
            machine.confirmed.clear();
        }
        let confirmed =
            client.session.confirmed().map(|(world, checksum)| (world.tick(), checksum));
        if std::mem::replace(&mut machine.last_confirmed, confirmed) != confirmed {
            machine.confirmed.extend(confirmed);
        }
        let lobby = client.lobby.as_mut().expect("each machine has one");
        let (vote, hosting) = (lobby.vote, lobby.hosting.take());
        vote.into_iter()
            .for_each(|vote| machine.relay_client.set_vote(vote, now - machine.started_at));
        if let Some((term, handover)) = hosting {
            if let Some(position) = vote.and_then(|vote| vote.position) {
                self.branches.fork(term, position)?;
            }
            self.start_room(index, term, handover)?;
        }
        self.send_requests(index);
        Ok(())
    }

    fn start_room(
        &mut self,
        index: usize,
        term: u32,
        handover: Option<Handover>,
    ) -> Result<(), String> {
        let secret_key =
            self.machines[index].relay_client.secret_key().ok_or("it has no secret key")?;
        let room = match handover {
            Some(handover) => Room::take_over(handover, term, secret_key, Some(watch()), self.now)?,
            None => {
                let info = MatchInfo { id: u128::from(self.seed).to_be_bytes(), seed: self.seed };
                let settings = RoomSettings { seats: 128, secret_key, ..RoomSettings::default() };
                let world = ReferenceRun::new(&self.game, self.seed)?.world;
                let mut room = Room::new(world, info, settings, self.now);
                room.allow_takeover();
                let configured =
                    self.setup.settings.clone().map(|settings| room.configure(settings));
                configured.transpose().map_err(|error| error.to_string())?;
                room
            }
        };
        self.machines[index].room = Some(HostedRoom::new(room, term));
        Ok(())
    }

    fn send_requests(&mut self, index: usize) {
        let mut leaves_at = self.now;
        for request in std::mem::take(&mut self.machines[index].client.transport.requests) {
            let host = self.machines[index].host;
            let (link, packet) = match request {
                Request::Dial(link, _) => {
                    self.machines[index].dialed.insert(link, host);
                    let round_trip = self.conditions((index, host), UP).impairment.round_trip;
                    leaves_at = self.now + round_trip * DIAL_ROUND_TRIPS;
                    continue;
                }
                Request::Send(link, packet) => (link, Some(packet)),
                Request::Close(link) => (link, None),
            };
            let ends = (index, self.machines[index].dialed[&link]);
            self.send(ends, UP, (link, packet), std::mem::replace(&mut leaves_at, self.now));
        }
    }
}

impl VirtualMachine {
    fn leadership(&mut self, index: usize) -> Option<Leadership> {
        Some(match self.relay_client.phase()? {
            _ if self.relay_client.is_left_behind() => Leadership::LeftBehind,
            Phase::Hosted { term, host } => {
                self.host = host as usize;
                Leadership::Host { term, player: format!("bot-{host}"), is_own: self.host == index }
            }
            Phase::Electing { term } => Leadership::Electing { term },
            _ => Leadership::Over,
        })
    }

    /// Whether its client is still in the match.
    pub fn is_playing(&self) -> bool {
        !self.is_dead && self.client.session.failure().is_none()
    }

    /// The term of the newest tick that it could take over from.
    pub(super) fn term_held(&self) -> Option<u32> {
        Some(self.client.lobby.as_ref()?.vote?.position?.term)
    }
}
