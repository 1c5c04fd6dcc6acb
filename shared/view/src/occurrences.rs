//! Recognizes an event, or the start of a sound, when a rollback has moved it by a few ticks.
//!
//! A remote player's input is often guessed a tick or two wrongly, and all that follows from it then
//! happens that much earlier or later. The player should see and hear it once all the same.

use std::collections::{BTreeMap, BTreeSet};

use tickseal::Tick;

/// How far an occurrence may move in one rollback, and still be the same one.
pub(crate) const MAX_MOVE_TICKS: u64 = 8;

/// The tick on which it was first heard, its source, and a number that makes it unique.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Key(pub Tick, pub u64, pub u32);

/// An occurrence that was predicted, and whose fate is not known.
pub(crate) struct Pending<T> {
    pub key: Key,
    /// Where the prediction last had it.
    pub tick: Tick,
    /// Whether the prediction still has it.
    pub is_current: bool,
    pub details: T,
}

/// Gives each occurrence one key, however often its tick is run.
///
/// For each tick that a world runs, call [`begin_tick`](Self::begin_tick) and then
/// [`hear`](Self::hear) for each occurrence. After a confirmed tick, call
/// [`end_confirmed_tick`](Self::end_confirmed_tick).
pub(crate) struct Occurrences<T> {
    /// By source, in the order in which they were first heard.
    pending: BTreeMap<u64, Vec<Pending<T>>>,
    /// The keys that were given out for ticks which may be heard again.
    used: BTreeSet<Key>,
    tick: Tick,
    is_predicted: bool,
}

impl<T> Default for Occurrences<T> {
    fn default() -> Self {
        Occurrences {
            pending: BTreeMap::new(),
            used: BTreeSet::new(),
            tick: Tick(0),
            is_predicted: false,
        }
    }
}

impl<T> Occurrences<T> {
    pub fn begin_tick(&mut self, tick: Tick, is_predicted: bool) {
        self.tick = tick;
        self.is_predicted = is_predicted;
        if is_predicted {
            // A rollback is running these ticks again, so each must show up again.
            self.pending_mut().for_each(|pending| pending.is_current &= pending.tick < tick);
        }
    }

    /// Gives the occurrence's key, and whether it is new. One that was predicted on another tick is
    /// the same only if it `is_alike`. `details` is called only for a new one on a predicted tick.
    pub fn hear(
        &mut self,
        source: u64,
        is_alike: impl Fn(&T) -> bool,
        details: impl FnOnce(Key) -> T,
    ) -> (Key, bool) {
        let (tick, is_predicted) = (self.tick, self.is_predicted);
        if let Some(of_source) = self.pending.get_mut(&source) {
            let candidates = of_source.iter().enumerate().filter(|(_, pending)| {
                pending.tick.0.abs_diff(tick.0) <= MAX_MOVE_TICKS
                    && !(is_predicted && pending.is_current)
                    && (pending.tick == tick || is_alike(&pending.details))
            });
            let best = candidates.min_by_key(|(_, pending)| {
                (
                    !is_alike(&pending.details),
                    pending.tick != tick,
                    pending.tick == tick && !pending.is_current,
                    pending.tick,
                )
            });
            if let Some((index, &Pending { key, .. })) = best {
                if is_predicted {
                    of_source[index].tick = tick;
                    of_source[index].is_current = true;
                } else {
                    of_source.remove(index);
                }
                return (key, false);
            }
        }
        let last = self.used.range(Key(tick, source, 0)..=Key(tick, source, u32::MAX)).next_back();
        let key = Key(tick, source, last.map_or(0, |key| key.2 + 1));
        self.used.insert(key);
        if is_predicted {
            let pending = Pending { key, tick, is_current: true, details: details(key) };
            self.pending.entry(source).or_default().push(pending);
        }
        (key, true)
    }

    /// Takes those that can no longer happen.
    pub fn end_confirmed_tick(&mut self) -> Vec<Pending<T>> {
        let tick = self.tick;
        self.used = self.used.split_off(&Key(tick + 1, 0, 0));
        self.pending_mut().for_each(|pending| pending.is_current &= pending.tick > tick);
        self.take_if(|pending| pending.tick + MAX_MOVE_TICKS <= tick)
    }

    /// Takes those that `is_decided`, in the order of their keys.
    pub fn take_if(&mut self, is_decided: impl Fn(&Pending<T>) -> bool) -> Vec<Pending<T>> {
        let mut decided = Vec::new();
        self.pending.retain(|_, of_source| {
            decided.extend(of_source.extract_if(.., |pending| is_decided(pending)));
            !of_source.is_empty()
        });
        decided.sort_by_key(|pending| pending.key);
        decided
    }

    pub fn get(&self, key: Key) -> Option<&Pending<T>> {
        self.pending.get(&key.1)?.iter().find(|pending| pending.key == key)
    }

    pub fn pending_mut(&mut self) -> impl Iterator<Item = &mut Pending<T>> {
        self.pending.values_mut().flatten()
    }
}
