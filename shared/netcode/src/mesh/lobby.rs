//! A peer's links, and the handshake by which all agree on one match before tick 0.

use std::collections::BTreeMap;
use std::time::Duration;

use tickseal_world::__private::{encode, xxh3_64_with_seed};
use tickseal_world::{Game, Seat};

use crate::client::{ClientError, Request};
use crate::wire::mesh::{Greeting, Key, PeerMessage};
use crate::wire::{LinkId, MatchInfo, Packet, quoted};

const PATIENCE: Duration = Duration::from_secs(60);
const REDIAL_EVERY: Duration = Duration::from_secs(3);
/// Either end may be the only one that can reach the other. The later seat waits this long before
/// it tries, so that a pair seldom has two links.
const LATER_SEAT_WAIT: Duration = Duration::from_secs(1);
const MAX_LINKS_PER_SEAT: usize = 4;

/// What is known of one seat of the roster.
struct Place {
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

pub(super) struct Lobby {
    own: usize,
    places: Vec<Place>,
    /// Each link's seat, and whether it has been greeted on.
    links: BTreeMap<LinkId, (usize, bool)>,
    greeting: Greeting,
    dialed: u64,
    deadline: Duration,
    has_begun: bool,
    pub requests: Vec<Request>,
}

impl Lobby {
    pub fn new(roster: &[(Key, String)], own: usize, greeting: Greeting, now: Duration) -> Self {
        let place = |(seat, (key, address)): (usize, &(Key, String))| Place {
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
        Lobby {
            own,
            places: roster.iter().enumerate().map(place).collect(),
            links: BTreeMap::new(),
            greeting,
            dialed: 0,
            deadline: now + PATIENCE,
            has_begun: false,
            requests: Vec::new(),
        }
    }

    /// The peer in `seat`, for messages.
    pub fn name(&self, seat: usize) -> String {
        let Place { key, address, greeting, .. } = &self.places[seat];
        match greeting {
            Some(greeting) => format!("peer {seat} ({:?}, {key}@{address})", greeting.player),
            None => format!("peer {seat} ({key}@{address})"),
        }
    }

    fn others(&self) -> impl Iterator<Item = usize> + use<> {
        let own = self.own;
        (0..self.places.len()).filter(move |&seat| seat != own)
    }

    pub fn greeted_on(&self, link: LinkId) -> Option<usize> {
        self.links.get(&link).filter(|(_, is_greeted)| *is_greeted).map(|&(seat, _)| seat)
    }

    pub fn send(&mut self, seat: usize, packet: Packet) {
        self.requests.extend(self.places[seat].sending.map(|link| Request::Send(link, packet)));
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
        for place in &mut self.places {
            place.dialing.take_if(|dialing| *dialing == link);
            place.sending.take_if(|sending| *sending == link);
        }
    }

    pub fn close_seat(&mut self, seat: usize) {
        let links = self.links_of(seat).into_iter().chain(self.places[seat].dialing);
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
            if self.links_of(seat).is_empty() && now >= self.places[seat].next_dial {
                self.close_seat(seat);
                self.dialed += 1;
                let (link, place) = (LinkId(self.dialed), &mut self.places[seat]);
                (place.dialing, place.next_dial) = (Some(link), now + REDIAL_EVERY);
                self.requests.push(Request::DialPeer(link, Seat(seat as u8)));
            }
        }
        Ok(())
    }

    fn absentees(&self) -> String {
        let is_missing = |seat: &usize| self.places[*seat].sending.is_none();
        let describe = |seat: usize| {
            let why = self.places[seat].last_problem.as_ref().map(|why| format!(" ({why})"));
            format!("{} did not come within 60 s{}", self.name(seat), why.unwrap_or_default())
        };
        let mut lines: Vec<_> = self.others().filter(is_missing).map(describe).collect();
        if lines.is_empty() {
            let id = self.info().map(|info| info.id);
            let is_unready = |seat: &usize| self.places[*seat].ready.map(|ready| ready.0) != id;
            lines.extend(self.others().filter(is_unready).map(|seat| {
                format!("{} came, but did not reach every other peer within 60 s", self.name(seat))
            }));
        }
        lines.join("; ")
    }

    /// Gives what to tell the app of a stranger, who cannot stop a match by knocking.
    pub fn link_up(
        &mut self,
        link: LinkId,
        key: Key,
        address: &str,
    ) -> Result<Option<String>, ClientError> {
        let dialed = self.places.iter().position(|place| place.dialing == Some(link));
        dialed.iter().for_each(|&seat| self.places[seat].dialing = None);
        let Some(seat) = self.others().find(|&seat| self.places[seat].key == key) else {
            let why = match key == self.places[self.own].key {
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
            self.places[dialed].last_problem = Some(format!("peer {seat} answered at its address"));
        }
        if self.links_of(seat).len() >= MAX_LINKS_PER_SEAT {
            self.close(link);
            return Ok(None);
        }
        self.links.insert(link, (seat, false));
        self.tell_on(link, &self.greeting.to_message());
        Ok(None)
    }

    pub fn link_closed(&mut self, link: LinkId, reason: &str) {
        let dialed = self.places.iter().position(|place| place.dialing == Some(link));
        let seat = self.links.get(&link).map(|&(seat, _)| seat).or(dialed);
        self.close(link);
        let Some(seat) = seat.filter(|_| !self.has_begun) else { return };
        let spare = self.links_of(seat).into_iter().find(|&link| self.greeted_on(link).is_some());
        let place = &mut self.places[seat];
        place.last_problem = Some(quoted(reason));
        if place.sending.is_none() {
            (place.sending, place.told) = (spare, None);
            place.ready.take_if(|_| spare.is_none());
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
                self.places[seat].ready = Some((match_id, has_begun));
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
        if self.places[seat].greeting.as_ref() != Some(&greeting) {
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
            (self.places[seat].greeting, self.places[seat].ready) = (Some(greeting), None);
        }
        self.links.insert(link, (seat, true));
        let place = &mut self.places[seat];
        if place.sending.is_none() && !self.has_begun {
            (place.sending, place.told) = (Some(link), None);
        }
    }

    /// The match that all of the greetings make, once they are in.
    fn info(&self) -> Option<MatchInfo> {
        let mut bytes = Vec::new();
        for place in &self.places {
            encode(place.greeting.as_ref()?, &mut bytes);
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
        let ready = |seat: usize| self.places[seat].ready.filter(|ready| ready.0 == info.id);
        // One who has begun has heard from all, also from one who has been lost since.
        self.has_begun = self.others().all(|seat| ready(seat).is_some())
            || self.others().any(|seat| ready(seat).is_some_and(|(_, has_begun)| has_begun));
        for seat in self.others() {
            if self.places[seat].told.replace(info.id) != Some(info.id) || self.has_begun {
                self.tell(
                    seat,
                    &PeerMessage::Ready { match_id: info.id, has_begun: self.has_begun },
                );
            }
        }
        let greetings = self.places.iter().filter_map(|place| place.greeting.clone());
        self.has_begun.then(|| (info, greetings.collect()))
    }
}
