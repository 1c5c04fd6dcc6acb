//! The relay's side: it checks each packet, and answers or forwards it.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;

use tickseal_world::engine::SecretKey;

use super::room::{Applicant, Member, RelayRoom, RoomFull, RoomPlan};
use super::wire::{Answer, Frame, Report, Signed, Status, derive, derive_number, mask};
use super::{Credentials, MemberId, Phase};

/// A small packet costs the relay as much as one of this size, and so counts as one.
const MIN_PACKET_COST: usize = 256;
/// A member may send this many seconds' worth in a burst.
const BURST_SECONDS: f64 = 2.0;

/// Why a packet had no effect.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dropped {
    /// It is no frame for a relay, or is too short for its answer.
    Malformed,
    /// Its sender has shown no ticket from this address.
    Stranger,
    /// It is for no other member of its sender's room.
    NoRecipient,
    /// Its sender is past its limit.
    Rate,
}

/// The rooms that run on players' machines.
///
/// # Driving it
/// Add members with [`open`](Self::open) and [`admit`](Self::admit). Give each UDP packet to
/// [`receive`](Self::receive), and call [`expire`](Self::expire) about once a second.
///
/// # What it promises
/// - One packet in gives at most one packet out, which is never longer.
/// - It sends nothing in answer to a packet from someone who never had a ticket.
/// - It forwards only from and to addresses at which a member of one room has answered its challenge.
pub struct Relay {
    secret: [u8; 16],
    bytes_per_second: f64,
    derived: u64,
    rooms: BTreeMap<u64, RelayRoom>,
    rooms_by_handle: BTreeMap<u64, u64>,
}

impl Relay {
    /// `secret` must be random. A member may send `bytes_per_second` for each other that it plays with.
    pub fn new(secret: [u8; 16], bytes_per_second: u64) -> Self {
        Relay {
            secret,
            bytes_per_second: bytes_per_second as f64,
            derived: 0,
            rooms: BTreeMap::new(),
            rooms_by_handle: BTreeMap::new(),
        }
    }

    fn random(&mut self) -> [u8; 16] {
        self.derived += 1;
        derive(&self.secret, "random", self.derived)
    }

    /// Opens the room with this number, which goes again unless it gets a member.
    pub fn open(&mut self, room: u64, plan: RoomPlan, now: Duration) {
        let opened = RelayRoom::new(plan, self.random(), now);
        self.rooms.insert(room, opened);
    }

    /// What kind of room this is, if it is open and not all of its members have left.
    pub fn plan(&self, room: u64) -> Option<RoomPlan> {
        self.rooms.get(&room).filter(|room| !room.is_deserted()).map(RelayRoom::plan)
    }

    /// What a room is doing.
    pub fn phase(&self, room: u64) -> Option<Phase> {
        self.rooms.get(&room).map(RelayRoom::phase)
    }

    /// How many rooms it has.
    pub fn rooms(&self) -> usize {
        self.rooms.len()
    }

    /// Makes a member, and gives the name that it goes by.
    pub fn admit(
        &mut self,
        room: u64,
        applicant: Applicant,
        now: Duration,
    ) -> Result<(String, Credentials), RoomFull> {
        let open = self.rooms.get_mut(&room).ok_or(RoomFull::Over)?;
        let handle = derive_number(&self.secret, "handle", (room, open.next_member));
        let key = derive(&self.secret, "key", handle);
        let credentials = Credentials { room, member: open.next_member, handle, key };
        let player = open.admit(applicant, credentials, now)?;
        self.rooms_by_handle.insert(handle, room);
        Ok((player, credentials))
    }

    /// Forgets the members that have gone, and the rooms that have none.
    pub fn expire(&mut self, now: Duration) {
        self.rooms.values_mut().for_each(|room| room.expire(now));
        self.rooms.retain(|_, room| !room.members.is_empty());
        let has = |room: &RelayRoom, handle| {
            room.members.iter().any(|member| member.credentials.handle == handle)
        };
        self.rooms_by_handle
            .retain(|&handle, room| self.rooms.get(room).is_some_and(|room| has(room, handle)));
    }

    /// Takes a packet. Unless it is dropped, `out` is then a packet for the address that this gives.
    pub fn receive(
        &mut self,
        from: SocketAddr,
        packet: &[u8],
        now: Duration,
        out: &mut Vec<u8>,
    ) -> Result<SocketAddr, Dropped> {
        out.clear();
        let frame = Frame::read(packet).ok_or(Dropped::Malformed)?;
        let (Frame::Forward { handle, .. } | Frame::Report { handle, .. }) = frame else {
            return Err(Dropped::Malformed);
        };
        let room = self.rooms_by_handle.get(&handle).and_then(|room| self.rooms.get_mut(room));
        let has_handle = |member: &Member| member.credentials.handle == handle;
        let found = room.and_then(|room| Some((room.members.iter().position(has_handle)?, room)));
        let Some((index, room)) = found else {
            self.answer_forgotten(frame, out).ok_or(Dropped::Stranger)?;
            return if out.len() > packet.len() { Err(Dropped::Malformed) } else { Ok(from) };
        };
        let mut sender = Sender {
            index,
            room,
            address: from,
            cost: packet.len().max(MIN_PACKET_COST) as f64,
            bytes_per_second: self.bytes_per_second,
            now,
        };
        let to = match frame {
            Frame::Forward { to, payload, .. } => sender.forward(to, payload, out)?,
            Frame::Report { signed, .. } => sender.report(signed, &self.secret, out)?,
            _ => return Err(Dropped::Malformed),
        };
        if out.len() > packet.len() { Err(Dropped::Malformed) } else { Ok(to) }
    }

    /// An old host may have played on with the guests beside it, and must learn that it has been replaced.
    fn answer_forgotten(&self, frame: Frame<'_>, out: &mut Vec<u8>) -> Option<()> {
        let Frame::Report { handle, signed } = frame else { return None };
        let key = derive(&self.secret, "key", handle);
        let Report { sender, .. } = signed.open(&key)?;
        let is_its_room = derive_number(&self.secret, "handle", sender) == handle;
        let term = self.phase(sender.0).filter(|_| is_its_room)?.term()?;
        Frame::Answer(Signed::new(&Answer::Forgotten { term }, &key, &mut Vec::new())).write(out);
        Some(())
    }
}

/// The member whose handle a packet bears.
struct Sender<'r> {
    room: &'r mut RelayRoom,
    index: usize,
    address: SocketAddr,
    cost: f64,
    bytes_per_second: f64,
    now: Duration,
}

impl Sender<'_> {
    /// `reserve` is the share of a burst that must be left over.
    fn pay(&mut self, reserve: f64) -> Result<(), Dropped> {
        let rate = self.bytes_per_second * self.room.recipients(self.index) as f64;
        let (left, counted_at) = &mut self.room.members[self.index].allowance;
        let elapsed = self.now.saturating_sub(std::mem::replace(counted_at, self.now));
        *left = (*left + elapsed.as_secs_f64() * rate).min(rate * BURST_SECONDS);
        if *left - self.cost < reserve * rate * BURST_SECONDS {
            return Err(Dropped::Rate);
        }
        *left -= self.cost;
        Ok(())
    }

    fn forward(
        &mut self,
        to: MemberId,
        payload: &[u8],
        out: &mut Vec<u8>,
    ) -> Result<SocketAddr, Dropped> {
        let member = &self.room.members[self.index];
        let from = member.credentials.member;
        if member.address != Some(self.address) {
            return Err(Dropped::Stranger);
        }
        // A host that sends a large snapshot must still get its reports through.
        self.pay(0.1)?;
        let others = self.room.members.iter().filter(|other| other.credentials.member != from);
        let mut recipients = others.filter(|other| other.credentials.member == to);
        let address = recipients.next().and_then(|other| other.address);
        Frame::Forwarded { from, payload }.write(out);
        address.ok_or(Dropped::NoRecipient)
    }

    fn report(
        &mut self,
        signed: Signed<'_>,
        secret: &[u8; 16],
        out: &mut Vec<u8>,
    ) -> Result<SocketAddr, Dropped> {
        let member = &self.room.members[self.index];
        let Credentials { handle, key, .. } = member.credentials;
        let report: Report = signed.open(&key).ok_or(Dropped::Stranger)?;
        if report.number <= member.last_report {
            return Err(Dropped::Stranger);
        }
        self.pay(0.0)?;
        let cookie = derive_number(secret, "cookie", (handle, self.address));
        let answer = match report.cookie == cookie {
            true => Answer::Status(self.status(&report)),
            false => Answer::Challenge { cookie },
        };
        Frame::Answer(Signed::new(&answer, &key, &mut Vec::new())).write(out);
        Ok(self.address)
    }

    fn status(&mut self, report: &Report) -> Status {
        let Credentials { member, key, .. } = self.room.members[self.index].credentials;
        self.room.hear(self.index, report, self.address, self.now);
        let (room, phase) = (&*self.room, self.room.phase());
        let is_host = matches!(phase, Phase::Hosted { host, .. } if host == member);
        let secret_key = SecretKey(derive(&room.secret, "secret key", ()));
        // A mesh that has just begun has dropped those who had left, this member perhaps among them.
        let index = room.members.iter().position(|known| known.credentials.member == member);
        Status {
            number: report.number,
            phase,
            roster_version: room.roster_version,
            secret_key: is_host.then(|| mask(secret_key, &key)),
            page: index.zip(report.roster_from).map(|(index, first)| room.page(index, first)),
        }
    }
}
