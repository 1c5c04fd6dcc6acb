//! A room and its clients, joined in memory and run in virtual time.

use std::time::Duration;

use tickseal::{Game, Random, Tick};
use tickseal_netcode::client::{ClientCore, Request};
use tickseal_netcode::duration_of;
use tickseal_netcode::room::{Notice, Output, Room, RoomSettings, Ticket};
use tickseal_netcode::room_log::Entry;
use tickseal_netcode::wire::{Hello, LinkId, MatchInfo, Packet, Secret, ServerMessage};

use super::network::DIAL_ROUND_TRIPS;
use super::truth::Truth;
use super::{Conditions, VirtualClient};
use crate::lineup::Lineup;

const UP: usize = 0;
const DOWN: usize = 1;

/// A match in virtual time. Running it checks the law at every tick.
pub struct VirtualMatch {
    /// The real room.
    pub room: Room,
    /// Every client that was ever added.
    pub clients: Vec<VirtualClient>,
    /// The virtual time.
    pub now: Duration,
    /// The room's log, unless it was set to `None` to keep memory flat.
    pub log: Option<Vec<Entry>>,
    /// All of the room's notices.
    pub notices: Vec<Notice>,
    /// The chance, for each frame, that a client's prediction is run again to check it.
    pub audit_chance: f32,
    /// The client whose process runs the room, if one's does.
    pub host: Option<usize>,
    /// Whether the clients that are added from now on record the match.
    pub from_start: bool,
    has_ended: bool,
    pub(super) lineup: Lineup,
    settings: RoomSettings,
    truth: Truth,
    random: Random,
    /// The links that the room's process knows.
    open_links: Vec<LinkId>,
    sealed_at: Duration,
}

/// The room's name for a client's link.
fn room_link(client: usize, link: LinkId) -> LinkId {
    LinkId((client as u64) << 32 | link.0)
}

impl VirtualMatch {
    /// A room with no clients yet.
    pub fn new(game: &Game, seed: u64, settings: RoomSettings) -> Result<Self, String> {
        let (truth, info) =
            (Truth::new(game, seed)?, MatchInfo { id: u128::from(seed).to_be_bytes(), seed });
        Ok(VirtualMatch {
            room: Room::new(Truth::new(game, seed)?.world, info, settings.clone(), Duration::ZERO),
            clients: Vec::new(),
            now: Duration::ZERO,
            log: Some(Vec::new()),
            notices: Vec::new(),
            audit_chance: 0.1,
            host: None,
            from_start: false,
            has_ended: false,
            lineup: Lineup::default(),
            settings,
            truth,
            random: Random::new(!seed),
            open_links: Vec::new(),
            sealed_at: Duration::ZERO,
        })
    }

    /// The room's tick.
    pub fn tick(&self) -> Tick {
        self.room.world().tick()
    }

    /// Starts a client, and gives its index. One of an earlier client's name has its secret.
    pub fn add_client(&mut self, player: &str, local_players: u8, conditions: Conditions) -> usize {
        let secret =
            Secret(u128::from(tickseal::__private::xxh3_64(player.as_bytes())).to_le_bytes());
        let session = (self.random.bits(), 0);
        let hello = Hello {
            room: "room".into(),
            player: player.into(),
            local_players,
            secret,
            session,
            from_start: self.from_start,
            join_data: self.lineup.join_data_of(self.clients.len()),
            ..Hello::default()
        };
        let core = ClientCore::new(self.room.world().game(), hello, Duration::ZERO)
            .expect("the name is within limits");
        self.clients.push(VirtualClient::new(core, conditions, self.now, self.random.bits()));
        self.clients.len() - 1
    }

    /// Gives the room a packet as if `client` had sent it just now.
    pub fn inject(&mut self, client: usize, packet: &Packet) {
        if let Some(&link) = self.open_links.iter().rfind(|link| link.0 >> 32 == client as u64) {
            self.room.receive(link, packet, self.now);
        }
    }

    /// Kills the room's process, and starts it again after `down_for` from its log, less the last
    /// `lost_ticks`.
    pub fn restart_room(&mut self, down_for: Duration, lost_ticks: usize) -> Result<(), String> {
        let (game, info) = (self.room.world().game().clone(), self.room.info());
        let log = self.log.as_mut().ok_or("the match keeps no log")?;
        log.truncate(log.len().saturating_sub(lost_ticks));
        self.room = Room::new(
            Truth::new(&game, info.seed)?.world,
            info,
            self.settings.clone(),
            self.now + down_for,
        );
        log.iter().try_for_each(|entry| self.room.recall(entry.clone(), self.now + down_for))?;
        self.open_links.clear();
        if lost_ticks > 0 {
            // What is on its way is from a history that no longer is.
            self.clients.iter_mut().for_each(|client| client.paths = Default::default());
            self.truth = Truth::new(&game, info.seed)?;
            log.iter().try_for_each(|entry| self.truth.step(&entry.delta))?;
        }
        Ok(())
    }

    fn next_seal(&self) -> Duration {
        if self.has_ended { Duration::MAX } else { self.room.next_seal() }
    }

    /// Runs for as long as `ticks` take.
    pub fn run(&mut self, ticks: u64) -> Result<(), String> {
        let end = self.now + duration_of(ticks as f64 + 1e-4);
        loop {
            let client = (0..self.clients.len()).min_by_key(|&index| self.clients[index].wake_at);
            let client = client.filter(|&index| self.clients[index].wake_at < self.next_seal());
            let due = client.map_or(self.next_seal(), |index| self.clients[index].wake_at);
            self.now = due.clamp(self.now, end);
            match client {
                _ if due > end => return Ok(()),
                Some(index) => self.run_client(index).map_err(|problem| {
                    format!("{:?}: {problem}", self.clients[index].core.hello().player)
                })?,
                None => self.run_room()?,
            }
        }
    }

    fn run_room(&mut self) -> Result<(), String> {
        let since = std::mem::replace(&mut self.sealed_at, self.now);
        for index in 0..self.clients.len() {
            while let client = &mut self.clients[index]
                && let Some(((link, packet), at)) =
                    client.paths[UP].receive(since, self.now, &mut client.up.passage)
            {
                self.room_receives(index, link, packet, at);
            }
        }
        let entry = self.room.seal(self.now);
        self.truth.step(&entry.delta)?;
        if self.truth.at(self.tick()) != Some(self.room.checksum()) {
            let differences: Vec<_> = self
                .room
                .world()
                .diff(&self.truth.world)
                .iter()
                .take(10)
                .map(ToString::to_string)
                .collect();
            return Err(format!(
                "the room differs from an offline run of its ticks:\n  {}",
                differences.join("\n  ")
            ));
        }
        self.log.iter_mut().for_each(|log| log.push(entry.clone()));
        self.notices.append(&mut self.room.take_notices());
        if let Some(dismissal) = self.room.ending() {
            self.room.end(&dismissal);
            self.has_ended = true;
        }
        self.room.flush(|link, output| {
            let client = &mut self.clients[(link.0 >> 32) as usize];
            let packet = if let Output::Send(packet) = output { Some(packet) } else { None };
            self.open_links.retain(|&open| open != link || packet.is_some());
            if client.wake_at < Duration::MAX {
                client.paths[DOWN].send(
                    (LinkId(link.0 & 0xffff_ffff), packet),
                    self.now,
                    &client.down,
                    &mut self.random,
                );
            }
        });
        Ok(())
    }

    fn room_receives(
        &mut self,
        index: usize,
        own_link: LinkId,
        packet: Option<Packet>,
        at: Duration,
    ) {
        let link = room_link(index, own_link);
        match packet {
            None => self.room.link_closed(link),
            Some(packet) if self.open_links.contains(&link) => self.room.receive(link, &packet, at),
            Some(Packet::Datagram(_)) => {}
            Some(Packet::Message(greeting)) => {
                match Hello::accept(&greeting, self.room.world().game()) {
                    Ok(hello) => {
                        self.open_links.push(link);
                        let ticket =
                            if self.host == Some(index) { Ticket::Host } else { Ticket::Open };
                        self.room.join(link, &hello, ticket);
                    }
                    // Anything else is for a link that this process does not have.
                    Err(_) => {
                        let client = &mut self.clients[index];
                        let reset = tickseal::Cause::LinkDropped.because("the link is not known");
                        let reset = Packet::Message(ServerMessage::Dismissed(reset).to_bytes());
                        client.paths[DOWN].send(
                            (own_link, Some(reset)),
                            self.now,
                            &client.down,
                            &mut self.random,
                        );
                    }
                }
            }
        }
    }

    fn run_client(&mut self, index: usize) -> Result<(), String> {
        let (client, now) = (&mut self.clients[index], self.now);
        let since = std::mem::replace(&mut client.ran_at, now);
        let elapsed = (now - since).mul_f64(client.clock_rate);
        client.clock += elapsed;
        while let Some(((link, packet), at)) =
            client.paths[DOWN].receive(since, now, &mut client.down.passage)
        {
            match packet {
                Some(packet) => {
                    client.core.receive(link, &packet, client.clock.saturating_sub(now - at))
                }
                None => client.core.link_closed(link, "the server closed the link"),
            }
        }
        client.core.is_punctual = client.frame.is_none();
        client.advance(elapsed, &|tick| self.truth.at(tick))?;
        if self.random.chance(self.audit_chance)
            && let Some(difference) = client.core.audit_prediction().first()
        {
            return Err(format!("its predicted world missed a correction: {difference}"));
        }
        let mut leaves_at = now;
        for request in client.core.take_requests() {
            let carried = match request {
                Request::Dial(_) => {
                    leaves_at = now + client.up.impairment.round_trip * DIAL_ROUND_TRIPS;
                    continue;
                }
                Request::DialPeer(..) => continue,
                Request::Send(link, packet) => (link, Some(packet)),
                Request::Close(link) => (link, None),
            };
            client.paths[UP].send(
                carried,
                std::mem::replace(&mut leaves_at, now),
                &client.up,
                &mut self.random,
            );
        }
        let wait = client.frame.unwrap_or_else(|| {
            (client.core.next_deadline(client.clock) - client.clock).div_f64(client.clock_rate)
        });
        // The rest of the app's frame comes after its ticks.
        let wait = wait
            + client
                .busy_times
                .last()
                .copied()
                .filter(|_| !client.tick_cost.is_zero())
                .unwrap_or_default();
        client.wake_at = if client.core.failure().is_some() { Duration::MAX } else { now + wait };
        Ok(())
    }
}
