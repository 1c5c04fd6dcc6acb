//! Checks the other peers' checksums, and finds out what differs when one is not this peer's own.
//!
//! Peers trade only a running hash of all ticks so far. When that differs, they trade each recent
//! tick's hashes to find the first bad one, and then their worlds of that tick, less the physics
//! engine's own bytes, which are not safe to take from a stranger.

use std::cell::Cell;
use std::collections::{BTreeMap, VecDeque};

use tickseal_world::engine::{StateDump, xxh3_64_with_seed};
use tickseal_world::{Checksum, Difference, Tick, World};

use crate::observer::Observer;
use crate::wire::mesh::{MAX_PEERS, PeerMessage, RunningHash, Seats, TickHash};

/// More than a peer can be ahead of another's running hashes by.
const MAX_UNCHECKED_TICKS: usize = 160;
const COMPARISON_TICKS: f64 = 150.0;
const STATE_DUMP_PART_BYTES: usize = 32 << 10;
const MAX_STATE_DUMP_BYTES: usize = 1 << 20;
const MAX_INFLATED_STATE_DUMP_BYTES: usize = 16 << 20;

/// A confirmed tick that some peer has yet to agree on.
struct UncheckedTick {
    hash: TickHash,
    chain: u32,
    world: World,
}

/// What one other peer has said.
#[derive(Default)]
struct PeerChecksums {
    agreed: Tick,
    running_hashes: BTreeMap<Tick, u32>,
    tick_hashes: Vec<TickHash>,
    /// A world's tick, its compressed bytes, and whether they are whole.
    state_dump: (Tick, Vec<u8>, bool),
}

struct Comparison {
    against: usize,
    /// The earliest tick that is known to differ.
    tick: Tick,
    ends_at: f64,
    has_sent_dump: bool,
}

pub(super) struct Finding {
    pub against: usize,
    pub tick: Tick,
    /// The seat whose input the two peers hold differently, if one does.
    pub equivocator: Option<usize>,
    pub differences: Vec<Difference>,
}

#[derive(Default)]
pub(super) struct DesyncDetector {
    newest: Tick,
    chain: u64,
    records: VecDeque<UncheckedTick>,
    spare_worlds: Vec<World>,
    others: [PeerChecksums; MAX_PEERS],
    comparison: Option<Comparison>,
}

impl DesyncDetector {
    pub fn running_hash(&self) -> RunningHash {
        RunningHash { tick: self.newest, chain: self.chain as u32 }
    }

    pub fn is_comparing(&self) -> bool {
        self.comparison.is_some()
    }

    pub fn agreed(&self, others: Seats) -> Tick {
        others.iter().map(|seat| self.others[seat].agreed).min().unwrap_or(self.newest)
    }

    fn record(
        &mut self,
        world: &World,
        checksum: Checksum,
        delta: &[u8],
        peer_inputs: [u32; MAX_PEERS],
    ) {
        self.newest = world.tick();
        self.chain = xxh3_64_with_seed(delta, self.chain ^ checksum.0);
        let mut copy = self.spare_worlds.pop().unwrap_or_else(|| world.clone());
        copy.clone_from(world);
        let hash = TickHash { tick: self.newest, checksum: checksum.0, peer_inputs };
        self.records.push_back(UncheckedTick { hash, chain: self.chain as u32, world: copy });
    }

    fn record_at(&self, tick: Tick) -> Option<&UncheckedTick> {
        self.records.iter().nth_back(self.newest.0.checked_sub(tick.0)? as usize)
    }

    pub fn hear_running_hash(&mut self, from: usize, RunningHash { tick, chain }: RunningHash) {
        let other = &mut self.others[from];
        if tick > other.agreed && other.running_hashes.len() < MAX_UNCHECKED_TICKS {
            other.running_hashes.insert(tick, chain);
        }
    }

    pub fn hear_tick_hashes(&mut self, from: usize, mut tick_hashes: Vec<TickHash>) {
        tick_hashes.truncate(2 * MAX_UNCHECKED_TICKS);
        self.others[from].tick_hashes = tick_hashes;
    }

    pub fn hear_state_dump(&mut self, from: usize, tick: Tick, part: &[u8], is_last: bool) {
        let (known_tick, bytes, is_whole) = &mut self.others[from].state_dump;
        if !*is_whole && bytes.len() + part.len() <= MAX_STATE_DUMP_BYTES {
            bytes.extend_from_slice(part);
            (*known_tick, *is_whole) = (tick, is_last);
        }
    }

    /// After `tick`, one who is not `trusted` may have sealed inputs that no survivor got.
    pub fn discard_after(&mut self, tick: Tick, trusted: Seats) {
        for (_, other) in self.others.iter_mut().enumerate().filter(|(s, _)| !trusted.has(*s)) {
            other.running_hashes.retain(|&claimed, _| claimed <= tick);
            other.tick_hashes.retain(|hash| hash.tick <= tick);
        }
    }

    /// The first of the peer's hashes that is not this one's own, after this one's own.
    fn first_bad_hash(&self, seat: usize) -> Option<(&UncheckedTick, &TickHash)> {
        let mut pairs = self.others[seat].tick_hashes.iter();
        pairs.find_map(|theirs| {
            self.record_at(theirs.tick).filter(|ours| ours.hash != *theirs).zip(Some(theirs))
        })
    }

    /// Gives a tick on which the peer does not agree.
    fn check(&mut self, seat: usize) -> Option<Tick> {
        while let Some(running_hash) = self.others[seat].running_hashes.first_entry()
            && *running_hash.key() <= self.newest
        {
            let (tick, chain) = running_hash.remove_entry();
            match self.record_at(tick) {
                Some(record) if record.chain != chain => return Some(tick),
                Some(_) => self.others[seat].agreed = tick.max(self.others[seat].agreed),
                None => {}
            }
        }
        self.first_bad_hash(seat).map(|(_, theirs)| theirs.tick)
    }

    /// Does what is due, with `tell` to reach the `others`. Gives the finding when a comparison ends.
    pub fn examine(
        &mut self,
        now: f64,
        others: Seats,
        tell: &mut dyn FnMut(&PeerMessage),
    ) -> Option<Finding> {
        if self.comparison.is_none() {
            let found = (0..MAX_PEERS).find_map(|seat| Some((seat, self.check(seat)?)));
            let Some((against, tick)) = found else {
                self.forget_through(self.agreed(others));
                return None;
            };
            tell(&PeerMessage::TickHashes(self.records.iter().map(|record| record.hash).collect()));
            let ends_at = now + COMPARISON_TICKS;
            self.comparison = Some(Comparison { against, tick, ends_at, has_sent_dump: false });
        }
        self.compare(now, others, tell)
    }

    fn forget_through(&mut self, tick: Tick) {
        while let Some(oldest) = self.records.front()
            && (oldest.hash.tick <= tick || self.records.len() > MAX_UNCHECKED_TICKS)
        {
            self.spare_worlds.extend(self.records.pop_front().map(|record| record.world));
        }
        self.spare_worlds.truncate(8);
    }

    fn compare(
        &mut self,
        now: f64,
        others: Seats,
        tell: &mut dyn FnMut(&PeerMessage),
    ) -> Option<Finding> {
        let Comparison { against, tick, ends_at, has_sent_dump } = *self.comparison.as_ref()?;
        let is_over = now >= ends_at || !others.has(against);
        let mut finding = Finding { against, tick, equivocator: None, differences: Vec::new() };
        let Some((ours, theirs)) = self.first_bad_hash(against) else {
            return is_over.then_some(finding);
        };
        finding.tick = theirs.tick;
        finding.equivocator =
            (0..MAX_PEERS).find(|&s| ours.hash.peer_inputs[s] != theirs.peer_inputs[s]);
        if finding.equivocator.is_some() {
            return Some(finding);
        }
        if !has_sent_dump {
            state_dump(&ours.world, tell);
        }
        let (dumped_tick, bytes, is_whole) = &self.others[against].state_dump;
        if *is_whole && *dumped_tick == finding.tick {
            let bytes = miniz_oxide::inflate::decompress_to_vec_with_limit(
                bytes,
                MAX_INFLATED_STATE_DUMP_BYTES,
            );
            finding.differences =
                bytes.ok().and_then(|bytes| ours.world.diff_state_dump(&bytes)).unwrap_or_default();
        }
        let is_over = is_over || *is_whole;
        self.comparison.as_mut()?.has_sent_dump = true;
        is_over.then_some(finding)
    }
}

fn state_dump(world: &World, tell: &mut dyn FnMut(&PeerMessage)) {
    let mut bytes = miniz_oxide::deflate::compress_to_vec(&world.state_dump(), 1);
    if bytes.len() > MAX_STATE_DUMP_BYTES {
        // Enough to say that no more will come.
        bytes.truncate(1);
    }
    let count = bytes.len().div_ceil(STATE_DUMP_PART_BYTES);
    for (number, part) in (1..).zip(bytes.chunks(STATE_DUMP_PART_BYTES)) {
        let (tick, part) = (world.tick(), part.into());
        tell(&PeerMessage::StateDump { tick, part, is_last: number == count });
    }
}

/// Gives the desync detector each confirmed tick on its way to the app's observer.
pub(super) struct DetectingObserver<'w> {
    pub desync_detector: &'w mut DesyncDetector,
    pub peer_inputs: &'w Cell<[u32; MAX_PEERS]>,
    pub observer: &'w mut dyn Observer,
}

impl Observer for DetectingObserver<'_> {
    fn stopwatch(&self) -> std::time::Duration {
        self.observer.stopwatch()
    }

    fn confirmed(&mut self, world: &World, checksum: Checksum, delta: &[u8]) {
        self.desync_detector.record(world, checksum, delta, self.peer_inputs.get());
        self.observer.confirmed(world, checksum, delta);
    }

    fn predicted(&mut self, world: &World) {
        self.observer.predicted(world);
    }

    fn shown(&mut self, world: &World) {
        self.observer.shown(world);
    }

    fn tamper(&mut self, world: &mut World) {
        self.observer.tamper(world);
    }
}
