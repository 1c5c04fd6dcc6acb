//! Sealed ticks that have arrived, in any order, and are not confirmed yet.

use std::collections::BTreeMap;

use tickseal_world::Tick;

use crate::wire::Delta;

/// Past this, ticks are dropped unacknowledged, and the room sends them again or gives up the link.
const MAX_HELD_BYTES: usize = 64 << 20;
/// What holding a tick costs beside its bytes.
const OVERHEAD_BYTES: usize = 64;

#[derive(Default)]
pub(super) struct Inbox {
    /// Every tick up to this one has arrived, or is covered by a snapshot.
    pub received: Tick,
    /// The check of that tick, if it arrived.
    pub last_check: Option<u32>,
    ticks: BTreeMap<Tick, (Vec<u8>, u32)>,
    held_bytes: usize,
}

impl Inbox {
    pub fn insert(&mut self, tick: Tick, delta: &Delta<'_>) {
        if tick > self.received
            && self.held_bytes < MAX_HELD_BYTES
            && !self.ticks.contains_key(&tick)
        {
            self.held_bytes += delta.bytes.len() + OVERHEAD_BYTES;
            self.ticks.insert(tick, (delta.bytes.to_vec(), delta.check));
            self.close_gaps();
        }
    }

    fn close_gaps(&mut self) {
        while let Some(&(_, check)) = self.ticks.get(&(self.received + 1)) {
            (self.received, self.last_check) = (self.received + 1, Some(check));
        }
    }

    pub fn get(&self, tick: Tick) -> Option<&[u8]> {
        self.ticks.get(&tick).map(|(bytes, _)| &bytes[..])
    }

    /// Drops the ticks that came after a gap, which another host will seal differently.
    pub fn drop_early_ticks(&mut self) {
        let early = self.ticks.split_off(&(self.received + 1));
        self.held_bytes -=
            early.values().map(|(bytes, _)| bytes.len() + OVERHEAD_BYTES).sum::<usize>();
    }

    pub fn take(&mut self, tick: Tick) -> Option<Vec<u8>> {
        let (bytes, _) = self.ticks.remove(&tick)?;
        self.held_bytes -= bytes.len() + OVERHEAD_BYTES;
        Some(bytes)
    }

    /// Drops the ticks that a snapshot of `tick` makes needless.
    pub fn skip_to(&mut self, tick: Tick) {
        while let Some((&oldest, _)) =
            self.ticks.first_key_value().filter(|(held, _)| **held <= tick)
        {
            self.take(oldest);
        }
        if tick > self.received {
            (self.received, self.last_check) = (tick, None);
            self.close_gaps();
        }
    }
}
