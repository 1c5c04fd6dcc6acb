//! Checks the other peers' checksums, and finds out what differs when one is not this peer's own.
//!
//! Peers trade only a running hash of all ticks so far. When that differs, they trade each recent
//! tick's marks to find the first bad one, and then their worlds of that tick, less the physics
//! engine's own bytes, which are not safe to take from a stranger.

use std::cell::Cell;
use std::collections::{BTreeMap, VecDeque};

use tickseal_world::__private::xxh3_64_with_seed;
use tickseal_world::{Checksum, Difference, Tick, World};

use crate::timeline::Observer;
use crate::wire::mesh::{Claim, MAX_PEERS, Mark, PeerMessage, Seats};

/// More than a peer can be ahead of another's claims by.
const MAX_UNCHECKED_TICKS: usize = 160;
const INQUIRY_TICKS: f64 = 150.0;
const EXHIBIT_PART_BYTES: usize = 32 << 10;
const MAX_EXHIBIT_BYTES: usize = 1 << 20;
const MAX_INFLATED_EXHIBIT_BYTES: usize = 16 << 20;

/// A confirmed tick that some peer has yet to agree on.
struct Record {
    mark: Mark,
    chain: u32,
    world: World,
}

/// What one other peer has said.
#[derive(Default)]
struct Testimony {
    agreed: Tick,
    claims: BTreeMap<Tick, u32>,
    evidence: Vec<Mark>,
    /// A world's tick, its compressed bytes, and whether they are whole.
    exhibit: (Tick, Vec<u8>, bool),
}

struct Inquiry {
    against: usize,
    /// The earliest tick that is known to differ.
    tick: Tick,
    ends_at: f64,
    has_exhibited: bool,
}

pub(super) struct Finding {
    pub against: usize,
    pub tick: Tick,
    /// The seat whose turn the two peers hold differently, if one does.
    pub two_faced: Option<usize>,
    pub differences: Vec<Difference>,
}

#[derive(Default)]
pub(super) struct Witness {
    newest: Tick,
    chain: u64,
    records: VecDeque<Record>,
    spare_worlds: Vec<World>,
    others: [Testimony; MAX_PEERS],
    inquiry: Option<Inquiry>,
}

impl Witness {
    pub fn claim(&self) -> Claim {
        Claim { tick: self.newest, chain: self.chain as u32 }
    }

    pub fn is_inquiring(&self) -> bool {
        self.inquiry.is_some()
    }

    pub fn agreed(&self, others: Seats) -> Tick {
        others.iter().map(|seat| self.others[seat].agreed).min().unwrap_or(self.newest)
    }

    fn record(&mut self, world: &World, checksum: Checksum, delta: &[u8], turns: [u32; MAX_PEERS]) {
        self.newest = world.tick();
        self.chain = xxh3_64_with_seed(delta, self.chain ^ checksum.0);
        let mut copy = self.spare_worlds.pop().unwrap_or_else(|| world.clone());
        copy.clone_from(world);
        let mark = Mark { tick: self.newest, checksum: checksum.0, turns };
        self.records.push_back(Record { mark, chain: self.chain as u32, world: copy });
    }

    fn record_at(&self, tick: Tick) -> Option<&Record> {
        self.records.iter().nth_back(self.newest.0.checked_sub(tick.0)? as usize)
    }

    pub fn hear_claim(&mut self, from: usize, Claim { tick, chain }: Claim) {
        let other = &mut self.others[from];
        if tick > other.agreed && other.claims.len() < MAX_UNCHECKED_TICKS {
            other.claims.insert(tick, chain);
        }
    }

    pub fn hear_evidence(&mut self, from: usize, mut evidence: Vec<Mark>) {
        evidence.truncate(2 * MAX_UNCHECKED_TICKS);
        self.others[from].evidence = evidence;
    }

    pub fn hear_exhibit(&mut self, from: usize, tick: Tick, part: &[u8], is_last: bool) {
        let (known_tick, bytes, is_whole) = &mut self.others[from].exhibit;
        if !*is_whole && bytes.len() + part.len() <= MAX_EXHIBIT_BYTES {
            bytes.extend_from_slice(part);
            (*known_tick, *is_whole) = (tick, is_last);
        }
    }

    /// After `tick`, one who is not `trusted` may have sealed inputs that no survivor got.
    pub fn doubt_after(&mut self, tick: Tick, trusted: Seats) {
        for (_, other) in self.others.iter_mut().enumerate().filter(|(s, _)| !trusted.has(*s)) {
            other.claims.retain(|&claimed, _| claimed <= tick);
            other.evidence.retain(|mark| mark.tick <= tick);
        }
    }

    /// The first of the peer's marks that is not this one's own, after this one's own.
    fn first_bad_mark(&self, seat: usize) -> Option<(&Record, &Mark)> {
        let mut pairs = self.others[seat].evidence.iter();
        pairs.find_map(|theirs| {
            self.record_at(theirs.tick).filter(|ours| ours.mark != *theirs).zip(Some(theirs))
        })
    }

    /// Gives a tick on which the peer does not agree.
    fn check(&mut self, seat: usize) -> Option<Tick> {
        while let Some(claim) = self.others[seat].claims.first_entry()
            && *claim.key() <= self.newest
        {
            let (tick, chain) = claim.remove_entry();
            match self.record_at(tick) {
                Some(record) if record.chain != chain => return Some(tick),
                Some(_) => self.others[seat].agreed = tick.max(self.others[seat].agreed),
                None => {}
            }
        }
        self.first_bad_mark(seat).map(|(_, theirs)| theirs.tick)
    }

    /// Does what is due, with `tell` to reach the `others`. Gives the finding when an inquiry ends.
    pub fn examine(
        &mut self,
        now: f64,
        others: Seats,
        tell: &mut dyn FnMut(&PeerMessage),
    ) -> Option<Finding> {
        if self.inquiry.is_none() {
            let found = (0..MAX_PEERS).find_map(|seat| Some((seat, self.check(seat)?)));
            let Some((against, tick)) = found else {
                self.forget_through(self.agreed(others));
                return None;
            };
            tell(&PeerMessage::Evidence(self.records.iter().map(|record| record.mark).collect()));
            let ends_at = now + INQUIRY_TICKS;
            self.inquiry = Some(Inquiry { against, tick, ends_at, has_exhibited: false });
        }
        self.pursue(now, others, tell)
    }

    fn forget_through(&mut self, tick: Tick) {
        while let Some(oldest) = self.records.front()
            && (oldest.mark.tick <= tick || self.records.len() > MAX_UNCHECKED_TICKS)
        {
            self.spare_worlds.extend(self.records.pop_front().map(|record| record.world));
        }
        self.spare_worlds.truncate(8);
    }

    fn pursue(
        &mut self,
        now: f64,
        others: Seats,
        tell: &mut dyn FnMut(&PeerMessage),
    ) -> Option<Finding> {
        let Inquiry { against, tick, ends_at, has_exhibited } = *self.inquiry.as_ref()?;
        let is_over = now >= ends_at || !others.has(against);
        let mut finding = Finding { against, tick, two_faced: None, differences: Vec::new() };
        let Some((ours, theirs)) = self.first_bad_mark(against) else {
            return is_over.then_some(finding);
        };
        finding.tick = theirs.tick;
        finding.two_faced = (0..MAX_PEERS).find(|&s| ours.mark.turns[s] != theirs.turns[s]);
        if finding.two_faced.is_some() {
            return Some(finding);
        }
        if !has_exhibited {
            exhibit(&ours.world, tell);
        }
        let (exhibited_tick, bytes, is_whole) = &self.others[against].exhibit;
        if *is_whole && *exhibited_tick == finding.tick {
            let bytes = miniz_oxide::inflate::decompress_to_vec_with_limit(
                bytes,
                MAX_INFLATED_EXHIBIT_BYTES,
            );
            finding.differences =
                bytes.ok().and_then(|bytes| ours.world.diff_exhibit(&bytes)).unwrap_or_default();
        }
        let is_over = is_over || *is_whole;
        self.inquiry.as_mut()?.has_exhibited = true;
        is_over.then_some(finding)
    }
}

fn exhibit(world: &World, tell: &mut dyn FnMut(&PeerMessage)) {
    let mut bytes = miniz_oxide::deflate::compress_to_vec(&world.exhibit(), 1);
    if bytes.len() > MAX_EXHIBIT_BYTES {
        // Enough to say that no more will come.
        bytes.truncate(1);
    }
    let count = bytes.len().div_ceil(EXHIBIT_PART_BYTES);
    for (number, part) in (1..).zip(bytes.chunks(EXHIBIT_PART_BYTES)) {
        let (tick, part) = (world.tick(), part.into());
        tell(&PeerMessage::Exhibit { tick, part, is_last: number == count });
    }
}

/// Gives the witness each confirmed tick on its way to the app's observer.
pub(super) struct Witnessed<'w> {
    pub witness: &'w mut Witness,
    pub turns: &'w Cell<[u32; MAX_PEERS]>,
    pub observer: &'w mut dyn Observer,
}

impl Observer for Witnessed<'_> {
    fn stopwatch(&self) -> std::time::Duration {
        self.observer.stopwatch()
    }

    fn confirmed(&mut self, world: &World, checksum: Checksum, delta: &[u8]) {
        self.witness.record(world, checksum, delta, self.turns.get());
        self.observer.confirmed(world, checksum, delta);
    }

    fn predicted(&mut self, world: &World) {
        self.observer.predicted(world);
    }

    fn shown(&mut self, world: &World) {
        self.observer.shown(world);
    }

    fn ended(&mut self, world: &World) {
        self.observer.ended(world);
    }

    fn tamper(&mut self, world: &mut World) {
        self.observer.tamper(world);
    }
}
