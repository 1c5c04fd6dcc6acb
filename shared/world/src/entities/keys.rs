//! The keys of new entities, by which views know them when a rollback only shifts ids.

use std::cell::RefCell;

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64;

use crate::state::{DecodeError, Reader};
use crate::{State, Tick, Value};

/// A spawner's key, and a class.
type Source = (u64, u32);
type Sorted = Vec<(Source, u32)>;

/// This tick's spawns from each source.
#[derive(Default)]
pub(crate) struct SpawnCounts(FxHashMap<Source, u32>);

impl SpawnCounts {
    /// From the tick, the spawner, the class and the spawn's ordinal among those.
    pub(super) fn next_key(&mut self, tick: Tick, spawner_key: u64, class: u32) -> u64 {
        let count = self.0.entry((spawner_key, class)).or_default();
        *count += 1;
        let words = [tick.0, spawner_key, u64::from(class) | u64::from(*count) << 32];
        xxh3_64(words.map(u64::to_le_bytes).as_flattened())
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    pub(super) fn copy_from(&mut self, other: &SpawnCounts) {
        self.0.clear();
        self.0.extend(&other.0);
    }

    /// The map's own order differs between machines, so nothing else looks at it.
    fn sorted<T>(&self, look: impl FnOnce(&Sorted) -> T) -> T {
        thread_local!(static SORTED: RefCell<Sorted> = const { RefCell::new(Vec::new()) });
        SORTED.with_borrow_mut(|sorted| {
            sorted.clear();
            sorted.extend(self.0.iter().map(|(&source, &count)| (source, count)));
            sorted.sort_unstable();
            look(sorted)
        })
    }

    pub fn write(&self, out: &mut Vec<u8>) {
        self.sorted(|sorted| sorted.write(out));
    }

    pub fn describe(&self) -> Value {
        self.sorted(State::describe)
    }

    pub fn read(&mut self, input: &mut Reader<'_>) -> Result<(), DecodeError> {
        self.0 = input.value::<Sorted>()?.into_iter().collect();
        let has_room = self.0.values().all(|&count| count < u32::MAX / 2);
        has_room.then_some(()).ok_or(DecodeError::Invalid("count of spawns"))
    }
}
