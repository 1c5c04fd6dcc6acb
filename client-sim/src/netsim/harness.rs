//! A room and its clients, joined in memory and run in virtual time.

use std::time::Duration;

use tickseal::{Game, Random, Tick};
use tickseal_netcode::checkpoint::StoredCheckpoint;
use tickseal_netcode::duration_of;
use tickseal_netcode::records::Header;
use tickseal_netcode::room::{EndedMatches, Output, Room, RoomEvent, RoomSettings, Ticket};
use tickseal_netcode::room_log::{Entry, LogWriter};
use tickseal_netcode::session::Session;
use tickseal_netcode::transport::Request;
use tickseal_netcode::wire::{
    Cause, Dismissal, Hello, LinkId, MatchInfo, Packet, Secret, ServerCause, ServerMessage,
};

use super::network::{DIAL_ROUND_TRIPS, link_event};
use super::reference::{ReferenceRun, watch};
use super::{Conditions, VirtualClient};
use crate::setup::MatchSetup;

const UP: usize = 0;
const DOWN: usize = 1;
const CHECKPOINT_EVERY_TICKS: u64 = 600;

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
    /// All that has happened in the room.
    pub room_events: Vec<RoomEvent>,
    /// The chance, for each frame, that a client's prediction is run again to check it.
    pub audit_chance: f32,
    /// The client whose process runs the room, if one's does.
    pub host: Option<usize>,
    /// Whether the clients that are added from now on record the match.
    pub from_start: bool,
    /// How the room knows its guests. Tokens can be made to expire by changing it.
    pub ticket: Ticket,
    /// Changing it gives new clients other secrets than earlier ones of their names.
    pub secret_salt: u64,
    checkpoint: Option<(Tick, Vec<u8>)>,
    has_ended: bool,
    ended_matches: EndedMatches,
    pub(super) setup: MatchSetup,
    settings: RoomSettings,
    reference: ReferenceRun,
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
        let (reference, info) = (
            ReferenceRun::new(game, seed)?,
            MatchInfo { id: u128::from(seed).to_be_bytes(), seed },
        );
        Ok(VirtualMatch {
            room: Room::new(
                ReferenceRun::new(game, seed)?.world,
                info,
                settings.clone(),
                Duration::ZERO,
            ),
            clients: Vec::new(),
            now: Duration::ZERO,
            log: Some(Vec::new()),
            room_events: Vec::new(),
            audit_chance: 0.1,
            host: None,
            from_start: false,
            ticket: Ticket::Open,
            secret_salt: 0,
            checkpoint: None,
            has_ended: false,
            ended_matches: EndedMatches::default(),
            setup: MatchSetup::default(),
            settings,
            reference,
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
        let secret = Secret(
            u128::from(tickseal_world::engine::xxh3_64_with_seed(
                player.as_bytes(),
                self.secret_salt,
            ))
            .to_le_bytes(),
        );
        let hello = Hello {
            room: "room".into(),
            player: player.into(),
            local_players,
            secret,
            session: (self.random.bits(), 0),
            from_start: self.from_start,
            join_data: self.setup.join_data_of(self.clients.len()),
            ..Hello::default()
        };
        let mut session = Session::client(self.room.world().game(), hello, Duration::ZERO)
            .expect("the name is within limits");
        session.set_watch(Some(watch()));
        let mut client = VirtualClient::new(session, conditions, self.now, self.random.bits());
        client.recorded = self.from_start.then(Vec::new);
        self.clients.push(client);
        self.clients.len() - 1
    }

    /// Gives the room a packet as if `client` had sent it just now.
    pub fn inject(&mut self, client: usize, packet: &Packet) {
        if let Some(&link) = self.open_links.iter().rfind(|link| link.0 >> 32 == client as u64) {
            self.room.receive(link, packet, self.now);
        }
    }

    /// Kills the room's process, and starts it again after `down_for` from its checkpoint and its
    /// log, less the last `lost_ticks`.
    pub fn restart_room(&mut self, down_for: Duration, lost_ticks: usize) -> Result<(), String> {
        let (game, info) = (self.room.world().game().clone(), self.room.info());
        let log = self.log.as_mut().ok_or("the match keeps no log")?;
        log.truncate(log.len().saturating_sub(lost_ticks));
        self.room = Room::new(
            ReferenceRun::new(&game, info.seed)?.world,
            info,
            self.settings.clone(),
            self.now + down_for,
        );
        self.checkpoint.take_if(|(tick, _)| tick.0 > log.len() as u64);
        if let Some((_, bytes)) = &self.checkpoint {
            let checkpoint =
                StoredCheckpoint::read(&bytes[..]).map_err(|error| error.to_string())?;
            self.room.restore(checkpoint, self.now + down_for)?;
        }
        let mut later = log.iter().skip(self.room.world().tick().0 as usize);
        later.try_for_each(|entry| self.room.recall(entry.clone(), self.now + down_for))?;
        self.open_links.clear();
        if lost_ticks > 0 {
            // What is on its way is from a history that no longer is.
            self.clients.iter_mut().for_each(|client| client.paths = Default::default());
            self.reference = ReferenceRun::new(&game, info.seed)?;
            log.iter().try_for_each(|entry| self.reference.step(&entry.delta))?;
        }
        Ok(())
    }

    fn next_seal(&self) -> Duration {
        // The server goes on answering after the room has ended.
        if self.has_ended { self.sealed_at + duration_of(1.0) } else { self.room.next_seal() }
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
                    format!("{:?}: {problem}", self.clients[index].session.player())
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
        if self.has_ended {
            return Ok(());
        }
        let entry = self.room.seal(self.now);
        self.reference.step(&entry.delta)?;
        if self.reference.at(self.tick()) != Some(self.room.checksum()) {
            let differences: Vec<_> = self
                .room
                .world()
                .diff(&self.reference.world)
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
        if self.log.is_some() && self.tick().0.is_multiple_of(CHECKPOINT_EVERY_TICKS) {
            self.take_checkpoint().map_err(|error| error.to_string())?;
        }
        self.room_events.append(&mut self.room.take_events());
        match self.room.ending() {
            Some(dismissal) => self.end_room(dismissal),
            None => self.flush_room(),
        }
        Ok(())
    }

    fn take_checkpoint(&mut self) -> std::io::Result<()> {
        let header = Header::new(self.room.world().game(), self.room.info(), "room", 0);
        // The log here is a list, so any position will do.
        let position = LogWriter::create(std::io::sink(), &header)?.position();
        let mut bytes = Vec::new();
        self.room.checkpoint().write(&mut bytes, &header, position)?;
        self.checkpoint = Some((self.tick(), bytes));
        Ok(())
    }

    /// Ends the room as its server would.
    pub fn end_room(&mut self, dismissal: Dismissal) {
        self.room.end(&dismissal);
        self.ended_matches.note_departed(&self.room);
        self.ended_matches.note(self.room.info(), dismissal);
        self.has_ended = true;
        self.flush_room();
    }

    fn flush_room(&mut self) {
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
                // What is no greeting is for a link that this process does not have.
                let hello = Hello::accept(&greeting, self.room.world().game())
                    .map_err(|_| Cause::LinkDropped.because("the link is not known"));
                match hello.and_then(|hello| self.admit(index, link, &hello)) {
                    Ok(()) => self.open_links.push(link),
                    Err(refusal) => {
                        let client = &mut self.clients[index];
                        let refusal = Packet::Message(ServerMessage::Dismissed(refusal).to_bytes());
                        client.paths[DOWN].send(
                            (own_link, Some(refusal)),
                            self.now,
                            &client.down,
                            &mut self.random,
                        );
                    }
                }
            }
        }
    }

    fn admit(&mut self, index: usize, link: LinkId, hello: &Hello) -> Result<(), Dismissal> {
        self.ended_matches.check(hello)?;
        if self.has_ended {
            return Err(EndedMatches::unknown_match());
        }
        let ticket = if self.host == Some(index) { Ticket::Host } else { self.ticket };
        self.room.join(link, hello, ticket);
        Ok(())
    }

    fn run_client(&mut self, index: usize) -> Result<(), String> {
        let (client, now) = (&mut self.clients[index], self.now);
        let since = std::mem::replace(&mut client.ran_at, now);
        client.clock += (now - since).mul_f64(client.clock_rate);
        while let Some((carried, at)) =
            client.paths[DOWN].receive(since, now, &mut client.down.passage)
        {
            client.transport.events.push_back(link_event(carried, now - at));
        }
        client.session.set_punctual(client.frame.is_none());
        client.advance(&|tick, _| self.reference.at(tick))?;
        if self.random.chance(self.audit_chance)
            && let Some(difference) = client.session.audit_prediction().first()
        {
            return Err(format!("its predicted world missed a correction: {difference}"));
        }
        let mut leaves_at = now;
        for request in std::mem::take(&mut client.transport.requests) {
            let carried = match request {
                Request::Dial(..) => {
                    leaves_at = now + client.up.impairment.round_trip * DIAL_ROUND_TRIPS;
                    continue;
                }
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
            (client.session.next_deadline() - client.clock).div_f64(client.clock_rate)
        });
        // The rest of the app's frame comes after its ticks.
        let wait = wait
            + client
                .busy_times
                .last()
                .copied()
                .filter(|_| !client.tick_cost.is_zero())
                .unwrap_or_default();
        client.wake_at =
            if client.session.failure().is_some() { Duration::MAX } else { now + wait };
        Ok(())
    }
}
