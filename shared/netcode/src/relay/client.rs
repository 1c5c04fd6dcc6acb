//! A member's side: its reports to the relay, the roster, and the path to each other member.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;

use tickseal_world::engine::{SecretKey, encode};

use super::direct::DirectPath;
use super::wire::{
    Answer, Frame, ROSTER_REQUEST_BYTES, Report, RosterPage, Status, mask, sign_report,
};
use super::{Credentials, MAX_MEMBERS, MemberId, Phase, Position, RosterEntry, Vote};

const REPORT_EVERY: Duration = Duration::from_millis(200);
/// The same while it waits for something.
const URGENT_REPORT_EVERY: Duration = Duration::from_millis(40);
/// An app that has run no frame for this long has no opinion of the host.
const VOTE_LIFETIME: Duration = Duration::from_secs(1);
const SILENCE: Duration = Duration::from_secs(1);

/// What a packet turned out to be.
#[derive(Debug, PartialEq)]
pub enum Received<'b> {
    /// Another member's payload. Only QUIC's handshake proves whose.
    Payload(MemberId, &'b [u8]),
    /// A probe. Send this back to where it came from.
    Reply(Vec<u8>),
    /// Nothing for the caller.
    Nothing,
}

struct Other {
    entry: RosterEntry,
    path: DirectPath,
}

/// One member of a room on players' machines.
///
/// # Driving it
/// Give each UDP packet to [`receive`](Self::receive), and send what [`poll`](Self::poll) gives, every
/// 20 ms or so and after each packet. [`wrap`](Self::wrap) makes the packet that carries a payload to a member.
pub struct RelayClient {
    credentials: Credentials,
    relay: SocketAddr,
    local_address: Option<SocketAddr>,
    cookie: u64,
    reports: u64,
    reported_at: Option<Duration>,
    answered: u64,
    answered_at: Option<Duration>,
    phase: Option<Phase>,
    /// The version of the roster when it first heard of that phase.
    phase_version: u32,
    is_left_behind: bool,
    secret_key: Option<SecretKey>,
    /// This member too.
    roster: BTreeMap<MemberId, Other>,
    /// The relay's newest version of the roster, and the one of which it has every page.
    newest_version: u32,
    whole_version: u32,
    /// The version that it began to fetch, and the next page of that.
    fetching: Option<(u32, MemberId)>,
    vote: Option<(Vote, Duration)>,
    sealed: Option<Position>,
    /// The number of its first report that says so.
    leaving_from: Option<u64>,
    /// When each member's latest payload came, and whether through the relay.
    arrivals: BTreeMap<MemberId, (Duration, bool)>,
}

impl RelayClient {
    /// `local_address` is its socket's address inside its own network. Without one, it tries no direct path.
    pub fn new(
        credentials: Credentials,
        relay: SocketAddr,
        local_address: Option<SocketAddr>,
    ) -> Self {
        RelayClient {
            credentials,
            relay,
            local_address,
            cookie: 0,
            reports: 0,
            reported_at: None,
            answered: 0,
            answered_at: None,
            phase: None,
            phase_version: 0,
            is_left_behind: false,
            secret_key: None,
            roster: BTreeMap::new(),
            newest_version: 0,
            whole_version: 0,
            fetching: None,
            vote: None,
            sealed: None,
            leaving_from: None,
            arrivals: BTreeMap::new(),
        }
    }

    /// Its own number.
    pub fn member(&self) -> MemberId {
        self.credentials.member
    }

    /// What its room is doing, once the relay has said.
    pub fn phase(&self) -> Option<Phase> {
        self.phase
    }

    /// What the game's secrets follow from, while it is the host.
    pub fn secret_key(&self) -> Option<SecretKey> {
        self.secret_key
    }

    /// How long the relay has not answered, counted from time zero if it never has.
    pub fn silence(&self, now: Duration) -> Duration {
        now.saturating_sub(self.answered_at.unwrap_or_default())
    }

    /// Whether the relay has answered in the last second.
    pub fn hears_relay(&self, now: Duration) -> bool {
        self.answered_at.is_some_and(|at| now < at + SILENCE)
    }

    /// The members that it knows, itself too, in the order of their numbers.
    pub fn roster(&self) -> impl Iterator<Item = &RosterEntry> {
        self.roster.values().map(|other| &other.entry)
    }

    /// Whether the relay has forgotten it, and its room has gone on with another host.
    pub fn is_left_behind(&self) -> bool {
        self.is_left_behind
    }

    /// Whether it knows all who were members when its room's phase began. Addresses may have changed since.
    pub fn knows_members(&self) -> bool {
        self.phase.is_some() && self.whole_version >= self.phase_version
    }

    fn has_whole_roster(&self) -> bool {
        self.phase.is_some() && self.whole_version == self.newest_version
    }

    /// Whether any of those that it last heard from came through the relay.
    pub fn is_relayed(&self) -> bool {
        let Some(newest) = self.arrivals.values().map(|&(at, _)| at).max() else {
            return self.local_address.is_none();
        };
        self.arrivals.values().any(|&(at, is_relayed)| is_relayed && newest < at + SILENCE)
    }

    /// Takes its session's vote, which the next reports carry.
    pub fn set_vote(&mut self, vote: Vote, now: Duration) {
        let news = |vote: Vote| (vote.term, vote.suspects_host, vote.is_over);
        if self.vote.is_none_or(|(before, _)| news(before) != news(vote)) {
            self.reported_at = None;
        }
        self.vote = Some((vote, now));
    }

    /// Takes how far the room that it runs has come.
    pub fn set_sealed(&mut self, sealed: Position) {
        self.sealed = Some(sealed);
    }

    /// Gives up its place. The relay forwards its packets for two seconds more.
    pub fn leave(&mut self) {
        if self.leaving_from.is_none() {
            self.leaving_from = Some(self.reports + 1);
            self.reported_at = None;
        }
    }

    /// Whether the relay knows that it has left.
    pub fn has_left(&self) -> bool {
        self.leaving_from.is_some_and(|first| self.answered >= first)
    }

    /// The packet that carries `payload` to a member, and where to send it.
    pub fn wrap(&mut self, to: MemberId, payload: &[u8], now: Duration) -> (SocketAddr, Vec<u8>) {
        if let Some(other) = self.roster.get_mut(&to) {
            other.path.note_use(now);
            if let Some(address) = other.path.address(now) {
                return (address, Frame::Direct { tag: other.entry.tag_to, payload }.to_bytes());
            }
        }
        (self.relay, Frame::Forward { handle: self.credentials.handle, to, payload }.to_bytes())
    }

    /// The reports and probes that are due.
    pub fn poll(&mut self, now: Duration) -> Vec<(SocketAddr, Vec<u8>)> {
        let mut packets = Vec::new();
        let is_waiting = !self.has_whole_roster()
            || self.leaving_from.is_some()
            || self.vote.is_some_and(|(vote, _)| vote.suspects_host);
        let gap = if is_waiting && self.silence(now) < SILENCE {
            URGENT_REPORT_EVERY
        } else {
            REPORT_EVERY
        };
        if !self.has_left() && self.reported_at.is_none_or(|at| now >= at + gap) {
            packets.push((self.relay, self.report(now)));
        }
        for Other { entry, path } in self.roster.values_mut() {
            let ping = |number| Frame::Ping { tag: entry.tag_to, number }.to_bytes();
            let probes = path.probes(entry.addresses, now).into_iter();
            packets.extend(probes.map(|(number, address)| (address, ping(number))));
        }
        packets
    }

    fn report(&mut self, now: Duration) -> Vec<u8> {
        self.reports += 1;
        self.reported_at = Some(now);
        let is_leaving = self.leaving_from.is_some();
        let vote = self.vote.filter(|&(_, at)| is_leaving || now < at + VOTE_LIFETIME);
        let next_page = self.fetching.map_or(0, |(_, next)| next);
        let report = Report {
            number: self.reports,
            cookie: self.cookie,
            local_address: self.local_address,
            roster_from: (!self.has_whole_roster()).then_some(next_page),
            vote: vote.map(|(vote, _)| vote),
            sealed: self.sealed,
            is_leaving,
            sender: (self.credentials.room, self.credentials.member),
        };
        let mut body = Vec::new();
        encode(&report, &mut body);
        let mut packet = sign_report(&self.credentials, &body);
        if report.roster_from.is_some() {
            packet.resize(ROSTER_REQUEST_BYTES, 0);
        }
        packet
    }

    /// Takes a packet.
    pub fn receive<'b>(
        &mut self,
        from: SocketAddr,
        bytes: &'b [u8],
        now: Duration,
    ) -> Received<'b> {
        self.try_receive(from, bytes, now).unwrap_or(Received::Nothing)
    }

    fn try_receive<'b>(
        &mut self,
        from: SocketAddr,
        bytes: &'b [u8],
        now: Duration,
    ) -> Option<Received<'b>> {
        match Frame::read(bytes)? {
            Frame::Forwarded { from: member, payload } if from == self.relay => {
                self.note_arrival(member, true, now);
                return Some(Received::Payload(member, payload));
            }
            Frame::Direct { tag, payload } => {
                let member = self.sender_of(tag)?.entry.member;
                self.note_arrival(member, false, now);
                return Some(Received::Payload(member, payload));
            }
            Frame::Answer(signed) => match signed.open(&self.credentials.key)? {
                Answer::Challenge { cookie } if cookie != self.cookie => {
                    self.cookie = cookie;
                    self.reported_at = None;
                }
                Answer::Status(status) if status.number > self.answered => self.learn(status, now),
                Answer::Forgotten { term } if self.phase.and_then(Phase::term) < Some(term) => {
                    self.phase = Some(Phase::Electing { term });
                    self.is_left_behind = true;
                }
                _ => {}
            },
            Frame::Ping { tag, number } => {
                let other = self.sender_of(tag)?;
                other.path.note_probe(from);
                let pong = Frame::Pong { tag: other.entry.tag_to, number };
                return Some(Received::Reply(pong.to_bytes()));
            }
            Frame::Pong { tag, number } => self.sender_of(tag)?.path.note_answer(number, from, now),
            Frame::Forward { .. } | Frame::Forwarded { .. } | Frame::Report { .. } => {}
        }
        None
    }

    fn sender_of(&mut self, tag: u64) -> Option<&mut Other> {
        self.local_address?;
        self.roster.values_mut().find(|other| other.entry.tag_from == tag)
    }

    fn note_arrival(&mut self, member: MemberId, is_relayed: bool, now: Duration) {
        if let Some(other) = self.roster.get_mut(&member) {
            other.path.note_use(now);
            self.arrivals.retain(|_, (at, _)| now < *at + SILENCE);
            self.arrivals.insert(member, (now, is_relayed));
        }
    }

    fn learn(&mut self, status: Status, now: Duration) {
        self.answered = status.number;
        self.answered_at = Some(now);
        if self.phase.replace(status.phase) != Some(status.phase) {
            self.phase_version = status.roster_version;
        }
        self.secret_key = status.secret_key.map(|masked| mask(masked, &self.credentials.key));
        self.newest_version = status.roster_version;
        let wanted = self.fetching.map_or(0, |(_, next)| next);
        if let Some(page) = status.page.filter(|page| page.first == wanted) {
            let version = self.fetching.map_or(status.roster_version, |(version, _)| version);
            self.fetching = page.next.map(|next| (version, next));
            match self.fetching {
                Some(_) => self.reported_at = None,
                None => self.whole_version = version,
            }
            self.learn_page(page);
        }
    }

    fn learn_page(&mut self, RosterPage { first, next, entries }: RosterPage) {
        let is_listed = |member| entries.iter().any(|entry| entry.member == member);
        let covered = first..next.unwrap_or(MemberId::MAX);
        self.roster.retain(|&member, _| !covered.contains(&member) || is_listed(member));
        for entry in entries {
            let mut path = DirectPath::default();
            if let Some(known) = self.roster.remove(&entry.member) {
                path = known.path;
                if known.entry.addresses != entry.addresses {
                    path.try_again();
                }
            }
            if self.roster.len() < 2 * MAX_MEMBERS {
                self.roster.insert(entry.member, Other { entry, path });
            }
        }
    }
}
