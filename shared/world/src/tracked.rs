//! Data that knows when it has changed, so that a copy or a checksum can skip it until then.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::state::{State, digest};

/// Two values with one stamp are equal. A stamp never reaches a checksum or a save.
#[derive(Default)]
pub(crate) struct Tracked<T> {
    value: T,
    stamp: AtomicU64,
    digest: AtomicU64,
}

/// A stamp or a digest that has not been asked for since the last edit.
const UNKNOWN: u64 = 0;

impl<T> Tracked<T> {
    pub fn new(value: T) -> Self {
        Tracked { value, stamp: UNKNOWN.into(), digest: UNKNOWN.into() }
    }

    /// Two plain stores, since every hook that writes its state comes through here.
    #[inline]
    pub fn edit(&mut self) -> &mut T {
        (*self.stamp.get_mut(), *self.digest.get_mut()) = (UNKNOWN, UNKNOWN);
        &mut self.value
    }

    /// For a caller that may not change anything, and calls [`edit`](Self::edit) later if it has.
    #[inline]
    pub fn edit_unnoticed(&mut self) -> &mut T {
        &mut self.value
    }

    pub fn stamp(&self) -> u64 {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        known_or(&self.stamp, || NEXT.fetch_add(1, Relaxed))
    }

    pub fn copy_with(&mut self, other: &Self, copy: impl FnOnce(&mut T, &T)) {
        let stamp = other.stamp();
        if *self.stamp.get_mut() != stamp {
            // The digest is worked out afresh, so that the synctest sees a field that a copy forgets.
            copy(self.edit(), &other.value);
            *self.stamp.get_mut() = stamp;
        }
    }

    pub fn digest_with(&self, write: impl FnOnce(&T, &mut Vec<u8>)) -> u64 {
        known_or(&self.digest, || digest(|out| write(&self.value, out)))
    }
}

/// Two threads may both work it out, and either's answer is right.
#[inline]
fn known_or(cache: &AtomicU64, work_out: impl FnOnce() -> u64) -> u64 {
    if cache.load(Relaxed) == UNKNOWN {
        cache.store(work_out(), Relaxed);
    }
    cache.load(Relaxed)
}

impl<T: State> Tracked<T> {
    pub fn copy_from(&mut self, other: &Self) {
        self.copy_with(other, T::copy_from);
    }

    pub fn digest(&self) -> u64 {
        self.digest_with(T::write)
    }
}

impl<T> std::ops::Deref for Tracked<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        &self.value
    }
}
