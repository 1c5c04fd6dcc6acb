//! Compares the bots' whole checksums with each other. The server's check covers only half of each.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tickseal::{Checksum, Tick};

/// More than a bot can fall behind by before it takes a snapshot.
const KEPT_TICKS: usize = 4096;

#[derive(Default)]
struct Counts {
    /// Each room's recent ticks, and whether a second bot has confirmed each.
    rooms: BTreeMap<String, BTreeMap<Tick, (Checksum, bool)>>,
    compared_ticks: u64,
    disagreement: Option<String>,
}

#[derive(Default)]
pub(super) struct ChecksumComparison(Mutex<Counts>);

impl ChecksumComparison {
    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn note(&self, room: &str, tick: Tick, checksum: Checksum) {
        let Counts { rooms, compared_ticks, disagreement } = &mut *self.counts();
        let ticks = rooms.entry(room.into()).or_default();
        match ticks.insert(tick, (checksum, ticks.contains_key(&tick))) {
            Some((other, _)) if other != checksum => {
                disagreement.get_or_insert_with(|| {
                    format!("tick {tick} was confirmed as both {other} and {checksum}")
                });
            }
            Some((_, was_compared)) => {
                *compared_ticks += u64::from(!was_compared && tick > Tick(0))
            }
            None if ticks.len() > KEPT_TICKS => drop(ticks.pop_first()),
            None => {}
        }
    }

    pub fn compared_ticks(&self) -> u64 {
        self.counts().compared_ticks
    }

    pub fn disagreement(&self) -> Option<String> {
        self.counts().disagreement.clone()
    }
}
