//! A peer's links, and the handshake by which all agree on one match before tick 0.

use std::collections::BTreeMap;
use std::time::Duration;

use tickseal_world::engine::{encode, xxh3_64_with_seed};
use tickseal_world::{Game, Seat};

use crate::session::ClientError;
use crate::transport::{CloseReason, Remote, Request};
use crate::wire::mesh::{Greeting, Key, PeerMessage};
use crate::wire::{LinkId, MatchInfo, Packet, quoted};

const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(60);
const REDIAL_EVERY: Duration = Duration::from_secs(3);
/// Either end may be the only one that can reach the other. The later seat waits this long before
/// it tries, so that a pair seldom has two links.
const LATER_SEAT_WAIT: Duration = Duration::from_secs(1);
const MAX_LINKS_PER_SEAT: usize = 4;

/// What is known of one seat of the roster.
struct RosterEntry {
    key: Key,
    address: String,
    dialing: Option<LinkId>,
    next_dial: Duration,
    /// All that is sent goes on one link, which keeps the messages in order.
    sending: Option<LinkId>,
    greeting: Option<Greeting>,
    /// The match that it is ready for, and whether it has begun it.
    ready: Option<([u8; 16], bool)>,
    /// The match that it was last told of.
    told: Option<[u8; 16]>,
    last_problem: Option<String>,
}

pub(super) struct Handshake {
    own: usize,
    roster_entries: Vec<RosterEntry>,
    /// Each link's seat, and whether it has been greeted on.
    links: BTreeMap<LinkId, (usize, bool)>,
    greeting: Greeting,
    dialed: u64,
    deadline: Duration,
    has_begun: bool,
    pub requests: Vec<Request>,
}

impl Handshake {
    pub fn new(roster: &[(Key, String)], own: usize, greeting: Greeting, now: Duration) -> Self {
        let entry = |(seat, (key, address)): (usize, &(Key, String))| RosterEntry {
            key: *key,
            address: address.clone(),
            dialing: None,
            next_dial: if seat < own { now + LATER_SEAT_WAIT } else { now },
            sending: None,
            greeting: (seat == own).then(|| greeting.clone()),
            ready: None,
            told: None,
            last_problem: None,
        };
        Handshake {
            own,
            roster_entries: roster.iter().enumerate().map(entry).collect(),
            links: BTreeMap::new(),
            greeting,
            dialed: 0,
            deadline: now + HANDSHAKE_TIMEOUT,
            has_begun: false,
            requests: Vec::new(),
        }
    }

    /// The peer in `seat`, for messages.
    pub fn name(&self, seat: usize) -> String {
        let RosterEntry { key, address, greeting, .. } = &self.roster_entries[seat];
        match greeting {
            Some(greeting) => format!("peer {seat} ({:?}, {key}@{address})", greeting.player),
            None => format!("peer {seat} ({key}@{address})"),
        }
    }

    fn others(&self) -> impl Iterator<Item = usize> + use<> {
        let own = self.own;
        (0..self.roster_entries.len()).filter(move |&seat| seat != own)
    }

    pub fn greeted_on(&self, link: LinkId) -> Option<usize> {
        self.links.get(&link).filter(|(_, is_greeted)| *is_greeted).map(|&(seat, _)| seat)
    }

    pub fn send(&mut self, seat: usize, packet: Packet) {
        self.requests
            .extend(self.roster_entries[seat].sending.map(|link| Request::Send(link, packet)));
    }

    pub fn tell(&mut self, seat: usize, message: &PeerMessage) {
        self.send(seat, Packet::Message(message.to_bytes()));
    }

    fn tell_on(&mut self, link: LinkId, message: &PeerMessage) {
        self.requests.push(Request::Send(link, Packet::Message(message.to_bytes())));
    }

    pub fn tell_all(&mut self, message: &PeerMessage) {
        let links: Vec<_> = self.links.keys().copied().collect();
        links.into_iter().for_each(|link| self.tell_on(link, message));
    }

    fn links_of(&self, seat: usize) -> Vec<LinkId> {
        self.links.iter().filter(|(_, (owner, _))| *owner == seat).map(|(&link, _)| link).collect()
    }

    fn close(&mut self, link: LinkId) {
        self.links.remove(&link);
        self.requests.push(Request::Close(link));
        for entry in &mut self.roster_entries {
            entry.dialing.take_if(|dialing| *dialing == link);
            entry.sending.take_if(|sending| *sending == link);
        }
    }

    pub fn close_seat(&mut self, seat: usize) {
        let links = self.links_of(seat).into_iter().chain(self.roster_entries[seat].dialing);
        links.for_each(|link| self.close(link));
    }

    pub fn close_all(&mut self) {
        self.others().for_each(|seat| self.close_seat(seat));
    }

    fn refuse(&mut self, link: LinkId, reason: String) {
        self.tell_on(link, &PeerMessage::Refused(reason));
        self.close(link);
    }

    /// Dials those who are missing, until it has waited long enough.
    pub fn poll(&mut self, now: Duration) -> Result<(), ClientError> {
        if now >= self.deadline {
            return Err(ClientError::Unreachable(self.absentees()));
        }
        for seat in self.others() {
            if self.links_of(seat).is_empty() && now >= self.roster_entries[seat].next_dial {
                self.close_seat(seat);
                self.dialed += 1;
                let (link, entry) = (LinkId(self.dialed), &mut self.roster_entries[seat]);
                (entry.dialing, entry.next_dial) = (Some(link), now + REDIAL_EVERY);
                self.requests.push(Request::Dial(link, Remote::Peer(Seat(seat as u8))));
            }
        }
        Ok(())
    }

    fn absentees(&self) -> String {
        let is_missing = |seat: &usize| self.roster_entries[*seat].sending.is_none();
        let describe = |seat: usize| {
            let why =
                self.roster_entries[seat].last_problem.as_ref().map(|why| format!(" ({why})"));
            format!("{} did not come within 60 s{}", self.name(seat), why.unwrap_or_default())
        };
        let mut lines: Vec<_> = self.others().filter(is_missing).map(describe).collect();
        if lines.is_empty() {
            let id = self.info().map(|info| info.id);
            let is_unready =
                |seat: &usize| self.roster_entries[*seat].ready.map(|ready| ready.0) != id;
            lines.extend(self.others().filter(is_unready).map(|seat| {
                format!("{} came, but did not reach every other peer within 60 s", self.name(seat))
            }));
        }
        lines.join("; ")
    }

    /// Gives what to tell the app of a stranger, who cannot stop a match by connecting.
    pub fn link_up(
        &mut self,
        link: LinkId,
        key: Key,
        address: &str,
    ) -> Result<Option<String>, ClientError> {
        let dialed = self.roster_entries.iter().position(|entry| entry.dialing == Some(link));
        dialed.iter().for_each(|&seat| self.roster_entries[seat].dialing = None);
        let Some(seat) = self.others().find(|&seat| self.roster_entries[seat].key == key) else {
            let why = match key == self.roster_entries[self.own].key {
                true => format!("the key {key} is already in use by the peer that was reached"),
                false => format!("the key {key} is a stranger's: it is not in the roster"),
            };
            self.refuse(link, why.clone());
            return match dialed.filter(|&seat| !self.has_begun && self.links_of(seat).is_empty()) {
                Some(seat) => Err(ClientError::Mismatch(format!(
                    "{} is not at that address: another key answered, {key}",
                    self.name(seat)
                ))),
                None => Ok(Some(format!("refused a peer at {address}: {why}"))),
            };
        };
        if let Some(dialed) = dialed.filter(|&dialed| dialed != seat) {
            self.roster_entries[dialed].last_problem =
                Some(format!("peer {seat} answered at its address"));
        }
        if self.links_of(seat).len() >= MAX_LINKS_PER_SEAT {
            self.close(link);
            return Ok(None);
        }
        self.links.insert(link, (seat, false));
        self.tell_on(link, &self.greeting.to_message());
        Ok(None)
    }

    pub fn link_closed(&mut self, link: LinkId, reason: &CloseReason) {
        let dialed = self.roster_entries.iter().position(|entry| entry.dialing == Some(link));
        let seat = self.links.get(&link).map(|&(seat, _)| seat).or(dialed);
        self.close(link);
        let Some(seat) = seat.filter(|_| !self.has_begun) else { return };
        let spare = self.links_of(seat).into_iter().find(|&link| self.greeted_on(link).is_some());
        let entry = &mut self.roster_entries[seat];
        entry.last_problem = Some(reason.to_string());
        if entry.sending.is_none() {
            (entry.sending, entry.told) = (spare, None);
            entry.ready.take_if(|_| spare.is_none());
        }
    }

    /// Takes a message of the handshake.
    pub fn receive(&mut self, link: LinkId, bytes: &[u8], game: &Game) -> Result<(), ClientError> {
        let Some(&(seat, is_greeted)) = self.links.get(&link) else { return Ok(()) };
        let problem = match PeerMessage::read(bytes) {
            Ok(PeerMessage::Greeting { protocol, body }) if !is_greeted => {
                match Greeting::accept(protocol, &body, &self.greeting, game) {
                    Ok(greeting) => {
                        self.greeted(link, seat, greeting);
                        return Ok(());
                    }
                    Err(problem) => format!("cannot play with this peer: {problem}"),
                }
            }
            Ok(PeerMessage::Ready { match_id, has_begun }) if is_greeted => {
                self.roster_entries[seat].ready = Some((match_id, has_begun));
                return Ok(());
            }
            Ok(PeerMessage::Refused(reason)) => format!("will not play: {}", quoted(&reason)),
            // It has begun a match that this peer is not in, as when a third was restarted.
            Ok(_) if is_greeted => return Ok(()),
            _ => "broke the protocol".into(),
        };
        if self.has_begun {
            self.close(link);
            return Ok(());
        }
        Err(ClientError::Mismatch(format!("{} {problem}", self.name(seat))))
    }

    fn greeted(&mut self, link: LinkId, seat: usize, greeting: Greeting) {
        if self.roster_entries[seat].greeting.as_ref() != Some(&greeting) {
            if self.has_begun {
                let reason = "the match has begun, and a mesh has no late join or reconnect";
                return self.refuse(link, reason.into());
            }
            // It was started again, so its other links lead nowhere.
            for old in self.links_of(seat) {
                if self.greeted_on(old).is_some() {
                    self.close(old);
                }
            }
            (self.roster_entries[seat].greeting, self.roster_entries[seat].ready) =
                (Some(greeting), None);
        }
        self.links.insert(link, (seat, true));
        let entry = &mut self.roster_entries[seat];
        if entry.sending.is_none() && !self.has_begun {
            (entry.sending, entry.told) = (Some(link), None);
        }
    }

    /// The match that all of the greetings make, once they are in.
    fn info(&self) -> Option<MatchInfo> {
        let mut bytes = Vec::new();
        for entry in &self.roster_entries {
            encode(entry.greeting.as_ref()?, &mut bytes);
        }
        let [high, low, seed] = [0, 1, 2].map(|salt| xxh3_64_with_seed(&bytes, salt));
        Some(MatchInfo { id: (u128::from(high) << 64 | u128::from(low)).to_be_bytes(), seed })
    }

    /// Says what it is ready for. Gives the match, once, when all are known to be ready for it.
    pub fn agreement(&mut self) -> Option<(MatchInfo, Vec<Greeting>)> {
        if self.has_begun {
            return None;
        }
        let info = self.info()?;
        let ready =
            |seat: usize| self.roster_entries[seat].ready.filter(|ready| ready.0 == info.id);
        // One who has begun has heard from all, also from one who has been lost since.
        self.has_begun = self.others().all(|seat| ready(seat).is_some())
            || self.others().any(|seat| ready(seat).is_some_and(|(_, has_begun)| has_begun));
        for seat in self.others() {
            if self.roster_entries[seat].told.replace(info.id) != Some(info.id) || self.has_begun {
                self.tell(
                    seat,
                    &PeerMessage::Ready { match_id: info.id, has_begun: self.has_begun },
                );
            }
        }
        let greetings = self.roster_entries.iter().filter_map(|entry| entry.greeting.clone());
        self.has_begun.then(|| (info, greetings.collect()))
    }
}
